"""A role that repairs the code in a task's workspace.

Users' cassettes hold these prompts word for word: an edit makes those cassettes stale.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from agentbench.core.errors import InputError
from agentbench.core.extraction import without_reasoning
from agentbench.runtime import Action, Message, Role, TaskResult
from agentbench.runtime.decisions import first_json, json_format, named_in, parse_decision
from agentbench.runtime.plan import PlanStep, ask_for_plan
from agentbench.runtime.prompts import STEP_CAUSE, STOP
from agentbench.tasks.workspace import Workspace
from agentbench.trace.spans import StopReason

OPENING = """\
{request}

Files: {files}

Actions:
{actions}
- Stop: when the tests pass."""
NEXT_ACTION = 'Next action? Answer in JSON: {"action": ...}'
WHICH_TO_READ = 'Which file do you read? Answer in JSON: {"file": ...}'
WHICH_TO_EDIT = 'Which file has the fault? Answer in JSON: {"file": ...}'
FILE = "{name}:\n```\n{text}\n```"
REWRITE = "Reply with the whole corrected {name} in one code block. Do not explain it."
PASSED, FAILED = "The tests pass.", "The tests fail:\n{output}"
SAVED, UNCHANGED = "Saved {name}.", "That is the same as before, so {name} is unchanged."
NO_CODE = "There was no whole code block, so {name} is unchanged."
PLAN_AGAIN, PLAN_BRIEFLY = "Your last plan failed. ", "Keep each instruction under five words. "
NO_FILE = "That names none of the files."

_IS_TEST = re.compile(r"(^|/)(tests?/|test_|conftest\.py$)|_test\.\w+$|\.(test|spec)\.\w+$")
_NOISE = re.compile(r"[\s=~^.EF!-]*|Ran \d+ tests? in .*|FAILED \(.*|Traceback \(most .*|.* in \d+\.\d+s( =*)?")
_LIBRARY_FRAME = re.compile(r'^  File "[/<].*\n(?:    .*\n)*', re.MULTILINE)
_MOST_FILES, _MOST_OUTPUT = 200, 2000


class Repair:
    """One attempt. Each request extends the previous request, so that a server can reuse its prompt cache."""

    def __init__(self, workspace: Workspace, llm: Any, *, as_json: bool) -> None:
        self.workspace, self._llm, self._as_json = workspace, llm, as_json
        paths = [path.relative_to(workspace.path) for path in workspace.path.rglob("*") if path.is_file()]
        self.files = sorted(str(p) for p in paths if not any(part.startswith(".") for part in p.parts))[:_MOST_FILES]
        self.originals: dict[str, str] = {}
        """The files that were edited, as they were before."""
        self.is_untested = False
        self._shown: set[str] = set()
        self._messages: list[dict[str, str]] = []
        self._unsaid: list[str] = []

    def say(self, text: str) -> str:
        """Keep a text, to send it to the model with the next question."""
        self._unsaid.append(text)
        return text

    async def aask(self, msg: str, *, response_format: Mapping[str, object] | None = None) -> str:
        self._messages.append({"role": "user", "content": "\n\n".join([*self._unsaid, msg.strip()])})
        self._unsaid = []
        options = {"response_format": response_format} if response_format else {}
        reply: str = await self._llm.aask(list(self._messages), **options)
        self._messages.append({"role": "assistant", "content": reply})
        return reply

    async def choose(self, question: str, field: str, choices: Sequence[str]) -> str:
        schema = json_format(field, {field: {"type": "string", "enum": list(choices)}})
        return await self.aask(question, response_format=schema if self._as_json else None)

    async def choose_a_file(self, question: str, names: Sequence[str]) -> str | None:
        if len(names) < 2:
            return next(iter(names), None)
        reply = without_reasoning(await self.choose(question, "file", names))
        data = first_json(reply)
        named = named_in(str(data.get("file")) if isinstance(data, dict) else reply, names)
        return names[named.pop()] if len(named) == 1 else None

    def show(self, name: str) -> str:
        text = FILE.format(name=name, text=self.workspace.read(name).rstrip())
        if name not in self._shown:
            self._shown.add(name)
            self.say(text)
        return text

    @property
    def unread(self) -> list[str]:
        return [name for name in self.files if name not in self._shown]

    def undo(self) -> None:
        for name, text in self.originals.items():
            self.workspace.write(name, text)


class _RepairAction(Action):
    repair: Any = Field(default=None, repr=False, exclude=True)


class RunTests(_RepairAction):
    desc: str = "run the tests, to see what fails."
    command: str = ""

    async def run(self, history: object = None) -> TaskResult:
        repair: Repair = self.repair
        ran = repair.workspace.run(self.command)
        was_edited, repair.is_untested = repair.is_untested, False
        if not ran.exit_code:
            return TaskResult(result=repair.say(PASSED), is_success=True)
        lines = _LIBRARY_FRAME.sub("", ran.output.replace(f"{repair.workspace.path}/", "")).splitlines()
        output = "\n".join(line for line in lines if not _NOISE.fullmatch(line))[-_MOST_OUTPUT:]
        # With no edit since the last run, a failure is what a plan expects, and no reason to plan again.
        return TaskResult(result=repair.say(FAILED.format(output=output)), is_success=not was_edited)


class ReadFile(_RepairAction):
    desc: str = "read one file."

    async def run(self, history: object = None) -> TaskResult:
        repair: Repair = self.repair
        if not repair.unread:
            return TaskResult(result=repair.say("You have read every file."), is_success=True)
        if not (name := await repair.choose_a_file(WHICH_TO_READ, repair.unread)):
            return TaskResult(result=repair.say(NO_FILE), is_success=False)
        return TaskResult(result=repair.show(name), is_success=True)


class EditFile(_RepairAction):
    desc: str = "see one file and correct it."

    async def run(self, history: object = None) -> TaskResult:
        repair: Repair = self.repair
        sources = [name for name in repair.files if not _IS_TEST.search(name)]
        if not (name := await repair.choose_a_file(WHICH_TO_EDIT, sources)):
            return TaskResult(result=repair.say(NO_FILE), is_success=False)
        repair.show(name)
        reply = without_reasoning(await repair.aask(REWRITE.format(name=name)))
        if not (block := re.search(r"^(`{3,})[^\n`]*\n(.*?)\s*^\1", reply, re.DOTALL | re.MULTILINE)):
            return TaskResult(result=repair.say(NO_CODE.format(name=name)), is_success=False)
        if block[2].strip() == (old := repair.workspace.read(name)).strip():
            return TaskResult(result=repair.say(UNCHANGED.format(name=name)), is_success=False)
        repair.originals.setdefault(name, old)
        repair.is_untested = True
        repair.workspace.write(name, f"{block[2]}\n")
        return TaskResult(code=block[2], result=repair.say(SAVED.format(name=name)), is_success=True)


class RepairCoder(Role):
    """Runs the visible tests, reads a file and edits a file, in any of the three modes."""

    name: str = "Coder"
    profile: str = "programmer"
    goal: str = "repair the code, so that its tests pass."
    test_command: str = "python -m pytest -q -x --tb=short"
    max_attempts: int = Field(default=1, ge=1)
    """If the tests fail after an attempt, the role undoes its edits and starts again with no memory of them."""
    repair: Any = Field(default=None, repr=False, exclude=True)

    def __init__(self, *, react_mode: str = "react", max_react_loop: int = 10, **fields: Any) -> None:
        super().__init__(**fields)
        self.set_actions([RunTests(command=self.test_command, context=self.context), ReadFile, EditFile])
        self._set_react_mode(react_mode, max_react_loop)

    async def react(self) -> Message:
        if not (workspace := self.context.task.workspace if self.context.task else None):
            raise InputError(f"{type(self).__name__} needs a task that is a folder. Add `workspace` to the task.")
        for attempt in range(1, self.max_attempts + 1):
            self._begin(workspace)
            message = await super().react()
            if self.max_attempts == 1 or not workspace.run(self.test_command).exit_code:
                return message
            if attempt < self.max_attempts:
                self.repair.undo()
        self.rc.stop_reason = StopReason.LOOP_LIMIT
        return message

    def _begin(self, workspace: Workspace) -> None:
        self.repair = Repair(workspace, self.llm, as_json=self.decision_format == "json")
        for action in self.actions:
            action.repair = self.repair
        actions = "\n".join(f"- {name}: {desc}" for name, desc in self._menu().items())
        request = "\n".join(message.content for message in self.rc.news)
        self.repair.say(OPENING.format(request=request, files=", ".join(self.repair.files), actions=actions))

    async def _think(self) -> bool:
        names = list(self._menu())
        decision = parse_decision(await self.repair.choose(NEXT_ACTION, "action", [*names, STOP]), names)
        self.rc.decision_problem = decision.problem
        self._set_state(decision.state)
        return True

    async def _ask_for_steps(self, setback: str, *, must_name_actions: bool) -> list[PlanStep]:
        """Ask for a plan with no history: the conversation already holds that, and the result of a failed step."""
        setback = PLAN_AGAIN * bool(setback) + PLAN_BRIEFLY
        menu, as_json = dict.fromkeys(self._menu(), ""), self.decision_format == "json"
        return await ask_for_plan(self.repair, [], menu, setback, as_json=as_json, must_name_actions=must_name_actions)

    async def _act(self) -> Message:
        if (last := self.rc.history[-1]).cause_by == STEP_CAUSE and not isinstance(self.rc.todo, RunTests):
            self.repair.say(f"Planned step: {last.content}")
        return await super()._act()
