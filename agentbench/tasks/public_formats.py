"""Recognises rows of HumanEval, MBPP, EvalPlus and BigCodeBench by their fields, and gives them ours."""

import ast
import re
from typing import Any

_DEFINES_CHECK = re.compile(r"^(def check *\( *\w|check *=)", re.MULTILINE)


def _as_list(value: str | list[str] | None) -> list[str]:
    """EvalPlus, and any CSV export, writes a list as Python text."""
    return list(ast.literal_eval(value) if isinstance(value, str) else value or [])


def from_public_format(row: dict[str, Any]) -> dict[str, Any] | None:
    try:
        return _unfinished_program(row) or _asserts(row)
    except (ValueError, SyntaxError, TypeError):
        raise ValueError("has the fields of HumanEval or MBPP, but not their form. Download it again.") from None


def _unfinished_program(row: dict[str, Any]) -> dict[str, Any] | None:
    """HumanEval's test defines `check(candidate)`. BigCodeBench's is a `TestCase`, and it has several prompts."""
    prompt = next((row[name] for name in ("prompt", "complete_prompt", "instruct_prompt") if name in row), None)
    if prompt is None or not row.keys() >= {"task_id", "entry_point", "test"}:
        return None
    test, solution = row["test"], row.get("canonical_solution")
    start = prompt if row.keys() & {"prompt", "complete_prompt"} else row.get("code_prompt", "")
    return {
        "id": row["task_id"],
        "prompt": prompt,
        "tests": [f"{test}\n\ncheck({row['entry_point']})" if _DEFINES_CHECK.search(test) else test],
        "solution": solution and start + solution,
        "entry_point": row["entry_point"],
    }


def _asserts(row: dict[str, Any]) -> dict[str, Any] | None:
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
