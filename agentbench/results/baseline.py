"""The baseline: the accepted result of every episode of a suite."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from agentbench.common.errors import InputError, shown
from agentbench.common.json_values import canonical, digest, readable_json
from agentbench.common.reading import conflict_line, read_text
from agentbench.common.writing import replace_file
from agentbench.results.records import COUNTED, Change, EpisodeKey, EpisodeResult, Results, parse_results

FORMAT = 1


class Accepted(NamedTuple):
    variant: str
    task: str
    trial: int
    status: str
    tokens: int
    calls_digest: str
    task_digest: str

    @classmethod
    def of(cls, episode: EpisodeResult) -> "Accepted":
        return cls(*(getattr(episode, name) for name in cls._fields))

    @property
    def key(self) -> EpisodeKey:
        return self.variant, self.task, self.trial


class Waiver(NamedTuple):
    against: str
    """The digest of the one baseline against which it holds."""
    reason: str


@dataclass
class Baseline:
    suite: str
    episodes: dict[EpisodeKey, Accepted] = field(default_factory=dict)
    replaces: str | None = None
    """The digest of the baseline before, so that a reason can still be given after accepting."""
    waiver: Waiver | None = None

    @classmethod
    def of_results(cls, results: Results, suite: str) -> "Baseline":
        counted = [episode for episode in results.episodes if episode.suite == suite and episode.status in COUNTED]
        return cls(suite, {episode.key: Accepted.of(episode) for episode in counted})

    @cached_property
    def digest(self) -> str:
        return digest(canonical(sorted(self.episodes.values())))

    def change(self, episode: EpisodeResult) -> Change:
        old = self.episodes.get(episode.key)
        if old is None:
            return "new"
        if old.task_digest != episode.task_digest:
            return "redefined"
        if (old.status == "solved") == (episode.status == "solved"):
            return "same"
        if episode.status == "solved":
            return "gained"
        return "regressed" if old.calls_digest == episode.calls_digest else "lost"

    def write(self, path: Path) -> None:
        """One sorted line an episode, so that a diff shows just the episodes that changed."""
        head = {"format": FORMAT, "suite": self.suite, "replaces": self.replaces}
        lines = [f'  "{name}": {readable_json(value)},' for name, value in head.items()]
        lines.append(f'  "waiver": {readable_json(self.waiver and self.waiver._asdict())},')
        rows = ",\n".join(f"    {readable_json(episode._asdict())}" for episode in sorted(self.episodes.values()))
        replace_file(path, "\n".join(["{", *lines, '  "episodes": [', rows, "  ]", "}", ""]))


def parse_baseline(text: str, origin: str, suite: str) -> Baseline:
    try:
        data = json.loads(text)
        if "gate" in data:
            return Baseline.of_results(parse_results(text, origin), suite)
        if data["format"] > FORMAT:
            raise InputError(f"{origin}: has format {data['format']}, which is newer than this release. Upgrade.")
        episodes = [Accepted(**row) for row in data["episodes"]]
        waiver = Waiver(**data["waiver"]) if data["waiver"] else None
        return Baseline(data["suite"], {episode.key: episode for episode in episodes}, data["replaces"], waiver)
    except (ValueError, LookupError, TypeError):
        cause = "has merge-conflict markers" if conflict_line(text) else "is damaged, or is not a baseline"
        raise InputError(f"{origin}: {cause}. Restore it from git, or delete it and run --agent-accept.") from None


def read_baseline(path: Path, suite: str) -> Baseline | None:
    return parse_baseline(read_text(path), shown(path), suite) if path.exists() else None
