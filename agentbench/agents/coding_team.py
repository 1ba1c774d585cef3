"""A coder, a tester and a reviewer. Users' cassettes hold these prompts word for word."""

from collections.abc import Sequence
from typing import Any

from agentbench.agents.coders import SimpleCoder, WriteCode
from agentbench.core.extraction import extract_code
from agentbench.runtime import Action, Message, Role, Team, prompts

WRITE_TESTS = """\
{history}

Write three pytest tests for this code, and follow the latest review if there is one. \
Reply with the tests in one Python code block, and nothing else."""

WRITE_REVIEW = """\
{history}

Review the latest tests. In at most two sentences, name the most important case that they miss."""


class WriteTests(Action):
    desc: str = "Write tests for the code."

    async def run(self, history: Sequence[Message]) -> str:
        return extract_code(await self._aask(WRITE_TESTS.format(history=prompts.history(history))))


class WriteReview(Action):
    desc: str = "Review the tests."

    async def run(self, history: Sequence[Message]) -> str:
        return await self._aask(WRITE_REVIEW.format(history=prompts.history(history)))


class Tester(Role):
    __test__ = False  # not for pytest to collect, wherever it is imported

    name: str = "Tester"
    profile: str = "test author"

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.set_actions([WriteTests])
        self._watch([WriteCode, WriteReview])


class Reviewer(Role):
    name: str = "Reviewer"
    profile: str = "code reviewer"

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.set_actions([WriteReview])
        self._watch([WriteTests])


class CodingTeam(Team):
    """The coder writes once; then the tester and the reviewer take turns."""

    def __init__(self, *, human_reviewer: bool = False, **fields: Any) -> None:
        super().__init__(**fields)
        self.hire([SimpleCoder(), Tester(), Reviewer(is_human=human_reviewer)])
