"""Refuses model calls through HTTP libraries that cannot be recorded, so that none goes live unnoticed."""

import http.client
from urllib.parse import urlsplit

from agentbench.calls.door import is_passing
from agentbench.calls.player import current_player
from agentbench.calls.progress import inside_tool
from agentbench.capture.replacing import Replace
from agentbench.core.cancellation import Cause, Problem
from agentbench.providers.installed import model_operation


def _refuse_model_call(library: str, method: str, url: object) -> None:
    path = urlsplit(str(url)).path
    operation = model_operation(path)
    # Without a body to look at, only the providers' own paths tell these two from a chat or survey service's.
    if operation in ("messages", "responses") and not path.rstrip("/").endswith(f"/v1/{operation}"):
        return
    if method.upper() == "POST" and operation and not (inside_tool() or is_passing()) and (player := current_player()):
        player.abort(Problem.of(Cause.OTHER_LIBRARY, operation=operation, library=library))


def guard_other_libraries(replace: Replace) -> None:
    put = http.client.HTTPConnection.putrequest

    def putrequest(connection: http.client.HTTPConnection, method: str, url: str, *args: bool, **kwargs: bool) -> None:
        if not type(connection).__module__.startswith(("urllib3", "botocore")):  # their door has seen the body
            _refuse_model_call("urllib or http.client", method, url)
        put(connection, method, url, *args, **kwargs)

    replace(http.client.HTTPConnection, "putrequest", putrequest)
