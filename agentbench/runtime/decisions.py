"""Asks a model or a person which action comes next, and reads the answer."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from agentbench.capture.recorded import recorded
from agentbench.core.extraction import without_reasoning
from agentbench.core.json_values import Json
from agentbench.runtime import prompts
from agentbench.runtime.message import Message

_NUMBER = re.compile(r"(?<!\w)(?<!\d\.)-?\d{1,9}(?!\w|\.\d)", re.ASCII)
_CODE = re.compile(r"```py|^[ \t]*(def \w+\(|class \w+[(:]|import \w+$)", re.MULTILINE)


class Asker(Protocol):
    """A role's `llm`: the built-in client, a person, or an object of the user's."""

    async def aask(self, msg: str, *, response_format: Mapping[str, object] | None = None) -> str: ...


class NextAction(NamedTuple):
    state: int
    """An action's index, or -1."""
    problem: str | None = None
    """Why the reply was unusable."""


def first_json(reply: str) -> Json:
    """The first JSON object, or list of objects, after a reply's reasoning; None if there is none or it is broken."""
    if start := re.search(r'\[\s*\{|\{\s*"', text := without_reasoning(reply)):
        with suppress(ValueError, RecursionError):
            found: Json = json.JSONDecoder(strict=False).raw_decode(text, start.start())[0]
            return found
    return None


def json_format(name: str, properties: Mapping[str, object]) -> dict[str, object]:
    return {"type": "json_schema", "json_schema": {"name": name, "strict": True, "schema": json_object(properties)}}


def json_object(properties: Mapping[str, object]) -> dict[str, object]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def distinct_names(names: Sequence[str]) -> list[str]:
    """The names, each with its index added if it would be ambiguous."""
    taken = [*names, prompts.STOP]
    return [name if taken.count(name) == 1 else f"{name}_{index}" for index, name in enumerate(names)]


def named_in(text: str, names: Sequence[str]) -> set[int]:
    whole = text.strip(" \n.\"'`*").casefold()
    exact = {index for index, name in enumerate(names) if name.casefold() == whole}
    return exact or {i for i, name in enumerate(names) if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.ASCII)}


def parse_decision(reply: str, names: Sequence[str] | None = None) -> NextAction:
    """Read one choice, by number or by name. Without `names`, any number counts."""
    text = without_reasoning(reply).replace("\N{MINUS SIGN}", "-")
    if isinstance(data := first_json(text), dict) and "action" in data:
        text = str(data["action"])
    if code := _CODE.search(text):  # numbers in code are not choices
        text = text[: code.start()]
    if names is not None and text.strip() in names:
        return NextAction(names.index(text.strip()))
    numbers = _NUMBER.findall(text)
    # After a line copied from the list, such as "0. WriteCode: ...", numbers belong to the explanation.
    listed = enumerate([prompts.STOP, *(names or [])], -1)
    if text.lstrip().startswith(tuple(f"{number}. {name}" for number, name in listed)):
        numbers = numbers[:1]
    choices = {int(number) for number in numbers}
    if names is not None:
        choices |= {index - 1 for index in named_in(text, [prompts.STOP, *names])}
    if len(choices) != 1:
        return NextAction(-1, "the reply names several choices" if choices else "the reply names no choice")
    state = choices.pop()
    if state < -1 or (names is not None and state >= len(names)):
        return NextAction(-1, f"there is no step {state}")
    return NextAction(state)


def extract_state_value_from_output(text: str) -> str:
    """The one number that a reply names, as text; "" for an unusable reply."""
    decision = parse_decision(text)
    return "" if decision.problem else str(decision.state)


async def decide(
    llm: Asker, history: list[Message], actions: dict[str, str], previous: int, as_json: bool
) -> NextAction:
    """Ask which action comes next. `actions` maps each name to its description."""
    names = list(actions)
    choices = [f"{number}. {prompts.choice(name, actions[name])}" for number, name in enumerate(names)]
    prompt = prompts.DECISION.format(
        history=prompts.history(history),
        previous=prompts.PREVIOUS_STEP.format(name=names[previous]) if previous >= 0 else prompts.NO_PREVIOUS_STEP,
        choices="\n".join([*choices, f"-1. {prompts.choice(prompts.STOP, prompts.STOP_DESC)}"]),
        answer_form=prompts.DECISION_AS_JSON if as_json else prompts.DECISION_AS_TEXT,
    )
    schema = json_format("decision", {"action": {"type": "string", "enum": [*names, prompts.STOP]}})
    return parse_decision(await (llm.aask(prompt, response_format=schema) if as_json else llm.aask(prompt)), names)


@recorded
def ask_human(prompt: str) -> str:
    return input(f"{prompt}\n> ")


class Human:
    """The `llm` of a role with `is_human=True`. A person answers at the terminal, and a replay asks nobody."""

    async def aask(self, msg: object, system_msgs: object = None, **_: object) -> str:
        return ask_human(str(msg))
