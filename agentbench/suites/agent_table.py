"""The kinds of agent. The first that takes a suite's `agent` runs it."""

from agentbench.runtime.suite_agents import RoleAgent, TeamAgent
from agentbench.suites.agents import Agent, Declared, FunctionAgent
from agentbench.suites.command import CommandAgent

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
