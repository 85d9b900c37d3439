"""What stops erasing from being a refill: a keyed hash of each thing already had, and when it expires."""

import hmac
from collections.abc import Iterable
from enum import StrEnum

from bot.ids import PlayerId
from bot.person import Person
from bot.storage.database import Connection, Database, rows

DAY = 86_400
KEPT_DAYS = 90


class ErasureMark(StrEnum):
    """Something that erasing does not undo. The values are hashed, so they never change."""

    STARTED = "started"
    DAILY = "daily"
    SEASON = "season"  # It is hashed with the season's number.
    OFF_BOARDS = "off-boards"
    KICKED = "kicked"  # It is hashed with the player id that a table refuses.
    ENTERED = "entered"  # It is hashed with the player id that a running tournament knows.


def expiry(now: float) -> int:
    """Marks expire at midnight UTC, which hides which of a day's erasures a hash is from."""
    return (int(now) // DAY + KEPT_DAYS) * DAY


async def keep(
    connection: Connection, person: Person, mark: ErasureMark, expires_at: int, number: int = 0
) -> None:
    hashed = await _hash(connection, person, mark, number)
    await connection.execute("INSERT OR REPLACE INTO erasures VALUES (?, ?)", (hashed, expires_at))


async def drop(connection: Connection, person: Person, mark: ErasureMark) -> None:
    await connection.execute(
        "DELETE FROM erasures WHERE hash = ?", (await _hash(connection, person, mark, 0),)
    )


async def kept_until(
    connection: Connection, person: Person, mark: ErasureMark, now: float, number: int = 0
) -> int | None:
    query = "SELECT expires_at FROM erasures WHERE hash = ? AND expires_at > ?"
    found = await rows(connection, query, await _hash(connection, person, mark, number), now)
    return found[0][0] if found else None


async def former_id(
    database: Database, person: Person, mark: ErasureMark, players: Iterable[PlayerId], now: float
) -> PlayerId | None:
    """Find which of these players this person was, before an erasure that left this mark."""

    async def work(connection: Connection) -> PlayerId | None:
        for player in players:
            if await kept_until(connection, person, mark, now, player):
                return player
        return None

    return await database.inspect(work)


async def drop_expired(database: Database, now: float) -> None:
    async def work(connection: Connection) -> int:
        await connection.execute("DELETE FROM unranked WHERE expires_at <= ?", (now,))
        return (await connection.execute("DELETE FROM erasures WHERE expires_at <= ?", (now,))).rowcount

    if await database.write(work):
        await database.flush()


async def _hash(connection: Connection, person: Person, mark: ErasureMark, number: int) -> bytes:
    [(key,)] = await rows(connection, "SELECT key FROM erasure_key")
    message = f"{person.server_id}:{person.user_id}:{mark}:{number}"
    return hmac.digest(key, message.encode(), "sha256")
