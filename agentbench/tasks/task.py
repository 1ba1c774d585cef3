"""Tasks, with the hidden parts that an agent never gets."""

import ast
import json
import re
import sys
import textwrap
import warnings
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from agentbench.runtime.context import Task

_IMPORT = re.compile(r"^[ \t]*(?:import|from) +(\w+)[\w.]*(?: +(?:as|import)\b|[,;]|[ \t]*$)", re.MULTILINE)


def _as_list(value: object) -> object:
    """One text stands for a list of one, unless it is a JSON list, as in a CSV cell."""
    if isinstance(value, str) and re.match(r'\s*\[\s*["\]]', value):
        try:
            return json.loads(value)
        except ValueError:
            pass
    return [] if value is None else [value] if isinstance(value, str) else value


def _as_text(value: object) -> object:
    return json.dumps(value) if isinstance(value, bool) else value


def _check_test(source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ValueError(
            f"is not valid Python ({getattr(error, 'msg', error)}): {source[:80]!r}. "
            "In YAML, put a line that holds ` #` or `: ` in double quotes."
        ) from None
    if not body or (isinstance(last := body[-1], ast.Expr) and isinstance(last.value, ast.Compare)):
        raise ValueError(f"checks nothing: {source[:80]!r}. Start it with `assert`.")
    if isinstance(last, ast.Assert) and isinstance(last.test, ast.Tuple):
        raise ValueError(f"asserts a tuple, which is always true: {source[:80]!r}. Remove the outer brackets.")
    return source


def _check_own_test(source: str) -> str:
    source = textwrap.dedent(source) if source.startswith(" ") else source
    # EvalPlus's tests run to megabytes, and nobody typed them.
    return source if len(source) > 20_000 else _check_test(source)


def _check_example(source: str) -> str:
    return _check_test(source) if source.startswith("assert") else source


def check_name(name: str) -> str:
    if not name.strip() or not name.strip().isprintable():
        raise ValueError("should be one line of visible text.")
    return name.strip()


def _check_prompt(prompt: str) -> str:
    if not prompt.strip():
        raise ValueError("is empty. Write what the agent is to do.")
    return prompt


class TaskSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    id: Annotated[str, AfterValidator(check_name)]
    prompt: Annotated[str, AfterValidator(_check_prompt)]
    examples: Annotated[tuple[Annotated[str, AfterValidator(_check_example)], ...], BeforeValidator(_as_list)] = ()
    tests: Annotated[tuple[Annotated[str, AfterValidator(_check_own_test)], ...], BeforeValidator(_as_list)] = ()
    expected: Annotated[str | None, BeforeValidator(_as_text)] = None
    solution: str | None = None
    entry_point: str | None = None
    """Set where the prompt is the start of a program: the function that it leaves unfinished."""
    metadata: dict[str, Any] = Field(default_factory=dict)
    """For a user's scorer. It takes the further columns of a CSV or JSON file."""
    was: str | None = None
    """Its id before it was renamed."""

    @cached_property
    def packages(self) -> list[str]:
        """What the tests import from outside the standard library."""
        imported = {name for test in self.tests if "import" in test for name in _IMPORT.findall(test)}
        return sorted(imported - sys.stdlib_module_names - {"solution"})

    def visible(self) -> Task:
        return Task(id=self.id, prompt=self.prompt, examples=self.examples)
