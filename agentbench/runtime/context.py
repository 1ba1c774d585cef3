"""What a role shares with its actions: settings, the count of tokens, the workspace and the task."""

from pathlib import Path
from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

from agentbench.tracing.trace import Attachment


class Task(BaseModel):
    """A task as an agent sees it. The hidden tests are not here."""

    model_config = ConfigDict(frozen=True)

    id: str
    prompt: str
    examples: tuple[str, ...] = ()

    def __str__(self) -> str:
        """The message that a role receives."""
        if not self.examples:
            return self.prompt
        return "\n".join([self.prompt.rstrip(), "", "Examples:", *(example.rstrip() for example in self.examples)])


class LLMSettings(BaseModel):
    """What goes into a request, besides the messages. What is not set is not sent."""

    model_config = ConfigDict(extra="forbid")

    model: str | None = None
    temperature: float | None = Field(None, ge=0)
    max_tokens: int | None = Field(None, gt=0, validation_alias=AliasChoices("max_tokens", "max_token"))
    max_completion_tokens: int | None = Field(None, gt=0)
    top_p: float | None = Field(None, gt=0, le=1)
    seed: int | None = None
    stop: str | list[str] | None = None
    reasoning_effort: str | None = None
    extra_body: dict[str, Any] | None = None
    """Further keys for the request, such as a server's own sampling options."""

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


episode_defaults: Attachment[tuple[LLMSettings, Task | None]] = Attachment()
"""What every Context made during an episode starts from, wherever the agent makes it."""


def _default_settings() -> LLMSettings:
    episode = episode_defaults.get()
    return episode[0].model_copy() if episode else LLMSettings()


def _default_task() -> Task | None:
    episode = episode_defaults.get()
    return episode[1] if episode else None


class Config(BaseModel):
    llm: LLMSettings = Field(default_factory=_default_settings)
    git_reinit: bool = False


class Costs(BaseModel):
    calls: int = 0
    total_prompt_tokens: int = 0
    total_completion_tokens: int = 0

    def add(self, input_tokens: int | None, output_tokens: int | None) -> None:
        self.calls += 1
        self.total_prompt_tokens += input_tokens or 0
        self.total_completion_tokens += output_tokens or 0


class Context(BaseModel):
    config: Config = Field(default_factory=Config)
    cost_manager: Costs = Field(default_factory=Costs)
    workspace: Path | None = None
    task: Task | None = Field(default_factory=_default_task)
    """The suite's task, in an episode."""
