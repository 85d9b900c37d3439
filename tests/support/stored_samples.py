"""The database that is kept of each released format, as a dump in `tests/bot/storage`."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.storage.people import players
from tests.support.table_harness import PAUSE, TableHarness

_FOLDER = Path(__file__).parents[1] / "bot" / "storage"
FORMATS = sorted(int(dump.stem.removeprefix("format_")) for dump in _FOLDER.glob("format_*.sql"))
_PLAYER_IDS = range(9)
_MOST_ROUNDS = 30


def write_sample(format_number, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((_FOLDER / f"format_{format_number}.sql").read_text(encoding="utf-8"))
    return path


@asynccontextmanager
async def resumed(path, time):
    """Start on this file at this time, and audit it before and after.

    The harness makes no restore check, so the file counts as the bot's own and its hands resume.
    """
    harness = TableHarness(path, time)
    try:
        assert harness.mismatches() == []
        await harness.restart()
        people = await players.people(harness.database, _PLAYER_IDS)
        harness.people = {person.name: person for person in people.values()}
        yield harness
        assert harness.mismatches() == []
    finally:
        harness.disk.close()


async def finish_tournament(harness, first_table):
    """Everyone goes all in at each of its tables, until it is over."""
    for _ in range(_MOST_ROUNDS):
        for table in harness.card_tables:
            harness.table_id = table.id
            while table.room.first_table == first_table and harness.table.playing:
                raises = harness.table.deal.hand.legal.raise_to
                await harness.play(str(raises[-1]) if raises else "call")
        harness.table_id = first_table
        if harness.table.is_closed:
            return
        await harness.wait(PAUSE)
