"""Full and read-only disks. Each is a small file system that only the command under test can see."""

import os
import shutil
import subprocess

import pytest
from projects import THREE_CALLS, questions

from agentbench.environments.launching import limits_only

LONG_CALLS = THREE_CALLS.replace('{n}"', '{n} " + "pad " * 500')
PRIVATELY = ["unshare", "--map-root-user", "--mount"]
DISK_BYTES = 2**21
MOUNT = f'mount -t tmpfs -o size={DISK_BYTES} tmpfs "$DISK"'
READ_ONLY = 'mount -o remount,ro,bind "$DISK"'
FILL = f'head -c {DISK_BYTES} /dev/zero > "${{DISK:?}}/filler" 2> /dev/null'


def leaving(pages):
    return f'{FILL}; truncate -s -{pages * os.sysconf("SC_PAGESIZE")} "$DISK/filler"'


@pytest.fixture
def disk(tmp_path):
    (path := tmp_path / "disk").mkdir()
    probe = [*PRIVATELY, "mount", "-t", "tmpfs", "tmpfs", path]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("this system does not let a process mount a file system of its own")
    return path


@pytest.fixture
def run_on_disk(project, disk):
    """Copies the project to the disk, changes the disk, runs pytest there, and brings back what is left."""

    def run(change, *arguments):
        script = f"""
            {MOUNT} && cp -r . "$DISK/project" && cd "$DISK/project" || exit 99
            {change}
            "$@"
            status=$?
            cp -r . "$DISK.after"
            exit $status
        """
        ending = _run(project, disk, script, arguments)
        for name in ("cassettes", "reports"):
            shutil.rmtree(project.path / name, ignore_errors=True)
        shutil.copytree(f"{disk}.after", project.path, dirs_exist_ok=True)
        return ending

    return run


@pytest.fixture
def run_with_full_temp(project, disk):
    def run(*arguments):
        # tempfile passes over a folder in which it can write nothing, so it has to fill once pytest has started.
        project.write("filling.py", f"import os\ndef pytest_runtestloop():\n    os.system({FILL!r})")
        return _run(project, disk, f'{MOUNT} && TMPDIR="$DISK" "$@"', ["-p", "filling", *arguments])

    return run


def _run(project, disk, script, arguments):
    done = subprocess.run(
        [*PRIVATELY, "sh", "-c", script, "sh", *project.command("-p", "no:cacheprovider", *arguments)],
        cwd=project.path,
        env=os.environ | {"DISK": str(disk)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.stderr == "" and "INTERNALERROR" not in done.stdout
    return done.returncode, done.stdout


def files(project, folder):
    return {path: path.read_bytes() for path in (project.path / folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(("pages", "journalled"), [(0, 0), (1, 1), (3, 3)])
@pytest.mark.slow
def test_a_disk_that_fills_while_recording(project, model, run_on_disk, pages, journalled):
    """First the journal does not fit, then only the cassette."""
    if os.sysconf("SC_PAGESIZE") != 4096:
        pytest.skip("the sizes are chosen for pages of 4 KB")
    project.suite(LONG_CALLS)
    project.record()
    before = project.cassettes()
    project.edit("suites/my_agent.py", "pad ", "new ")
    status, output = run_on_disk(leaving(pages), "--agent-record")
    assert (status, project.cassettes()) == (1, before)
    assert "error: Cannot write under" in output and "No space left" in output
    assert not list(project.path.rglob("*.tmp"))
    model.take()
    project.record().assert_outcomes(passed=2)
    assert len(model.requests) == 6 - journalled


@pytest.mark.slow
def test_a_read_only_disk_is_found_before_any_call_is_paid_for(project, model, run_on_disk):
    project.suite()
    status, output = run_on_disk(READ_ONLY, "--agent-record")
    assert (status, model.requests) == (1, [])
    assert "error: Cannot write under" in output and "Read-only file system" in output


@pytest.mark.parametrize("change", [READ_ONLY, leaving(0)], ids=["read-only", "full"])
@pytest.mark.slow
def test_a_baseline_that_cannot_be_written_stays_whole(project, run_on_disk, change):
    project.suite(tasks=questions(3))
    project.record()
    project.run("--agent-accept", "-k", "q0")
    before = files(project, "cassettes")
    status, output = run_on_disk(change, "--agent-accept")
    assert (status, files(project, "cassettes")) == (1, before)
    assert "Nothing was accepted" in output and "3 passed" in output


@pytest.mark.slow
def test_a_report_that_does_not_fit_leaves_the_whole_of_the_last_one(project, run_on_disk):
    project.suite()
    project.record()
    before = files(project, "reports")
    status, output = run_on_disk(leaving(5), "-k", "q0")  # room for all but report.html
    assert (status, files(project, "reports")) == (1, before)
    assert "Cannot write the report" in output


@pytest.mark.skipif(bool(limits_only()), reason="this system cannot confine code")
@pytest.mark.slow
def test_with_a_full_temporary_folder_code_is_still_confined_and_the_gate_still_judges(
    project, model, run_with_full_temp
):
    model.script("def f(): return 1")
    project.suite(scorers=None, sandbox="required", tasks=[{"id": "t", "prompt": "p", "tests": ["assert f() == 1"]}])
    project.record("--agent-accept")
    status, output = run_with_full_temp()
    assert (status, "1 passed" in output, "Gate: passed" in output) == (1, True, True)
    assert "There is no new report. Cannot keep the traces in the temporary folder: No space left" in output


@pytest.mark.slow
def test_a_budget_that_cannot_be_counted_stops_the_recording(project, model, run_with_full_temp):
    project.suite(LONG_CALLS)
    status, output = run_with_full_temp("--agent-record", "--agent-budget", "1000")
    assert (status, len(model.requests)) == (1, 1)
    assert "error: Cannot keep the budget's token count" in output
    project.record().assert_outcomes(passed=2)
    assert len(model.requests) == 6
