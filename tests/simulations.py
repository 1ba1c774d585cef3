"""The p-value of a drop, fast enough for thousands of simulated runs."""

import functools
from collections import Counter
from fractions import Fraction

import numpy as np

from agentbench.analysis import statistics

_CHECKED = Counter()


@functools.cache
def paired(counts, trials):
    """The real test. `counts` is each task's difference in solved trials, sorted."""
    return statistics.compare_rates([_fraction(count, trials) for count in counts], trials)


_fraction = functools.cache(Fraction)


@functools.cache
def _flips(tasks):
    return np.array([list(map(int, f"{subset:0{tasks}b}")) for subset in statistics._subsets(tasks)], np.float32)


def p_drop(counts, trials):
    """With several trials, the sign flips are one matrix product. The first 25 of each size are checked."""
    counts = tuple(np.sort(counts).tolist())
    if trials == 1:
        return paired(counts, trials).p_drop
    sums = np.einsum("ij,j", _flips(len(counts)), np.array(counts, np.float32))
    p_value = (1 + np.count_nonzero(sums >= 0)) / (1 + len(sums))
    _CHECKED[len(counts), trials] += 1
    assert _CHECKED[len(counts), trials] > 25 or p_value == paired(counts, trials).p_drop
    return p_value
