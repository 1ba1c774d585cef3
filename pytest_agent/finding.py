"""Tells, before a file is imported, whether it serves agent tests. A run without any is left alone."""

import ast
import os
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path

import pytest

from pytest_agent.hooks import SUITE_SUFFIXES

_IS_AGENT_RUN = pytest.StashKey[bool]()


def _mentions(path: Path, names: Iterable[str] = ("agent_trace",)) -> bool:
    try:
        text = path.read_bytes()
    except OSError:
        return False
    return any(name.encode() in text for name in names)


def is_agent_module(config: pytest.Config, module: Path) -> bool:
    """Whether a test in it may use `agent_trace`, directly or through a fixture of a conftest.py."""
    folders = (folder for folder in module.parents if folder.is_relative_to(config.rootpath))
    conftests = filter(_mentions, (folder / "conftest.py" for folder in folders))
    nodes = (node for path in conftests for node in ast.walk(ast.parse(path.read_bytes())))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
    names = ["agent_trace"]
    for used in names:
        for function in functions:
            if function.name not in names and any(each.arg == used for each in function.args.args):
                if "autouse=True" in "".join(map(ast.unparse, function.decorator_list)):
                    return True
                names.append(function.name)
    return _mentions(module, names)


def _given_paths(config: pytest.Config) -> list[Path]:
    here = config.invocation_params.dir
    given = [here / str(each).partition("::")[0] for each in config.known_args_namespace.file_or_dir]
    usual = [path for each in config.getini("testpaths") for path in here.glob(each)] if here == config.rootpath else []
    return [Path(os.path.normpath(path)) for path in given or usual or [here]]


def is_agent_conftest(config: pytest.Config, conftest: Path) -> bool:
    """Whether the paths that pytest was given have a suite or an agent test under this conftest.py."""
    folder, paths = conftest.parent, _given_paths(config)
    common = [max(path, folder) for path in paths if path.is_relative_to(folder) or folder.is_relative_to(path)]
    return _mentions(conftest) or any(_has_agent_tests(config, path) for path in common)


def is_agent_run(config: pytest.Config) -> bool:
    if _IS_AGENT_RUN not in config.stash:
        config.stash[_IS_AGENT_RUN] = any(_has_agent_tests(config, path) for path in _given_paths(config))
    return config.stash[_IS_AGENT_RUN]


def with_agent_tests(config: pytest.Config) -> list[str]:
    """The paths that pytest was given, and every other module of the project that may use `agent_trace`."""
    given, modules = _given_paths(config), config.getini("python_files")
    others = [
        str(path)
        for path in _files(config, config.rootpath)
        if _is_named(path, modules) and not any(map(path.is_relative_to, given)) and is_agent_module(config, path)
    ]
    return [*(config.known_args_namespace.file_or_dir or map(str, given)), *sorted(others)]


def _has_agent_tests(config: pytest.Config, path: Path) -> bool:
    modules = ["conftest.py", *config.getini("python_files")]
    return any(
        file.name.endswith(SUITE_SUFFIXES) or (_is_named(file, modules) and _mentions(file))
        for file in _files(config, path)
    )


def _is_named(file: Path, modules: list[str]) -> bool:
    return file.suffix == ".py" and any(fnmatch(file.name, each) for each in modules)


def _files(config: pytest.Config, path: Path) -> Iterator[Path]:
    skipped = config.getini("norecursedirs")
    for folder, inner, files in os.walk(path) if path.is_dir() else [(str(path.parent), [], [path.name])]:
        is_environment = "pyvenv.cfg" in files
        inner[:] = [name for name in inner if not (is_environment or any(fnmatch(name, each) for each in skipped))]
        yield from (Path(folder, name) for name in files)
