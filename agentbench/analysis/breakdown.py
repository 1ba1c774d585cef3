"""A variant's results by scorer and by tag."""

from collections import Counter, defaultdict
from statistics import fmean

from agentbench.analysis import statistics as stats
from agentbench.core.results import COUNTED, EpisodeResult, ScorerMean, TagResult

_Values = dict[str, dict[int, float]]
"""By task, then by trial."""


def _values(episodes: list[EpisodeResult]) -> dict[str, _Values]:
    found: dict[str, _Values] = defaultdict(lambda: defaultdict(dict))
    if any(episode.status in COUNTED and not episode.scores for episode in episodes):
        return found  # results of the first release do not say which scorers such an episode had
    for episode in episodes:
        seen: Counter[str] = Counter()
        for score in episode.scores if episode.status in COUNTED else []:
            seen[score.scorer] += 1  # a suite may have several judges
            name = score.scorer if seen[score.scorer] == 1 else f"{score.scorer} {seen[score.scorer]}"
            found[name][episode.task][episode.trial] = score.value or 0
    return found


def by_scorer(episodes: list[EpisodeResult], reference: list[EpisodeResult]) -> dict[str, ScorerMean]:
    means, others = {}, _values(reference)
    for name, tasks in _values(episodes).items():
        means[name] = mean = ScorerMean(tasks=len(tasks), mean=fmean(fmean(each.values()) for each in tasks.values()))
        differences = [
            [trials[trial] - others[name][task][trial] for trial in both]
            for task, trials in tasks.items()
            if (both := sorted(trials.keys() & others[name][task].keys()))
        ]
        if differences:
            paired = stats.compare_values(differences)
            mean.difference, mean.interval = paired.difference, paired.interval
    return means


def by_tag(episodes: list[EpisodeResult]) -> dict[str, TagResult]:
    solved: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for episode in episodes:
        for tag in episode.tags if episode.status in COUNTED else []:
            solved[tag][episode.task].append(episode.status == "solved")
    rates = {tag: fmean(map(fmean, solved[tag].values())) for tag in sorted(solved)}
    return {
        tag: TagResult(tasks=len(solved[tag]), solve_rate=rate, interval=stats.wilson(rate, len(solved[tag])))
        for tag, rate in rates.items()
    }
