"""Threads use a workspace one at a time, and in a replay they take their turns as they did in the recording."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from agentbench.cassettes.calls import Call, FunctionCall, flatten

RUN, FILE = "workspace.run", "workspace.file"
_SECONDS_OF_PATIENCE = 5
"""After that the agent is taken to have changed."""


class WorkspaceTurns:
    def __init__(self, recorded: list[Call], lock: "threading.RLock") -> None:
        calls = [call for call in flatten(recorded) if isinstance(call, FunctionCall) and call.name in (RUN, FILE)]
        concurrent = sorted((call for call in calls if call.turn), key=lambda call: call.turn or [])
        self._waiting = [call.arguments.get("command", call.arguments.get("name")) for call in concurrent]
        self._moved = threading.Condition(lock)

    @contextmanager
    def turn_of(self, command_or_name: str | None) -> Iterator[None]:
        """None is for a use that is not recorded."""

        def is_next() -> bool:
            return command_or_name not in self._waiting or self._waiting[0] == command_or_name

        with self._moved:
            while not is_next():
                left = len(self._waiting)
                if not self._moved.wait(_SECONDS_OF_PATIENCE) and len(self._waiting) == left:
                    self._waiting.clear()
            try:
                yield
            finally:
                if command_or_name in self._waiting:
                    self._waiting.remove(command_or_name)
                self._moved.notify_all()
