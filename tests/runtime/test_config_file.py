"""config2.yaml."""

import pytest


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ("max_token", "max_tokn", 0, "config2.yaml:6: llm.max_tokn: unknown key, ignored. Did you mean `max_token`?"),
        ("type: openai", "type: zhipuai", 1, "config2.yaml:2: llm.api_type: `zhipuai` is not supported"),
        ("key-1234567890", "YOUR_API_KEY", 1, "config2.yaml:5: llm.api_key: is missing"),
        ("type: openai", "type: azure", 1, "llm.api_version: is missing"),
    ],
)
@pytest.mark.slow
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
@pytest.mark.slow
def test_the_home_folders_file_wins_and_other_api_types_work(configured, model, monkeypatch, keys, path):
    monkeypatch.setenv("HOME", str(configured.path))
    configured.write(".metagpt/config2.yaml", f"llm: {{model: home, {keys.replace('ORIGIN', model.origin)}}}")
    assert (configured.cli("run", "script.py").ret, model.heads[0][0]) == (0, path)
    assert model.requests[0]["model"] == "home"


def test_for_a_suite_the_file_decides_only_where_requests_go(configured, model):
    configured.suite(llm={"model": "the suite's"})
    configured.record().assert_outcomes(passed=2)
    assert model.requests[0].keys() == {"model", "messages"}
    assert model.requests[0]["model"] == "the suite's"
