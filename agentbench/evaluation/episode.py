"""Runs one episode: the agent, then the scorers, then the status."""

import threading
from dataclasses import dataclass, field

from agentbench.documents import InputError, shown
from agentbench.evaluation.diagnoses import diagnose
from agentbench.evaluation.measuring import calls_digest, measure
from agentbench.evaluation.results import COUNTED, SCORED, EpisodeResult, ScorerVerdict, Status, digest
from agentbench.evaluation.scope import Scope, agent_scope
from agentbench.evaluation.scorers import Score, ScorerError
from agentbench.evaluation.staleness import why_stale
from agentbench.evaluation.suite import Episode
from agentbench.evaluation.time_limit import within
from agentbench.recording.calls import ModelCall, canonical, flatten, storable
from agentbench.recording.errors import Halt
from agentbench.recording.player import Player, Session
from agentbench.recording.protocols import describe_status, is_overflow, is_refusal
from agentbench.runtime.context import Defaults
from agentbench.runtime.llm import NoModel
from agentbench.sandbox.client import SandboxError
from agentbench.tracing.trace import describe

# What agent libraries raise at their limits. Matched by name, so that none of them has to be imported.
_LIMITS = {"MaxTurnsExceeded", "GraphRecursionError", "UsageLimitExceeded", "ContextOverflow", "NoMoneyException"}


@dataclass
class Outcome:
    result: EpisodeResult
    scope: Scope
    prompt: str
    answer: str | None
    raised: BaseException | None

    def trace_line(self) -> str:
        names = self.result.model_dump(include={"suite", "task", "variant", "trial"})
        return self.scope.trace_line(**names, prompt=self.prompt, answer=self.answer)


@dataclass
class _Attempt:
    answer: str | None = None
    raised: BaseException | None = None
    crashed: bool = False
    scores: list[tuple[str, Score]] = field(default_factory=list)
    broken: str | None = None
    """What kept the answer from being scored."""


def run_episode(episode: Episode, session: Session, stopped: threading.Event | None = None) -> Outcome:
    task = episode.task.visible()
    player = Player(episode.location, session, episode.variant.usual_model)
    with agent_scope(player, Defaults(episode.llm, task), episode.suite.sandbox) as scope:
        if stopped and stopped.is_set():  # before this player could be told
            player.stop()
        attempt = _attempt(episode, scope)
        if not (player.fault or player.missed or attempt.raised or attempt.broken):
            _score(episode, scope, attempt)
        if not isinstance(attempt.raised, InputError):
            player.save(crashed=attempt.crashed or bool(attempt.broken))
    status, score = _status(scope, attempt)

    def clean(text: str) -> str:
        return player.secrets.scrub(storable(text))

    spec, scorers = episode.task, episode.scorers
    definition = [spec.prompt, spec.examples, spec.tests, spec.expected, [[s.name, s.definition] for s in scorers]]
    if any(":" in scorer.name for scorer in scorers):  # only a user's scorer reads it
        definition.append(canonical(spec.metadata))
    is_code = any(scorer.name == "tests" for scorer in scorers)
    result = EpisodeResult(
        suite=episode.suite.name,
        task=task.id,
        variant=episode.variant.name,
        trial=episode.trial,
        status=status,
        stop_reason=scope.trace.stop_reason if status in COUNTED else None,
        scores=[
            ScorerVerdict(scorer=name, passed=each.passed, reason=clean(each.reason)) for name, each in attempt.scores
        ],
        diagnoses=diagnose(scope.trace, attempt.answer, status == "solved", is_code) if status in SCORED else [],
        # A crash cuts the calls short without changing them: if it loses a solved task, code did that.
        calls_digest=calls_digest(player.played + (player.unplayed if attempt.crashed else [])),
        task_digest=digest(canonical(definition)),
        **{name: clean(text) for name, text in vars(score).items() if isinstance(text, str)},  # type: ignore[arg-type]
        **measure(scope.trace, episode.variant.price),
    )
    return Outcome(result, scope, str(task), attempt.answer, attempt.raised)


def _attempt(episode: Episode, scope: Scope) -> _Attempt:
    attempt, player, variant, seconds = _Attempt(), scope.player, episode.variant, episode.suite.timeout
    if player.fault:
        return attempt
    try:
        attempt.answer = within(
            seconds,
            lambda: variant.agent.answer(episode.task.visible(), variant.args, episode.llm, scope.trace),
            lambda: player.abort(
                f"The agent did not finish in {seconds:g} s. Mend it, or raise `timeout` in the suite."
            ),
        )
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        attempt.raised = error
    last = next((call.response for call in reversed(flatten(player.played)) if isinstance(call, ModelCall)), None)
    if isinstance(attempt.raised, NoModel):
        attempt.broken = f"{shown(episode.suite.path)}: llm.model: is missing. Add `llm: {{model: NAME}}`."
    elif isinstance(attempt.raised, InputError):
        attempt.broken = str(attempt.raised)
    elif last and is_refusal(last):
        attempt.broken = f"The endpoint answered {describe_status(last)}"
    elif attempt.raised and not (last and is_overflow(last)):
        attempt.crashed = not _is_expected(attempt.raised, episode.suite.expected_errors)
    return attempt


def _is_expected(error: BaseException, expected: list[str]) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return all(_is_expected(inner, expected) for inner in error.exceptions)
    names = _LIMITS | {name.replace(":", ".").rpartition(".")[2] for name in expected}
    return any(cls.__name__ in names for cls in type(error).__mro__)


def _score(episode: Episode, scope: Scope, attempt: _Attempt) -> None:
    if not (attempt.answer and attempt.answer.strip()):
        return
    scope.player.agent_ended()
    for scorer in episode.scorers:
        try:
            attempt.scores.append((scorer.name, scorer.score(episode.task, attempt.answer, scope.trace)))
        except Halt:
            return
        except (Exception, SystemExit) as error:
            cause = error if isinstance(error, ScorerError | SandboxError) else describe(error)
            attempt.broken = f"The scorer {scorer.name} broke: {cause}"
            return


def _status(scope: Scope, attempt: _Attempt) -> tuple[Status, Score]:
    player = scope.player
    if player.fault:
        return "error", Score(False, player.fault)
    if player.missed:
        return "stale", Score(False, why_stale(player))
    if attempt.broken:
        return "error", Score(False, attempt.broken)
    if attempt.raised and attempt.crashed:
        return "crashed", Score(False, f"the agent raised {describe(attempt.raised)}")
    if reason := why_stale(player):
        return "stale", Score(False, reason)
    if attempt.raised:
        return "unsolved", Score(False, f"the agent gave up with {describe(attempt.raised)}")
    if not attempt.scores:
        stop = scope.trace.stop_reason
        return "unsolved", Score(False, f"no answer{f' (stop reason: {stop})' if stop else ''}")
    failed = next((score for _, score in attempt.scores if not score.passed), None)
    return ("unsolved", failed) if failed else ("solved", Score(True))
