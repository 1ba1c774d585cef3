"""Runs one episode: the agent, then the scorers, then the status."""

import threading
from dataclasses import dataclass, field

from agentbench.calls.callers import lane_of_this_thread
from agentbench.calls.lost_keys import note_answer
from agentbench.calls.session import Session
from agentbench.calls.values import plain
from agentbench.cassettes.calls import model_calls
from agentbench.client.context import Defaults
from agentbench.client.llm import NoModel
from agentbench.core.cancellation import Abort, Cause, Problem
from agentbench.core.errors import InputError, describe, shown
from agentbench.core.json_values import Json, canonical, digest
from agentbench.core.results import COUNTED, NO_ANSWER, SCORED, EpisodeResult, ScorerVerdict, Status
from agentbench.core.task import Task, state_of
from agentbench.core.text import storable
from agentbench.environments.workspaces.folder import EpisodeFolder, episode_folder
from agentbench.runner.diagnoses import diagnose
from agentbench.runner.measuring import calls_digest, measure
from agentbench.runner.scope import Ending, Scope, agent_scope
from agentbench.runner.scoring import run_scorer
from agentbench.runner.time_limit import within
from agentbench.runner.workspaces import keep, open_workspace
from agentbench.runtime.memories.apart import keep_memories_apart
from agentbench.scorers.scorer import Score, ScorerError, has_check
from agentbench.suites.command import CommandFailed
from agentbench.suites.suite import Episode
from agentbench.trace.spans import LlmSpan
from agentbench.trace.trace import Trace

# What agent libraries raise at their limits. Matched by name, so that none of them has to be imported.
_STEP_LIMITS = {"MaxTurnsExceeded", "GraphRecursionError", "UsageLimitExceeded"}
_LIMITS = {*_STEP_LIMITS, "ContextOverflow", "NoMoneyException"}


@dataclass
class Outcome:
    result: EpisodeResult
    scope: Scope
    ending: Ending
    answer: str | None
    state: Json
    raised: BaseException | None
    folder: EpisodeFolder | None


@dataclass
class _Attempt:
    answer: str | None = None
    state: Json = None
    """The answer's, as it was before any scorer had it."""
    raised: BaseException | None = None
    crashed: bool = False
    scores: list[tuple[str, Score]] = field(default_factory=list)
    broken: str | None = None
    """What kept the answer from being scored."""


def run_episode(episode: Episode, session: Session, stopped: threading.Event | None = None) -> Outcome:
    outcome = _run_once(episode, session, stopped)
    if (problem := outcome.scope.player.problem) and problem.starts_again:
        paid, outcome = outcome.result, _run_once(episode, session, stopped)
        outcome.result.live_calls += paid.live_calls
        outcome.result.live_tokens += paid.live_tokens
    return outcome


def _run_once(episode: Episode, session: Session, stopped: threading.Event | None) -> Outcome:
    task = episode.task.visible()
    player = episode.player(session)
    with agent_scope(player, Defaults(episode.llm, task, aside_llm=episode.aside_llm), episode.suite.sandbox) as scope:
        if stopped and stopped.is_set():  # before this player could be told
            player.refuse(Problem.of(Cause.STOPPED))
        folder = open_workspace(episode.suite, episode.task, task, player)
        keep_memories_apart()
        attempt = _attempt(episode, task, scope)
        agent_calls = player.playback.calls()
        note_answer(player, f"{attempt.answer} {attempt.state}")
        if folder:
            folder.finish()
            keep(episode, folder, player)
        # An agent that gives up at a limit may have done the work all the same.
        is_in_files = has_check(episode.scorers) and not attempt.crashed
        if not (player.problem or player.playback.missed or (attempt.raised and not is_in_files) or attempt.broken):
            _score(episode, scope, attempt, has_files=bool(folder))
        cut_short = attempt.crashed or bool(attempt.broken)
        passed = bool(attempt.scores) and all(score.passed for _, score in attempt.scores)
        ending = scope.end(cut_short=cut_short, passed=passed, save=not isinstance(attempt.raised, InputError))
    status, score = _status(ending, attempt, scope.trace)

    def clean(text: str) -> str:
        return player.secrets.scrub(storable(text))

    def clean_or_none(text: object) -> str | None:
        return clean(text) if isinstance(text, str) else None

    judged = len(model_calls(player.playback.calls())) > len(model_calls(agent_calls))
    scores = [] if ending.lost_a_key else attempt.scores
    # An episode without an answer is a 0 in each scorer's mean.
    unanswered = [(scorer.name, Score(False, NO_ANSWER)) for scorer in episode.scorers if status in COUNTED]
    answer_parts = [attempt.answer or "", *([] if attempt.state is None else [canonical(attempt.state)])]
    result = EpisodeResult(
        suite=episode.suite.name,
        task=task.id,
        variant=episode.variant.name,
        trial=episode.trial,
        status=status,
        stop_reason=scope.trace.stop_reason if status in COUNTED else None,
        tags=list(episode.task.tags),
        scores=[
            ScorerVerdict(scorer=name, passed=each.passed, reason=clean(each.reason), value=each.value)
            for name, each in scores or unanswered
        ],
        diagnoses=_diagnoses(episode, attempt, scope.trace, status, folder),
        # A crash cuts the calls short without changing them: if it loses a solved task, code did that.
        calls_digest=calls_digest(player.playback.calls(cut_short=attempt.crashed)),
        task_digest=episode.suite.task_digests[task.id],
        agent_digest=calls_digest(agent_calls) if judged else "",
        answer_digest=digest(*map(player.secrets.scrub, answer_parts)) if judged else "",
        reason=clean_or_none(score.reason) or "",
        check=clean_or_none(score.check),
        expected=clean_or_none(score.expected),
        actual=clean_or_none(score.actual),
        **measure(scope.trace, episode.variant.price),
    )
    return Outcome(result, scope, ending, attempt.answer, attempt.state, attempt.raised, folder)


def _diagnoses(
    episode: Episode, attempt: _Attempt, trace: Trace, status: Status, folder: EpisodeFolder | None
) -> list[str]:
    if status not in SCORED:
        return []
    scorers = episode.scorers
    return diagnose(
        trace,
        attempt.answer,
        solved=status == "solved",
        is_code=any(scorer.needs == "tests" for scorer in scorers),
        changed_files=bool(folder.excess or folder.final != folder.start) if folder and has_check(scorers) else None,
        hit_a_limit=any(cls.__name__ in _STEP_LIMITS for cls in type(attempt.raised).__mro__),
    )


def _attempt(episode: Episode, task: Task, scope: Scope) -> _Attempt:
    attempt, player, variant, seconds = _Attempt(), scope.player, episode.variant, episode.suite.timeout
    if player.problem:
        return attempt

    def answer() -> str | None:
        if folder := episode_folder.get():
            folder.agents_lane = lane_of_this_thread()
        return variant.agent.answer(task, variant.args, episode.llm, scope.trace)

    try:
        attempt.answer = within(
            seconds,
            answer,
            lambda: player.abort(Problem.of(Cause.TIME_LIMIT, seconds=seconds)),
            player,
        )
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        attempt.raised = error
    is_mistake = attempt.raised and not _is_expected(attempt.raised, episode.suite.expected_errors)
    player.settle(attempt.raised if is_mistake else None)
    attempt.state = _kept_state(attempt.answer)
    fault = last.fault if (last := player.playback.last_model_call) else None
    if isinstance(attempt.raised, NoModel):
        attempt.broken = f"{shown(episode.suite.path)}: llm.model: is missing. Add `llm: {{model: NAME}}`."
    elif isinstance(attempt.raised, InputError):
        attempt.broken = str(attempt.raised)
    elif fault and not fault.is_outcome:
        attempt.broken = fault.sentence("The endpoint")
    elif fault and scope.trace.of_kind(LlmSpan)[-1:] != scope.trace.llm_calls[-1:]:
        attempt.broken = fault.sentence("For a call inside `aside`, the endpoint")
    elif attempt.raised and not fault:
        attempt.crashed = bool(is_mistake)
    return attempt


def _kept_state(answer: str | None) -> Json:
    try:
        return plain(state_of(answer))
    except (RecursionError, ValueError) as error:  # the scorers can still read it
        return f"<cannot be written as JSON: {type(error).__name__}>"


def _is_expected(error: BaseException, expected: list[str]) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return all(_is_expected(inner, expected) for inner in error.exceptions)
    if isinstance(error, CommandFailed):
        return str(error.exit_code) in expected
    names = _LIMITS | {name.replace(":", ".").rpartition(".")[2] for name in expected}
    return any(cls.__name__ in names for cls in type(error).__mro__)


def _score(episode: Episode, scope: Scope, attempt: _Attempt, *, has_files: bool) -> None:
    answer = "" if attempt.answer is None else attempt.answer
    if not (has_files or answer.strip() or state_of(answer) is not None):
        return
    scope.player.model_check = None  # `--agent-model` does not replace a judge's model, or it would judge itself
    try:
        for scorer in episode.scorers:
            score = run_scorer(scorer, episode.task, answer, scope.trace, episode.suite.timeout)
            attempt.scores.append((scorer.name, score))
    except Abort:
        return
    except ScorerError as error:
        attempt.broken = str(error)


def _status(ending: Ending, attempt: _Attempt, trace: Trace) -> tuple[Status, Score]:
    if ending.status:
        return ending.status, Score(False, ending.reason)
    if attempt.broken:
        return "error", Score(False, attempt.broken)
    if attempt.scores:
        failed = next((score for _, score in attempt.scores if not score.passed), None)
        return ("unsolved", failed) if failed else ("solved", Score(True))
    if isinstance(attempt.raised, CommandFailed):
        return "crashed" if attempt.crashed else "unsolved", Score(False, str(attempt.raised))
    if attempt.raised and attempt.crashed:
        return "crashed", Score(False, f"the agent raised {describe(attempt.raised)}")
    if attempt.raised:
        return "unsolved", Score(False, f"the agent gave up with {describe(attempt.raised)}")
    stop = trace.stop_reason
    return "unsolved", Score(False, f"no answer{f' (stop reason: {stop})' if stop else ''}")
