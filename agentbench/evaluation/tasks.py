"""Tasks, with the hidden parts that an agent never gets."""

import ast
import warnings
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from agentbench.evaluation.documents import Key, Source
from agentbench.runtime.context import Task


def _as_list(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str) else value


def _parse(source: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        raise ValueError(
            f"is not valid Python ({getattr(error, 'msg', error)}): {source[:80]!r}. "
            "In YAML, put a line that holds ` #` or `: ` in double quotes."
        ) from None


def _check_test(source: str) -> str:
    body = _parse(source).body
    if not body or (isinstance(last := body[-1], ast.Expr) and isinstance(last.value, ast.Compare)):
        raise ValueError(f"checks nothing: {source[:80]!r}. Start it with `assert`.")
    if isinstance(last, ast.Assert) and isinstance(last.test, ast.Tuple):
        raise ValueError(f"asserts a tuple, which is always true: {source[:80]!r}. Remove the outer brackets.")
    return source


def _check_example(source: str) -> str:
    return _check_test(source) if source.startswith("assert") else source


def check_name(name: str) -> str:
    if not name.strip() or not name.isprintable():
        raise ValueError("should be one line of visible text.")
    return name


def _check_prompt(prompt: str) -> str:
    if not prompt.strip():
        raise ValueError("is empty. Write what the agent is to do.")
    return prompt


class TaskSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    id: Annotated[str, AfterValidator(check_name)]
    prompt: Annotated[str, AfterValidator(_check_prompt)]
    examples: Annotated[tuple[Annotated[str, AfterValidator(_check_example)], ...], BeforeValidator(_as_list)] = ()
    tests: Annotated[tuple[Annotated[str, AfterValidator(_check_test)], ...], BeforeValidator(_as_list)] = ()
    solution: str | None = None

    def visible(self) -> Task:
        return Task(id=self.id, prompt=self.prompt, examples=self.examples)


def read_tasks(source: Source, rows: Any, key: Key = ()) -> list[TaskSpec]:
    if not isinstance(rows, list) or not rows:
        raise source.error(key, "should be a list of tasks, each starting with `- id: ...`.")
    tasks: dict[str, tuple[int, TaskSpec]] = {}
    for index, row in enumerate(rows):
        task = source.validate(TaskSpec, row, [*key, index])
        if task.id in tasks:
            first = source.line([*key, tasks[task.id][0]])
            raise source.error([*key, index, "id"], f"`{task.id}` is also the id on line {first}. Rename one.")
        if not task.tests:
            raise source.error([*key, index], f"task `{task.id}` has nothing to score it. Add `tests`.")
        tasks[task.id] = (index, task)
    return [task for _, task in tasks.values()]
