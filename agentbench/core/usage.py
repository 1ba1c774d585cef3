"""The one place where tokens are added up."""

from typing import NamedTuple, Protocol


class HasTokens(Protocol):
    """A reply, its span, or an episode. None is a count that the endpoint did not give."""

    @property
    def input_tokens(self) -> int | None: ...
    @property
    def output_tokens(self) -> int | None: ...


class Usage(NamedTuple):
    input_tokens: int
    output_tokens: int

    @classmethod
    def of(cls, *calls: HasTokens) -> "Usage":
        sent = written = 0
        for call in calls:
            sent += call.input_tokens or 0
            written += call.output_tokens or 0
        return cls(sent, written)

    @property
    def total_tokens(self) -> int:
        return self.input_tokens + self.output_tokens


class Bill(NamedTuple):
    """All that decides what a call costs."""

    models: tuple[str, ...]
    """The names under which to look for a price, in turn."""
    input_tokens: int
    output_tokens: int
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    url: str = ""
    price_list: str | None = None
    day: str = ""
    """The day of the recording; empty for today."""
    is_free: bool = False
    """Whether the request uses no tokens, like a request that only counts them."""
