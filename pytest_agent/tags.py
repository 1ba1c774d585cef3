"""Lets `-k` and `-m` select by a task's tags."""

import re

import pytest

_MARKS = pytest.StashKey[list[pytest.Mark]]()
_REGISTERED = pytest.StashKey[set[str]]()


def add_tags(item: pytest.Item, tags: tuple[str, ...]) -> None:
    if not tags:
        return
    typed = [re.sub(r"[\s(),=]+", "_", tag) for tag in tags]  # as an expression can hold them
    plain = [name.replace(":", "_") for name in typed]  # and as `--strict-markers` can know them
    names = list(dict.fromkeys(typed + plain))
    registered = item.config.stash.setdefault(_REGISTERED, set())
    for name in set(plain) - registered:
        registered.add(name)
        item.config.addinivalue_line("markers", f"{name}: a tag of tasks")
    item.extra_keyword_matches.update(names)
    # Not `pytest.mark.NAME`, which refuses names such as `lang:fr` and `_draft`.
    item.stash[_MARKS] = [pytest.Mark(name, (), {}, _ispytest=True) for name in names]
    item.own_markers += item.stash[_MARKS]


def drop_marks(item: pytest.Item) -> None:
    """Once the selection is made. As a mark, a tag such as `skip` or `timeout` would act on the run."""
    if marks := item.stash.get(_MARKS, None):
        item.own_markers[:] = [mark for mark in item.own_markers if not any(mark is tag for tag in marks)]
