"""What an episode used: calls, tokens, time and money."""

from typing import TypedDict

from agentbench.common.json_values import digest
from agentbench.providers.prices import FREE_OPERATIONS, listed_cost
from agentbench.recording.calls import Call, model_calls
from agentbench.suites.keys import Price
from agentbench.tracing.spans import AsideSpan, JudgeSpan, LlmSpan, PlanSpan, ThinkSpan
from agentbench.tracing.trace import Trace
from agentbench.tracing.usage import Usage


def calls_digest(calls: list[Call]) -> str:
    """Of the model's requests and responses. Sorted, because concurrent calls may start in another order."""
    return digest(*sorted(call.key + call.response.text for call in model_calls(calls) if call.response))


class Figures(TypedDict):
    """Those of an `EpisodeResult`."""

    llm_calls: int
    input_tokens: int
    output_tokens: int
    uncounted_calls: int
    deciding_tokens: int
    judge_tokens: int
    aside_tokens: int
    live_calls: int
    live_tokens: int
    model_seconds: float
    cost: float | None
    models: list[str]


def measure(trace: Trace, agent_calls: list[Call], price: Price | None) -> Figures:
    own: list[LlmSpan] = []
    deciding: list[LlmSpan] = []
    judging: list[LlmSpan] = []
    aside: list[LlmSpan] = []
    for call in trace.of_kind(LlmSpan):
        if call.output is not None:  # otherwise it was refused or missed, and used nothing
            above = {type(step) for step in trace.ancestors(call)}
            group = judging if JudgeSpan in above else aside if AsideSpan in above else own
            group.append(call)
            deciding += [call] if group is own and above & {ThinkSpan, PlanSpan} else []
    live = [call for call in own + judging + aside if call.live]
    without_usage = sum(not call.input_tokens for call in own)
    usage = Usage.of(*own)
    return {
        "llm_calls": len(own),
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "uncounted_calls": without_usage and min(without_usage, _uncounted(agent_calls)),
        "deciding_tokens": Usage.of(*deciding).total_tokens,
        "judge_tokens": Usage.of(*judging).total_tokens,
        "aside_tokens": Usage.of(*aside).total_tokens,
        "live_calls": len(live),
        "live_tokens": Usage.of(*live).total_tokens,
        "model_seconds": round(sum(call.latency for call in own), 3),
        "cost": _cost(own, price),
        "models": sorted({call.name for call in own}),
    }


def _uncounted(calls: list[Call]) -> int:
    """No request is empty, so a count of 0 is a gateway's way of not saying."""
    return sum(
        not call.request.provider.read_reply(call.response).input_tokens
        for call in model_calls(calls)
        if call.response and not call.fault and call.request.operation not in FREE_OPERATIONS
    )


def _cost(calls: list[LlmSpan], price: Price | None) -> float | None:
    """By the suite's price where it has one, and otherwise by the price table. Unknown is None, never 0."""
    total = 0.0
    for call in calls:
        if not call.input_tokens:
            return None
        sent, written = Usage.of(call)
        cost = (sent * price.input + written * price.output) / 1e6 if price else listed_cost(call.name, sent, written)
        if cost is None:
            return None
        total += cost
    return round(total, 10)
