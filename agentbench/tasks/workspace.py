"""An episode's folder, and `task.workspace`: what an agent may do there, recorded and replayed."""

import base64
import os
import re
import secrets
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Self, cast

from agentbench.calls.clock import blocking
from agentbench.calls.progress import enclosing_tool
from agentbench.calls.scheduler import WORKSPACE_FILE, WORKSPACE_RUN
from agentbench.calls.tools import Invocation, Returned
from agentbench.calls.transport import Transport
from agentbench.calls.values import ResultCodec
from agentbench.cassettes.calls import FunctionCall, flatten
from agentbench.cassettes.redaction import SCRUBBED, unnamed
from agentbench.core import registry
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import abort_episode, current_transport, passing_through
from agentbench.core.errors import describe
from agentbench.core.json_values import Json, JsonObject, digest
from agentbench.core.text import clipped, storable
from agentbench.environments.interface import (
    Access,
    CannotStart,
    Command,
    Environment,
    EnvironmentSpec,
    Exit,
    Policy,
    SandboxError,
)
from agentbench.environments.trees import Tree, TreeEntry, Unfit, changes, diff, lay, overlaid, remove, tree_digest
from agentbench.trace.spans import ToolSpan
from agentbench.trace.trace import enter

_PLACE = Path("/tmp")
"""Not TMPDIR. The path's length has to be the same everywhere, since agents and tools cut text by length."""
_KEPT_OUTPUT = 100_000


@dataclass(frozen=True)
class CommandResult:
    output: str
    """What the command printed, on either stream."""
    exit_code: int


class EpisodeFolder:
    """An episode's temporary folder, with the environment that works in it. Both last until `cleanup` is closed."""

    def __init__(self, start: Tree, policy: Policy, access: Access, cleanup: ExitStack) -> None:
        root = _PLACE.resolve() / f"agentbench-{secrets.token_hex(5)}"
        self.spec = EnvironmentSpec(root, root / "workspace", root / "home", root / "tmp", root / "bin", policy, access)
        self.start, self.lock = start, threading.RLock()
        self.final: Tree | None = None
        """What the agent left, once it has finished."""
        self.excess = ""
        """Why the files that the agent left could not be read."""
        self.check_output: str | None = None
        self.aliases = {
            str(root): "/agentbench-episode",
            re.sub(r"[^A-Za-z0-9]", "-", str(root)): "-agentbench-episode",
            root.name: "agentbench-folder",
        }
        """What is stored in place of the path. Some agents name a folder after it, with dashes."""
        try:
            root.mkdir(0o700)
            cleanup.callback(remove, root)
            for folder in (self.spec.workspace, self.spec.home, self.spec.temp, self.spec.programs):
                folder.mkdir()
        except OSError as error:
            raise SandboxError(f"Cannot make a workspace in {root.parent}: {error.strerror}.") from error
        if not (make := registry.load("environments", policy.environment)):
            raise SandboxError(f"The environment `{policy.environment}` is not installed. Install its package.")
        with self._blaming_the_environment(), passing_through():
            self.environment = _uncaptured(make(self.spec))
            cleanup.callback(self.environment.close)
            self.environment.prepare(start)

    @contextmanager
    def _blaming_the_environment(self) -> Iterator[None]:
        try:
            yield
        except (SandboxError, CannotStart):
            raise
        except Exception as error:
            raise SandboxError(f"The environment `{self.spec.policy.environment}` broke: {describe(error)}") from error

    def exec(self, command: Command) -> Exit:
        with self._blaming_the_environment():
            return self.environment.exec(command)

    def shell(self, command: str, variables: Mapping[str, str] | None = None) -> tuple[CommandResult, str]:
        """Really run a command in bash, for which models write. Returns the result, and the limit that ended it."""
        try:
            ended = self.exec(Command(["bash", "-c", command], variables or {}))
        except CannotStart as why:
            return CommandResult(f"[the command cannot be run: {why}]\n", 126), ""
        output = clipped((ended.output or b"").decode("utf-8", "replace"), _KEPT_OUTPUT)
        output += f"\n[the command {ended.stopped}]\n" if ended.stopped else ""
        return CommandResult(output, ended.status if ended.status >= 0 else 128 - ended.status), ended.stopped

    def finish(self, laid_over: Tree | None = None) -> None:
        """Take the files as the agent left them. `laid_over` stands in for an agent's work."""
        if laid_over:
            self.environment.restore(overlaid(self.start, laid_over))
        try:
            with self.lock:  # a thread of the agent's may still be running a command
                self.final = self.environment.snapshot()
        except Unfit as unfit:
            self.final, self.excess = self.start, f"the workspace {unfit}"

    def keep_in(self, target: Path) -> None:
        remove(target)
        if not self.excess:
            target.mkdir(parents=True)
            lay(target, {}, self.final or {})

    def traced_facts(self) -> dict[str, str]:
        facts = {"diff": f"[{self.excess}]" if self.excess else diff(self.start, self.final or {})}
        return facts | ({} if self.check_output is None else {"check_output": self.check_output})

    def digest(self, tree: Tree, hidden: Iterable[str] = ()) -> str:
        """A digest of these files that depends neither on the folder's path nor on the `hidden` values."""
        replacements = self.aliases | dict.fromkeys(hidden, SCRUBBED)
        return tree_digest({name: _replaced(entry, replacements) for name, entry in tree.items()})

    def current_digest(self) -> str:
        try:
            with self.lock:
                return self.digest(self.environment.snapshot())
        except Unfit:
            return self.spec.root.name  # like no other

    def workspace(self, transport: Transport) -> "Workspace":
        return Workspace(self, transport)


def _uncaptured(environment: Environment) -> Environment:
    """Turn capture off in each method, so that what the environment starts or sends is not taken for the agent's."""
    methods = {name: passing_through()(getattr(environment, name)) for name in vars(Environment) if name[0] != "_"}
    return cast(Environment, SimpleNamespace(**methods))


def _replaced(entry: TreeEntry, replacements: Mapping[str, str]) -> TreeEntry:
    content = entry.content
    for old, new in replacements.items():
        content = content.replace(os.fsencode(old), os.fsencode(new))
    return TreeEntry(entry.kind, content)


@contextmanager
def _blaming_the_sandbox() -> Iterator[None]:
    try:
        yield
    except (SandboxError, OSError) as error:
        detail = error if isinstance(error, SandboxError) else f"The workspace cannot be written: {error}"
        abort_episode(Problem.of(Cause.OTHER, detail=detail))
        raise


def _send(name: str, arguments: JsonObject, run: Callable[[], object]) -> Returned:
    """Send a use of the workspace as a call with effects, so that a recorded tool around it runs in a replay too."""
    call = FunctionCall(name=name, arguments=arguments, effects=True, is_pure=True)
    return blocking(current_transport().send(Invocation(call, run, ResultCodec(run), stores_effects=True)))


class Workspace:
    """The folder that one episode works in. A name is a path inside it."""

    def __init__(self, folder: EpisodeFolder, transport: Transport) -> None:
        self._folder, self._environment = folder, folder.environment
        self._transport, self._redactor = transport, transport.redactor

    def __repr__(self) -> str:
        return f"<Workspace {self.path}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def path(self) -> Path:
        return self._folder.spec.workspace

    def read(self, name: str | os.PathLike[str]) -> str:
        with self._using_a_file("workspace.read", os.fspath(name)) as step:
            step.result = text = self._environment.read(self.path, os.fspath(name)).decode("utf-8", "replace")
            return text

    def write(self, name: str | os.PathLike[str], text: str) -> None:
        """Write a file, and make the folders above it."""
        with self._using_a_file("workspace.write", os.fspath(name), text=text):
            self._environment.write(self.path, os.fspath(name), storable(text).encode())

    @contextmanager
    def _using_a_file(self, tool: str, name: str, **more: str) -> Iterator[ToolSpan]:
        """Trace a file access. In a tool or a thread, record it: a replay keeps its order and checks its content."""
        step, folder = ToolSpan(tool, arguments={"name": name, **more}), self._folder
        is_the_agents = folder.final is None
        is_recorded = is_the_agents and bool(enclosing_tool() or self._transport.callers.started_this_thread())
        with self._transport.scheduler.workspace_turn(self._redactor.scrub(name) if is_recorded else None, folder.lock):
            try:
                with enter(step) if is_the_agents and not is_recorded else nullcontext():
                    yield step
            finally:
                if is_recorded:
                    content = digest(unnamed(self._redactor.scrub(more.get("text") or str(step.result))))
                    span = _send(WORKSPACE_FILE, {"name": name, "content": content}, lambda: None).span
                    span.name, span.arguments, span.result = step.name, step.arguments, step.result

    def run(self, command: str) -> CommandResult:
        """Run a shell command in the sandbox. A replay does not run it, and applies the changes that it made."""
        if not isinstance(command, str):
            raise TypeError(f"workspace.run takes the command as one text, not as a {type(command).__name__}.")
        turn = self._transport.scheduler.workspace_turn(self._redactor.scrub(command), self._folder.lock)
        with turn, _blaming_the_sandbox():
            if self._folder.final is not None:  # a scorer measures, so its commands really run
                return self._folder.shell(command)[0]
            return self._run_recorded(storable(command))

    def _run_recorded(self, command: str) -> CommandResult:
        try:
            before = self._environment.snapshot()
        except Unfit as unfit:
            return CommandResult(f"[the command was not run: the workspace {unfit}]\n", 126)
        arguments: JsonObject = {"command": command, "files": self._folder.digest(before, self._redactor.varying())}
        if keys := self._keys_in(before):
            arguments["keys"] = keys
        returned = _send(WORKSPACE_RUN, arguments, lambda: self._run_now(command, before))
        result = returned.result()
        changed = {name: self._from_json(data) for name, data in result["changes"].items()}
        returned.span.arguments, returned.span.result = {"command": command}, {**result, "changes": list(changed)}
        if changed or returned.has_run:
            self._environment.restore(overlaid(before, changed))
        return CommandResult(result["output"], result["exit_code"])

    @_blaming_the_sandbox()
    def _run_now(self, command: str, before: Tree) -> Any:
        ran, _ = self._folder.shell(command)
        try:
            changed = changes(before, self._environment.snapshot())
        except Unfit as unfit:
            undone = f"{ran.output}\n[the command was undone: after it the workspace {unfit}]\n"
            return {"output": undone, "exit_code": ran.exit_code or 1, "changes": {}}
        stored = {name: self._to_json(entry) for name, entry in changed.items()}
        return {"output": ran.output, "exit_code": ran.exit_code, "changes": stored}

    def _keys_in(self, tree: Tree) -> list[Json]:
        """Release 0.2 listed them among a command's arguments."""
        if not any(
            "keys" in getattr(call, "arguments", ()) for call in flatten(self._transport.cassette.recorded or [])
        ):
            return []
        from agentbench.cassettes.legacy import old_keys

        texts = [entry.text for _, entry in sorted(tree.items()) if b"\0" not in entry.content]
        return list(dict.fromkeys(key for text in texts for key in old_keys(self._redactor, text)))

    def _to_json(self, entry: TreeEntry | None) -> Json:
        if entry is None:
            return None
        if b"\0" not in entry.content and entry.text.encode() == entry.content:
            return {"kind": entry.kind, "text": entry.text}
        portable = _replaced(entry, self._folder.aliases)  # the cassette does this only for text
        return {"kind": entry.kind, "base64": base64.b64encode(portable.content).decode()}

    def _from_json(self, data: Any) -> TreeEntry | None:
        if data is None:
            return None
        if "text" in data:
            return TreeEntry(data["kind"], data["text"].encode())
        paths = {alias: path for path, alias in self._folder.aliases.items()}
        return _replaced(TreeEntry(data["kind"], base64.b64decode(data["base64"])), paths)
