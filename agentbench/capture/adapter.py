"""What the adapters for HTTP libraries share: patching, and telling a model call from other requests."""

from collections.abc import Callable
from contextlib import ExitStack

from agentbench.core.context import current_episode, is_any_running, is_passing
from agentbench.providers.installed import model_operation

Replace = Callable[[object, str, object], None]
"""Replaces an attribute until the patches are taken away. Takes the owner, the attribute's name and the new value."""


def replacer(undo: ExitStack) -> Replace:
    def replace(owner: object, name: str, value: object) -> None:
        undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    return replace


def may_be_model_call(method: str, path: str) -> bool:
    """Whether the request's body is worth reading for `is_model_call`."""
    if is_passing() or not is_any_running():
        return False
    operation = model_operation(path)
    return bool(operation and (method == "POST" or "/resp_" in operation)) or _is_in_cassette(method, path)


def _is_in_cassette(method: str, path: str) -> bool:
    episode = current_episode()
    return episode is not None and episode.transport.cassette.matcher.holds(method, model_operation(path) or path)


def is_model_call(method: str, path: str, body: bytes) -> bool:
    # Chat, mail and survey services have endpoints of these names too.
    if model_operation(path) not in ("messages", "responses") or _is_in_cassette(method, path):
        return True
    return any(key in body for key in (b'"model"', b'"messages"', b'"input"'))
