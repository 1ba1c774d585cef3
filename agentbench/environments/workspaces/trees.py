"""A folder's contents as a value, which can be compared, laid over another and written out."""

import os
import stat
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from agentbench.core.json_values import digest
from agentbench.environments.host import remove

MOST_FILES = 10_000
MOST_BYTES = 100 * 2**20
_CACHES = frozenset(["__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".DS_Store"])


class Entry(NamedTuple):
    kind: Literal["file", "executable", "link", "folder"]
    content: bytes = b""
    """A link's is its target."""

    @property
    def text(self) -> str:
        return self.content.decode("utf-8", "replace")


Tree = dict[str, Entry]
"""By the path from the root, with `/` between its parts. Every folder has an entry."""
FOLDER = Entry("folder")


class Unfit(ValueError):
    """A folder cannot be a workspace. The message follows the folder's name."""


def _walk(folder: Path, *, is_ours: bool) -> Iterator[tuple[str, Entry]]:
    """In a folder of our own it deletes what no tree holds, so that the same tree always means the same state."""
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
                yield name, Entry("link", os.fsencode(path.readlink()))
                continue
            if is_ours and mode & needed != needed:
                path.chmod(mode | needed)
            if stat.S_ISDIR(mode):
                waiting.append(f"{name}/")
                yield name, FOLDER
            else:
                yield name, Entry("executable" if mode & stat.S_IXUSR else "file", path.read_bytes())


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
        tree[name] = Entry("link", os.fsencode(os.path.relpath(target, (folder / name).parent)))
    return with_folders({name: entry for name, entry in tree.items() if entry != FOLDER})


def parents(name: str) -> list[str]:
    return [name[:end] for end, character in enumerate(name) if character == "/"]


def with_folders(files: Mapping[str, Entry]) -> Tree:
    return {parent: FOLDER for name in files for parent in parents(name)} | dict(files)


def overlaid(tree: Tree, top: Mapping[str, Entry | None]) -> Tree:
    """None deletes. Whatever loses its folder goes too, so nothing is ever written through a link."""
    merged: Tree = {}
    for name, entry in sorted({**tree, **top}.items()):
        parent, _, last = name.rpartition("/")
        if entry and last not in ("", ".", "..") and ("/" not in name or merged.get(parent) == FOLDER):
            merged[name] = entry
    return merged


def changes(before: Tree, after: Tree) -> dict[str, Entry | None]:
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
