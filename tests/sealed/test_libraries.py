"""The connections of C libraries, which Python's audit hook does not see."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from projects import questions

CLIENTS = {
    "grpc": """
import grpc

def reach():
    with grpc.insecure_channel(f"{HOST}:{PORT}") as channel:
        channel.unary_unary("/shop/Refund")(b"", timeout=60)
""",
    "libpq": """
def reach():
    import psycopg

    psycopg.connect(host=HOST, port=PORT, sslmode="disable", gssencmode="disable")
""",
}
AGENT = """
from agentbench import recorded

def tool():
    try:
        reach()
    except BaseException:
        pass

def agent(task):
    {call}
    return "right"
"""


@pytest.fixture
def server():
    """Closes each connection at once. Gives its port, and a list with an entry for each."""
    listener, seen = socket.create_server(("127.0.0.1", 0)), []

    def serve():
        while True:
            try:
                with listener.accept()[0]:
                    seen.append(1)
            except OSError:
                return

    threading.Thread(target=serve, daemon=True).start()
    with listener:
        yield listener.getsockname()[1], seen
        listener.shutdown(socket.SHUT_RDWR)


def write(project, library, port, call="tool()", host="127.0.0.1", **keys):
    code = f"HOST, PORT = {host!r}, {port}\n{CLIENTS[library]}{AGENT.format(call=call)}"
    project.suite(code, llm=None, tasks=questions(1), **keys)


@pytest.mark.parametrize("library", CLIENTS)
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_short_connection_is_refused_and_cannot_be_swallowed(project, direct, server, library, host):
    port, seen = server
    write(project, library, port, host=host)
    for run in (direct.record, direct.replay):
        assert run() == ["error"]
        assert f':{port}"]' in direct.records[0].reason and library in direct.records[0].reason
    assert (seen, "suites/my_agent.py:" in direct.records[0].reason) == ([], library == "libpq")


@pytest.mark.parametrize("library", CLIENTS)
def test_live_and_recorded_let_it_through(project, direct, server, library):
    port, seen = server
    write(project, library, port, "recorded(tool)()")
    assert (direct.record(), bool(seen)) == (["solved"], True)
    seen.clear()
    assert (direct.replay(), seen) == (["solved"], [])
    write(project, library, port, live=f"127.0.0.1:{port}", name="other")
    assert (project.run("suites/other.suite.yaml").ret, bool(seen)) == (0, True)


def test_a_plain_test_is_untouched_and_its_open_channel_is_no_way_out(project):
    import grpc

    calls = []
    methods = {"Refund": grpc.unary_unary_rpc_method_handler(lambda request, _: calls.append(request) or b"")}
    server = grpc.server(ThreadPoolExecutor(1), [grpc.method_handlers_generic_handler("shop", methods)])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    code = f"""
        import grpc

        refund = grpc.insecure_channel("127.0.0.1:{port}").unary_unary("/shop/Refund")

        def test_before(agent_trace): pass
        def test_plain(): refund(b"plain")
        def test_agent(agent_trace): refund(b"agent")
    """
    project.write("test_shop.py", code)
    result = project.run_apart("test_shop.py")
    server.stop(0)
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines([f"*127.0.0.1:{port}, which a C library had open*"])
    assert calls[0] == b"plain"


def test_a_request_on_uvloop_is_recorded_although_another_thread_looks_its_host_up(project, direct, service):
    code = f"""
        import httpx, uvloop

        def agent(task):
            return "right" if uvloop.run(httpx.AsyncClient().get("http://127.1:{service.server_port}/a")).text else ""
    """
    project.suite(code, llm=None, tasks=questions(1))
    assert direct.record() == direct.replay() == ["solved"], direct.records[0].reason
    assert service.take() == ["GET /a"]
