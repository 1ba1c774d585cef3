"""Refuses model calls through HTTP libraries that cannot be recorded, so that none goes live unnoticed."""

import http.client
import sys
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from agentbench.recording.calls import model_operation
from agentbench.recording.player import current_player, inside_tool


def _refuse_model_call(library: str, method: str, url: Any) -> None:
    path = urlsplit(str(url)).path
    operation = model_operation(path)
    # Without a body to look at, only the providers' own paths tell these two from a chat or survey service's.
    if operation in ("messages", "responses") and not path.rstrip("/").endswith(f"/v1/{operation}"):
        return
    if method.upper() == "POST" and operation and not inside_tool() and (player := current_player()):
        player.abort(
            f"A model call ({operation}) went through {library}, which cannot be recorded. "
            "Use a client built on httpx2 or httpx, or wrap the call in a @recorded function."
        )


def guard_other_libraries(replace: Callable[[Any, str, Any], None]) -> None:
    put = http.client.HTTPConnection.putrequest

    def putrequest(connection: Any, method: str, url: str, *args: Any, **kwargs: Any) -> None:
        _refuse_model_call("requests or urllib", method, url)
        put(connection, method, url, *args, **kwargs)

    replace(http.client.HTTPConnection, "putrequest", putrequest)
    if aiohttp := sys.modules.get("aiohttp"):
        send = aiohttp.ClientSession._request

        async def request(session: Any, method: str, str_or_url: Any, **kwargs: Any) -> Any:
            _refuse_model_call("aiohttp", method, str_or_url)
            return await send(session, method, str_or_url, **kwargs)

        replace(aiohttp.ClientSession, "_request", request)
