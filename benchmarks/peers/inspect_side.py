"""The workload on Inspect AI, with its model cache. Usage: TASKS plain|code"""

import json
import sys
from pathlib import Path
from typing import Any

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import CachePolicy, get_model
from inspect_ai.scorer import Score, accuracy, includes, scorer
from inspect_ai.solver import solver
from inspect_ai.util import sandbox


@solver
def three_calls() -> Any:
    async def solve(state: Any, generate: Any) -> Any:
        for step in range(3):
            state.output = await get_model().generate(
                f"Step {step}.\n{state.input_text}", cache=CachePolicy(expiry=None)
            )
        return state

    return solve


@scorer(metrics=[accuracy()])
def runs_code() -> Any:
    async def score(state: Any, target: Any) -> Score:
        program = "\n".join([state.output.completion, *state.metadata["tests"]])
        return Score(value=int((await sandbox().exec([sys.executable, "-c", program], timeout=30)).success))

    return score


if __name__ == "__main__":
    rows = map(json.loads, Path(sys.argv[1]).read_text().splitlines())
    samples = [
        Sample(row["prompt"], target=row["expected"], id=row["id"], metadata={"tests": row["tests"]}) for row in rows
    ]
    code = sys.argv[2] == "code"
    task = Task(
        samples, solver=three_calls(), scorer=runs_code() if code else includes(), sandbox="local" if code else None
    )
    [log] = eval(task, model="openai-api/bench/m", display="none")
    assert log.results.completed_samples == len(samples) and log.results.scores[0].metrics["accuracy"].value == 1
