"""Reads the parts of a record off an episode that has ended: its result, its trace and its warnings."""

from typing import Any

from agentbench.cassettes.calls import Call, model_calls
from agentbench.cassettes.digests import calls_digest
from agentbench.cassettes.redaction import unnamed
from agentbench.core.context import EpisodeContext
from agentbench.core.json_values import Json, canonical, digest
from agentbench.core.results import COUNTED, NO_ANSWER, SCORED, EpisodeResult, ScorerVerdict
from agentbench.core.text import storable
from agentbench.core.usage import Bill, Usage
from agentbench.providers.prices import listed_cost
from agentbench.providers.response import SCRIPTED
from agentbench.runner.diagnoses import diagnose
from agentbench.runner.record import EpisodeRecord, Warnings
from agentbench.runner.status import Outcome, status
from agentbench.scorers.scorer import Score, has_check
from agentbench.suites.keys import Price
from agentbench.suites.spec import SuiteCase
from agentbench.trace.lines import trace_line
from agentbench.trace.spans import AsideSpan, JudgeSpan, LlmSpan, PlanSpan, ThinkSpan
from agentbench.trace.store import StoredTrace, stored
from agentbench.trace.trace import Trace


def result_of(
    case: SuiteCase,
    episode: EpisodeContext,
    outcome: Outcome,
    answer: str | None,
    state: Json,
    agent_calls: list[Call],
    *,
    hit_a_limit: bool,
) -> EpisodeResult:
    """The episode's row in `results.json`. `agent_calls` are those that were made before any scorer's."""
    (verdict, score), transport, folder = status(outcome), episode.transport, episode.folder

    def clean(text: object) -> str | None:
        return episode.redactor.scrub(storable(text)) if isinstance(text, str) else None

    is_judged = len(model_calls(transport.calls())) > len(model_calls(agent_calls))
    scores = () if verdict == "error" and score.reason in (outcome.lost_key, outcome.doubt) else outcome.scores
    if verdict in COUNTED and not scores:  # an episode without an answer is a 0 in each scorer's mean
        scores = (Score(False, NO_ANSWER),) * len(case.scorers)
    surroundings = transport.cassette.surroundings
    answer_parts = [answer or "", *([] if state is None else [canonical(state)])]
    result = EpisodeResult(
        suite=case.suite,
        task=case.task.id,
        variant=case.variant.name,
        trial=case.trial,
        status=verdict,
        stop_reason=outcome.stop_reason if verdict in COUNTED else None,
        tags=list(case.task.tags),
        scores=[
            ScorerVerdict(scorer=scorer.name, passed=each.passed, reason=clean(each.reason) or "", value=each.value)
            for scorer, each in zip(case.scorers, scores, strict=False)
        ],
        # A crash or a hang cuts the calls short without changing them: if it loses a solved task, code did that.
        calls_digest=calls_digest(transport.calls(cut_short=outcome.is_cut_short)),
        task_digest=case.task_digest,
        agent_digest=calls_digest(agent_calls) if is_judged else "",
        answer_digest=digest(
            *(surroundings.left_out_of(unnamed(episode.redactor.scrub(part))) for part in answer_parts)
        )
        if is_judged
        else "",
        reason=clean(score.reason) or "",
        check=clean(score.check),
        expected=clean(score.expected),
        actual=clean(score.actual),
        put_back=[clean(name) or "" for each in scores for name in each.put_back],
        **measure(episode.trace, case.variant.price),
    )
    if verdict in SCORED:
        is_checked = has_check(case.scorers)
        result.diagnoses = diagnose(
            episode.trace,
            answer,
            solved=verdict == "solved",
            is_code=any(scorer.needs == "tests" for scorer in case.scorers),
            changed_files=bool(folder.excess or folder.final != folder.start) if folder and is_checked else None,
            hit_a_limit=hit_a_limit,
        )
    return result


def stored_trace(record: EpisodeRecord, episode: EpisodeContext, answer: str | None, state: Json) -> StoredTrace:
    facts: dict[str, object] = {"test": record.name}
    if record.result and record.task:
        facts = record.result.model_dump(include={"suite", "task", "variant", "trial"})
        facts |= {"prompt": str(record.task), "answer": answer}
        facts |= {name: value for name, value in (("data", record.task.data), ("state", state)) if value is not None}
        facts |= episode.folder.traced_facts() if episode.folder else {}
    spans = list(episode.trace.spans)
    for started in episode.transport.log.all:
        if started.call:
            started.span.turn = started.call.turn
    return stored(trace_line(facts, spans, episode.redactor.scrub), spans)


def warnings_of(episode: EpisodeContext, *, is_stale: bool) -> Warnings:
    transport, cassette = episode.transport, episode.transport.cassette
    tool_results = None
    if pair := cassette.differing_result:
        requests = (cassette.rules.with_tool_results.between(*pair).applied(call.request) for call in pair)
        old, new = ("\n".join(message["content"] for message in request.messages) for request in requests)
        tool_results = (old, new) if old != new else None
    return Warnings(
        tool_results=tool_results,
        other_order=transport.scheduler.waited_in_vain and not (cassette.has_live_calls or is_stale),
        scripted=any(call.response and SCRIPTED in call.response.headers for call in model_calls(transport.calls())),
        unconfined=episode.sandbox.unconfined,
        unguarded=episode.network.unguarded,
    )


def measure(trace: Trace, price: Price | None) -> dict[str, Any]:
    """The figures of an `EpisodeResult`: calls, tokens, time and money."""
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
    """The cost by the suite's price where it has one, and otherwise by the price table. Unknown is None, never 0."""
    total = 0.0
    for bill in bills:
        cost = (price.of(bill) if price else listed_cost(bill)) if bill.input_tokens else None
        if cost is None:
            return None
        total += cost
    return round(total, 10)
