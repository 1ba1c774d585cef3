"""Another program, in any language. Its model calls come through the proxy."""

import difflib
import errno
import fnmatch
import os
import re
import signal
import tempfile
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

from agentbench.calls.replayer import ProgramChange
from agentbench.capture.children import for_a_command
from agentbench.capture.starting import guard_variables, starting_a_command
from agentbench.cassettes.calls import model_calls
from agentbench.cassettes.redaction import SCRUBBED
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import MEMORIES_VARIABLE, EpisodeContext, current_episode
from agentbench.core.errors import InputError, shown, suggestion
from agentbench.core.json_values import readable_json
from agentbench.core.settings import LLMSettings
from agentbench.core.task import Task
from agentbench.core.text import storable
from agentbench.environments.interface import CannotStart, Command, SandboxError
from agentbench.environments.launching import run_supervised
from agentbench.environments.trees import tree_digest
from agentbench.providers.installed import key_variables, url_variables
from agentbench.providers.openai import OPENAI
from agentbench.providers.texts import TOOL, texts_of
from agentbench.suites.agents import Agent, Arguments, CommandFailed, Declared
from agentbench.suites.keys import CommandKeys
from agentbench.tasks.formats import typed_path
from agentbench.trace.spans import CommandSpan
from agentbench.trace.trace import Trace, enter

_FIELD = re.compile(r"\{(\w+)\}")
_OURS = ("prompt", "data", "suite", "base_url", *LLMSettings.model_fields)
_CONVERSATION = ("messages", "messages_file")
_VERSION = re.compile(r"\d+(?:\.\d+)+[\w+-]*(?:\.\w+)*")
_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_OWN_SANDBOX = re.compile(r'(?:^|Output:\s|"output": ?")((?:bwrap|sandbox-exec): [^\n\\"]+)')
_MOST_ANSWER_BYTES = 20 * 2**20
_KEPT_STDERR_BYTES = 100_000


class CommandAgent(Agent):
    is_a_command = True

    def __init__(self, keys: CommandKeys, suite: Path) -> None:
        self._keys, self._suite = keys, suite
        self._texts = (*keys.command, *keys.env.values(), *keys.home.values())
        self._fields = {name for text in self._texts for name in _FIELD.findall(text)}
        self._asked: dict[str, str] = {}
        """The program's version, once it has been asked. The copies for the episodes share this."""
        self._home: Path | None = None
        self._other_version = ""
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
        known = [*args, *_OURS]
        for name in sorted(self._fields - {*known, "workspace", *_CONVERSATION}):
            stands_alone = any(re.fullmatch(rf"(-\S*=)?\{{{name}\}}", text) for text in self._texts)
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
            values = {**self._settings(llm), **ours, **args}
            arguments = [self._filled(part, values) for part in parts]
            if self._keys.home or self._keys.preset:
                variables = {name: text for name, text in variables.items() if not re.fullmatch("XDG_.*_HOME", name)}
                variables["HOME"] = str(self._fill_home(episode, values))
            variables |= {name: self._filled(value, values) for name, value in self._keys.env.items()}
            read = tuple(typed_path(folder, name) for name in self._keys.read)
            command = Command(arguments, variables, {}, folder, urlsplit(route.url).port, continues=True, read=read)
            if not episode.transport.log.all:
                self._note_program(command, episode)
            answer, failure = self._run(command, str(task), episode, step)
            self._check_that_it_could_work(episode, step, answer)
            if failure:
                raise CommandFailed(self._other_version + failure, step.exit_code or None)
            return answer

    def _check_that_it_could_work(self, episode: EpisodeContext, step: CommandSpan, output: str) -> None:
        """A program that could reach no model, or run no command, must not be scored as if it had tried."""
        calls = model_calls(episode.transport.log.played)
        if self._keys.preset and not (episode.transport.log.all or episode.transport.cassette.missed):
            said = " ".join(_COLOURS.sub("", f"{step.stderr} {output}").split())[-500:]
            detail = (
                f"{self._other_version}{step.name} ended before it called a model. Check that it knows `llm.model`, "
                f"and that the provider's key is set. It said: {said}"
            )
            episode.cancellation.abort(Problem.of(Cause.OTHER, detail=detail))
        for request in (call.request for call in calls[-1:] if episode.folder):
            for text in texts_of(request.payload, request.provider.conversation_keys):
                if text.role == TOOL and (found := _OWN_SANDBOX.search(text.value)):
                    raise self._mistake(
                        f"could run no command, since its own sandbox cannot start inside ours ({found[1]}). "
                        "Turn that one off, as the presets do."
                    )

    def _settings(self, llm: LLMSettings) -> dict[str, object]:
        given = llm.given()
        if self._keys.preset and (unused := sorted(given.keys() - self._fields)):
            raise self._mistake(
                f"would run without `llm.{unused[0]}`. Put {{{unused[0]}}} into the agent's `command`, `env` or "
                "`home`, where the program reads it, or remove it."
            )
        for pattern, name in self._keys.model_names.items():
            if llm.model and fnmatch.fnmatchcase(llm.model, pattern):
                return given | {"model": self._filled(name, given)}
        return given

    def _fill_home(self, episode: EpisodeContext, values: Arguments) -> Path:
        folder = episode.folder
        if self._keys.preset and not folder:
            raise self._mistake("runs a model's commands without asking, so it needs a sandbox. Add `workspace`.")
        if not self._home:
            home = folder.spec.home if folder else episode.cleanup.enter_context(tempfile.TemporaryDirectory())
            self._home = Path(home)
            for name, text in self._keys.home.items():
                content = self._filled(text, values).encode()
                if folder:
                    folder.environment.write(self._home, name, content)
                else:
                    (self._home / name).parent.mkdir(parents=True, exist_ok=True)
                    (self._home / name).write_bytes(content)
        return self._home

    def _note_program(self, command: Command, episode: EpisodeContext) -> None:
        """Give the cassette the facts about the program, and say how they differ from the recorded ones."""
        cassette, name = episode.transport.cassette, Path(command.arguments[0]).name
        if not self._asked:
            with episode.transport.paused():
                for other in self._keys.needs:
                    self._version_of(replace(command, arguments=[other, "--version"]), episode)
                asking = replace(command, arguments=[command.arguments[0], self._keys.version_option or ""])
                self._asked["version"] = self._version_of(asking, episode) if self._keys.version_option else ""
        now = {fact: text for fact, text in self._asked.items() if text}
        if episode.folder and cassette.rules.in_tool_results:
            now["files"] = tree_digest(episode.folder.start)
        then = {key: old for key in now for old in _recorded(episode, key) if old != now[key]}
        change = ProgramChange(has_other_files="files" in then)
        if old := then.get("version"):
            version = f"{name} is {now['version']} here, and was {old} in the recording"
            change = replace(change, version=version, pin=self._how_to_install(name, episode) or f"Install {old}.")
            self._other_version = f"{change.version}. {change.pin} "
        cassette.note_program(now, change)

    def _version_of(self, asking: Command, episode: EpisodeContext) -> str:
        line = " ".join(asking.arguments)
        output, failure = self._run(asking, "", episode, CommandSpan(asking.arguments[0]))
        if failure:
            cure = "Install it again, or add the folder that it was installed in to the agent's `read`."
            raise self._mistake(f"cannot run `{line}`: {failure}. {cure}")
        if not (found := _VERSION.search(output)):
            raise self._mistake(f"finds no version in the output of `{line}`. Correct or remove `version_option`.")
        return found[0]

    def _how_to_install(self, name: str, episode: EpisodeContext) -> str:
        if not (line := self._keys.needs.get(name, self._keys.install)):
            return ""
        for version in [] if name in self._keys.needs else _recorded(episode, "version"):
            return f"Install the recorded version with `{_VERSION.sub(version, line)}`."
        return f"Install it with `{line}`."

    def _run(self, command: Command, text: str, episode: EpisodeContext, step: CommandSpan) -> tuple[str, str]:
        """Run the command with this text as its standard input. Gives its output, and how it failed if it did."""
        place = episode.folder.spec if episode.folder else None
        with ExitStack() as stack:
            # Files, not pipes: a process that the command leaves behind would hold a pipe open.
            stdin, stdout, stderr = (
                stack.enter_context(tempfile.TemporaryFile(dir=place.temp if place else None)) for _ in range(3)
            )
            stdin.write(storable(text).encode())
            stdin.seek(0)
            command = replace(command, streams={"stdin": stdin, "stdout": stdout, "stderr": stderr})
            try:
                with nullcontext() if place and place.access.confine_agent else starting_a_command():
                    folder = self._suite.parent.resolve()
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
                name = command.arguments[0]
                cure = self._how_to_install(name, episode) or "Install it, or give its path."
                raise self._mistake(f"cannot run `{name}`: {why}. {cure}") from None
            except SandboxError as error:
                episode.cancellation.abort(Problem.of(Cause.OTHER, detail=error))
            finally:
                step.stderr = _text(stderr, _KEPT_STDERR_BYTES)
            output = _text(stdout, _MOST_ANSWER_BYTES).rstrip("\r\n")
            if step.exit_code:
                refusal = f"; the sandbox did not let it {ended.refused}" if ended.refused else ""
                return output, _failure(step.name, step.exit_code, step.stderr) + refusal
            if os.fstat(stdout.fileno()).st_size > _MOST_ANSWER_BYTES:
                return "", f"{step.name} wrote an answer of over {_MOST_ANSWER_BYTES // 2**20} MB"
            return output, ""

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
        key = f"the preset {self._keys.preset}" if self._keys.preset else "agent.command:"
        return InputError(f"{shown(self._suite)}: {key} {message}")


def _recorded(episode: EpisodeContext, fact: str) -> list[str]:
    facts = (call.program or {} for call in episode.transport.cassette.recorded or [])
    return [each[fact] for each in facts if fact in each]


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
    lines = [line.strip() for line in _COLOURS.sub("", stderr).splitlines() if line.strip()]
    # Node and others end with a stack and a version, so the last line is seldom the one that says why.
    telling = [line for line in lines if re.match(r"[\w.]*(Error|Exception)\b|(?i:error|fatal|panic)", line)] or lines
    return f"{program} {how}{f': {telling[-1][:500]}' if telling else ''}"
