"""Real SQLite files for tests and simulations, less the costs of migrating, syncing and threads."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.storage.database import PRAGMAS, open_database
from bot.storage.files import prepare

NO_SYNCING = (*PRAGMAS, "synchronous = OFF")  # Only a power cut could tell.


def create_if_missing(path):
    if not path.exists():
        path.write_bytes(_empty_database())


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        path = Path(folder, "poker.db")
        prepare(path)
        return path.read_bytes()


class ThreadlessConnection:
    """Stands where aiosqlite's does. Other tasks run before each statement, in the same order every time."""

    def __init__(self, connection):
        self._connection = connection

    @property
    def in_transaction(self):
        return self._connection.in_transaction

    def execute(self, sql, parameters=()):
        return self._run(self._connection.execute, sql, parameters)

    def executemany(self, sql, parameters):
        return self._run(self._connection.executemany, sql, parameters)

    def execute_fetchall(self, sql, parameters):
        return self._run(lambda *query: self._connection.execute(*query).fetchall(), sql, parameters)

    def rollback(self):
        return self.execute("ROLLBACK")

    async def create_function(self, name, argument_count, function):
        self._connection.create_function(name, argument_count, function)

    async def _run(self, statement, sql, parameters):
        await asyncio.sleep(0)
        return statement(sql, parameters)


@asynccontextmanager
async def _connect(path, **options):
    with closing(sqlite3.connect(path, **options)) as connection:
        yield ThreadlessConnection(connection)


@asynccontextmanager
async def open_quick_database(path):
    create_if_missing(path)
    with patch("aiosqlite.connect", _connect), patch("bot.storage.database.PRAGMAS", NO_SYNCING):
        async with open_database(path) as database:
            yield database
