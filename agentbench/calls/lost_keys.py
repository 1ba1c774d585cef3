"""An agent that got a placeholder in place of a key is not scored, since that may have changed the verdict."""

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


class LostKeys:
    def __init__(self) -> None:
        self.reason = ""
        """Why a key in a reply or a result is not as the agent would really have got it."""
        self._doubt = ""
        self._has_unmarked = False

    def note(self, marks: KeyMarks, tool: str = "") -> None:
        if inside_tool():  # only what that tool returns is replayed
            return
        self._has_unmarked |= Loss.UNMARKED in marks.losses
        if Loss.PLACEHOLDER in marks.losses:
            self._doubt = _NO_LONGER_THERE
        if Loss.NOT_ASKED in marks.losses:
            self.reason = self.reason or (_IN_A_RESULT.format(tool=tool) if tool else _IN_A_REPLY)
        if Loss.GONE in marks.losses:
            self.reason = self.reason or _NO_LONGER_THERE

    def doubt_about(self, answer: str) -> str:
        """Why a pass could not be trusted: a scorer that looks for a key would find only its placeholder."""
        return _IN_AN_OLD_CASSETTE if self._has_unmarked and SCRUBBED in answer else self._doubt
