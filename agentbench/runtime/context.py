"""What a role shares with its actions, and a team with its roles: settings, costs, the workspace and the task."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, SerializerFunctionWrapHandler, model_serializer

from agentbench.runtime.config import ConfigFile, LLMSettings
from agentbench.runtime.costs import Costs
from agentbench.tracing.trace import Attachment

if TYPE_CHECKING:
    from agentbench.sandbox.workspaces.workspace import Workspace


class Task(BaseModel):
    """A task as an agent sees it. The hidden tests are not here."""

    model_config = ConfigDict(frozen=True)

    id: str
    prompt: str
    examples: tuple[str, ...] = ()
    data: Any = None
    """Any JSON value. Each episode has a copy of its own."""
    _workspace: "Workspace | None" = PrivateAttr(default=None)

    @property
    def workspace(self) -> "Workspace | None":
        """The episode's copy of the task's folder; None for a task that has none."""
        return self._workspace

    # An agent may put a task's dump or repr into a prompt, and so into cassettes. Absent `data` must show in neither.
    @model_serializer(mode="wrap")
    def _dump(self, usual: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in usual(self).items() if value is not None}

    def __repr_args__(self) -> Iterable[tuple[str | None, Any]]:
        return [(name, value) for name, value in super().__repr_args__() if value is not None]

    def __hash__(self) -> int:
        return hash((self.id, self.prompt, self.examples))

    def __str__(self) -> str:
        """The message that a role receives."""
        if not self.examples:
            return self.prompt
        return "\n".join([self.prompt.rstrip(), "", "Examples:", *(example.rstrip() for example in self.examples)])


@dataclass
class Defaults:
    """What every Context made during an episode starts from, wherever the agent makes it."""

    llm: LLMSettings | None = None
    """None leaves the settings to `config2.yaml`."""
    task: Task | None = None
    model: str | None = None
    """Replaces the model of the settings."""
    aside_llm: LLMSettings | None = None
    """For calls inside `aside`, where that is not `llm` itself."""


episode_defaults: Attachment[Defaults] = Attachment()


def _default_settings() -> LLMSettings:
    defaults = episode_defaults.get() or Defaults()
    if defaults.llm is None:
        file = ConfigFile.find()
        defaults.llm = file.settings if file else LLMSettings()
    return defaults.llm.model_copy(update={"model": defaults.model} if defaults.model else None)


def as_aside(settings: dict[str, Any]) -> dict[str, Any]:
    """These settings, with what they have from the variant or from `--agent-model` put back as the suite has it."""
    agents, defaults = _default_settings().given(), episode_defaults.get() or Defaults()
    if not (usual := defaults.aside_llm or defaults.llm):
        return settings
    own = {name: value for name, value in settings.items() if agents.get(name) != value}
    return {name: value for name, value in settings.items() if name == "model"} | usual.given() | own


def _default_task() -> Task | None:
    return (episode_defaults.get() or Defaults()).task


class Config(BaseModel):
    llm: LLMSettings = Field(default_factory=_default_settings)
    git_reinit: bool = False
    """Makes ProductManager prepare a new workspace."""
    workspace_root: Path = Path("workspace")
    project_name: str = ""
    """The workspace's folder; by default the first words of the requirement."""

    @classmethod
    def default(cls) -> "Config":
        return cls()


class Context(BaseModel):
    config: Config = Field(default_factory=Config)
    cost_manager: Costs = Field(default_factory=Costs)
    workspace: Path | None = None
    task: Task | None = Field(default_factory=_default_task)
    """The suite's task, in an episode."""
