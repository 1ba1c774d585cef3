"""A run of many episodes: when it has to stop early, and what it adds up to."""

from enum import Enum
from functools import cached_property

from agentbench.analysis.edits.grouping import RecordCommand, find_edits
from agentbench.analysis.edits.locating import Sources
from agentbench.analysis.edits.staleness import Staleness
from agentbench.analysis.gate import overall
from agentbench.analysis.references import References, Removals, find_removals
from agentbench.analysis.verdict import assemble, gate_without_model_calls, without_model_calls
from agentbench.blame.stopping import Stopper
from agentbench.calls.session import Session
from agentbench.core.errors import InputError
from agentbench.core.results import AbsentSuite, EpisodeResult, PlainTest, Results, SuiteResult
from agentbench.runner.cautions import Cautions, notes_of
from agentbench.runner.finished import Finished
from agentbench.trace.store import TraceStore, key_of


class Stop(Enum):
    MISTAKE = "the suite has a mistake"
    PROBLEM = "recording stopped; run it again with --agent-record to resume"
    BUDGET = "the budget is spent; run it again with --agent-record to resume"
    SURE_TO_FAIL = "the gate is sure to fail"


def why_stop(session: Session, raised: BaseException | None = None) -> Stop | None:
    """Asked after each episode, with what its agent raised."""
    if isinstance(raised, InputError):
        return Stop.MISTAKE
    if session.stopped:
        return Stop.PROBLEM
    return Stop.BUDGET if session.budget and session.budget.refused else None


class Run:
    def __init__(self, references: References, *, stops_early: bool = False) -> None:
        self._references = references
        self._stopper = Stopper() if stops_early else None
        self.resumed = False
        self.traces = TraceStore()
        self.episodes: list[EpisodeResult] = []
        self._suites: dict[str, SuiteResult] = {}
        self._collected: dict[str, AbsentSuite] = {}
        self._tests: dict[str, PlainTest] = {}
        self._stale: list[Staleness] = []
        self._cautions: dict[str, Cautions] = {}
        self._limits_only: str | None = None

    def add(self, finished: Finished, outcome: str) -> None:
        """`outcome` is how a test or script went, in pytest's words."""
        self._collected |= {
            each.name: each for each in map(AbsentSuite.model_validate_json, finished.get("collected", []))
        }
        self.resumed |= finished.get("resumed", False)
        if "suite" in finished:
            suite = SuiteResult.model_validate_json(finished["suite"])
            self._suites[suite.name] = suite
        if "episode" in finished:
            self.episodes.append(episode := EpisodeResult.model_validate_json(finished["episode"]))
            self.traces.add(key_of(episode), finished.get("trace"))
            suite = self._suites[episode.suite]
            name = f"{suite.name}::{suite.episode_name(episode.key)}"
            if self._stopper:
                comparisons = sum(each.paired_variants for each in self._collected.values())
                self._stopper.add(suite, self._references.baselines(suite), episode, comparisons)
        else:
            name = finished["test"]
            self._tests[name] = PlainTest(name=name, outcome=outcome, reason=finished["reason"])
            self.traces.add((name,), finished.get("trace"))
        if finished.get("cautions"):
            self._cautions[name] = finished["cautions"]
        if "stale" in finished:
            self._stale.append(Staleness.model_validate_json(finished["stale"]))
        self._limits_only = self._limits_only or finished["limits_only"]

    @property
    def is_sure_to_fail(self) -> bool:
        return bool(self._stopper and self._stopper.stop)

    @cached_property
    def removals(self) -> Removals:
        """Ask once the run is over."""
        return find_removals(self._references, list(self._suites.values()), set(self._collected))

    @property
    def is_empty(self) -> bool:
        return not (self.episodes or self._tests or self.removals != Removals())

    def results(self, command: RecordCommand, selected: int = 0) -> Results:
        """`selected` is how many episodes were to run."""
        references, suites = self._references, list(self._suites.values())
        left_out = [suite for name, suite in sorted(self._collected.items()) if suites and name not in self._suites]
        silent = {suite.name: without_model_calls(suite, self.episodes, references.root) for suite in suites}
        results = assemble(suites, self.episodes, references.baselines, [*left_out, *self.removals.gone])
        for suite in suites:
            suite.gate = gate_without_model_calls(suite, silent[suite.name])
        if self._stopper:
            self._stopper.conclude(results, selected)
        results.gate = overall(results.gated)
        results.baseline_ref = references.ref
        results.gate.warnings += self.removals.warnings
        results.tests = [self._tests[name] for name in sorted(self._tests)]
        several_tasks = len({episode.task for episode in self.episodes}) > 1
        results.edits = find_edits(self._stale, Sources(references.root), several_tasks, command)
        if reason := self._limits_only:
            results.notes = [
                f"Model-written code ran without the sandbox, and could reach files and the network: {reason}."
            ]
        results.notes += notes_of(self._cautions)
        return results

    def close(self) -> None:
        self.traces.close()
