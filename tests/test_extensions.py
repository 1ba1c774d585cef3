"""The package that docs/extending.md shows is installed with pip, and used by suites."""

import importlib
import json
import re
import subprocess
import sys
import tomllib
import zipfile

import jsonschema
import pytest
from projects import ROOT, questions

from agentbench.core import registry
from agentbench.core.errors import InputError
from agentbench.fake.protocols import Raw
from agentbench.suites.loading import load_suite
from agentbench.suites.schema import suite_schema

pytestmark = pytest.mark.slow

GUIDE = (ROOT / "docs/extending.md").read_text()
AGENT = """
import os
import httpx2

def agent(task):
    if task.workspace:
        task.workspace.write("done", "")
    body, key = {"model": "o", "question": task.prompt}, {"x-oracle-key": os.environ["ORACLE_KEY"]}
    return httpx2.post(os.environ["ORACLE_URL"] + "/ask", json=body, headers=key).json()["answer"]
"""
TASKS = """
[[task]]
id = "brief"
prompt = "one"

[[task]]
id = "wordy"
prompt = "one two three"
"""
NOTE_MODULES = """
import pathlib, sys

def pytest_unconfigure():
    pathlib.Path("modules.txt").write_text(" ".join(sys.modules))
"""


def install(folder, name, entry_points, files):
    """Makes a wheel by hand, since a build backend would have to be downloaded. Returns where pip put it."""
    lines = []
    for group, entries in entry_points.items():
        lines += [f"[{group}]", *map(" = ".join, entries.items())]
    metadata = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": "\n".join(lines),
        "RECORD": "",
    }
    with zipfile.ZipFile(wheel := folder / f"{name}-1-py3-none-any.whl", "w") as archive:
        for path, text in (files | {f"{name}-1.dist-info/{each}": text for each, text in metadata.items()}).items():
            archive.writestr(path, text)
    options = ["--quiet", "--no-index", "--no-deps", "--disable-pip-version-check", "--target", folder / "site"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, wheel], check=True)
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = dict(re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```", GUIDE, re.DOTALL))
    entry_points = tomllib.loads(files.pop("pyproject.toml"))["project"]["entry-points"]
    entry_points["agentbench.scorers"] |= {"broken": "acme.broken:Broken", "plain": "os:getcwd"}
    entry_points["agentbench.task_formats"] |= {".odd": "os:getcwd"}
    files["acme/broken.py"] = "import a_missing_library"
    return install(tmp_path_factory.mktemp("acme"), "acme", entry_points, files)


@pytest.fixture
def in_this_process(site, monkeypatch):
    def forget():
        registry.load.cache_clear()
        registry._entry_points.cache_clear()

    monkeypatch.syspath_prepend(site)
    forget()
    yield
    forget()


def modules_of_a_run(project, site, monkeypatch, *arguments):
    monkeypatch.setenv("PYTHONPATH", str(site))
    project.write("conftest.py", NOTE_MODULES)
    project.run_apart(*arguments)
    return set(project.read("modules.txt").split())


def test_each_extension_is_used(project, site, model, monkeypatch):
    project.write("suites/tasks.toml", TASKS)
    project.suite(AGENT, name="a", tasks="tasks.toml", scorers=[{"max_words": 2}])
    project.write("suites/katas/ci/kata.md", "Finish it.")
    project.write("suites/katas/ci/start/empty.txt", "")
    project.write("suites/katas/ci/tests/is_ci.sh", 'test "$CI" = true && test -f done')
    for name, environment in (("b", "ci"), ("c", "local")):
        project.suite(AGENT, name=name, tasks="katas", check="sh is_ci.sh", environment=environment)
    model.reply = lambda body: Raw(body=json.dumps({"answer": body["question"]}))
    monkeypatch.setenv("ORACLE_URL", model.origin)
    monkeypatch.setenv("ORACLE_KEY", "the-oracles-key-123")

    assert "acme.broken" not in modules_of_a_run(project, site, monkeypatch, "--agent-record")
    assert list(zip(project.column("task"), project.column("status"), strict=True)) == [
        ("brief", "solved"),
        ("wordy", "unsolved"),
        ("ci", "solved"),
        ("ci", "unsolved"),
    ]
    assert project.column("reason")[1] == "the answer has 3 words"
    [call] = project.traces[0]["spans"]
    assert (call["api"], call["output"], len(project.cassettes())) == ("oracle", "one", 4)


def test_what_a_suite_does_not_use_is_not_imported(project, site, monkeypatch):
    project.suite("def agent(task): return 'right'", llm=None, tasks=questions(1))
    modules = modules_of_a_run(project, site, monkeypatch, "--agent-record")
    assert project.column("status") == ["solved"]
    unused = ["scorers.judge", "scorers.hidden_tests", "scorers.check", "tasks.csv_file", "tasks.exercism"]
    assert modules.isdisjoint(f"agentbench.{name}" for name in unused)
    assert modules.isdisjoint(["acme.scorer", "acme.formats", "acme.environment", "acme.broken"])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"scorers": ["broken"]}, "`broken` of the package acme cannot be loaded: ModuleNotFoundError: No module"),
        ({"scorers": ["plain"]}, "`plain` in agentbench.scorers is not a subclass of Scorer"),
        ({"tasks": "t.odd"}, "`.odd` in agentbench.task_formats is not a subclass of FileFormat"),
        ({"scorers": ["max_word"]}, "scorers[0]: there is no such scorer. Did you mean `max_words`?"),
        ({"scorers": ["max_words"]}, "scorers[0]: needs its `limit`. Write `{max_words: LIMIT}`."),
        ({"scorers": [{"max_words": {"limt": 1}}]}, "scorers[0].max_words.limt: unknown key. Did you mean `limit`?"),
        ({"scorers": [{"exact": 1}]}, "scorers[0].exact: takes no options"),
        ({"tasks": "t.toml"}, "t.toml:1: Expected"),
    ],
)
def test_a_mistake_is_named(project, in_this_process, keys, message):
    project.write("suites/t.toml", "not toml")
    project.write("suites/t.odd", "")
    project.suite(**keys)
    with pytest.raises(InputError, match=re.escape(message)):
        load_suite(project.path / "suites/s.suite.yaml")


def test_other_options_redefine_a_task(project, in_this_process):
    def digests(options):
        project.suite(scorers=[{"max_words": options}])
        return load_suite(project.path / "suites/s.suite.yaml").task_digests

    assert digests(2) == digests({"limit": 2}) != digests(3)


def test_the_schema_knows_the_scorer_and_its_options(in_this_process):
    is_valid = jsonschema.Draft202012Validator(suite_schema()).is_valid
    scorers = [{"max_words": 2}, {"max_words": {"limit": 2}}, "max_words", {"max_words": "two"}]
    assert [is_valid({"tasks": "t.toml", "scorers": [each]}) for each in scorers] == [True, True, False, False]


def test_the_public_names_exist():
    rows = re.findall(r"^\| `(agentbench\S+)` \|(.*)", GUIDE, re.MULTILINE)
    names = [(module, name) for module, row in rows for name in re.findall(r"`(\w+)`", row)]
    assert names
    assert [name for module, name in names if not hasattr(importlib.import_module(module), name)] == []
