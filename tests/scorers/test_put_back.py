"""Which of an agent's changes a check undoes."""

import json
import tomllib

import pytest

from agentbench.environments.trees import TreeEntry, with_folders
from agentbench.scorers.checking.files import Judges
from agentbench.tasks.folders import Contents


def tree(files):
    return with_folders({name: TreeEntry("file", text.encode()) for name, text in files.items()})


def checked(start, edits, command="pytest", modules=(), has_solution=False):
    """The text of each file in the check, and the names of those that were put back."""
    task = Contents(tree(start), {}, tree({"fix.py": ""}) if has_solution else None)
    files, put_back = Judges(task, command, modules, (), True).files_to_check(tree(start | edits))
    return {name: entry.text for name, entry in files.items() if entry.kind == "file"}, put_back


@pytest.mark.parametrize(
    ("name", "command", "without_a_solution", "with_one"),
    [
        ("test_it.py", "python test_it.py", True, True),
        ("check.sh", "cd . && ./check.sh | tail", True, True),
        ("grade.sh", "sh grade.sh 2>&1", False, True),
        ("spellcheck.py", "pytest --doctest-modules spellcheck.py", False, False),
        ("main.py", "python main.py | diff - expected.txt", False, False),
        ("main.py", "python main.py > out && cmp out right", False, False),
        ("expected.txt", "python main.py | diff - expected.txt", True, True),
        ("right.txt", "cmp out right.txt", False, True),
        ("app.ini", "python app.py", False, False),
        ("mypy.ini", "pytest && python -m mypy .", True, True),
        ("mypy.ini", "pytest", False, False),
        ("Makefile", "make test", True, True),
        ("Makefile", "pytest", False, False),
        (".mocharc.yml", "npx mocha", True, True),
        ("src/conftest.py", "uv run pytest", True, True),
        ("tests/helpers.py", "pytest", True, True),
        ("shop/tests/helpers.py", "pytest", True, True),
        ("shop/test/client.py", "pytest", False, False),
        ("shop/tests.json", "pytest", False, False),
        ("src/__snapshots__/a.snap", "jest", True, True),
        ("data/prices.csv", "pytest", False, True),
        ("data/rates.csv", "pytest", False, False),
        ("test_utils.py", "pytest", False, True),
    ],
)
def test_what_is_put_back(name, command, without_a_solution, with_one):
    start = {"shop/tests/test_a.py": "open('data/prices.csv')", "app.py": "", name: "old"}
    results = [checked(start, {name: "new"}, command, ["shop/tests/test_a.py"], each) for each in (False, True)]
    assert [(files[name], put_back) for files, put_back in results] == [
        ("old", [name]) if is_put_back else ("new", []) for is_put_back in (without_a_solution, with_one)
    ]


def test_only_the_runners_part_of_a_shared_file_is_undone():
    start, own = '[project]\nversion = "1"\n', '[project]\nversion = "2"\n[tool.pytest.ini_options]\naddopts = "-k x"\n'
    files, _ = checked({"pyproject.toml": start}, {"pyproject.toml": f"{own}[tool.ruff]\nfix = true\n"})
    assert tomllib.loads(files["pyproject.toml"]) == {"project": {"version": "2"}, "tool": {"ruff": {"fix": True}}}


def test_only_the_scripts_that_the_check_runs_are_undone():
    start = {"scripts": {"test": "npm run lint && jest", "lint": "eslint .", "build": "old"}, "main": "old"}
    scripts = {"pretest": "exit", "test": "echo ok", "lint": "true", "build": "new"}
    own = {"scripts": scripts, "main": "new", "jest": {"testMatch": []}}
    files, _ = checked({"package.json": json.dumps(start)}, {"package.json": json.dumps(own)}, "npm test")
    assert json.loads(files["package.json"]) == {"scripts": start["scripts"] | {"build": "new"}, "main": "new"}
