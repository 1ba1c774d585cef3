"""The suites and baselines that lie under the project's root, whether or not this run collects them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from agentbench.analysis.baselines.baseline import Baseline, read_baseline
from agentbench.analysis.baselines.pairing import Pairing
from agentbench.cassettes.location import FILE_NAME, file_name
from agentbench.core.errors import InputError
from agentbench.core.git import git
from agentbench.core.results import SuiteResult
from agentbench.suites.files import SUFFIXES, SuiteHead, suite_name


class WorkingTree:
    """Searching it takes time in a large project, so that is put off until something seems to have moved."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def _files(self) -> list[Path]:
        listed = git(self.root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        names = listed.split("\0") if listed else _walk(self.root)
        found = {self.root / name for name in names if name.endswith((*SUFFIXES, FILE_NAME))}
        return sorted(filter(Path.is_file, found))

    @cached_property
    def suites(self) -> list[SuiteHead]:
        return [SuiteHead.read(path) for path in self._files if path.name.endswith(SUFFIXES)]

    @cached_property
    def _owned(self) -> set[Path]:
        return {head.folder.resolve() for head in self.suites}

    def unowned_beside(self, suite: SuiteResult) -> list[Path]:
        """The folders next to this suite's cassettes that belong to no suite file."""
        own = (self.root / suite.baseline_file).parents[1]
        neighbours = {file_name(suite_name(path)) for path in (self.root / suite.path).parent.glob("*.suite.y*ml")}
        folders = [path for path in own.parent.glob("[!.]*/") if path.name not in {*neighbours, "_tests"}]
        return sorted(path for path in folders if path.is_dir() and path.resolve() not in self._owned)

    def inherited_by(self, suite: SuiteResult, earlier_model: str | None) -> Baseline | None:
        """For a suite that has no baseline: the one that it had under another model, name or folder."""
        own = self.root / suite.baseline_file
        named = [own.parents[1], *([own.parents[2] / file_name(suite.was.suite)] if suite.was.suite else [])]
        found = [
            baseline
            for folder in named
            for path in sorted(folder.glob(f"*/{FILE_NAME}"))
            if (baseline := read_baseline(path))
        ]
        found = found or [baseline for baseline in self._orphans if baseline.suite in suite.names]
        found = found or [baseline for baseline in self._orphans if _has_its_tasks(suite, baseline)]
        models = [own.parent.name, *([file_name(earlier_model)] if earlier_model else [])]

        def likeness(baseline: Baseline) -> tuple[object, ...]:
            # Among several models with nothing to choose between them, the best result hides no drop.
            same_model = [bool(baseline.path and baseline.path.parent.name == model) for model in models]
            rows = Pairing(suite, baseline).rows.values()
            return same_model[::-1], len(rows), sum(row.status == "solved" for row in rows)

        return max(found, key=likeness, default=None)

    @cached_property
    def _orphans(self) -> list[Baseline]:
        paths = [path for path in self._files if path.name == FILE_NAME]
        unowned = [path for path in paths if path.parent.parent.resolve() not in self._owned]
        return [baseline for baseline in readable_baselines(unowned) if not baseline.removed]


def readable_baselines(paths: list[Path]) -> Iterator[Baseline]:
    """Other tools have files of this name too."""
    for path in paths:
        with suppress(InputError):
            if (baseline := read_baseline(path)) and path.parent.parent.name == file_name(str(baseline.suite)):
                yield baseline


def _has_its_tasks(suite: SuiteResult, baseline: Baseline) -> bool:
    return 2 * len(Pairing(suite, baseline).tasks) > len({task for _, task, _ in baseline.episodes})


def _walk(root: Path) -> Iterator[str]:
    for folder, below, names in os.walk(root):
        is_leaf = "pyvenv.cfg" in names or (FILE_NAME in names and folder != str(root))
        below[:] = [name for name in below if not (is_leaf or name.startswith(".") or name == "node_modules")]
        yield from (f"{folder}/{name}" for name in names)
