"""Ways to spare a test a new process, or a recording that another test has already made."""

import io
import shutil
from contextlib import redirect_stderr, redirect_stdout

import pytest

from agentbench.cli.main import main


def cli(*arguments):
    """Runs an `agentbench` command in this process."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        code = main(list(arguments))
    return pytest.RunResult(code, out.getvalue().splitlines(), err.getvalue().splitlines(), 0)


def built_once(project, name, build):
    """Gives the project the files that `build()` leaves in it. Only the first test that asks for `name` builds them."""
    kept = project.path.with_name(f"built-{name}")
    if kept.exists():
        shutil.copytree(kept, project.path, dirs_exist_ok=True)
    else:
        build()
        shutil.copytree(project.path, kept)
    return project
