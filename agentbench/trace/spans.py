"""The kinds of span. They hold no clock time, so two replays give the same trace."""

import reprlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, TypedDict

from agentbench.core.json_values import readable_json
from agentbench.core.usage import Bill, Usage
from agentbench.trace.messages import ChatMessage, message_from_dict, message_to_dict


class StopReason(StrEnum):
    """Why a role's run ended."""

    FINISHED = "finished"
    MODEL_STOPPED = "model_stopped"
    LOOP_LIMIT = "loop_limit"
    UNUSABLE_DECISION = "unusable_decision"
    UNUSABLE_PLAN = "unusable_plan"
    BUDGET = "budget"
    EXCEPTION = "exception"

    def __repr__(self) -> str:
        return repr(self.value)


class ToolRequest(TypedDict):
    """A tool that the model asked for."""

    name: str
    arguments: str


class HostedTool(ToolRequest):
    """A tool that the provider ran itself, such as a web search."""

    result: str


@dataclass
class Span:
    """One step. A user's own `span(...)` is this class itself."""

    kind: ClassVar[str] = "custom"
    name: str
    id: int = 0
    """Position in the trace, in order of starting."""
    parent: int | None = None
    role: str = ""
    """The name of the role at work, if any."""
    error: str | None = None
    """The exception that ended the step."""
    output: str | None = None
    """What the step gave, as text."""

    def to_dict(self) -> dict[str, object]:
        """The span as plain data. The name and the output become text, since a user may have set any value."""
        data = {name: value for name, value in vars(self).items() if value or name not in _ONLY_IF_SET}
        return {"kind": self.kind, **data, "name": _as_text(self.name), "output": _as_text(self.output)}


_ONLY_IF_SET = frozenset(["turn", "refusal", "tool_ids", "unknown_tools", "hosted_tools", "provider", "operation"])


def _as_text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    try:
        return readable_json(value) if isinstance(value, dict | list | tuple) else str(value)
    except (TypeError, ValueError, RecursionError):
        return reprlib.repr(value)


@dataclass
class RunSpan(Span):
    """`Role.run`."""

    kind: ClassVar[str] = "run"
    mode: str = ""
    stop_reason: str | None = None
    """None when there was no news to react to."""


@dataclass
class ObserveSpan(Span):
    """`Role._observe`."""

    kind: ClassVar[str] = "observe"
    news: list[dict[str, str]] = field(default_factory=list)
    """Each new message's `content`, `sender` and `cause_by`."""


@dataclass
class ThinkSpan(Span):
    """`Role._think`."""

    kind: ClassVar[str] = "think"
    prompt: str | None = None
    """None when no model was asked."""
    reply: str | None = None
    action: str | None = None
    """The action chosen; None to stop."""
    problem: str | None = None
    """Why the reply was unusable."""


@dataclass
class ActSpan(Span):
    """`Role._act`."""

    kind: ClassVar[str] = "act"
    action: str | None = None
    """The todo on entering."""


@dataclass
class ActionSpan(Span):
    """`Action.run`; `name` is the action's."""

    kind: ClassVar[str] = "action"


@dataclass
class PlanSpan(Span):
    """One request for a plan."""

    kind: ClassVar[str] = "plan"
    steps: list[dict[str, Any]] = field(default_factory=list)
    """The steps, in the order in which they are to run."""
    problem: str | None = None
    """Why the plan was unusable."""


@dataclass
class StepSpan(Span):
    """`Role._act_on_task`."""

    kind: ClassVar[str] = "step"
    task_id: str = ""
    instruction: str = ""
    success: bool | None = None


class Recalled(TypedDict):
    content: str
    role: str
    similarity: float
    """The cosine between the memory's embedding and the query's."""


@dataclass
class RecallSpan(Span):
    """One search of a long-term memory."""

    kind: ClassVar[str] = "recall"
    query: str = ""
    found: list[Recalled] = field(default_factory=list)
    """Best first."""


@dataclass
class RoundSpan(Span):
    """One round of a team. The runs inside it are concurrent."""

    kind: ClassVar[str] = "round"


@dataclass
class JudgeSpan(Span):
    """A model that scores the answer. Its calls are not the agent's."""

    kind: ClassVar[str] = "judge"


@dataclass
class AsideSpan(Span):
    """A user's `aside(...)`. What happens inside is not the agent's doing."""

    kind: ClassVar[str] = "aside"


@dataclass
class CommandSpan(Span):
    """An agent that is another program; `name` is the program's."""

    kind: ClassVar[str] = "command"
    exit_code: int | None = None
    """None if the program had to be stopped."""
    stderr: str = ""


@dataclass
class LlmSpan(Span):
    """One model call; `name` is the model, and `output` the text of the reply."""

    kind: ClassVar[str] = "llm"
    api: str = "openai"
    """The call's protocol: `openai`, `anthropic`, `gcp.gemini`, `aws.bedrock`, `ollama`, or another package's."""
    messages: list[ChatMessage] = field(default_factory=list)
    tool_requests: list[ToolRequest] = field(default_factory=list)
    finish_reason: str | None = None
    """`length` when the token limit cut the reply off."""
    input_tokens: int | None = None
    """None when the endpoint did not say."""
    output_tokens: int | None = None
    latency: float = 0.0
    """Seconds that the call took when it was live."""
    live: bool = False
    reasoning: str = ""
    """The model's reasoning, as far as the provider showed it apart from the reply."""
    cached_tokens: int = 0
    """The part of the input that was read from the provider's cache."""
    is_lookup: bool = False
    """Whether the call only fetched something, such as the state of a background response."""
    refusal: str = ""
    """What the model said in place of a reply."""
    tool_ids: list[str] = field(default_factory=list)
    """The provider's id for each of `tool_requests`, if it gives any."""
    unknown_tools: list[str] = field(default_factory=list)
    """The tools that the model asked for, but that were not among the request's tools."""
    hosted_tools: list[HostedTool] = field(default_factory=list)
    provider: str = ""
    """Who answered, as OpenTelemetry names them, where the address tells and that is not `api`."""
    operation: str = ""
    """`embeddings`, `text_completion` and so on; empty for a chat."""
    turn: list[float] | None = field(default=None, compare=False)
    """When the call started and ended in the recording, in seconds. Only in an episode with concurrent calls."""
    bill: Bill | None = field(default=None, repr=False, compare=False)
    """Not kept in a stored trace."""

    def to_dict(self) -> dict[str, object]:
        return self.without_messages() | {"messages": list(map(message_to_dict, self.messages))}

    def without_messages(self) -> dict[str, object]:
        return {name: value for name, value in super().to_dict().items() if name not in ("bill", "messages")}

    @property
    def tokens(self) -> int:
        """Input and output tokens together, as far as the endpoint said."""
        return Usage.of(self).total_tokens

    @property
    def prompt(self) -> str:
        """The last message sent."""
        return self.messages[-1]["content"] if self.messages else ""


@dataclass
class ToolSpan(Span):
    """One call of a `@recorded` function."""

    kind: ClassVar[str] = "tool"
    arguments: dict[str, Any] = field(default_factory=dict)
    result: Any = None
    latency: float = 0.0
    """Seconds that the call took when it really ran."""
    turn: list[float] | None = field(default=None, compare=False)


_KINDS: dict[str, type[Span]] = {cls.kind: cls for cls in Span.__subclasses__()} | {Span.kind: Span}


def span_from_dict(data: dict[str, Any]) -> Span:
    fields = dict(data)
    if "messages" in fields:
        fields["messages"] = list(map(message_from_dict, fields["messages"]))
    return _KINDS[fields.pop("kind")](**fields)


def by_parent(spans: Iterable[Span]) -> dict[int | None, list[Span]]:
    """The spans under each span's id. The spans without a parent are under None."""
    children: dict[int | None, list[Span]] = {}
    for step in spans:
        children.setdefault(step.parent, []).append(step)
    return children
