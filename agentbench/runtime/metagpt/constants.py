"""`metagpt.const`. The paths depend on the folder that a program runs in, so they are worked out when it asks."""

from pathlib import Path

from agentbench.runtime.folders import project_root, storage_folder
from agentbench.runtime.message import EVERYONE

_BELOW_THE_ROOT = {
    "METAGPT_ROOT": "",
    "DEFAULT_WORKSPACE_ROOT": "workspace",
    "DATA_PATH": "data",
    "EXAMPLE_PATH": "examples",
    "EXAMPLE_DATA_PATH": "examples/data",
    "TEST_DATA_PATH": "tests/data",
    "RESEARCH_PATH": "data/research",
    "TUTORIAL_PATH": "data/tutorial_docx",
    "TMP": "tmp",
}


def constants() -> dict[str, object]:
    return {
        **{name: project_root() / folder for name, folder in _BELOW_THE_ROOT.items()},
        "CONFIG_ROOT": Path.home() / ".metagpt",
        "SERDESER_PATH": storage_folder(),
        "MESSAGE_ROUTE_TO_ALL": EVERYONE,
        "MESSAGE_ROUTE_TO_NONE": "<none>",
        "MESSAGE_ROUTE_FROM": "sent_from",
        "MESSAGE_ROUTE_TO": "send_to",
        "MESSAGE_ROUTE_CAUSE_BY": "cause_by",
        "DEFAULT_LANGUAGE": "English",
    }
