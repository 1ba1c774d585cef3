"""A coder, a tester and a reviewer, over five rounds."""

import asyncio

from metagpt.actions import Action, UserRequirement
from metagpt.roles import Role
from metagpt.schema import Message
from metagpt.team import Team


class Implement(Action):
    async def run(self, history) -> str:
        return await self._aask(f"{history}\nWrite this function. Reply with one Python code block alone.")


class Cover(Action):
    async def run(self, history) -> str:
        return await self._aask(f"{history}\nWrite two pytest tests for the function. Reply with the code alone.")


class Critique(Action):
    async def run(self, history) -> str:
        return await self._aask(f"{history}\nIn one sentence, name a case that the latest tests miss.")


class Coder(Role):
    name: str = "Coder"
    profile: str = "programmer"

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Implement])
        self._watch([UserRequirement])


class Tester(Role):
    name: str = "Tester"
    profile: str = "test author"

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Cover])
        self._watch([Implement, Critique])

    async def _act(self) -> Message:
        tests = await self.rc.todo.run(self.get_memories())
        return Message(content=tests, role=self.profile, cause_by=type(self.rc.todo))


class Reviewer(Role):
    name: str = "Reviewer"
    profile: str = "code reviewer"

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([Critique])
        self._watch([Cover])


async def main():
    team = Team()
    team.hire([Coder(), Tester(), Reviewer()])
    team.invest(investment=3.0)
    team.run_project("A function is_leap(year) that tells whether a year is a leap year")
    print(await team.run(n_round=5))


if __name__ == "__main__":
    asyncio.run(main())
