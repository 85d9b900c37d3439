"""What the bot runs on, without threads or real time, so that a seed reproduces a run."""

import asyncio
import heapq
import sqlite3
from itertools import count

from bot.scheduler import Clock
from bot.storage.database import Database
from bot.storage.files import prepare, read_only_uri
from tools.quick_database import NO_SYNCING, ThreadlessConnection, create_if_missing

START = 1_800_000_000.0  # 15 January 2027, 08:00 UTC.


async def settle():
    """Run until every task is waiting for the fake clock. No thread can wake one later."""
    ready = asyncio.get_running_loop()._ready
    while ready:
        await asyncio.sleep(0)


class FakeTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeClock(Clock):
    def __init__(self, time=START):
        super().__init__(lambda: self.time + self.wall_error)
        self.time = time
        self.wall_error = 0  # How far the wall clock has been set forward.
        self.timers = []
        self._order = count()

    def monotonic(self):
        return self.time

    def call_later(self, delay, callback):
        timer = FakeTimer(callback)
        heapq.heappush(self.timers, (self.time + max(delay, 0), next(self._order), timer))
        return timer

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    def ring(self, by):
        """Move on to the next timer and fire it, if one is due by then."""
        while self.timers and self.timers[0][0] <= by:
            when, _, timer = heapq.heappop(self.timers)
            if timer.callback:
                self.time = max(self.time, when)
                timer.callback()
                return True
        return False

    async def advance(self, seconds):
        end = self.time + seconds
        await settle()
        while self.ring(end):
            await settle()
        self.time = end


class PowerCut(BaseException):
    """No handler in the bot can catch it, and no statement runs after it."""


class Disk:
    """A real SQLite file whose statements can fail, dawdle or be the last before a power cut."""

    def __init__(self, path):
        create_if_missing(path)
        prepare(path)
        self.fault = lambda sql: None  # Returns "error", "late error", "slow", "cut" or None.
        self.is_cut = self._is_closed = False
        self.parameters = ()  # Of the statement that `fault` is asked about.
        self._writer = sqlite3.connect(path, isolation_level=None, timeout=0)
        for pragma in NO_SYNCING:
            self._writer.execute(f"PRAGMA {pragma}")
        self._reader = sqlite3.connect(read_only_uri(path), uri=True)
        self.database = Database(_Connection(self, self._writer), _Connection(self, self._reader))

    def is_commit(self, sql):
        """A step that moves no chips is one statement, which commits by itself."""
        return sql == "COMMIT" or (sql.startswith("INSERT INTO tables") and not self._writer.in_transaction)

    def close(self):
        """An open transaction is lost."""
        if self._is_closed:
            return
        self.is_cut = self._is_closed = True
        self._writer.rollback()  # Closing alone keeps the lock for as long as a traceback holds a cursor.
        self._reader.close()
        self._writer.close()


class _Connection(ThreadlessConnection):
    """Runs each statement on the spot, unless its disk has a fault for it."""

    def __init__(self, disk, connection):
        super().__init__(connection)
        self._disk = disk

    @property
    def in_transaction(self):
        return not self._disk.is_cut and self._connection.in_transaction

    async def _run(self, statement, sql, parameters):
        self._disk.parameters = parameters
        fault = self._disk.fault(sql)
        if fault == "slow":
            await asyncio.sleep(0)
        if fault == "cut":
            self._disk.is_cut = True
        if self._disk.is_cut:
            raise PowerCut
        if fault == "error":
            raise sqlite3.OperationalError("database or disk is full")
        result = statement(sql, parameters)
        if fault == "late error":
            raise sqlite3.OperationalError("disk I/O error")
        return result
