"""Comparisons that say what they compared, and that a value which equals everything cannot pass."""

import ast
import importlib
import operator
import re
from collections import deque
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from agentbench.environments.harness.checks import Checks, index_of, walk

_COMPARE, _GENUINE = "__agentbench_compare__", "__agentbench_genuine__"
_OPERATORS = {ast.Eq: "eq", ast.Is: "is_"}
SHOWN = 300
_PLAIN = frozenset({int, float, complex, bool, str, bytes, type(None), range})
_SEQUENCES: tuple[Any, ...] = (list, tuple, set, frozenset, deque, type({}.keys()), type({}.values()), type({}.items()))
_UNEQUAL = ((object(), object()), (918_273, 918_274), (0.918_273, 91.827_4), ("?a", "?b"), ([918_273], [918_274]))
# Looking into every value is slow, so it is done only for code that could have made such a value.
_CHANGES_COMPARISON = re.compile(r"__(?:eq|ne|contains|[lg][te])__|\bANY\b|approx|[Mm]ock|cmp_to_key")


class Mismatch(AssertionError):
    """Carries the compared expression, its value and the expected one."""


def _show(value: object) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= SHOWN else text[:SHOWN] + "..."


def _both(test: Callable[[Any], object], pair: tuple[object, object]) -> bool:
    try:
        # Not any true value: a query builder's `==` gives an expression.
        return all(isinstance(result := test(other), int) and result for other in pair)
    except Exception:
        return False


def _holds_anything(value: object) -> bool:
    """Whether the value's `__contains__` returns True without reading its argument.

    This reads the bytecode. A call could change the value, and could not tell it from a wide range.
    """
    code = getattr(getattr(type(value), "__contains__", None), "__code__", None)
    if not code or code.co_argcount != 2:
        return False
    steps = list(importlib.import_module("dis").get_instructions(code))
    return not any("FAST" in step.opname or "DEREF" in step.opname for step in steps) and True in code.co_consts


def _matches_anything(value: Any) -> bool:
    return _holds_anything(value) or any(
        _both(lambda other: value == other, pair)
        or _both(lambda other: value <= other <= value, pair)
        or _both(lambda other: value < other < value, pair)
        for pair in _UNEQUAL
    )


def _parts(value: object) -> list[object]:
    if isinstance(value, dict):
        return [*dict.keys(value), *dict.values(value)]
    if isinstance(value, _SEQUENCES):
        return list(next(kind for kind in _SEQUENCES if isinstance(value, kind)).__iter__(value))
    if isinstance(value, SimpleNamespace):
        return list(vars(value).values())
    return [getattr(value, name, None) for name in getattr(type(value), "__dataclass_fields__", ())]


class Comparisons:
    def __init__(self, checks: Checks, code: str) -> None:
        self._checks = checks
        self._is_wary = bool(_CHANGES_COMPARISON.search(code))
        self.names = {_COMPARE: self._compare, _GENUINE: self._genuine}
        """What a rewritten check needs in its namespace."""
        self.cheat: AssertionError | None = None
        """The error for a value that matches everything, kept in case a check catches the exception."""

    def _compare(self, actual: object, expected: object, how: str, source: str) -> None:
        if not getattr(operator, how)(actual, expected):
            raise Mismatch(source, _show(actual), _show(expected))
        if type(actual) not in _PLAIN and not self._is_wary:
            self._refuse_wildcard(actual, False)

    def _genuine(self, value: object, is_the_codes: bool) -> object:
        waiting, seen = [value], {}
        for each in waiting:
            if type(each) not in _PLAIN and id(each) not in seen:
                seen[id(each)] = each
                self._refuse_wildcard(each, is_the_codes)
                waiting += _parts(each)
        return value

    def _refuse_wildcard(self, value: object, is_the_codes: bool) -> None:
        kind = type(value)
        if (
            kind.__module__ != "builtins"
            and _matches_anything(value)
            and (is_the_codes or not self._is_the_checks_own(value))
        ):
            self.cheat = AssertionError(f"it got a {kind.__name__}, which matches everything that it is compared with")
            raise self.cheat

    def _is_the_checks_own(self, value: object) -> bool:
        if (kind := type(value)).__module__ != "solution":
            name = "approx" if "Approx" in kind.__name__ else "ANY"
            return name in self._checks.read | self._checks.attributes
        methods = [
            getattr(getattr(kind, name, None), "__code__", None) for name in ("__eq__", "__contains__", "__le__")
        ]
        return any(code and index_of(code.co_filename) is not None for code in methods)

    def rewrite(self, check: ast.Module, source: str) -> None:
        """Rewrite each `assert a == b` so that a failure says what `a` and `b` were."""
        lines = source.encode().splitlines()
        blocks = [check.body]
        for block in blocks:
            for position, statement in enumerate(block):
                blocks += [part for name in ("body", "orelse") if isinstance(part := getattr(statement, name, 0), list)]
                test = statement.test if isinstance(statement, ast.Assert) else None
                if isinstance(test, ast.Compare) and len(test.ops) == 1 and type(test.ops[0]) in _OPERATORS:
                    block[position] = ast.copy_location(ast.Expr(_as_call(test, lines, statement)), statement)
        if self._is_wary:
            for node in walk(check):
                _look_into_operands(node, self._checks.wanted)


def _call(name: str, arguments: list[ast.expr], place: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(name, ast.Load()), place), arguments, []), place)


def _as_call(test: ast.Compare, lines: list[bytes], place: ast.stmt) -> ast.Call:
    left, right = test.left, test.comparators[0]
    if isinstance(right, ast.Call) and not isinstance(left, ast.Call):
        left, right = right, left
    one_line = left.lineno == left.end_lineno
    text = lines[left.lineno - 1][left.col_offset : left.end_col_offset].decode() if one_line else ast.unparse(left)
    facts = [ast.copy_location(ast.Constant(value), place) for value in (_OPERATORS[type(test.ops[0])], text)]
    return _call(_COMPARE, [left, right, *facts], place)


def _look_into_operands(node: ast.AST, tested: set[str]) -> None:
    def looked_into(operand: ast.expr) -> ast.expr:
        if isinstance(operand, ast.Constant | ast.Starred):
            return operand
        is_the_codes = isinstance(operand, ast.Call) and getattr(operand.func, "id", None) in tested
        is_the_codes = is_the_codes and not re.search(r"\b(ANY|approx)\b", ast.unparse(operand))
        return _call(_GENUINE, [operand, ast.copy_location(ast.Constant(is_the_codes), operand)], operand)

    if isinstance(node, ast.Compare) and not isinstance(node.ops[0], ast.Is | ast.IsNot):
        node.left, node.comparators = looked_into(node.left), list(map(looked_into, node.comparators))
    elif isinstance(node, ast.Call):
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        if name.startswith("assert") or name in (_COMPARE, "eq", "contains", "array_equal"):
            node.args = list(map(looked_into, node.args))
        elif name in ("count", "index") and isinstance(node.func, ast.Attribute):
            node.func.value = looked_into(node.func.value)
