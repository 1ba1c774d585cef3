"""Which episode of a baseline belongs to which episode of the suite as it is now."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from agentbench.analysis.baselines.baseline import Accepted, Baseline
from agentbench.core.results import Change, EpisodeKey, EpisodeResult, SuiteResult


class Pairing:
    """It goes by the whole suite and not by the episodes that ran, so that every shard pairs alike."""

    def __init__(self, suite: SuiteResult, baseline: Baseline) -> None:
        rows = baseline.episodes
        self.variants = _pair_variants(suite, {variant for variant, _, _ in rows})
        """Each name now, with the name in the baseline."""
        self.tasks = _pair_tasks(suite, {row.task: row.task_digest for row in rows.values()})
        self.rows: dict[EpisodeKey, Accepted] = {
            (variant, task, trial): row
            for variant, old_variant in self.variants.items()
            for task, old_task in self.tasks.items()
            for trial in range(suite.trials)
            if (row := rows.get((old_variant, old_task, trial)))
        }
        """By the episode's key now."""
        self.unpaired = [rows[key] for key in sorted(rows.keys() - {row.key for row in self.rows.values()})]

    def change(self, episode: EpisodeResult) -> Change:
        row = self.rows.get(episode.key)
        return row.change_to(episode) if row else "new"

    def renamed_rows(self) -> dict[EpisodeKey, Accepted]:
        return {key: row._replace(variant=key[0], task=key[1]) for key, row in self.rows.items()}


def _declared(was: Mapping[str, Sequence[str]], before: Iterable[str]) -> dict[str, str]:
    """`was:` stays in the file after the rename is accepted, so it yields to a baseline that has the name itself.

    Unless another has taken that name over, as when b becomes c while a becomes b.
    """
    known = set(before)
    wanted = {name: old for name, olds in was.items() if (old := next(filter(known.__contains__, olds), None))}
    pairs: dict[str, str] = {}
    free = [name for name in wanted if name not in known]
    while free:
        name = free.pop()
        old = pairs[name] = wanted[name]
        if old in wanted and old not in pairs:
            free.append(old)
    return pairs


def _pair_variants(suite: SuiteResult, before: set[str]) -> dict[str, str]:
    pairs = {name: name for name in suite.variants if name in before} | _declared(suite.was.variants, before)
    new, vanished = [name for name in suite.variants if name not in pairs], before - set(pairs.values())
    if len(new) == len(vanished) == 1:
        pairs[new[0]] = vanished.pop()
    return {name: pairs[name] for name in suite.variants if name in pairs}


def _pair_tasks(suite: SuiteResult, before: dict[str, str]) -> dict[str, str]:
    """By `was:`; then by definition, which outweighs the id, since ids may have been renumbered; then by id."""
    digests = suite.task_digests
    pairs = _declared({task: [old] for task, old in suite.was.tasks.items()}, before)
    free = before.keys() - pairs.values()
    pairs |= {
        task: task for task in suite.tasks if task not in pairs and task in free and before[task] == digests.get(task)
    }
    free -= set(pairs.values())
    alike: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for task in digests.keys() - pairs.keys():
        alike[digests[task]][0].append(task)
    for task in free:
        alike[before[task]][1].append(task)
    pairs |= {new[0]: old[0] for new, old in alike.values() if len(new) == len(old) == 1}
    free -= set(pairs.values())
    return {task: pairs.get(task, task) for task in suite.tasks if task in pairs or task in free}
