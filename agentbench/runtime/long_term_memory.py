"""Long-term memory: messages that outlive a process, and are found again by their meaning."""

import base64
import json
import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from agentbench.client.context import Config, Context
from agentbench.client.llm import complete
from agentbench.core.context import memories_folder
from agentbench.core.errors import InputError, LLMError, shown
from agentbench.core.json_values import digest
from agentbench.core.settings import LLMConfig
from agentbench.core.usage import Bill
from agentbench.runtime.message import Message
from agentbench.runtime.stored_values import Codec
from agentbench.trace.spans import RecallSpan, Span
from agentbench.trace.trace import enter

if TYPE_CHECKING:
    from apsw import Connection

FORMAT = 1
_OURS = int.from_bytes(b"agbm")
_MILLISECONDS_TO_WAIT = 60_000
_BATCH = 32
"""Texts in one request. At their longest, that stays within OpenAI's 300,000 tokens."""
_MOST_FOUND = 4000
_CODEC = Codec(is_lenient=True)
_MOST_BYTES = 8000
"""OpenAI refuses more than 8,192 tokens, and no token is shorter than a byte."""


class _Embedding(BaseModel):
    index: int = 0
    embedding: str | list[float]


class _Embeddings(BaseModel):
    data: list[_Embedding]


async def _embeddings(texts: Sequence[str], model: str, config: LLMConfig | None, context: Context) -> list[bytes]:
    """A vector of 32-bit floats for the start of each text."""
    context.cost_manager.check_budget()
    starts = [text.encode("utf-8", "replace")[:_MOST_BYTES].decode("utf-8", "ignore") for text in texts]
    body = {"model": model, "input": starts, "encoding_format": "base64"}
    exchange = await complete(body, config=config, path="/embeddings")
    context.cost_manager.add_bill(exchange.span.bill or Bill((), 0, 0))
    assert exchange.call.response, "the call has been answered"
    try:
        found = sorted(_Embeddings.model_validate_json(exchange.call.response.body).data, key=lambda item: item.index)
        vectors = [_vector(item.embedding) for item in found]
    except ValueError:
        vectors = []
    if len(vectors) != len(texts):
        raise LLMError(
            f"The endpoint gave no usable embedding for each text. Check that {model} is an embedding model."
        )
    return vectors


def _vector(embedding: str | list[float]) -> bytes:
    """Read base64, or the list of numbers that some servers send whatever was asked for."""
    numbers = array("f", base64.b64decode(embedding)) if isinstance(embedding, str) else array("f", embedding)
    if not 0 < math.hypot(*numbers) < math.inf:
        raise ValueError("the vector has no direction")
    return numbers.tobytes()


@dataclass(frozen=True)
class _Store:
    """One SQLite file of texts and vectors. The file is opened for each use, so threads and processes can share it."""

    path: Path
    model: str
    is_read_only: bool = False

    def known(self, keys: Iterable[str]) -> set[str]:
        query = "select key from messages where key in (select value from json_each(?))"
        return {key for (key,) in self._rows(query, [json.dumps(list(keys))])}

    def nearest(self, vector: bytes, k: int) -> list[tuple[float, str, str]]:
        """The distance, the key and the JSON of the `k` closest messages."""
        query = """
            with near as (select rowid, distance from vectors where vector match ? and k = ?)
            select distance, key, message from near join messages on messages.id = near.rowid order by distance, id
        """
        return self._rows(query, [vector, k], vector)

    def add(self, entries: list[tuple[Message, bytes]]) -> None:
        """Add all the messages, each with its vector, or none. They are on the disk when this returns."""
        with self._connection(to_write=True) as database:
            database.execute("begin immediate")
            if not self._is_set_up(database, first := entries[0][1]):
                self._set_up(database, len(first) // 4)
            for message, vector in entries:
                row = [_key(message), json.dumps(_CODEC.save(message))]
                database.execute("insert or ignore into messages (key, message) values (?, ?)", row)
                if database.changes():
                    database.execute("insert into vectors (rowid, vector) values (last_insert_rowid(), ?)", [vector])
            database.execute("commit")

    def _rows(self, query: str, values: list[Any], vector: bytes = b"") -> list[Any]:
        """Run a query. A store that has nothing yet gives no rows."""
        if not self.path.exists():
            return []
        with self._connection(to_write=False) as database:
            return list(database.execute(query, values)) if self._is_set_up(database, vector) else []

    @contextmanager
    def _connection(self, *, to_write: bool) -> Iterator["Connection"]:
        import apsw  # Python's own sqlite3 is often built without extensions
        import sqlite_vec

        # After a kill, even a reader has to write, to undo the half that was done.
        flags = apsw.SQLITE_OPEN_READONLY if self.is_read_only else apsw.SQLITE_OPEN_READWRITE
        try:
            if to_write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(apsw.Connection(str(self.path), flags | apsw.SQLITE_OPEN_CREATE * to_write)) as database:
                database.set_busy_timeout(_MILLISECONDS_TO_WAIT)
                database.enable_load_extension(True)
                database.load_extension(sqlite_vec.loadable_path())
                yield database
        except apsw.NotADBError:
            raise self._foreign() from None
        except (apsw.Error, OSError) as error:
            is_half_written = self.is_read_only and isinstance(error, apsw.ReadOnlyError)
            fix = "Use it once outside a suite, which repairs it" if is_half_written else "Check the path and the disk"
            raise InputError(f"{shown(self.path)}: cannot be used as a long-term memory: {error}. {fix}.") from None

    def _foreign(self) -> InputError:
        return InputError(f"{shown(self.path)}: is some other file, and not a long-term memory. Use another path.")

    def _is_set_up(self, database: "Connection", vector: bytes) -> bool:
        if not database.execute("select count(*) from sqlite_schema").get:
            return False
        if database.pragma("application_id") != _OURS:
            raise self._foreign()
        if database.pragma("user_version") > FORMAT:
            raise InputError(f"{shown(self.path)}: was written by a later agentbench. Upgrade to read it.")
        model, dimensions = database.execute("select model, dimensions from embedding").get
        if model != self.model:
            raise InputError(
                f"{shown(self.path)}: was made with the embedding model {model}, whose vectors cannot be compared with "
                f'those of {self.model}. Pass `model="{model}"`, or start a new store at another path.'
            )
        if vector and len(vector) != 4 * dimensions:
            raise InputError(
                f"{shown(self.path)}: has vectors of {dimensions} numbers, but {model} now gives {len(vector) // 4}. "
                "Use the endpoint that made it, or start a new store at another path."
            )
        return True

    def _set_up(self, database: "Connection", dimensions: int) -> None:
        database.execute(f"""
            pragma application_id = {_OURS};
            pragma user_version = {FORMAT};
            create table embedding (model text, dimensions integer);
            create table messages (id integer primary key, key text unique, message text);
            create virtual table vectors using vec0(vector float[{dimensions}] distance_metric=cosine);
        """)
        database.execute("insert into embedding values (?, ?)", [self.model, dimensions])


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
        """Store a message, unless it is empty or a stored message has the same `role` and `content`."""
        await self.add_batch([message])

    async def add_batch(self, messages: Iterable[Message | str]) -> None:
        await self._add([Message(each) if isinstance(each, str) else each for each in messages], Context())

    async def search(self, text: str, k: int | None = None) -> list[Message]:
        """The `k` messages that are closest in meaning, best first."""
        return await self._recall([Message(text)], _checked(self.k if k is None else k), Context(), are_news=False)

    def _stores(self) -> list[_Store]:
        """The stores to search. New messages go into the last."""
        if folder := memories_folder():
            own = folder / digest(str(self.path.resolve())) / self.path.name
            return [_Store(self.path, self.model, is_read_only=True), _Store(own, self.model)]
        return [_Store(self.path, self.model)]

    def _unknown(self, messages: Sequence[Message]) -> list[Message]:
        first: dict[str, Message] = {}
        for message in messages:
            first.setdefault(_key(message), message)
        known = {key for store in self._stores() for key in store.known(first)}
        return [message for key, message in first.items() if key not in known and message.content.strip()]

    async def _embed(self, messages: Sequence[Message], context: Context) -> list[bytes]:
        texts, vectors = [message.content for message in messages], []
        config = self.config.llm if self.config else None
        for start in range(0, len(texts), _BATCH):
            vectors += await _embeddings(texts[start : start + _BATCH], self.model, config, context)
        return vectors

    async def _add(self, messages: Sequence[Message], context: Context) -> None:
        if new := self._unknown(messages):
            with enter(Span("remember")):
                for start in range(0, len(new), _BATCH):
                    batch = new[start : start + _BATCH]
                    self._stores()[-1].add(list(zip(batch, await self._embed(batch, context), strict=True)))

    async def _recall(self, asked: Sequence[Message], k: int, context: Context, *, are_news: bool) -> list[Message]:
        """Find the `k` messages closest to `asked`. News is left out, then stored with the vectors just paid for."""
        asked = [message for message in asked if message.content.strip()]
        with enter(RecallSpan("recall", query="\n".join(message.content for message in asked))) as step:
            new = set(map(id, self._unknown(asked)))  # this refuses a wrong store before anything is paid
            vectors = await self._embed(asked, context) if k or are_news else []
            left_out = set(map(_key, asked)) if are_news else set()
            most = min(k + len(left_out), _MOST_FOUND)
            near = chain.from_iterable(store.nearest(vector, most) for store in self._stores() for vector in vectors)
            best: dict[str, tuple[Message, float]] = {}
            for distance, key, text in sorted(near, key=lambda row: row[0]):
                if key not in left_out and key not in best and len(best) < k:
                    best[key] = _CODEC.load(json.loads(text)), distance
            # Two decimals are the same on every processor.
            step.found = [
                {"content": message.content, "role": message.role, "similarity": round(1 - distance, 2)}
                for message, distance in best.values()
            ]
            if are_news and new:
                self._stores()[-1].add([pair for pair in zip(asked, vectors, strict=True) if id(pair[0]) in new])
        return [message for message, _ in best.values()]


def _checked(k: int) -> int:
    if not isinstance(k, int) or not 0 <= k <= _MOST_FOUND:
        raise ValueError(f"k should be a whole number from 0 to {_MOST_FOUND}, not {k!r}.")
    return k


def _key(message: Message) -> str:
    return digest(message.role, message.content)
