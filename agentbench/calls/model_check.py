"""Makes sure that `--agent-model` reaches the agent's requests."""

import re
from dataclasses import dataclass

from agentbench.cassettes.calls import Call, ModelCall
from agentbench.core.cancellation import Cause, Problem


@dataclass(frozen=True)
class ModelCheck:
    wanted: str
    replaced: str | None
    """The model that the option replaces; None where it replaces every model."""

    def problem_with(self, call: Call) -> Problem | None:
        if (
            not isinstance(call, ModelCall)
            or call.aside
            or re.search("(?i)embed|moderations|images/|audio/", call.request.operation.rpartition(":")[2])
        ):
            return None
        asked = call.request.prompt.model
        # Some clients take the name with a prefix that never reaches the request: `models/`, or litellm's `gemini/`.
        if (
            asked is None
            or _is_named(asked, self.wanted)
            or not (self.replaced is None or _is_named(asked, self.replaced))
        ):
            return None
        return Problem.of(Cause.WRONG_MODEL, wanted=self.wanted, asked=asked)


def _is_named(asked: str, name: str) -> bool:
    return f"/{name}".endswith(f"/{asked}")
