import asyncio

from metagpt.actions import Action, UserRequirement
from metagpt.const import MESSAGE_ROUTE_TO_ALL
from metagpt.roles import Role
from metagpt.schema import Message
from metagpt.team import Team
from metagpt.utils.common import CodeParser


class Program(Action):
    async def run(self, history):
        return CodeParser.parse_code(block="", text=await self._aask(f"Program: {history}")).strip()


class Check(Action):
    async def run(self, history):
        return await self._aask(f"Is this good? {history[-1].content}")


team = Team()
team.hire(
    [
        Role(name="P", profile="programmer", actions=[Program], watch=[UserRequirement, Check]),
        Role(name="H", profile="checker", actions=[Check], watch=[Program], is_human=True),
    ]
)
team.env.publish_message(Message(content="Add.", role="Human", send_to=MESSAGE_ROUTE_TO_ALL), peekable=False)
print(asyncio.run(team.run(n_round=3)))
