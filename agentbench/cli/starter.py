"""`agentbench init` and `agentbench schema`."""

import json
from argparse import Namespace
from importlib import metadata, resources
from pathlib import Path
from urllib.parse import urlsplit

from agentbench.cli.wheel import packed
from agentbench.core.errors import shown
from agentbench.suites.schema import suite_schema

_SUITE = "suites/starter.suite.yaml"
_WORKFLOW = ".github/workflows/agentbench.yml"
_OF_A_ROLE = {_SUITE: "suite.yaml"}
_OF_A_COMMAND = {
    _SUITE: "command_suite.yaml",
    "suites/fixer.py": "fixer.txt",
    "suites/average/start/stats.py": "start.txt",
    "suites/average/solution/stats.py": "solution.txt",
    "suites/average/hidden/test_stats.py": "hidden.txt",
}


def _schema_text() -> str:
    return json.dumps(suite_schema(), indent=2) + "\n"


def schema(options: Namespace) -> int:
    print(_schema_text(), end="")
    return 0


def _template(name: str) -> bytes:
    return resources.files("agentbench.cli").joinpath("starter_files", name).read_bytes()


def _for_ci() -> dict[str, bytes]:
    """The workflow installs the commit that this copy came from, or else a copy that is committed beside it."""
    installed = metadata.distribution("pytest-agentbench")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url, files = urlsplit(origin.get("url", "")), {}
    if url.scheme == "https" and not url.username and "vcs_info" in origin:
        requirement = f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    else:
        name, data = packed(installed)
        files[requirement := f".github/{name}"] = data
    return {_WORKFLOW: _template("workflow.yml").replace(b"REQUIREMENT_HERE", requirement.encode()), **files}


def _write_new(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        print(f"Kept {shown(path)}, which exists.")
    else:
        print(f"Wrote {shown(path)}")


def init(options: Namespace) -> int:
    suites = options.folder / "suites"
    has_own = any(path != options.folder / _SUITE for path in suites.rglob("*.suite.y*ml"))
    # Beside a recorded suite, a starter that has no cassettes would fail the first run in CI.
    starter = _OF_A_COMMAND if options.from_command else {} if has_own else _OF_A_ROLE
    files = {target: _template(source) for target, source in starter.items()}
    for target, data in (files | {"suites/suite.schema.json": _schema_text().encode()} | _for_ci()).items():
        _write_new(options.folder / target, data)
    if starter:
        print("Next: set OPENAI_API_KEY, run `pytest suites/ --agent-record --agent-accept`, and commit everything.")
    else:
        print("Next: commit these files. For your editor to check a suite, make this its first line:")
        print("# yaml-language-server: $schema=suite.schema.json")
    return 0
