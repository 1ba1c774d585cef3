"""Finds the variants that have an `llm` and made no model call. Their calls may have gone live, unseen."""

from pathlib import Path

from agentbench.analysis.comparing import by_variant
from agentbench.cassettes.location import file_name
from agentbench.core.results import SCORED, EpisodeResult, Gate, SuiteResult

_ERROR = (
    "made no model call that was recorded, although it has an `llm`. Have the command read OPENAI_BASE_URL or a "
    "similar variable, or pass it {base_url}. If it needs no model, remove `llm`."
)
_WARNING = (
    "made no model call that was recorded, although it has an `llm`. If it does call a model, that call goes live, "
    "also in a replay."
)


def silent_variants(suite: SuiteResult, episodes: list[EpisodeResult], root: Path) -> list[str]:
    """It turns the episodes of those that must call a model into errors."""
    silent = []
    for variant, own in by_variant(episode for episode in episodes if episode.suite == suite.name).items():
        if variant not in suite.must_call or any(e.llm_calls or e.aside_tokens or e.status == "stale" for e in own):
            continue
        scored = [episode for episode in own if episode.status in SCORED]
        is_whole = len(own) == len(suite.tasks) * suite.trials
        others = (root / suite.baseline_file).parent.joinpath(file_name(variant)).glob("*.yaml")
        if scored and all(e.status != "error" for e in own) and (is_whole or not any(others)):
            silent.append(variant)
            for episode in scored if suite.must_call[variant] else []:
                episode.status, episode.reason = "error", f"{variant} {_ERROR}"
    return silent


def with_silence(suite: SuiteResult, silent: list[str]) -> Gate:
    gate = suite.gate
    warnings = gate.warnings + [f"{variant} {_WARNING}" for variant in silent if not suite.must_call[variant]]
    if errors := [f"{variant} {_ERROR}" for variant in silent if suite.must_call[variant]]:
        return Gate(verdict="failed", reasons=errors + gate.reasons, warnings=warnings)
    return Gate(verdict=gate.verdict, reasons=gate.reasons, warnings=warnings)
