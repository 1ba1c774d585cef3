"""A test function or class that the checks define."""

import importlib
from types import CoroutineType, GeneratorType
from typing import Any


class Test:
    def __init__(self, check: int, name: str, wants_candidate: bool) -> None:
        self.check, self.name, self.wants_candidate = check, name, wants_candidate
        self.defined: Any = None
        """The function or class itself, once its definition has run."""
        self.has_passed = False


def finish_test(result: object) -> None:
    """A test that is async, or that yields, has checked nothing until this is done."""
    if isinstance(result, CoroutineType):
        result = importlib.import_module("asyncio").run(result)
    elif isinstance(result, GeneratorType):
        for case in result:
            if isinstance(case, tuple) and case and callable(case[0]):
                finish_test(case[0](*case[1:]))
    if result is False:
        raise AssertionError("a hidden test returned False")
