"""Which paths a confined process may read and write.

Landlock only grants, and a grant covers all that is beneath it. So a folder with something private in it is never
granted: its other entries are, one by one.
"""

import json
import os
import site
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

_SYSTEM = "/bin /sbin /lib /lib32 /lib64 /usr /opt /nix /snap /etc /proc /sys /dev/random /dev/urandom"
_SYSTEM_PRIVATE = "/etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/ssh /etc/ssl/private /etc/pki/tls/private"
_DEVICES = "/dev/null /dev/zero /dev/full"
_BESIDE_BIN = ("lib", "lib64", "libexec", "include", "pyvenv.cfg")


@dataclass
class Grants:
    read: list[Path] = field(default_factory=list)
    write: list[Path] = field(default_factory=list)
    listable: list[Path] = field(default_factory=list)
    """The folders whose entries were granted one by one."""

    def __add__(self, other: "Grants") -> "Grants":
        return Grants(self.read + other.read, self.write + other.write, self.listable + other.listable)


@dataclass(frozen=True)
class Access:
    """What a suite says about the world outside its workspaces. Every path is resolved."""

    read: tuple[Path, ...] = ()
    write: tuple[Path, ...] = ()
    private: frozenset[Path] = frozenset()
    confine_agent: bool = True

    @cached_property
    def _private(self) -> frozenset[Path]:
        return self.private | {Path(name) for name in _SYSTEM_PRIVATE.split()}

    @cached_property
    def _above_private(self) -> set[Path]:
        return {parent for path in self._private for parent in path.parents}

    def _around_private(self, paths: Iterable[Path], split: list[Path]) -> list[Path]:
        granted = []
        waiting = [
            path for path in {Path(os.path.realpath(p)) for p in paths} if self._private.isdisjoint(path.parents)
        ]
        for path in waiting:
            if path in self._private:
                continue
            if path not in self._above_private:
                granted.append(path)
                continue
            split.append(path)
            with suppress(OSError):
                waiting += filter(_may_be_granted, path.iterdir())
        return granted

    def granting(self, read: Iterable[Path], write: Iterable[Path] = ()) -> Grants:
        split: list[Path] = []
        return Grants(self._around_private(read, split), self._around_private(write, split), split)

    @cached_property
    def usual(self) -> Grants:
        """For every process: the system, this Python, the programs on PATH, and what the suite grants."""
        pythons = [sys.prefix, sys.base_prefix, *[site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)]
        libraries = filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))
        programs = [path for folder in program_folders() for path in _installation(folder)]
        system = self._around_private([*map(Path, [*_SYSTEM.split(), *pythons, *libraries]), *programs], [])
        return Grants(system, [Path(name) for name in _DEVICES.split()]) + self.granting(self.read, self.write)


def _may_be_granted(path: Path) -> bool:
    """A link may lead anywhere, `.git` and a report hold hidden tests too, and `.env` holds keys."""
    is_a_report = os.path.lexists(path / "traces.jsonl")
    return not (path.is_symlink() or path.name.startswith(".") or ".suite.y" in path.name or is_a_report)


def program_folders() -> list[Path]:
    return [Path(sys.executable).parent, *(Path(entry) for entry in os.get_exec_path() if entry.startswith("/"))]


def _installation(folder: Path) -> Iterator[Path]:
    """A folder of programs, with the libraries that they were installed with."""
    yield folder
    if folder.name in ("bin", "sbin", ".bin"):
        yield from (folder.parent / name for name in _BESIDE_BIN)
        if folder.parent not in (Path.home(), Path.home() / ".local"):  # where `share` has personal data
            yield folder.parent / "share"


def needed_to_start(program: Path, arguments: Iterable[str], suite_folder: Path) -> Iterator[Path]:
    """What a command agent reads besides the usual."""
    yield suite_folder
    yield from _editable_packages()
    files = [Path(word) for word in (each.rpartition("=")[2] for each in arguments) if _is_a_file(word)]
    yield from files
    for each in (program, *_interpreter_of(program)):
        for path in (each, each.resolve()):
            yield path
            yield from _installation(path.parent) if path.parent.name == "bin" else ()
    for path in (suite_folder / "any", program.resolve(), *files):  # where Node looks
        yield from (parent / name for parent in path.parents for name in ("node_modules", "package.json"))


def _is_a_file(word: str) -> bool:
    return word.startswith("/") and os.path.isfile(word)  # noqa: PTH113 (pathlib raises on a long prompt)


def _interpreter_of(script: Path) -> list[Path]:
    with suppress(OSError), script.open("rb") as file:
        if file.read(2) == b"#!":
            return [Path(os.fsdecode(word)) for word in file.readline(4096).split()[:1]]
    return []


def _editable_packages() -> Iterator[Path]:
    """The folders of those installed with `pip install -e`."""
    from urllib.request import url2pathname

    for packages in site.getsitepackages():
        for record in Path(packages).glob("*.dist-info/direct_url.json"):
            if (origin := json.loads(record.read_bytes())).get("dir_info", {}).get("editable"):
                yield Path(url2pathname(origin["url"].removeprefix("file://")))
