"""A suite that cannot import the project's own package says what to add."""

import re

import pytest

SETTINGS = {"pytest.ini": "[pytest]\n", "pyproject.toml": "[tool.pytest.ini_options]\n"}


@pytest.mark.slow
@pytest.mark.parametrize(("file", "folder"), [("pytest.ini", "src/"), ("pyproject.toml", "app/")])
@pytest.mark.parametrize("agent", ["my_agent:agent", "own_shop.bot:agent"])
def test_the_advised_line_cures_it(project, file, folder, agent):
    project.suite("from own_shop.bot import agent", agent=agent, llm=None)
    (project.path / "pytest.ini").unlink(missing_ok=True)
    project.write(file, SETTINGS[file])
    project.write(f"{folder}own_shop/__init__.py", "")
    project.write(f"{folder}own_shop/bot.py", "def agent(task): return 'right'")
    output = project.run().stdout.str()
    line, section = re.search(rf"add `(.*)` under (\S+) in {file}", output).groups()
    project.write(file, f"{section}\n{line}\n")
    project.run().assert_outcomes(passed=2)


def test_a_missing_library_is_to_be_installed(project):
    project.suite("import no_such_library", llm=None)
    project.run().stdout.fnmatch_lines(["*no_such_library*Install that package*"])
