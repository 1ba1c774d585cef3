"""Programs in the shapes that MetaGPT's guides teach, and the helpers that they import."""

import shutil

import pytest
from loopback import Model, error, prompt_of
from projects import ROOT

from agentbench.runtime.metagpt.helpers import CodeParser, OutputParser


@pytest.fixture
def run(configured, script, model):
    """Records a program, checks that it replays, and gives what it printed."""
    shutil.copytree(ROOT / "tests/data/metagpt_programs", configured.path, dirs_exist_ok=True)

    def record_and_replay(*arguments, typed=""):
        recorded = script("--cassette", "c.yaml", "--record", *arguments, typed=typed)
        calls = len(model.requests)
        replayed = script("--cassette", "c.yaml", *arguments)
        assert (recorded.ret, replayed.ret) == (0, 0)
        recorded, replayed = recorded.stdout.str(), replayed.stdout.str()
        assert (recorded.endswith(replayed), len(model.requests)) == (True, calls)
        return replayed.strip().splitlines()

    return record_and_replay


def test_a_debate(run, model):
    model.script("one", "two", "three", "four")
    tea, coffee = "Tea(tea seller)", "Coffee(coffee seller)"
    said = ["Human: What to drink?", f"{tea}: one", f"{coffee}: two", f"{tea}: three", f"{coffee}: four"]
    assert run("debate.py") == said
    assert prompt_of(model.requests[2]) == "\n".join([*said[:3], "", "Argue for tea."])


def test_a_model_for_each_role(run, model, configured):
    far = Model()
    configured.write(".metagpt/large.yaml", f"llm: {{model: large, base_url: '{far.url}', api_key: large-key-123}}")
    assert run("models.py", far.url) == ["m"]
    assert sorted(body["model"] for body in model.requests) == ["m", "tuned"]
    assert sorted(body["model"] for body in far.requests) == ["large", "small"]
    assert sorted(head["authorization"] for _, head in far.heads) == ["Bearer large-key-123", "Bearer small-key"]
    assert "large-key" not in configured.read("c.yaml")
    far.close()


def test_actions_that_are_made_at_run_time(run, model):
    model.reply = lambda body: "So: {'chapters': ['A', 'B']}" if "List" in prompt_of(body) else prompt_of(body)
    assert run("handbook.py") == ["Write A on knots.|Write B on knots."]


def test_a_human_in_the_team(run, model):
    model.script("```python\na - b\n```", "```python\na + b\n```")
    said = ["Human: Add.", "programmer: a - b", "checker: Use a plus.", "programmer: a + b"]
    assert run("human.py", typed="Use a plus.\n") == said


@pytest.mark.slow
def test_recovery_in_a_new_process(run, model, configured, script):
    model.reply = lambda body: prompt_of(body).upper()
    whole, requests = run("breakpoint.py"), model.take()
    broken = configured.cli("run", "breakpoint.py", "--break")
    broken.stderr.fnmatch_lines(["*can resume it from workspace/storage/team", "RuntimeError: the tray fell"])
    assert (broken.ret, len(model.requests)) == (1, 2)
    assert script("breakpoint.py", "--recover").stdout.str().strip().splitlines() == whole
    assert model.requests == requests


def test_a_refused_call_saves_the_team_too(run, model, script):
    model.script("one", error(401), "two")
    assert script("breakpoint.py").ret == 1
    assert (script("breakpoint.py", "--recover").ret, len(model.requests)) == (0, 4)


SECTIONS = (
    "## Code:\n```python\n    x = 'a'\n```\n## Files\n```\nfiles = ['a.py']\n```\n## Names\n['b']\n## Text\none\ntwo"
)


@pytest.mark.parametrize(
    ("parser", "arguments", "expected"),
    [
        (CodeParser.parse_code, ("", "Here:\n```py\nx = 1\n```\n```py\ny\n```"), "x = 1\n"),
        (CodeParser.parse_code, ("", "```sh\nls\n```\n```python\nx\n```", "python"), "x\n"),
        (CodeParser.parse_code, ("", "x = 1"), "x = 1"),
        (CodeParser.parse_code, ("", "So ```python x = 1``` it is."), "x = 1"),
        (CodeParser.parse_block, ("Tex", SECTIONS), "one\ntwo"),
        (CodeParser.parse_str, ("Code", SECTIONS), "a"),
        (CodeParser.parse_file_list, ("Files", SECTIONS), ["a.py"]),
        (OutputParser.parse_python_code, ("So:\n```python\nx = 1\n```",), "x = 1\n"),
        (OutputParser.parse_python_code, ("So:\n```python\nx = 1",), "x = 1"),
        (OutputParser.extract_content, ("a [CONTENT] b [/CONTENT]",), "b"),
        (OutputParser.extract_struct, ("a [1, {'b': [2]}] c", list), [1, {"b": [2]}]),
        (OutputParser.extract_struct, ('a {"b": true}', dict), {"b": True}),
        (OutputParser.extract_struct, ("nothing", dict), {}),
        (OutputParser.parse_data, ("## Code:\n```\nx\n```\n## Names\n['b']",), {"Code": "x\n", "Names": ["b"]}),
    ],
)
def test_parsers(parser, arguments, expected):
    assert parser(*arguments) == expected


@pytest.mark.parametrize(
    "parser", [OutputParser.parse_code, OutputParser.parse_python_code, OutputParser.extract_content]
)
def test_a_parser_that_finds_nothing_says_so(parser):
    with pytest.raises(ValueError, match="The reply has no"):
        parser("I cannot do that.")
