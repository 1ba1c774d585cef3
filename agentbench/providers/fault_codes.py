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
    WEB_PAGE = auto()
    NO_COMPLETION = auto()
