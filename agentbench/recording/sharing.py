"""The calls that a recording takes from the other variants of its task and trial, so that none is paid for twice."""

from collections.abc import Iterator
from pathlib import Path

from agentbench.recording.calls import Call, Place
from agentbench.recording.errors import CassetteError, Conflicted
from agentbench.recording.matching import Index, index_of
from agentbench.recording.storage.cassette import read_cassette
from agentbench.recording.storage.conflicted import sides_of
from agentbench.recording.storage.journal import read_journal
from agentbench.recording.storage.location import Location


def calls_in(path: Path) -> Index:
    """What can be reused from another episode's cassette. Its faults are for its own episode to report."""
    try:
        sides = [read_cassette(path) or []]
    except Conflicted as conflict:
        sides = sides_of(path, conflict)
    except CassetteError:
        sides = []
    return {place: call for side in reversed(sides) for place, call in index_of(side).items()}


def shared_calls(location: Location) -> Iterator[tuple[Place, Call]]:
    """Of two calls with one place, the later is to be preferred."""
    for sibling in reversed(location.siblings()):
        yield from calls_in(sibling.cassette).items()
        yield from read_journal(sibling.journal).items()
