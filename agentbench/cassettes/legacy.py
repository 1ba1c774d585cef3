"""Brings what an earlier release stored up to date, as it is read."""

from agentbench.cassettes.calls import RaisedError

# A tool's exception is stored with the module of its class.
_MOVED_EXCEPTIONS = {
    "agentbench.documents": "agentbench.core.errors",
    "agentbench.common.errors": "agentbench.core.errors",
    "agentbench.runtime.llm": "agentbench.client.llm",
    "agentbench.runtime.client.llm": "agentbench.client.llm",
    "agentbench.runtime.pricing": "agentbench.client.costs",
    "agentbench.runtime.costs": "agentbench.client.costs",
}


def current_error(error: RaisedError) -> RaisedError:
    return {**error, "module": _MOVED_EXCEPTIONS.get(error["module"], error["module"])}
