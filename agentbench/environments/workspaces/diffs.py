"""What changed in a folder, as text."""

import difflib
import os

from agentbench.environments.workspaces.trees import FOLDER, Entry, Tree, changes

_MOST_DIFF_CHARACTERS = 200_000


def diff(before: Tree, after: Tree) -> str:
    """In the unified format."""
    parts, size = [], 0
    for name, new in changes(before, after).items():
        if size > _MOST_DIFF_CHARACTERS:
            break
        old, new = (None if entry == FOLDER else entry for entry in (before.get(name), new))
        if (old or new) and ".git" not in name.split("/"):
            parts.append(_file_diff(name, old, new))
            size += len(parts[-1])
    return "".join(parts)[:_MOST_DIFF_CHARACTERS] + "\n[diff cut]\n" * (size > _MOST_DIFF_CHARACTERS)


def _file_diff(name: str, old: Entry | None, new: Entry | None) -> str:
    head = f"--- {f'a/{name}' if old else os.devnull}\n+++ {f'b/{name}' if new else os.devnull}\n"
    if (new and new.kind == "link") or (old and new and old.kind != new.kind):
        head += f"[now: {new.kind}]\n"
    contents = [entry.content if entry else b"" for entry in (old, new)]
    if any(b"\0" in content or len(content) > 2**20 for content in contents):
        return f"{head}[binary or large file: {len(contents[0]):,} bytes, now {len(contents[1]):,}]\n"
    lines = [content.decode("utf-8", "replace").splitlines(keepends=True) for content in contents]
    hunks = list(difflib.unified_diff(lines[0], lines[1]))[2:]
    return head + "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in hunks)
