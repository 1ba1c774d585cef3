"""A subclass of Team. The loop's arguments apply to each of its roles."""

from agentbench.common.awaiting import finish
from agentbench.runtime.role import Role
from agentbench.runtime.team import Team
from agentbench.suites.agent_kinds.agent import Arguments
from agentbench.suites.agent_kinds.role import RoleAgent


class TeamAgent(RoleAgent):
    base = Team
    whole_numbers = ("max_react_loop", "n_round")

    def members(self, built: Team) -> list[Role]:
        return list(built.env.roles.values())

    def start(self, built: Team, message: str, args: Arguments) -> None:
        rounds = args.get("n_round")
        finish(built.run(idea=message, n_round=rounds) if isinstance(rounds, int) else built.run(idea=message))
