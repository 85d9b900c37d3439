"""One writer, a transaction at a time, and one reader for reports."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite
from filelock import FileLock, Timeout

from bot.storage import restore_check
from bot.storage.files import StorageError, prepare, read_only_uri
from games.errors import PokerError
from games.language import Phrase

log = logging.getLogger(__name__)
# Its DEBUG log prints parameters, which here are cards.
logging.getLogger("aiosqlite").setLevel(logging.WARNING)

T = TypeVar("T")
Connection = aiosqlite.Connection
_Statements = list[tuple[str, tuple[object, ...]]]
_BUSY_SECONDS = 0.25  # It is short, because every table waits behind a blocked write.
# Without fullfsync, macOS leaves a commit in the drive's cache.
PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
)
# These are SQLite's own words for the failures that a player is likely to meet.
_CAUSES: dict[str, str] = {
    cause: cause
    for cause in (
        Phrase("database is locked"),
        Phrase("database or disk is full"),
        Phrase("disk I/O error"),
        Phrase("attempt to write a readonly database"),
    )
}


class _Batch(NamedTuple):
    """Statements that wait to be committed together."""

    statements: _Statements
    row_counts: asyncio.Task[list[int] | StorageError]


class _Saves(NamedTuple):
    """The count of saves that a transaction has reached, and the file that should repeat it."""

    file: Path
    total: int


class Database:
    """The two open connections."""

    def __init__(self, writer: Connection, reader: Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._turn = asyncio.Lock()
        self._batch: _Batch | None = None
        self._unnoted: _Saves | None = None

    async def note_saves_beside(self, path: Path) -> None:
        """Keep the count of saves beside the file from now on, which shows up a restore."""
        file = restore_check.saves_beside(path)

        def on_save(count: int) -> None:
            self._unnoted = _Saves(file, count)

        # A trigger reports the count, because asking for it would cost each commit a trip to the thread.
        await self._writer.create_function("on_save", 1, on_save)
        await self._writer.execute(
            "CREATE TEMP TRIGGER report_saves AFTER UPDATE OF saves ON restores "
            "BEGIN SELECT on_save(NEW.saves); END"
        )

    async def write(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """Run `work` as one transaction, which finishes even if the caller is cancelled."""
        return await uninterrupted(self._transact(work))

    async def execute(self, sql: str, *parameters: object) -> int:
        """Commit one statement, and count the rows it changed. Those that queue up share a commit."""
        if self._batch is None:
            statements: _Statements = []
            self._batch = _Batch(statements, asyncio.create_task(self._commit_batch(statements)))
        place = len(self._batch.statements)
        self._batch.statements.append((sql, parameters))
        outcome = await asyncio.shield(self._batch.row_counts)
        if isinstance(outcome, StorageError):
            raise outcome
        return outcome[place]

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        return await self.inspect(lambda connection: rows(connection, sql, *parameters))

    async def inspect(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """Run `work` on committed rows. A slow report here holds up no write."""
        try:
            return await work(self._reader)
        except sqlite3.Error as error:
            log.warning("A read failed: %s", error)
            raise StorageError("The database cannot be read just now. Try again in a moment.") from error

    async def flush(self) -> None:
        """Wait for earlier writes, and move the write-ahead log into the file."""
        async with self._turn:
            try:
                # Without a name it would take in the temporary database too, and find itself locked.
                await rows(self._writer, "PRAGMA main.wal_checkpoint(TRUNCATE)")
            except sqlite3.Error as error:
                log.warning("A checkpoint failed: %s", error)

    async def _transact(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        async with self._writing():
            return await self._atomically(work)

    async def _commit_batch(self, statements: _Statements) -> list[int] | StorageError:
        async def work(connection: Connection) -> list[int]:
            return [(await connection.execute(*statement)).rowcount for statement in statements]

        try:
            async with self._writing():
                self._batch = None
                # A lone statement is its own transaction, which saves two trips to aiosqlite's thread.
                # After a failed rollback it would join the open one instead, and never be committed.
                if len(statements) == 1 and not self._writer.in_transaction:
                    return await work(self._writer)
                return await self._atomically(work)
        except StorageError as error:
            return error

    async def _atomically(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        await self._writer.execute("BEGIN IMMEDIATE")
        result = await work(self._writer)
        await self._writer.execute("COMMIT")
        return result

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        # aiosqlite orders statements, not transactions, so the lock spans the whole of one.
        async with self._turn:
            self._unnoted = None  # An earlier count may have been rolled back.
            try:
                try:
                    yield
                finally:
                    if self._writer.in_transaction:
                        await self._writer.rollback()
            except sqlite3.Error as error:
                log.warning("A write failed: %s", error)
                raise StorageError(
                    "That could not be saved ({cause}), so nothing changed. Try again.",
                    cause=_CAUSES.get(str(error), str(error)),
                ) from error
            self._note_saves()

    def _note_saves(self) -> None:
        if self._unnoted is None:
            return
        try:
            restore_check.note_saves(self._unnoted.file, self._unnoted.total)
        except OSError as error:  # The commit stands, so it must not be reported as failed.
            log.warning("The count of saves could not be noted: %s", error)


async def uninterrupted(work: Coroutine[Any, Any, T]) -> T:
    """`work` finishes even if the caller is cancelled. A refusal that nobody is left to hear is no fault."""

    async def outcome() -> T | PokerError:
        try:
            return await work
        except PokerError as refusal:
            return refusal

    result = await asyncio.shield(outcome())
    if isinstance(result, PokerError):
        raise result
    return result


async def rows(connection: Connection, sql: str, *parameters: object) -> list[Any]:
    return list(await connection.execute_fetchall(sql, parameters))


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            # Two writing processes could lose commits, and would deal every table twice.
            stack.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0, mode=0o600))
            await asyncio.to_thread(prepare, path)
            await asyncio.to_thread(restore_check.note_any_restore, path.resolve())
            writer = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            )
            for pragma in PRAGMAS:
                await rows(writer, f"PRAGMA {pragma}")
            reader = await stack.enter_async_context(aiosqlite.connect(read_only_uri(path), uri=True))
            database = Database(writer, reader)
            await database.note_saves_beside(path.resolve())
        except Timeout:
            raise StorageError(
                "Another pokerbot is already using {path}. Stop that one first.", path=path
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise StorageError(
                "{path} cannot be opened ({cause}). Check DATABASE_PATH.", path=path, cause=str(error)
            ) from None
        stack.push_async_callback(database.flush)
        yield database
