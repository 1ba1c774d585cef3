"""The one differ of requests: finds which settings, texts and messages differ between two of them.

`requests.py` words these changes for a stale cassette, and blame makes an undo of each.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from agentbench.analysis.edits.textdiff import Range, changed_ranges, overlap
from agentbench.cassettes.masks import MatchRules
from agentbench.core.json_values import Json, JsonObject, canonical
from agentbench.providers.request import Request
from agentbench.providers.texts import text_keys, texts_in, words_in
from agentbench.trace.messages import ChatMessage

ABSENT: Any = ...
"""The value of a key that a request lacks. Unlike an `object()`, the ellipsis is still itself after pickling."""
_WHOLE_SETTINGS = ("response_format", "format", "tool_choice", "thinking")


class Named(NamedTuple):
    """A step of a path: the item of a list that has this name. `place` is the index at which the item stood."""

    name: str
    place: int


Step = str | int | Named


class ValueChange(NamedTuple):
    """The value at `path` was replaced. Either side may be ABSENT."""

    path: tuple[Step, ...]
    old: Any
    new: Any


class TextChange(NamedTuple):
    role: str
    old: str
    new: str


class Splice(NamedTuple):
    """In the list under `key`, the messages `old` were replaced by `messages[start:end]`."""

    key: str
    old: list[Json]
    messages: list[Json]
    start: int
    end: int


RequestChange = ValueChange | TextChange | Splice


def changes_between(old: Request, new: Request, rules: MatchRules, *, in_detail: bool) -> Iterator[RequestChange]:
    """The changes that `rules` do not hide.

    With `in_detail`, each change is as small as it can be, and has the request's own values so that it can be undone.
    Without, each setting is compared as a whole, and each message as the one text that a trace shows.
    """
    conversation, then, now = new.provider.conversation_keys, old.payload, new.payload
    shown = [rules.applied(request).payload for request in (old, new)]
    for key in [*text_keys(then | now, conversation), *sorted((then | now).keys() - conversation)]:
        if canonical(shown[0].get(key)) == canonical(shown[1].get(key)):
            continue
        whole = ValueChange((key,), _given(then, key), _given(now, key))
        if not in_detail:
            yield from () if key in conversation else [whole]
        elif key in conversation and then.get(key) and now.get(key):
            yield from _in_messages(key, whole, rules)
        else:
            yield from (part for part in _parts_of(*whole) if not _is_ignored(part, rules))
    if not in_detail:
        yield from _in_traced_messages(old.messages, new.messages)


def _given(holder: JsonObject, key: str) -> Any:
    return ABSENT if holder.get(key) is None else holder[key]


def _is_ignored(change: ValueChange, rules: MatchRules) -> bool:
    dotted = "".join(f"{step}." for step in change.path)
    return any(dotted.startswith(f"{ignored}.") for ignored in rules.ignore)


def name_of(item: Json) -> str | None:
    """The name of a tool, given as an item of a request's list of tools."""
    if not isinstance(item, dict):
        return None
    inner = (value.get("name") for value in item.values() if isinstance(value, dict))
    return next((name for name in (item.get("name"), *inner) if isinstance(name, str)), None)


def _parts_of(path: tuple[Step, ...], old: Any, new: Any) -> Iterator[ValueChange]:
    """Divide a changed setting: each parameter by itself, and each tool or schema as a whole."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and len(path) < 4 and not _is_whole(path[-1]):
        for key in sorted(old.keys() | new.keys()):
            yield from _parts_of((*path, key), _given(old, key), _given(new, key))
    elif isinstance(old, list) and isinstance(new, list) and all(map(name_of, old + new)):
        before, after = ({name_of(item): item for item in side} for side in (old, new))
        if before == after:  # only their order
            yield ValueChange(path, old, new)
        for place, name in enumerate(before | after):
            yield from _parts_of((*path, Named(str(name), place)), before.get(name, ABSENT), after.get(name, ABSENT))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new) == 1 and isinstance(new[0], dict):
        yield from _parts_of((*path, 0), old[0], new[0])  # Gemini keeps its tools one level down
    else:
        yield ValueChange(path, old, new)


def _is_whole(step: Step) -> bool:
    return isinstance(step, Named) or step in _WHOLE_SETTINGS or "chema" in str(step)


def _in_traced_messages(old: list[ChatMessage], new: list[ChatMessage]) -> list[TextChange]:
    def parts(messages: list[ChatMessage]) -> tuple[str, list[ChatMessage]]:
        system = [message for message in messages if message["role"] in ("system", "developer")]
        return "\n".join(m["content"] for m in system), [message for message in messages if message not in system]

    (old_system, old_turns), (new_system, new_turns) = parts(old), parts(new)
    texts = [("system", old_system, new_system)]
    if len(old_turns) == len(new_turns):
        texts += [(b["role"], a["content"], b["content"]) for a, b in zip(old_turns, new_turns, strict=True)]
    else:
        before, after = ("\n".join(f"[{m['role']}]\n{m['content']}" for m in turns) for turns in (old_turns, new_turns))
        texts.append(("user", before, after))
    return [TextChange(role, before, after) for role, before, after in texts if before != after]


def _in_messages(key: str, whole: ValueChange, rules: MatchRules) -> Iterator[RequestChange]:
    _, old, new = whole
    if not (isinstance(old, list) and isinstance(new, list)):
        yield from _in_texts(old, new, key) or [whole]
        return
    for a, b, c, d in changed_ranges(*([canonical(rules.masked(item)) for item in side] for side in (old, new))):
        for i, j in [*_paired(old, new, (a, b, c, d), key), (b, d)]:
            if (a, c) != (i, j):
                yield Splice(key, old[a:i], new, c, j)
            if i < b:
                yield from _in_texts(old[i], new[j], key) or [Splice(key, [old[i]], new, j, j + 1)]
            a, c = i + 1, j + 1


def _in_texts(old: Json, new: Json, key: str) -> list[RequestChange]:
    """The changed texts of one message. Empty if the message's form has changed, and not its texts alone."""
    before, after = texts_in(old, key), texts_in(new, key)
    if [text.role for text in before] != [text.role for text in after]:
        return []
    return [TextChange(b.role, a.value, b.value) for a, b in zip(before, after, strict=True) if a.value != b.value]


def _paired(old: list[Json], new: list[Json], changed: Range, key: str) -> list[tuple[int, int]]:
    """Pair each edited message with its old form: the message of the same role with the most words in common."""
    a, b, c, d = changed

    def role_and_words(side: list[Json], index: int) -> tuple[str, set[str]]:
        texts = texts_in(side[index], key)
        return texts[0].role if texts else "", words_in(texts)

    before, after = {i: role_and_words(old, i) for i in range(a, b)}, {j: role_and_words(new, j) for j in range(c, d)}
    if [role for role, _ in before.values()] == [role for role, _ in after.values()]:
        return list(zip(before, after, strict=True))
    alike = [
        (overlap(words, others), i, j)
        for i, (role, words) in before.items()
        for j, (other, others) in after.items()
        if role == other
    ]
    if not alike:
        return []
    _, i, j = max(alike)
    return [*_paired(old, new, (a, i, c, j), key), (i, j), *_paired(old, new, (i + 1, b, j + 1, d), key)]
