"""An MCP server's tools as actions. Users' cassettes hold the prompt word for word."""

import functools
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pydantic import Field

from agentbench.capture.recorded import recorded
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import abort_episode, at_end
from agentbench.core.errors import describe
from agentbench.core.json_values import readable_json
from agentbench.runtime import Action, Message, TaskResult, prompts
from agentbench.runtime.decisions import first_json

ARGUMENTS = """\
{history}

Call the tool {tool}
Answer with its arguments alone, as one JSON object that fits this schema:
{schema}"""


def _text_of(part: Any) -> str:
    """The text of a part of a tool's result. A resource that is binary, or only linked to, gives its address."""
    content = getattr(part, "resource", part)
    address = f" {content.uri}" if hasattr(content, "uri") else ""
    return str(getattr(content, "text", f"[{part.type}{address}]"))


class _McpServer:
    """A server that starts when a call is not in the cassette, and stops with the episode."""

    def __init__(self, name: str, parameters: dict[str, Any]) -> None:
        self._parameters = parameters
        self._stack = ExitStack()
        self._connection: tuple[Any, Any] | None = None
        self.list_tools = recorded(name=f"{name}/tools/list")(self._list_tools)
        self.call_tool = recorded(name=f"{name}/tools/call")(self._call_tool)

    def _request(self, method: str, *args: object, **kwargs: object) -> Any:
        portal, client = self._connection or self._connect()
        return portal.call(functools.partial(getattr(client, method), *args, **kwargs))

    def _connect(self) -> tuple[Any, Any]:
        at_end(self._close)
        log = self._stack.enter_context(tempfile.TemporaryFile("w+", errors="replace"))  # noqa: SIM115
        try:
            from anyio.from_thread import start_blocking_portal
            from mcp import Client, StdioServerParameters, stdio_client

            # The session has a thread of its own, since roles are built outside any event loop.
            portal = self._stack.enter_context(start_blocking_portal())
            client = Client(stdio_client(StdioServerParameters(**self._parameters), errlog=log))
            self._connection = portal, self._stack.enter_context(portal.wrap_async_context_manager(client))
        except Exception as error:
            log.seek(0)
            reason = (
                f"The MCP server `{self._parameters['command']}` did not start: {describe(error)} {log.read()[-500:]}"
            )
            if isinstance(error, ImportError):
                reason = "Recording MCP tools needs the `mcp` extra of pytest-agentbench. Install it."
            # Without this, the failure would be recorded as the tool's answer.
            abort_episode(Problem.of(Cause.OTHER, detail=reason.strip()))
            raise RuntimeError(reason.strip()) from error
        return self._connection

    def _close(self) -> None:
        self._connection = None
        self._stack.close()

    def _list_tools(self) -> list[dict[str, Any]]:
        pages = [self._request("list_tools")]
        while cursor := pages[-1].next_cursor:
            pages.append(self._request("list_tools", cursor=cursor))
        return [
            {"name": tool.name, "desc": tool.description or "", "input_schema": tool.input_schema}
            for page in pages
            for tool in page.tools
        ]

    def _call_tool(self, tool: str, arguments: dict[str, object]) -> TaskResult:
        result = self._request("call_tool", tool, arguments)
        text = "\n".join(map(_text_of, result.content))
        if not text and result.structured_content is not None:
            text = readable_json(result.structured_content)
        return TaskResult(result=text, is_success=not result.is_error)


class McpTool(Action):
    input_schema: dict[str, object]
    server: Any = Field(repr=False, exclude=True)

    def __str__(self) -> str:
        return self.name

    @property
    def _cause(self) -> str:
        return self.name

    async def run(self, history: Sequence[Message] = (), /, **arguments: object) -> TaskResult:
        """Call the tool. If only a history is given, as by the built-in `_act`, ask the model for the arguments."""
        if history and not arguments and self.input_schema.get("properties"):
            tool, schema = prompts.choice(self.name, self.desc), readable_json(self.input_schema)
            reply = await self._aask(ARGUMENTS.format(history=prompts.history(history), tool=tool, schema=schema))
            given = {} if reply.strip() == "{}" else first_json(reply)
            if not isinstance(given, dict):
                return TaskResult(result="The arguments were not a JSON object.", is_success=False)
            arguments = dict(given)
        result: TaskResult = self.server.call_tool(self.name, arguments)
        return result


def mcp_actions(
    command: str,
    args: Sequence[str] = (),
    *,
    name: str = "mcp",
    env: Mapping[str, str] | None = None,
    cwd: str | Path | None = None,
) -> list[Action]:
    """One action for each tool of a stdio server. Cassettes know the server by `name`, not by its command."""
    server = _McpServer(name, {"command": command, "args": list(args), "env": env, "cwd": cwd})
    return [McpTool(server=server, **tool) for tool in server.list_tools()]
