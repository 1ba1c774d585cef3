"""A team whose third action fails while there is no folder `site`. Run again, it goes on from that action."""

import asyncio
from pathlib import Path

from metagpt.actions import Action
from metagpt.config2 import Config
from metagpt.const import SERDESER_PATH
from metagpt.context import Context
from metagpt.roles import Role
from metagpt.team import Team

MODEL = {"api_type": "ollama", "model": "granite-3.3-2b", "temperature": 0, "max_token": 120}


class ListFacts(Action):
    async def run(self, history) -> str:
        return await self._aask(f"Name two facts about this, in one short line each: {history[-1].content}")


class Draft(Action):
    async def run(self, history) -> str:
        return await self._aask(f"Write two sentences for a school's web site from these:\n{history[-1].content}")


class Publish(Action):
    async def run(self, history) -> str:
        with Path("site/news.md").open("w") as page:
            title = await self._aask(f"Write a title of at most six words for this:\n{history[-1].content}")
            page.write(text := f"# {title}\n\n{history[-1].content}\n")
        return text


class Editor(Role):
    profile: str = "editor"

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Draft, Publish])
        self._set_react_mode("by_order")
        self._watch([ListFacts])


async def main():
    if (saved := SERDESER_PATH / "team").exists():
        team = Team.deserialize(saved)
    else:
        team = Team(Context(config=Config.from_llm_config(MODEL)))
        team.hire([Role(profile="researcher", actions=[ListFacts]), Editor()])
    print(await team.run(idea="Why leaves change colour in autumn"))


if __name__ == "__main__":
    asyncio.run(main())
