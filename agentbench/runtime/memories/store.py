"""One SQLite file of texts and their vectors. It is opened for each use, so threads and processes can share it."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from agentbench.core.errors import InputError, shown

if TYPE_CHECKING:
    from apsw import Connection

FORMAT = 1
_OURS = int.from_bytes(b"agbm")
_MILLISECONDS_TO_WAIT = 60_000


class Entry(NamedTuple):
    key: str
    message: str
    vector: bytes


class Found(NamedTuple):
    distance: float
    key: str
    message: str


@dataclass(frozen=True)
class Store:
    path: Path
    model: str
    is_read_only: bool = False

    def known(self, keys: Iterable[str]) -> set[str]:
        with self._reading() as database:
            query = "select 1 from messages where key = ?"
            return {key for key in keys if database and database.execute(query, [key]).get}

    def nearest(self, vector: bytes, k: int) -> list[Found]:
        query = """
            with near as (select rowid, distance from vectors where vector match ? and k = ?)
            select distance, key, message from near join messages on messages.id = near.rowid order by distance, id
        """
        with self._reading(vector) as database:
            return [Found(*row) for row in database.execute(query, [vector, k])] if database else []

    def add(self, entries: list[Entry]) -> None:
        """All of them or none, and on the disk when it returns."""
        with self._connection(to_write=True) as database:
            database.execute("begin immediate")
            if not self._is_set_up(database, entries[0].vector):
                self._set_up(database, len(entries[0].vector) // 4)
            for key, message, vector in entries:
                database.execute("insert or ignore into messages (key, message) values (?, ?)", [key, message])
                if database.changes():
                    database.execute("insert into vectors (rowid, vector) values (last_insert_rowid(), ?)", [vector])
            database.execute("commit")

    @contextmanager
    def _reading(self, vector: bytes = b"") -> Iterator["Connection | None"]:
        """None for a store that has nothing yet."""
        if not self.path.exists():
            yield None
            return
        with self._connection(to_write=False) as database:
            yield database if self._is_set_up(database, vector) else None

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
