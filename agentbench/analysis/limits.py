"""The limits that hold with no settings. docs/details/statistics.md has the simulations behind these numbers."""

import math
from collections.abc import Sequence

from agentbench.analysis.comparing import RateTest

SLACK = 1e-9  # a drop of exactly the limit passes, whatever floating point makes of it
DEFAULT_DROP = 0.25
DEFAULT_TASKS = 2
STANDING_ALPHA = 0.004
"""Every pull request is tested against the standing reference. At 1%, twenty would fail large suites too often."""
STANDING_SCALE = 2
"""Against the standing reference, the limit is this many times the default."""


def tasks_of_a_collapse(test: RateTest) -> int:
    """How many tasks were solved before, if none is solved now. Otherwise 0."""
    return 0 if any(pair.solved for pair in test.pairs) else sum(rate < 0 for rate in test.by_task.values())


def is_past_the_limit(test: RateTest, scale: float) -> bool:
    """Whether a drop exceeds the default limit, with its points and its tasks multiplied by `scale`."""
    tasks = round(DEFAULT_TASKS * scale)
    if tasks_of_a_collapse(test) >= tasks:
        return True
    return -test.result.difference > DEFAULT_DROP * scale + SLACK and -sum(test.by_task.values()) >= tasks


def widened(scale: float, tests: Sequence[RateTest], family: int) -> float:
    """The scale of the limit where `family` variants have new calls, of which `tests` are known.

    The worst of many variants falls far by chance alone. So the limit grows by a fifth, and at most doubles, each time
    that their number doubles for one that is past the limit. If all of them are past it, it stays as it is.
    """
    past = sum(is_past_the_limit(test, scale) for test in tests)
    return scale * min(2, 1 + math.log2(family / max(past, 1)) / 5)
