"""`agentbench run`, the metagpt.* paths, config2.yaml and the programs under examples/."""

import shutil
import subprocess
import sys

import pytest
from projects import ROOT

SCRIPT = """
import asyncio, sys
from metagpt.roles import Role
from metagpt.actions import Action

class Say(Action):
    async def run(self, history):
        return await self._aask("Please say something.")

print(asyncio.run(Role(name="Speaker", actions=[Say]).run("go")).content, sys.argv[1:])
"""


@pytest.fixture
def configured(project, model, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    project.write(
        "config/config2.yaml",
        f"llm:\n  api_type: openai\n  model: m\n  base_url: {model.url}\n  api_key: key-1234567890\n  max_token: 50\n",
    )
    project.write("script.py", SCRIPT)
    return project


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
def test_the_exit_code_passes_through_and_the_trace_is_left(configured, ending, code, said):
    configured.write("script.py", f"{SCRIPT}import os; os.chdir('config')\n{ending}")
    result = configured.cli("run", "script.py")
    assert (result.ret, said in result.stderr.str(), "runpy" in result.stderr.str()) == (code, True, False)
    assert configured.traces[0]["spans"][-1]["output"] == "right"


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ("max_token", "max_tokn", 0, "config2.yaml:6: llm.max_tokn: unknown key, ignored. Did you mean `max_token`?"),
        ("type: openai", "type: zhipuai", 1, "config2.yaml:2: llm.api_type: `zhipuai` is not supported"),
        ("key-1234567890", "YOUR_API_KEY", 1, "config2.yaml:5: llm.api_key: is missing"),
        ("type: openai", "type: azure", 1, "llm.api_version: is missing"),
    ],
)
def test_config_mistakes(configured, old, new, code, message):
    configured.edit("config/config2.yaml", old, new)
    result = configured.cli("run", "script.py")
    assert (result.ret, message in result.stderr.str(), "Traceback" in result.stderr.str()) == (code, True, False)


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        (
            "api_type: azure, api_version: 2024-10-21, api_key: k, base_url: ORIGIN",
            "/openai/deployments/home/chat/completions?api-version=2024-10-21",
        ),
        ("api_type: ollama, base_url: ORIGIN/api", "/v1/chat/completions"),
    ],
)
def test_the_home_folders_file_wins_and_other_api_types_work(configured, model, monkeypatch, keys, path):
    monkeypatch.setenv("HOME", str(configured.path))
    configured.write(".metagpt/config2.yaml", f"llm: {{model: home, {keys.replace('ORIGIN', model.origin)}}}")
    assert (configured.cli("run", "script.py").ret, model.heads[0][0]) == (0, path)


def test_for_a_suite_the_file_decides_only_where_requests_go(configured, model):
    configured.suite(llm={"model": "the suite's"})
    configured.record().assert_outcomes(passed=2)
    assert model.requests[0].keys() == {"model", "messages"}
    assert model.requests[0]["model"] == "the suite's"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("from metagpt.roles import Engineer", "metagpt.roles.Engineer"),
        ("import metagpt.tools.search", "metagpt.tools"),
    ],
)
def test_a_part_that_we_lack_is_named(configured, line, name):
    configured.write("script.py", line)
    assert (
        f"{name} is a part of MetaGPT that agentbench does not provide"
        in configured.cli("run", "script.py").stderr.str()
    )


def test_the_paths_exist_only_on_request_and_never_shadow_metagpt(configured):
    configured.write(
        "test_it.py", "from metagpt.schema import Task\ndef test_it(): assert Task(instruction='x').task_type == ''"
    )
    configured.run().assert_outcomes(errors=1)
    configured.run("-o", "agent_metagpt=true").assert_outcomes(passed=1)
    configured.write("program/metagpt/__init__.py", "print('the real one')")
    configured.write("program/script.py", "import metagpt")
    assert configured.cli("run", "program/script.py").outlines == ["the real one"]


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
def test_examples_replay(project, model, name, hooks, printed):
    shutil.copytree(ROOT / "examples", project.path, dirs_exist_ok=True)
    result = project.cli("run", "--cassette", f"cassettes/{name}.yaml", f"{name}.py")
    assert (result.ret, model.requests) == (0, [])
    assert printed in result.stdout.str()
    spans = project.traces[0]["spans"]
    assert " ".join(span["kind"] for span in spans if span["kind"] in ("observe", "think", "act")).startswith(hooks)
    assert sum(span["kind"] == "round" for span in spans) == (5 if name == "team" else 0)
