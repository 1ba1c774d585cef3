"""What a role or a team has spent, and its budget."""

from contextvars import ContextVar
from dataclasses import dataclass, field

from agentbench.core.logs import logger
from agentbench.core.usage import Bill
from agentbench.providers.prices import listed_cost


class NoMoneyException(Exception):
    """The budget is spent."""


_turn: ContextVar[tuple["Costs", list[float]] | None] = ContextVar("agentbench_turn", default=None)


@dataclass
class Costs:
    max_budget: float | None = None
    total_prompt_tokens: int = 0
    total_completion_tokens: int = 0
    _calls: list[Bill] = field(default_factory=list, repr=False)
    _unpriced: set[str] = field(default_factory=set, repr=False)

    @property
    def calls(self) -> int:
        return len(self._calls)

    @property
    def total_cost(self) -> float:
        """In dollars, of the calls whose price is known."""
        return sum(listed_cost(call) or 0 for call in self._calls)

    def add(self, model: str, input_tokens: int, output_tokens: int) -> None:
        self.add_bill(Bill((model,), input_tokens, output_tokens))

    def add_bill(self, bill: Bill) -> None:
        self._calls.append(bill)
        self.total_prompt_tokens += bill.input_tokens
        self.total_completion_tokens += bill.output_tokens
        if self.max_budget is None:
            return
        cost, model = listed_cost(bill), next(filter(None, bill.models), "")
        if cost is None and model not in self._unpriced:
            self._unpriced.add(model)
            logger.warning(f"The price of {model} is unknown, so its calls do not count against the budget.")
        if (turn := _turn.get()) and turn[0] is self:
            turn[1].append(cost or 0)

    def begin_turn(self, spent: float) -> None:
        """Within a round a role sees what was spent before it, and its own calls: the others' come at no fixed time."""
        _turn.set((self, [spent]))

    def check_budget(self) -> None:
        if self.max_budget is not None:
            turn = _turn.get()
            spent = sum(turn[1]) if turn and turn[0] is self else self.total_cost
            if spent >= self.max_budget:
                raise NoMoneyException(f"${spent:g} of the budget of ${self.max_budget:g} is spent.")
