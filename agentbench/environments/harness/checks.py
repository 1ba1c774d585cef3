"""What a task's checks ask of the code, read from their source alone."""

import ast
import builtins
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property

Function = ast.FunctionDef | ast.AsyncFunctionDef
_BUILTINS = frozenset(vars(builtins))
_LONGEST_WALKED_LITERAL = 20_000
_PYTEST_HOOK = re.compile(r"(setup|teardown)_(module|function|class|method)")


def file_of(index: int) -> str:
    return f"<check {index}>"


def index_of(file: str) -> int | None:
    return int(file[7:-1]) if file.startswith("<check ") else None


def walk(tree: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, but not into a table of data: EvalPlus's run to megabytes."""
    nodes = [tree]
    for node in nodes:
        if type(node) is not ast.List or (node.end_col_offset or 0) - node.col_offset < _LONGEST_WALKED_LITERAL:
            nodes += ast.iter_child_nodes(node)
    return nodes


def outermost(block: list[ast.stmt]) -> Iterator[tuple[list[ast.stmt], ast.stmt]]:
    """The statements outside of any function or class, each with the list that holds it."""
    for statement in list(block):
        yield block, statement
        if not isinstance(statement, Function | ast.ClassDef):
            for name in ("body", "orelse", "finalbody"):
                yield from outermost(getattr(statement, name, []))


def required_arguments(function: Function) -> int:
    return len(function.args.posonlyargs + function.args.args) - len(function.args.defaults)


def wants_candidate(test: ast.stmt) -> bool:
    """Whether the test takes the tested function as its argument, as HumanEval's `check(candidate)` does."""
    return isinstance(test, Function) and test.name == "check" and required_arguments(test) == 1


def _asserts(node: ast.AST) -> bool:
    return isinstance(node, ast.Assert) or (isinstance(node, ast.Attribute) and node.attr[:6] == "assert")


class Checks:
    def __init__(self, sources: Sequence[str], entry_point: str | None = None, asked_for: Sequence[str] = ()) -> None:
        """`asked_for` has names that the task is known to want from the code, even if a built-in has them too."""
        self.sources, self.entry_point = sources, entry_point
        self.trees = [ast.parse(source, file_of(index)) for index, source in enumerate(sources)]
        self.nodes = [node for tree in self.trees for node in walk(tree)]
        self.read: set[str] = set()
        self.bound: set[str] = set()
        self.attributes: set[str] = set()
        self.modules: set[str] = set()
        self._asked_for = {*asked_for, *filter(None, [entry_point])}
        self._imported: set[str] = set(filter(None, [entry_point]))
        for node in self.nodes:
            self._note(node)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Name():
                (self.read if isinstance(node.ctx, ast.Load) else self.bound).add(node.id)
            case ast.Attribute():
                self.attributes.add(node.attr)
            case ast.arg():
                self.bound.add(node.arg)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self.bound.add(node.name)
            case ast.ImportFrom(module="solution"):
                self._imported |= {alias.name for alias in node.names}
            case ast.Import() | ast.ImportFrom():
                self.bound |= {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
                names = [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
                self.modules |= {name.partition(".")[0] for name in names}

    @cached_property
    def wanted(self) -> set[str]:
        """The names that the checks may expect the code to define."""
        return (self.read - self.bound) | self._imported | (self.attributes if "solution" in self.modules else set())

    def builtins_to_restore(self, defined: set[str]) -> set[str]:
        """The built-ins that the code hides with its own `defined` names, and that are not what is being tested."""
        hidden = (defined & _BUILTINS & self.read) - self.bound - self._asked_for - self._imported
        hidden = {name for name in hidden if name.islower()}  # an exception class of its own is what the code raises
        if not hidden:
            return hidden
        is_all_builtin = not self.wanted - _BUILTINS - sys.stdlib_module_names
        # `assert sum(4, 6) == 3` can only be about the code's own `sum`.
        about_builtins = [
            node
            for node in self.nodes
            if (isinstance(node, ast.Assert) and _names(node) <= _BUILTINS)
            or (isinstance(node, ast.Module) and is_all_builtin)
        ]
        return hidden.difference(*(_innermost(node, hidden) for node in about_builtins))

    @cached_property
    def tests(self) -> list[tuple[int, list[ast.stmt], Function | ast.ClassDef]]:
        """The functions and classes that are there to be run, with the check and the block that hold each."""
        return [
            (index, block, statement)
            for index, tree in enumerate(self.trees)
            for block, statement in outermost(tree.body)
            if isinstance(statement, Function | ast.ClassDef) and self._is_test(statement)
        ]

    def _is_test(self, definition: Function | ast.ClassDef) -> bool:
        """Whether a definition is a test. A stub may be named like one, but neither asserts nor uses the code."""
        is_used = definition.name in self.read
        checks_something = any(map(_asserts, ast.walk(definition))) or bool(
            _names(definition) & self.wanted - _BUILTINS
        )
        if isinstance(definition, ast.ClassDef):
            return checks_something or not is_used or bool(definition.bases)
        arguments = required_arguments(definition)
        if any("fixture" in ast.unparse(decorator).partition("(")[0] for decorator in definition.decorator_list):
            return False
        if definition.name.lower().startswith("test"):
            return not is_used or (checks_something and not arguments)
        if wants_candidate(definition):
            return not is_used
        is_plain = not (arguments or is_used or definition.decorator_list or _PYTEST_HOOK.fullmatch(definition.name))
        return is_plain and checks_something and any(_asserts(n) or isinstance(n, ast.Raise) for n in walk(definition))

    @cached_property
    def need_pytest(self) -> bool:
        """Whether the checks use pytest's fixtures, marks or hooks, so that only pytest can run them."""
        if not self.tests:
            return False
        if "pytest" in self.modules or any(map(_PYTEST_HOOK.fullmatch, self.bound)):
            return True
        return any(
            any(self._takes_a_fixture(method, 1) for method in test.body)
            if isinstance(test, ast.ClassDef)
            else self._takes_a_fixture(test, 0)
            for _, _, test in self.tests
        )

    def _takes_a_fixture(self, test: ast.stmt, other_arguments: int) -> bool:
        if not (isinstance(test, Function) and test.name.startswith("test") and test.name not in self.attributes):
            return False
        return required_arguments(test) > other_arguments + len(test.decorator_list)  # `patch` gives one each

    @cached_property
    def assert_outside_tests(self) -> bool:
        return any(isinstance(each, ast.Assert) for tree in self.trees for _, each in outermost(tree.body))

    def mistake(self) -> str | None:
        """Why no answer could fail the checks, in words that follow "task X"."""
        if not self.entry_point and any(wants_candidate(test) for _, _, test in self.tests):
            return "never calls its `check`. Add `entry_point: NAME`, or a last test `check(NAME)`."
        for function in (node for node in self.nodes if isinstance(node, Function) and node.name.startswith("test")):
            for statement in function.body:
                if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Compare):
                    return f"has a line in `{function.name}` that checks nothing. Start it with `assert`."
        if any(isinstance(node, ast.Assert) and isinstance(node.test, ast.Tuple) for node in self.nodes):
            return "asserts a tuple, which is always true. Remove the outer brackets."
        run = {id(test) for _, _, test in self.tests}
        for tree in self.trees:
            for _, statement in outermost(tree.body):
                is_idle = isinstance(statement, Function) and id(statement) not in run
                if not is_idle and any(_asserts(n) or isinstance(n, ast.Call | ast.Raise) for n in walk(statement)):
                    return None
        return "has tests that run no assertion and no call, so every answer would pass. Add an `assert`."


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in walk(tree) if isinstance(node, ast.Name)}


def _innermost(tree: ast.AST, names: set[str]) -> set[str]:
    """The `names` that the tree uses, except in a call around another of them: not `abs` in `abs(round(x) - 3)`."""
    around = [node.func for node in walk(tree) if isinstance(node, ast.Call) and len(_names(node) & names) > 1]
    return (_names(tree) & names) - {called.id for called in around if isinstance(called, ast.Name)}
