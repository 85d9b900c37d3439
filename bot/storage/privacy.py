"""Everything stored about one person, and erasing them."""

from typing import Any

from bot.storage import ledger, players
from bot.storage.database import Connection, Database, rows
from bot.storage.ledger import Reason, Transfer
from bot.storage.person import Person
from games.errors import PokerError

EXPORT_ROWS = 10_000  # Of each kind, newest first. It keeps the file within Discord's upload limit.


class StillSeated(PokerError):
    """Somebody with chips on a table cannot be erased."""

    def __init__(self) -> None:
        super().__init__("You are still at a table or in a tournament. Leave or finish it, then try again.")


async def export(database: Database, person: Person) -> dict[str, Any]:
    async def listing(columns: str, source: str, *parameters: object) -> list[dict[str, Any]]:
        found = await database.read(f"SELECT {columns} FROM {source} LIMIT {EXPORT_ROWS}", *parameters)
        return [dict(zip(columns.split(", "), row, strict=True)) for row in found]

    wallet = ledger.wallet(person.id).name
    return {
        "player": person._asdict(),
        "balance": (await players.balance(database, person))._asdict(),
        "wallet_transfers": await listing(
            "at, reason, source, target, amount",
            """transfers WHERE (source = ? AND reason != 'settlement')
                            OR (target = ? AND reason != 'settlement') ORDER BY id DESC""",
            wallet,
            wallet,
        ),
        "hands": await listing(
            "ended_at, table_id, number, variant, kind, net, stack, secrets",
            "hand_seats JOIN hands ON hands.id = hand_id WHERE player_id = ? ORDER BY hand_id DESC",
            person.id,
        ),
        "totals": await listing(
            "period, game, hands, net, played, showdowns, wins", "totals WHERE player_id = ?", person.id
        ),
        "admin_log": await listing(
            "at, admin_id, action, number, player_id, channel_id",
            "admin_log WHERE ? IN (admin_id, player_id) ORDER BY id DESC",
            person.id,
        ),
    }


async def erase(database: Database, person: Person, now: float) -> int:
    """Burn the wallet and delete the link to the person. Returns the chips burnt."""

    async def work(connection: Connection) -> int:
        wallet = ledger.wallet(person.id)
        chips = await ledger.balance(connection, wallet)
        if await rows(connection, "SELECT 1 FROM players WHERE id = ? AND chips != ?", person.id, chips):
            raise StillSeated
        burn = Transfer(wallet, ledger.mint(person.server_id), chips, Reason.ERASURE)
        await ledger.post(connection, person.server_id, f"erase:{person.id}", [burn], now)
        await connection.execute("DELETE FROM players WHERE id = ?", (person.id,))
        await connection.execute("DELETE FROM messages WHERE slot = ?", (str(person.id),))
        return chips

    burnt = await database.write(work)
    await database.flush()  # The write-ahead log still holds the name.
    return burnt
