"""`agentbench run`, and the programs under examples/."""

import shutil
import subprocess
import sys

import pytest
from projects import ROOT, SCRIPT


@pytest.mark.slow
def test_live_record_replay_and_stale(configured, model):
    result = configured.cli("run", "script.py", "--record", "-x")
    assert (result.ret, result.outlines) == (0, ["right ['--record', '-x']"])
    result.stderr.fnmatch_lines(
        ["Speaker (react): finished", "  observe: 1 new", "  think: Say", "  act: Say", "    llm: 10 in, 5 out: right"]
    )
    assert (model.take()[0]["max_tokens"], model.heads[0][1]["authorization"]) == (50, "Bearer key-1234567890")
    assert configured.cli("run", "--cassette", "c.yaml", "--record", "script.py").ret == 0
    configured.edit("config/config2.yaml", "  api_key: key-1234567890\n", "")
    assert configured.cli("run", "--cassette", "c.yaml", "script.py").outlines == ["right []"]
    configured.edit("script.py", "say something", "say nothing")
    result = configured.cli("run", "--cassette", "c.yaml", "script.py")
    result.stderr.fnmatch_lines(
        [
            "*prompt changed (Speaker / Say) at script.py:7",
            "Record with: agentbench run --cassette c.yaml --record script.py",
        ]
    )
    assert (result.ret, len(model.requests)) == (1, 1)
    assert configured.cli("run", "script.py", "--cassette", "c.yaml").ret == 2


@pytest.mark.parametrize(
    ("ending", "code", "said"),
    [("sys.exit(7)", 7, ""), ("sys.exit('why')", 1, "why"), ("1 / 0", 1, "ZeroDivisionError")],
)
@pytest.mark.slow
def test_the_exit_code_passes_through_and_the_trace_is_left(configured, ending, code, said):
    configured.write("script.py", f"{SCRIPT}import os; os.chdir('config')\n{ending}")
    result = configured.cli("run", "script.py")
    assert (result.ret, said in result.stderr.str(), "runpy" in result.stderr.str()) == (code, True, False)
    assert configured.traces[0]["spans"][-1]["output"] == "right"


@pytest.mark.slow
def test_a_humans_answer_is_recorded(configured):
    configured.edit("script.py", 'name="Speaker"', "is_human=True")
    command = [sys.executable, "-m", "agentbench", "run", "--cassette", "c.yaml"]
    subprocess.run([*command, "--record", "script.py"], input="typed\n", text=True, check=True)
    assert configured.cli(*command[3:], "script.py").outlines == ["typed []"]


@pytest.mark.parametrize(
    ("name", "hooks", "printed"),
    [
        ("one_action", "observe think act", "API designer: "),
        ("write_then_run", "observe act act", "Python programmer: "),
        ("own_think", "observe think act think observe", "slogan writer: "),
        ("product_manager", "observe think act observe think act observe", "## Requirement pool"),
        ("team", "observe think act observe observe observe observe think act", "code reviewer: "),
    ],
)
@pytest.mark.slow
def test_examples_replay(project, model, name, hooks, printed):
    shutil.copytree(ROOT / "examples", project.path, dirs_exist_ok=True)
    result = project.cli("run", "--cassette", f"cassettes/{name}.yaml", f"{name}.py")
    assert (result.ret, model.requests) == (0, [])
    assert printed in result.stdout.str()
    spans = project.traces[0]["spans"]
    assert " ".join(span["kind"] for span in spans if span["kind"] in ("observe", "think", "act")).startswith(hooks)
    assert sum(span["kind"] == "round" for span in spans) == (5 if name == "team" else 0)


@pytest.mark.parametrize("last_line", ["", "raise SystemExit(0)"])
@pytest.mark.slow
def test_a_script_cannot_swallow_a_miss_and_its_threads_are_waited_for(configured, model, last_line):
    script = """
        import asyncio, threading, time
        from agentbench import LLM

        def ask():
            time.sleep(0.3)
            try:
                asyncio.run(LLM().aask("hello"))
            except BaseException:
                pass

        threading.Thread(target=ask).start()
    """
    configured.write("script.py", f"{script}    {last_line}")
    result = configured.cli("run", "--cassette", "c.yaml", "script.py")
    assert (result.ret, "Stale: there is no cassette c.yaml" in result.stderr.str(), model.requests) == (1, True, [])
