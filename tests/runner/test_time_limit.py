import pytest


@pytest.mark.parametrize("width", ["1", "2"])
@pytest.mark.parametrize("hang", ["time.sleep(30)", "await asyncio.Event().wait()"])
@pytest.mark.slow
def test_an_agent_that_hangs_meets_the_time_limit(project, hang, width):
    project.suite(
        f"import asyncio, time\nasync def agent(task):\n    if task.id == 'q0':\n        {hang}\n    return 'right'",
        timeout=1,
    )
    project.record("--agent-concurrency", width).stdout.fnmatch_lines(["error: The agent did not finish in 1 s*"])
    assert project.column("status") == ["error", "solved"]
