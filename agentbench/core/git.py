"""Reads from git, and from files in which a merge has left conflict markers. Nothing here changes a repository."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from agentbench.core.errors import InputError, shown


def git(folder: Path, *arguments: str) -> str | None:
    """Run git and return its output. Returns None if git fails, as outside a repository, or is not installed."""
    command = ["git", "--literal-pathspecs", *arguments]
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, check=False, encoding="utf-8-sig", errors="replace"
        )
    except OSError:
        return None
    return done.stdout if done.returncode == 0 else None


@dataclass(frozen=True)
class Commit:
    label: str
    """The ref, as the user typed it."""
    id: str
    top: Path

    @classmethod
    def find(cls, ref: str, folder: Path) -> "Commit | None":
        found = git(folder, "rev-parse", "--show-toplevel", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        if found is None:
            return None
        top, commit = found.splitlines()
        return cls(ref, commit, Path(top))

    def branch_point(self) -> "Commit | None":
        """The last commit that this one and HEAD have in common."""
        found = git(self.top, "merge-base", self.id, "HEAD")
        return Commit(self.label, found.strip(), self.top) if found else None

    def files(self, endings: tuple[str, ...]) -> list[Path]:
        names = self._demand(self.top, "ls-tree", "-r", "-z", "--name-only", self.id).split("\0")
        return [self.top / name for name in names if name.endswith(endings)]

    def files_with(self, text: str) -> list[str]:
        found = git(self.top, "grep", "-I", "-l", "-z", "-F", "-e", text, self.id)
        return [name.partition(":")[2] for name in (found or "").split("\0") if name]

    def covers(self, path: Path) -> bool:
        """Whether the path lies in this repository, and not outside it or in a submodule."""
        return git(_split(path)[0], "cat-file", "-e", self.id) is not None

    def read(self, path: Path) -> str | None:
        """The file's text at this commit, or None if the commit has no such file."""
        folder, name = _split(path)
        if not (self.covers(path) and self._demand(folder, "ls-tree", self.id, "--", name)):
            return None
        return self._demand(folder, "show", f"{self.id}:./{name}")

    def _demand(self, folder: Path, *arguments: str) -> str:
        # A file that git cannot give, as in a partial clone that is offline, must not count as absent.
        if (text := git(folder, *arguments)) is None:
            raise InputError(
                f"git cannot read {self.label} (`git {' '.join(arguments)}` fails in {shown(folder)}). "
                "Fetch that commit with all its files."
            )
        return text


def _split(path: Path) -> tuple[Path, str]:
    """The nearest folder that exists, and the rest of the path."""
    path = path.resolve()
    folder = next(parent for parent in path.parents if parent.is_dir())
    return folder, path.relative_to(folder).as_posix()


_MARKER = re.compile(r"^(<{7}|\|{7}|={7}|>{7})(?: .*)?\r?$\n?", re.MULTILINE)


def conflict_line(text: str) -> int | None:
    """The line of the first merge-conflict marker."""
    marker = re.search(r"^<{7} ", text, re.MULTILINE)
    return text.count("\n", 0, marker.start()) + 1 if marker else None


def resolved(text: str, side: Literal["ours", "theirs"]) -> str:
    """The text with one side of each conflict. What merged cleanly, from either branch, stays in it."""
    first, *rest = _MARKER.split(text)
    kept = ("<" if side == "ours" else "=", ">")
    return first + "".join(part for marker, part in zip(rest[::2], rest[1::2], strict=True) if marker[0] in kept)


def before_merge(path: Path) -> list[str]:
    """The file as each branch had it, ours first. Empty where git no longer knows."""
    folder = path.parent
    # `git add` moves the two sides from the index to its resolve-undo list, and a commit leaves them in its parents.
    entries = (git(folder, "ls-files", "--stage", "--resolve-undo", "--", path.name) or "").splitlines()
    stages = {stage: blob for _, blob, stage, *_ in map(str.split, entries)}
    if not (versions := [stages[stage] for stage in "23" if stage in stages]):
        parents = (git(folder, "log", "-1", "--format=%P", "--", path.name) or "").split()
        versions = [f"{parent}:./{path.name}" for parent in parents]
    texts = (git(folder, "show", version) for version in versions)
    return [text for text in texts if text and not conflict_line(text)]
