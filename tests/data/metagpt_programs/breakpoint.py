import asyncio
import sys

from metagpt.actions import Action, ActionOutput, UserRequirement
from metagpt.actions.action_node import ActionNode
from metagpt.const import SERDESER_PATH
from metagpt.roles.role import Role, RoleReactMode
from metagpt.team import Team


class Order(Action):
    async def run(self, history):
        ticket = ActionNode.create_model_class("Ticket", {"dish": (str, ...)})
        return ActionOutput(await self._aask("order"), ticket(dish="soup"))


class Cook(Action):
    async def run(self, history):
        return await self._aask("cook")


class Serve(Action):
    async def run(self, history):
        if "--break" in sys.argv:
            raise RuntimeError("the tray fell")
        return await self._aask(f"serve {history[1].instruct_content.dish} after {history}")


class Waiter(Role):
    profile: str = "waiter"

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Order])
        self._watch([UserRequirement])


class Chef(Role):
    profile: str = "chef"

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Cook, Serve])
        self._watch([Order])
        self.rc.react_mode = RoleReactMode.BY_ORDER


if "--recover" in sys.argv:
    team = Team.deserialize(stg_path=SERDESER_PATH / "team")
else:
    team = Team()
    team.hire([Waiter(), Chef()])
team.invest(3.0)
team.run_project(team.idea or "dinner")
print(asyncio.run(team.run(n_round=4)), team.cost_manager.total_prompt_tokens)
