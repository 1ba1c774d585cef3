"""The built-in scorers, as a suite names them."""

from collections.abc import Callable

from agentbench.common.json_values import Json
from agentbench.common.source import Key, Source
from agentbench.runtime.config import LLMSettings
from agentbench.scoring.check import Check
from agentbench.scoring.expected import Contains, Exact, Regex
from agentbench.scoring.hidden_tests import HiddenTests
from agentbench.scoring.judge import Judge
from agentbench.scoring.number import Number
from agentbench.scoring.scorer import Scorer

CHECK = Check()
"""A suite need not name it."""
BY_NAME: list[Scorer] = [
    HiddenTests(),
    CHECK,
    Exact(),
    Contains(),
    Regex(),
    Number(),
]

WITH_OPTIONS: dict[str, Callable[[Json, Source, Key, LLMSettings], Scorer]] = {
    "judge": Judge,
}
"""Written `{NAME: OPTIONS}`. Each gets the options, their place in the suite file, and the suite's `llm`."""
