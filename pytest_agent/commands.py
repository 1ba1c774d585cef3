"""The command that records what a run found stale, and nothing that the user had left out."""

import shlex
from pathlib import Path

import pytest


def record_command(config: pytest.Config, paths: list[str], verify: bool) -> str:
    option = config.option
    words = ["pytest", *(target for path in paths for target in _targets(config, path))]
    for flag, value in (("-k", option.keyword), ("-m", option.markexpr)):
        words += [flag, value] if value else []
    words += [f"--deselect={node_id}" for node_id in option.deselect or []]
    words += ["--lf"] * getattr(option, "lf", False)
    words += ["--agent-record", *["--agent-verify"] * verify]
    return shlex.join(words + (["--agent-model", option.agent_model] if option.agent_model else []))


def _targets(config: pytest.Config, path: str) -> list[str]:
    file, node_ids = Path(path).resolve(), []
    for argument in map(str, config.args):
        place, _, names = argument.partition("::")
        if file.is_relative_to((config.invocation_params.dir / place).resolve()):
            if not names:
                return [path]
            node_ids.append(f"{path}::{names}")
    return node_ids or [path]
