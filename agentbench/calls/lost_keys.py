"""An agent that got a placeholder in place of a key is not scored, since that may have changed the verdict."""

from agentbench.calls.player import Player
from agentbench.calls.progress import inside_tool
from agentbench.cassettes.key_marks import KeyMarks, Loss
from agentbench.cassettes.redaction import SCRUBBED

_NOT_SCORED = "Cassettes never store keys, so a replay cannot restore this one. The episode is not scored."
_IN_A_REPLY = (
    f"A reply holds text that looks like a key, and its request does not. {_NOT_SCORED} To test for a leak, put a "
    "made-up key into the prompt. If the model made this one up, ask again with --agent-rerecord."
)
_IN_A_RESULT = (
    f"The tool {{tool}} gave text that looks like a key, and its arguments do not hold it. {_NOT_SCORED} Mark the "
    "tool @recorded(effects=True), so that a replay takes the key from the tool itself."
)
_NO_LONGER_THERE = (
    f"The recording had a key that this run does not have. {_NOT_SCORED} Keep real keys out of prompts and tool "
    "results, or set the same variables as when it was recorded."
)
_IN_AN_OLD_CASSETTE = (
    "The answer holds the placeholder of a key that the cassette does not have, so the episode is not scored. "
    "Record it again with --agent-rerecord."
)


def note_lost_keys(player: Player, marks: KeyMarks, tool: str = "") -> None:
    if inside_tool():  # only what that tool returns is replayed
        return
    playback, losses = player.playback, marks.losses
    playback.has_unmarked_keys |= Loss.UNMARKED in losses
    if Loss.PLACEHOLDER in losses:
        playback.doubt = _NO_LONGER_THERE
    if Loss.NOT_ASKED in losses:
        playback.lost_key = playback.lost_key or (_IN_A_RESULT.format(tool=tool) if tool else _IN_A_REPLY)
    if Loss.GONE in losses:
        playback.lost_key = playback.lost_key or _NO_LONGER_THERE


def note_answer(player: Player, text: str) -> None:
    if player.playback.has_unmarked_keys and SCRUBBED in text:
        player.playback.doubt = _IN_AN_OLD_CASSETTE
