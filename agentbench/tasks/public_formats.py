"""Recognises rows of HumanEval, MBPP and EvalPlus by their fields, and gives them ours."""

import ast
from typing import Any


def _as_list(value: str | list[str] | None) -> list[str]:
    """EvalPlus, and any CSV export, writes a list as Python text."""
    return list(ast.literal_eval(value) if isinstance(value, str) else value or [])


def from_public_format(row: dict[str, Any]) -> dict[str, object] | None:
    if row.keys() >= {"task_id", "prompt", "entry_point", "test"}:
        solution = row.get("canonical_solution")
        return {
            "id": row["task_id"],
            "prompt": row["prompt"],
            "tests": [f"{row['test']}\n\ncheck({row['entry_point']})"],
            "solution": solution and row["prompt"] + solution,
            "entry_point": row["entry_point"],
        }
    if row.keys() >= {"task_id", "test_list"}:
        asserts = _as_list(row["test_list"])
        setup = [*_as_list(row.get("test_imports")), *filter(None, [row.get("test_setup_code")])]
        return {
            "id": row["task_id"],
            "prompt": row.get("prompt", row.get("text")),
            # Only the asserts name the function, so the agent has to see one.
            "examples": ["\n".join([*setup, first]) for first in asserts[:1]],
            "tests": [*setup, *asserts, *filter(None, [row.get("test")])],
            "solution": row.get("code"),
        }
    return None
