"""What model calls cost. An unknown price is None, never 0."""

from agentbench.evaluation.suite_file import Price
from agentbench.runtime.pricing import listed_cost
from agentbench.tracing.spans import LlmSpan


def cost_of(calls: list[LlmSpan], price: Price | None) -> float | None:
    """By the suite's price where it has one, and otherwise by the price table."""
    total = 0.0
    for call in calls:
        if call.output is None:  # it was refused, and cost nothing
            continue
        if call.input_tokens is None:
            return None
        sent, written = call.input_tokens, call.output_tokens or 0
        cost = (sent * price.input + written * price.output) / 1e6 if price else listed_cost(call.name, sent, written)
        if cost is None:
            return None
        total += cost
    return round(total, 10)
