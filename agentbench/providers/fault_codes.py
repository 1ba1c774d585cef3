"""The ways in which a response can be something other than the model's answer."""

from enum import Enum, auto


class FaultCode(Enum):
    BUSY = auto()
    """408, 429 or 5xx: it says something about the moment, and nothing about the request."""
    KEY_REFUSED = auto()
    NOT_FOUND = auto()
    REFUSED = auto()
    """Any other 4xx."""
    OVERFLOW = auto()
    """The context is too long. That is the agent's own doing."""
    FILTERED = auto()
    """A content filter blocked the prompt or the reply."""
    UNUSABLE_OUTPUT = auto()
    """The provider could not parse what the model wrote, as a tool call or as JSON."""
    NO_CREDIT = auto()
    FAILED = auto()
    """The status is 200, but the body or an event of the stream is an error."""
    CUT_OFF = auto()
    WEB_PAGE = auto()
    NO_COMPLETION = auto()
