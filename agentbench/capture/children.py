"""Leads the model calls of child processes to the proxy, through their environment, and has each one guarded."""

import _posixsubprocess
import functools
import inspect
import multiprocessing.util
import os
import shlex
import subprocess
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from agentbench.calls.progress import inside_tool
from agentbench.capture.adapter import Replace
from agentbench.capture.credentials import real_key
from agentbench.capture.routes import Route
from agentbench.capture.starting import guard_forks, guard_variables, guarded
from agentbench.capture.telemetry import SWITCHED_OFF
from agentbench.cassettes.calls import model_calls
from agentbench.cassettes.redaction import holds_key, placeholder_for
from agentbench.core.context import EpisodeContext, current_episode, is_any_running, is_passing
from agentbench.core.variables import current_variables
from agentbench.providers.installed import addresses, key_variables, url_variables

_WHERE_THERE_IS_NONE = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY")
_POPEN = inspect.signature(subprocess.Popen.__init__)


def _episode_variables() -> dict[str, str]:
    return episode.variables if (episode := current_episode()) else {}


def _changes(route: Route, hidden: Collection[str]) -> dict[str, str]:
    """What a child's environment has in the place of the real addresses and keys."""
    unusual = [name for each in addresses() if not each.default for name in each.variables if name in route.environment]
    route.placeholders += [*hidden, *unusual]
    changes = {name: placeholder_for(name) for name in hidden} | route.variables() | _episode_variables() | SWITCHED_OFF
    if any(name.lower() in ("http_proxy", "all_proxy") for name in route.environment):
        exempt = route.environment.get("no_proxy") or route.environment.get("NO_PROXY")
        changes |= dict.fromkeys(("no_proxy", "NO_PROXY"), ",".join(filter(None, [exempt, "127.0.0.1"])))
    return changes


def for_a_command(passed_keys: Collection[str], episode: EpisodeContext) -> tuple[Route, dict[str, str]]:
    """The route and the whole environment of a command agent, which has no keys but those that the suite passes on.

    An agent may choose its provider by the keys that it finds. So a replay shows it those of the recording.
    """
    real, cassette = current_variables(), episode.transport.cassette
    recorded = cassette.recorded or []
    route = Route(real, outlives_episode=False)
    present = {
        name for name in real if real_key(real, name) and (holds_key(name, real[name]) or name in key_variables())
    }
    keys = {name for call in model_calls(recorded) for name in call.variables.split() if name not in url_variables()}
    if keys and not cassette.has_live_calls:
        keys |= present - key_variables()
    else:
        # A client demands a key even for a server that needs none.
        keyless = [e for e in addresses() if e.needs_key and not e.keys.keys() & present]
        keys |= present | {next(iter(endpoint.keys)) for endpoint in keyless if endpoint.configured(real)}
        keys |= set() if present & key_variables() else set(_WHERE_THERE_IS_NONE)
    passed = present & set(passed_keys)
    route.placeholders += passed
    kept = {name: value for name, value in real.items() if name not in key_variables()}
    return route, kept | _changes(route, keys - passed)


def _for_a_child(environment: Mapping[Any, Any] | None) -> dict[str, str]:
    # A module may have kept one of our functions, and a test that is no episode may call it.
    return {} if is_passing() or not is_any_running() else _for_models(environment) | guard_variables()


def _for_models(environment: Mapping[Any, Any] | None) -> dict[str, str]:
    """Only the keys of model providers are hidden: such a child is more often a tool, which needs its own."""
    real = current_variables(environment)
    if environment is not None and not real.keys() & (key_variables() | url_variables()):  # no model for this child
        return {}
    if inside_tool():  # a recorded tool is replayed as a whole
        return _episode_variables()
    route = Route(real, outlives_episode=True)
    return _changes(route, [name for name in key_variables() if real.get(name)])


def _redirected(command: Any, usual: Mapping[str, Any], changes: dict[str, str]) -> Any:
    """A base URL may be handed over as an argument."""
    if not isinstance(command, list | tuple):
        return command
    if [Path(str(part)).name for part in command[:2]] == ["ollama", "serve"]:
        changes.pop("OLLAMA_HOST", None)  # which it would take for the address to listen on
    moved = {
        usual[name]: changes[name] for name in url_variables() & usual.keys() & changes.keys() if "://" in usual[name]
    }
    return [moved.get(part, part) if isinstance(part, str) else part for part in command]


def route_children(replace: Replace) -> None:
    popen, system, spawn = subprocess.Popen.__init__, os.system, multiprocessing.util.spawnv_passfds

    @functools.wraps(popen)
    def start(*args: Any, **kwargs: Any) -> None:
        call = _POPEN.bind(*args, **kwargs)
        if changes := _for_a_child(given := call.arguments.get("env")):
            usual = current_variables(given)
            call.arguments["args"] = _redirected(call.arguments["args"], usual, changes)
            call.arguments["env"] = usual | changes

        def start_it() -> int:
            popen(*call.args, **call.kwargs)
            return int(call.args[0].pid)

        guarded(start_it)

    def run_in_shell(command: Any) -> int:
        exports = "".join(f"export {name}={shlex.quote(value)}; " for name, value in _for_a_child(None).items())
        return guarded(functools.partial(system, exports + os.fsdecode(command)), gives_pid=False)

    def spawn_python(path: Any, args: Any, passfds: Any) -> int:
        settings = [f"{name}={value}" for name, value in _for_a_child(None).items()]
        return spawn(b"/usr/bin/env", ["env", *settings, path, *args[1:]], passfds)

    def posix_spawn(usual: Callable[..., int], path: Any, argv: Any, env: Any, /, **options: Any) -> int:
        whole = current_variables(env) | _for_a_child(env)
        return guarded(functools.partial(usual, path, argv, whole, **options))

    def fork_exec(usual: Callable[..., int], /, *args: Any) -> int:
        return guarded(functools.partial(usual, *args))

    guard_forks()
    # multiprocessing and joblib start their workers with this.
    replace(_posixsubprocess, "fork_exec", functools.partial(fork_exec, _posixsubprocess.fork_exec))
    replace(subprocess.Popen, "__init__", start)
    replace(os, "system", run_in_shell)
    replace(multiprocessing.util, "spawnv_passfds", spawn_python)
    for name in ("posix_spawn", "posix_spawnp"):
        replace(os, name, functools.partial(posix_spawn, getattr(os, name)))
