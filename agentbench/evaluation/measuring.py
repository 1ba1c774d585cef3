"""What an episode used: calls, tokens, time and money."""

from typing import Any

from agentbench.evaluation.results import digest
from agentbench.evaluation.suite_file import Price
from agentbench.recording.calls import Call, ModelCall, flatten
from agentbench.runtime.pricing import listed_cost
from agentbench.tracing.spans import JudgeSpan, LlmSpan, PlanSpan, ThinkSpan
from agentbench.tracing.trace import Trace


def calls_digest(calls: list[Call]) -> str:
    """Of the model's requests and responses. Sorted, because concurrent calls may start in another order."""
    model_calls = [call for call in flatten(calls) if isinstance(call, ModelCall)]
    return digest(*sorted(call.key + call.response.text for call in model_calls if call.response))


def _tokens(calls: list[LlmSpan]) -> int:
    return sum(call.tokens for call in calls)


def measure(trace: Trace, price: Price | None) -> dict[str, Any]:
    """The figures of an `EpisodeResult`."""
    own: list[LlmSpan] = []
    deciding: list[LlmSpan] = []
    judging: list[LlmSpan] = []
    for call in trace.llm_calls:
        if call.output is not None:  # otherwise it was refused or missed, and used nothing
            above = {type(step) for step in trace.ancestors(call)}
            (judging if JudgeSpan in above else own).append(call)
            deciding += [call] if above & {ThinkSpan, PlanSpan} else []
    live = [call for call in own + judging if call.live]
    return {
        "llm_calls": len(own),
        "input_tokens": sum(call.input_tokens or 0 for call in own),
        "output_tokens": sum(call.output_tokens or 0 for call in own),
        "deciding_tokens": _tokens(deciding),
        "judge_tokens": _tokens(judging),
        "live_calls": len(live),
        "live_tokens": _tokens(live),
        "model_seconds": round(sum(call.latency for call in own), 3),
        "cost": _cost(own, price),
    }


def _cost(calls: list[LlmSpan], price: Price | None) -> float | None:
    """By the suite's price where it has one, and otherwise by the price table. Unknown is None, never 0."""
    total = 0.0
    for call in calls:
        if call.input_tokens is None:
            return None
        sent, written = call.input_tokens, call.output_tokens or 0
        cost = (sent * price.input + written * price.output) / 1e6 if price else listed_cost(call.name, sent, written)
        if cost is None:
            return None
        total += cost
    return round(total, 10)
