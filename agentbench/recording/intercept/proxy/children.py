"""Leads the model calls of child processes to the proxy, through their environment."""

import functools
import inspect
import multiprocessing.util
import os
import shlex
import subprocess
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from agentbench.recording.credentials import OTHER_MODEL_KEYS
from agentbench.recording.intercept.door import is_passing
from agentbench.recording.intercept.proxy.endpoints import KEY_VARIABLES, OLLAMA
from agentbench.recording.intercept.proxy.routes import Route
from agentbench.recording.intercept.proxy.server import proxy_origin
from agentbench.recording.intercept.replacing import Replace, replacer
from agentbench.recording.slots import inside_tool
from agentbench.recording.storage.secrets import SCRUBBED, holds_key

MODEL_KEYS = KEY_VARIABLES | set(OTHER_MODEL_KEYS)
_ALWAYS_SET = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY")
_POPEN = inspect.signature(subprocess.Popen.__init__)


def _changes(route: Route, hidden: Collection[str]) -> dict[str, str]:
    """What a child's environment has in the place of the real addresses and keys."""
    changes = dict.fromkeys(hidden, SCRUBBED) | route.variables()
    if any(name.lower() in ("http_proxy", "all_proxy") for name in route.environment):
        exempt = route.environment.get("no_proxy") or route.environment.get("NO_PROXY")
        changes |= dict.fromkeys(("no_proxy", "NO_PROXY"), ",".join(filter(None, [exempt, "127.0.0.1"])))
    return changes


def for_a_command(passed_keys: Collection[str]) -> tuple[Route, dict[str, str]]:
    """Its route and its whole environment, which has no key of any kind but those that the suite passes on."""
    real = dict(os.environ)
    route = Route(proxy_origin(), real, outlives_episode=False)
    keys = [name for name, value in real.items() if value and (holds_key(name, value) or name == "AWS_ACCESS_KEY_ID")]
    return route, real | _changes(route, {*keys, *_ALWAYS_SET} - set(passed_keys))


def _for_a_child(environment: Mapping[Any, Any] | None, program: object = "") -> dict[str, str]:
    """Only the keys of model providers are hidden: such a child is more often a tool, which needs its own."""
    if is_passing() or inside_tool():  # a recorded tool is replayed as a whole
        return {}
    real = {os.fsdecode(k): os.fsdecode(v) for k, v in (os.environ if environment is None else environment).items()}
    route = Route(proxy_origin(), real, outlives_episode=True)
    changes = _changes(route, [name for name in MODEL_KEYS if real.get(name)])
    if Path(str(program)).name.startswith("ollama"):  # which would take it for the address to listen on
        del changes[OLLAMA.variables[0]]
    return changes


def route_children(replace: Replace) -> None:
    popen, system, spawn = subprocess.Popen.__init__, os.system, multiprocessing.util.spawnv_passfds

    @functools.wraps(popen)
    def start(*args: Any, **kwargs: Any) -> None:
        call = _POPEN.bind(*args, **kwargs)
        given, command = call.arguments.get("env"), call.arguments["args"]
        if changes := _for_a_child(given, command[0] if isinstance(command, list | tuple) and command else command):
            usual = {os.fsdecode(name): value for name, value in (os.environ if given is None else given).items()}
            call.arguments["env"] = usual | changes
        popen(*call.args, **call.kwargs)

    def run_in_shell(command: Any) -> int:
        exports = "".join(f"export {name}={shlex.quote(value)}; " for name, value in _for_a_child(None).items())
        return system(exports + os.fsdecode(command))

    def spawn_python(path: Any, args: Any, passfds: Any) -> int:
        settings = [f"{name}={value}" for name, value in _for_a_child(None).items()]
        return spawn(b"/usr/bin/env", ["env", *settings, path, *args[1:]], passfds)

    replace(subprocess.Popen, "__init__", start)
    replace(os, "system", run_in_shell)
    replace(multiprocessing.util, "spawnv_passfds", spawn_python)


@contextmanager
def children_routed() -> Iterator[None]:
    """For processes that start outside of any episode, and may serve one later."""
    with ExitStack() as undo:
        route_children(replacer(undo))
        yield
