"""The one way to go over the environment's variables."""

import os
from collections.abc import Mapping
from typing import Any


def current_variables(source: Mapping[Any, Any] | None = None) -> dict[str, str]:
    """A copy of `os.environ`, or of what a child process would get from this `env` argument.

    Another thread may remove a variable meanwhile, as pytest does after each test. `os.environ.copy()` then raises.
    """
    source = os.environ if source is None else source
    return {os.fsdecode(name): os.fsdecode(value) for name in list(source) if (value := source.get(name)) is not None}
