"""Installed outside the checkout, the package runs the tutorial word for word."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
import yaml
from projects import ROOT

BLOCK = re.compile(r"(?:<!-- (\w+):? ?(\S*) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
IDENTITY = {
    f"GIT_{who}_{what}": "test@example.invalid" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")
}


@pytest.fixture(scope="session")
def installing():
    """The environment as it was before any test changed it, since pip's settings may be in the home folder."""
    return os.environ | IDENTITY | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "PIP_COMPILE": "0"}


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    for name in ("agentbench", "pytest_agent", "cassettes/reliability"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def shell(script, folder, environment, fails=False):
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == fails, done.stdout
    return done.stdout


def as_a_user(folder, script):
    return f". {folder}/.venv/bin/activate\nunset PYTEST_DISABLE_PLUGIN_AUTOLOAD PYTHONDONTWRITEBYTECODE\n{script}"


def follow_the_tutorial(home, requirement, installing):
    folder, output = home / "capitals", ""
    for mark, name, language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if mark == "install":
            shell(text.replace("path/to/clone", requirement), home, installing)
            shutil.rmtree(home / "checkout")
        elif mark == "file":
            (folder / name).write_text(text)
        elif mark == "edit":
            (folder / name).write_text(re.sub(rf"(?m)^{text.split()[0]} .*\n", text, (folder / name).read_text()))
        elif language == "sh":
            output = shell(as_a_user(folder, text), folder, os.environ | IDENTITY, fails=mark == "fails")
        else:
            assert [line for line in text.splitlines() if line not in [*output.splitlines(), "..."]] == [], output
    assert "scripted" in (folder / "reports/latest/report.html").read_text()
    return folder


def built_files(checkout, installing):
    """What the wheel holds, when it is built from the source distribution as for a release."""
    shell("python -m build", checkout, installing)
    with tarfile.open(*checkout.glob("dist/*.tar.gz")) as source:
        top = {Path(name).parts[1] for name in source.getnames()}
    assert ("LICENSE" in top, "cassettes" in top) == (True, False)
    with zipfile.ZipFile(*checkout.glob("dist/*.whl")) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith(("/RECORD", "/WHEEL"))}


def assert_has_installed(folder, released):
    [site] = folder.glob(".venv/lib/*/site-packages")
    installed = {path.relative_to(site).as_posix() for path in site.glob("*agent*/**/*") if path.is_file()}
    assert {name for name in installed - released.keys() if not re.search("__pycache__|dist-info", name)} == set()
    assert [name for name, data in released.items() if (site / name).read_bytes() != data] == []


@pytest.mark.slow
def test_the_tutorial_from_a_git_url_and_then_the_workflow_from_a_wheel(installing, checkout, tmp_path):
    shell("git init -q; git add .; git commit -qm all", checkout, installing)
    released = built_files(checkout, installing)
    folder = follow_the_tutorial(tmp_path, f"git+{checkout.as_uri()}", installing)
    assert_has_installed(folder, released)

    worse = """
        git switch -c worse
        sed -i 's/ only//' suites/guide.py
        rm cassettes/capitals/*/baseline.json
        agentbench fake fake.py:reply pytest suites/ --agent-record --agent-accept
        git commit -am worse
        git switch main
    """
    shell(as_a_user(folder, worse), folder, os.environ | IDENTITY)
    runner = tmp_path / "runner"
    # The runner keeps the dependencies, which take long to install. Its wheel must declare the same ones.
    shell(as_a_user(folder, f"pip uninstall -y pytest-agentbench; git clone . {runner}"), folder, installing)
    steps = yaml.safe_load((runner / ".github/workflows/agentbench.yml").read_text())["jobs"]["replay"]["steps"]
    install, *tests = (as_a_user(folder, step["run"]) for step in steps if "run" in step)
    shell(install, runner, installing)
    assert_has_installed(folder, released)
    pull_request = os.environ | {"TARGET": "main"}
    assert "Gate: passed" in shell("\n".join(tests), runner, pull_request)
    assert "Gate: FAILED" in shell("\n".join(["git switch worse", *tests]), runner, pull_request, fails=True)
