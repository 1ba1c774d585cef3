"""Another program, in any language. Its model calls come through the proxy."""

import difflib
import errno
import os
import re
import signal
import tempfile
from contextlib import ExitStack, nullcontext
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

from agentbench.capture.children import for_a_command
from agentbench.capture.starting import guard_variables, starting_a_command
from agentbench.cassettes.redaction import SCRUBBED
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import MEMORIES_VARIABLE, current_episode
from agentbench.core.errors import InputError, shown, suggestion
from agentbench.core.json_values import readable_json
from agentbench.core.settings import LLMSettings
from agentbench.core.task import Task
from agentbench.core.text import storable
from agentbench.environments.interface import CannotStart, Command, SandboxError
from agentbench.environments.launching import run_supervised
from agentbench.providers.installed import key_variables, url_variables
from agentbench.providers.openai import OPENAI
from agentbench.suites.agents import Agent, Arguments, CommandFailed, Declared
from agentbench.suites.keys import CommandKeys
from agentbench.trace.spans import CommandSpan
from agentbench.trace.trace import Trace, enter

_FIELD = re.compile(r"\{(\w+)\}")
_OURS = ("prompt", "data", "suite", "base_url", *LLMSettings.model_fields)
_CONVERSATION = ("messages", "messages_file")
_MOST_ANSWER_BYTES = 20 * 2**20
_KEPT_STDERR_BYTES = 100_000


class CommandAgent(Agent):
    is_a_command = True

    def __init__(self, keys: CommandKeys, suite: Path) -> None:
        self._keys, self._suite = keys, suite
        self._fields = {name for text in (*keys.command, *keys.env.values()) for name in _FIELD.findall(text)}
        for name, value in keys.env.items():
            if name in url_variables() and "{base_url}" not in value:
                raise ValueError(f"`env` sets {name}, so calls would bypass the recording. Set it for pytest instead.")
        if passed := sorted(key_variables() & {*keys.pass_keys}):
            raise ValueError(f"`pass_keys` has {passed[0]}, with which calls could bypass the recording. Remove it.")

    @classmethod
    def of(cls, declared: Declared) -> Agent | None:
        return cls(declared.target, declared.suite) if isinstance(declared.target, CommandKeys) else None

    def check_argument(self, name: str, value: object) -> None:
        if name not in self._fields:
            raise ValueError(f"the command does not use it. Put {{{name}}} into `command` or `env`, or remove it.")

    def check_call(self, args: Arguments) -> None:
        """Refuse an unknown `{name}`. Inside a longer text it may be code or JSON, so only a likely typo is refused."""
        known, texts = [*args, *_OURS], (*self._keys.command, *self._keys.env.values())
        for name in sorted(self._fields - {*known, "workspace", *_CONVERSATION}):
            stands_alone = any(re.fullmatch(rf"(-\S*=)?\{{{name}\}}", text) for text in texts)
            if stands_alone or difflib.get_close_matches(name, known, cutoff=0.85):
                hint = suggestion(name, [*known, *_CONVERSATION])
                raise ValueError(f"has {{{name}}}, which is not among the variant's `args`. {hint}")

    def answer(self, task: Task, args: Arguments, llm: LLMSettings, trace: Trace) -> str | None:
        episode = current_episode()
        assert episode, "a command runs in an episode"
        with enter(CommandSpan(Path(self._keys.command[0]).name)) as step, ExitStack() as stack:
            folder, place = self._suite.parent.resolve(), episode.folder.spec if episode.folder else None
            route, variables = for_a_command(self._keys.pass_keys, episode)
            ours = {"prompt": str(task), "data": task.data, "suite": str(folder), "base_url": route.base_url(OPENAI)}
            ours |= {"messages": task.messages} if "messages" in self._fields else {}
            if "messages_file" in self._fields:
                file = stack.enter_context(
                    tempfile.NamedTemporaryFile(dir=place.temp if place else None, suffix=".json")
                )
                ours["messages_file"] = file.name
                Path(file.name).write_text(readable_json(task.messages), "utf-8")
            parts, is_confined = self._keys.command, bool(place and place.access.confine_agent)
            variables |= {} if is_confined else guard_variables()
            if place:
                ours["workspace"] = str(place.workspace)
                parts = [_located(p, folder, place.workspace) if n or "/" in p else p for n, p in enumerate(parts)]
                if is_confined:  # a confined command gets little of our environment
                    kept = {*key_variables(), *url_variables(), *self._keys.pass_keys, MEMORIES_VARIABLE}
                    variables = {
                        name: text for name, text in variables.items() if name in kept or text.startswith(SCRUBBED)
                    }
            values = {**llm.given(), **ours, **args}
            arguments = [self._filled(part, values) for part in parts]
            variables |= {name: self._filled(value, values) for name, value in self._keys.env.items()}
            # Files, not pipes: a process that the command leaves behind would hold a pipe open.
            stdin, stdout, stderr = (
                stack.enter_context(tempfile.TemporaryFile(dir=place.temp if place else None)) for _ in range(3)
            )
            stdin.write(storable(str(task)).encode())
            stdin.seek(0)
            streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
            command = Command(arguments, variables, streams, folder, urlsplit(route.url).port, continues=True)
            try:
                with nullcontext() if is_confined else starting_a_command():
                    ended = episode.folder.exec(command) if episode.folder else run_supervised(command, folder)
                step.exit_code = ended.status
            except CannotStart as why:
                if str(why) in (os.strerror(errno.E2BIG), "embedded null byte"):
                    cure = (
                        "Use {messages_file}"
                        if "messages" in self._fields
                        else "Read a long prompt from standard input"
                    )
                    raise self._mistake(f"cannot be started: {why}. {cure}.") from None
                raise self._mistake(f"cannot run `{arguments[0]}`: {why}. Install it, or give its path.") from None
            except SandboxError as error:
                episode.cancellation.abort(Problem.of(Cause.OTHER, detail=error))
            finally:
                step.stderr = _text(stderr, _KEPT_STDERR_BYTES)
            if step.exit_code:
                refusal = f"; the sandbox did not let it {ended.refused}" if ended.refused else ""
                raise CommandFailed(_failure(step.name, step.exit_code, step.stderr) + refusal, step.exit_code)
            if os.fstat(stdout.fileno()).st_size > _MOST_ANSWER_BYTES:
                raise CommandFailed(f"{step.name} wrote an answer of over {_MOST_ANSWER_BYTES // 2**20} MB")
            return _text(stdout, _MOST_ANSWER_BYTES).rstrip("\r\n")

    def _filled(self, text: str, values: Arguments) -> str:
        def value_of(field: re.Match[str]) -> str:
            if field[1] in values:
                return storable(value) if isinstance(value := values[field[1]], str) else readable_json(value)
            if field[1] == "workspace":
                raise self._mistake("has {workspace}, but this task has no folder. Add `workspace` to the task.")
            if field[1] in _OURS:
                raise self._mistake(f"has {field[0]}, but `llm` has no `{field[1]}`. Add it.")
            return field[0]

        return _FIELD.sub(value_of, text)

    def _mistake(self, message: str) -> InputError:
        return InputError(f"{shown(self._suite)}: agent.command: {message}")


def _located(word: str, suite_folder: Path, workspace: Path) -> str:
    """The whole path of a file that is beside the suite and not in the workspace. Any other word stays as it is."""
    is_beside = os.path.isfile(suite_folder / word) and not os.path.lexists(workspace / word)  # noqa: PTH113
    return str(suite_folder / word) if is_beside else word


def _text(file: IO[bytes], most: int) -> str:
    """The file's last `most` bytes, as text."""
    size = os.fstat(file.fileno()).st_size
    return "[cut]\n" * (size > most) + os.pread(file.fileno(), most, max(size - most, 0)).decode("utf-8", "replace")


def _failure(program: str, code: int, stderr: str) -> str:
    how = f"exited with status {code}" if code > 0 else f"was ended by a signal ({signal.strsignal(-code)})"
    lines = [line.strip() for line in stderr.splitlines() if line.strip()]
    # Node and others end with a stack and a version, so the last line is seldom the one that says why.
    telling = [line for line in lines if re.match(r"[\w.]*(Error|Exception)\b|(?i:error|fatal|panic)", line)] or lines
    return f"{program} {how}{f': {telling[-1][:500]}' if telling else ''}"
