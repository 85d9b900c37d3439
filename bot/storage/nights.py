"""Scheduled nights, and who has answered their invitations."""

from enum import StrEnum
from typing import NamedTuple

import msgspec

from bot.ids import ChannelId, PlayerId, RoomId, ServerId, TableId
from bot.person import Person
from bot.storage import admin, ledger
from bot.storage.admin import LogEntry
from bot.storage.attendance import Attendance
from bot.storage.database import Connection, Database, rows
from games.errors import PokerError
from games.language import Phrase

MAX_ANSWERS = 200


class NightError(PokerError):
    """A request that the calendar refuses."""


class NightOver(NightError):
    """The night has opened or been cancelled since it was read."""

    def __init__(self) -> None:
        super().__init__(
            Phrase("That night has started or been cancelled. /night list shows what is coming.")
        )


class Stage(StrEnum):
    """What the calendar will do with a night when it is next due."""

    INVITE = "invite"
    REMIND = "remind"
    OPEN = "open"
    WAITING = "waiting"  # Another table has its channel. Look again.
    OPENING = "opening"  # People have been called, and any table in the channel is this night's.
    DROPPED = "dropped"  # It could not be held, and is kept for a while to say why. Delete it.


class Trouble(StrEnum):
    """Why a night could not be announced or opened."""

    CHANNEL_GONE = "channel-gone"
    FORBIDDEN = "forbidden"
    NOT_ALLOWED = "not-allowed"
    BUSY = "busy"
    OFFLINE = "offline"
    REFUSED = "refused"
    EMPTY = "empty"


class Outcome(StrEnum):
    """How a night's invitation ended."""

    OPENED = "opened"
    CANCELLED = "cancelled"
    MISSED = "missed"


class ScheduledNight(NamedTuple):
    """One night, or the next of a weekly series."""

    id: int
    server_id: ServerId
    channel_id: ChannelId
    host_id: PlayerId
    setup: str  # See `bot.nights.setup`.
    zone: str  # It is the one typed, or else the server's at the time. A later change moves no night.
    is_weekly: bool
    first_at: int  # Each week has this moment's weekday and local time.
    starts_at: int
    stage: Stage
    due_at: int
    attempts: int = 0  # These were made at this stage.
    misses: int = 0  # It has failed to open for this many weeks running.
    trouble: Trouble | None = None
    message_id: int | None = None  # This is the invitation.
    empty_weeks: int = 0  # Nobody dealt at this many of its tables running, counting one not yet dealt.
    table_id: TableId | None = None  # It opened this table last.
    is_by_manager: bool = False  # Whoever scheduled it had Manage Server then.
    cohost_id: PlayerId | None = None
    role_id: int | None = None  # The invitation mentions this role.
    moved_from: int | None = None  # This is the usual start of a week that was moved by itself.

    @property
    def is_coming(self) -> bool:
        return self.stage is not Stage.DROPPED

    @property
    def hosts(self) -> list[PlayerId]:
        return [self.host_id, self.cohost_id] if self.cohost_id else [self.host_id]

    @property
    def choices(self) -> tuple[object, ...]:
        """These are all the things that its host decides."""
        return self.starts_at, self.is_weekly, self.setup, self.host_id, self.cohost_id, self.role_id


class LastNight(NamedTuple):
    """What a server scheduled last."""

    setup: str
    zone: str
    first_at: int
    channel_id: ChannelId | None  # Earlier releases did not keep it.


class EndedInvitation(NamedTuple):
    """An invitation whose night is over, and which may still have its buttons."""

    message_id: int
    server_id: ServerId
    channel_id: ChannelId
    starts_at: int
    outcome: Outcome


Answers = dict[PlayerId, Attendance]  # The earliest comes first.
_COLUMNS = ScheduledNight._fields[1:]
# A week that is over has another start, so what was read of it can change nothing.
_AS_READ = "id = ? AND starts_at = ? AND stage != 'dropped'"


async def insert(connection: Connection, night: ScheduledNight) -> ScheduledNight:
    last = night.server_id, night.setup, night.zone, night.first_at, night.channel_id
    await connection.execute("INSERT OR REPLACE INTO last_nights VALUES (?, ?, ?, ?, ?)", last)
    cursor = await connection.execute(f"INSERT INTO nights VALUES (NULL{', ?' * len(_COLUMNS)})", night[1:])
    return night._replace(id=cursor.lastrowid or 0)


async def coming_in(connection: Connection, server_id: ServerId) -> list[ScheduledNight]:
    return [night for night in await _select(connection, "server_id = ?", server_id) if night.is_coming]


async def save(database: Database, night: ScheduledNight) -> ScheduledNight:
    await database.write(lambda connection: replace(connection, night, night))
    return night


async def end_week(
    database: Database,
    night: ScheduledNight,
    outcome: Outcome,
    following: ScheduledNight | None,
    entry: LogEntry | None = None,
) -> Answers:
    """Put `following` in its place, or delete it. Return the answers, which are not kept."""

    async def work(connection: Connection) -> Answers:
        given = await _answers(connection, night.id)
        await replace(connection, night, following or night)
        await connection.execute("DELETE FROM attendance WHERE night_id = ?", (night.id,))
        if following is None:
            await connection.execute("DELETE FROM nights WHERE id = ?", (night.id,))
        elif following.is_coming:
            await _carry_over(connection, night.id, given, outcome)
        if night.message_id:
            ended = EndedInvitation(
                night.message_id, night.server_id, night.channel_id, night.starts_at, outcome
            )
            await connection.execute("INSERT OR REPLACE INTO ended_invitations VALUES (?, ?, ?, ?, ?)", ended)
        if entry:
            await admin.record(connection, night.server_id, entry)
        return given

    return await database.write(work)


async def ended_invitations(database: Database) -> list[EndedInvitation]:
    return msgspec.convert(await database.read("SELECT * FROM ended_invitations"), list[EndedInvitation])


async def forget_invitation(database: Database, message_id: int) -> None:
    await database.execute("DELETE FROM ended_invitations WHERE message_id = ?", message_id)


async def mark_played(connection: Connection, table_id: TableId) -> None:
    await connection.execute("UPDATE nights SET empty_weeks = 0 WHERE table_id = ?", (table_id,))


async def remember_players(connection: Connection, room_id: RoomId) -> None:
    """Whoever played in a weekly night is told of the next, even if they never answered."""
    query = """INSERT OR IGNORE INTO regulars SELECT nights.id, players.id, 0
        FROM results JOIN placings USING (server_id, number) JOIN players ON players.id = player_id
        JOIN nights ON nights.table_id = room_id WHERE room_id = ?"""
    await connection.execute(query, (room_id,))


async def discard(database: Database, night: ScheduledNight) -> None:
    await database.execute("DELETE FROM nights WHERE id = ? AND stage = ?", night.id, night.stage)


async def answer(database: Database, night: ScheduledNight, person: Person, attendance: Attendance) -> None:
    await database.write(lambda connection: _answer(connection, night, person, attendance))


async def switch_every_week(database: Database, night: ScheduledNight, person: Person) -> bool:
    """Start saying In for somebody each week, or stop. Return whether they are now In every week."""

    async def work(connection: Connection) -> bool:
        stop = "DELETE FROM regulars WHERE night_id = ? AND player_id = ? AND is_always_in"
        if (await connection.execute(stop, (night.id, person.id))).rowcount:
            return False
        await _answer(connection, night, person, Attendance.IN)
        await connection.execute("INSERT OR REPLACE INTO regulars VALUES (?, ?, 1)", (night.id, person.id))
        return True

    return await database.write(work)


async def regulars(database: Database, night: ScheduledNight) -> list[PlayerId]:
    """List those who answered or played last week, and those who are In every week."""
    query = "SELECT player_id FROM regulars WHERE night_id = ? ORDER BY rowid"
    return [player for (player,) in await database.read(query, night.id)]


async def answers(database: Database, night: ScheduledNight) -> Answers:
    return await database.inspect(lambda connection: _answers(connection, night.id))


async def find(database: Database, server_id: ServerId, night_id: int) -> ScheduledNight | None:
    return next((night for night in await in_server(database, server_id) if night.id == night_id), None)


async def in_server(database: Database, server_id: ServerId) -> list[ScheduledNight]:
    return await database.inspect(lambda connection: _select(connection, "server_id = ?", server_id))


async def with_invitations(database: Database) -> list[ScheduledNight]:
    return await database.inspect(lambda connection: _select(connection, "message_id IS NOT NULL"))


async def in_channel(database: Database, channel_id: ChannelId) -> list[ScheduledNight]:
    return await database.inspect(lambda connection: _select(connection, "channel_id = ?", channel_id))


async def due(database: Database, now: float) -> list[ScheduledNight]:
    return await database.inspect(lambda connection: _select(connection, "due_at <= ?", now))


async def next_due(database: Database) -> int | None:
    moment: int | None = (await database.read("SELECT min(due_at) FROM nights"))[0][0]
    return moment


async def last_night(database: Database, server_id: ServerId) -> LastNight | None:
    found = await database.read(
        "SELECT setup, zone, first_at, channel_id FROM last_nights WHERE server_id = ?", server_id
    )
    return LastNight(*found[0]) if found else None


async def _select(connection: Connection, where: str, *values: object) -> list[ScheduledNight]:
    found = await rows(connection, f"SELECT * FROM nights WHERE {where} ORDER BY starts_at, id", *values)
    return msgspec.convert(found, list[ScheduledNight], strict=False)


async def replace(connection: Connection, old: ScheduledNight, new: ScheduledNight) -> None:
    update = f"UPDATE nights SET {', '.join(f'{column} = ?' for column in _COLUMNS)} WHERE {_AS_READ}"
    if not (await connection.execute(update, (*new[1:], old.id, old.starts_at))).rowcount:
        raise NightOver


async def _answers(connection: Connection, night_id: int) -> Answers:
    query = "SELECT player_id, answer FROM attendance WHERE night_id = ? ORDER BY rowid"
    return {player: Attendance(given) for player, given in await rows(connection, query, night_id)}


async def _answer(
    connection: Connection, night: ScheduledNight, person: Person, attendance: Attendance
) -> None:
    if not await _select(connection, _AS_READ, night.id, night.starts_at):
        raise NightOver
    if await ledger.is_erased(connection, person.id):
        raise ledger.Erased
    given = await _answers(connection, night.id)
    if person.id not in given and len(given) >= MAX_ANSWERS:
        raise NightError(
            "This invitation has {most} answers, which is the most. You can still tap “Sit” when it opens.",
            most=MAX_ANSWERS,
        )
    await connection.execute(
        "INSERT INTO attendance VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET answer = excluded.answer",
        (night.id, person.id, attendance),
    )


async def _carry_over(connection: Connection, night_id: int, given: Answers, outcome: Outcome) -> None:
    """Whoever lets a week that was played go by, and neither answers nor plays, is told of no more."""
    if outcome is Outcome.OPENED:
        await connection.execute("DELETE FROM regulars WHERE night_id = ? AND NOT is_always_in", (night_id,))
    for player in given:
        await connection.execute("INSERT OR IGNORE INTO regulars VALUES (?, ?, 0)", (night_id, player))
    always_in = (
        "SELECT night_id, player_id, ? FROM regulars WHERE night_id = ? AND is_always_in ORDER BY rowid"
    )
    await connection.execute(f"INSERT INTO attendance {always_in}", (Attendance.IN, night_id))
