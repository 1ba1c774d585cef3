"""Separates a model's definitions from the demonstration that it put around them."""

import ast
import builtins
import re
import symtable
from collections.abc import Iterator

FILE = "solution.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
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


def without_demonstration(program: ast.Module, checks: list[ast.Module]) -> list[ast.stmt]:
    """The definitions, and only those other statements that set up something which they or the checks use."""
    definitions = [statement for statement in program.body if isinstance(statement, DEFINITIONS)]
    others = [statement for statement in program.body if not isinstance(statement, (*DEFINITIONS, ast.Assert))]
    if not others:
        return list(definitions)
    functions = {s.name: _globals_used(s) for s in definitions if not isinstance(s, ast.Import | ast.ImportFrom)}
    imported = {name for s in definitions if isinstance(s, ast.Import | ast.ImportFrom) for name in _bound(s)}
    data = {name for statement in others for name in _bound(statement)}
    data |= {name for node in ast.walk(program) if isinstance(node, ast.Global) for name in node.names}
    last_definition = max((statement.lineno for statement in definitions), default=0)
    needed = {name for used in functions.values() for name in used}
    needed |= {name for check in checks for name in _names(check)}

    def sets_up(statement: ast.stmt) -> bool:
        bound = _bound(statement)
        if statement.lineno > last_definition and functions:
            # `sum = total([1, 2])` and `total = total([1, 2])` under a function are accidents, not settings.
            called = {node.func.id for node in _calls(statement) if isinstance(node.func, ast.Name)}
            bound = {name for name in bound - called if not hasattr(builtins, name)}
        if bound & needed:
            return True
        for node in _outside_functions(statement):
            if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
                if _root(node) in needed | imported:
                    return True
            elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
                root, mentioned = _root(call), _names(call)
                if root == "print":
                    continue
                if (mentioned | functions.get(root, set())) & data & needed:
                    return True
                configures = root in needed or (isinstance(call.func, ast.Attribute) and call.func.attr[:3] == "set")
                if root in imported and configures and not mentioned & functions.keys():
                    return True
        return False

    kept: set[ast.stmt] = set(definitions)
    while found := [statement for statement in others if statement not in kept and sets_up(statement)]:
        kept.update(found)
        needed.update(name for statement in found for name in _names(statement))
    return [statement for statement in program.body if statement in kept]


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda | ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _outside_functions(child)


def _calls(statement: ast.stmt) -> list[ast.Call]:
    return [node for node in _outside_functions(statement) if isinstance(node, ast.Call)]


def _bound(statement: ast.stmt) -> set[str]:
    names = set()
    for node in _outside_functions(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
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
    """`a` of `a.b[0].c()`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""
