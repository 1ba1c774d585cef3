"""The baseline: the accepted result of every episode of a suite."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from agentbench.core.errors import InputError, shown
from agentbench.core.files import read_text, replace_file
from agentbench.core.git import before_merge, conflict_line, resolved
from agentbench.core.json_values import canonical, digest, readable_json
from agentbench.core.results import COUNTED, SCORING, Change, EpisodeKey, EpisodeResult, Results, parse_results
from agentbench.core.usage import Usage

FORMAT = 2
_NO_CALLS = digest()


class Accepted(NamedTuple):
    """The fields with a default came with format 2, and are written only where they are set."""

    variant: str
    task: str
    trial: int
    status: str
    tokens: int
    calls_digest: str
    task_digest: str
    agent_digest: str = ""
    answer_digest: str = ""
    uncounted_calls: int = 0

    @classmethod
    def of(cls, episode: EpisodeResult) -> "Accepted":
        fields = {name: getattr(episode, name) for name in cls._fields}
        return cls(**fields)._replace(tokens=Usage.of(episode).total_tokens)

    @property
    def key(self) -> EpisodeKey:
        return self.variant, self.task, self.trial

    @property
    def essentials(self) -> tuple[object, ...]:
        """The fields of format 1. Waivers go by these alone, so that accepting again in format 2 voids none."""
        return self[:7]

    @property
    def known_tokens(self) -> int | None:
        unknown = self.uncounted_calls or (not self.tokens and (self.agent_digest or self.calls_digest) != _NO_CALLS)
        return None if unknown else self.tokens

    def change_to(self, episode: EpisodeResult) -> Change:
        if self.task_digest != episode.task_digest:
            return "redefined"
        if (self.status == "solved") == (episode.status == "solved"):
            return "same"
        if episode.status == "solved":
            return "gained"
        # A judge that turns down the very same answer has only changed its mind.
        mangled = self.agent_digest == (episode.agent_digest or episode.calls_digest) and (
            self.answer_digest != episode.answer_digest
        )
        return "regressed" if mangled or self.calls_digest == episode.calls_digest else "lost"

    def row(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value or name not in self._field_defaults}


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
    removed: str | None = None
    """The reason for which its suite was deleted."""
    scoring: int = SCORING
    """Of the oldest scorers that gave one of its results."""
    path: Path | None = None
    """Where it lies, or lay."""
    conflicted: bool = False
    """Whether this is our side of a file with merge-conflict markers."""

    @classmethod
    def of_results(cls, results: Results, suite: str) -> "Baseline":
        counted = [episode for episode in results.episodes if episode.suite == suite and episode.status in COUNTED]
        return cls(suite, {episode.key: Accepted.of(episode) for episode in counted}, scoring=results.scoring)

    @cached_property
    def digest(self) -> str:
        return digest(canonical(sorted(episode.essentials for episode in self.episodes.values())))

    def write(self, path: Path) -> None:
        """One sorted line an episode, so that a diff shows just the episodes that changed."""
        rows = [episode.row() for episode in sorted(self.episodes.values())]
        head = {
            "format": FORMAT if any(row.keys() & Accepted._field_defaults.keys() for row in rows) else 1,
            "scoring": self.scoring,
            "suite": self.suite,
            "replaces": self.replaces,
            "waiver": self.waiver and self.waiver._asdict(),
            **({"removed": self.removed} if self.removed else {}),
        }
        lines = [f'  "{name}": {readable_json(value)},' for name, value in head.items()]
        body = ",\n".join(f"    {readable_json(row)}" for row in rows)
        replace_file(path, "\n".join(["{", *lines, '  "episodes": [', body, "  ]", "}", ""]))


def parse_baseline(text: str, origin: str, names: tuple[str, ...] = ()) -> Baseline:
    """A `results.json` gives the first of the suites in `names` that it has. A conflict gives our side."""
    conflicted = bool(conflict_line(text))
    try:
        data = json.loads(resolved(text, "ours") if conflicted else text)
        if names and "gate" in data:
            results = parse_results(text, origin)
            present = {suite.name for suite in results.suites}
            return Baseline.of_results(results, next((name for name in names if name in present), names[0]))
        if data["format"] > FORMAT:
            raise InputError(f"{origin}: has format {data['format']}, which is newer than this release. Upgrade.")
        episodes = {row.key: row for row in (Accepted(**row) for row in data["episodes"])}
        waiver = Waiver(**data["waiver"]) if data["waiver"] else None
        removed, scoring = data.get("removed"), int(data.get("scoring", 1))
        return Baseline(data["suite"], episodes, data["replaces"], waiver, removed, scoring, conflicted=conflicted)
    except (ValueError, LookupError, TypeError):
        cause = "has merge-conflict markers, and is damaged" if conflicted else "is damaged, or is not a baseline"
        raise InputError(f"{origin}: {cause}. Restore it from git, or delete it and run --agent-accept.") from None


def read_baseline(path: Path, names: tuple[str, ...] = ()) -> Baseline | None:
    if not path.exists():
        return None
    text = read_text(path)
    # The lines that merged cleanly may be theirs, so git has the truer "ours".
    ours = before_merge(path)[:1] if conflict_line(text) else []
    baseline = parse_baseline(ours[0] if ours else text, shown(path), names)
    baseline.path, baseline.conflicted = path, baseline.conflicted or bool(ours)
    return baseline
