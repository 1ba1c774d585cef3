"""What cannot be recorded is refused, unless it is named as live or is part of the run."""

import socket
import threading

import pytest
from projects import ROOT, questions

HEAD = f"""
import asyncio, os, socket, subprocess, sys, threading, time, urllib.request
import aiohttp, httpx2, requests
from agentbench import LLM, recorded
sys.path.append({str(ROOT / "tests")!r})
PORT = int(os.environ["SHOP"].rpartition(":")[2])
async def websocket():
    async with aiohttp.ClientSession() as session:
        await session.ws_connect(os.environ["SHOP"])
"""


def swallowing(project, statement, before="", **keys):
    code = (
        f"def agent(task):\n    try:\n        {statement}\n    except BaseException:\n        pass\n    return 'right'"
    )
    project.suite(f"{HEAD}{before}\n{code}", **({"llm": None, "tasks": questions(1)} | keys))


@pytest.mark.parametrize(
    ("statement", "address"),
    [
        ("socket.create_connection(('127.0.0.1', PORT))", "127.0.0.1:PORT"),
        ("socket.socket().connect_ex(('localhost', PORT))", "localhost:PORT"),
        ("socket.create_connection(('db.invalid', 5432))", "db.invalid:5432"),
        ("socket.create_connection(('192.0.2.1', 5432))", "192.0.2.1:5432"),
        ("socket.create_connection(('127.0.0.1', 9))", "127.0.0.1:9"),
        ("socket.gethostbyname('db.invalid')", "db.invalid"),
        ("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('192.0.2.1', 8125))", "192.0.2.1:8125"),
        ("socket.socket(socket.AF_UNIX).connect('/nowhere/db.sock')", "/nowhere/db.sock"),
        ("httpx2.Client(transport=httpx2.HTTPTransport(uds='/nowhere/d.sock')).get('http://d')", "/nowhere/d.sock"),
        ("asyncio.run(asyncio.open_connection('127.0.0.1', PORT))", "127.0.0.1:PORT"),
        ("asyncio.run(asyncio.open_connection('db.invalid', 5432))", "db.invalid:5432"),
        ("asyncio.run(websocket())", "127.0.0.1:PORT"),
    ],
)
def test_another_connection_is_refused_and_cannot_be_swallowed(project, direct, service, statement, address):
    swallowing(project, statement)
    for run in (direct.record, direct.replay):
        assert run() == ["error"]
        reason = direct.records[0].reason
        assert f'live: ["{address.replace("PORT", str(service.server_port))}"]' in reason
        assert "suites/my_agent.py:" in reason, reason
    assert (service.connections, project.cassettes()) == (0, {})


@pytest.mark.parametrize(
    ("live", "status"),
    [("127.0.0.1:PORT", "solved"), ("localhost", "solved"), ("[::1]:PORT", "solved"), ("127.0.0.1:9", "error")],
)
def test_what_is_live_is_reached_in_a_replay_too(project, direct, service, live, status):
    statement = "socket.create_connection(('localhost', PORT)).close(); requests.post(os.environ['SHOP'])"
    swallowing(project, statement, live=[live.replace("PORT", str(service.server_port))])
    assert direct.record() == direct.replay() == [status]
    assert service.take() == ["POST /"] * 2 * (status == "solved")


def test_a_live_name_covers_its_addresses(project, direct, service, monkeypatch):
    found = [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("192.0.2.1", 5432))]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: found)
    for live, status in (("db.shop.invalid:5432", "solved"), ("*.shop.invalid", "solved"), ("shop.invalid", "error")):
        swallowing(project, "socket.create_connection(('db.shop.invalid', 5432))", live=live)
        assert direct.record() == [status]


def test_a_unix_socket_can_be_live(project, direct, service):
    with socket.create_server(path := f"\0{service.server_port}", family=socket.AF_UNIX):
        statement = f"socket.socket(socket.AF_UNIX).connect({path!r})"
        swallowing(project, statement)
        assert direct.record() == ["error"]
        swallowing(project, statement, live=f"@{service.server_port}")
        assert direct.record() == ["solved"]


def test_a_mistake_in_live_is_named(project, service):
    swallowing(project, "pass", live=["postgres://db:5432/shop"])
    project.run().stdout.fnmatch_lines(
        ["*s.suite.yaml:*: live[[]0]: should be a host, `host:port`*Leave out any scheme*"]
    )


@pytest.mark.parametrize(("mark", "status"), [("@recorded", "solved"), ("@recorded(effects=True)", "error")])
def test_a_recorded_tool_may_connect_unless_a_replay_has_to_run_it(project, direct, service, mark, status):
    tool = f"{mark}\ndef query():\n    socket.create_connection(('127.0.0.1', PORT)).sendall(b'GET /q HTTP/1.0\\n\\n')"
    swallowing(project, "query()", tool)
    assert direct.record() == [status]
    assert status == "error" or direct.replay() == [status]


IN_A_THREAD = "from services import Service; server = Service(PORT); stop = server.stop"
IN_A_PROCESS = (
    "server = subprocess.Popen([sys.executable, '-m', 'http.server', str(PORT), '-b', '127.0.0.1']); "
    "stop = lambda: (server.kill(), server.wait())"
)


@pytest.mark.parametrize("get", ["requests.get", "urllib.request.urlopen"])
@pytest.mark.parametrize("start", [IN_A_THREAD, IN_A_PROCESS])
def test_a_server_that_the_run_started_is_really_reached(project, direct, service, start, get):
    service.stop()
    code = f"""
def agent(task):
    {start}
    try:
        while True:
            try:
                return {get}(os.environ["SHOP"] + "/?health").close() or "right"
            except OSError:
                time.sleep(0.02)
    finally:
        socket.create_connection(("localhost", PORT)).close()
        stop()
"""
    project.suite(HEAD + code, llm=None, tasks=questions(1))
    assert direct.record() == direct.replay() == ["solved"], direct.records[0].reason
    assert b"health" not in b"".join(project.cassettes().values())


def test_a_service_that_pytest_inherits_as_its_child_is_outside(project, service):
    service.stop()
    swallowing(project, "requests.get(os.environ['SHOP'] + '/orders')")
    project.write("conftest.py", "def pytest_unconfigure(): import os; os.kill(int(os.environ['SERVER']), 9)")
    script = f"""
        {project.command()[0]} -m http.server {service.server_port} -b 127.0.0.1 2>>log & export SERVER=$!
        until (echo > /dev/tcp/127.0.0.1/{service.server_port}) 2>/dev/null; do sleep 0.02; done; exec "$@"
    """
    for flags in (["--agent-record"], []):
        assert project.pytester.run("bash", "-c", script, "-", *project.command(*flags)).ret == 0
    assert project.read("log").count("GET /orders") == 1


def test_a_thread_that_outlives_its_episode_reaches_nothing(project, direct, service, monkeypatch):
    go, raised = threading.Event(), []
    monkeypatch.setattr(socket, "of_the_test", (go, raised), raising=False)
    late = """
def late():
    go, raised = socket.of_the_test
    go.wait()
    try: requests.post(os.environ["SHOP"])
    except OSError as error: raised.append(str(error))
"""
    swallowing(project, "threading.Thread(target=late, name='late').start()", late)
    direct.replay()
    [thread] = [thread for thread in threading.enumerate() if thread.name == "late"]
    go.set()
    thread.join()
    assert (service.connections, "episode has ended" in raised[0]) == (0, True)


def test_nor_does_a_worker_that_the_import_started(project, service):
    worker = """
import atexit
def work():
    ending.wait()
    try: requests.post(os.environ["SHOP"])
    except OSError as error: print(error)
ending, worker = threading.Event(), threading.Thread(target=work, daemon=True)
worker.start()
atexit.register(lambda: (ending.set(), worker.join()))
"""
    swallowing(project, "pass", worker)
    project.run_apart().stdout.fnmatch_lines(["*its episode has ended*"])
    assert service.connections == 0


def test_the_marker_has_live_and_a_test_without_the_fixture_is_untouched(project, service):
    tests = """
def connect(): socket.create_connection(("127.0.0.1", PORT)).close()
def test_refused(agent_trace): connect()
def test_plain(): connect(); requests.post(os.environ["SHOP"])
@pytest.mark.agent(live=[f"127.0.0.1:{PORT}"])
def test_live(agent_trace): connect()
"""
    project.write("test_it.py", f"import pytest{HEAD}{tests}")
    result = project.run()
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["error: The connection to 127.0.0.1:* from test_it.py:* was refused*@recorded*"])
    assert service.take() == ["POST /"]


def test_a_script_is_sealed_only_with_a_cassette(project, service):
    project.write("script.py", f"import socket; socket.create_connection(('127.0.0.1', {service.server_port})).close()")
    cassette = ["--cassette", "c.yaml", "--record"]
    ways = [[], cassette, [*cassette, "--live", "localhost"]]
    assert [project.cli("run", *flags, "script.py").ret for flags in ways] == [0, 1, 0]
