"""What a call costs. Prices come from the table inside genai-prices; nothing is fetched."""

import functools
from datetime import UTC, datetime

FREE_OPERATIONS = frozenset({"moderations", "messages/count_tokens", "responses/input_tokens"})
"""They use no tokens, and so report none."""


@functools.lru_cache(maxsize=4096)
def listed_cost(model: str, input_tokens: int, output_tokens: int) -> float | None:
    """In dollars, without discounts for cached input; None for a model that the table lacks."""
    from genai_prices import Usage, calc_price

    # Some prices fall at night, and a result should not depend on when it was replayed.
    noon = datetime.now(UTC).replace(hour=12, minute=0)
    try:
        usage = Usage(input_tokens=input_tokens, output_tokens=output_tokens)
        return float(calc_price(usage, model, genai_request_timestamp=noon).total_price)
    except (LookupError, ValueError):
        return None
