"""Refuses model calls through HTTP libraries that cannot be recorded, so that none goes live unnoticed."""

import http.client
import sys
from urllib.parse import urlsplit

from agentbench.providers.table import model_operation
from agentbench.recording.intercept.replacing import Replace
from agentbench.recording.player import current_player
from agentbench.recording.problems import Cause, Problem
from agentbench.recording.slots import inside_tool


def _refuse_model_call(library: str, method: str, url: object) -> None:
    path = urlsplit(str(url)).path
    operation = model_operation(path)
    # Without a body to look at, only the providers' own paths tell these two from a chat or survey service's.
    if operation in ("messages", "responses") and not path.rstrip("/").endswith(f"/v1/{operation}"):
        return
    if method.upper() == "POST" and operation and not inside_tool() and (player := current_player()):
        player.abort(Problem.of(Cause.OTHER_LIBRARY, operation=operation, library=library))


def guard_other_libraries(replace: Replace) -> None:
    put = http.client.HTTPConnection.putrequest

    def putrequest(connection: http.client.HTTPConnection, method: str, url: str, *args: bool, **kwargs: bool) -> None:
        _refuse_model_call("requests or urllib", method, url)
        put(connection, method, url, *args, **kwargs)

    replace(http.client.HTTPConnection, "putrequest", putrequest)
    if aiohttp := sys.modules.get("aiohttp"):
        send = aiohttp.ClientSession._request

        async def request(session: object, method: str, str_or_url: object, **kwargs: object) -> object:
            _refuse_model_call("aiohttp", method, str_or_url)
            return await send(session, method, str_or_url, **kwargs)

        replace(aiohttp.ClientSession, "_request", request)
