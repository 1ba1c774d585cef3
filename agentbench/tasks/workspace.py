"""`task.workspace`: what an agent may do in its folder."""

import base64
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from agentbench.calls.clock import blocking
from agentbench.calls.progress import enclosing_tool
from agentbench.calls.scheduler import WORKSPACE_FILE, WORKSPACE_RUN
from agentbench.calls.tools import Invocation, Returned
from agentbench.calls.transport import Transport
from agentbench.calls.values import ResultCodec
from agentbench.cassettes.calls import FunctionCall
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import abort_episode, current_transport
from agentbench.core.json_values import Json, JsonObject, digest
from agentbench.core.text import storable
from agentbench.environments.client import SandboxError
from agentbench.environments.workspaces.folder import EpisodeFolder
from agentbench.environments.workspaces.trees import Entry, Tree, Unfit, changes, overlaid
from agentbench.trace.spans import ToolSpan
from agentbench.trace.trace import enter


@dataclass(frozen=True)
class CommandResult:
    output: str
    """What it printed, on either stream."""
    exit_code: int


@contextmanager
def _blaming_the_sandbox() -> Iterator[None]:
    try:
        yield
    except (SandboxError, OSError) as error:
        detail = error if isinstance(error, SandboxError) else f"The workspace cannot be written: {error}"
        abort_episode(Problem.of(Cause.SANDBOX, detail=detail))
        raise


def _send(name: str, arguments: JsonObject, run: Callable[[], object]) -> Returned:
    """The call has effects, so a recorded tool around it runs in a replay too."""
    call = FunctionCall(name=name, arguments=arguments, effects=True, is_pure=True)
    return blocking(current_transport().send(Invocation(call, run, ResultCodec(run), stores_effects=True)))


def digest_of(folder: EpisodeFolder) -> str:
    """A digest of the files as they are now."""
    try:
        with folder.lock:
            return folder.digest(folder.files())
    except Unfit:
        return folder.root.name  # like no other


class Workspace:
    """The folder that one episode works in. A name is a path inside it."""

    def __init__(self, folder: EpisodeFolder, transport: Transport) -> None:
        self._folder, self._transport, self._redactor = folder, transport, transport.redactor

    def __repr__(self) -> str:
        return f"<Workspace {self.path}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def path(self) -> Path:
        return self._folder.path

    def read(self, name: str | os.PathLike[str]) -> str:
        with self._touching("workspace.read", name) as (path, step):
            step.result = text = path.read_bytes().decode("utf-8", "replace")
            return text

    def write(self, name: str | os.PathLike[str], text: str) -> None:
        """It makes the file's folders too."""
        with self._touching("workspace.write", name, text=text) as (path, _):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(storable(text).encode())

    @contextmanager
    def _touching(self, tool: str, name: str | os.PathLike[str], **more: str) -> Iterator[tuple[Path, ToolSpan]]:
        step = ToolSpan(tool, arguments={"name": os.fspath(name), **more})
        folder, name = self._folder, os.fspath(name)
        is_the_agents = folder.final is None
        is_recorded = is_the_agents and bool(enclosing_tool() or self._transport.callers.started_this_thread())
        with self._transport.scheduler.workspace_turn(self._redactor.scrub(name) if is_recorded else None, folder.lock):
            try:
                with enter(step) if is_the_agents and not is_recorded else nullcontext():
                    path = Path(os.path.realpath(self.path / name))
                    if not path.is_relative_to(self.path):
                        raise PermissionError(f"`{name}` is outside the workspace")
                    yield path, step
            finally:
                if is_recorded:
                    content = digest(self._redactor.scrub(more.get("text") or str(step.result)))
                    self._record(step, {"name": name, "content": content})

    def _record(self, step: ToolSpan, arguments: JsonObject) -> None:
        """Record this file access. A replay keeps its order, and is stale if the content changed."""
        span = _send(WORKSPACE_FILE, arguments, lambda: None).span
        span.name, span.arguments, span.result = step.name, step.arguments, step.result

    def run(self, command: str) -> CommandResult:
        """Run a shell command in the sandbox. A replay does not run it, and applies the changes that it made."""
        if not isinstance(command, str):
            raise TypeError(f"workspace.run takes the command as one text, not as a {type(command).__name__}.")
        folder = self._folder
        with (
            self._transport.scheduler.workspace_turn(self._redactor.scrub(command), folder.lock),
            _blaming_the_sandbox(),
        ):
            if folder.final is not None:  # a scorer measures, so its commands really run
                ran = folder.shell(command)
                return CommandResult(ran.output, ran.exit_code)
            return self._run_recorded(storable(command))

    def _run_recorded(self, command: str) -> CommandResult:
        folder = self._folder
        try:
            before = folder.files()
        except Unfit as unfit:
            return CommandResult(f"[the command was not run: the workspace {unfit}]\n", 126)
        arguments: JsonObject = {"command": command, "files": folder.digest(before)}
        if keys := self._keys_in(before):  # so that a replay can put them back into the output
            arguments["keys"] = keys
        returned = _send(WORKSPACE_RUN, arguments, lambda: self._run_now(command, before))
        result = returned.result()
        changed = {name: self._from_json(data) for name, data in result["changes"].items()}
        returned.span.arguments, returned.span.result = {"command": command}, {**result, "changes": list(changed)}
        if changed or returned.has_run:
            folder.reset(overlaid(before, changed))
        return CommandResult(result["output"], result["exit_code"])

    @_blaming_the_sandbox()
    def _run_now(self, command: str, before: Tree) -> Any:
        ran = self._folder.shell(command)
        try:
            changed = changes(before, self._folder.files())
        except Unfit as unfit:
            undone = f"{ran.output}\n[the command was undone: after it the workspace {unfit}]\n"
            return {"output": undone, "exit_code": ran.exit_code or 1, "changes": {}}
        stored = {name: self._to_json(entry) for name, entry in changed.items()}
        return {"output": ran.output, "exit_code": ran.exit_code, "changes": stored}

    def _keys_in(self, tree: Tree) -> list[Json]:
        secrets = self._redactor
        texts = [entry.text for _, entry in sorted(tree.items()) if b"\0" not in entry.content]
        with_keys = [text for text in texts if secrets.scrub(text) != text]
        return list(dict.fromkeys(text[start:end] for text in with_keys for start, end in secrets.find(text)))

    def _to_json(self, entry: Entry | None) -> Json:
        if entry is None:
            return None
        if b"\0" not in entry.content and entry.text.encode() == entry.content:
            return {"kind": entry.kind, "text": entry.text}
        return {"kind": entry.kind, "base64": base64.b64encode(self._folder.portable(entry).content).decode()}

    def _from_json(self, data: Any) -> Entry | None:
        if data is None:
            return None
        if "text" in data:
            return Entry(data["kind"], data["text"].encode())
        return self._folder.local(Entry(data["kind"], base64.b64decode(data["base64"])))
