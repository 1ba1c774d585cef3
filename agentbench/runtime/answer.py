"""An answer that is more than its text."""

from typing import Any, Self


class Answer(str):
    """An agent's answer. Its scorers can read `state`, such as a database's rows at the end, and the trace keeps it."""

    state: Any

    def __new__(cls, text: str = "", state: object = None) -> Self:
        if text is not None and not isinstance(text, str):
            raise TypeError(f"The text of an Answer should be a str, not {type(text).__name__}. Pass that as `state=`.")
        answer = super().__new__(cls, text or "")  # an SDK gives None for a reply that has only tool calls
        answer.state = state
        return answer


def state_of(answer: str | None) -> object:
    return answer.state if isinstance(answer, Answer) else None
