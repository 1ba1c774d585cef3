"""Providers are found through entry points: the built-in ones, and those of another package."""

import subprocess
import sys

import pytest
from projects import questions

from agentbench.core import registry
from agentbench.core.errors import InputError
from agentbench.fake.protocols import Raw
from agentbench.providers import installed
from agentbench.providers.provider import Address, Provider

ORACLE = """
from agentbench.providers.provider import Address, Provider, Reply


class Oracle(Provider):
    api = "oracle"
    operations = ("/ask",)
    conversation_keys = frozenset({"question"})
    addresses = (Address("oracle", ("ORACLE_URL",), None, {"ORACLE_PASS": "X-Oracle-Pass"}),)

    def read_reply(self, response):
        return Reply("".join(part.get("answer", "") for part in response.documents()))
"""
AGENT = """
import json, os, sys

URL = os.environ["ORACLE_URL"] + "/ask"
HEADERS = {"content-type": "application/json", "x-oracle-pass": os.environ["ORACLE_PASS"]}

def body(prompt):
    return json.dumps({"model": "o", "question": prompt, "quoted": os.environ["ORACLE_PASS"], "by": __name__}).encode()

def agent(task):
    import httpx2
    return httpx2.post(URL, content=body(task.prompt), headers=HEADERS).json()["answer"]

if __name__ == "__main__":
    from urllib.request import Request, urlopen
    open("../seen.log", "w").write(str(dict(os.environ)))
    print(json.load(urlopen(Request(URL, body(sys.argv[1]), HEADERS)))["answer"])
"""
KEY = "the-oracles-pass-123"


@pytest.mark.slow
def test_another_packages_provider_is_recorded_and_replayed_without_its_key(project, model, monkeypatch):
    project.write("oracle.py", ORACLE)
    project.write("oracle-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: oracle\nVersion: 1\n")
    project.write("oracle-1.dist-info/entry_points.txt", "[agentbench.providers]\noracle = oracle:Oracle\n")
    child = {"agent": {"command": [sys.executable, "-S", "my_agent.py", "{prompt}"]}}
    project.suite(AGENT, tasks=questions(1), variants={"function": None, "child": child})
    model.script(Raw(body='{"answer": "right"}'))
    with monkeypatch.context() as recording:
        recording.setenv("ORACLE_URL", model.origin)
        recording.setenv("ORACLE_PASS", KEY)
        project.run_apart("--agent-record").assert_outcomes(passed=2)
    assert KEY not in project.read("seen.log")
    assert [(path, headers["x-oracle-pass"]) for path, headers in model.heads] == [("/ask", KEY)] * 2
    assert [KEY.encode() in data for data in project.cassettes().values()] == [False, False]

    project.run_apart().assert_outcomes(passed=2)
    calls = [span for trace in project.traces for span in trace["spans"] if span["kind"] == "llm"]
    asked = [{"role": "user", "content": "What is the name of number 0?"}]
    assert [(c["api"], c["name"], c["messages"], c["output"]) for c in calls] == [("oracle", "o", asked, "right")] * 2
    assert len(model.requests) == 2


@pytest.mark.slow
def test_an_openai_call_imports_no_other_provider():
    code = """if True:
        import sys
        from agentbench.capture import credentials, patches
        from agentbench.providers.request import Request
        Request("POST", "/v1/chat/completions", "{}").messages
        print(*sys.modules)
    """
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    readers = {f"agentbench.providers.{name}" for name in ("openai", "anthropic", "bedrock", "gemini", "ollama")}
    assert readers.intersection(modules) == {"agentbench.providers.openai"}


def test_no_built_in_provider_claims_a_path_of_another():
    for provider in installed.providers():
        for ending in provider.operations:
            path = ending.replace("*", "name")
            assert installed.model_operation(f"/v1{path}") == path[1:]
            assert installed.provider_of(path[1:]) is provider


@pytest.mark.parametrize(
    ("registered", "words"),
    [
        (None, "Install pytest-agentbench again"),
        (dict, "subclass of Provider"),
        (type("Nameless", (Provider,), {}), "sets `api`"),
        (type("NoTuple", (Provider,), {"api": "a", "operations": "/ask"}), "tuple of paths"),
    ],
)
def test_a_mistake_in_a_provider_is_refused(monkeypatch, registered, words):
    monkeypatch.setattr(registry, "names", lambda kind: ["mistaken"])
    monkeypatch.setattr(registry, "load", lambda kind, name: registered)
    with pytest.raises(InputError, match=words):
        list(installed.providers())


def test_an_address_needs_a_tuple_of_variables():
    with pytest.raises(TypeError, match="tuple of variables"):
        Address("oracle", "ORACLE_URL", None, {})
