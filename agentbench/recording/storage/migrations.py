"""Brings what an earlier release stored up to date, as it is read."""

from agentbench.recording.calls import RaisedError

# A tool's exception is stored with the module of its class.
_MOVED_EXCEPTIONS = {
    "agentbench.documents": "agentbench.common.errors",
    "agentbench.runtime.llm": "agentbench.runtime.client.llm",
    "agentbench.runtime.pricing": "agentbench.runtime.costs",
}


def current_error(error: RaisedError) -> RaisedError:
    return {**error, "module": _MOVED_EXCEPTIONS.get(error["module"], error["module"])}
