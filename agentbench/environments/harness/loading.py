"""Loads an answer's blocks of code. What cannot be loaded fails the answer only if the checks need it."""

import ast
import re
from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple

from agentbench.environments.harness.checks import Checks
from agentbench.environments.harness.program import FILE, NAMED, Program, Reading, bound, names_used, parse, reached

_DEFINED = re.compile(r"^(?:async def|def|class) +(\w+)", re.MULTILINE)


class Block(NamedTuple):
    code: str
    replaces: bool = False
    """Whether the block is offered as a correction. If a correction cannot be loaded, no earlier block is used."""


def _parsed(code: str, lines_before: int) -> list[ast.stmt] | SyntaxError:
    try:
        return (ast.increment_lineno(parse(code), lines_before) if lines_before else parse(code)).body
    except SyntaxError as error:
        error.lineno = error.lineno and error.lineno + lines_before
        return error


def _does_nothing(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and type(statement.value) is ast.Constant
    )


class Loader:
    def __init__(self, blocks: Sequence[Block], checks: Checks, namespace: dict[str, object]) -> None:
        self._checks, self._namespace = checks, namespace
        self._blocks: list[tuple[Block, list[ast.stmt] | SyntaxError]] = []
        lines = 0
        for block in blocks:
            self._blocks.append((block, _parsed(block.code, lines)))
            lines += block.code.count("\n") + 2
        bodies = [body if isinstance(body, list) else [] for _, body in self._blocks]
        self._program = Program(bodies, [block.replaces for block in blocks], checks)
        self.readings = self._program.readings()
        self._missing: dict[str, BaseException] = {}
        """The names that could not be defined, each with the error that prevented it."""
        self._loaded: list[ast.stmt] = []
        self._broken_by: BaseException | None = None
        self._flags = 0

    def load(self, reading: Reading) -> None:
        for block, body in self._blocks:
            if isinstance(body, SyntaxError):
                self._lose(set(_DEFINED.findall(block.code)), body, block)
                continue
            self._broken_by = None
            for statement in body:
                if statement in self.readings and self.readings[statement] <= reading:
                    self._run(statement, block, body)
        errors = [body for _, body in self._blocks if isinstance(body, SyntaxError)]
        if self._missing:
            uses = {name: names_used(statement) for statement in self._loaded for name in bound(statement)}
            needed = reached(self._checks.wanted, uses)
            if fatal := [error for name, error in self._missing.items() if name in needed]:
                raise fatal[0]
        if errors and not self._checks.wanted & self._namespace.keys():
            raise errors[0]

    def _run(self, statement: ast.stmt, block: Block, body: list[ast.stmt]) -> None:
        if len(self._blocks) > 1 and self._only_shows_how(statement, block, body):
            return
        if self._missing or self._broken_by:
            lacking = sorted(self._missing.keys() & names_used(statement) - bound(statement))
            if cause := self._missing[lacking[0]] if lacking else self._broken_by:
                self._lose(bound(statement), cause, block)
                return
        try:
            compiled = compile(ast.Module([statement], []), FILE, "exec", self._flags)
            if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
                self._flags |= compiled.co_flags
            exec(compiled, self._namespace)
        except (Exception, SystemExit) as error:
            # Any other statement may be a demonstration after all. If it was needed, the checks will fail.
            if isinstance(statement, NAMED):
                self._lose({statement.name}, error, block)
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                self._lose_import(statement, error)
        else:
            self._loaded.append(statement)
            for name in bound(statement) if self._missing else ():
                self._missing.pop(name, None)

    def _lose(self, names: set[str], error: BaseException, block: Block) -> None:
        self._missing |= {name: error for name in sorted(names) if block.replaces or name not in self._namespace}

    def _lose_import(self, statement: ast.Import | ast.ImportFrom, error: BaseException) -> None:
        names = bound(statement)
        self._missing |= dict.fromkeys(names - self._namespace.keys() - self._program.uses.keys(), error)
        is_for_tests = "pytest" in (getattr(statement, "module", None), *names)
        mentioned = {n.id for each in self._program.statements for n in ast.walk(each) if isinstance(n, ast.Name)}
        if not (is_for_tests or names & (mentioned | self._program.uses.keys())):
            self._broken_by = error  # the import is not for a demonstration, so the code below it would never run

    def _only_shows_how(self, statement: ast.stmt, block: Block, body: list[ast.stmt]) -> bool:
        """Whether the statement would replace the code by an example's import, a stub or a version that cannot run."""
        if block.replaces:
            return False
        if isinstance(statement, ast.ImportFrom):
            is_usage = not any(isinstance(other, NAMED) and other.name in self._checks.wanted for other in body)
            return is_usage and bound(statement) <= self._program.uses.keys()
        if not (isinstance(statement, NAMED) and statement.name in self._namespace):
            return False
        if all(map(_does_nothing, statement.body)):
            return True
        imports = [s for s in statement.body if isinstance(s, ast.Import | ast.ImportFrom)]
        return not all(find_spec((getattr(s, "module", None) or s.names[0].name).partition(".")[0]) for s in imports)
