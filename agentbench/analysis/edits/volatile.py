"""Tells text that varies by itself from an edit, and finds the `match` keys that would cover it."""

import re

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.cassettes.masks import MatchRules
from agentbench.core.json_values import Json, canonical

_LONG_FRACTION = r"\b\d+\.\d{5,}\b"
_LABELS = {
    "tmp": "a temp path",
    "uuid": "a UUID",
    "date": "a date or time",
    "time": "a date or time",
    "duration": "a duration",
    "address": "a memory address",
    r"Linux \d.*": "the kernel's version",
    _LONG_FRACTION: "a random or measured number",
}
_ID = r"(?=[A-Za-z]*\d)[A-Za-z\d]{8,}"
_ID_FIELDS = ("user", "metadata", "client_metadata", "prompt_cache_key", "safety_identifier", "session_id")


def _covering(old: str, new: str) -> list[str]:
    """The masks that make two texts equal. Empty if the texts differ in more than masks can hide."""

    def are_equal(masks: list[str]) -> bool:
        return MatchRules(mask=tuple(masks)).masked_text(old) == MatchRules(mask=tuple(masks)).masked_text(new)

    needed = list(_LABELS)
    if not are_equal(needed):
        needed.remove(_LONG_FRACTION)  # this mask is applied first, and may have taken a part of a time
        if not are_equal(needed):
            return []
    for mask in reversed(list(needed)):
        if are_equal(fewer := [other for other in needed if other != mask]):
            needed = fewer
    return needed


def volatile_difference(old: str, new: str, diff: list[str]) -> Difference | None:
    if not (masks := _covering(old, new)):
        return None
    label = " and ".join(dict.fromkeys(_LABELS[mask] for mask in masks))
    return Difference(Why.VOLATILE, label, [label], diff=diff, match={"mask": masks})


def volatile_fields(key: str, old: Json, new: Json) -> list[str]:
    """The paths under a request's key at which only an id or a time differs."""
    if old is None or new is None or key == "model":
        return []
    before, after = canonical(old), canonical(new)
    has_other_id = key in _ID_FIELDS and re.findall(_ID, before) != re.findall(_ID, after)
    if not (has_other_id or (isinstance(old, str | dict) and _covering(before, after))):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        names = sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name))
        return [key] if len(names) > 2 or any("." in name for name in names) else [f"{key}.{name}" for name in names]
    return [key]
