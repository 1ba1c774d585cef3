"""One thing that a role can do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from agentbench.runtime.answer import Answer
from agentbench.runtime.client.llm import LLM
from agentbench.runtime.context import Config, Context
from agentbench.runtime.message import Message, any_to_str
from agentbench.runtime.plan import TaskResult
from agentbench.tracing.hooks import Hook, trace_hooks
from agentbench.tracing.spans import ActionSpan
from agentbench.tracing.trace import enter


@dataclass
class ActionOutput:
    """Text for the message that an action gives, with a structured form beside it."""

    content: str
    instruct_content: Any = None


def as_text(output: object) -> str | None:
    if isinstance(output, Answer):
        return output
    if isinstance(output, TaskResult):
        return output.result
    if isinstance(output, Message | ActionOutput):
        return output.content
    if isinstance(output, BaseModel):
        return output.model_dump_json()
    return None if output is None else str(output)


async def _trace_run(action: "Action", call: Hook, _: tuple[object, ...]) -> object:
    with enter(ActionSpan(action.name)) as step:
        output = await call()
        step.output = as_text(output)
        return output


class Action(BaseModel):
    """Subclass it and write `async def run`."""

    model_config = ConfigDict(arbitrary_types_allowed=True, extra="allow")

    name: str = ""
    desc: str = ""
    """Tells the model, when it decides or plans, what the action is for."""
    prefix: str = ""
    """The system message. A role sets it to its own."""
    i_context: Any = None
    context: Context = Field(default_factory=Context, repr=False, exclude=True)
    llm: Any = Field(default=None, repr=False, exclude=True)
    """A model of the action's own. Without one it uses its role's."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        trace_hooks(cls, Action, {"run": _trace_run})

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.name = self.name or type(self).__name__
        if self.llm is None or isinstance(self.llm, dict):
            self.llm = LLM(context=self.context, **self.llm or {})
            if not fields.get("llm"):
                self.model_fields_set.discard("llm")

    def __str__(self) -> str:
        return type(self).__name__

    __repr__ = __str__

    @property
    def config(self) -> Config:
        return self.context.config

    @property
    def _cause(self) -> str:
        """The `cause_by` of the messages that it gives."""
        return any_to_str(self)

    def _join(self, context: Context, llm: object, prefix: str) -> None:
        self.context, self.prefix = context, prefix
        if "llm" not in self.model_fields_set:
            self.llm = llm
            self.model_fields_set.discard("llm")  # borrowed, so the role may lend another later
        elif isinstance(self.llm, LLM):
            self.llm.context = context

    async def _aask(self, prompt: str, system_msgs: Sequence[str] | None = None) -> str:
        reply: str = await self.llm.aask(prompt, system_msgs or ([self.prefix] if self.prefix else None))
        return reply

    async def run(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{self} has no `async def run(self, ...)`. Write one.")


class UserRequirement(Action):
    """Marks a message as the user's request."""
