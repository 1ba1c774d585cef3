"""The built-in scorers, as a suite names them."""

from collections.abc import Callable

from agentbench.core.json_values import Json
from agentbench.core.settings import LLMSettings
from agentbench.core.source import Key, Source
from agentbench.scorers.check import Check
from agentbench.scorers.expected import Contains, Exact, Regex
from agentbench.scorers.hidden_tests import HiddenTests
from agentbench.scorers.judge import Judge
from agentbench.scorers.number import Number
from agentbench.scorers.scorer import Scorer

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
