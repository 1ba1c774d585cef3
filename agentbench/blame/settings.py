"""The changes in a request outside of its conversation: the model, parameters, tools and schemas."""

from collections.abc import Iterator
from typing import Any

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.requests import SCHEMA_KEYS, parameter_difference, schema_difference, value_diff
from agentbench.blame.undoing import ABSENT, Named, name_of
from agentbench.core.json_values import Json, canonical, readable_json
from agentbench.providers.texts import SYSTEM, role_under, texts_in

_Path = tuple[str | int | Named, ...]


def given(holder: dict[str, Json], key: str) -> Any:
    return ABSENT if holder.get(key) is None else holder[key]


def differing(path: _Path, old: Any, new: Any) -> Iterator[tuple[_Path, Any, Any]]:
    """Each parameter by itself, and each tool or schema as a whole."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and len(path) < 4 and not _is_whole(path):
        for key in sorted(old.keys() | new.keys()):
            yield from differing((*path, key), given(old, key), given(new, key))
    elif isinstance(old, list) and isinstance(new, list) and all(map(name_of, old + new)):
        before, after = ({name_of(item): item for item in side} for side in (old, new))
        if before == after:  # only their order
            yield path, old, new
        for place, name in enumerate(before | after):
            yield from differing((*path, Named(str(name), place)), before.get(name, ABSENT), after.get(name, ABSENT))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new) == 1 and isinstance(new[0], dict):
        yield from differing((*path, 0), old[0], new[0])  # Gemini keeps its tools one level down
    else:
        yield path, old, new


def _is_whole(path: _Path) -> bool:
    last = path[-1]
    return (
        isinstance(last, Named)
        or last in ("response_format", "format", "tool_choice", "thinking")
        or "chema" in str(last)
    )


def of_a_setting(path: _Path, old: Any, new: Any, *, is_text: bool) -> Difference:
    name = path[-1].name if isinstance(path[-1], Named) else str(path[-1])
    sides = [(sign, value) for sign, value in (("-", old), ("+", new)) if value is not ABSENT]
    if is_text:
        texts = [(sign, text.value) for sign, value in sides for text in texts_in(value, SYSTEM)]
        diff = [f"{sign}{line}" for sign, text in texts for line in text.split("\n")]
        return Difference(
            Why.SYSTEM if role_under(str(path[0])) == SYSTEM else Why.MESSAGE_FORM, canonical(diff), diff=diff
        )
    if path[0] in SCHEMA_KEYS:
        diff = value_diff(*(None if value is ABSENT else value for value in (old, new)))
        return schema_difference(name, [line for line in diff if line[1:] != "null"])
    diff = [f"{sign}{name}: {readable_json(value)}" for sign, value in sides]
    return parameter_difference(name, diff, None if new is ABSENT else readable_json(new))
