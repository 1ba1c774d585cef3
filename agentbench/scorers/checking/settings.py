"""pytest's part of a file that holds other settings too."""

import configparser
import re
import tomllib

from agentbench.environments.workspaces.trees import Entry

SHARED_FILES = ("pyproject.toml", "setup.cfg", "tox.ini")
_SECTION = re.compile(r"^\[(?:tool[.:])?pytest\b.*?(?=^\[|\Z)", re.MULTILINE | re.DOTALL)


def _settings(name: str, text: str) -> object:
    try:
        if name.endswith(".toml"):
            return tomllib.loads(text).get("tool", {}).get("pytest")
        (settings := configparser.RawConfigParser()).read_string(text)
        return {section: dict(settings[section]) for section in settings if "pytest" in section}
    except (ValueError, AttributeError, RecursionError, configparser.Error):
        return text


def with_pytests_part_of(right: Entry | None, name: str, agents: Entry | None) -> Entry | None:
    """The agent's file. Where that part cannot be swapped by its heading, it is all of `right`."""
    old, new = (entry.text if entry else "" for entry in (right, agents))
    if _settings(name, old) == _settings(name, new):
        return agents
    swapped = "\n".join([_SECTION.sub("", new), *_SECTION.findall(old)])
    return Entry("file", swapped.encode()) if agents and _settings(name, swapped) == _settings(name, old) else right
