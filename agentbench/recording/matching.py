"""The one matcher: which recorded call answers a call that an agent makes. It does no I/O."""

from collections import Counter
from functools import cached_property

from agentbench.providers.request import Request
from agentbench.recording.calls import Call, ModelCall, Place, flatten, model_calls

Index = dict[Place, Call]


def index_of(calls: list[Call]) -> Index:
    seen: Counter[str] = Counter()
    index: Index = {}
    for call in flatten(calls):
        key = call.key
        index[key, seen[key]] = call
        seen[key] += 1
    return index


class Matcher:
    """The nth call with a key gets the nth recorded call with that key, whatever other calls come between."""

    def __init__(self, recorded: list[Call]) -> None:
        self._recorded = recorded
        self._index = index_of(recorded)
        self._started: Counter[str] = Counter()

    def take(self, key: str) -> tuple[Place, Call | None]:
        """The place of the next call with this key, and what was recorded there."""
        place = (key, self._started[key])
        self._started[key] += 1
        return place, self._index.get(place)

    def skip(self, calls: list[Call]) -> None:
        """Count these as played: the calls that a replayed tool once made."""
        self._started.update(call.key for call in flatten(calls))

    @property
    def unplayed(self) -> list[Call]:
        """The recorded calls that were not taken, and the tools that have such a call inside."""
        waiting = {id(call) for (key, occurrence), call in self._index.items() if occurrence >= self._started[key]}
        return [call for call in self._recorded if waiting and any(id(c) in waiting for c in flatten([call]))]

    def as_recorded(self, request: Request) -> Request:
        """A request that names no deployment is the one that was recorded at one: its base URL named it then."""
        if request.deployment or self.has(request.key):
            return request
        return self._deployed.get(request.key, request)

    @cached_property
    def _deployed(self) -> dict[str, Request]:
        requests = [call.request for call in model_calls(self._recorded) if call.edition == 1]
        return {request.bare_key: request for request in requests if request.deployment}

    def has(self, key: str) -> bool:
        return (key, 0) in self._index

    def holds(self, method: str, operation: str) -> bool:
        """Whether there is a call of this kind: a file that vcrpy wrote may hold any request."""
        return (method, operation) in self._operations

    @cached_property
    def _operations(self) -> set[tuple[str, str]]:
        return {(call.request.method, call.request.operation) for call in self._recorded if isinstance(call, ModelCall)}
