"""The journal: each live call, on disk as soon as it is answered, until its cassette is written."""

import json
import os
from pathlib import Path
from typing import Any

from agentbench.providers.request import Request
from agentbench.providers.response import Response
from agentbench.recording.calls import Call, ModelCall, Place, ToolCall
from agentbench.recording.storage.migrations import current_error


def append_to_journal(path: Path, occurrence: int, call: Call) -> None:
    # The line end comes first, so that a line torn by a kill cannot swallow the next one.
    line = "\n" + json.dumps({"occurrence": occurrence, "call": _encode(call)})
    with path.open("a", encoding="ascii") as file:
        file.write(line)
        file.flush()
        os.fsync(file.fileno())


def read_journal(path: Path) -> dict[Place, Call]:
    try:
        lines = path.read_bytes().splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return {}
    calls = {}
    for line in lines:
        try:
            entry = json.loads(line)
        except ValueError:
            continue
        call = _decode(entry["call"])
        calls[call.key, entry["occurrence"]] = call
    return calls


def _encode(call: Call) -> dict[str, object]:
    data = dict(vars(call))
    if isinstance(call, ToolCall):
        data["inner"] = [_encode(inner) for inner in call.inner]
    elif isinstance(call, ModelCall) and call.response:
        data["request"] = [call.request.method, call.request.url, call.request.body]
        data["response"] = {**vars(call.response), "body": call.response.body.decode("utf-8", "surrogateescape")}
    return data


def _decode(data: dict[str, Any]) -> Call:
    if "inner" in data:
        error = data["error"] and current_error(data["error"])
        return ToolCall(**{**data, "error": error, "inner": [_decode(inner) for inner in data["inner"]]})
    response = Response(**{**data["response"], "body": data["response"]["body"].encode("utf-8", "surrogateescape")})
    return ModelCall(**{**data, "request": Request(*data["request"]), "response": response})
