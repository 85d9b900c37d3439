"""The terms of finished cash games, which **Play again** opens anew."""

import msgspec

from bot.chat.screens.buttons.base import OutOfDate
from bot.ids import ServerId, TableId, is_computer
from bot.storage.database import Database
from bot.tables.terms import Options, Terms
from bot.tables.view import PlayerView


async def remember(database: Database, table: PlayerView) -> None:
    computers = sum(map(is_computer, table.players))
    if table.is_practice:
        computers = max(computers, 1)  # It is a computer that makes a new table's chips free.
    terms = msgspec.json.encode(table.terms).decode()
    insert = "INSERT OR REPLACE INTO play_again_terms VALUES (?, ?, ?, ?)"
    await database.execute(insert, table.id, table.server_id, terms, computers)


async def recall(database: Database, server_id: ServerId, table_id: TableId) -> tuple[Terms, Options]:
    query = "SELECT terms, computers FROM play_again_terms WHERE table_id = ? AND server_id = ?"
    for stored, computers in await database.read(query, table_id, server_id):
        terms = msgspec.json.decode(stored, type=Terms)
        return terms, Options(computers=min(computers, terms.seats - 1), strategy=terms.strategy)
    raise OutOfDate
