"""An earlier run in the place of the baselines, for `agentbench compare`."""

from agentbench.analysis.baselines.baseline import Baseline
from agentbench.analysis.baselines.compared import Baselines
from agentbench.core.results import Results, SuiteResult


class EarlierRun:
    def __init__(self, earlier: Results, later: Results, label: str) -> None:
        self._earlier, self._label = earlier, label
        before = [suite.name for suite in earlier.suites]
        self._names = {suite.name: old for suite in later.suites for old in reversed(suite.names) if old in before}
        new = [suite.name for suite in later.suites if suite.name not in self._names]
        self._vanished = [name for name in before if name not in self._names.values()]
        if len(new) == len(self._vanished) == 1:
            self._names[new[0]] = self._vanished.pop()

    def baselines(self, suite: SuiteResult) -> Baselines:
        return Baselines(
            suite, Baseline.of_results(self._earlier, self._names.get(suite.name, suite.name)), self._label
        )

    def warnings(self) -> list[str]:
        return [f"The suite {name} is only in {self._label}." for name in self._vanished]
