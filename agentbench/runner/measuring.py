"""What an episode used: calls, tokens, time and money."""

from typing import TypedDict

from agentbench.cassettes.calls import Call, ModelCall, model_calls
from agentbench.core.json_values import digest
from agentbench.core.usage import Bill, Usage
from agentbench.providers.prices import listed_cost
from agentbench.suites.keys import Price
from agentbench.trace.spans import AsideSpan, JudgeSpan, LlmSpan, PlanSpan, ThinkSpan
from agentbench.trace.trace import Trace


def calls_digest(calls: list[Call]) -> str:
    """Of the model's requests and responses. Sorted, because concurrent calls may start in another order."""
    answered = ((call, call.response.text) for call in model_calls(calls) if call.response and not call.ending)
    return digest(*sorted(_name_of(call) + text for call, text in answered))


def _name_of(call: ModelCall) -> str:
    request = call.request
    return request.bare_key if request.is_long and call.edition > 1 else request.first_release_key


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


def measure(trace: Trace, price: Price | None) -> Figures:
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
    usage, bills = Usage.of(*own), [call.bill for call in own if call.bill and not call.bill.is_free]
    return {
        "llm_calls": sum(not call.is_lookup for call in own),
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "uncounted_calls": sum(not bill.input_tokens for bill in bills),  # 0 is a gateway's way of not saying
        "deciding_tokens": Usage.of(*deciding).total_tokens,
        "judge_tokens": Usage.of(*judging).total_tokens,
        "aside_tokens": Usage.of(*aside).total_tokens,
        "live_calls": len(live),
        "live_tokens": Usage.of(*live).total_tokens,
        "model_seconds": round(sum(call.latency for call in own), 3),
        "cost": _cost(bills, price),
        "models": sorted({call.name for call in own if not call.is_lookup}),
    }


def _cost(bills: list[Bill], price: Price | None) -> float | None:
    """By the suite's price where it has one, and otherwise by the price table. Unknown is None, never 0."""
    total = 0.0
    for bill in bills:
        cost = (price.of(bill) if price else listed_cost(bill)) if bill.input_tokens else None
        if cost is None:
            return None
        total += cost
    return round(total, 10)
