"""A night that somebody is still setting up or changing. Nobody else sees it until they confirm it."""

from collections.abc import Callable

import msgspec
from msgspec import Struct, structs

from bot.ids import PlayerId
from bot.storage import admin, ledger, nights
from bot.storage.admin import LogEntry
from bot.storage.database import Connection, Database
from bot.storage.nights import NightError, NightOver, ScheduledNight, Stage
from games.language import Phrase

NO_TIME = 0
# It is given a night and the others that are coming in its server, and refuses one that there is no room for.
Check = Callable[[ScheduledNight, list[ScheduledNight]], None]


class DraftGone(NightError):
    """The draft has been confirmed, or its author has begun another."""

    def __init__(self) -> None:
        super().__init__(Phrase("That draft has been used or replaced. /night list shows what is coming."))


class Draft(Struct, frozen=True):
    """Each player has at most one."""

    author_id: PlayerId
    night: ScheduledNight  # It starts at `NO_TIME` until a time is chosen.
    before: ScheduledNight | None = None  # This is the scheduled night that the draft changes.
    refused: dict[str, str] = {}  # A form that was refused opens again with what was typed.
    id: int = 0

    @property
    def has_time(self) -> bool:
        return self.night.starts_at != NO_TIME

    @property
    def is_move(self) -> bool:
        return self.before is not None and self.before.starts_at != self.night.starts_at


async def begin(database: Database, draft: Draft) -> Draft:
    async def work(connection: Connection) -> Draft:
        if await ledger.is_erased(connection, draft.author_id):
            raise ledger.Erased
        insert = "INSERT OR REPLACE INTO night_drafts (player_id, draft) VALUES (?, ?)"
        cursor = await connection.execute(insert, (draft.author_id, _encode(draft)))
        return structs.replace(draft, id=cursor.lastrowid or 0)

    return await database.write(work)


async def save(database: Database, draft: Draft) -> None:
    await database.execute("UPDATE night_drafts SET draft = ? WHERE id = ?", _encode(draft), draft.id)


async def load(database: Database, draft_id: int, author_id: PlayerId) -> Draft:
    query = "SELECT draft FROM night_drafts WHERE id = ? AND player_id = ?"
    found = await database.read(query, draft_id, author_id)
    if not found:
        raise DraftGone
    return structs.replace(msgspec.json.decode(found[0][0], type=Draft), id=draft_id)


async def book(database: Database, draft: Draft, night: ScheduledNight, check: Check) -> ScheduledNight:
    """Put a new night in the draft's place."""

    async def work(connection: Connection) -> ScheduledNight:
        await _use_up(connection, draft)
        check(night, await nights.coming_in(connection, night.server_id))
        return await nights.insert(connection, night)

    return await database.write(work)


async def apply(
    database: Database,
    draft: Draft,
    change: Callable[[ScheduledNight], ScheduledNight],
    check: Check,
    entry: LogEntry | None,
) -> ScheduledNight:
    """Change the night that the draft was copied from. Its answers are kept."""

    async def work(connection: Connection) -> ScheduledNight:
        await _use_up(connection, draft)
        coming = {night.id: night for night in await nights.coming_in(connection, draft.night.server_id)}
        current = coming.pop(draft.night.id, None)
        if current is None or current.stage is Stage.OPENING:
            raise NightOver
        if draft.before is None or current.choices != draft.before.choices:
            raise NightError("That night has started or changed since. Use /night edit again.")
        changed = change(current)
        check(changed, list(coming.values()))
        await nights.replace(connection, current, changed)
        if entry:
            await admin.record(connection, current.server_id, entry)
        return changed

    return await database.write(work)


async def _use_up(connection: Connection, draft: Draft) -> None:
    if not (await connection.execute("DELETE FROM night_drafts WHERE id = ?", (draft.id,))).rowcount:
        raise DraftGone
    for player_id in (draft.night.host_id, draft.night.cohost_id):
        if player_id and await ledger.is_erased(connection, player_id):
            raise NightError("Somebody you named has erased their data. Tap “People” and choose again.")


def _encode(draft: Draft) -> str:
    return msgspec.json.encode(draft).decode()
