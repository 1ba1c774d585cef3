"""`task.workspace`, recorded and replayed."""

import json
import re

import pytest
from folder_tasks import MEND, MENDED, RUNNER, answers, by_variant, ledger, running
from loopback import chunk, prompt_of

from agentbench.environments import storage, trees
from agentbench.fake.protocols import stream

pytestmark = pytest.mark.slow
RANDOM = "head -c 12 /dev/urandom | base64"


def test_a_replay_applies_every_kind_of_change_without_running_the_command(project):
    changes = (
        f"{MEND}; {RANDOM} > token; mkdir -p a/b empty; printf '\\0\\377' > a/b/blob; ln -s a/b link; "
        "rm test_visible.py; printf 'x\\r\\n' > tool; chmod +x tool; mkfifo pipe; cat token; exit 3"
    )
    ledger(project, RUNNER, variants=running(a=[changes, "rm -r a; mv tool a; ls"]))
    project.record("--agent-keep", "first").assert_outcomes(passed=1)
    recorded = answers(project)
    project.run("--agent-keep", "second").assert_outcomes(passed=1)
    first, second = (trees.read_tree(project.path / kept / "s/a/refund") for kept in ("first", "second"))
    assert (first, answers(project)) == (second, recorded)
    assert recorded["a"] == f"{first['token'].text}[3]\na\nempty\nledger.py\nlink\ntoken\n[0]\n"
    assert (first["a"], first["link"]) == (trees.TreeEntry("executable", b"x\r\n"), trees.TreeEntry("link", b"a/b"))


def test_verify_runs_it_again_and_minds_all_but_durations(project):
    ledger(project, RUNNER, variants=running(steady=[MEND, "echo took 0.$RANDOM s"], random=[MEND, f"{RANDOM} > file"]))
    project.record()
    project.run("--agent-verify")
    assert by_variant(project, "status") == {"steady": "solved", "random": "stale"}


def test_variants_share_a_result_only_from_the_same_files(project):
    code = f"""
    from agentbench import recorded
    def agent(task, text):
        @recorded
        def look():
            return (task.workspace.path / "note").read_text()
        (task.workspace.path / "note").write_text(text)
        return look() + task.workspace.run("cat note; {RANDOM}").output
    """
    ledger(project, code, variants={name: {"args": {"text": name[0]}} for name in ("a1", "a2", "b")})
    project.record()
    said = answers(project)
    assert (said["a1"], said["a1"][:2], said["b"][:2]) == (said["a2"], "aa", "bb")
    assert said["a1"][2:] != said["b"][2:]


@pytest.mark.parametrize("step", [f"task.workspace.run({MEND!r})", f"task.workspace.write('ledger.py', {MENDED!r})"])
def test_inside_a_users_recorded_tool_the_change_still_takes_place(project, direct, step):
    code = f"""
    from agentbench import recorded
    def agent(task):
        @recorded
        def mend():
            {step}
        mend()
    """
    ledger(project, code)
    assert direct.record() == ["solved"]
    assert direct.replay() == ["solved"]


def test_threads_take_their_recorded_turns(project, monkeypatch):
    code = """
    import os, time
    from concurrent.futures import ThreadPoolExecutor
    def agent(task):
        def step(n):
            time.sleep(0.1 * (4 - n if "BACKWARDS" in os.environ else n))
            return task.workspace.write(f"file{n}", "x") if n % 2 else task.workspace.run(f"ls; touch ran{n}").output
        return str(list(ThreadPoolExecutor(5).map(step, range(5))))
    """
    ledger(project, code)
    project.record()
    recorded = answers(project)
    monkeypatch.setenv("BACKWARDS", "1")
    project.run()
    assert (project.column("status"), answers(project)) == (["unsolved"], recorded)


def test_a_changed_start_makes_its_commands_stale(project):
    ledger(project, RUNNER, variants=running(a=[MEND]))
    project.record()
    project.write("suites/ledger/start/ledger.py", "def balance(): pass")
    project.run().assert_outcomes(failed=1)
    assert project.column("status") == ["stale"]


@pytest.mark.parametrize("streamed", [False, True])
def test_the_workspaces_path_is_put_back_wherever_it_was(project, model, monkeypatch, tmp_path, streamed):
    def reply(body):
        path = prompt_of(body).split()[0]
        command = f"sed -i 's/+/-/' {path}/ledger.py; echo {path} > where; printf '\\0{path}' > binary"
        pieces = [chunk({"content": command[n : n + 3]}) for n in range(0, len(command), 3)]
        return stream([*pieces, chunk({}, "stop"), "data: [DONE]\n\n"]) if streamed else command

    code = f"""
    import openai
    def agent(task):
        messages = [{{"role": "user", "content": f"{{task.workspace.path}} {{task.workspace.run('pwd').output}}"}}]
        reply = openai.OpenAI().chat.completions.create(model="m", messages=messages, stream={streamed})
        parts = [chunk.choices[0].delta for chunk in reply] if {streamed} else [reply.choices[0].message]
        task.workspace.run("".join(part.content or "" for part in parts))
        task.workspace.run("ls")
        assert task.workspace.read("where").strip() == task.workspace.read("binary")[1:] == str(task.workspace.path)
    """
    model.reply = reply
    ledger(project, code)
    project.record()
    recorded = project.traces
    monkeypatch.setattr(storage, "_PLACE", tmp_path)
    project.run().assert_outcomes(passed=1)
    assert not re.search(r"agentbench-[0-9a-f]{10}", f"{project.cassettes()}{recorded}")


def test_a_made_up_key_in_the_files_comes_back_and_is_stored_nowhere(project):
    key = "sk-" + "a1" * 15
    code = f"""
    def agent(task):
        assert task.workspace.run("cp key copy; cat key; {MEND}").output == task.workspace.read("copy") == {key!r}
    """
    ledger(project, code)
    project.write("suites/ledger/start/key", key)
    project.record().assert_outcomes(passed=1)
    project.run().assert_outcomes(passed=1)
    assert key not in f"{project.cassettes()}{json.dumps(project.traces)}"


@pytest.mark.parametrize("name", ["../outside", "{outside}", "link/outside"])
def test_read_and_write_stay_inside(project, direct, name):
    name = name.format(outside=project.path / "outside")
    code = f"""
    import pytest
    def agent(task):
        task.workspace.run("ln -s {project.path} link; {MEND}")
        with pytest.raises(PermissionError, match="outside the workspace"):
            task.workspace.write({name!r}, "x")
        with pytest.raises(PermissionError, match="outside the workspace"):
            task.workspace.read({name!r})
    """
    ledger(project, code)
    assert direct.record() == ["solved"]


def test_a_hidden_file_is_never_written_through_an_agents_link(project, direct):
    ledger(project, RUNNER, variants=running(a=[f"{MEND}; ln -s {project.write('mine', 'mine')} test_hidden.py"]))
    assert direct.record() == ["solved"]
    assert project.read("mine") == "mine"


def test_a_command_that_overfills_the_workspace_is_undone_and_an_agent_that_does_is_unsolved(project):
    code = f"""
    def agent(task, how):
        task.workspace.write("ledger.py", {MENDED!r})
        if how == "run":
            return task.workspace.run("rm ledger.py; touch 1 2 3 4 5 6").output
        for n in range(6):
            task.workspace.write(str(n), "")
    """
    ledger(
        project,
        code,
        variants={how: {"args": {"how": how}} for how in ("run", "write")},
        sandbox={"workspace_files": 5},
    )
    project.record()
    assert "the command was undone" in answers(project)["run"]
    assert by_variant(project, "reason") == {
        "run": "",
        "write": "the workspace has more than 5 files, the limit of `sandbox.workspace_files`",
    }
