"""What a recording does beyond a replay: it finds calls that are already paid for, and writes the new ones."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from agentbench.calls.session import Session
from agentbench.cassettes.calls import Call, CassetteError, Conflicted, FunctionCall, ModelCall, Place
from agentbench.cassettes.cassette import read_cassette, sides_of, write_cassette
from agentbench.cassettes.journal import JournalWriter, Renewal, drop_renewal, read_journal, read_renewal, write_renewal
from agentbench.cassettes.location import Location
from agentbench.cassettes.masks import MatchRules
from agentbench.cassettes.matching import Index, index_of
from agentbench.cassettes.reuse import shared_calls
from agentbench.core.cancellation import Cause, Problem


class Recorder:
    """Its methods raise OSError where the disk refuses."""

    def __init__(self, location: Location, session: Session, rules: MatchRules) -> None:
        self._rules = rules
        self._taken: set[int] = set()
        self._location = location
        self._session = session
        self._inheritance = session.inheritance(location)
        self._renewal: Renewal | None = None
        self._journal: Index = {}
        self._journal_writer = JournalWriter(location.journal)
        self._other_side: Index = {}
        self._unreadable = False

    @contextmanager
    def taking_turn(self) -> Iterator[None]:
        """Wait for any other variant of this task and trial, whose calls may be of use here."""
        from filelock import FileLock

        location, session = self._location, self._session
        location.prepare()
        with FileLock(location.lock):
            self._renewal = Renewal(session.started) if session.mode == "rerecord" else read_renewal(location)
            if self._renewal and self._renewal.began != session.started:
                session.resumed = True
            self._journal = self._usable(read_journal(location.journal).items())
            yield

    def read(self) -> list[Call] | None:
        """The cassette's calls; after a merge conflict, those of our side."""
        try:
            return read_cassette(self._location.cassette, any_vcr=self._location.named)
        except Conflicted as conflict:
            self._unreadable = True
            ours, *others = sides_of(self._location.cassette, conflict)
            self._other_side = self._usable(item for side in others for item in index_of(side).items())
            return ours
        except CassetteError:
            if not self._renewal:
                raise
            self._unreadable = True
            return None

    def _is_usable(self, call: Call) -> bool:
        return not self._renewal or call.recorded_at == self._renewal.began

    def _usable(self, calls: Iterable[tuple[Place, Call]]) -> Index:
        return {place: call for place, call in calls if self._is_usable(call)}

    @cached_property
    def _shared(self) -> Index:
        return self._usable(shared_calls(self._location))

    def paid_for(self, place: Place, asked: Call, in_cassette: Call | None) -> Call | None:
        """From the journal, the episode's own cassette or another's, in that order."""
        own = (self._journal.get(place), in_cassette if in_cassette and self._is_usable(in_cassette) else None)
        found = next((call for call in own if _fits(call, asked)), None) or self._alike_in_journal(asked)
        if found is None:
            # A fault says something about another episode's moment, and nothing about this one's.
            others = (call for call in self._from_others(place) if call and not call.ending and _fits(call, asked))
            found = next((replace(call, role=asked.role, action=asked.action) for call in others), None)
        self._taken.add(id(found))
        is_cut_short = found and (found.ending or (isinstance(found, ModelCall) and found.is_half))
        if is_cut_short and self._location in self._session.asking_again:
            return None
        # A refusal costs nothing to ask again, and its cause (a model not yet pulled, say) may be gone.
        return None if isinstance(found, ModelCall) and found.refusal else found

    def _alike_in_journal(self, asked: Call) -> Call | None:
        """An interrupted recording is resumed with another date or UUID."""
        if not self._journal or self._rules == MatchRules():
            return None
        waiting = (call for call in self._journal.values() if id(call) not in self._taken and _fits(call, asked))
        key = self._rules.key_of(asked)
        return next((call for call in waiting if self._rules.key_of(call) == key), None)

    def _from_others(self, place: Place) -> Iterator[Call | None]:
        yield self._other_side.get(place)
        if self._renewal or not (inheritance := self._inheritance):
            yield self._shared.get(place)
        else:
            yield inheritance.from_former_self(place)
            yield self._shared.get(place)
            yield inheritance.from_anywhere(place)

    def stamp(self, call: Call) -> None:
        call.recorded_at = self._renewal.began if self._renewal else self._session.started

    def note(self, place: Place, call: Call) -> None:
        self.stamp(call)
        self._journal_writer.append(place[1], call)

    def save(self, calls: list[Call], *, changed: bool) -> None:
        if changed or self._unreadable:
            write_cassette(self._location.cassette, calls, self._location.work_folder)
        self._location.journal.unlink(missing_ok=True)
        drop_renewal(self._location)

    def start_afresh(self) -> None:
        """The episode's next recording reuses only what this run has paid for."""
        write_renewal(self._location, Renewal(self._session.started))

    def give_up(self) -> None:
        """An episode that always ends in an error must not make every later `--agent-rerecord` a resumed one."""
        if self._renewal:
            write_renewal(self._location, self._renewal._replace(tried=True))


def _fits(found: Call | None, asked: Call) -> bool:
    """What a tool gave after other tool calls says nothing now: one of them may have written what it reads."""
    if isinstance(found, FunctionCall) and isinstance(asked, FunctionCall):
        return asked.is_pure or (found.history, found.state) == (asked.history, asked.state)
    return found is not None


def cannot_write(location: Location, error: OSError) -> Problem:
    return Problem.of(Cause.CANNOT_WRITE, folder=location.root, detail=error.strerror, lasting=True)
