"""The "model" of a role with `is_human=True`."""

from typing import Any

from agentbench.recording.tools import recorded


@recorded
def ask_human(prompt: str) -> str:
    return input(f"{prompt}\n> ")


class Human:
    """Asks at the terminal. Answers are recorded, so a replay asks nobody."""

    async def aask(self, msg: Any, system_msgs: Any = None, **_: Any) -> str:
        return ask_human(str(msg))
