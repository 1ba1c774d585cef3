"""Three coders with the same actions, prompts and system message, so that comparing them measures the loop alone.

Users' cassettes hold these prompts word for word: an edit makes those cassettes stale.
"""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from agentbench.core.extraction import extract_code
from agentbench.runtime import Action, Message, Role, TaskResult, any_to_str
from agentbench.runtime.message import USER_REQUIREMENT
from agentbench.tasks.run_code import run_code
from agentbench.trace.spans import StopReason

WRITE = """\
Request:
{request}

{failure}Reply with simple, correct code in one Python code block, and nothing else."""

FAILURE = """\
This attempt is wrong:
```python
{code}
```
{result}
Write a different version that corrects the mistake.

"""


def _messages(history: str | Message | Sequence[Message]) -> Sequence[Message]:
    """The history from the latest request on. A user's `_act` may hand over a single text instead."""
    if isinstance(history, str | Message):
        return [Message(history) if isinstance(history, str) else history]
    requests = [index for index, message in enumerate(history) if message.cause_by == USER_REQUIREMENT]
    return history[requests[-1] if requests else 0 :]


class WriteCode(Action):
    desc: str = "Write the code. Choose it first, and after a failed test."
    sees_failure: bool = True

    async def run(self, history: str | Message | Sequence[Message]) -> str:
        request, *later = _messages(history)
        results = [message.instruct_content for message in later if isinstance(message.instruct_content, TaskResult)]
        failure = ""
        if self.sees_failure and results and results[-1].code and not results[-1].is_success:
            failure = FAILURE.format(code=results[-1].code, result=results[-1].result)
        return extract_code(await self._aask(WRITE.format(request=request.content, failure=failure)))


class RunCode(Action):
    desc: str = "Test the code. Choose it after WriteCode."
    writer: type[Action] = WriteCode
    """The action whose output is run; its subclasses count too."""

    async def run(self, history: str | Message | Sequence[Message]) -> TaskResult:
        if isinstance(history, str | Message):
            code = _messages(history)[0].content
        else:
            writers = [self.writer]
            for writer in writers:
                writers += writer.__subclasses__()
            causes = {any_to_str(writer) for writer in writers}
            code = next((m.content for m in reversed(_messages(history)) if m.cause_by in causes), "")
        if not code:
            return TaskResult(result="There is no code to run yet.", is_success=False)
        examples = self.context.task.examples if self.context.task else ()
        run = run_code(code, examples)
        if not run.passed:
            return TaskResult(code=code, result=f"The test failed: {run.reason}", is_success=False)
        result = "The code passed all the examples." if examples else f"The code ran. It printed:\n{run.output}"
        return TaskResult(code=code, result=result, is_success=True)


class _Coder(Role):
    name: str = "Coder"
    profile: str = "Python programmer"
    goal: str = "deliver correct code that has been tested."


class SimpleCoder(_Coder):
    """Writes code, once."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.set_actions([WriteCode])


class RunnableCoder(_Coder):
    """Writes code and runs it against the task's examples, in any of the three modes."""

    def __init__(self, *, react_mode: str = "by_order", max_react_loop: int = 1, **fields: Any) -> None:
        super().__init__(**fields)
        self.set_actions([WriteCode, RunCode])
        self._set_react_mode(react_mode, max_react_loop)


class RetryCoder(_Coder):
    """The control: write, run, and on a failure ask again with the same prompt. No model call decides anything."""

    max_attempts: int = Field(default=3, ge=1)

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.set_actions([WriteCode(sees_failure=False), RunCode])
        self._set_react_mode("by_order")

    async def react(self) -> Message:
        for _ in range(self.max_attempts):
            message = await self._act_by_order()
            if message.instruct_content.is_success:
                return message
        self.rc.stop_reason = StopReason.LOOP_LIMIT
        return message
