"""What a warden is told, as JSON."""

from typing import TypedDict

MOST_PROCESSES = 512


class Filter(TypedDict):
    program: str
    numbers: dict[str, int]
    writable: list[str]
    listable: list[str]
    port: int | None


class Limits(TypedDict):
    cpu_seconds: int
    wall_seconds: float
    memory_bytes: int
    disk_bytes: int
    folder: str
    """The one that `disk_bytes` is for."""


class Order(TypedDict):
    program: str
    command: list[str]
    folder: str
    environment: dict[str, str]
    limits: Limits | None
    ruleset: int | None
    filter: Filter | None
