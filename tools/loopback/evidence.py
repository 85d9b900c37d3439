"""What a killed bot left on disk, read as plain rows so that none of the bot's rules vouch for it."""

import msgspec

from bot.storage import files, records
from bot.storage.audit import audit
from bot.tables.state.private import PRIVATE_TABLE
from bot.tables.state.snapshot import chips_held
from tools.loopback.scenarios import GRANT

_TABLES = "SELECT id, state FROM tables WHERE state NOT NULL"
_SEATED_TABLES = "SELECT id FROM tables WHERE json_array_length(state, '$.seats') > 1"
_ROOMS = "SELECT id, state FROM rooms"
_HANDS = "SELECT table_id, number, record FROM hands"
_PRIVATE_TABLES = f"SELECT {PRIVATE_TABLE}, state FROM private_tables"  # Only one person practises.
_PRIVATE_HANDS = f"SELECT {PRIVATE_TABLE}, number, record FROM private_hands"
_IN_WALLETS = "SELECT sum(balance) FROM accounts WHERE name GLOB 'wallet:*'"
_TOURNAMENTS_PAID = "SELECT count(DISTINCT source) FROM transfers WHERE reason = 'tournament prize'"


class Evidence:
    """The database at one moment."""

    def __init__(self, bot):
        with files.reading(bot.cwd / "poker.db") as connection:
            tables = _decoded(connection.execute(_TABLES))
            rooms = _decoded(connection.execute(_ROOMS))
            finished = connection.execute(_HANDS).fetchall()
            private_tables = _decoded(connection.execute(_PRIVATE_TABLES))
            private_hands = connection.execute(_PRIVATE_HANDS).fetchall()
            self.mismatches = audit(connection, chips_held).mismatches
            (self._in_wallets,) = connection.execute(_IN_WALLETS).fetchone()
            (self.tournaments_paid,) = connection.execute(_TOURNAMENTS_PAID).fetchone()
        self._open_tables = [table for table in tables.values() if table["phase"]["type"] != "closed"]
        self.open_rooms = {table["room"]: rooms[table["room"]] for table in self._open_tables}
        self.hands_finished = len(finished)
        self.room_of = {table["id"]: table["room"] for table in self._open_tables if table["seats"]}
        deals = [table["deal"] for table in self._open_tables if table["deal"]]
        self.games = {deal["hand"]["variant"] for deal in deals}

        hands = {
            (table_id, number): records.unpack(record, dict)
            for table_id, number, record in finished + private_hands
        }
        for table_id, table in (tables | private_tables).items():
            if table["deal"]:
                hands[table_id, table["hand_number"]] = table["deal"]["hand"]
        # Each hand's moves are listed under its table and its number.
        self.moves = {key: [move for move, *_ in hand["actions"]] for key, hand in hands.items()}

    def check_move(self, decision, move):
        table, hand, number = decision
        kept = self.moves.get((table, hand), [])[number : number + 1]
        assert kept == [move], f"Table {table}, hand {hand}, decision {number} was {move}, and is {kept}"

    def check_reached(self, decision):
        table, hand, number = decision
        kept = self.moves.get((table, hand))
        assert kept is not None and len(kept) >= number, f"Lost: hand {hand} as table {table} showed it"

    def check_chips(self, people):
        """The wallets, cash stacks and entry fees hold exactly what these people were granted."""
        chips = self._in_wallets
        for room_id, room in self.open_rooms.items():
            stacks = self._stacks_in(room_id)
            if room["format"]["type"] == "cash":
                chips += stacks
            else:
                entries = room["format"]["entries"]
                chips += sum(entries.values())
                dealt_out = len(entries) * room["format"]["starting_stack"]
                assert stacks == dealt_out, f"Chips were made or lost in tournament {room_id}"
        surplus = chips - people * GRANT
        assert surplus == 0, f"Chips were made or lost: {surplus:+,}"

    def _stacks_in(self, room_id):
        tables = [table for table in self._open_tables if table["room"] == room_id]
        return sum(seat["stack"] for table in tables for seat in table["seats"])


def seated_tables(bot):
    """The ids of the tables that have two players or more."""
    with files.reading(bot.cwd / "poker.db") as connection:
        return {table_id for (table_id,) in connection.execute(_SEATED_TABLES)}


def _decoded(rows):
    return {row_id: msgspec.json.decode(state) for row_id, state in rows}
