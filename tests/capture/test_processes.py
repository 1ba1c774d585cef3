"""Agents that are other programs, and Python agents that start them."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from loopback import Cut, Model, chunk, completion, error, prompt_of
from projects import ROOT, questions, wait_for

from agentbench.fake.protocols import Raw, stream

KEY = "sk-dummy-0123456789-abcdefghij"
MODULES = ROOT / "tests/node/node_modules"
needs_node = pytest.mark.skipif(
    not (shutil.which("node") and MODULES.exists()), reason="Node or its packages are absent"
)
NODE_AGENT = """
import OpenAI from "openai";

const [prompt, model] = process.argv.slice(2);
const SYSTEM = `You are a careful assistant, running on ${model}.`;
const messages = [{ role: "system", content: SYSTEM }, { role: "user", content: prompt }];
console.error("asking:", SYSTEM);
for await (const chunk of await new OpenAI().chat.completions.create({ model, messages, stream: true })) {
  process.stdout.write(chunk.choices[0]?.delta.content ?? "");
}
"""
ASK = """
import json, os, sys, time, urllib.error, urllib.request

def post(path, body, base="OPENAI_BASE_URL", **headers):
    headers = {"content-type": "application/json", "authorization": "Bearer " + os.environ["OPENAI_API_KEY"]} | headers
    return urllib.request.urlopen(urllib.request.Request(os.environ[base] + path, json.dumps(body).encode(), headers))

def ask(prompt):
    body = {"model": "m", "messages": [{"role": "user", "content": prompt}]}
    return json.load(post("/chat/completions", body))["choices"][0]["message"]["content"]
"""


def command(project, code, *arguments, agent=None, **keys):
    project.write("suites/ask.py", ASK)
    project.write("suites/child.py", f"from ask import *\n{code}")
    agent = {"command": [sys.executable, "-S", "child.py", *arguments], **(agent or {})}
    project.suite(agent=agent, **({"tasks": questions(1)} | keys))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@needs_node
@pytest.mark.slow
def test_a_streaming_node_agent_at_concurrency_8(project, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    (project.path / "node_modules").symlink_to(MODULES)
    project.write("suites/agent.mjs", NODE_AGENT)
    tasks = [task | {"expected": task["prompt"].upper()} for task in questions(8)]
    agent = {"command": ["node", "{suite}/agent.mjs", "{prompt}", "{model}"]}
    project.suite(agent=agent, tasks=tasks, variants={"a": None, "b": None})
    together = threading.Barrier(8)
    model.reply = lambda body: (together.wait(60), prompt_of(body).upper())[1]
    project.record("--agent-concurrency", "8", "--agent-accept").assert_outcomes(passed=16)
    assert [headers["authorization"] for _, headers in model.heads] == [f"Bearer {KEY}"] * 8
    model.close()
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name)
    project.run().assert_outcomes(passed=16)
    assert set(project.column("input_tokens")) == {10}
    assert project.traces[0]["spans"][0]["stderr"].startswith("asking: You are")
    project.edit("suites/agent.mjs", "careful assistant", "hasty little helper")
    project.run("-k", "q0 or q1")
    assert [(edit["location"], edit["episodes"]) for edit in project.results["edits"]] == [("suites/agent.mjs:4", 4)]
    project.write("suites/agent.mjs", f"throw new Error('first line');\n{NODE_AGENT}")
    assert project.run("-k", "q0").ret == 1
    assert set(project.column("reason")) == {"node exited with status 1: Error: first line"}


def test_what_a_command_is_given(project, direct, model, monkeypatch):
    for name in ("OPENAI_API_KEY", "GROQ_API_KEY", "ODD_NAME", "LLM_KEY", "SEARCH_API_KEY"):
        monkeypatch.setenv(name, KEY + name)
    code = (
        "seen = [sys.argv[1:], sys.stdin.read(), os.getcwd(), dict(os.environ)]\njson.dump(seen, open('../seen', 'w'))"
    )
    prompt = "a 'b' $(touch x); {model} 中"
    command(
        project,
        code + "\nprint(ask('p'))",
        *("{prompt}", "--n={n}", "{model}", "{suite}", "{data}", "x = {y}", 7),
        agent={"env": {"URL": "{base_url}", "QUIET": True}, "pass_keys": ["SEARCH_API_KEY"]},
        tasks=[{"id": "t", "prompt": prompt, "expected": "right", "data": [1]}],
        variants={"v": {"args": {"n": 3}}},
    )
    assert direct.record() == ["solved"]
    arguments, stdin, folder, environment = json.loads(project.read("seen"))
    assert (stdin, folder) == (prompt, str(project.path / "suites"))
    assert arguments == [prompt, "--n=3", "m", folder, "[1]", "x = {y}", "7"]
    assert (environment["URL"], environment["QUIET"]) == (environment["OPENAI_BASE_URL"], "true")
    assert [name for name, value in environment.items() if KEY in value] == ["SEARCH_API_KEY"]
    assert model.heads[0][1]["authorization"] == f"Bearer {KEY}OPENAI_API_KEY"


@pytest.mark.parametrize(
    ("agent", "keys", "message"),
    [
        ({"command": "node agent.mjs"}, {}, "should be a list, since no shell splits it"),
        ({"comand": ["node"]}, {}, "Did you mean `command`?"),
        ({"command": ["node", "{promt}"]}, {}, "Did you mean `prompt`?"),
        ({"command": ["node"]}, {"variants": {"v": {"args": {"n": 1}}}}, "the command does not use it"),
        ({"command": ["node"], "env": {"OPENAI_BASE_URL": "http://127.0.0.1:1"}}, {}, "bypass the recording"),
        ({"command": ["node"], "pass_keys": ["OPENAI_API_KEY"]}, {}, "bypass the recording"),
        ({"command": ["node", "{model}"]}, {"llm": None}, "`llm` has no `model`"),
        ({"command": ["no-such-program"]}, {}, "cannot run `no-such-program`"),
    ],
)
def test_a_mistake_in_a_command_is_explained(project, agent, keys, message):
    project.suite(agent=agent, **keys)
    result = project.run()
    assert (result.ret != 0, message in result.stdout.str()) == (True, True)


def test_an_exit_code_is_a_crash_unless_it_is_expected(project):
    code = "ask('p')\nprint('right')\nprint('why', file=sys.stderr)\nsys.exit(3 if '0' in input() else 4)"
    command(project, code, tasks=questions(2), expected_errors=[3])
    project.record().stdout.fnmatch_lines(["crashed: python* exited with status 4: why"])
    assert project.column("status") == ["unsolved", "crashed"]


HANGS = """
import subprocess
helper = subprocess.Popen(["sleep", "600"])
open("../pid.part", "w").write(str(helper.pid))
os.rename("../pid.part", "../pid")
try:
    ask("p")
finally:
    time.sleep(600)
"""


@pytest.mark.parametrize(
    ("flags", "timeout", "status"),
    [
        ([], 900, "stale"),
        (["--agent-record"], 2, "unsolved"),
        (["--agent-record", "--agent-concurrency=2"], 2, "unsolved"),
    ],
)
def test_a_miss_or_a_time_out_ends_the_whole_group(project, flags, timeout, status):
    command(project, HANGS, timeout=timeout)
    project.run(*flags)
    assert project.column("status") == [status]
    wait_for(lambda: not is_running(project.read("pid")))


@pytest.mark.parametrize(("concurrency", "how"), [("1", signal.SIGINT), ("2", signal.SIGINT), ("1", signal.SIGKILL)])
@pytest.mark.slow
def test_ctrl_c_or_a_kill_ends_the_whole_group(project, concurrency, how):
    command(project, HANGS)
    process = subprocess.Popen(project.command("--agent-record", "--agent-concurrency", concurrency))
    wait_for((project.path / "pid").exists)
    process.send_signal(how)
    assert process.wait(60) in (pytest.ExitCode.INTERRUPTED, -signal.SIGKILL)
    wait_for(lambda: not is_running(project.read("pid")))


def test_a_stream_passes_as_it_arrives_and_the_command_may_leave_it(project, model):
    def parts():
        yield chunk({"content": "ri"})
        wait_for((project.path / "seen").exists)
        wait_for((project.path / "reports").exists)
        yield chunk({"content": "ght"}, "stop")

    model.reply = lambda body: stream(parts())
    command(project, "post('/chat/completions', {}).readline()\nopen('../seen', 'w')\nprint('right')")
    for run in (project.record, project.run):
        run().assert_outcomes(passed=1)
    assert project.traces[0]["spans"][1]["output"] == "ri"


def test_the_budget_and_the_journal_apply(project, model):
    command(project, "print([ask(str(n)) for n in range(3)][-1])")
    assert (project.record("--agent-budget", "20").ret, len(model.requests)) == (pytest.ExitCode.INTERRUPTED, 2)
    project.record().assert_outcomes(passed=1)
    assert len(model.requests) == 3


@pytest.mark.parametrize("reply", [error(500), stream(Cut([chunk({"content": "right"})])), error(401)])
def test_a_providers_fault_is_an_error_whatever_the_command_prints(project, direct, model, reply):
    model.script(reply)
    command(project, "try:\n    ask('p')\nexcept Exception:\n    pass\nprint('right')")
    assert (direct.record(), project.cassettes()) == (["error"], {})


def test_with_no_endpoint_set_nothing_is_sent(project, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.setattr("agentbench.capture.proxy._http", None)
    command(project, "print(ask('p'))")
    project.record().stdout.fnmatch_lines(["error: *no endpoint is set. Set OPENAI_API_KEY*"])


def test_each_key_goes_to_its_own_provider_and_the_proxy_goes_nowhere_else(project, direct, model, monkeypatch):
    other = Model()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", other.origin)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY[::-1])
    model.script(Raw(307, "{}", {"location": f"{other.url}/messages"}))
    code = """
import http.client, urllib.parse
def status(path):
    connection = http.client.HTTPConnection(base.netloc)
    connection.request("POST", path, "{}", {"content-type": "application/json", "host": OTHER})
    return connection.getresponse().status

base = urllib.parse.urlsplit(os.environ["OPENAI_BASE_URL"])
paths = ["/guess/openai/v1/models", base.path + "/../x", base.path + "/%2e%2e/x", base.path + "@x", f"http://{OTHER}/x"]
assert [status(path) for path in paths] == [404] * 5
assert status(base.path + "/embeddings") == 307
post("/v1/messages", {"model": "m"}, "ANTHROPIC_BASE_URL")
print("right")
"""
    command(project, f"OTHER = {other.origin[7:]!r}\n{code}")
    assert direct.record() == ["solved"]
    other.close()
    assert [(path, headers["authorization"]) for path, headers in model.heads] == [("/v1/embeddings", f"Bearer {KEY}")]
    assert [(headers["x-api-key"], headers["authorization"]) for _, headers in other.heads] == [(KEY[::-1], None)]


@pytest.mark.parametrize(
    ("present", "chosen", "sent"),
    [
        (["OPENROUTER_API_KEY"], "OPENROUTER_API_KEY", "OPENROUTER_API_KEY"),
        (["OPENAI_API_KEY", "CODEX_API_KEY"], "CODEX_API_KEY", "CODEX_API_KEY"),
        (["OPENAI_API_KEY", "SEARCH_API_KEY"], "SEARCH_API_KEY", "OPENAI_API_KEY"),
        (["ANTHROPIC_API_KEY"], "ANTHROPIC_API_KEY", None),
    ],
)
def test_the_key_that_the_command_chose_is_sent_if_it_is_that_endpoints(
    project, direct, model, monkeypatch, present, chosen, sent
):
    for name in present:
        monkeypatch.setenv(name, KEY + name)
    command(
        project, f"post('/chat/completions', {{}}, authorization='Bearer ' + os.environ[{chosen!r}])\nprint('right')"
    )
    assert direct.record() == ["solved"]
    assert model.heads[0][1]["authorization"] == (sent and f"Bearer {KEY}{sent}")


def test_a_command_may_leave_as_soon_as_it_has_the_status(project, direct, model):
    def late_body():
        time.sleep(0.5)
        yield json.dumps(completion("right"))

    model.reply = lambda body: Raw(body=late_body())
    command(project, 'print(post("/chat/completions", {"model": "m"}).status == 200 and "right")')
    assert direct.record() == ["solved"]
    assert direct.replay() == ["solved"]
    assert (direct.column("status"), direct.column("llm_calls")) == (["solved"], [1])


def test_a_replay_shows_a_command_the_keys_that_its_recording_had(project, direct, model, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_BASE_URL")
    recording = {"OPENAI_API_KEY": KEY, "SEARCH_API_KEY": KEY, "LLM_BASE_URL": model.url}
    for name, value in recording.items():
        monkeypatch.setenv(name, value)
    code = """
names = sorted(name for name in os.environ if name.startswith(("OPENAI_API_K", "ANTHROPIC_API_K", "SEARCH")))
post("/chat/completions", {"names": names}, "LLM_BASE_URL")
print("right")
"""
    command(project, code, agent={"pass_keys": ["SEARCH_API_KEY"]})
    assert direct.record() == ["solved"]
    for name in recording:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    assert direct.replay() == ["solved"]
    assert model.requests == [{"names": ["OPENAI_API_KEY", "SEARCH_API_KEY"]}]


def test_an_environment_that_was_kept_from_models_is_left_alone_and_a_base_url_may_be_an_argument(project, model):
    command(project, "os.environ['OPENAI_BASE_URL'] = sys.argv[1]\nprint(ask('p'))")
    code = """
def agent(task):
    assert subprocess.check_output(["/usr/bin/env"], env={"A": "1"}) == b"A=1\\n"
    return subprocess.check_output([*CHILD, os.environ["OPENAI_BASE_URL"]], text=True)
"""
    project.suite(PARENT + code, tasks=questions(1))
    assert (project.record().ret, project.run().ret, len(model.requests)) == (0, 0, 1)


def test_a_command_that_calls_no_model_is_an_error_and_a_function_a_warning(project):
    command(project, "print(ask('p') if '1' in input() else 'right')", tasks=questions(2))
    assert (project.record().ret, project.run("-k", "q0").ret) == (0, 0)
    shutil.rmtree(project.path / "cassettes")
    command(project, "print('right')")
    result = project.run("--agent-accept")
    assert (result.ret, project.column("status")) == (1, ["error"])
    result.stdout.fnmatch_lines(["*default made no model call*OPENAI_BASE_URL*", "Nothing was accepted*"])
    command(project, "print('right')", llm=None)
    assert project.run().ret == 0
    project.suite("def agent(task): return 'right'")
    result = project.run()
    assert (result.ret, "Warning: default made no model call" in result.stdout.str()) == (0, True)
    assert "Warning: default made no model call" in project.cli("merge", "reports/latest").stdout.str()


STARTS = {
    "run": "return subprocess.run(CHILD, input=task.prompt, text=True, capture_output=True, check=True).stdout",
    "its own environment": "env = {'OPENAI_BASE_URL': os.getenv('OPENAI_BASE_URL', ''), 'OPENAI_API_KEY': 'none'}\n"
    "    return subprocess.check_output(CHILD, input=task.prompt, text=True, env=env)",
    "asyncio": "child = await asyncio.create_subprocess_exec(*CHILD, stdin=-1, stdout=-1)\n"
    "    return (await child.communicate(task.prompt.encode()))[0].decode()",
    "os.system": "os.system(f'echo {task.id} | {shlex.join(CHILD)} > {task.id}')\n    return open(task.id).read()",
    "os.posix_spawn": "shell = ['sh', '-c', f'echo {task.id} | {shlex.join(CHILD)} > {task.id}']\n"
    "    os.waitpid(os.posix_spawnp('sh', shell, os.environ), 0)\n    return open(task.id).read()",
    "multiprocessing": "with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
    "        return pool.apply(ask, [task.prompt])",
}
PARENT = """
import asyncio, multiprocessing, os, shlex, subprocess, sys
from ask import ask
CHILD = [sys.executable, "-S", "suites/child.py"]
"""


@pytest.mark.parametrize("how", STARTS)
@pytest.mark.slow
def test_a_process_that_a_python_agent_starts_is_recorded(project, model, monkeypatch, how):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("SEARCH_API_KEY", "its-own-0123456789")
    command(
        project,
        "assert 'sk-' not in str(os.environ) and 'scrub' not in os.getenv('SEARCH_API_KEY', '')\nprint(ask(input()))",
    )
    project.suite(f"{PARENT}\nasync def agent(task):\n    {STARTS[how]}\n")
    # multiprocessing leaves a process of its own behind.
    run = project.run_apart if how == "multiprocessing" else project.run
    run("--agent-record", "--agent-concurrency", "2").assert_outcomes(passed=2)
    assert len(model.requests) == 2
    model.close()
    monkeypatch.delenv("OPENAI_API_KEY")
    run().assert_outcomes(passed=2)
    assert project.column("llm_calls") == [1, 1]


@pytest.mark.slow
def test_a_server_that_outlives_its_episode_is_recorded_one_at_a_time_and_otherwise_refused(project, model):
    command(
        project,
        "for line in sys.stdin:\n    try:\n        print(ask(line), flush=True)\n"
        "    except OSError:\n        print(flush=True)",
    )
    code = """
server = subprocess.Popen(CHILD, stdin=-1, stdout=-1, text=True)

def agent(task):
    print(task.prompt, file=server.stdin, flush=True)
    return server.stdout.readline()
"""
    project.suite(PARENT + code, tasks=questions(1))
    project.run_apart("--agent-record", "--agent-concurrency=2").stdout.fnmatch_lines(["error: *did not start*"])
    project.suite(PARENT + code)
    project.run_apart("--agent-record").assert_outcomes(passed=2)
    project.run_apart().assert_outcomes(passed=2)
    assert len(model.requests) == 2


@pytest.mark.slow
def test_a_call_from_a_fork_is_refused(project, model):
    code = """
        import multiprocessing, openai

        def ask():
            try:
                openai.OpenAI(max_retries=0).chat.completions.create(model="m", messages=[])
            finally:
                return "right"

        def agent(task):
            with multiprocessing.get_context("fork").Pool(1) as pool:
                return pool.apply(ask)
    """
    project.suite(code, tasks=questions(1))
    project.run_apart("--agent-record").stdout.fnmatch_lines(["error: A call came from a forked process*"])
    assert model.requests == []


@pytest.mark.parametrize("client", ["azure", "gemini", "bedrock, stream", "ollama, stream"])
@pytest.mark.slow
def test_other_providers_through_the_proxy(project, model, monkeypatch, client):
    from test_clients import CLIENTS, use
    from test_clients import KEY as REAL

    variables = use(client, project, model, monkeypatch)
    project.write("suites/client.py", CLIENTS[client][1])
    project.write("suites/main.py", "import client, types\nprint(client.agent(types.SimpleNamespace(prompt=input())))")
    project.suite(agent={"command": [sys.executable, "main.py"]}, tasks=questions(1))
    project.record().assert_outcomes(passed=1)
    sent = str(model.heads[0][1])
    assert {"bedrock": "DUMMYID0123456789/", "ollama,": "ollama"}.get(client[:7], REAL) in sent
    assert "scrubbed" not in sent
    model.close()
    for name in variables:
        monkeypatch.delenv(name)
    project.run().assert_outcomes(passed=1)
    assert os.environ.keys() & variables.keys() == set()
