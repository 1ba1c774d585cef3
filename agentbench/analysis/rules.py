"""What fails a suite whatever the statistics say: a critical failure, and a check that could never fail."""

from agentbench.analysis.baselines import WAIVE
from agentbench.core.results import SCORED, EpisodeResult, Gate, SuiteResult
from agentbench.core.text import counted, listed
from agentbench.trace.calls import joined, unknown_names


def with_rules(gate: Gate, suite: SuiteResult, episodes: list[EpisodeResult]) -> Gate:
    """The gate with these failures first. A waiver of a drop covers none of them."""
    failures, warnings = [], []
    critical = [(suite.episode_name(episode.key), each) for episode in episodes for each in episode.critical]
    if names := [name for name, each in critical if not each.accepted]:
        failures.append(
            f"{counted(len(names), 'critical failure')}, in {listed(list(dict.fromkeys(names)))}. Fix the agent, or "
            f"run pytest with {WAIVE}."
        )
    if accepted := len(critical) - len(names):
        warnings.append(f"{counted(accepted, 'critical failure')} passed only by being accepted.")
    # An agent may offer a tool in some episodes only, as after a handoff, so only the whole suite can tell.
    mistakes = unknown_names(suite.named, joined(*suite.offered.values()))
    if suite.partial or any(episode.status not in SCORED for episode in episodes):
        warnings += [f"{mistake} If no other episode offers it, the whole run fails." for mistake in mistakes]
    elif mistakes:
        failures += mistakes
    else:
        lacking = ((name, unknown_names(suite.named, tools)) for name, tools in sorted(suite.offered.items()))
        warnings += [f"For {variant}: {mistake}" for variant, own in lacking for mistake in own]
    if not failures:
        return Gate(verdict=gate.verdict, reasons=gate.reasons, warnings=warnings + gate.warnings)
    if gate.verdict == "failed":
        return Gate(verdict="failed", reasons=failures + gate.reasons, warnings=warnings + gate.warnings)
    obstacles = gate.reasons if gate.verdict == "not_judged" else []
    return Gate(verdict="failed", reasons=failures, warnings=warnings + obstacles + gate.warnings)
