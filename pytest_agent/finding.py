"""Tells, before a file is imported, whether it serves agent tests. A run without any is left alone."""

import ast
import os
from collections.abc import Iterable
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


def is_agent_module(module: pytest.Module) -> bool:
    """Whether a test in it may use `agent_trace`, directly or through a fixture of a conftest.py."""
    folders = (folder for folder in module.path.parents if folder.is_relative_to(module.config.rootpath))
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
    return _mentions(module.path, names)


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


def _has_agent_tests(config: pytest.Config, path: Path) -> bool:
    modules, skipped = ["conftest.py", *config.getini("python_files")], config.getini("norecursedirs")
    for folder, inner, files in os.walk(path) if path.is_dir() else [(str(path.parent), [], [path.name])]:
        is_environment = "pyvenv.cfg" in files
        inner[:] = [name for name in inner if not (is_environment or any(fnmatch(name, each) for each in skipped))]
        for name in files:
            is_module = name.endswith(".py") and any(fnmatch(name, each) for each in modules)
            if name.endswith(SUITE_SUFFIXES) or (is_module and _mentions(Path(folder, name))):
                return True
    return False
