"""The baseline: the accepted result of every episode of a suite."""

import json
import subprocess
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from agentbench.documents import InputError, read_text, shown
from agentbench.evaluation.results import COUNTED, Change, EpisodeKey, EpisodeResult, Results, digest, parse_results
from agentbench.recording.calls import canonical, readable_json
from agentbench.recording.paths import replace_file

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


def _parse(text: str, origin: str, suite: str) -> Baseline:
    try:
        data: dict[str, Any] = json.loads(text)
        if "gate" in data:
            return Baseline.of_results(parse_results(text, origin), suite)
        if data["format"] > FORMAT:
            raise InputError(f"{origin}: has format {data['format']}, which is newer than this release. Upgrade.")
        episodes = [Accepted(**row) for row in data["episodes"]]
        waiver = Waiver(**data["waiver"]) if data["waiver"] else None
        return Baseline(data["suite"], {episode.key: episode for episode in episodes}, data["replaces"], waiver)
    except (ValueError, LookupError, TypeError):
        cause = "has merge-conflict markers" if "\n<<<<<<< " in text else "is damaged, or is not a baseline"
        raise InputError(f"{origin}: {cause}. Restore it from git, or delete it and run --agent-accept.") from None


def read_baseline(path: Path, suite: str) -> Baseline | None:
    return _parse(read_text(path), shown(path), suite) if path.exists() else None


def _git(folder: Path, *arguments: str) -> str | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError:
        return None
    return done.stdout.decode("utf-8-sig", "replace") if done.returncode == 0 else None


@dataclass(frozen=True)
class Elsewhere:
    """What `--agent-baseline` names: a git commit, or a baseline or results file."""

    label: str
    commit: str | None = None
    file: Path | None = None

    @classmethod
    def resolve(cls, reference: str, cwd: Path, root: Path) -> "Elsewhere":
        if (cwd / reference).is_file():
            return cls(reference, file=cwd / reference)
        if commit := _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{reference}^{{commit}}"):
            return cls(reference, commit=commit.strip())
        raise InputError(
            f"--agent-baseline {reference}: this is neither a file nor a git ref here. "
            "In CI, fetch the branch first (`fetch-depth: 0` for actions/checkout)."
        )

    def read(self, path: Path, suite: str) -> Baseline | None:
        """`path` is where the suite's baseline lies in the working tree."""
        if self.file:
            baseline = read_baseline(self.file, suite)
            return baseline if baseline and baseline.suite == suite else Baseline(suite)
        path = path.resolve()
        folder = next(parent for parent in path.parents if parent.is_dir())
        if _git(folder, "cat-file", "-e", str(self.commit)) is None:
            raise InputError(f"--agent-baseline {self.label}: {shown(path)} lies outside that git repository.")
        text = _git(folder, "show", f"{self.commit}:./{path.relative_to(folder).as_posix()}")
        return None if text is None else _parse(text, f"{self.label}:{shown(path)}", suite)


@dataclass
class Baselines:
    """What one suite is judged against."""

    own: Baseline | None
    """The file in the working tree."""
    compared: Baseline | None
    label: str = "the baseline"
    reason: str | None = None
    """`--agent-reason` of this very run."""
    absence: str = "There is no baseline yet. Write one with --agent-accept."
    """What to say if there is nothing to compare with."""

    @classmethod
    def load(cls, path: Path, suite: str, elsewhere: Elsewhere | None, reason: str | None) -> "Baselines":
        own = read_baseline(path, suite)
        if elsewhere is None:
            return cls(own, own, reason=reason)
        place = f"baseline at {elsewhere.label}"
        return cls(own, elsewhere.read(path, suite), f"the {place}", reason, f"There is no {place}.")

    def waiver_for(self, episodes: list[EpisodeResult]) -> str | None:
        """A stored waiver covers the results that were accepted with it, and no later ones."""
        own = self.own
        if self.reason or not (own and own.waiver and self.compared and own.waiver.against == self.compared.digest):
            return self.reason
        unchanged = all(own.episodes.get(episode.key) == Accepted.of(episode) for episode in episodes)
        return own.waiver.reason if unchanged else None

    def accepting(self, suite: str, episodes: list[EpisodeResult], partial: bool) -> Baseline:
        """The baseline that `--agent-accept` writes."""
        old = self.own
        new = Baseline(suite, (old.episodes if old and partial else {}) | {e.key: Accepted.of(e) for e in episodes})
        if old and old.digest == new.digest:
            new.replaces, new.waiver = old.replaces, old.waiver
        elif old:
            new.replaces = old.digest
        against = self.compared.digest if self.compared and self.compared is not old else new.replaces
        if self.reason and against:
            new.waiver = Waiver(against, self.reason)
        return new
