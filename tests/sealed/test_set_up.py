"""The calls of imports and fixtures, and an index that the first episode builds, are recorded once for all."""

import pytest
from loopback import embeddings
from projects import questions

INDEX = """
import functools, os, openai, requests

def embed(text):
    return openai.OpenAI().embeddings.create(model="e", input=[text]).data[0].embedding
def ask(text):
    messages = [{"role": "user", "content": text}]
    return openai.OpenAI().chat.completions.create(model="m", messages=messages).choices[0].message.content
def post(path):
    return requests.post(os.environ["SHOP"] + path).json()["status"]
"""


@pytest.fixture(autouse=True)
def replies(project, model):
    model.reply = lambda body: embeddings(body, [[1.0, 0.0]]) if "input" in body else "right"


def test_two_suites_that_import_one_module_each_replay_alone(project, service, model):
    code = f"{INDEX}embed('documents'), ask('a plan'), post('/sign-in')\ndef agent(task): return ask(task.prompt)"
    for name in "ab":
        project.suite(code, name=name, tasks=questions(1))
    assert project.record().ret == 0
    assert (len(model.take()), service.take(), project.column("llm_calls")) == (4, ["POST /sign-in"], [1, 1])
    files = project.cassettes()
    for arguments in ([], ["suites/b.suite.yaml"], ["suites/b.suite.yaml", "suites/a.suite.yaml"], ["--agent-record"]):
        assert project.run(*arguments).ret == 0
    assert (model.take(), service.take(), project.cassettes()) == ([], [], files)

    project.edit("suites/my_agent.py", "'documents'", "'other documents'")
    result = project.run()
    result.stdout.fnmatch_lines(["*a.suite.yaml: stale while setting up*", "*other documents*", "*--agent-record*"])
    assert (result.ret, model.take()) == (2, [])
    assert (project.record().ret, len(model.take()), project.run().ret) == (0, 1, 0)


def test_a_module_cannot_swallow_a_miss(project, service, model):
    project.suite(
        f"{INDEX}try: post('/sign-in')\nexcept BaseException: pass\ndef agent(task): return 'right'", llm=None
    )
    result = project.run()
    result.stdout.fnmatch_lines(["*stale while setting up*"])
    assert (result.ret, service.take()) == (2, [])


def test_any_selection_and_order_gives_the_same_results(project, service, model):
    code = f"""{INDEX}
index = functools.cache(lambda: embed("documents"))
def agent(task):
    index(), embed(task.prompt)
    return ask(task.prompt)
"""
    project.suite(code, name="a")
    project.suite(code, name="b", tasks=questions(1))
    assert project.record("--agent-accept").ret == 0
    model.take()
    assert project.run().ret == 0
    whole = {(each["suite"], each["task"]): each for each in project.results["episodes"]}
    assert [each["llm_calls"] for each in whole.values()] == [3, 2, 2]
    ids = ["suites/a.suite.yaml::default[q0]", "suites/a.suite.yaml::default[q1]", "suites/b.suite.yaml::default[q0]"]
    for chosen in (ids[1:2], ids[2:], ids[::-1]):
        assert project.run(*chosen).ret == 0
        assert [each for each in project.results["episodes"] if each != whole[each["suite"], each["task"]]] == []
    assert model.take() == []

    project.edit("suites/my_agent.py", '"documents"', '"other documents"')
    assert (project.run(ids[1]).ret, project.column("status")) == (1, ["stale"])


def test_a_chat_call_is_never_taken_from_another_task(project, direct, service):
    project.suite(f"{INDEX}plan = functools.cache(lambda: ask('plan'))\ndef agent(task): return plan()")
    project.record()
    project.run("-k", "q1")
    assert project.column("status") == ["stale"]


CONFTEST = """
import pytest
from bot import *
post("/conftest")

@pytest.fixture(scope="session")
def index():
    yield embed("documents"), post("/session")
    post("/session-ends")

@pytest.fixture(params=["a", "b"])
def order(request):
    yield post("/orders/" + request.param)
    post("/orders/delete")

@pytest.fixture
def traced(agent_trace):
    yield agent_trace
    post("/traced-ends")

@pytest.fixture(scope="session")
def database():
    post("/database")
"""
TESTS = """
from bot import *
post("/module")

def test_plain_first(index, database):
    post("/plain")

def test_agent(order, index, traced):
    assert (ask(order), len(traced.llm_calls)) == ("right", 1)

def test_plain_last(order):
    pass
"""


def test_a_conftest_a_module_and_fixtures_of_each_scope(project, service, model):
    for name, text in (("bot.py", INDEX), ("conftest.py", CONFTEST), ("test_it.py", TESTS)):
        project.write(name, text)
    project.record().assert_outcomes(passed=5)
    assert (len(service.take()), len(model.take())) == (16, 3)
    project.run().assert_outcomes(passed=5)
    of_plain_tests = ["/database", "/plain", "/orders/a", "/orders/delete", "/orders/b", "/orders/delete"]
    assert (service.take(), model.take()) == ([f"POST {path}" for path in of_plain_tests], [])
    service.stop()
    project.run("test_it.py::test_agent[b]").assert_outcomes(passed=1)
    project.run_apart("-p", "xdist", "-n", "2", "-k", "test_agent").assert_outcomes(passed=2)

    project.edit("conftest.py", '"documents"', '"other documents"')
    result = project.run("-k", "test_agent")
    result.assert_outcomes(errors=2)
    result.stdout.fnmatch_lines(["*stale while setting up*"])


def test_a_conftest_that_serves_no_agent_test_is_untouched(project, service):
    connect = f"import socket; socket.create_connection(('127.0.0.1', {service.server_port})).close()"
    project.suite("def agent(task): return 'right'", llm=None)
    project.write("tests/conftest.py", connect)
    project.write("tests/test_it.py", "def test_it(): pass")
    assert project.record().ret == 0

    (project.path / "tests/conftest.py").rename(project.path / "conftest.py")
    assert project.run("tests").ret == 0
    result = project.run()
    result.stderr.fnmatch_lines(["*conftest.py: error while setting up: The connection to*", "*agent_live*"])
    project.write("pytest.ini", f"[pytest]\nagent_live = 127.0.0.1:{service.server_port}\n")
    assert project.run().ret == 0


def test_workers_record_the_set_up_once(project, service, model):
    project.suite(f"{INDEX}embed('documents')\ndef agent(task): return 'right'", llm=None)
    project.write("conftest.py", f"{INDEX}post('/conftest')")
    assert project.run_apart("-p", "xdist", "-n", "2", "--agent-rerecord").ret == 0
    assert (len(model.take()), service.take()) == (1, ["POST /conftest"])


def test_the_fixture_of_a_new_test_really_prepares_the_service(project, service):
    fixture = f"{INDEX}import pytest\n@pytest.fixture\ndef order(): post('/orders')\n"
    project.write("test_it.py", f"{fixture}def test_a(order, agent_trace): post('/a')\n")
    project.record()
    project.write("test_it.py", project.read("test_it.py") + "def test_b(order, agent_trace): post('/b')\n")
    assert (project.record().ret, project.run().ret) == (0, 0)
    assert service.take() == ["POST /orders", "POST /a", "POST /orders", "POST /b"]


def test_a_patch_that_an_import_makes_stays(project, service):
    code = """
import httpx2, os
usual, seen = httpx2.HTTPTransport.handle_request, []
httpx2.HTTPTransport.handle_request = lambda *arguments: seen.append(1) or usual(*arguments)
def agent(task): return "right" if httpx2.post(os.environ["SHOP"]).is_success and seen else "wrong"
"""
    project.suite(code, llm=None, tasks=questions(1))
    assert (project.run_apart("--agent-record").ret, project.column("status")) == (0, ["solved"])
    assert (project.run_apart().ret, service.take()) == (0, ["POST /"])


@pytest.mark.parametrize("first", ["tests/conftest.py", "a_plain/test_import.py"])
def test_plain_tests_that_are_first_to_import_the_agent_do_not_reach_the_model(project, service, model, first):
    connect = f"import socket; socket.create_connection(('127.0.0.1', {service.server_port})).close()"
    project.write("bot.py", f"{INDEX}embed('documents')")
    project.write("pytest.ini", "[pytest]\npythonpath = .\n")
    project.suite("import bot\ndef agent(task): return 'right'", llm=None)
    project.write(first, f"import bot; bot.post('/plain')\n{connect}")
    project.write("tests/test_it.py", "def test_it(): pass")
    assert (project.record().ret, len(model.take()), service.take()) == (0, 1, ["POST /plain"])
    assert (project.run().ret, model.take(), service.take()) == (0, [], ["POST /plain"])
    assert (project.run("suites").ret, model.take()) == (0, [])


LOADS = "import dotenv; dotenv.load_dotenv('.env')"


@pytest.mark.parametrize(
    "files",
    [
        {"conftest.py": LOADS, "test_it.py": "def test_it(agent_trace): ask('a')"},
        {"test_it.py": f"{LOADS}\ndef test_it(agent_trace): ask('a')"},
        {"test_it.py": f"import pytest\n@pytest.fixture\ndef key(): {LOADS}\ndef test_it(key, agent_trace): ask('a')"},
        {"test_it.py": f"def test_it(agent_trace): {LOADS}; ask('a')"},
    ],
    ids=["conftest", "module", "fixture", "test"],
)
def test_a_placeholder_does_not_keep_dotenv_from_loading_the_key(project, service, model, monkeypatch, files):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    project.write(".env", "OPENAI_API_KEY=key-0f-the-dotenv\n")
    for name, text in files.items():
        project.write(name, INDEX + text)
    assert project.run_apart("--agent-record").ret == 0
    assert [headers["authorization"] for _, headers in model.heads] == ["Bearer key-0f-the-dotenv"]


def test_a_conftest_sees_a_placeholder_only_if_it_cannot_do_without(project, service, model, monkeypatch):
    project.write("conftest.py", "import os\ncollect_ignore = [] if os.getenv('OPENAI_API_KEY') else ['test_live.py']")
    project.write("test_live.py", "def test_live(): assert False")
    project.write("test_it.py", f"{INDEX}def test_it(agent_trace): ask('a')")
    project.record("test_it.py")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    project.run().assert_outcomes(passed=1)
    project.write("conftest.py", "import openai; client = openai.OpenAI()")
    project.run("test_it.py").assert_outcomes(passed=1)
