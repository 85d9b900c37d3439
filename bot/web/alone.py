"""Practice on one's own machine, with no Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import SystemRandom

from bot.config import WebAddress
from bot.ids import UserId
from bot.scheduler import Clock
from bot.storage.database import open_database
from bot.storage.people.passes import PracticeHolder
from bot.tables.manager import TableManager
from bot.tables.private.practice import Owner, Practice
from bot.tables.terms import Pace
from bot.tables.workers import ProcessWorker, Worker
from bot.web.site import Site

_LOOPBACK = "127.0.0.1"
_PLAYER = UserId(1)


@asynccontextmanager
async def practice_site(port: int, path: Path) -> AsyncIterator[str]:
    """Yield the link to the one table, which is kept at `path` with its hands and the puzzle's streak."""
    address = WebAddress(f"http://{_LOOPBACK}:{port}/", _LOOPBACK, port)
    clock = Clock()
    rng = SystemRandom()
    worker = Worker()
    adviser = ProcessWorker()
    async with open_database(path) as database:
        manager = TableManager(database, clock, rng, Pace(), worker)
        practice = Practice(database, clock, rng, worker, adviser)
        await practice.open(Owner(_PLAYER, ""))
        site = Site(address, manager, practice, adviser)
        try:
            async with site.serving():
                yield site.new_link(PracticeHolder(_PLAYER), language=None)
        finally:
            await manager.stop()
            adviser.stop()
