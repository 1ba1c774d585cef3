"""Separates a model's definitions from the demonstration that it put around them."""

import ast
import builtins
import re
import symtable
from collections.abc import Iterator, Mapping
from enum import IntEnum
from functools import cached_property

from agentbench.environments.harness.checks import Checks

FILE = "solution.py"
NAMED = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
DEFINITIONS = (*NAMED, ast.Import, ast.ImportFrom)
_STARTS_DEFINITION = re.compile(r"\s*(def |async def |class |@)")


def parse(code: str) -> ast.Module:
    """Parse the code. A syntax error in the statements after the last definition drops those from there on."""
    try:
        return ast.parse(code, FILE)
    except SyntaxError as error:
        lines = code.split("\n")
        starts = [number for number, line in enumerate(lines[: error.lineno or 0]) if re.match(r"[^\s#)\]}]", line)]
        if starts and not any(map(_STARTS_DEFINITION.match, lines[starts[-1] :])):
            try:
                kept = parse("\n".join(lines[: starts[-1]]))
            except SyntaxError:
                raise error from None
            if any(isinstance(statement, ast.FunctionDef | ast.ClassDef) for statement in kept.body):
                return kept
        raise


class Reading(IntEnum):
    """How much is run of the statements that may be either set-up or demonstration."""

    LEAST = 0
    LIKELY = 1
    """Also statements that only lead up to a call of the tested code, as `RATE = 5` does before `print(price(2))`."""
    MOST = 2
    """Also such calls themselves, where they may be there for their effect, as `register("a")` is."""


class Program:
    def __init__(self, blocks: list[list[ast.stmt]], corrections: list[bool], checks: Checks) -> None:
        """`corrections` says for each block whether the answer offers it as a correction."""
        self._blocks, self._corrections, self._checks = blocks, corrections, checks
        self.statements = [statement for block in blocks for statement in block]

    @cached_property
    def uses(self) -> dict[str, set[str]]:
        """The global names that each function and class uses."""
        found: dict[str, set[str]] = {}
        for statement in self.statements:
            if isinstance(statement, NAMED):
                found[statement.name] = found.get(statement.name, set()) | names_used(statement)
        return found

    def readings(self) -> dict[ast.stmt, Reading]:
        """The definitions and the possible set-up, each with the first reading that runs it."""
        kept: dict[ast.stmt, Reading] = {s: Reading.LEAST for s in self.statements if isinstance(s, DEFINITIONS)}
        others = [s for s in self.statements if s not in kept and not isinstance(s, ast.Assert)]
        if not others:
            return kept
        set_up = self._set_up(others)
        essential = reached(self._checks.wanted, self.uses)
        essential |= {name for statement in set_up if bound(statement) & essential for name in _names(statement)}
        last = max((s.lineno for s in kept if isinstance(s, NAMED) and s.name in essential), default=0)
        known = set(self.uses)
        for block, is_correction in zip(self._blocks, self._corrections, strict=True):
            last_call = max((s.lineno for s in block if s not in kept and self._calls_tested(s)), default=0)
            if block and not any(isinstance(s, NAMED) for s in block):
                last_call = block[-1].lineno  # a block of its own may show how to change a setting
            for statement in filter(set_up.__contains__, block):
                if (bound(statement) - known) & essential or not last < statement.lineno <= last_call:
                    kept[statement] = Reading.LEAST
                elif not self._calls_tested(statement):
                    kept[statement] = Reading.LEAST if is_correction else Reading.LIKELY
                elif not self._drops_a_result(statement):
                    kept[statement] = Reading.MOST
                known |= bound(statement)
        return kept

    def _set_up(self, others: list[ast.stmt]) -> set[ast.stmt]:
        """The statements that bind or change something which the definitions or the checks use."""
        imported = {name for s in self.statements if isinstance(s, ast.Import | ast.ImportFrom) for name in bound(s)}
        state = {name for statement in others for name in bound(statement)}
        for node in (node for statement in self.statements for node in ast.walk(statement)):
            if isinstance(node, ast.Global):
                state.update(node.names)
            elif isinstance(node, ast.ClassDef):
                state.add(node.name)
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                state.add(_root(node))
        last_definition = max((s.lineno for s in self.statements if isinstance(s, DEFINITIONS)), default=0)
        needed = self._checks.wanted.union(*self.uses.values())

        def sets_up(statement: ast.stmt) -> bool:
            names = bound(statement)
            if statement.lineno > last_definition and self.uses:
                # `sum = total([1, 2])` and `total = total([1, 2])` under a function are accidents, not settings.
                called = {node.func.id for node in _calls(statement) if isinstance(node.func, ast.Name)}
                names = {name for name in names - called if not hasattr(builtins, name)}
                if not _names(statement) - names and not any(isinstance(n, ast.Lambda) for n in ast.walk(statement)):
                    names -= self.uses.keys()  # and so is `total = 1 + 2`, in a worked example
            if names & needed:
                return True
            for node in _outside_functions(statement):
                if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
                    if _root(node) in needed | imported:
                        return True
                elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
                    root, mentioned = _root(call), _names(call)
                    if root == "print":
                        continue
                    if (mentioned | reached({root}, self.uses)) & state & needed:
                        return True
                    configures = root in needed or (
                        isinstance(call.func, ast.Attribute) and call.func.attr[:3] == "set"
                    )
                    if root in imported and configures and not mentioned & self.uses.keys():
                        return True
            return False

        kept: set[ast.stmt] = set()
        while found := [statement for statement in others if statement not in kept and sets_up(statement)]:
            kept.update(found)
            needed.update(name for statement in found for name in _names(statement))
        return kept

    def _calls_tested(self, statement: ast.stmt) -> bool:
        tested = self._checks.wanted & self.uses.keys()
        return any(
            reached({call.func.id}, self.uses) & tested
            if isinstance(call.func, ast.Name)
            else getattr(call.func, "attr", None) in self._checks.attributes and _root(call) in tested
            for call in _calls(statement)
        )

    def _drops_a_result(self, statement: ast.stmt) -> bool:
        """Whether the statement calls a tested function and ignores its result, as `next_id()` does in a notebook."""
        called = _root(statement.value) if isinstance(statement, ast.Expr) else None
        return called in self._checks.wanted and any(
            isinstance(node, ast.Return) and node.value
            for function in self.statements
            if isinstance(function, ast.FunctionDef) and function.name == called
            for node in ast.walk(function)
        )


def reached(names: set[str], uses: Mapping[str, set[str]]) -> set[str]:
    """The names, and all that they use, directly or not."""
    found, waiting = set(names), list(names)
    for name in waiting:
        waiting += (new := uses.get(name, set()) - found)
        found |= new
    return found


def names_used(statement: ast.stmt) -> set[str]:
    return _globals_used(statement) if isinstance(statement, NAMED) else _names(statement) - bound(statement)


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, (*NAMED, ast.Lambda, ast.comprehension)):
        for child in ast.iter_child_nodes(node):
            yield from _outside_functions(child)


def _calls(statement: ast.stmt) -> list[ast.Call]:
    return [node for node in _outside_functions(statement) if isinstance(node, ast.Call)]


def bound(statement: ast.stmt) -> set[str]:
    names = set()
    for node in _outside_functions(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, NAMED):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
    return names


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _globals_used(definition: ast.stmt) -> set[str]:
    tables = [symtable.symtable(ast.unparse(definition), FILE, "exec")]
    names = set()
    for table in tables:
        tables += table.get_children()
        names |= {
            symbol.get_name()
            for symbol in table.get_symbols()
            if symbol.is_declared_global() or (symbol.is_global() and symbol.is_referenced())
        }
    return names


def _root(node: ast.expr) -> str:
    """The name with which an expression starts: `a` in `a.b[0].c()`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""
