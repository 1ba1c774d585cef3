"""save_team and save_memory made the files under saved/."""

import contextlib
import os
from pathlib import Path

from agentbench import span
from agentbench.runtime import Action, Config, Context, LongTermMemory, Message, Role, Team

SAVED = Path(__file__).parent / "saved"
MODEL = {"model": "smollm2-1.7b", "temperature": 0, "max_token": 24}
EMBEDDINGS = "sentence-transformers/all-MiniLM-L6-v2"
IDEA = "Why leaves fall in autumn"
NOTES = [
    "The spare key to the archive is in the blue teapot.",
    "Our printer takes toner number 26A.",
    "The fire drill is on the first Monday of May.",
]


class FindFact(Action):
    async def run(self, history) -> str:
        return await self._aask(f"Give one short fact about this: {history[-1].content}")


class Draft(Action):
    async def run(self, history) -> str:
        return await self._aask(f"Say this to a child, in one sentence: {history[-1].content}")


class Publish(Action):
    async def run(self, history) -> str:
        if os.environ.get("SITE") != "up":
            raise ConnectionError("the site is down")
        return await self._aask(f"Write a short title for this: {history[-1].content}")


class Editor(Role):
    name: str = "Editor"
    profile: str = "editor"
    sections: tuple[str, ...] = ()

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Draft, Publish])
        self._set_react_mode("by_order")
        self._watch([FindFact])

    async def _act(self):
        with span("sections") as step:
            step.output = repr(self.sections)
        return await super()._act()


async def save_team():
    team = Team(Context(config=Config.from_llm_config(MODEL)))
    team.hire(
        [Role(name="Researcher", profile="researcher", actions=[FindFact]), Editor(sections=("nature", "school"))]
    )
    with contextlib.suppress(ConnectionError):
        await team.run(idea=IDEA)
    team.serialize(SAVED / "team")


async def save_memory():
    await LongTermMemory(SAVED / "notes.db", model=EMBEDDINGS).add_batch([Message(content=note) for note in NOTES])
