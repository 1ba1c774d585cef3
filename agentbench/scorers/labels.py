"""A file of labelled answers, against which `--agent-check` measures a judge."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict

from agentbench.core.errors import suggestion
from agentbench.core.source import Source
from agentbench.scorers.transcript import transcript, transcript_of
from agentbench.tasks.columns import plain_name, prompt_in
from agentbench.tasks.formats import read_rows
from agentbench.tasks.messages import as_messages, lines_of, read
from agentbench.tasks.task import TaskSpec
from agentbench.trace.trace import Trace

_LABELS = {"pass": True, "fail": False, "true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}


class Labelled(NamedTuple):
    line: int
    task: TaskSpec
    conversation: str
    """What came before the answer."""
    answer: str
    passes: bool


def _as_label(value: object) -> bool:
    if (label := _LABELS.get(str(value).strip().lower())) is None:
        raise ValueError(f"should be `pass` or `fail`, not {value!r:.60}.")
    return label


class _Row(BaseModel):
    """Further columns, such as who gave the label, are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    label: Annotated[bool, BeforeValidator(_as_label)]
    answer: str | None = None
    task: str | None = None
    prompt: Any = None
    expected: Any = None


def read_labels(path: Path, tasks: Mapping[str, TaskSpec]) -> list[Labelled]:
    """`tasks` are the suite's, by id. Any mistake is an InputError."""
    source, rows = read_rows(path, prompt_column="label")
    if not isinstance(rows, list) or not rows:
        raise source.error((), "should be a list of answers, each with a `task` or a `prompt`, and a `label`.")
    labelled = [_labelled(source, index, row, tasks) for index, row in enumerate(rows)]
    if len({each.passes for each in labelled}) == 1:
        raise source.error(
            (), "has only one kind of label, so a judge that always says that would agree. Add the other."
        )
    return labelled


def _labelled(source: Source, index: int, cells: object, tasks: Mapping[str, TaskSpec]) -> Labelled:
    if isinstance(cells, dict):
        cells = {plain_name(name): value for name, value in cells.items() if value != ""}
    row = source.validate(_Row, cells, [index])
    with source.blaming([index]):
        if (row.task is None) == (row.prompt is None):
            raise ValueError("needs either a `task`, which is an id in the suite, or a `prompt`. Give one of them.")
        messages, answer = as_messages(row.prompt), row.answer
        if answer is None and messages and {kind for kind, _ in lines_of(read(messages[-1]))} == {"assistant"}:
            answer = "\n".join(text for _, text in lines_of(read(messages.pop())))
        if answer is None:
            raise ValueError("has no `answer`. Add it.")
        if row.task is None:
            fields = {"id": "label", "prompt": prompt_in(list(messages) or row.prompt), "expected": row.expected}
            task = source.validate(TaskSpec, fields, [index])
        elif row.task not in tasks:
            raise ValueError(f"the suite has no task `{row.task}` for this judge. {suggestion(row.task, tasks)}")
        elif (task := tasks[row.task]).later_replies:
            raise ValueError(f"task `{task.id}` has several turns. Give all the messages as `prompt` instead.")
    conversation = transcript_of(messages) if messages else transcript(task, answer, Trace())
    return Labelled(source.line([index]), task, conversation, answer, row.label)
