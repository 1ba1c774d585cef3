"""Hands tests that use fixtures, marks or hooks to pytest."""

import importlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from agentbench.environments.harness.found import Test, finish_test

_MODULE = "hidden_tests"
_OPTIONS = "-x --assert=plain --capture=sys --tb=no --noconftest -c /dev/null -p no:cacheprovider -p no:faulthandler"


class _Plugin:
    def __init__(self, tests: dict[str, Test], starting: Callable[[int], None]) -> None:
        self._tests, self._starting = tests, starting
        self.errors: list[BaseException] = []
        self.ran = self.skipped = 0

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._starting(self._tests[nodeid.split("::")[1].partition("[")[0]].check)

    def pytest_pyfunc_call(self, pyfuncitem: Any) -> bool:
        finish_test(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in pyfuncitem._fixtureinfo.argnames}))
        return True

    def pytest_exception_interact(self, call: Any) -> None:
        self.errors.append(call.excinfo.value)

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.ran += report.when == "call" and report.passed
        self.skipped += report.skipped


def _is_fixture(defined: object) -> bool:
    return type(defined).__name__ == "FixtureFunctionDefinition"


def run_with_pytest(tests: list[Test], helpers: dict[str, object], starting: Callable[[int], None]) -> tuple[int, int]:
    """How many passed, and how many were skipped. It raises what the first failing test raised."""
    # Numbered, since two checks may use one name, and pytest collects by the name's start.
    named = {
        f"{'Test' if isinstance(test.defined, type) else 'test'}_{number}": test for number, test in enumerate(tests)
    }
    file = Path(os.environ["HOME"], f"{_MODULE}.py")
    file.touch()
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    vars(module).update(
        {name: value for name, value in helpers.items() if _is_fixture(value) or not name.lower().startswith("test")},
        **{name: test.defined for name, test in named.items()},
        __file__=str(file),
    )
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    places = [f"--rootdir={file.parent}", f"--confcutdir={file.parent}", f"--basetemp={file.parent / 'pytest'}"]
    plugin, config = _Plugin(named, starting), importlib.import_module("_pytest.config")  # `pytest.main` is replaced
    status = config.main([*_OPTIONS.split(), *places, str(file)], [plugin])
    if plugin.errors:
        raise plugin.errors[0]
    if status not in (config.ExitCode.OK, config.ExitCode.NO_TESTS_COLLECTED):
        raise AssertionError(f"pytest ended with status {int(status)}")
    return plugin.ran, plugin.skipped
