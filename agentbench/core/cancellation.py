"""Why an episode cannot go on. Code decides by the `Cause`, and the sentence is only for people."""

from dataclasses import dataclass
from enum import Enum, auto


class Cause(Enum):
    ENDPOINT = auto()
    CASSETTE = auto()
    SANDBOX = auto()
    TOOL_SERVER = auto()
    CANNOT_WRITE = auto()
    NO_LEDGER = auto()
    BUDGET = auto()
    STOPPED = auto()
    TIME_LIMIT = auto()
    WRONG_MODEL = auto()
    STRAY_CALL = auto()
    LATE_CALL = auto()
    CALL_IN_FLIGHT = auto()
    OTHER_LIBRARY = auto()
    TOOL_RESULT = auto()
    EFFECTS = auto()
    STRAY_PROCESS = auto()
    FORKED = auto()
    EXPIRED = auto()
    ASK_AGAIN = auto()


# The causes that are not here bring their own words, as `detail`.
_SENTENCES = {
    Cause.CANNOT_WRITE: "Cannot write under {folder}: {detail}. Fix that, and resume with --agent-record.",
    Cause.BUDGET: "The budget is spent.",
    Cause.STOPPED: "The run was stopped.",
    Cause.TIME_LIMIT: "The agent did not finish in {seconds:g} s. Fix it, or raise `timeout` in the suite.",
    Cause.WRONG_MODEL: (
        "--agent-model is {wanted}, but the agent still asks for {asked}. Do not name the model in the agent. "
        "Set it in the suite or the test's marker, and read it from a parameter named `llm`."
    ),
    Cause.STRAY_CALL: "A call came from a thread that no episode started. Record with --agent-concurrency 1.",
    Cause.EFFECTS: (
        "The tool {tool} worked when it was recorded, but now raised {detail}. So its effects did not take place. "
        "Fix that, or store what it does now with --agent-record --agent-verify."
    ),
    Cause.STRAY_PROCESS: (
        "A model call came from a process that this episode did not start, while several were running. "
        "Start the process in the agent, or record with --agent-concurrency 1."
    ),
    Cause.FORKED: (
        "A model call came from a forked process, which cannot be recorded. "
        "Use threads, subprocess, or multiprocessing's `spawn`."
    ),
    Cause.EXPIRED: (
        "The provider no longer has a response that the cassette holds. "
        "The next --agent-record records this episode from the start."
    ),
    Cause.LATE_CALL: "A call was made after the test had ended. Make it in the test itself.",
    Cause.ASK_AGAIN: (
        "The agent now needs the whole answer to a call that it gave up on. Ask for it again with --agent-rerecord."
    ),
    Cause.CALL_IN_FLIGHT: (
        "The agent ended while a call was still running, or it stopped waiting for a call and made no other. "
        "That cannot be replayed. Await every call, or record again if the provider was slow."
    ),
    Cause.OTHER_LIBRARY: (
        "A model call ({operation}) went through {library}, which cannot be recorded. "
        "Use httpx, requests or aiohttp, or wrap the call in a @recorded function."
    ),
    Cause.TOOL_RESULT: "The result of the tool {tool} cannot be recorded: {detail}",
}


@dataclass(frozen=True)
class Problem:
    cause: Cause
    sentence: str
    lasting: bool = False
    """Whether every other episode would meet it too, so that the run has to stop."""

    @property
    def starts_again(self) -> bool:
        """Whether a second run of the episode will get past it."""
        return self.cause in (Cause.EXPIRED, Cause.ASK_AGAIN)

    @classmethod
    def of(cls, cause: Cause, *, lasting: bool = False, **facts: object) -> "Problem":
        return cls(cause, _SENTENCES.get(cause, "{detail}").format(**facts), lasting)


class Abort(BaseException):
    """Unwinds an episode that cannot go on.

    Not an `Exception`, so SDKs do not retry it and `except Exception` lets it by. The player is marked before this is
    raised, so catching it changes no verdict.
    """


class Stale(Abort):
    """The call is not in the cassette."""


class Fault(Abort):
    """The endpoint, the sandbox or the disk broke."""
