"""The names under which the parts of the plugin hand things to each other."""

import pytest

STARTED = pytest.StashKey[float]()
SUITE_SUFFIXES = (".suite.yaml", ".suite.yml")
PAYLOAD = "agentbench"
"""The attribute of a test report that carries an episode, as plain data, to the controller."""
KEPT_MARK = ".agentbench-kept"
