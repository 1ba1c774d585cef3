"""A role with one action, and an `_act` of its own that does not store the reply."""

import asyncio
import sys

from metagpt.actions import Action
from metagpt.logs import logger
from metagpt.roles import Role
from metagpt.schema import Message


class NameIt(Action):
    name: str = "NameIt"
    template: str = "Suggest one name for a Python function that {purpose}. Reply with the name alone."

    async def run(self, purpose: str) -> str:
        return await self._aask(self.template.format(purpose=purpose))


class Namer(Role):
    name: str = "Namer"
    profile: str = "API designer"

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([NameIt])

    async def _act(self) -> Message:
        logger.info(f"{self._setting} starts {self.rc.todo}")
        suggestion = await self.rc.todo.run(self.get_memories(k=1)[0].content)
        return Message(content=suggestion, role=self.profile, cause_by=type(self.rc.todo))


if __name__ == "__main__":
    print(asyncio.run(Namer().run(" ".join(sys.argv[1:]) or "counts the vowels in a word")))
