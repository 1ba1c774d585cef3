"""The calls that can be saved from a cassette with merge-conflict markers."""

from contextlib import suppress
from pathlib import Path

from agentbench.common.conflicts import before_merge, resolved
from agentbench.recording.calls import Call
from agentbench.recording.errors import CassetteError, Conflicted
from agentbench.recording.storage.cassette import parse_cassette


def sides_of(path: Path, conflict: Conflicted) -> list[list[Call]]:
    """The calls of each branch, ours first.

    They come from git. In the file itself the edits of a prompt may have merged cleanly, so that a side's reply
    stands under a request that no model ever saw. Without git, only calls that no conflict touches can be trusted.
    """
    sides = []
    for text in before_merge(path):
        with suppress(CassetteError):
            sides.append(parse_cassette(text, path))
    if not sides:
        with suppress(CassetteError):
            ours, theirs = (parse_cassette(resolved(conflict.text, side), path) for side in ("ours", "theirs"))
            sides.append([call for call in ours if call in theirs])
    return sides or [[]]
