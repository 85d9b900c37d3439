"""The people behind player ids, and their wallets."""

import json
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from bot.storage import ledger
from bot.storage.database import Connection, Database, rows
from bot.storage.ledger import Reason, Transfer
from bot.storage.person import Person
from bot.storage.servers import load_server
from games.errors import PokerError

DAY = 86_400
_PEOPLE = f"SELECT {', '.join(Person._fields)} FROM players"


class AlreadyClaimed(PokerError):
    """Today's chips have been paid."""


class Balance(NamedTuple):
    """A player's chips in one server."""

    wallet: int
    at_tables: int


async def enrol(database: Database, server_id: int, user_id: int, name: str, now: float) -> Person:
    """The person under their present name. A first visit pays the starting grant."""

    async def work(connection: Connection) -> Person:
        for row in await rows(
            connection, f"{_PEOPLE} WHERE server_id = ? AND user_id = ?", server_id, user_id
        ):
            await connection.execute("UPDATE players SET name = ? WHERE id = ?", (name, row[0]))
            return _person(row)._replace(name=name)
        insert = "INSERT INTO players (server_id, user_id, name) VALUES (?, ?, ?)"
        cursor = await connection.execute(insert, (server_id, user_id, name))
        person = Person(cursor.lastrowid or 0, server_id, user_id, name)
        chips = (await load_server(connection, server_id)).starting_chips
        grant = Transfer(ledger.mint(server_id), ledger.wallet(person.id), chips, Reason.STARTING_GRANT)
        await ledger.post(connection, server_id, f"start:{person.id}", [grant], now)
        return person

    person = await find(database, server_id, user_id)
    return person if person and person.name == name else await database.write(work)


async def find(database: Database, server_id: int, user_id: int) -> Person | None:
    found = await database.read(f"{_PEOPLE} WHERE server_id = ? AND user_id = ?", server_id, user_id)
    return _person(found[0]) if found else None


async def people(database: Database, player_ids: Iterable[int]) -> dict[int, Person]:
    """Without computers and erased players, who have no row."""
    query = f"{_PEOPLE} WHERE id IN (SELECT value FROM json_each(?))"
    return {row[0]: _person(row) for row in await database.read(query, json.dumps(list(player_ids)))}


async def save_preferences(database: Database, person: Person, preferences: Mapping[str, object]) -> None:
    """`preferences` has some of a Person's settings, by their names."""
    columns = ", ".join(f"{column} = ?" for column in preferences)
    await database.execute(f"UPDATE players SET {columns} WHERE id = ?", *preferences.values(), person.id)


async def balance(database: Database, person: Person) -> Balance:
    query = (
        "SELECT chips, coalesce((SELECT balance FROM accounts WHERE name = ?), 0) FROM players WHERE id = ?"
    )
    for chips, wallet in await database.read(query, ledger.wallet(person.id).name, person.id):
        return Balance(wallet, chips - wallet)
    raise ledger.Erased


def next_daily(now: float) -> int:
    """Days change at midnight UTC."""
    return (int(now) // DAY + 1) * DAY


async def claim_daily(database: Database, person: Person, now: float) -> int:
    async def work(connection: Connection) -> int:
        key = f"daily:{person.id}:{int(now) // DAY}"
        if await ledger.has_posted(connection, key):
            raise AlreadyClaimed(
                "You have had today's chips. More come {when}.",
                when=datetime.fromtimestamp(next_daily(now), UTC),
            )
        chips = (await load_server(connection, person.server_id)).daily_chips
        grant = Transfer(ledger.mint(person.server_id), ledger.wallet(person.id), chips, Reason.DAILY_GRANT)
        await ledger.post(connection, person.server_id, key, [grant], now)
        return chips

    return await database.write(work)


def _person(row: object) -> Person:
    return msgspec.convert(row, Person, strict=False)
