"""The work that every contender replays.

An episode is three model calls with 2 KB prompts. The last reply is a function that no other episode has.
"""

import json
from pathlib import Path

CALLS = 3
_BACKGROUND = "".join(f"Rule {n:02d}: keep each answer short, exact and easy to check by hand.\n" for n in range(31))


def file_number(turn: int) -> str:
    """What the agent of a long conversation reads in this turn: 2 KB that no other turn has."""
    return "".join(f"Line {n:02d} of file {turn:03d} holds nothing that matters here.\n" for n in range(39))


def write_tasks(path: Path, count: int) -> None:
    rows = (
        {
            "id": f"t{n}",
            "prompt": f"{_BACKGROUND}Write f(x), which adds {n} to x.",
            "expected": f"x + {n}",
            "tests": [f"assert f(1) == {n + 1}"],
        }
        for n in range(count)
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
