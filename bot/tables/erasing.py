"""Erasing somebody whom an open room knows, and knowing them again if they come back."""

from collections.abc import Sequence

from bot.ids import NOBODY, PlayerId, UserId
from bot.person import Person
from bot.storage.database import Database
from bot.storage.people import erasures, privacy
from bot.storage.people.erasures import ErasureMark
from bot.tables.errors import Kicked, NotAllowed
from bot.tables.state.room import Room
from bot.tables.state.table import Table


async def erase(database: Database, person: Person, tables: Sequence[Table], now: float) -> int:
    """A knocked-out player's entries stay in the prizes. The ledger burns whatever later comes to them."""
    open_tables = [table for table in tables if not table.is_closed]
    if any(table.find_seat(person.id) for table in open_tables):
        raise privacy.StillSeated
    entries = 0
    marks = set()
    for room in {table.room.id: table.room for table in open_tables}.values():
        if person.id in room.kicked:
            marks.add(ErasureMark.KICKED)
        if room.tournament and person.id in room.tournament.entries:
            marks.add(ErasureMark.ENTERED)
            if not room.is_practice:
                entries += room.tournament.entries[person.id]
    return await privacy.erase(database, person, now, entries=entries, marks=marks)


async def kicked_as(database: Database, user_id: UserId, room: Room, now: float) -> PlayerId | None:
    """Find the id under which a member was kicked, if they have erased their data since."""
    unnamed = Person(NOBODY, room.server_id, user_id, name="")  # They may not have played again.
    return await erasures.former_id(database, unnamed, ErasureMark.KICKED, room.kicked, now)


async def require_not_kicked(database: Database, person: Person, room: Room, now: float) -> None:
    if await kicked_as(database, person.user_id, room, now):
        raise Kicked


async def require_not_erased_entrant(database: Database, person: Person, room: Room, now: float) -> None:
    """Otherwise erasing would give a player more entries, or let a manager undo their own loss."""
    erased = room.tournament.entries.keys() - room.people.keys() if room.tournament else set()
    if erased and await erasures.former_id(database, person, ErasureMark.ENTERED, erased, now):
        raise NotAllowed("You were in this tournament before you erased your data, so you cannot do that.")
