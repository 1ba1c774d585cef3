"""What a role keeps from one run to the next."""

import json
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from agentbench.client.context import Config, Context
from agentbench.core.errors import InputError
from agentbench.core.json_values import digest
from agentbench.runtime.memories.apart import episodes_folder
from agentbench.runtime.memories.embeddings import embed
from agentbench.runtime.memories.store import Entry, Found, Store
from agentbench.runtime.message import Message
from agentbench.runtime.stored_values import Codec
from agentbench.trace.spans import RecallSpan, Span
from agentbench.trace.trace import enter

_BATCH = 32
"""Texts in one request. At their longest, that stays within OpenAI's 300,000 tokens."""
_MOST_FOUND = 4000
_CODEC = Codec(is_lenient=True)


class LongTermMemory:
    """Messages in a file, found by their meaning.

    `model` makes the embeddings, at the usual endpoint or that of `config`. A role recalls `k` messages in each run.
    """

    def __init__(
        self, path: str | Path, model: str = "text-embedding-3-small", *, k: int = 5, config: Config | None = None
    ) -> None:
        if not (find_spec("apsw") and find_spec("sqlite_vec")):
            raise InputError("LongTermMemory needs the extra `memory`. Install it: pip install apsw sqlite-vec")
        self.path, self.model, self.k = Path(path).expanduser().absolute(), model, _checked(k)
        self.config = config

    def __repr__(self) -> str:
        return f"LongTermMemory({self.path.name!r}, model={self.model!r})"

    async def add(self, message: Message | str) -> None:
        """Store it, unless it is empty or one with the same `role` and `content` is stored."""
        await self.add_batch([message])

    async def add_batch(self, messages: Iterable[Message | str]) -> None:
        await self._add([Message(each) if isinstance(each, str) else each for each in messages], Context())

    async def search(self, text: str, k: int | None = None) -> list[Message]:
        """The `k` messages that are closest in meaning, best first."""
        return await self._recall([Message(text)], _checked(self.k if k is None else k), Context(), are_news=False)

    def _stores(self) -> list[Store]:
        """The last one takes what is added."""
        if folder := episodes_folder():
            own = folder / digest(str(self.path.resolve())) / self.path.name
            return [Store(self.path, self.model, is_read_only=True), Store(own, self.model)]
        return [Store(self.path, self.model)]

    def _unknown(self, messages: Sequence[Message]) -> list[Message]:
        first: dict[str, Message] = {}
        for message in messages:
            first.setdefault(_key(message), message)
        known = {key for store in self._stores() for key in store.known(first)}
        return [message for key, message in first.items() if key not in known and message.content.strip()]

    async def _embed(self, messages: Sequence[Message], context: Context) -> list[bytes]:
        texts, vectors = [message.content for message in messages], []
        for start in range(0, len(texts), _BATCH):
            vectors += await embed(
                texts[start : start + _BATCH], self.model, self.config.llm if self.config else None, context
            )
        return vectors

    def _store(self, pairs: Iterable[tuple[Message, bytes]]) -> None:
        self._stores()[-1].add([Entry(_key(message), _as_json(message), vector) for message, vector in pairs])

    async def _add(self, messages: Sequence[Message], context: Context) -> None:
        if new := self._unknown(messages):
            with enter(Span("remember")):
                for start in range(0, len(new), _BATCH):
                    batch = new[start : start + _BATCH]
                    self._store(zip(batch, await self._embed(batch, context), strict=True))

    async def _recall(self, asked: Sequence[Message], k: int, context: Context, *, are_news: bool) -> list[Message]:
        """News is stored too, with the vectors that were paid for to search by it, and is not itself found."""
        asked = [message for message in asked if message.content.strip()]
        with enter(RecallSpan("recall", query="\n".join(message.content for message in asked))) as step:
            new = set(map(id, self._unknown(asked)))  # this refuses a wrong store before anything is paid
            vectors = await self._embed(asked, context) if k or are_news else []
            left_out = set(map(_key, asked)) if are_news else set()
            most = min(k + len(left_out), _MOST_FOUND)
            near = chain.from_iterable(store.nearest(vector, most) for store in self._stores() for vector in vectors)
            best: dict[str, Found] = {}
            for each in sorted(near, key=lambda each: each.distance):
                if each.key not in left_out and len(best) < k:
                    best.setdefault(each.key, each)
            found: list[Message] = [_CODEC.load(json.loads(each.message)) for each in best.values()]
            # Two decimals are the same on every processor.
            step.found = [
                {"content": message.content, "role": message.role, "similarity": round(1 - each.distance, 2)}
                for message, each in zip(found, best.values(), strict=True)
            ]
            if are_news and new:
                self._store([pair for pair in zip(asked, vectors, strict=True) if id(pair[0]) in new])
        return found


def _checked(k: int) -> int:
    if not isinstance(k, int) or not 0 <= k <= _MOST_FOUND:
        raise ValueError(f"k should be a whole number from 0 to {_MOST_FOUND}, not {k!r}.")
    return k


def _key(message: Message) -> str:
    return digest(message.role, message.content)


def _as_json(message: Message) -> str:
    return json.dumps(_CODEC.save(message))
