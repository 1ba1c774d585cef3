"""`task.workspace`: what an agent may do in its folder."""

import base64
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from agentbench.calls.callers import lane_of_this_thread
from agentbench.calls.clock import wait
from agentbench.calls.player import current_player
from agentbench.calls.progress import enclosing_tool
from agentbench.calls.tools import ToolExchange
from agentbench.calls.values import ResultCodec
from agentbench.cassettes.calls import FunctionCall
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.json_values import Json, JsonObject, digest
from agentbench.core.text import storable
from agentbench.environments.client import SandboxError
from agentbench.environments.workspaces.folder import EpisodeFolder
from agentbench.environments.workspaces.trees import Entry, Tree, Unfit, changes, overlaid
from agentbench.environments.workspaces.turns import FILE, RUN
from agentbench.trace.spans import ToolSpan
from agentbench.trace.trace import enter


@dataclass(frozen=True)
class CommandResult:
    output: str
    """What it printed, on either stream."""
    exit_code: int


class Workspace:
    """The folder that one episode works in. A name is a path inside it."""

    def __init__(self, folder: EpisodeFolder) -> None:
        self._folder = folder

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
        is_recorded = is_the_agents and bool(enclosing_tool() or lane_of_this_thread() is not folder.agents_lane)
        with folder.turns.turn_of(folder.secrets.scrub(name) if is_recorded else None):
            try:
                with enter(step) if is_the_agents and not is_recorded else nullcontext():
                    path = Path(os.path.realpath(self.path / name))
                    if not path.is_relative_to(self.path):
                        raise PermissionError(f"`{name}` is outside the workspace")
                    yield path, step
            finally:
                if is_recorded:
                    content = digest(folder.secrets.scrub(more.get("text") or str(step.result)))
                    self._record(step, {"name": name, "content": content})

    def _record(self, step: ToolSpan, arguments: JsonObject) -> None:
        """It keeps its turn, makes a recorded tool around it run in a replay, and is stale if the content differs."""
        call = FunctionCall(name=FILE, arguments=arguments, effects=True, is_pure=True)
        with ToolExchange(call, ResultCodec(self._record), stores_effects=True).traced() as tool:
            with tool.running() if tool.must_run else nullcontext():
                tool.span.name, tool.span.arguments, tool.span.result = step.name, step.arguments, step.result
            wait(tool.closing())

    def run(self, command: str) -> CommandResult:
        """Run a shell command in the sandbox. A replay does not run it, and applies the changes that it made."""
        if not isinstance(command, str):
            raise TypeError(f"workspace.run takes the command as one text, not as a {type(command).__name__}.")
        folder = self._folder
        with folder.turns.turn_of(folder.secrets.scrub(command)), _blaming_the_sandbox():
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
        call = FunctionCall(name=RUN, arguments=arguments, effects=True, is_pure=True)
        with ToolExchange(call, ResultCodec(self._run_now), stores_effects=True).traced() as tool:
            if tool.must_run:
                with tool.running(), _blaming_the_sandbox():
                    tool.value = self._run_now(command, before)
            wait(tool.closing())
            result: Any = tool.outcome()
            changed = {name: self._from_json(data) for name, data in result["changes"].items()}
            tool.span.arguments, tool.span.result = {"command": command}, {**result, "changes": list(changed)}
        if changed or tool.must_run:
            folder.reset(overlaid(before, changed))
        return CommandResult(result["output"], result["exit_code"])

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
        secrets = self._folder.secrets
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


@contextmanager
def _blaming_the_sandbox() -> Iterator[None]:
    try:
        yield
    except (SandboxError, OSError) as error:
        if player := current_player():
            detail = error if isinstance(error, SandboxError) else f"The workspace cannot be written: {error}"
            player.abort(Problem.of(Cause.SANDBOX, detail=detail))
        raise
