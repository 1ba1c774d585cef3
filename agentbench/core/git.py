"""Reads from git, and from files in which a merge has left conflict markers. Nothing here changes a repository."""

import os
import re
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from agentbench.core.errors import InputError, shown

_NEITHER = "this is neither a file nor a git ref here."


def _run(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = ["git", "--literal-pathspecs", *arguments]
    try:
        return subprocess.run(
            command, cwd=folder, capture_output=True, check=False, encoding="utf-8-sig", errors="replace"
        )
    except OSError as error:
        return subprocess.CompletedProcess(command, 1, "", f"git cannot be run: {error.strerror}")


def git(folder: Path, *arguments: str) -> str | None:
    """Run git and return its output. Returns None if git fails, as outside a repository, or is not installed."""
    done = _run(folder, *arguments)
    return done.stdout if done.returncode == 0 else None


class Ignored:
    """Tells which files of a project git ignores. Outside a repository, its `.gitignore` files still count."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._known: dict[str, bool] = {}

    @cached_property
    def _repository(self) -> Path | None:
        top = git(self._root, "rev-parse", "--show-toplevel")
        # A repository that ignores the whole project, as one in a home folder may, is not the project's.
        return Path(top.rstrip("\n")).resolve() if top and not _check_ignore(self._root, [str(self._root)]) else None

    @property
    def top(self) -> Path:
        return self._repository or self._root

    def among(self, paths: set[str]) -> set[str]:
        by_repository = defaultdict(list)
        for path in (path for path in paths - self._known.keys() if Path(path).is_relative_to(self.top)):
            above = (folder for folder in Path(path).parents if folder == self.top or (folder / ".git").exists())
            by_repository[next(above, self.top)].append(path)  # a submodule has its own rules
        for top, new in by_repository.items():
            if self._repository:
                ignored = _check_ignore(top, new)
                ignored = new if top != self.top and self.among({str(top)}) else ignored
            else:
                with tempfile.TemporaryDirectory() as empty:
                    git(Path(empty), "init", "--bare")
                    ignored = _check_ignore(self.top, new, "--git-dir", empty, "--work-tree", ".")
            self._known |= dict.fromkeys(new, False) | dict.fromkeys(ignored, True)
        return {path for path in paths if self._known.get(path)}


def _check_ignore(folder: Path, paths: list[str], *options: str) -> list[str]:
    command, names = ["git", *options, "check-ignore", "-z", "--stdin"], b"\0".join(map(os.fsencode, paths))
    try:
        done = subprocess.run(command, cwd=folder, input=names, capture_output=True, check=False)
    except OSError:
        return []
    return [os.fsdecode(name) for name in done.stdout.split(b"\0") if name]


class LogEntry(NamedTuple):
    id: str
    """Abbreviated."""
    day: str
    subject: str
    blobs: dict[Path, str]
    """The files that the commit changed, each with the id of its content. A deleted file's is empty."""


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

    @classmethod
    def named(cls, ref: str, folder: Path, origin: str, absence: str = _NEITHER) -> "Commit":
        """The commit that the user named in `origin`, or else an error that says why git does not find it."""
        if commit := cls.find(ref, folder):
            return commit
        repository = _run(folder, "rev-parse", "--git-dir")
        # git translates its message, but not the command in it.
        if cure := re.search(r"git config .*safe\.directory.*", repository.stderr):
            raise InputError(
                f"{origin}: git refuses to read this checkout, because another user owns it. "
                f"Run as its owner, or if you trust it, run: {cure[0]}"
            )
        fetch = "In CI, fetch the branch first (`fetch-depth: 0` for actions/checkout)."
        cause = repository.stderr.strip().partition("\n")[0] if repository.returncode else fetch
        raise InputError(f"{origin}: {absence} {cause}")

    def branch_point(self) -> "Commit | None":
        """The last commit that this one and HEAD have in common."""
        found = git(self.top, "merge-base", self.id, "HEAD")
        return Commit(self.label, found.strip(), self.top) if found else None

    def files(self, endings: tuple[str, ...]) -> list[Path]:
        names = self._demand(self.top, "ls-tree", "-r", "-z", "--name-only", self.id).split("\0")
        return [self.top / name for name in names if name.endswith(endings)]

    def log(self, endings: tuple[str, ...]) -> list[LogEntry]:
        """The commits up to this one that changed such files, oldest first. A merged branch counts as one commit."""
        walk = ("--first-parent", "-m", "--reverse", "--root", "--no-renames", "--no-show-signature", "--no-color")
        form = ("--raw", "-z", "--no-abbrev", "--encoding=UTF-8", "--format=%H %cs %s")
        files = (f"*{ending}" for ending in endings)
        text = self._demand(self.top, "--no-literal-pathspecs", "log", *walk, *form, self.id, "--", *files)
        entries: list[LogEntry] = []
        for part in (parts := iter(text.split("\0")[:-1])):
            if part.lstrip().startswith(":"):
                *_, blob, status = part.split()
                entries[-1].blobs[self.top / next(parts)] = "" if status == "D" else blob
            else:
                commit, day, subject = part.split(" ", 2)
                entries.append(LogEntry(commit[:7], day, subject, {}))
        return entries

    def blob(self, blob: str) -> str:
        return self._demand(self.top, "cat-file", "blob", blob)

    def is_shallow(self) -> bool:
        return git(self.top, "rev-parse", "--is-shallow-repository") == "true\n"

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
