"""What an agent's model calls add up to."""

from collections.abc import Callable
from typing import Any

from agentbench.core.usage import Bill, Usage
from agentbench.providers.prices import cost_of_tools, listed_cost
from agentbench.trace.spans import AsideSpan, JudgeSpan, LlmSpan, PlanSpan, ThinkSpan
from agentbench.trace.trace import Trace

Pricing = Callable[[Bill], float]
"""A suite's own price for tokens."""


def measure(trace: Trace, price: Pricing | None) -> dict[str, Any]:
    """The figures of an `EpisodeResult`: calls, tokens, time and money."""
    own: list[LlmSpan] = []
    deciding: list[LlmSpan] = []
    judging: list[LlmSpan] = []
    aside: list[LlmSpan] = []
    for call in trace.of_kind(LlmSpan):
        if call.output is not None:  # otherwise it was refused or missed, and used nothing
            above = {type(step) for step in trace.ancestors(call)}
            group = judging if JudgeSpan in above else aside if AsideSpan in above else own
            group.append(call)
            deciding += [call] if group is own and above & {ThinkSpan, PlanSpan} else []
    live = [call for call in own + judging + aside if call.live]
    usage, bills = Usage.of(*own), [call.bill for call in own if call.bill and not call.bill.is_free]
    return {
        "llm_calls": sum(not call.is_lookup for call in own),
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "uncounted_calls": sum(not bill.input_tokens for bill in bills),  # 0 is a gateway's way of not saying
        "deciding_tokens": Usage.of(*deciding).total_tokens,
        "judge_tokens": Usage.of(*judging).total_tokens,
        "aside_tokens": Usage.of(*aside).total_tokens,
        "live_calls": len(live),
        "live_tokens": Usage.of(*live).total_tokens,
        "model_seconds": round(sum(call.latency for call in own), 3),
        "cost": _cost(bills, price),
        "models": sorted({call.name for call in own if not call.is_lookup}),
    }


def _cost(bills: list[Bill], price: Pricing | None) -> float | None:
    """The cost by the suite's price where it has one, and otherwise by the price table. Unknown is None, never 0."""
    total = 0.0
    for bill in bills:
        cost = (cost_of_tools if price else listed_cost)(bill) if bill.input_tokens else None
        if cost is None:
            return None
        total += cost + (price(bill) if price else 0)
    return round(total, 10)
