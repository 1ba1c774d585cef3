"""Runs the proxy: one for each process, started when a child first needs it."""

import asyncio
import contextvars
import functools
import os
import socket
import threading

_lock = threading.Lock()


def proxy_origin() -> str:
    with _lock:
        return _started(os.getpid())


@functools.cache
def _started(pid: int) -> str:
    # asyncio turns Nagle's algorithm off only for a socket that names its protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    listener.listen(1024)
    # A daemon, so that Ctrl-C does not wait for a model; and in no context, since it belongs to no episode.
    thread = threading.Thread(target=_serve, args=(listener,), name="agentbench-proxy", daemon=True)
    contextvars.Context().run(thread.start)
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


def _serve(listener: socket.socket) -> None:
    import uvicorn

    from agentbench.capture.proxy.app import app

    config = uvicorn.Config(
        app,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        date_header=False,
        timeout_keep_alive=3600,  # a client that finds its idle connection closed may not retry a POST
    )
    asyncio.run(uvicorn.Server(config).serve([listener]))
