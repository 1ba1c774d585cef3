"""The kinds of agent. The first that takes a suite's `agent` runs it."""

from agentbench.suites.agent_kinds.agent import Agent, Declared
from agentbench.suites.agent_kinds.command import CommandAgent
from agentbench.suites.agent_kinds.function import FunctionAgent
from agentbench.suites.agent_kinds.role import RoleAgent
from agentbench.suites.agent_kinds.team import TeamAgent

KINDS: list[type[Agent]] = [
    CommandAgent,
    TeamAgent,
    RoleAgent,
    FunctionAgent,
]


def agent_for(declared: Declared) -> Agent:
    for kind in KINDS:
        if agent := kind.of(declared):
            return agent
    raise ValueError("should name a Role or Team class, or a function from a task to its answer.")
