"""The `metagpt.*` import paths, as aliases that exist only on request."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from agentbench import runtime
from agentbench.core import settings
from agentbench.runtime import role_context
from agentbench.runtime.message import EVERYONE
from agentbench.runtime.metagpt import helpers
from agentbench.runtime.saving import project_root, storage_folder

_MODULES = {
    "metagpt": "",
    "metagpt.actions": "Action ActionOutput UserRequirement PrepareDocuments WritePRD",
    "metagpt.actions.action": "Action",
    "metagpt.actions.action_node": "ActionNode",
    "metagpt.actions.action_output": "ActionOutput",
    "metagpt.actions.add_requirement": "UserRequirement",
    "metagpt.actions.prepare_documents": "PrepareDocuments",
    "metagpt.actions.write_prd": "WritePRD",
    "metagpt.config2": "Config config",
    "metagpt.configs": "",
    "metagpt.configs.llm_config": "LLMConfig",
    "metagpt.const": "",
    "metagpt.context": "Context",
    "metagpt.environment": "Environment",
    "metagpt.llm": "LLM",
    "metagpt.logs": "logger",
    "metagpt.memory": "Memory",
    "metagpt.roles": "Role ProductManager",
    "metagpt.roles.product_manager": "ProductManager",
    "metagpt.roles.role": "Role RoleContext RoleReactMode Message logger",
    "metagpt.schema": "Message UserMessage SystemMessage AIMessage Plan Task TaskResult",
    "metagpt.team": "Team NoMoneyException",
    "metagpt.utils": "",
    "metagpt.utils.common": (
        "any_to_name any_to_str NoMoneyException CodeParser OutputParser aread awrite read_json_file write_json_file"
    ),
    "metagpt.utils.file": "File",
    "metagpt.utils.repair_llm_raw_output": "extract_state_value_from_output",
}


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


def _constants() -> dict[str, object]:
    """`metagpt.const`. The paths depend on the current folder, so they are worked out when a program asks."""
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


def _lacking(name: str) -> str:
    return f"{name} is a part of MetaGPT that agentbench does not provide. See its docs/metagpt.md."


def _ours(name: str) -> object:
    if name == "config":
        return runtime.Config.default()
    ours = "PlanStep" if name == "Task" else name
    homes = (runtime, importlib.import_module("agentbench.agents"), helpers, settings, role_context)
    return next(getattr(home, ours) for home in homes if hasattr(home, ours))


class _Alias(ModuleType):
    def __getattr__(self, name: str) -> object:
        path, provided = f"{self.__name__}.{name}", _MODULES[self.__name__].split()
        if self.__name__ == "metagpt.const":
            if name in (known := _constants()):
                return known[name]
            provided = list(known)
        if name == "__all__":
            return provided
        if name in provided:
            return vars(self).setdefault(name, _ours(name))
        if path in _MODULES:
            return importlib.import_module(path)
        # `from ... import` would replace an AttributeError's message, but tools that probe modules expect one.
        caller = sys._getframe(1)
        importing = caller.f_code.co_name == "_handle_fromlist" and not name.startswith("__")
        raise (ImportError if importing else AttributeError)(_lacking(path))


class _Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != "metagpt":
            return None
        if name not in _MODULES:
            raise ModuleNotFoundError(_lacking(name), name=name)
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Alias(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


@contextmanager
def metagpt_paths() -> Iterator[None]:
    """Provide the aliases, unless MetaGPT itself is installed."""
    installed = find_spec("metagpt")
    if installed and installed.origin:  # a bare folder of that name has no origin
        yield
        return
    sys.meta_path.insert(0, finder := _Finder())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name in _MODULES:
            sys.modules.pop(name, None)
