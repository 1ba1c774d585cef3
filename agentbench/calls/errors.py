"""How a cassette stops an agent."""


class Halt(BaseException):
    """Unwinds an episode that cannot go on.

    Not an `Exception`, so SDKs do not retry it and `except Exception` lets it by. The player is marked before this is
    raised, so catching it changes no verdict.
    """


class Stale(Halt):
    """The call is not in the cassette."""


class Fault(Halt):
    """The endpoint, the sandbox or the disk broke."""


class CassetteError(Exception):
    """A cassette cannot be read. The message names the file, the cause and the fix."""


class Conflicted(CassetteError):
    """It has merge-conflict markers."""

    def __init__(self, message: str, text: str) -> None:
        super().__init__(message)
        self.text = text
