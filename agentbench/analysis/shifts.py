"""How far each variant has moved from its baseline, with one allowance for false alarms across the whole run."""

from dataclasses import dataclass, field
from functools import cached_property

from agentbench.analysis.baselines.pairing import Pairing
from agentbench.analysis.comparing import Decision, Pair, RateTest, comparison, decide
from agentbench.core.results import COUNTED, Comparison, EpisodeResult, SuiteResult


@dataclass
class Shift:
    suite: str
    variant: str
    seen: list[Pair] = field(default_factory=list)
    unseen: list[Pair] = field(default_factory=list)
    """The episodes with no result in this run, as if each were solved."""
    losses: list[EpisodeResult] = field(default_factory=list)
    calls_changed: bool = False
    decision: Decision = field(init=False)

    @cached_property
    def at_best(self) -> RateTest:
        return RateTest(self.seen + self.unseen)

    @cached_property
    def comparison(self) -> Comparison:
        """Of what was seen, but with the verdict that holds whatever the rest would show."""
        test, decision = self.at_best, self.decision
        if self.unseen:
            test = RateTest(self.seen)
            decision = decision._replace(finding="worse" if decision.finding == "worse" else "unclear")
        return comparison(self.suite, self.variant, "baseline", "baseline", test, decision)


def shifts_of(suite: SuiteResult, episodes: list[EpisodeResult], pairing: Pairing) -> list[Shift]:
    results = {episode.key: episode for episode in episodes if episode.status in COUNTED}
    shifts = {variant: Shift(suite.name, variant) for variant in pairing.variants}
    for key, row in pairing.rows.items():
        shift, was_solved = shifts[key[0]], row.status == "solved"
        if (episode := results.get(key)) is None:
            shift.unseen.append(Pair(key[1], True, was_solved))
            continue
        shift.seen.append(Pair(key[1], episode.status == "solved", was_solved, episode.tokens, row.known_tokens))
        shift.calls_changed |= episode.calls_digest != row.calls_digest
        if was_solved and episode.status != "solved":
            shift.losses.append(episode)
    return [shift for shift in shifts.values() if shift.seen]


def decide_run(shifts: list[Shift], possible: int | None) -> None:
    """Only new calls can raise a false alarm, so only comparisons with new calls share the allowance.

    A run that is incomplete cannot know how many those are. It gives the number that is `possible`, and so never
    fails where the whole run would pass.
    """
    together = [shift for shift in shifts if shift.calls_changed or possible is not None]
    alone = [[shift] for shift in shifts if not shift.calls_changed and possible is None]
    for group in (together, *alone):
        decisions = decide([shift.at_best for shift in group], "baseline", possible or 0)
        for shift, decision in zip(group, decisions, strict=True):
            shift.decision = decision
