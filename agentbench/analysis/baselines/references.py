"""Finds what each suite of a run is judged against: in the working tree, or where `--agent-baseline` points."""

import os
from functools import cached_property
from pathlib import Path

from agentbench.analysis.baselines.baseline import Baseline, read_baseline
from agentbench.analysis.baselines.compared import Baselines
from agentbench.analysis.baselines.history import History
from agentbench.analysis.baselines.working_tree import WorkingTree
from agentbench.core.errors import InputError, shown
from agentbench.core.git import Commit
from agentbench.core.results import SuiteResult
from agentbench.suites.files import SuiteHead


class References:
    def __init__(self, root: Path, ref: str | None = None, here: Path = Path(), reason: str | None = None) -> None:
        """`ref` is a git ref, or a baseline or results file relative to `here`. `reason` is `--agent-reason`."""
        self.root, self.ref, self.reason = root, ref, reason
        self.tree = WorkingTree(root)
        self.history: History | None = None
        self._file: Path | None = None
        self._found: dict[str, Baselines] = {}
        if ref is None:
            return
        if (here / ref).is_file():
            self._file = here / ref
        elif commit := Commit.find(ref, root):
            self.history = History(commit, root)
        else:
            raise InputError(
                f"--agent-baseline {ref}: this is neither a file nor a git ref here. "
                "In CI, fetch the branch first (`fetch-depth: 0` for actions/checkout)."
            )

    def baselines(self, suite: SuiteResult) -> Baselines:
        if suite.name not in self._found:
            found = Baselines(suite, None, own=read_baseline(self.root / suite.baseline_file), reason=self.reason)
            if self._file:
                self._from_file(found, self._file)
            elif self.history:
                self._from_history(found, self.history)
            else:
                self._from_working_tree(found)
            self._found[suite.name] = found
        return self._found[suite.name]

    def _from_file(self, found: Baselines, file: Path) -> None:
        names = found.suite.names
        baseline = read_baseline(file, names)
        found.compared = baseline if baseline and baseline.suite in names else Baseline(names[0])
        found.compared.path, found.label = None, f"the baseline at {self.ref}"

    def _from_history(self, found: Baselines, history: History) -> None:
        suite, own = found.suite, self.root / found.suite.baseline_file
        places = [own]
        if origin := history.origin(self.root / suite.path, suite.was.suite):
            tried = [origin.baseline_file(suite.model)] if suite.model_replaced else []
            places = [*tried, origin.baseline_file(), own]
        if baseline := next(filter(None, map(history.baseline, places)), None):
            found.compared, found.label = baseline, f"{self._label(baseline, own)} at {self.ref}"
            found.inherited = None if suite.model_replaced else baseline
        elif history.commit.covers(own):
            found.compared, found.absence = found.own, f"There is no baseline at {self.ref}."
        else:
            raise InputError(f"--agent-baseline {self.ref}: {shown(own)} is outside that git repository.")

    def _from_working_tree(self, found: Baselines) -> None:
        suite = found.suite
        if not (found.own or suite.model_replaced):
            committed = self.last_committed(suite)
            found.inherited = self.tree.inherited_by(suite, committed.model if committed else None)
        if baseline := found.own or found.inherited:
            found.compared, found.label = baseline, self._label(baseline, self.root / suite.baseline_file)
        else:
            found.absence = "There was no baseline to compare with. --agent-accept writes one."

    def _label(self, baseline: Baseline, own: Path) -> str:
        if baseline.path is None or baseline.path.resolve() == own.resolve():
            return "the baseline"
        return f"the baseline in {os.path.relpath(baseline.path.parent.resolve(), self.root.resolve())}"

    def last_committed(self, suite: SuiteResult) -> SuiteHead | None:
        return (
            self._since_last_commit.origin(self.root / suite.path, suite.was.suite) if self._since_last_commit else None
        )

    @cached_property
    def _since_last_commit(self) -> History | None:
        commit = Commit.find("HEAD", self.root)
        return History(commit, self.root) if commit else None
