"""Runs one episode: the agent, then the scorers, then the status."""

from dataclasses import dataclass

from agentbench.evaluation.diagnoses import diagnose
from agentbench.evaluation.documents import InputError
from agentbench.evaluation.prices import cost_of
from agentbench.evaluation.results import EpisodeResult, Status, digest
from agentbench.evaluation.scope import Scope, agent_scope
from agentbench.evaluation.scorers import Score, hidden_tests
from agentbench.evaluation.staleness import why_stale
from agentbench.evaluation.suite import Episode
from agentbench.evaluation.time_limit import within
from agentbench.recording.calls import Call, ModelCall, canonical, flatten, storable
from agentbench.recording.player import Player, Session
from agentbench.recording.protocols import describe_status, is_overflow, is_refusal
from agentbench.sandbox.client import SandboxError
from agentbench.tracing.spans import PlanSpan, ThinkSpan
from agentbench.tracing.trace import Trace, describe

# What agent libraries raise at their step limit. Matched by name, so that none of them has to be imported.
_STEP_LIMITS = {"MaxTurnsExceeded", "GraphRecursionError", "UsageLimitExceeded", "ContextOverflow", "NoMoneyException"}


@dataclass
class Outcome:
    result: EpisodeResult
    scope: Scope
    prompt: str
    answer: str | None
    crash: BaseException | None

    def trace_line(self) -> str:
        names = self.result.model_dump(include={"suite", "task", "variant", "trial"})
        return self.scope.trace_line(**names, prompt=self.prompt, answer=self.answer)


def run_episode(episode: Episode, session: Session) -> Outcome:
    variant, task, llm = episode.variant, episode.task.visible(), episode.llm
    player = Player(episode.location, session, variant.usual_model)
    answer, raised = None, None
    with agent_scope(player, llm, task, episode.suite.sandbox) as scope:
        try:
            if not player.fault:
                seconds = episode.suite.timeout
                answer = within(
                    seconds,
                    lambda: variant.agent.answer(task, variant.args, llm, scope.trace),
                    lambda: player.abort(f"The agent did not finish in {seconds:g} s. Mend it, or raise `timeout`."),
                )
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raised = error
        status, score = _judge(episode, scope, answer, raised)
        if status != "error":
            player.save(crashed=status == "crashed")
            if player.fault:
                status, score = "error", Score(False, player.fault)
    facts = {"suite": episode.suite.name, "task": task.id, "variant": variant.name, "trial": episode.trial}
    texts = {name: player.secrets.scrub(storable(text)) for name, text in vars(score).items() if isinstance(text, str)}
    result = EpisodeResult.model_validate(
        {
            **facts,
            **texts,
            **_usage(scope.trace),
            "status": status,
            "stop_reason": scope.trace.stop_reason,
            "cost": cost_of(scope.trace.llm_calls, variant.price),
            "diagnoses": diagnose(scope.trace, answer, status == "solved", bool(episode.task.tests))
            if status in ("solved", "unsolved")
            else [],
            # A crash cuts the calls short without changing them: if it loses a solved task, code did that.
            "calls_digest": _calls_digest(player.played + (player.unplayed if status == "crashed" else [])),
            "task_digest": digest(canonical([task.prompt, task.examples, episode.task.tests])),
        }
    )
    return Outcome(result, scope, str(task), answer, raised if status == "crashed" else None)


def _judge(episode: Episode, scope: Scope, answer: str | None, raised: BaseException | None) -> tuple[Status, Score]:
    player = scope.player
    model_calls = [call for call in flatten(player.played) if isinstance(call, ModelCall)]
    last = model_calls[-1].response if model_calls else None
    if player.fault or isinstance(raised, InputError):
        return "error", Score(False, player.fault or str(raised))
    if player.missed:
        return "stale", Score(False, why_stale(player))
    if last and is_refusal(last):
        return "error", Score(False, f"The endpoint answered {describe_status(last)}")
    if raised and not (_is_expected(raised, episode.suite.expected_errors) or (last and is_overflow(last))):
        return "crashed", Score(False, f"the agent raised {describe(raised)}")
    if reason := why_stale(player):
        return "stale", Score(False, reason)
    if raised:
        return "unsolved", Score(False, f"the agent gave up with {describe(raised)}")
    if not (answer and answer.strip()):
        stop = scope.trace.stop_reason
        return "unsolved", Score(False, f"no answer{f' (stop reason: {stop})' if stop else ''}")
    try:
        score = hidden_tests(episode.task, answer)
    except SandboxError as error:
        player.save()  # the calls are sound, and paid for
        return "error", Score(False, str(error))
    return ("solved" if score.passed else "unsolved"), score


def _is_expected(error: BaseException, expected: list[str]) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return all(_is_expected(inner, expected) for inner in error.exceptions)
    names = _STEP_LIMITS | {name.replace(":", ".").rpartition(".")[2] for name in expected}
    return any(cls.__name__ in names for cls in type(error).__mro__)


def _calls_digest(calls: list[Call]) -> str:
    """Of the model's requests and responses. Sorted, because concurrent calls may start in another order."""
    model_calls = [call for call in flatten(calls) if isinstance(call, ModelCall)]
    return digest(*sorted(call.key + call.response.text for call in model_calls if call.response))


def _usage(trace: Trace) -> dict[str, float]:
    calls = [call for call in trace.llm_calls if call.output is not None]
    tokens = {call.id: (call.input_tokens or 0) + (call.output_tokens or 0) for call in calls}
    deciding = [c for c in calls if any(isinstance(above, ThinkSpan | PlanSpan) for above in trace.ancestors(c))]
    return {
        "llm_calls": len(calls),
        "live_calls": sum(call.live for call in calls),
        "input_tokens": sum(call.input_tokens or 0 for call in calls),
        "output_tokens": sum(call.output_tokens or 0 for call in calls),
        "deciding_tokens": sum(tokens[call.id] for call in deciding),
        "live_tokens": sum(tokens[call.id] for call in calls if call.live),
        "model_seconds": round(sum(call.latency for call in calls), 3),
    }
