import pytest
from loopback import error, prompt_of
from projects import questions

from agentbench.cassettes.redaction import SCRUBBED, Redactor


def test_a_key_appears_in_no_file_and_no_output(project, model, monkeypatch):
    key = "Zq8-very-secret-0123456789"
    code = """
        import logging, openai, os
        from agentbench import LLM, recorded

        @recorded
        def tool(key):
            return "got " + key

        async def agent(task):
            key = os.environ["OPENAI_API_KEY"]
            messages = [{"role": "user", "content": f"{task.id} {tool(key)}"}]
            openai.OpenAI(default_query={"key": key}).chat.completions.create(model="m", messages=messages)
            if task.id == "q1":
                logging.error("with %s", key, exc_info=ValueError(key))
                raise ValueError(key)
            return await LLM().aask(f"{task.id} then {key}")
    """
    model.reply = lambda body: error(400, f"bad {key}") if "q2 then" in prompt_of(body) else f"echo {key}"
    project.suite(code, tasks=questions(3))
    with monkeypatch.context() as recording:
        recording.setenv("OPENAI_API_KEY", key)
        result = project.record(
            "--junitxml=junit.xml", "--log-file=all.log", "--log-file-level=DEBUG", "--log-cli-level=DEBUG"
        )
    assert project.column("status") == ["unsolved", "crashed", "error"]
    assert f"with {SCRUBBED}(OPENAI_API_KEY)\nValueError: {SCRUBBED}(OPENAI_API_KEY)" in project.read("all.log")
    assert key not in result.stdout.str() + result.stderr.str()
    assert [path for path in project.path.rglob("*") if path.is_file() and key.encode() in path.read_bytes()] == []
    project.run()
    assert project.column("status") == ["unsolved", "crashed", "stale"]


def holding(project, result, key):
    """The files, and the output, in which the key is."""
    found = [path.name for path in project.path.rglob("*") if path.is_file() and key.encode() in path.read_bytes()]
    return found + ["the output"] * (key in result.stdout.str() + result.stderr.str())


@pytest.mark.parametrize(
    "call",
    [
        "post(URL, headers={'authorization': 'Bearer ' + KEY})",
        "post(URL, headers={'x-api-key': KEY})",
        "post(URL, headers={'api-key': KEY})",
        "post(URL + '?key=' + KEY)",
        "post(URL.replace('//', f'//me:{KEY}@'))",
    ],
)
def test_a_key_that_only_a_request_carried_is_scrubbed_and_the_call_replays(project, model, monkeypatch, call):
    key = "Zq8-very-secret-0123456789"
    monkeypatch.setenv("PLAINLY_NAMED", key)
    code = f"""
        import functools, httpx2, os

        URL, KEY = "{model.url}/chat/completions", os.environ["PLAINLY_NAMED"]
        post = functools.partial(httpx2.post, json={{"model": "m", "messages": []}})

        def agent(task):
            return {call}.json()["choices"][0]["message"]["content"]
    """
    model.script(f"your key is {key}")
    project.suite(code, tasks=questions(1))
    assert holding(project, project.record(), key) == []
    assert project.traces[0]["spans"][0]["output"] == f"your key is {SCRUBBED}(PLAINLY_NAMED)"
    monkeypatch.delenv("PLAINLY_NAMED")
    project.run()
    assert (project.column("status"), len(model.requests)) == (["unsolved"], 1)


def test_the_config_files_key_is_scrubbed_from_a_refusal(configured, model):
    model.script(error(401, "Incorrect key: key-1234567890"))
    configured.suite()
    assert holding(configured, configured.record(), "key-1234567890") == ["config2.yaml"]
    assert f"Incorrect key: {SCRUBBED}" in configured.column("reason")[0]


def test_a_key_is_in_no_journal_and_in_no_failure_of_a_plain_test(project, model, monkeypatch):
    key = "Zq8-very-secret-0123456789"
    monkeypatch.setenv("SEARCH_ACCESS_TOKEN", key)
    code = """
        import os, pytest
        from agentbench import LLM, recorded

        KEY = os.environ["SEARCH_ACCESS_TOKEN"]

        @recorded
        def search(key):
            raise ValueError("refused " + key)

        async def test_stopped(agent_trace):
            with pytest.raises(ValueError):
                search(KEY)
            await LLM(model="m").aask(KEY)
            await LLM(model="m").aask("again")

        def test_failing(agent_trace):
            print(KEY)
            search(KEY)
    """
    project.write("test_it.py", code)
    model.script(f"echo {key}", error(500))
    result = project.record("--junitxml=junit.xml")
    result.assert_outcomes(failed=2)
    assert project.read("cassettes/.journal/_tests/test_it/test_stopped.yaml.jsonl").count(SCRUBBED) == 5
    assert holding(project, result, key) == []


@pytest.mark.parametrize("prefix", ["sk-proj-", "sk-ant-api03-", "gsk_", "AIza"])
def test_text_shaped_like_a_key_is_scrubbed_wherever_it_stands(prefix):
    key = prefix + "aB3_" * 8
    for around in ("{}", "key={}&", '"one\\n{}"', "密钥{}。"):
        assert Redactor().scrub(around.format(key)) == around.format(f"{SCRUBBED}(1)")


def test_honest_text_is_left_alone(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-needed")
    monkeypatch.setenv("OTHER_API_KEY", "1234")
    text = "It is not-needed for 1234, task-0123456789-0123456789 or sk-learn-is-a-library-for-python."
    assert Redactor().scrub(text) == text
