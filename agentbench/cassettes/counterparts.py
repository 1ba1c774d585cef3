"""Pairs the day and the folders that a recorded call names with those of this run. It does no I/O."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

from agentbench.cassettes.calls import Call, FunctionCall, HttpCall
from agentbench.core.json_values import Json, leaves

Facts = dict[str, list[str]]
"""What a call names of its surroundings, by the keys below."""
FOLDERS, DAYS, MADE_UP, TYPED = ("project", "home", "temp"), ("day", "utc_day"), "made_up", "typed"
Pairs = dict[str, str]
"""What this run has in the place of each text of the recording."""

_DATES = (
    *("{0:%Y-%m-%d}", "{0:%Y/%m/%d}", "{0:%Y%m%d}", "{0:%m/%d/%Y}", "{0:%d/%m/%Y}", "{0:%d.%m.%Y}", "{0:%d-%m-%Y}"),
    *("{0.month}/{0.day}/{0.year}", "{0.day}/{0.month}/{0.year}", "{0.day}.{0.month}.{0.year}"),
    *("{0.year}年{0.month}月{0.day}日", "{0.year}年{0:%m}月{0:%d}日"),
    *(
        form.replace("M", month).replace("D", day)
        for form in ("M D, {0.year}", "M D {0.year}", "D M {0.year}", "D M, {0.year}")
        for month in ("{0:%B}", "{0:%b}")
        for day in ("{0.day}", "{0:%d}", "{0.day}{1}")
    ),
)
_WITH_A_WEEKDAY = ("X", "W, X", "W X", "X (W)", "X, W", "X W")


def spelled(day: date, form: str) -> str:
    return form.format(day, {1: "st", 2: "nd", 3: "rd"}.get(day.day if day.day < 20 else day.day % 10, "th"))


def forms_in(text: str, day: date) -> list[str]:
    """The forms in which a text names a day."""
    years = (found.start() for found in re.finditer(str(day.year), text))
    text = "\n".join({text[max(at - 32, 0) : at + 32] for at in years})  # each form is searched for, so keep it short
    plain = [form for form in _DATES if spelled(day, form) in text] if text else []
    around = [each.replace("W", name) for each in _WITH_A_WEEKDAY for name in ("{0:%A}", "{0:%a}")]
    forms = dict.fromkeys(each.replace("X", form) for form in plain for each in around)
    return [form for form in forms if spelled(day, form) in text]


@lru_cache(64)
def _pattern(texts: tuple[str, ...]) -> re.Pattern[str]:
    """Each text comes before the look behind it, which keeps the search of a long prompt fast."""

    def whole(text: str) -> str:
        before, after = (r"[\w.~+-]", r"[\w-]|\.\w") if text.startswith("/") else (r"\d", r"\d")
        return rf"{(text := re.escape(text))}(?:(?<!{before}{text})|(?<=\\[nrt]{text}))(?!{after})"

    return re.compile("|".join(map(whole, sorted(texts, key=len, reverse=True))) or "(?!)", re.ASCII)


def pattern_of(texts: Iterable[str]) -> re.Pattern[str]:
    """Finds these dates and paths where they are not a part of a longer number or name."""
    return _pattern(tuple(texts))


def replaced(text: str, pairs: Pairs) -> str:
    return pattern_of(pairs).sub(lambda found: pairs[found[0]], text) if any(old in text for old in pairs) else text


def text_of(call: Call, *, with_result: bool = False) -> str:
    """All the text of a request, or of a tool's arguments."""
    held: Json = call.request.payload if isinstance(call, HttpCall) else None
    if isinstance(call, FunctionCall):
        held = [call.arguments, call.result, call.error and call.error["message"]] if with_result else call.arguments
    return "\n".join(part for part in leaves(held) if isinstance(part, str))


def counterparts(recorded: Call, now: Facts, text: str, *, with_days: bool = True) -> Pairs:
    """The pairs for a request with this text and these facts. Apply them to both requests, since either may quote."""
    then = recorded.surroundings or {}
    groups = [[*now[kind], *then[kind]] for kind in FOLDERS if kind in now and kind in then]
    # A name that both requests hold was replayed, and has no other counterpart.
    gone = [name for name in then.get(MADE_UP, ()) if name not in text]
    groups += map(list, zip((name for name in now.get(MADE_UP, ()) if name not in then.get(MADE_UP, ())), gone))  # noqa: B905
    if with_days and all(words in text for words in then.get(TYPED, ())):
        for kind, days in _days_of(recorded).items():
            for today in map(date.fromisoformat, now.get(kind, ())):
                groups += [[spelled(day, form) for day in (today, *days)] for form in forms_in(text, today)]
    pairs: Pairs = {}
    for group in groups:  # two may share a text, as when the project is the home folder
        pairs |= dict.fromkeys(group, next((pairs[each] for each in group if each in pairs), group[0]))
    return pairs if any(old != new for old, new in pairs.items()) else {}


def _days_of(recorded: Call) -> dict[str, list[date]]:
    if recorded.surroundings:
        return {kind: list(map(date.fromisoformat, recorded.surroundings.get(kind, ()))) for kind in DAYS}
    with suppress(ValueError):  # an earlier release noted only when it recorded
        moment = datetime.fromisoformat(recorded.recorded_at)
        return {"day": [moment.astimezone().date()], "utc_day": [moment.date()]}
    return {}
