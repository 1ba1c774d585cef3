"""Which suite at a commit became which suite in the working tree."""

import os
from functools import cached_property
from pathlib import Path

from agentbench.analysis.baselines.baseline import Baseline, parse_baseline
from agentbench.analysis.baselines.working_tree import WorkingTree
from agentbench.core.git import Commit
from agentbench.suites.files import SUFFIXES, SuiteHead, suite_name


class History:
    def __init__(self, commit: Commit, root: Path) -> None:
        self.commit = commit
        self._root = root.resolve()

    def origin(self, path: Path, was: str | None) -> SuiteHead | None:
        """The suite file as the commit has it, under whatever name."""
        path = path.parent.resolve() / path.name
        old = self.moves.get(path, path) if was or self._vanished else path
        return self._head(old) if old in self._before else None

    def gone(self) -> list[SuiteHead]:
        """The suites that became no other."""
        return [self._head(path) for path in self._unclaimed(self.moves)] if self._vanished else []

    def moved(self) -> dict[Path, Path]:
        return self.moves if self._vanished else {}

    def baseline(self, path: Path) -> Baseline | None:
        if (text := self.commit.read(path)) is None:
            return None
        baseline = parse_baseline(text, f"{self.commit.label}:{os.path.relpath(path, self._root)}")
        baseline.path = path
        return baseline

    def _head(self, path: Path) -> SuiteHead:
        return SuiteHead.read(path, self.commit.read(path) or "")

    @cached_property
    def _before(self) -> set[Path]:
        return set(self.commit.files(SUFFIXES))

    @cached_property
    def _vanished(self) -> set[Path]:
        missing = {path for path in self._before if not path.exists()}
        # One that the target branch gained after this branch left it has not vanished.
        start = self.commit.branch_point() if missing else None
        return missing & set(start.files(SUFFIXES)) if start else missing

    @cached_property
    def moves(self) -> dict[Path, Path]:
        """The path now, with the path then: by `was:`, by name, or as the only one to come and the only one to go."""
        moves, new = {}, []
        for head in WorkingTree(self.commit.top).suites:
            is_new, name = head.path not in self._before, suite_name(head.path)
            found = [old for old in (self._before if is_new else self._vanished) if suite_name(old) == head.was]
            if found := found or [old for old in self._vanished if is_new and suite_name(old) == name]:
                moves[head.path] = max(sorted(found), key=lambda old: len(os.path.commonpath([old, head.path])))
            elif is_new and head.path.is_relative_to(self._root):
                new.append(head.path)
        if len(new) == len(unclaimed := self._unclaimed(moves)) == 1:
            moves[new[0]] = unclaimed[0]
        return moves

    def _unclaimed(self, moves: dict[Path, Path]) -> list[Path]:
        return sorted(path for path in self._vanished - set(moves.values()) if path.is_relative_to(self._root))
