"""config2.yaml."""

import pytest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("type: openai", "type: zhipuai", "config2.yaml:2: llm.api_type: `zhipuai` is not supported"),
        ("key-1234567890", "YOUR_API_KEY", "config2.yaml:5: llm.api_key: is missing"),
        ("type: openai", "type: azure", "llm.api_version: is missing"),
    ],
)
def test_config_mistakes(configured, script, old, new, message):
    configured.edit("config/config2.yaml", old, new)
    result = script("script.py")
    assert (result.ret, message in result.stderr.str(), "Traceback" in result.stderr.str()) == (1, True, False)


def test_an_unknown_key_is_only_a_warning(configured, script):
    configured.edit("config/config2.yaml", "max_token", "max_tokn")
    with pytest.warns(match="config2.yaml:6: llm.max_tokn: unknown key, ignored. Did you mean `max_token`"):
        assert script("script.py").ret == 0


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
def test_the_home_folders_file_wins_and_other_api_types_work(configured, script, model, monkeypatch, keys, path):
    monkeypatch.setenv("HOME", str(configured.path))
    configured.write(".metagpt/config2.yaml", f"llm: {{model: home, {keys.replace('ORIGIN', model.origin)}}}")
    assert (script("script.py").ret, model.heads[0][0]) == (0, path)
    assert model.requests[0]["model"] == "home"


def test_for_a_suite_the_file_decides_only_where_requests_go(configured, model):
    configured.suite(llm={"model": "the suite's"})
    configured.record().assert_outcomes(passed=2)
    assert model.requests[0].keys() == {"model", "messages"}
    assert model.requests[0]["model"] == "the suite's"
