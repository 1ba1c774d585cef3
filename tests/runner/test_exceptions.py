"""Which of an agent's exceptions mean that it gave up, and which that it crashed."""

from projects import questions

RAISING = """
class GaveUp(Exception): pass
class Tired(GaveUp): pass
class MaxTurnsExceeded(Exception): pass

def agent(task):
    raise {
        "q0": Tired(),
        "q1": MaxTurnsExceeded(),
        "q2": ExceptionGroup("all", [GaveUp(), ExceptionGroup("inner", [MaxTurnsExceeded()])]),
        "q3": ExceptionGroup("some", [GaveUp(), KeyError("a bug")]),
        "q4": SystemExit(0),
    }[task.id]
"""


def test_a_bug_cannot_hide_in_a_group_or_behind_an_exit(project):
    project.suite(RAISING, tasks=questions(5), expected_errors=["GaveUp"])
    project.run().assert_outcomes(xfailed=3, failed=2)
    assert project.column("status") == ["unsolved"] * 3 + ["crashed"] * 2
