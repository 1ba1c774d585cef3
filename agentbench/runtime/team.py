"""Several roles, and the environment that carries their messages."""

import asyncio
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from agentbench.runtime.context import Context
from agentbench.runtime.costs import Costs
from agentbench.runtime.message import EVERYONE, Message, any_to_str
from agentbench.runtime.role import Role
from agentbench.runtime.role_spans import reason_for
from agentbench.tracing.spans import RoundSpan, RunSpan, StopReason
from agentbench.tracing.trace import enter

_outbox: ContextVar[tuple["Environment", list[Message]] | None] = ContextVar("agentbench_outbox", default=None)


class Environment(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True, extra="allow")

    desc: str = ""
    context: Context = Field(default_factory=Context, repr=False)
    roles: dict[str, Role] = Field(default_factory=dict, repr=False)
    """By profile; a role whose profile is taken has its number added."""
    history: str = ""
    """Every message published, one a line."""
    rounds: int = 0
    _senders: dict[str, Role] = PrivateAttr(default_factory=dict)
    """By each message's id, for the trace."""

    @property
    def is_idle(self) -> bool:
        return all(role.is_idle for role in self.roles.values())

    def get_roles(self) -> dict[str, Role]:
        return self.roles

    def add_role(self, role: Role) -> None:
        self.add_roles([role])

    def add_roles(self, roles: Iterable[Role]) -> None:
        for role in roles:
            if role not in self.roles.values():
                self.roles[f"{role.profile} {len(self.roles)}" if role.profile in self.roles else role.profile] = role
                role._join(self, self.context)

    def publish_message(self, message: Message) -> bool:
        """Deliver by name, by class or to everyone. During a round, that waits until the round ends."""
        if (outbox := _outbox.get()) and outbox[0] is self:
            outbox[1].append(message)
            return True
        for role in self.roles.values():
            if message.send_to & {EVERYONE, role.name, any_to_str(role)}:
                role.put_message(message)
        self.history += f"\n{message}"
        return True

    async def run(self, k: int = 1) -> None:
        """Run `k` rounds. What a round gives does not depend on which role is faster, so a replay gives the same."""
        for _ in range(k):
            self.rounds += 1
            outboxes: list[list[Message]] = [[] for _ in self.roles]
            costs = self.context.cost_manager
            spent = costs.total_cost if costs.max_budget is not None else 0.0

            async def turn(role: Role, outbox: list[Message], spent: float = spent) -> None:
                _outbox.set((self, outbox))
                self.context.cost_manager.begin_turn(spent)
                await role.run()

            with enter(RoundSpan(f"round {self.rounds}")):
                endings = await asyncio.gather(*map(turn, self.roles.values(), outboxes), return_exceptions=True)
                for role, outbox in zip(self.roles.values(), outboxes, strict=False):
                    for message in outbox:
                        self._senders[message.id] = role
                        self.publish_message(message)
                for ending in endings:
                    if isinstance(ending, BaseException):
                        raise ending


class Team(BaseModel):
    """Subclass it and call `hire` in the constructor to use it as a suite's agent."""

    model_config = ConfigDict(arbitrary_types_allowed=True, extra="allow")

    env: Environment = Field(default_factory=Environment)
    idea: str = ""
    investment: float | None = None

    def __init__(self, context: Context | None = None, **fields: Any) -> None:
        roles, desc = fields.pop("roles", ()), fields.pop("env_desc", None)
        super().__init__(**fields)
        self.env.context, self.env.desc = context or self.env.context, desc or self.env.desc
        if self.investment is not None:
            self.invest(self.investment)
        self.hire(roles)

    @property
    def context(self) -> Context:
        return self.env.context

    @property
    def cost_manager(self) -> Costs:
        return self.env.context.cost_manager

    def hire(self, roles: Iterable[Role]) -> None:
        self.env.add_roles(roles)

    def invest(self, investment: float) -> None:
        """Set a budget in dollars. A model call that would start with it spent raises `NoMoneyException`."""
        self.investment = self.cost_manager.max_budget = investment

    def run_project(self, idea: str, send_to: object = "") -> None:
        self.idea = idea
        self.env.publish_message(Message(idea, role="Human", send_to=send_to))

    async def run(self, n_round: int = 3, idea: str = "", send_to: object = "", auto_archive: bool = True) -> str:
        """Run until all roles are idle, or for `n_round` rounds, and return the history."""
        if idea:
            self.run_project(idea, send_to)
        with enter(RunSpan("run", role=type(self).__name__, mode="team")) as step:
            try:
                for _ in range(n_round):
                    if self.env.is_idle:
                        break
                    await self.env.run()
            except BaseException as error:
                step.stop_reason = reason_for(error)
                raise
            waiting = any(any(map(role._is_news, role.rc.msg_buffer)) for role in self.env.roles.values())
            step.stop_reason = StopReason.LOOP_LIMIT if waiting else StopReason.FINISHED
        return self.env.history
