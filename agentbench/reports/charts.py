"""The geometry of the report's charts. The templates only draw it."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

from agentbench.analysis.comparing import grouped
from agentbench.analysis.ranking import measure_of
from agentbench.core.json_values import canonical
from agentbench.core.results import COUNTED, VariantResult
from agentbench.reports.wording import SuiteView, dollars, number, percent

if TYPE_CHECKING:
    from agentbench.analysis.history import Step

WIDTH, HEIGHT = 400, 270
LEFT, RIGHT, TOP, BOTTOM = 56, 386, 12, 228
_CHARACTER, _LINE = 6.8, 13
_MOST_NAMES, _LONGEST_NAME = 9, 20

Box = tuple[float, float, float, float]


@dataclass
class Point:
    x: float
    y: float
    label: str
    title: str
    filled: bool = True
    whisker: tuple[float, float] | None = None
    label_x: float = 0
    label_y: float = 0
    address: str = ""


@dataclass
class Plot:
    title: str
    note: str
    x_name: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    points: list[Point] = field(default_factory=list)
    lines: list[list[tuple[float, float]]] = field(default_factory=list)
    key: list[str] = field(default_factory=list)
    """What each number among the labels stands for."""


def _compact(value: float) -> str:
    return f"{value / 1000:g}k" if value >= 1000 else f"{value:g}"


_LABELS: dict[str, Callable[[float], str]] = {"solve_rate": percent, "cost": dollars, "tokens": _compact}
_FINEST = {"cost": 1e-6, "tokens": 1}


class _Axis:
    """From 0 to a round number at or above `most`, in steps of at least `finest`."""

    def __init__(self, most: float, start: float, end: float, finest: float = 1) -> None:
        most = max(most, finest)
        magnitude = 10.0 ** math.floor(math.log10(most / 6))
        self._step = max(next(m * magnitude for m in (1, 2, 5, 10) if most / (m * magnitude) <= 6), finest)
        self._count = math.ceil(most / self._step - 1e-9)
        self._start, self._end = start, end

    def __call__(self, value: float | None) -> float:
        return round(self._start + (self._end - self._start) * (value or 0) / (self._step * self._count), 1)

    def ticks(self, label: Callable[[float], str] = _compact) -> list[tuple[float, str]]:
        return [(self(self._step * index), label(self._step * index)) for index in range(self._count + 1)]


class _LogAxis:
    """A logarithmic axis. Loops differ in cost by factors, and a plain axis would crowd the cheap loops together."""

    def __init__(self, least: float, most: float) -> None:
        self._low, self._high = math.log10(least / 1.4), math.log10(most * 1.4)

    def __call__(self, value: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (math.log10(value) - self._low) / (self._high - self._low), 1)

    def ticks(self, label: Callable[[float], str]) -> list[tuple[float, str]]:
        # An amount of dollars takes more room than a count of tokens.
        span, room = self._high - self._low, 3 if label is _compact else 1.2
        factors = (1, 2, 5) if span < room else (1, 3) if span < 1.7 * room else (1,)
        powers = range(math.floor(self._low), math.floor(self._high) + 1)
        values = [factor * 10.0**power for power in powers for factor in factors]
        return [(self(value), label(value)) for value in values if self._low <= math.log10(value) <= self._high]


def _with_room(ticks: list[tuple[float, str]]) -> list[tuple[float, str]]:
    """Drops the labels that would run into the one before, or off the chart."""
    kept, free_from = [], 0.0
    for x, label in ticks:
        half = len(label) * _CHARACTER / 2
        if free_from <= x - half and x + half <= WIDTH:
            kept.append((x, label))
            free_from = x + half + _CHARACTER
    return kept


def _overlap(one: Box, other: Box) -> float:
    width, height = min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1])
    return max(width, 0) * max(height, 0)


def _misplacement(box: Box, own: Point, points: list[Point], taken: list[Box]) -> float:
    """The area that a label in `box` would cover, plus a penalty for each other point that it would seem to name."""

    def distance(point: Point) -> float:
        return math.hypot(max(box[0] - point.x, point.x - box[2], 0), max(box[1] - point.y, point.y - box[3], 0))

    nearer = sum(distance(point) < distance(own) - 1 for point in points)
    return sum(_overlap(box, other) for other in taken) + 40 * nearer


def _place_labels(points: list[Point]) -> None:
    """Put each label where it covers least, nearest first."""
    # The wide margin keeps a label from seeming to belong to the point beside it.
    taken: list[Box] = [(point.x - 14, point.y - 6, point.x + 14, point.y + 6) for point in points]
    for point in points:
        if not point.label:
            continue
        width = len(point.label) * _CHARACTER
        boxes = [
            (left, point.y + rise - _LINE / 2, left + width, point.y + rise + _LINE / 2)
            for rise in (-14, 14, -28, 28, -42, 42, -56, 56)
            for left in (point.x - width / 2, point.x - 6, point.x + 6 - width)
        ]
        boxes.insert(6, (point.x - 15 - width, point.y - _LINE / 2, point.x - 15, point.y + _LINE / 2))
        inside = [box for box in boxes if box[0] >= LEFT and box[2] <= WIDTH and box[1] >= 0 and box[3] <= BOTTOM]
        best = min(inside or boxes, key=lambda box: _misplacement(box, point, points, taken))
        taken.append((best[0] - 4, best[1], best[2] + 4, best[3]))
        point.label_x, point.label_y = round(best[0], 1), round(best[3] - 3, 1)


def _title(variant: VariantResult) -> str:
    tokens = "tokens unknown" if variant.tokens is None else f"{number(variant.tokens)} tokens"
    price = "" if variant.cost is None else f", {dollars(variant.cost)}"
    return f"{variant.variant}: {percent(variant.solve_rate)} solved, {tokens}{price}"


def _label(plot: Plot) -> None:
    """Where names would crowd each other, the points get numbers, and the names go into a key below."""
    named = [point for point in plot.points if point.label]
    if len(named) > _MOST_NAMES or any(len(point.label) > _LONGEST_NAME for point in named):
        plot.key = [point.title for point in named]
        crowds: list[tuple[Point, list[int]]] = []
        for place, point in enumerate(named, 1):
            near = (places for first, places in crowds if abs(first.x - point.x) < 24 and abs(first.y - point.y) < 6)
            if places := next(near, None):
                places.append(place)
            else:
                crowds.append((point, [place]))
            point.label = ""
        for first, places in crowds:
            first.label = _ranges(places)
    _place_labels(plot.points)


def _ranges(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _rate_axis(variants: list[VariantResult]) -> _Axis:
    return _Axis(max(variant.interval[1] for variant in variants if variant.interval), BOTTOM, TOP, finest=0.01)


def _whisker(variant: VariantResult, y: _Axis) -> tuple[float, float] | None:
    return (y(variant.interval[0]), y(variant.interval[1])) if variant.interval else None


def plots(view: SuiteView) -> list[Plot]:
    """The suite's charts. An incomplete run gets none, because each chart ranks the variants."""
    return [*filter(None, [_frontier(view)]), *_loop_plots(view)] if view.is_complete else []


def _frontier(view: SuiteView) -> Plot | None:
    if not (measure := measure_of(view.rated)):
        return None
    prices: dict[str, float] = {variant.variant: getattr(variant, measure) for variant in view.rated}
    variants = sorted(view.rated, key=lambda variant: (prices[variant.variant], -(variant.solve_rate or 0)))
    least, most, y = min(prices.values()), max(prices.values()), _rate_axis(variants)
    label, less = _LABELS[measure], "cheaper" if measure == "cost" else "with fewer tokens"
    by_factors = most > 4 * least > 0
    x = _LogAxis(least, most) if by_factors else _Axis(most * 1.05, LEFT, RIGHT, _FINEST[measure])
    x_name = f"{measure} per episode" + " (log scale)" * by_factors
    note = f"Filled points are the best trade-offs: nothing {less} solves as much. Bars are 95% intervals."
    plot = Plot(f"Solve rate against {measure}", note, x_name, _with_room(x.ticks(label)), y.ticks(percent), lines=[[]])
    best = -1.0
    for variant in variants:
        rate = variant.solve_rate or 0
        name, is_best = variant.variant, rate > best
        point = Point(x(prices[name]), y(rate), name, _title(variant), is_best, _whisker(variant, y))
        plot.points.append(point)
        if is_best:
            best = rate
            plot.lines[0].append((point.x, point.y))
    _label(plot)
    return plot


def _loop_plots(view: SuiteView) -> list[Plot]:
    """One line for each set of variants that differ in `max_react_loop` alone."""
    limits = {v.variant: limit for v in view.rated if type(limit := v.args.get("max_react_loop")) is int}
    looping = [variant for variant in view.rated if variant.variant in limits]
    families = grouped(
        (canonical([variant.args | {"max_react_loop": None}, variant.models]), variant)
        for variant in sorted(looping, key=lambda variant: limits[variant.variant])
    )
    if not any(len(family) > 1 for family in families.values()):
        return []
    x = _Axis(max(limits.values()), LEFT, RIGHT)
    measures = [("Solve rate", "solve_rate", _rate_axis(looping), "Bars are 95% intervals.")]
    if price := measure_of(looping):
        most = 1.15 * max(getattr(variant, price) for variant in looping)
        measures.append((price.title(), price, _Axis(most, BOTTOM, TOP, _FINEST[price]), "Averages per episode."))
    plots = []
    for name, measure, y, note in measures:
        plot = Plot(f"{name} against max_react_loop", note, "max_react_loop", x.ticks(), y.ticks(_LABELS[measure]))
        for family in families.values():
            points = [
                Point(
                    x(limits[variant.variant]),
                    y(getattr(variant, measure)),
                    variant.variant if variant is family[-1] else "",
                    _title(variant),
                    filled=len(family) > 1,
                    whisker=_whisker(variant, y) if measure == "solve_rate" else None,
                )
                for variant in family
            ]
            plot.points += points
            plot.lines.append([(point.x, point.y) for point in points])
        _label(plot)
        plots.append(plot)
    return plots


def history_plots(steps: list["Step"], prefix: str) -> list[Plot]:
    """One variant by commit. A point leads to the address `prefix`, followed by its commit."""
    places = [round(LEFT + (RIGHT - LEFT) * (index + 0.5) / len(steps), 1) for index in range(len(steps))]
    ticks = _with_room([(x, step.commit.id) for x, step in zip(places, steps, strict=True)])
    note = "A point leads to the tasks gained and lost. A hollow one was accepted with a reason."
    plots: list[Plot] = []
    for name, measure in (("Solve rate", "solve_rate"), ("Tokens per episode", "tokens"), ("Cost per episode", "cost")):
        values = [(x, step, getattr(step, measure)) for x, step in zip(places, steps, strict=True)]
        if not (known := [each for each in values if each[2] is not None]):
            continue
        most = 1 if measure == "solve_rate" else max(value for _, _, value in known)
        many = 1000 if measure == "cost" and most < 0.01 else 1  # the axis has no room for a row of zeros
        y, label = _Axis(most * many, BOTTOM, TOP, _FINEST.get(measure, 0.01)), _LABELS[measure]
        heading = name if many == 1 else f"Cost per {many:,} episodes"
        plot = Plot(heading, "" if plots else note, "commit", ticks, y.ticks(label))
        for x, step, value in known:
            figure = number(value) if measure == "tokens" else label(value * many)
            title, address = f"{step.commit.id}, {step.commit.day}: {figure}", prefix + step.commit.id
            plot.points.append(Point(x, y(value * many), "", title, not step.reason, address=address))
        plot.lines.append([(point.x, point.y) for point in plot.points])
        plots.append(plot)
    return plots


ENDINGS = {
    "finished": "finished",
    "model_stopped": "model stopped",
    "loop_limit": "loop limit",
    "unusable_decision": "unusable decision",
    "unusable_plan": "unusable plan",
    "budget": "over budget",
    "timeout": "out of time",
    "exception": "raised",
    "stale": "stale",
    "error": "error",
}


def endings(view: SuiteView) -> tuple[list[str], dict[str, list[tuple[int, int]]], int]:
    """The table of how episodes ended: its columns, each variant's cells of (solved, all), and the largest count."""
    totals, solved = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for episode in view.episodes:
        ending = episode.stop_reason or ("exception" if episode.status == "crashed" else "finished")
        cell = (episode.variant, ending if episode.status in COUNTED else episode.status)
        totals[cell] += 1
        solved[cell] += episode.status == "solved"
    present = [ending for ending in ENDINGS if any(seen == ending for _, seen in totals)]
    names = [variant.variant for variant in view.variants]
    rows = {name: [(solved[name, ending], totals[name, ending]) for ending in present] for name in names}
    return [ENDINGS[ending] for ending in present], rows, max(totals.values(), default=1)
