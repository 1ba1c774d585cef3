"""After a 429, every episode of a concurrent recording waits before it asks that model again."""

import threading
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from agentbench.calls.clock import Pause, Pauses

_LONGEST = 60


class Backoff:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._until: dict[str, float] = defaultdict(float)
        self._refusals: dict[str, int] = defaultdict(int)

    def note(self, model: str, status: int, headers: Mapping[str, str]) -> None:
        with self._lock:
            now = time.monotonic()
            # What comes in during a pause was sent before it, and says nothing new.
            if now >= self._until[model]:
                self._refusals[model] = self._refusals[model] + 1 if status == 429 else 0
            if status == 429:
                seconds = _asked_for(headers) or 2 ** min(self._refusals[model] - 1, 6)
                self._until[model] = max(self._until[model], now + min(seconds, _LONGEST))

    def pauses(self, model: str) -> Pauses:
        while (seconds := self._until[model] - time.monotonic()) > 0:
            yield Pause(seconds)


def _asked_for(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if (seconds := float(headers[name]) * unit) > 0:
                return seconds
    return None
