"""Figures as text. None is rounded to 0 or to 100% unless that is what it is."""

from agentbench.core.text import rounded


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rounded(rate * 100)}%"


def percent_range(interval: tuple[float, float] | None) -> str:
    return f"{rounded(interval[0] * 100)}-{percent(interval[1])}" if interval else "-"


def signed(text: str) -> str:
    return text if text == "0" or text.startswith("-") else f"+{text}"


def points(difference: float) -> str:
    return rounded(difference * 100, unlike=(-100, 0, 100))


def number(value: float | None, digits: int = 0) -> str:
    return "-" if value is None else rounded(value, digits, unlike=(0,))


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:,.2f}" if cost >= 0.1 or not cost else f"${number(cost, 6)}".rstrip("0")
