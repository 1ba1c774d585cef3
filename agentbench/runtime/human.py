"""The "model" of a role with `is_human=True`."""

from agentbench.capture.recorded import recorded


@recorded
def ask_human(prompt: str) -> str:
    return input(f"{prompt}\n> ")


class Human:
    """Asks at the terminal. Answers are recorded, so a replay asks nobody."""

    async def aask(self, msg: object, system_msgs: object = None, **_: object) -> str:
        return ask_human(str(msg))
