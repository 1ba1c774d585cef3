import shutil
import socket
import subprocess
import sys

import pytest
from loopback import prompt_of
from projects import ASKING_AGENT, questions

XDIST = ("-p", "xdist.plugin")
VARIANTS = {"a": None, "b": None, "c": {"args": {"style": "!"}}}


def reports(project):
    return [
        project.read(f"reports/latest/{name}") for name in ("results.json", "traces.jsonl", "summary.md", "report.html")
    ]


@pytest.mark.slow
def test_two_workers_give_what_one_process_gives(project, model):
    model.reply = lambda body: "no" if "3?!" in prompt_of(body) else "right"
    project.suite(tasks=questions(6), variants=VARIANTS, gate={"max_drop": 0})
    assert project.run_apart(*XDIST, "-n", "2", "--agent-rerecord", "--agent-accept").ret == 0
    assert len(model.requests) == 12
    baseline = project.read("cassettes/s/m/baseline.json")
    project.run("--agent-accept")
    assert project.read("cassettes/s/m/baseline.json") == baseline

    def both_ways(*arguments):
        alone = project.run(*arguments).ret, reports(project)
        assert (project.run_apart(*XDIST, "-n", "2", *arguments).ret, reports(project)) == alone
        return alone[0]

    assert both_ways() == 0
    project.edit("suites/my_agent.py", "Be brief", "Be short")
    assert both_ways() == 1
    model.script("no")
    project.record()
    assert both_ways("--junitxml=junit.xml") == 1
    assert "a fell by 100.0 points" in project.read("junit.xml")


@pytest.mark.slow
def test_a_socket_worker_with_its_own_copy(project, tmp_path):
    project.suite(variants=VARIANTS)
    project.record("--agent-accept")
    project.run()
    alone = reports(project)
    copy = shutil.copytree(project.path, tmp_path / "copy", ignore=shutil.ignore_patterns("reports"))
    shutil.rmtree(project.path / "reports")
    for cassette in project.cassettes():  # so that only the worker's own can be what is replayed
        (project.path / "cassettes" / cassette).unlink()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serve = (
            "import socket, execnet.gateway_base as base, execnet.script.socketserver as server; "
            "server.execmodel = base.get_execmodel('main_thread_only'); "
            f"server.startserver(socket.socket(fileno={listener.fileno()}))"
        )
        worker = subprocess.Popen([sys.executable, "-c", serve], cwd=copy, pass_fds=[listener.fileno()])
        try:
            spec = f"socket=127.0.0.1:{listener.getsockname()[1]}//chdir={copy}"
            project.run_apart(*XDIST, "-d", "--tx", spec).assert_outcomes(passed=6)
        finally:
            worker.kill()
            worker.wait()
    assert reports(project) == alone


@pytest.mark.slow
def test_a_crashed_worker_damages_nothing(project, model):
    dying = "    await LLM().aask(task.prompt)\n"
    dying += "    if task.id == 'q1':\n        __import__('os')._exit(1)\n    return parse("
    project.suite(ASKING_AGENT.replace("    return parse(", dying), tasks=questions(4))
    assert project.run_apart(*XDIST, "-n", "2", "--agent-record").ret == 1
    assert project.results["suites"][0]["partial"]
    project.edit("suites/my_agent.py", "== 'q1'", "== 'none'")
    project.record().assert_outcomes(passed=4)
    assert len(model.requests) == 8
