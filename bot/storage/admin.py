"""What a server's managers may do. Each deed is logged in the transaction that does it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.storage import ledger
from bot.storage.database import Connection, Database
from bot.storage.ledger import Transfer
from bot.storage.players import Person
from bot.storage.servers import Server, load_server, save_server


class Deed(NamedTuple):
    admin_id: int
    text: str  # Never holds a name. `player_id` is who it was done to.
    player_id: int | None
    at: int


async def record(connection: Connection, server_id: int, deed: Deed) -> int:
    insert = "INSERT INTO admin_log (server_id, admin_id, deed, player_id, at) VALUES (?, ?, ?, ?, ?)"
    return (await connection.execute(insert, (server_id, *deed))).lastrowid or 0


async def recent_deeds(database: Database, server_id: int, count: int) -> list[Deed]:
    query = "SELECT admin_id, deed, player_id, at FROM admin_log WHERE server_id = ? ORDER BY id DESC LIMIT ?"
    return [Deed(*row) for row in await database.read(query, server_id, count)]


async def adjust_chips(database: Database, admin: Person, person: Person, chips: int, now: float) -> int:
    """Grant chips, or take them if negative. Only the wallet can be taken. Returns how many moved."""

    async def work(connection: Connection) -> int:
        mint, wallet = ledger.mint(admin.server_id), ledger.wallet(person.id)
        if chips > 0:
            transfer, text = Transfer(mint, wallet, chips, "admin grant"), f"granted {chips:,} chips to"
        else:
            taken = min(-chips, await ledger.balance(connection, wallet))
            transfer, text = Transfer(wallet, mint, taken, "admin take"), f"took {taken:,} chips from"
        entry = await record(connection, admin.server_id, Deed(admin.id, text, person.id, int(now)))
        await ledger.post(connection, admin.server_id, f"admin:{entry}", [transfer], now)
        return transfer.amount

    return await database.write(work)


async def change_server(
    database: Database, admin: Person, change: Callable[[Server], Server], now: float
) -> Server:
    async def work(connection: Connection) -> Server:
        before = await load_server(connection, admin.server_id)
        after = change(before)
        await save_server(connection, after)
        for text in _changes(before, after):
            await record(connection, admin.server_id, Deed(admin.id, text, None, int(now)))
        return after

    return await database.write(work)


def _changes(before: Server, after: Server) -> Iterator[str]:
    for setting in ("starting_chips", "daily_chips", "season"):
        if (value := getattr(after, setting)) != getattr(before, setting):
            yield f"set {setting.replace('_', ' ')} to {value:,}"
    if before.channels and not after.channels:
        yield "allowed tables in every channel"
    elif changed := set(before.channels) ^ set(after.channels):
        channel = changed.pop()
        yield f"{'allowed' if channel in after.channels else 'stopped'} tables in <#{channel}>"
