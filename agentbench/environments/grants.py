"""Which paths a confined process may read and write.

Landlock only grants, and a grant covers all that is beneath it. So a folder with something private in it is never
granted: its other entries are, one by one.
"""

import ast
import json
import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from agentbench.environments.interface import Access, Command, EnvironmentSpec

_SYSTEM = "/bin /sbin /lib /lib32 /lib64 /usr /opt /nix /snap /etc /proc /sys /dev/random /dev/urandom"
_SYSTEM_PRIVATE = "/etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/ssh /etc/ssl/private /etc/pki/tls/private"
_DEVICES = "/dev/null /dev/zero /dev/full"
_BESIDE_BIN = ("lib", "lib64", "libexec", "include", "pyvenv.cfg")
_ASK_FOR_FOLDERS = """import site, sys
user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
print(ascii([[sys.prefix, sys.base_prefix, *user], site.getsitepackages(), site.getuserbase() if user else None]))"""


@dataclass
class Grants:
    read: list[Path] = field(default_factory=list)
    write: list[Path] = field(default_factory=list)
    listable: list[Path] = field(default_factory=list)
    """The folders whose entries were granted one by one."""

    def __add__(self, other: "Grants") -> "Grants":
        return Grants(self.read + other.read, self.write + other.write, self.listable + other.listable)


class Installation(NamedTuple):
    """Where a Python has its files."""

    folders: list[str]
    package_folders: list[str]
    user_base: str | None


@cache
def installation_of(python: str) -> Installation:
    """Ask a Python where its files are."""
    answer = subprocess.run([python, "-c", _ASK_FOR_FOLDERS], capture_output=True, check=True).stdout
    return Installation(*ast.literal_eval(answer.splitlines()[-1].decode()))  # a .pth file may print something first


@lru_cache(maxsize=1)  # a suite's episodes come together
def _private(access: Access) -> tuple[frozenset[Path], set[Path]]:
    """The paths that are never granted, and the folders above them."""
    private = access.private | {Path(name) for name in _SYSTEM_PRIVATE.split()}
    return private, {parent for path in private for parent in path.parents}


def _granting(access: Access, read: Iterable[Path], write: Iterable[Path] = ()) -> Grants:
    """Grant as much of these paths as is not private."""
    grants, (private, above_private) = Grants(), _private(access)
    for paths, granted in ((read, grants.read), (write, grants.write)):
        waiting = [path for path in {Path(os.path.realpath(p)) for p in paths} if private.isdisjoint(path.parents)]
        for path in filterfalse(private.__contains__, waiting):
            if path in above_private:
                grants.listable.append(path)
                with suppress(OSError):
                    waiting += filter(_may_be_granted, path.iterdir())
            else:
                granted.append(path)
    return grants


@lru_cache(maxsize=1)
def usual_grants(access: Access, python: str) -> Grants:
    """What every process gets: the system, its Python, the programs on PATH, and what the suite grants."""
    libraries = filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))
    programs = [path for folder in program_folders(python) for path in _with_libraries(folder)]
    system = [*map(Path, [*_SYSTEM.split(), *installation_of(python).folders, *libraries]), *programs]
    devices = [Path(name) for name in _DEVICES.split()]
    return Grants(_granting(access, system).read, devices) + _granting(access, access.read, access.write)


def _may_be_granted(path: Path) -> bool:
    """Leave out links, which may lead anywhere; `.git` and reports, which hold hidden tests too; and `.env`."""
    is_a_report = os.path.lexists(path / "traces.jsonl")
    return not (path.is_symlink() or path.name.startswith(".") or ".suite.y" in path.name or is_a_report)


def program_folders(python: str) -> list[Path]:
    return [Path(python).parent, *(Path(entry) for entry in os.get_exec_path() if entry.startswith("/"))]


def _with_libraries(folder: Path) -> Iterator[Path]:
    """A folder of programs, with the libraries that they were installed with."""
    yield folder
    if folder.name in ("bin", "sbin", ".bin"):
        yield from (folder.parent / name for name in _BESIDE_BIN)
        if folder.parent not in (Path.home(), Path.home() / ".local"):  # where `share` has personal data
            yield folder.parent / "share"


def own_grants(spec: EnvironmentSpec, command: Command, program: Path) -> Grants:
    """What a command gets besides the usual: its episode's folders, and what an agent needs to start."""
    own, suite_folder = Grants([spec.programs], [spec.workspace, spec.home, spec.temp]), command.agent_folder
    if not suite_folder:
        return own
    files = [Path(word) for word in (each.rpartition("=")[2] for each in command.arguments) if _is_a_file(word)]
    paths = [suite_folder, *_editable_packages(spec.python), *files]
    for each in (program, *_interpreter_of(program)):
        for path in (each, each.resolve()):
            paths += [path, *_with_libraries(path.parent)] if path.parent.name == "bin" else [path]
    for path in (suite_folder / "any", program.resolve(), *files):  # where Node looks
        paths += [parent / name for parent in path.parents for name in ("node_modules", "package.json")]
    return own + Grants(listable=[spec.root]) + _granting(spec.access, paths)


def _is_a_file(word: str) -> bool:
    return word.startswith("/") and os.path.isfile(word)  # noqa: PTH113 (pathlib raises on a long prompt)


def _interpreter_of(script: Path) -> list[Path]:
    with suppress(OSError), script.open("rb") as file:
        if file.read(2) == b"#!":
            return [Path(os.fsdecode(word)) for word in file.readline(4096).split()[:1]]
    return []


def _editable_packages(python: str) -> Iterator[Path]:
    """The folders of the packages that were installed with `pip install -e`."""
    from urllib.request import url2pathname

    for packages in installation_of(python).package_folders:
        for record in Path(packages).glob("*.dist-info/direct_url.json"):
            if (origin := json.loads(record.read_bytes())).get("dir_info", {}).get("editable"):
                yield Path(url2pathname(origin["url"].removeprefix("file://")))
