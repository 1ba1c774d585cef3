"""What `agentbench history` shows, in the terminal and on its page."""

import sys
from collections.abc import Iterator

from agentbench.analysis.history import Step, Timeline
from agentbench.core.text import counted, listed
from agentbench.reports.html import template
from agentbench.reports.terminal import Screen
from agentbench.reports.wording import Table, dollars, number, percent

LEGEND = "Tokens and cost are averages per episode. A commit is listed if it changed the variant's accepted results."
_MOST_FLIPS = 10
_MOST_COMMITS = 20


def title(timeline: Timeline) -> str:
    assert timeline.last, "a timeline with steps has a suite"
    suite = timeline.last.suite
    return f"{suite.name} on {suite.model}: {counted(len(suite.tasks), 'task')}"


def step_table(steps: list[Step]) -> Table:
    models = ["model"] * (len({step.model for step in steps}) > 1)
    rows = [
        [
            step.commit.id,
            step.commit.day,
            *[step.model] * len(models),
            f"{step.solved}/{step.episodes} {percent(step.solve_rate)}",
            "unknown" if step.tokens is None else number(step.tokens),
            dollars(step.cost),
        ]
        for step in steps
    ]
    return Table(["commit", "date", *models, "solved", "tokens", "cost"], rows)


def remarks(step: Step, most: int) -> list[str]:
    reason = [f"accepted with the reason: {step.reason}"] * bool(step.reason)
    return [f"{word}: {listed(tasks, most)}" for word, tasks in step.tasks.items()] + reason


def flip_table(timeline: Timeline) -> Table | None:
    rows = [[task, variant, str(flips)] for (variant, task), flips in timeline.flips.most_common(_MOST_FLIPS)]
    more = f" {len(timeline.flips) - len(rows):,} more flipped as often, or less." * (len(timeline.flips) > len(rows))
    legend = f"A flip is a commit that lost or gained the task.{more}"
    return Table(["task", "variant", "flips"], rows, "Tasks that flip most", legend) if rows else None


def page(timelines: list[Timeline], notes: list[str]) -> Iterator[str]:
    return template("history").generate(timelines=timelines, notes=notes, history=sys.modules[__name__])


def text(timelines: list[Timeline], messages: list[str], width: int, colour: bool) -> str:
    screen = Screen(width, colour)
    for timeline in timelines:
        for variant, steps in timeline.steps.items():
            screen.line(f"{title(timeline)}, variant {variant}", "bold")
            if len(steps) > _MOST_COMMITS:
                screen.line(f"The page of --out also has {counted(len(steps) - _MOST_COMMITS, 'earlier commit')}.")
            screen.table(step_table(steps[-_MOST_COMMITS:]))
            for step in steps[-_MOST_COMMITS:]:
                if said := remarks(step, most=8):
                    screen.line(f"{step.commit.id} {'; '.join(said)}")
            screen.line()
        if flips := flip_table(timeline):
            screen.line(flips.title, "bold")
            screen.table(flips)
            screen.line(f"{flips.legend}\n", "dim")
    screen.line(LEGEND, "dim")
    for message in messages:
        screen.line(message)
    return screen.file.getvalue()
