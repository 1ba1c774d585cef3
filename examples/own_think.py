"""A react role that replaces `_think`, and thinks and observes once more inside `_act`. The trace shows each call."""

import asyncio
from enum import Enum

from metagpt.actions import Action
from metagpt.logs import logger
from metagpt.roles import Role
from metagpt.schema import Message
from metagpt.utils.repair_llm_raw_output import extract_state_value_from_output

CHOOSE = """
So far: {history}
The stages:
{stages}
Your last stage was {last}. Begin with stage 0. Which stage is next? Answer with 0 or 1 alone."""


class Mode(str, Enum):  # noqa: UP042 (as MetaGPT programs write it)
    REACT = "react"


class Draft(Action):
    async def run(self, text: str) -> str:
        return await self._aask(f"Write a one-line slogan for: {text}")


class Shorten(Action):
    async def run(self, text: str) -> str:
        return await self._aask(f"Cut this slogan to four words: {text}")


class Copywriter(Role):
    name: str = "Copywriter"
    profile: str = "slogan writer"
    react_mode: Mode = Mode.REACT

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Draft, Shorten])
        self._set_react_mode(react_mode=Mode.REACT, max_react_loop=2)

    async def _think(self) -> bool:
        if self.recovered and self.rc.state >= 0:
            self._set_state(self.rc.state)
            self.recovered = False
            return True
        question = CHOOSE.format(history=self.rc.history, last=self.rc.state, stages="\n".join(self.states))
        choice = extract_state_value_from_output(await self.llm.aask(self._get_prefix() + question))
        self._set_state(int(choice) if choice.isdigit() and int(choice) < len(self.states) else -1)
        return True

    async def _act(self) -> Message:
        action, text = self.rc.todo, self.get_memories(k=1)[0].content
        await self._think()
        logger.info(f"second thoughts: {self.rc.todo}, with {await self._observe()} new messages")
        message = Message(content=await action.run(text), role=self.profile, cause_by=type(action))
        self.rc.memory.add(message)
        return message


if __name__ == "__main__":
    print(asyncio.run(Copywriter().run("a bakery that opens at night")))
