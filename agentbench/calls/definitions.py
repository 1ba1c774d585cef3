"""Splits a Python file into definitions: for each name, the code that gives it its value, and a digest of that code."""

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from agentbench.core.json_values import digest

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef
_FILLS = re.compile(r"append|extend|update|insert|upsert|put|fit|(add|set|load|build|register).*")
_CACHES = re.compile(r"(?i)cache|memoi|lazy|once")
_CALLED_UNNAMED = re.compile(r"__\w+__|post_init|validator")
_LAYOUT = ("ctx", "kind", "type_comment")


def walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node, but nothing inside a function or a class, and no variable that a comprehension binds."""
    waiting = list(nodes)[::-1]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, ast.comprehension):
            waiting += [*node.ifs, node.iter]
        elif not isinstance(node, Definition):
            waiting += list(ast.iter_child_nodes(node))[::-1]


def words(nodes: Iterable[ast.AST]) -> list[str]:
    """The names and attributes in the nodes."""
    return [word for node in walk(nodes) if (word := getattr(node, "id", None) or getattr(node, "attr", None))]


@dataclass(eq=False)
class Scope:
    node: ast.Module | Definition
    name: str = ""
    parent: "Scope | None" = None
    bound: set[str] = field(default_factory=set)

    def inside(self, name: str) -> str:
        return f"{self.name}.{name}" if self.name else name

    def owner_of(self, name: str) -> "Scope":
        """The function that binds a name, or else the module."""
        is_here = name in self.bound and isinstance(self.node, Function)
        return self if is_here or not self.parent else self.parent.owner_of(name)


@dataclass(frozen=True, eq=False)
class CodePart:
    nodes: Sequence[ast.AST]
    scope: Scope
    """Where its names are looked up."""
    is_body: bool = False
    """Whether it is a function's whole body."""
    is_kept: bool = True
    """Whether what it computes outlasts its run, as a constant or a cache does."""

    def covers(self, line: int) -> bool:
        spans = (vars(node) for node in walk(self.nodes) if not isinstance(node, Definition))
        return any(span["lineno"] <= line <= span["end_lineno"] for span in spans if "lineno" in span)


class Definitions:
    """The parts of each name, such as `LIMIT`, `Store.search`, or `agent.tool` for a function inside another.

    Four kinds of name are made up: `f()` for the module's own calls of `f`, `.x` for what it does to the `x` of another
    module, `@f` for the decorators above `@recorded`, and `*` for its star imports.
    """

    def __init__(self, source: bytes) -> None:
        self.parts: dict[str, list[CodePart]] = defaultdict(list)
        self.scopes: list[Scope] = []
        self._digests: dict[str, str] = {}
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(source)
        except (SyntaxError, ValueError):
            tree = ast.Module([], [])
        self._add_scope(Scope(tree))
        self.parts = dict(self.parts)

    def digest(self, name: str) -> str:
        """Empty for a name that the file does not define."""
        if name in self.parts and name not in self._digests:
            self._digests[name] = digest(*(word for part in self.parts[name] for word in _spelled(part.nodes)))
        return self._digests.get(name, "")

    def at(self, line: int) -> list[str]:
        """The innermost function or class that has this line, or else the names whose statement has it."""
        for scope in reversed(self.scopes):
            if isinstance(node := scope.node, Definition):
                first = min(each.lineno for each in (node, *node.decorator_list))
                if first <= line <= (node.end_lineno or 0):
                    return [scope.name]
        return [name for name, parts in self.parts.items() if any(part.covers(line) for part in parts)]

    def _add_scope(self, scope: Scope) -> None:
        self.scopes.append(scope)
        body, is_class = scope.node.body, isinstance(scope.node, ast.ClassDef)
        nodes = list(walk(body))
        shared = {name for node in nodes if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
        scope.bound = {name for node in nodes if (name := _bound_by(node))} - shared
        if isinstance(scope.node, Function):
            for argument in walk([scope.node.args]):
                if isinstance(argument, ast.arg) and scope.parent:
                    scope.bound.add(argument.arg)
                    self.parts[scope.inside(argument.arg)].append(CodePart([scope.node.args], scope.parent))
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:  # one by one, so that importing a further name changes nothing
                    one = type(node)(**{**dict(ast.iter_fields(node)), "names": [alias]})
                    self.parts[scope.inside(_bound_by(alias))].append(CodePart([one], scope, is_kept=False))
        for statement in [] if is_class else body:
            for name in dict.fromkeys(self._changed_by(statement, scope)):
                self.parts[name].append(CodePart([statement], scope))
        for node in nodes:
            if isinstance(node, Definition):
                self._add_definition(node, scope)

    def _add_definition(self, node: Definition, outer: Scope) -> None:
        scope, decorators = Scope(node, outer.inside(node.name), outer), node.decorator_list
        mark = next((n + 1 for n, each in enumerate(decorators) if "recorded" in words([each])), 0)
        if mark > 1:  # these run in a replay too
            self.parts[f"@{scope.name}"].append(CodePart(decorators[: mark - 1], outer))
        head: list[ast.AST] = [*decorators[mark:]]
        if isinstance(node, ast.ClassDef):
            head += [*node.bases, *node.keywords]
            body = CodePart([each for each in node.body if _belongs_to_its_class(each)], scope)
        else:
            head += filter(None, [node.args, node.returns, ast.Constant(type(node).__name__)])
            is_kept = is_a_cache(decorators[mark:]) or node.name.endswith(("init__", "post_init"))
            body = CodePart(node.body, scope, is_body=True, is_kept=is_kept)
        self.parts[scope.name] += [
            CodePart(head, outer, is_kept=any(isinstance(each, ast.Call) for each in walk(head))),
            body,
        ]
        self._add_scope(scope)

    def _changed_by(self, statement: ast.stmt, scope: Scope) -> Iterator[str]:
        """The names that a statement binds, or whose values it changes."""
        is_set_up = not scope.parent and "__name__" not in words(filter(None, [getattr(statement, "test", None)]))
        for node in walk([statement]):
            if name := _bound_by(node):
                is_conditional = isinstance(node, Definition) and node is not statement and is_set_up
                if is_conditional or not isinstance(node, Definition | ast.alias):
                    yield scope.owner_of(name).inside(name)
            elif isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
                yield from self._holders(node, scope)
            elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
                if not isinstance(call.func, ast.Attribute):
                    given = call.args if is_set_up and words([call.func]) != ["print"] else []
                    yield from (name for each in given for name in self._holders(each, scope))
                elif is_set_up or _FILLS.fullmatch(call.func.attr):
                    yield from self._holders(call.func.value, scope)
            elif isinstance(node, ast.Call):
                if isinstance(node.func, ast.Attribute) and node.func.attr == "setdefault":
                    yield from self._holders(node.func.value, scope)
                if is_set_up:
                    for called in words([node.func])[:1]:
                        self.parts[f"{called}()"].append(CodePart([node], scope))

    def _holders(self, target: ast.expr, scope: Scope) -> list[str]:
        """The names whose values change with a target such as `INDEX[key]`, `self.rows` or `settings.LIMIT`."""
        attribute = ""
        while isinstance(target, ast.Attribute | ast.Subscript):
            attribute, target = getattr(target, "attr", attribute), target.value
        if not isinstance(target, ast.Name):
            return []
        owner = scope.owner_of(target.id)
        if target.id in ("self", "cls") and owner.parent:
            return [owner.parent.inside(attribute)] if attribute else []
        if is_an_import(self.parts.get(name := owner.inside(target.id), [])):
            return [] if scope.parent else [f".{each}" for each in (target.id, attribute) if each]
        is_defined = any(isinstance(node, Definition) and node.name == name for node in owner.node.body)
        return [name] if not is_defined else [f"{name}.{attribute}"] if attribute else []


def is_an_import(parts: list[CodePart]) -> bool:
    return any(
        isinstance(node, ast.Import | ast.ImportFrom) for part in parts if not part.is_body for node in part.nodes
    )


def is_a_cache(nodes: Iterable[ast.AST]) -> bool:
    return any(map(_CACHES.search, words(nodes)))


def _belongs_to_its_class(node: ast.stmt) -> bool:
    """An ordinary method counts only where it runs or is named."""
    return not isinstance(node, Function) or any(map(_CALLED_UNNAMED.search, [node.name, *words(node.decorator_list)]))


def _bound_by(node: ast.AST) -> str:
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.Name):
        return "" if isinstance(node.ctx, ast.Load) else node.id
    return (node.name or "") if isinstance(node, Definition | ast.ExceptHandler | ast.MatchAs) else ""


def _spelled(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """The code without its layout and docstrings. Unlike `ast.dump`, this is the same on every version of Python."""
    waiting: list[object] = [list(nodes)]
    while waiting:
        item = waiting.pop()
        if isinstance(item, ast.JoinedStr):
            item = _pieces(item)
        if isinstance(item, list):
            kept = [each for each in item if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))]
            yield f"[{len(kept)}"
            waiting += kept[::-1]
        elif isinstance(item, Definition):
            yield f"def {item.name}"
        elif isinstance(item, ast.AST) and not isinstance(item, ast.Constant):
            fields = {k: v for k, v in ast.iter_fields(item) if k not in _LAYOUT and v is not None and v != []}
            yield f"{type(item).__name__} {' '.join(fields)}"
            waiting += list(fields.values())[::-1]
        else:
            yield ascii(getattr(item, "value", item))


def _pieces(text: ast.JoinedStr) -> object:
    """Versions of Python split the fixed text of an f-string in different ways."""
    pieces: list[object] = []
    for is_fixed, run in groupby(text.values, lambda piece: isinstance(piece, ast.Constant)):
        group = list(run)
        pieces += filter(None, ["".join(vars(piece)["value"] for piece in group)]) if is_fixed else group
    return pieces if any(isinstance(piece, ast.AST) for piece in pieces) else "".join(map(str, pieces))
