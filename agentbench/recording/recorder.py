"""What a recording does beyond a replay: it finds calls that are already paid for, and writes the new ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from agentbench.common.writing import replace_file
from agentbench.recording.calls import Call, ModelCall, Place
from agentbench.recording.matching import Index
from agentbench.recording.problems import Cause, Problem
from agentbench.recording.session import Session
from agentbench.recording.sharing import shared_calls
from agentbench.recording.storage.cassette import dump_cassette
from agentbench.recording.storage.journal import append_to_journal, read_journal
from agentbench.recording.storage.location import Location


class Recorder:
    """Its methods raise OSError where the disk refuses."""

    def __init__(self, location: Location, session: Session) -> None:
        self._location = location
        self._session = session
        self._journal: Index = {}

    @contextmanager
    def taking_turn(self) -> Iterator[None]:
        """Wait for any other variant of this task and trial, whose calls may be of use here."""
        from filelock import FileLock

        self._location.prepare()
        with FileLock(self._location.lock):
            if self._session.mode == "rerecord":
                self._location.journal.unlink(missing_ok=True)
            self._journal = read_journal(self._location.journal)
            yield

    @cached_property
    def _shared(self) -> Index:
        return shared_calls(self._location, self._session)

    def paid_for(self, place: Place, asked: Call, in_cassette: Call | None) -> Call | None:
        """From the journal, the episode's own cassette or another variant's, in that order."""
        found = self._journal.get(place) or (in_cassette if self._session.mode == "record" else None)
        if found is None and (found := self._shared.get(place)):
            found = replace(found, role=asked.role, action=asked.action)
        # A refusal costs nothing to ask again, and its cause (a model not yet pulled, say) may be gone.
        return None if isinstance(found, ModelCall) and found.refusal else found

    def note(self, place: Place, call: Call) -> None:
        call.recorded_at = self._session.started
        append_to_journal(self._location.journal, place[1], call)

    def save(self, calls: list[Call] | None) -> None:
        """None leaves the cassette as it is."""
        if calls is not None:
            replace_file(self._location.cassette, dump_cassette(calls), self._location.work_folder)
        self._location.journal.unlink(missing_ok=True)


def cannot_write(location: Location, error: OSError) -> Problem:
    return Problem.of(Cause.CANNOT_WRITE, folder=location.root, detail=error.strerror, lasting=True)
