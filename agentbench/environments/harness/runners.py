"""Runs the test functions and classes that the checks define, unless the checks have run them already."""

import ast
import functools
import importlib
import re
import sys
from collections.abc import Callable, Iterator
from types import GeneratorType, SimpleNamespace
from typing import Any

from agentbench.environments.harness.checks import Checks, index_of, wants_candidate
from agentbench.environments.harness.found import Test, finish_test
from agentbench.environments.harness.with_pytest import run_with_pytest

_WATCH, _FOUND = "__agentbench_watch__", "__agentbench_found__"


def _finishing(function: Callable[..., object]) -> Callable[..., None]:
    return functools.wraps(function)(lambda *args, **keywords: finish_test(function(*args, **keywords)))


class Runner:
    def __init__(self, checks: Checks, namespace: dict[str, Any], starting: Callable[[int], None]) -> None:
        """`starting` is told the check to which each test belongs."""
        self._checks, self._namespace, self._starting = checks, namespace, starting
        self._tests = [Test(check, node.name, wants_candidate(node)) for check, _, node in checks.tests]
        self._need_pytest = checks.need_pytest  # asked before the checks are rewritten
        self._passed_cases: set[tuple[type, str]] = set()
        self._failure: BaseException | None = None
        """Kept, in case a check catches it."""
        self._ran = 0
        self._skipped = 0
        namespace |= {_WATCH: self._watch, _FOUND: self._found}
        if "unittest" in checks.modules | checks.read:
            self._take_over_unittest()
        if "doctest" in checks.modules:
            _make_doctest_raise()
        if "pytest" in checks.modules:
            vars(importlib.import_module("pytest"))["main"] = lambda *_, **__: 0  # the tests are run below

    def watch_definitions(self) -> None:
        """Rewrite the checks to hand over each test that they define, and to note when one has passed."""
        for number, (_, block, node) in enumerate(self._checks.tests):
            watch, found = (
                ast.parse(f"{_WATCH}({number})", mode="eval").body,
                ast.parse(f"{_FOUND}({number}, {node.name})"),
            )
            for part in (*ast.walk(watch), *ast.walk(found)):
                ast.copy_location(part, node)
            if not isinstance(node, ast.ClassDef):
                node.decorator_list.append(watch)
            block.insert(block.index(node) + 1, found.body[0])

    def _found(self, number: int, defined: object) -> None:
        self._tests[number].defined = defined

    def _watch(self, number: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
        test = self._tests[number]

        def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
            def watched(*args: object, **keywords: object) -> object:
                result = function(*args, **keywords)
                test.has_passed = result is not False and not isinstance(result, GeneratorType)
                return result

            async def awaited(*args: object, **keywords: object) -> object:
                test.has_passed = (result := await function(*args, **keywords)) is not False
                return result

            is_async = importlib.import_module("inspect").iscoroutinefunction(function)
            return functools.wraps(function)(awaited if is_async else watched)

        return decorate

    def _take_over_unittest(self) -> None:
        """Its `main` would exit, and would run the answer's own tests too. Its runner only prints a failure."""
        import unittest

        def cases_in(suite: Any) -> Iterator[Any]:
            for each in suite if isinstance(suite, unittest.TestSuite) else ():
                yield from cases_in(each)
            yield from [suite] * isinstance(suite, unittest.TestCase)

        def run(runner: unittest.TextTestRunner, suite: Any) -> Any:
            own = [case for case in cases_in(suite) if _is_from_checks(getattr(case, case._testMethodName))]
            return self._run_cases(own) if own else usual_run(runner, suite)

        usual_run = unittest.TextTestRunner.run
        unittest.TextTestRunner.run = run  # type: ignore[method-assign,assignment]
        vars(unittest)["main"] = lambda *_, **__: SimpleNamespace(result=self._run_defined_cases())

    def _run_defined_cases(self, only: Test | None = None) -> Any:
        import unittest

        classes = [test.defined for test in ([only] if only else self._tests) if _is_test_case(test.defined)]
        cases: list[Any] = [case for cls in classes for case in unittest.defaultTestLoader.loadTestsFromTestCase(cls)]
        return self._run_cases([case for case in cases if (type(case), case._testMethodName) not in self._passed_cases])

    def run(self) -> None:
        """It raises what the first failing test raised."""
        if self._failure:
            raise self._failure
        for_pytest = []
        for test in self._tests:
            self._ran += test.has_passed
            if test.has_passed or test.defined is None:
                continue
            self._starting(test.check)
            if _is_test_case(test.defined):
                self._run_defined_cases(only=test)
            elif test.wants_candidate:
                self._call(test.defined, eval(self._checks.entry_point or "", self._namespace))
            elif isinstance(test.defined, type) and not self._is_test_class(test.defined):
                continue
            elif self._need_pytest:
                for_pytest.append(test)
            elif isinstance(test.defined, type):
                self._run_class(test.defined)
            else:
                self._call(test.defined)
        if for_pytest:
            self._run_with_pytest(for_pytest)
        if self._skipped and not (self._ran or self._checks.assert_outside_tests):
            raise Skipped("every hidden test was skipped")
        if self._skipped and not any(re.search("(?i)skip|xfail", source) for source in self._checks.sources):
            raise Skipped("the code made a hidden test skip")

    def _run_class(self, cls: type) -> None:
        for name in dir(cls):
            if isinstance(member := getattr(cls, name, None), type) and name.startswith("Test"):
                self._run_class(member)
            elif name.startswith("test") and callable(member):
                self._call(getattr(_set_up(cls()), name))

    def _is_test_class(self, cls: type) -> bool:
        """A base class is run as a part of those that inherit from it."""
        is_base = any(isinstance(t.defined, type) and cls in t.defined.__mro__[1:] for t in self._tests)
        return "test" in cls.__name__.lower() and (cls.__name__.startswith("Test") or not is_base)

    def _call(self, test: Callable[..., object], *arguments: object) -> None:
        try:
            finish_test(test(*arguments))
            self._ran += 1
        except getattr(sys.modules.get("unittest"), "SkipTest", ()):
            self._skipped += 1

    def _run_cases(self, cases: list[Any]) -> Any:
        import unittest

        errors: list[BaseException] = []

        class Result(unittest.TestResult):
            def addError(self, test: object, error: Any) -> None:
                errors.append(error[1])
                self.stop()

            def addFailure(self, test: object, error: Any) -> None:
                self.addError(test, error)

            def addSubTest(self, test: object, subtest: object, error: Any) -> None:
                if error:
                    self.addError(test, error)

            def addSuccess(_, test: object) -> None:
                self._ran += 1

        for case in cases:
            if not hasattr(case, "asyncSetUp"):  # or it awaits its tests itself
                setattr(case, case._testMethodName, _finishing(getattr(case, case._testMethodName)))
        result = unittest.TestSuite(cases).run(Result())
        self._skipped += len(result.skipped)
        if errors:
            self._failure = errors[0]
            raise self._failure
        self._passed_cases |= {(type(case), case._testMethodName) for case in cases}
        if result.unexpectedSuccesses:
            raise AssertionError("a hidden test that is expected to fail passed")
        return result

    def _run_with_pytest(self, tests: list[Test]) -> None:
        helpers = (self._checks.bound & self._namespace.keys()) - {test.name for test in self._tests}
        ran, skipped = run_with_pytest(tests, {name: self._namespace[name] for name in helpers}, self._starting)
        self._ran, self._skipped = self._ran + ran, self._skipped + skipped


class Skipped(Exception):
    """Its message is the whole reason."""


def _make_doctest_raise() -> None:
    doctest = importlib.import_module("doctest")
    usual = doctest.testmod

    def testmod(*args: object, **keywords: object) -> object:
        if (result := usual(*args, **keywords)).failed:
            raise AssertionError(f"{result.failed} of {result.attempted} examples failed")
        return result

    vars(doctest)["testmod"] = testmod


def _set_up(instance: Any) -> Any:
    for name in ("setup", "setUp"):
        finish_test(getattr(instance, name, lambda: None)())
    return instance


def _is_test_case(defined: object) -> bool:
    unittest = sys.modules.get("unittest")
    return bool(unittest and isinstance(defined, type) and issubclass(defined, unittest.TestCase))


def _is_from_checks(method: Any) -> bool:
    code = getattr(importlib.import_module("inspect").unwrap(method), "__code__", None)
    return bool(code and index_of(code.co_filename) is not None)
