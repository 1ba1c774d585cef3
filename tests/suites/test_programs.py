"""What a preset gives a command: a home, a version, and masks for tool results. `sealed/` runs the real programs."""

import pytest
from folder_tasks import MEND, answers, by_variant, ledger, needs_the_sandbox
from projects import questions

from agentbench.cassettes.masks import MatchRules
from agentbench.suites.presets import with_preset

PROGRAM = """
#!/usr/bin/env python
import json, os, pathlib, sys, urllib.request

VERSION, SYSTEM, PATH = "1.2.3", "Be brief.", "/v1/messages"
if sys.argv[1:] == ["--version"]:
    sys.exit(print(f"tool {VERSION}"))
body = {"model": "m", "max_tokens": 9, "system": SYSTEM, "messages": [{"role": "user", "content": sys.stdin.read()}]}
url, headers = os.environ["ANTHROPIC_BASE_URL"] + PATH, {"content-type": "application/json"}
text = json.load(urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)))
print(text["content"][-1]["text"])
os.system(" ".join(sys.argv[1:]))
"""
TOOL = {"command": ["./tool"], "version_option": "--version", "install": "npm install -g tool@2.0.0"}


@pytest.fixture
def tool(project, model):
    model.script("right")
    project.write("suites/tool", PROGRAM).chmod(0o755)


def test_a_key_overrides_its_preset_and_a_mapping_is_merged():
    keys = with_preset({"preset": "claude-code", "command": ["mine"], "env": {"IS_SANDBOX": None, "A": "b"}})
    assert (keys["command"], list(keys["env"])) == (["mine"], ["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "A"])


@pytest.mark.parametrize(
    ("agent", "said"),
    [
        ({"preset": "kodex"}, "no preset `kodex`"),
        ({"command": ["a"], "home": {"../x": "y"}}, "inside the home folder"),
        ({"command": ["a"], "home": {"x": {"y": 1}}}, "the text of the file"),
        ({"preset": "codex"}, "Add `workspace`"),
        ({"command": ["absent-tool"], "install": "pip install absent==1.0"}, "`pip install absent==1.0`"),
    ],
)
def test_a_mistake_names_its_cure(project, model, agent, said):
    project.suite(agent=agent)
    result = project.record()
    assert (bool(result.ret), said in " ".join(f"{result.stdout} {result.stderr}".split())) == (True, True)


def test_a_command_has_its_files_in_a_home_of_its_own(project, model):
    home = {"~/.config/tool.json": '{"model": "{model}"}'}
    project.suite(agent={"command": ["sh", "-c", "cat ~/.config/tool.json; ls -A ~"], "home": home})
    project.record()
    assert {*answers(project).values()} == {'{"model": "m"}.config'}


def test_another_version_is_said_first_and_only_if_it_matters(project, tool):
    project.suite(agent=TOOL, tasks=questions(1))
    project.record().assert_outcomes(passed=1)
    project.edit("suites/tool", "1.2.3", "1.3.0")
    project.run().assert_outcomes(passed=1)
    project.edit("suites/tool", "Be brief.", "Be kind.")
    project.run().assert_outcomes(failed=1)
    assert project.column("reason")[0].startswith("tool is 1.3.0 here, and was 1.2.3 in the recording")
    assert "npm install -g tool@1.2.3" in project.column("reason")[0]


def test_a_client_that_expects_v1_in_the_address_reaches_anthropic(project, model, tool):
    project.edit("suites/tool", "/v1/messages", "/messages")
    project.suite(agent=TOOL, tasks=questions(1))
    project.record().assert_outcomes(passed=1)
    assert [path for path, _ in model.heads] == ["/v1/messages"]


@needs_the_sandbox
def test_presets_are_variants_of_one_suite_and_a_program_that_calls_no_model_is_not_scored(project, tool):
    commands = {"codex": ["./tool", MEND], "claude-code": ["./tool"], "gemini-cli": ["true"]}
    variants = {
        name: {"agent": {"preset": name, "command": command, "version_option": None, "env": {"M": "{model}"}}}
        for name, command in commands.items()
    }
    ledger(project, agent=None, llm={"model": "m"}, variants=variants)
    project.record()
    assert by_variant(project, "status") == {"codex": "solved", "claude-code": "unsolved", "gemini-cli": "error"}


@pytest.mark.parametrize(("role", "alike"), [("tool", True), ("user", False)])
def test_masks_for_tool_results_leave_the_prompt_alone(role, alike):
    rules = MatchRules(in_tool_results=("listing", "line_order"))
    here, there, renamed = (
        rules.masked({"role": role, "content": text})
        for text in (
            "total 8\n-rw-r--r-- 1 root root 52 Dec 31 04:20 a.py\ndrwxr-xr-x 2 root root 4096 Dec 31 04:20 b",
            "total 0\ndrwxrwxr-x. 3 ci docker 60 Jan  2  2027 b\n-rw-rw-r--. 1 ci docker 52 Jan  2  2027 a.py",
            "total 8\n-rw-r--r-- 1 root root 52 Dec 31 04:20 c.py\ndrwxr-xr-x 2 root root 4096 Dec 31 04:20 b",
        )
    )
    assert (here == there, here == renamed) == (alike, False)
