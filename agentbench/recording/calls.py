"""What a cassette holds: model calls and tool calls."""

from dataclasses import dataclass, field
from typing import TypedDict

from agentbench.common.json_values import Json, JsonObject, canonical
from agentbench.providers.faults import ProviderFault, stated_fault
from agentbench.providers.request import Request
from agentbench.providers.response import Response

EDITION = 2
OPTIONAL_FACTS = {"aside": "", "edition": 1, "variables": "", "effects": False, "code": ""}
"""Those that a cassette holds only where they differ from these."""


@dataclass(kw_only=True)
class Call:
    role: str = ""
    action: str = ""
    """The action that made the call; `_think` or `_plan` for a decision."""
    latency: float = 0.0
    recorded_at: str = ""
    """When the run that made the call began. It tells `--agent-rerecord` which calls are this run's."""

    @property
    def key(self) -> str:
        raise NotImplementedError


@dataclass(kw_only=True)
class ModelCall(Call):
    request: Request
    response: Response | None = None
    """None until the model has answered."""
    aside: str = ""
    """The name of the `aside` in which it was made."""
    edition: int = 1
    """1 for a call that the first release recorded, and `EDITION` for one that is made now."""
    variables: str = ""
    """The names of those that held its keys or its address, with spaces between. A replay fills them in."""

    @property
    def key(self) -> str:
        return self.request.key

    @property
    def fault(self) -> ProviderFault | None:
        return stated_fault(self.response) if self.response else None

    @property
    def refusal(self) -> ProviderFault | None:
        """A fault that is not the agent's own doing, as an overflowing context is."""
        return fault if (fault := self.fault) and not fault.is_outcome else None


class RaisedError(TypedDict):
    """What a tool raised."""

    module: str
    type: str
    args: list[Json]
    message: str


@dataclass(kw_only=True)
class ToolCall(Call):
    name: str
    arguments: JsonObject
    result: Json = None
    error: RaisedError | None = None
    inner: list[Call] = field(default_factory=list)
    """The calls that the tool made itself. They are replayed with it."""
    effects: bool = False
    """Whether it has to run in a replay too."""
    code: str = ""
    """A digest of the function's source; empty where that is not known."""
    history: str = field(default="", compare=False)
    """A digest of the episode's earlier tool calls, on which its result may depend. No cassette holds it."""
    is_pure: bool = field(default=False, compare=False)
    """Whether its result depends on its arguments alone. Only a call that is being asked knows."""

    @property
    def key(self) -> str:
        return f"tool {self.name} {canonical(self.arguments)}"


Place = tuple[str, int]
"""A call's key, and how many calls with that key started before it."""


def flatten(calls: list[Call]) -> list[Call]:
    """The calls in order, each tool followed by those that it made."""
    flat: list[Call] = []
    for call in calls:
        flat.append(call)
        if isinstance(call, ToolCall):
            flat += flatten(call.inner)
    return flat


def model_calls(calls: list[Call]) -> list[ModelCall]:
    return [call for call in flatten(calls) if isinstance(call, ModelCall)]
