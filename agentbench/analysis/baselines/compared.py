"""What one suite is judged against, whether a waiver holds, and what accepting makes of it."""

from dataclasses import dataclass
from functools import cached_property

from agentbench.analysis.baselines.baseline import Accepted, Baseline, Waiver
from agentbench.analysis.baselines.pairing import Pairing
from agentbench.core.results import NO_ANSWER, SCORING, EpisodeResult, SuiteResult

_CORRECTED = ("tests", "exact", "contains", "regex", "judge")


@dataclass
class Baselines:
    suite: SuiteResult
    compared: Baseline | None
    label: str = "the baseline"
    own: Baseline | None = None
    """The file in the working tree."""
    inherited: Baseline | None = None
    """Without such a file: the one that the suite had under another name, model or folder."""
    absence: str | None = None
    """Why the run cannot pass: the baseline that it was to be compared with does not exist."""
    reason: str | None = None
    """`--agent-reason` of this very run."""

    @cached_property
    def pairing(self) -> Pairing:
        return Pairing(self.suite, self.compared or Baseline(self.suite.name))

    def corrected_scorers(self, episode: EpisodeResult) -> list[str]:
        """The built-in scorers that failed it, if they have been corrected since the baseline was written."""
        if not self.compared or self.compared.scoring >= SCORING or episode.status != "unsolved":
            return []
        failed = (score.scorer for score in episode.scores if not score.passed and score.reason != NO_ANSWER)
        return [name for name in failed if name in _CORRECTED]

    def waiver_for(self, episodes: list[EpisodeResult]) -> str | None:
        """A stored waiver covers the results that were accepted with it, and no later ones."""
        if self.compared is None:
            return None
        if self.reason or not (self.own and (waiver := self._stored_waiver)):
            return self.reason
        rows = ((self.own.episodes.get(episode.key), Accepted.of(episode)) for episode in episodes)
        return waiver.reason if all(old and old.essentials == new.essentials for old, new in rows) else None

    @cached_property
    def _stored_waiver(self) -> Waiver | None:
        own = self.own
        if not (own and own.waiver and self.compared and own.waiver.against == self.compared.digest):
            return None
        return own.waiver if own.episodes.keys() <= set(self.suite.episode_keys()) else None

    def accepting(self, episodes: list[EpisodeResult]) -> Baseline:
        """The baseline that `--agent-accept` writes."""
        old = self.own or self.inherited
        kept = Pairing(self.suite, old).renamed_rows() if old else {}
        new = Baseline(self.suite.name, kept | {episode.key: Accepted.of(episode) for episode in episodes})
        if old and len(new.episodes) > len(episodes):
            new.scoring = old.scoring
        if old and old.digest == new.digest:
            new.replaces, new.waiver = old.replaces, old.waiver
        elif old:
            new.replaces = old.digest
        against = self.compared.digest if self.compared and self.compared is not self.own else new.replaces
        if self.reason and against:
            new.waiver = Waiver(against, self.reason)
        return new
