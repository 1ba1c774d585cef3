"""A model call whose body is compressed."""

import sys

import pytest
from projects import questions

CALL = """
import gzip, json, os, sys, urllib.request
try:
    from compression import zstd
except ImportError:
    from backports import zstd

def agent(task=None):
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": "Hello"}]}).encode()
    headers = {"content-type": "application/json", "content-encoding": "ENCODING"}
    url = os.environ["OPENAI_BASE_URL"] + "/chat/completions"
    request = urllib.request.Request(url, PACK.compress(body), headers)
    return json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"]
"""


def suite_of(project, encoding, pack, *, is_command):
    code = CALL.replace("ENCODING", encoding).replace("PACK", pack)
    project.write("suites/child.py", f"{code}\nprint(agent())")
    keys = {"agent": {"command": [sys.executable, "child.py"]}} if is_command else {}
    project.suite(code, tasks=questions(1), **keys)


@pytest.mark.parametrize("encoding", ["gzip", "zstd"])
def test_a_compressed_call_is_stored_as_its_text(project, model, encoding):
    suite_of(project, encoding, encoding, is_command=True)
    project.record().assert_outcomes(passed=1)
    assert "Hello" in project.read(f"cassettes/{next(iter(project.cassettes()))}")
    suite_of(project, encoding, encoding, is_command=False)
    project.run().assert_outcomes(passed=1)
    assert len(model.requests) == 1


@pytest.mark.parametrize("is_command", [True, False])
@pytest.mark.parametrize("encoding", ["zstd", "snappy"])
def test_a_call_that_cannot_be_read_is_refused(project, model, encoding, is_command):
    suite_of(project, encoding, "gzip", is_command=is_command)
    project.record()
    assert (project.column("status"), len(model.requests)) == (["error"], 0)
    assert f"cannot be read as `{encoding}`" in project.column("reason")[0]
