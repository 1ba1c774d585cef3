"""One thing that a role can do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from agentbench.client.context import Config, Context
from agentbench.client.llm import LLM
from agentbench.core.task import as_text
from agentbench.runtime.action_node import ActionNode
from agentbench.runtime.hooks import Hook, trace_hooks
from agentbench.runtime.message import Message, any_to_str
from agentbench.runtime.plan import TaskResult
from agentbench.trace.spans import ActionSpan
from agentbench.trace.trace import enter


@dataclass
class ActionOutput:
    """Text for the message that an action gives, with a structured form beside it."""

    content: str
    instruct_content: Any = None


async def _trace_run(action: "Action", call: Hook, _: tuple[object, ...]) -> object:
    with enter(ActionSpan(action.name)) as step:
        output = await call()
        step.output = as_text(output)
        return output


class Action(BaseModel):
    """A step of a role. Write `async def run` in a subclass, or pass an `instruction` or a `node`."""

    model_config = ConfigDict(arbitrary_types_allowed=True, extra="allow")

    name: str = ""
    desc: str = ""
    """Tells the model, when it decides or plans, what the action is for."""
    prefix: str = ""
    """The system message. A role sets it to its own."""
    i_context: Any = None
    context: Context = Field(default_factory=Context, repr=False, exclude=True)
    llm: Any = Field(default=None, repr=False, exclude=True)
    """The action's own model. By default the action uses its role's."""
    node: Any = Field(default=None, repr=False, exclude=True)
    _own_config: Config | None = PrivateAttr(default=None)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        trace_hooks(cls, Action, {"run": _trace_run})

    def __init__(self, *, config: Config | None = None, **fields: Any) -> None:
        super().__init__(**fields)
        self.name = self.name or type(self).__name__
        if self.node is None and isinstance(instruction := fields.get("instruction"), str):
            self.node = ActionNode(self.name, str, instruction, schema="raw")
        if self.llm is None or isinstance(self.llm, dict):
            self.llm = LLM(context=self.context, **self.llm or {})
            if not fields.get("llm"):
                self.model_fields_set.discard("llm")
        if config is not None:
            self.config = config

    def __str__(self) -> str:
        return type(self).__name__

    __repr__ = __str__

    @property
    def config(self) -> Config:
        return self._own_config or self.context.config

    @config.setter
    def config(self, config: Config) -> None:
        self._own_config = Config.model_validate(config)
        is_own = "llm" in self.model_fields_set
        if isinstance(self.llm, LLM) or not is_own:
            overrides = self.llm._overrides if is_own else {}
            self.llm = LLM(self._own_config.llm, context=self.context, system_prompt=self.prefix, **overrides)

    def set_config(self, config: Config, override: bool = False) -> None:
        if override or not self._own_config:
            self.config = config

    def set_llm(self, llm: object, override: bool = True) -> None:
        self.llm = llm

    @property
    def _cause(self) -> str:
        """The `cause_by` of this action's messages."""
        return any_to_str(self)

    def _join(self, context: Context, llm: object, prefix: str) -> None:
        self.context, self.prefix = context, prefix
        if "llm" not in self.model_fields_set:
            self.llm = llm
            self.model_fields_set.discard("llm")  # borrowed, so the role may lend another later
        elif isinstance(self.llm, LLM):
            self.llm.context = context
            if self._own_config:
                self.llm.system_prompt = prefix

    async def _aask(self, prompt: str, system_msgs: Sequence[str] | None = None) -> str:
        reply: str = await self.llm.aask(prompt, system_msgs or ([self.prefix] if self.prefix else None))
        return reply

    async def run(self, *args: Any, **kwargs: Any) -> Any:
        if isinstance(self.node, ActionNode):
            given = next(iter([*args, *kwargs.values()]), "")
            return await self.node.fill("\n".join(map(str, given)) if isinstance(given, list) else given, self.llm)
        raise NotImplementedError(f"{self} has no `async def run(self, ...)`. Write one.")


class UserRequirement(Action):
    """Marks a message as the user's request."""


as_text.register(TaskResult, lambda output: output.result)
for _kind in (Message, ActionOutput, ActionNode):
    as_text.register(_kind, lambda output: output.content)
