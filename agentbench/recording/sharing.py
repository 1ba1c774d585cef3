"""The calls that a recording takes from the other variants of its task and trial, so that none is paid for twice."""

from contextlib import suppress

from agentbench.recording.errors import CassetteError
from agentbench.recording.matching import Index, index_of
from agentbench.recording.session import Session
from agentbench.recording.storage.cassette import read_cassette
from agentbench.recording.storage.journal import read_journal
from agentbench.recording.storage.location import Location


def shared_calls(location: Location, session: Session) -> Index:
    shared: Index = {}
    for sibling in reversed(location.siblings()):
        calls: Index = {}
        with suppress(CassetteError):  # its own episode reports that
            calls = index_of(read_cassette(sibling.cassette) or [])
        for place, call in (calls | read_journal(sibling.journal)).items():
            if session.mode == "record" or call.recorded_at == session.started:
                shared[place] = call
    return shared
