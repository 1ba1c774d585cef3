"""What the gate says about episodes that are on one side only, or that changed their names or definitions."""

from collections import Counter

from agentbench.analysis.baselines.compared import Baselines
from agentbench.analysis.baselines.removals import WAIVE
from agentbench.core.results import EpisodeResult
from agentbench.core.text import listed

_ON_PURPOSE = f"If this is on purpose, run pytest with {WAIVE}."


def too_few_pairs(baselines: Baselines) -> list[str]:
    """A variant that has lost over half of its pairs is no longer judged, so it must not pass."""
    suite, pairing, label = baselines.suite, baselines.pairing, baselines.label
    if baselines.compared is None:
        return []
    if not baselines.compared.episodes:
        return [f"This run shares no episode with {label}. If the suite was renamed, add `was: OLD_NAME` to it."]
    before = Counter(variant for variant, _, _ in baselines.compared.episodes)
    lost = Counter(row.variant for row in pairing.unpaired)
    kept = set(pairing.variants.values())
    failures = []
    if vanished := [variant for variant in before if variant not in kept]:
        new = [variant for variant in suite.variants if variant not in pairing.variants]
        failures.append(
            f"No variant corresponds to {listed(vanished)} of {label}. "
            "After a rename, add `was: OLD_NAME` to the variant"
            f"{f' (new variants: {listed(new)})' if new else ''}. {_ON_PURPOSE}"
        )
    if thinned := [variant for variant in before if variant in kept and 2 * lost[variant] > before[variant]]:
        counts = [f"{before[variant] - lost[variant]:,} of {before[variant]:,} for {variant}" for variant in thinned]
        renamed = " After a rename, add `was: OLD_NAME` to each task." * (len(pairing.tasks) < len(suite.tasks))
        failures.append(f"Under half of the episodes in {label} still exist: {listed(counts)}.{renamed} {_ON_PURPOSE}")
    return failures


def pairing_warnings(baselines: Baselines, episodes: list[EpisodeResult]) -> list[str]:
    suite, pairing = baselines.suite, baselines.pairing
    if baselines.compared is None:
        return []
    lists = {
        "Renamed": [
            f"{old} to {new}" for names in (pairing.variants, pairing.tasks) for new, old in names.items() if new != old
        ],
        "Redefined (the task or a scorer changed), and still compared": list(
            dict.fromkeys(episode.task for episode in episodes if episode.change == "redefined")
        ),
        "New, and not yet in the baseline": [suite.episode_name(e.key) for e in episodes if e.change == "new"],
        "Removed since the baseline": [suite.episode_name(row.key) for row in pairing.unpaired],
    }
    return [f"{what}: {listed(names)}." for what, names in lists.items() if names]
