"""The ready-made command agents. Each file in this folder holds the keys of one `agent`."""

from pathlib import Path
from typing import Any

from agentbench.core.errors import suggestion
from agentbench.core.yaml_file import YamlFile


def preset_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}


def with_preset(given: dict[str, Any]) -> dict[str, Any]:
    """An agent's keys over those of its preset. A mapping is merged by its keys, and null removes one."""
    if (name := given.get("preset")) is None:
        return given
    if str(name) not in (files := preset_files()):
        raise ValueError(f"there is no preset `{name}`. {suggestion(str(name), files)}")
    return _merged(YamlFile(files[name]).value(as_text=True), given)


def _merged(usual: Any, given: dict[str, Any]) -> dict[str, Any]:
    inner = {key: _merged(usual[key], own) for key, own in given.items() if type(usual.get(key)) is type(own) is dict}
    return {key: value for key, value in (usual | given | inner).items() if value is not None}
