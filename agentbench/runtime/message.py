"""What roles say to each other."""

import uuid
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

EVERYONE = "<all>"
USER_REQUIREMENT = "agentbench.runtime.action.UserRequirement"


def any_to_str(value: object) -> str:
    """A string as it is; for a class or an instance, the class's name with its module."""
    if isinstance(value, str):
        return value
    cls = value if isinstance(value, type) else type(value)
    return f"{cls.__module__}.{cls.__name__}"


def any_to_name(value: object) -> str:
    """`any_to_str` without the module."""
    return any_to_str(value).rpartition(".")[2]


def _cause(value: object) -> str:
    return any_to_str(value or USER_REQUIREMENT)


def _sender(value: object) -> str:
    return any_to_str(value or "")


def _addresses(value: object) -> set[str]:
    several = value if isinstance(value, list | tuple | set | frozenset) else [value]
    return {any_to_str(address) for address in several if address} or {EVERYONE}


class NodeContent(BaseModel):
    """The base of the classes that an ActionNode makes for `instruct_content`."""

    model_config = ConfigDict(coerce_numbers_to_str=True, protected_namespaces=())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NodeContent) and vars(self) == vars(other)  # each fill makes a new class


class Message(BaseModel):
    """The routing fields take a class, an instance or a string."""

    model_config = ConfigDict(validate_assignment=True)

    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    content: str
    instruct_content: Any = None
    role: str = "user"
    cause_by: Annotated[str, BeforeValidator(_cause)] = USER_REQUIREMENT
    sent_from: Annotated[str, BeforeValidator(_sender)] = ""
    send_to: Annotated[set[str], BeforeValidator(_addresses)] = Field(default_factory=lambda: {EVERYONE})

    def __init__(self, content: str = "", **fields: Any) -> None:
        super().__init__(content=content, **fields)

    def __str__(self) -> str:
        # Users format whole lists of messages into prompts, so neither form may hold the id.
        return f"{self.role}: {self.content}"

    __repr__ = __str__
