"""`agentbench init`."""

import json
from argparse import Namespace
from importlib import metadata, resources
from urllib.parse import urlsplit

from agentbench.common.errors import shown

_FILES = {"suites/starter.suite.yaml": "suite.yaml", ".github/workflows/agentbench.yml": "workflow.yml"}
_FROM_VARIABLE = "${{ vars.AGENTBENCH_REQUIREMENT }}"


def _requirement() -> str:
    """The commit that this copy was installed from, if CI can reach that too."""
    origin = json.loads(metadata.distribution("pytest-agentbench").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if url.scheme == "https" and not url.username and "vcs_info" in origin:
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return _FROM_VARIABLE


def init(options: Namespace) -> int:
    requirement = _requirement()
    for target, source in _FILES.items():
        path = options.folder / target
        text = resources.files("agentbench.cli").joinpath("starter_files", source).read_text("utf-8")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text.replace("REQUIREMENT_HERE", requirement))
        except FileExistsError:
            print(f"Kept {shown(path)}, which exists.")
        else:
            print(f"Wrote {shown(path)}")
    print("Next: set OPENAI_API_KEY, run `pytest suites/ --agent-record --agent-accept`, and commit cassettes/.")
    if requirement == _FROM_VARIABLE:
        print("For CI, set the repository variable AGENTBENCH_REQUIREMENT to what you gave `pip install`.")
    return 0
