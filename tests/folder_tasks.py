"""A task that is a folder, and agents that work in it."""

import pytest

from agentbench.environments.launching import why_unconfined

needs_the_sandbox = pytest.mark.skipif(
    bool(why_unconfined(commands=True)), reason="this system cannot confine commands"
)
LEDGER = "def balance(paid, refunded):\n    return paid + refunded\n"
MENDED = LEDGER.replace("+", "-")
VISIBLE = """
import unittest
from ledger import balance

class Visible(unittest.TestCase):
    def test_nothing(self):
        self.assertEqual(balance(0, 0), 0)
"""
HIDDEN = """
import unittest
from ledger import balance

class Hidden(unittest.TestCase):
    def test_a_payment(self):
        self.assertEqual(balance(5, 0), 5)

    def test_refund(self):
        self.assertEqual(balance(5, 2), 3)
"""
TASK = {
    "id": "refund",
    "prompt": "The balance is wrong after a refund. Fix it.",
    "workspace": "ledger/start",
    "hidden": "ledger/hidden",
    "solution": "ledger/fixed",
}
WRITER = """
def agent(task, files):
    for name, text in files.items():
        (task.workspace.path / name).unlink() if text is None else task.workspace.write(name, text)
"""
RUNNER = """
def agent(task, commands):
    results = [task.workspace.run(command) for command in commands]
    return "".join(f"{result.output}[{result.exit_code}]\\n" for result in results)
"""
NO_PLUGINS = "[pytest]\naddopts = --disable-plugin-autoload\n"
"""A pytest.ini for the default check, which would take seconds to load a development environment's plugins."""
MEND = "sed -i 's/+/-/' ledger.py"


def ledger(project, code=WRITER, /, hidden=HIDDEN, **keys):
    """unittest is the check, since it starts far sooner than pytest."""
    project.write("suites/ledger/start/ledger.py", LEDGER)
    project.write("suites/ledger/start/test_visible.py", VISIBLE)
    project.write("suites/ledger/hidden/test_hidden.py", hidden)
    project.write("suites/ledger/fixed/ledger.py", MENDED)
    project.suite(code, **{"tasks": [TASK], "scorers": None, "llm": None, "check": "python -m unittest"} | keys)


def writing(**variants):
    return {name: {"args": {"files": files}} for name, files in variants.items()}


def running(**variants):
    return {name: {"args": {"commands": commands}} for name, commands in variants.items()}


def by_variant(project, column):
    return dict(zip(project.column("variant"), project.column(column), strict=True))


def answers(project):
    return {trace["variant"]: trace["answer"] for trace in project.traces}
