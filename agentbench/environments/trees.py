"""A folder's contents as a value, which can be compared, laid over another and written out."""

import difflib
import os
import shutil
import stat
import subprocess
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from agentbench.core.context import passing_through
from agentbench.core.json_values import digest

MOST_FILES = 10_000
MOST_BYTES = 100 * 2**20
START_TIME = 946_728_000
"""The time of a workspace's files at the start, so that `ls -l` prints the same on any day."""
_MOST_DIFF_CHARACTERS = 200_000
_CACHES = frozenset(["__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".DS_Store"])


class TreeEntry(NamedTuple):
    kind: Literal["file", "executable", "link", "folder"]
    content: bytes = b""
    """For a link, its target."""

    @property
    def text(self) -> str:
        return self.content.decode("utf-8", "replace")


Tree = dict[str, TreeEntry]
"""By the path from the root, with `/` between its parts. Every folder has an entry."""
FOLDER = TreeEntry("folder")


class Unfit(ValueError):
    """A folder cannot be a workspace. The message follows the folder's name."""


def _walk(folder: Path, *, is_ours: bool) -> Iterator[tuple[str, TreeEntry]]:
    """List a folder. If it is ours, delete what no tree holds, so that the same tree always means the same state."""
    waiting, count, size = [""], 0, 0
    for prefix in waiting:
        for path in sorted((folder / prefix).iterdir()):
            status, name = path.lstat(), prefix + path.name
            mode, needed = status.st_mode, 0o700 if stat.S_ISDIR(status.st_mode) else 0o600
            if path.name in _CACHES or stat.S_IFMT(mode) not in (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK):
                if is_ours:
                    remove(path)
                continue
            if path.name == ".git" and not is_ours:  # its history may hold the solution
                continue
            count, size = count + 1, size + status.st_size * stat.S_ISREG(mode)
            if count > MOST_FILES:
                raise Unfit(f"has more than {MOST_FILES:,} files and folders")
            if size > MOST_BYTES:
                raise Unfit(f"holds more than {MOST_BYTES // 2**20} MB")
            if stat.S_ISLNK(mode):
                yield name, TreeEntry("link", os.fsencode(path.readlink()))
                continue
            if is_ours and mode & needed != needed:
                path.chmod(mode | needed)
            if stat.S_ISDIR(mode):
                waiting.append(f"{name}/")
                yield name, FOLDER
            else:
                yield name, TreeEntry("executable" if mode & stat.S_IXUSR else "file", path.read_bytes())


def read_tree(folder: Path, *, is_ours: bool) -> Tree:
    try:
        return dict(_walk(folder, is_ours=is_ours))
    except OSError as error:
        raise Unfit(f"has `{Path(error.filename or '').name}`, which cannot be read ({error.strerror})") from None


def read_original(folder: Path) -> Tree:
    """A user's folder, as git would keep it: without empty folders, and with links that hold in a copy."""
    folder = folder.resolve()
    tree = read_tree(folder, is_ours=False)
    for name in [name for name, entry in tree.items() if entry.kind == "link"]:
        target = Path(os.path.realpath(folder / name))
        if not target.is_relative_to(folder):
            raise Unfit(f"has the link `{name}`, which leads outside")
        tree[name] = TreeEntry("link", os.fsencode(os.path.relpath(target, (folder / name).parent)))
    return with_folders({name: entry for name, entry in tree.items() if entry != FOLDER})


def parents(name: str) -> list[str]:
    return [name[:end] for end, character in enumerate(name) if character == "/"]


def with_folders(files: Mapping[str, TreeEntry]) -> Tree:
    return {parent: FOLDER for name in files for parent in parents(name)} | dict(files)


def overlaid(tree: Tree, top: Mapping[str, TreeEntry | None]) -> Tree:
    """Lay `top` over a tree. None deletes, and whatever loses its folder goes too: nothing is written through links."""
    merged: Tree = {}
    for name, entry in sorted({**tree, **top}.items()):
        parent, _, last = name.rpartition("/")
        if entry and last not in ("", ".", "..") and ("/" not in name or merged.get(parent) == FOLDER):
            merged[name] = entry
    return merged


def changes(before: Tree, after: Tree) -> dict[str, TreeEntry | None]:
    return {name: after.get(name) for name in sorted({*before, *after}) if before.get(name) != after.get(name)}


def tree_digest(tree: Tree) -> str:
    return digest(*(f"{name} {entry.kind} {sha256(entry.content).hexdigest()}" for name, entry in sorted(tree.items())))


def lay(folder: Path, now: Tree, wanted: Tree) -> None:
    """Make a folder that holds `now` hold `wanted`."""
    changed = changes(now, wanted)
    for name in reversed(changed):
        if name in now:
            remove(folder / name)
    for name, entry in changed.items():
        path = folder / name
        if entry and entry.kind == "link":
            path.symlink_to(os.fsdecode(entry.content))
        elif entry:
            path.mkdir() if entry == FOLDER else path.write_bytes(entry.content)
            path.chmod(0o644 if entry.kind == "file" else 0o755)


def remove(path: Path) -> None:
    """Remove a file or a folder, whatever a command did to it."""
    try:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    except (OSError, RecursionError):  # folders that are locked, or nested too deeply
        with passing_through():
            subprocess.run(["/bin/sh", "-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', path], check=False)


def diff(before: Tree, after: Tree) -> str:
    """What changed, as text in the unified format."""
    parts, size = [], 0
    for name, new in changes(before, after).items():
        if size > _MOST_DIFF_CHARACTERS:
            break
        old, new = (None if entry == FOLDER else entry for entry in (before.get(name), new))
        if (old or new) and ".git" not in name.split("/"):
            parts.append(_file_diff(name, old, new))
            size += len(parts[-1])
    return "".join(parts)[:_MOST_DIFF_CHARACTERS] + "\n[diff cut]\n" * (size > _MOST_DIFF_CHARACTERS)


def _file_diff(name: str, old: TreeEntry | None, new: TreeEntry | None) -> str:
    head = f"--- {f'a/{name}' if old else os.devnull}\n+++ {f'b/{name}' if new else os.devnull}\n"
    if (new and new.kind == "link") or (old and new and old.kind != new.kind):
        head += f"[now: {new.kind}]\n"
    contents = [entry.content if entry else b"" for entry in (old, new)]
    if any(b"\0" in content or len(content) > 2**20 for content in contents):
        return f"{head}[binary or large file: {len(contents[0]):,} bytes, now {len(contents[1]):,}]\n"
    lines = [content.decode("utf-8", "replace").splitlines(keepends=True) for content in contents]
    hunks = list(difflib.unified_diff(lines[0], lines[1]))[2:]
    return head + "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in hunks)
