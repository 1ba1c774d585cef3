"""Files in which a merge has left conflict markers."""

import re
from pathlib import Path
from typing import Literal

from agentbench.common.git import git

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
