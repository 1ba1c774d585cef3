"""Remembers which cassettes an `--agent-rerecord` has yet to replace, so that any later recording can finish it."""

from collections.abc import Sequence
from typing import NamedTuple

from agentbench.recording.storage.location import Location


class Renewal(NamedTuple):
    began: str
    """The `recorded_at` of its calls. No other call may be reused."""
    tried: bool = False
    """Whether the episode had its turn, and ended in an error of its own."""


def read_renewal(location: Location) -> Renewal | None:
    try:
        words = location.renewal.read_text("ascii", "replace").split()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return Renewal(words[0], len(words) > 1) if words else None


def write_renewal(location: Location, renewal: Renewal) -> None:
    if read_renewal(location) != renewal:
        location.prepare()
        location.renewal.write_text(renewal.began + " tried" * renewal.tried, "ascii")


def drop_renewal(location: Location) -> None:
    location.renewal.unlink(missing_ok=True)


def plan_renewal(locations: Sequence[Location], now: str) -> str:
    """Mark them all before the first call. Returns when it began: `now`, unless it takes up an interrupted one."""
    pending = filter(None, map(read_renewal, locations))
    began = min((renewal.began for renewal in pending if not renewal.tried), default=now)
    for location in locations:
        write_renewal(location, Renewal(began))
    return began
