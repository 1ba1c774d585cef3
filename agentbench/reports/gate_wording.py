"""The gate as the terminal, Markdown and HTML all show it."""

from typing import NamedTuple

from agentbench.core.results import AbsentSuite, Gate, Results, SuiteResult

VERDICTS = {"passed": "passed", "failed": "FAILED", "not_judged": "not judged"}


class GateView(NamedTuple):
    whole: Gate
    """With only what is not said of one suite."""
    suites: list[SuiteResult | AbsentSuite]
    """Those that failed come first. Empty where there is just one."""


def gate_view(results: Results) -> GateView | None:
    """None where there was nothing to judge."""
    suites, gate = results.gated, results.gate
    if len(suites) < 2:
        return GateView(gate, []) if suites or gate.warnings else None
    of_suites = tuple(warning for suite in suites for warning in suite.gate.warnings)
    whole = Gate(verdict=gate.verdict, warnings=[each for each in gate.warnings if not each.endswith(of_suites)])
    return GateView(whole, sorted(suites, key=lambda suite: suite.gate.verdict != "failed"))
