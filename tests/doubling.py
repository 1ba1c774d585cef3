"""A coding task with a right answer, a wrong one, and one that passes only the example."""

RIGHT, WRONG, NARROW = (f"def double(x):\n    return {body}" for body in ("2 * x", "x", "4"))


def coding(project, variants, tasks=("double",)):
    rows = [
        {
            "id": name,
            "prompt": f"Write {name}.",
            "examples": ["assert double(2) == 4"],
            "tests": ["assert double(3) == 6"],
        }
        for name in tasks
    ]
    project.suite(
        agent="agentbench.agents:RunnableCoder", answer="WriteCode", scorers=None, tasks=rows, variants=variants
    )
