"""What a suite is judged against: its own baseline, or the one that `--agent-baseline` names."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from agentbench.common.errors import InputError, shown
from agentbench.results.baseline import Accepted, Baseline, Waiver, parse_baseline, read_baseline
from agentbench.results.records import EpisodeResult


def _git(folder: Path, *arguments: str) -> str | None:
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, capture_output=True, check=False, encoding="utf-8-sig", errors="replace"
        )
    except OSError:
        return None
    return done.stdout if done.returncode == 0 else None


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
        return None if text is None else parse_baseline(text, f"{self.label}:{shown(path)}", suite)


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
