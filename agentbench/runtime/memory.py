"""A role's memory, and its buffer of messages not yet observed."""

from collections import defaultdict
from collections.abc import Iterable

from agentbench.runtime.message import Message, any_to_str


class Memory:
    def __init__(self) -> None:
        self.storage: list[Message] = []
        self._by_id: defaultdict[str, list[Message]] = defaultdict(list)

    def __contains__(self, message: Message) -> bool:
        return message in self._by_id.get(message.id, ())

    def __repr__(self) -> str:
        return f"Memory({self.storage})"

    def add(self, message: Message) -> None:
        """Store a message, unless an equal one is stored."""
        if message not in self:
            self.storage.append(message)
            self._by_id[message.id].append(message)

    def add_batch(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.add(message)

    def get(self, k: int = 0) -> list[Message]:
        """The latest `k` messages, oldest first; all of them for 0."""
        return self.storage[-k:]

    def get_by_action(self, action: object) -> list[Message]:
        return self.get_by_actions([action])

    def get_by_actions(self, actions: Iterable[object]) -> list[Message]:
        causes = {any_to_str(action) for action in actions}
        return [message for message in self.storage if message.cause_by in causes]

    def get_by_role(self, role: str) -> list[Message]:
        return [message for message in self.storage if message.role == role]

    def try_remember(self, keyword: str) -> list[Message]:
        return [message for message in self.storage if keyword in message.content]

    def delete_newest(self) -> Message | None:
        if newest := next(reversed(self.storage), None):
            self.delete(newest)
        return newest

    def delete(self, message: Message) -> None:
        self.storage.remove(message)
        self._by_id[message.id].remove(message)

    def clear(self) -> None:
        self.storage.clear()
        self._by_id.clear()

    def count(self) -> int:
        return len(self.storage)


class MessageBuffer(list[Message]):
    def push(self, message: Message) -> None:
        self.append(message)

    def pop_all(self) -> list[Message]:
        messages, self[:] = list(self), []
        return messages

    def empty(self) -> bool:
        return not self
