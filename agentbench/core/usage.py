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


class Charge(NamedTuple):
    """What one model used for a reply."""

    model: str
    """Empty for the model that was asked."""
    counts: tuple[tuple[str, int], ...]
    """Each unit with its count. The units have their names from genai-prices; any other has no price."""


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
    charges: tuple[Charge, ...] = ()
    """The usage in full. Without it, the four counts above are all that is charged."""
    tier: tuple[tuple[str, str], ...] = ()
    """What changes the rates, such as `service_tier` with `priority`."""
    stated_cost: float | None = None
    """In dollars, where the reply says what it cost."""
