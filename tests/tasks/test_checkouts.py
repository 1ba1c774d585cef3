"""Tasks that come from a git repository, their set-up, and what git ignores."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from folder_tasks import HIDDEN, LEDGER, MEND, MENDED, RUNNER, TASK, answers, ledger, needs_the_sandbox, running
from projects import wait_for

from agentbench.core.errors import InputError
from agentbench.suites.loading import load_suite

pytestmark = pytest.mark.slow
CHECK = "python -m unittest discover -s tests"
FIX = "sed -i 's/+/-/' src/ledger.py"
# As an editable install does it: the environment names the folder that the set-up ran in.
INSTALL = 'echo "$PWD/src" > "$(python -c "import site; print(site.getsitepackages()[0])")/shop.pth"'


@pytest.fixture
def shop(project):
    """A repository with a bug, its fix and a later commit, beside the project's suites."""
    project.write("shop/src/ledger.py", LEDGER)
    project.write("shop/old.txt", "old")
    project.write("shop/needs.txt", "one")
    project.write("shop/.gitignore", "*.log\nbuild/\n")
    project.git("init", "-q", "shop")
    commit(project, "start")
    project.write("shop/src/ledger.py", MENDED)
    project.write("shop/tests/test_hidden.py", HIDDEN)
    (project.path / "shop/old.txt").unlink()
    commit(project, "fix")
    project.write("shop/needs.txt", "two")
    commit(project, "later")
    return {"id": "t", "prompt": "Fix it.", "repo": "../shop", "fix": "fix", "hidden": "tests"}


def commit(project, name):
    for arguments in (["add", "-A"], ["commit", "-qm", name], ["tag", name]):
        project.git("-C", "shop", *arguments)


def suite(project, tasks, code=RUNNER, **keys):
    project.suite(code, **{"tasks": tasks, "scorers": None, "llm": None, "check": CHECK, "setup": INSTALL} | keys)


def test_a_fixing_commit_gives_the_start_the_hidden_tests_and_the_solution(project, shop):
    suite(project, [shop], variants=running(fixes=[FIX], idles=[]))
    start, hidden, solution = load_suite(project.path / "suites/s.suite.yaml").tasks[0].folders.read()
    assert (start["src/ledger.py"].text, list(hidden)) == (LEDGER, ["tests", "tests/test_hidden.py"])
    assert (solution["src/ledger.py"].text, solution["old.txt"], len(solution)) == (MENDED, None, 3)
    project.run("--agent-check").assert_outcomes(passed=1)
    project.record().assert_outcomes(passed=1, xfailed=1)
    assert project.git("-C", "shop", "status", "--short") == ""


def test_git_works_with_no_later_history_and_gives_the_same_ids_each_time(project, shop):
    commands = [
        'basename "$PWD"; git status --short; git log --all --format=%s; grep -rl paid.-.ref . ; git remote',
        f"{FIX}; git diff --stat | tail -1; git commit -qam mine; git status --short",
        "git log --format='%H %an %ad'",
        f"git cat-file -t {project.git('-C', 'shop', 'rev-parse', 'fix').strip()} 2>/dev/null",
    ]
    suite(project, [shop], variants=running(a=commands))
    project.record().assert_outcomes(passed=1)
    first = answers(project)["a"]
    assert first.startswith("shop\nstart\n[0]\n 1 file changed, 1 insertion(+), 1 deletion(-)\n[0]\n")
    assert "agent Sat Jan 1 12:00:00 2000" in first and first.endswith("[128]\n")
    assert ".git" not in project.traces[0]["diff"]
    project.run("--agent-verify").assert_outcomes(passed=1)


def test_a_url_is_fetched_once_and_a_clone_of_another_name_replays(project, shop):
    suite(project, [shop | {"repo": (project.path / "shop").as_uri()}], variants=running(a=[f"pwd; {FIX}"]))
    project.record("suites").assert_outcomes(passed=1)
    (project.path / "shop").rename(project.path / ".renamed")
    project.run().assert_outcomes(passed=1)
    suite(project, [shop | {"repo": "../.renamed"}], variants=running(a=[f"pwd; {FIX}"]))
    project.run().assert_outcomes(passed=1)


@needs_the_sandbox
def test_the_repository_cannot_be_read_even_if_it_holds_the_suite(project, shop):
    repository, cache = project.path / "shop", Path(os.environ["XDG_CACHE_HOME"])
    project.write("shop/suites/agent.sh", f"cat {repository}/src/ledger.py {repository}/.git/HEAD; ls {cache}/*/*; :")
    suite(project, [shop | {"repo": ".."}], agent={"command": ["sh", "agent.sh"]}, sandbox={"read": ["../.."]})
    (project.path / "suites/s.suite.yaml").rename(repository / "suites/s.suite.yaml")
    project.record("shop/suites")
    assert (project.column("status"), answers(project)) == (["unsolved"], {"default": ""})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"repo": "../absent"}, "repo: there is no folder"),
        ({"repo": "../shop/src"}, "only a folder inside a git repository"),
        ({"fix": "nope"}, "fix: shop has no commit `nope`"),
        ({"fix": None}, "needs a `commit`"),
        ({"repo": None}, "fix: needs a `repo`"),
        ({"hidden": "spec"}, "paths of the fix's tests. It changes old.txt, src/ledger.py, tests/test_hidden.py"),
        ({"hidden": ["tests", "src", "*.txt"]}, "nothing is left to solve"),
        ({"workspace": "."}, "both give the start"),
    ],
)
def test_a_mistake_in_a_task(project, shop, changes, message):
    suite(project, [{key: value for key, value in (shop | changes).items() if value}], variants=running(a=[]))
    with pytest.raises(InputError, match=message):
        load_suite(project.path / "suites/s.suite.yaml")


def test_a_set_up_runs_again_only_when_something_that_it_read_differs(project, shop, direct):
    project.write("shop/src/ledger.py", f"{MENDED}# edited")
    commit(project, "edited")
    log, check = project.path / "runs", "cmp needs.txt build/copy"
    tasks = [{"id": name, "prompt": "p", "repo": "../shop", "commit": name} for name in ("fix", "later", "edited")]
    setup = f"mkdir build; cat needs.txt | tee build/copy >> {log}"
    suite(
        project, tasks, "def agent(task): task.workspace.write('new', '')", setup=setup, check=f"test -e new && {check}"
    )
    assert direct.record() == direct.replay() == ["solved"] * 3
    assert log.read_text() == "onetwo" or not shows_reading(log)


def shows_reading(file):
    os.utime(file, (0, 0))
    return bool(file.read_text() and file.stat().st_atime)


def test_a_virtual_environment_in_the_workspace_is_the_python_of_commands_but_not_of_the_agent(project, shop):
    setup = f"python -m venv --without-pip .venv; . .venv/bin/activate; {INSTALL}"
    ask = "import ledger, os, sys; print(os.path.relpath(sys.prefix), os.path.relpath(ledger.__file__))"
    project.write("suites/agent.py", f"import os, yaml\nos.system('''{FIX}; bash -lc \"python -c '{ask}'\" ''')")
    suite(project, [shop], setup=setup, agent={"command": ["python", "agent.py"]}, trials=2)
    project.record().assert_outcomes(passed=2)
    assert answers(project) == {"default": ".venv src/ledger.py"}
    assert ".venv" not in project.traces[0]["diff"]


def test_the_path_is_corrected_in_bytecode_too(project, shop, direct):
    """setuptools keeps the folder of an editable package in a module, which pip compiles."""
    setup = """cd "$(python -c "import site; print(site.getsitepackages()[0])")"; echo import finder > finder.pth
    echo "import sys; sys.path.append('$OLDPWD/src')" > finder.py; python -m compileall -q finder.py"""
    suite(project, [shop], setup=setup, variants=running(a=[FIX]), trials=2)
    assert direct.record() == ["solved"] * 2


def test_a_set_up_that_fails_is_an_error_with_its_output(project, shop, direct):
    suite(project, [shop], setup="echo no such package; false; true", variants=running(a=[FIX]))
    assert direct.record() == ["error"]
    assert "`setup` exited with status 1" in direct.records[0].reason and "no such package" in direct.records[0].reason


def test_what_a_set_up_made_is_not_matched_and_an_agent_may_edit_it_unless_git_ignores_it(project, direct, tmp_path):
    setup = "mkdir build; date +%N | tee made.txt >> notes; echo kept > build/tool; echo wrong > generated"
    spoil = "echo spoiled > build/tool; echo x > build/own; echo right > generated"
    check = 'test "$(cat build/* generated | xargs)" = "kept right" -a -s made.txt -a -s notes'
    task = {"id": "t", "prompt": "p", "workspace": "ledger/start"}
    ledger(project, RUNNER, tasks=[task], variants=running(a=[spoil, "true"]), setup=setup, check=check)
    project.write("suites/ledger/start/.gitignore", "build/")
    project.write("suites/ledger/start/notes", "")
    assert direct.record() == ["solved"]
    shutil.rmtree(tmp_path / ".cache")
    assert direct.replay() == ["solved"]


def test_ignored_files_are_not_copied_counted_stored_or_checked(project):
    commands = ["ls", f"{MEND}; mkdir build; cd build; touch $(seq 20); date +%N > ../run.log", "ls build | wc -l"]
    code = f"{RUNNER}\nrun = agent\nagent = lambda task, commands: run(task, commands) + task.workspace.read('run.log')"
    check = "test ! -e build -a ! -e run.log && python -m unittest"
    ledger(project, code, variants=running(a=commands), sandbox={"workspace_files": 9}, check=check)
    project.write("suites/ledger/start/.gitignore", "build/\n*.log")
    project.write("suites/ledger/start/kept.log", "git tracks this")
    project.write("suites/ledger/start/local.tmp", "the project ignores this")
    project.write(".gitignore", "*.tmp")
    project.commit()
    project.git("add", "-f", "suites/ledger/start/kept.log")
    project.record().assert_outcomes(passed=1)
    recorded = answers(project)["a"]
    assert recorded.startswith("kept.log\nledger.py\ntest_visible.py\n[0]\n[0]\n20\n[0]\n")
    assert "build/" not in f"{project.cassettes()}{project.traces[0]['diff']}"
    project.run().assert_outcomes(passed=1)
    assert answers(project)["a"] == recorded


def test_a_recording_that_goes_on_after_replayed_commands_finds_what_they_left(project):
    build = f"{MEND}; echo built > out.log; echo temp > $TMPDIR/t"
    ledger(project, RUNNER, variants=running(a=[build]))
    project.write("suites/ledger/start/.gitignore", "*.log")
    project.record()
    look = "cat out.log $TMPDIR/t 2>/dev/null"
    ledger(project, RUNNER, variants=running(a=[build, look], b=[MEND, look]))
    project.record().assert_outcomes(passed=2)
    assert answers(project) == {"a": "[0]\nbuilt\ntemp\n[0]\n", "b": "[0]\n[1]\n"}


def test_a_replay_keeps_modes(project, direct):
    check = 'test "$(ls -ld d d/key ledger.py | cut -c1-10 | xargs)" = "dr-x------ -rw------- -r--r--r--"'
    commands = ["mkdir d; touch d/key; chmod 600 d/key", "chmod 500 d; chmod 444 ledger.py"]
    task = {"id": "t", "prompt": "p", "workspace": "ledger/start"}
    ledger(project, RUNNER, tasks=[task], variants=running(a=commands, b=commands[:1]), check=check)
    assert direct.record() == direct.replay() == ["solved", "unsolved"]


def test_a_stale_workspace_names_the_files_that_differ(project):
    ledger(project, RUNNER, variants=running(a=[MEND]))
    project.write("suites/ledger/start/gone.txt", "x")
    project.record()
    (project.path / "suites/ledger/start/gone.txt").unlink()
    project.write("suites/ledger/start/deep/new.txt", "x")
    project.run().stdout.fnmatch_lines(["*The workspace differs from its recording in deep/new.txt, gone.txt*"])


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_sigterm_leaves_no_folder_and_a_later_run_clears_what_a_kill_left(project, number):
    code = """
    import os, pathlib
    def agent(task):
        if note := os.environ.get("NOTE"):
            pathlib.Path(note).write_text(str(task.workspace.path.parent))
            task.workspace.run("touch began; sleep 15")
    """
    ledger(project, code, tasks=[TASK])
    note = project.path / "note"
    with subprocess.Popen(project.command("--agent-record"), env=os.environ | {"NOTE": str(note)}) as run:
        wait_for(lambda: note.exists() and Path(note.read_text(), "workspace/began").exists())
        folder = Path(note.read_text())
        sweep = "from agentbench.environments.storage import episode_folder\nwith episode_folder(): pass"
        subprocess.run([sys.executable, "-c", sweep], check=True)
        assert folder.exists()
        run.send_signal(number)
    assert run.returncode == -number
    if number == signal.SIGKILL:
        subprocess.run([sys.executable, "-c", sweep], check=True)
    assert not folder.exists()
