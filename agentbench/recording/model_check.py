"""Makes sure that `--agent-model` reaches the agent's requests."""

from dataclasses import dataclass

from agentbench.recording.calls import Call, ModelCall
from agentbench.recording.problems import Cause, Problem


@dataclass(frozen=True)
class ModelCheck:
    wanted: str
    replaced: str | None
    """The model that the option replaces; None where it replaces every model."""

    def problem_with(self, call: Call) -> Problem | None:
        if not isinstance(call, ModelCall) or call.aside or call.request.operation in ("embeddings", "moderations"):
            return None
        asked = call.request.prompt.model
        if asked in (None, self.wanted) or self.replaced not in (None, asked):
            return None
        return Problem.of(Cause.WRONG_MODEL, wanted=self.wanted, asked=asked)
