"""The files of a workspace on this machine: which of them count, and how they are put back."""
# pathlib is too slow for 100,000 files.
# ruff: noqa: PTH101, PTH115

import os
import re
import stat
import time
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from agentbench.environments.interface import EnvironmentSpec
from agentbench.environments.trees import (
    CACHES,
    FOLDER,
    START_TIME,
    Changes,
    Tree,
    TreeEntry,
    Unfit,
    changes,
    check_size,
    is_same,
    kind_of,
    lay,
    overlaid,
    remove,
    walk,
    with_folders,
)

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_SETTLED_SECONDS = 2
"""A file that is newer may change again without its time changing."""


class IgnoreRules:
    """The `.gitignore` files in a folder. No setting of this machine counts, so that every machine agrees."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._rules: dict[str, list[tuple[int, GitIgnoreSpec]]] = {}

    def match(self, name: str, status: os.stat_result) -> bool:
        for skipped, rules in self._rules_for(name.rpartition("/")[0]):
            decision = rules.check_file(name[skipped:] + "/" * stat.S_ISDIR(status.st_mode)).include
            if decision is not None:
                return decision
        return False

    def _rules_for(self, folder: str) -> "list[tuple[int, GitIgnoreSpec]]":
        """The nearest come first, each with the length of its folder's name."""
        if folder not in self._rules:
            own = _rules_in(f"{self._folder}/{folder}/.gitignore")
            further = self._rules_for(folder.rpartition("/")[0]) if folder else []
            self._rules[folder] = [(len(folder) + bool(folder), own), *further] if own else further
        return self._rules[folder]


def _rules_in(file: str) -> "GitIgnoreSpec | None":
    if not (os.access(file, os.R_OK) and stat.S_ISREG(os.lstat(file).st_mode)):
        return None
    from pathspec import GitIgnoreSpec

    def is_valid(line: str) -> bool:
        try:
            GitIgnoreSpec.from_lines([line])
        except (ValueError, re.error):  # git skips such a line
            return False
        return True

    return GitIgnoreSpec.from_lines(filter(is_valid, Path(file).read_text("utf-8-sig", "replace").splitlines()))


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_ino, status.st_size, status.st_mode


class WorkingCopy:
    """A tree shows a file that is still as the set-up left it as the start has it, since that differs by machine.

    As in git, a file of the start is never ignored, and a file is read again only if its status has changed.
    """

    def __init__(self, spec: EnvironmentSpec, start: Tree, made: Changes) -> None:
        """Fill the empty workspace. `made` is what git and the set-up add to the start."""
        self._spec, self._folder, self._start, self._made = spec, spec.workspace, start, made
        self._base = overlaid(start, made) if made else start
        self._known: dict[str, tuple[tuple[int, ...], TreeEntry]] = {}
        self.has_ignored = False
        """Whether the last snapshot left something out."""
        self._lay({}, self._base)
        self._touch(dict.fromkeys([".", "..", *(n for n, e in self._base.items() if e.kind == "folder")], START_TIME))

    def snapshot(self) -> Tree:
        return self._without_set_up(self._scan())

    def update(self, tree: Tree) -> None:
        now = self._scan()
        changed = changes(self._without_set_up(now), tree)
        reverted = {n: self._made[n] for n in changed if n in self._made and is_same(changed[n], self._start.get(n))}
        self._lay(now, overlaid(now, changed | reverted))

    def restore(self, tree: Tree, times: Mapping[str, int]) -> None:
        try:
            now = self._scan(resets=True)
        except Unfit:
            remove(self._folder)
            now = self._scan()
        changed = changes(self._start, tree)
        self._lay(now, wanted := overlaid(self._base, changed))
        # A build tool has to see that a changed file is newer than what the set-up built.
        times = dict.fromkeys(changed, int(time.time())) | dict(times)
        self._touch({name: seconds for name, seconds in times.items() if name in wanted})

    def _without_set_up(self, seen: Tree) -> Tree:
        if not self._made:
            return seen
        undone = {name: self._start.get(name) for name, entry in self._made.items() if is_same(seen.get(name), entry)}
        kept = {name: entry for name, entry in (seen | undone).items() if entry}
        return overlaid(with_folders({name: kept[name] for name in kept.keys() - self._start.keys()}), kept)

    def _lay(self, now: Tree, wanted: Tree) -> None:
        for name, status in lay(self._folder, now, wanted).items():
            self._remember(name, status, wanted[name])

    def _touch(self, times: Mapping[str, int]) -> None:
        for name, seconds in times.items():
            path, known = f"{self._folder}/{name}", self._known.get(name)
            if known and known[0][0] == seconds * 10**9:
                continue
            os.utime(path, (START_TIME, seconds), follow_symlinks=False)
            if known:
                self._remember(name, os.lstat(path), known[1])

    def _remember(self, name: str, status: os.stat_result, entry: TreeEntry) -> None:
        if status.st_mtime < time.time() - _SETTLED_SECONDS:
            self._known[name] = _stamp(status), entry
        else:
            self._known.pop(name, None)

    def _scan(self, *, resets: bool = False) -> Tree:
        """Delete what no tree can hold, so that the same tree always means the same state, and list the rest.

        With `resets`, what git ignores is listed too if the set-up made it, and is deleted if not.
        """
        checkout, policy, rules = self._spec.checkout, self._spec.policy, IgnoreRules(self._folder)

        def keeps(name: str, status: os.stat_result) -> bool:
            if kind_of(status) and (name in self._start or (resets and name in self._base)):
                return True
            if kind_of(status) and (name in self._base or name.rpartition("/")[2] not in CACHES):
                is_gits = checkout.git_folder and name.partition("/")[0] == ".git"
                if not (is_gits or (checkout.ignores and rules.match(name, status))):
                    return True
                if not resets:
                    self.has_ignored = True
                    return False
            remove(self._folder / name)
            return False

        self._folder.mkdir(exist_ok=True)
        self._folder.chmod(0o755)
        tree, count, size, self.has_ignored = {}, 0, 0, False
        try:
            for name, status in walk(self._folder, keeps):
                known = self._known.get(name)
                is_known = known is not None and known[0] == _stamp(status)
                if not (stat.S_ISDIR(status.st_mode) or (is_known and name in self._made)):
                    count, size = count + 1, size + status.st_size
                    check_size(count, size, policy)
                tree[name] = known[1] if known and is_known else self._read(name, status)
        except OSError as error:
            raise Unfit(f"has `{Path(error.filename or '').name}`, which cannot be read ({error.strerror})") from None
        return tree

    def _read(self, name: str, status: os.stat_result) -> TreeEntry:
        path, kind, mode = f"{self._folder}/{name}", kind_of(status), status.st_mode & 0o777
        assert kind, "the others have been deleted"
        if kind != "link" and mode & (needed := 0o500 if kind == "folder" else 0o400) != needed:
            os.chmod(path, mode := mode | needed)
        if kind == "folder":
            return FOLDER if mode == FOLDER.usual_mode else TreeEntry(kind, mode=mode)
        entry = TreeEntry(kind, os.fsencode(os.readlink(path)) if kind == "link" else Path(path).read_bytes(), mode)
        entry = self._base[name] if is_same(entry, self._base.get(name)) else entry  # which takes no memory
        self._remember(name, status, entry)
        return entry
