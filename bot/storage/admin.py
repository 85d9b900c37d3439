"""What a server's managers may do. Each action is logged in the transaction that does it."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

import msgspec

from bot.ids import ChannelId, PlayerId, ServerId
from bot.person import CardStyle, Person
from bot.storage import ledger
from bot.storage.boards import unranked
from bot.storage.boards.unranked import Unranked
from bot.storage.database import Connection, Database
from bot.storage.ledger import Reason, Transfer
from bot.storage.servers import Server, load_server, save_server


class AdminAction(StrEnum):
    """Something that a manager did."""

    GRANT = "grant"
    TAKE = "take"
    STARTING_CHIPS = "starting-chips"
    DAILY_CHIPS = "daily-chips"
    SEASON = "season"
    ALLOW_ALL_CHANNELS = "allow-all-channels"
    ALLOW_CHANNEL = "allow-channel"
    STOP_CHANNEL = "stop-channel"
    EMOJI_CARDS = "emoji-cards"
    TEXT_CARDS = "text-cards"
    VOID_HAND = "void-hand"
    REFUND_TOURNAMENT = "refund-tournament"
    END_TOURNAMENT = "end-tournament"
    AGREE_TO_END = "agree-to-end"
    END_LEAGUE_NIGHT = "end-league-night"
    ZONE = "zone"
    LANGUAGE = "language"
    DISCORD_LANGUAGE = "discord-language"
    HOUSE_RULES = "house-rules"
    OFF_BOARDS = "off-boards"
    ON_BOARDS = "on-boards"
    CANCEL_NIGHT = "cancel-night"
    EDIT_NIGHT = "edit-night"
    LEAST_FIELD = "least-field"
    BEST_NIGHTS = "best-nights"
    ALL_NIGHTS = "all-nights"
    OPEN_SEASONS = "open-seasons"
    MONTHLY_SEASONS = "monthly-seasons"
    QUARTERLY_SEASONS = "quarterly-seasons"
    ADD_LEAGUE_HOST = "add-league-host"
    REMOVE_LEAGUE_HOST = "remove-league-host"
    COUNT_GAME = "count-game"
    STRIKE_GAME = "strike-game"
    LEAGUE_POINTS = "league-points"
    UNDO_CORRECTION = "undo-correction"


class LogEntry(NamedTuple):
    """One line of a server's admin log. It holds ids, and never a name."""

    admin_id: PlayerId
    at: int
    action: AdminAction
    number: int | None = None  # This is an amount, or the number of a season, hand, game or correction.
    player_id: PlayerId | None = None  # This is the player to whom it was done.
    channel_id: ChannelId | None = None
    zone: str | None = None
    language: str | None = None


_COLUMNS = ", ".join(LogEntry._fields)


async def record(connection: Connection, server_id: ServerId, entry: LogEntry) -> int:
    placeholders = ", ".join("?" for _ in entry)
    insert = f"INSERT INTO admin_log (server_id, {_COLUMNS}) VALUES (?, {placeholders})"
    return (await connection.execute(insert, (server_id, *entry))).lastrowid or 0


async def recent_entries(database: Database, server_id: ServerId, count: int) -> list[LogEntry]:
    query = f"SELECT {_COLUMNS} FROM admin_log WHERE server_id = ? ORDER BY id DESC LIMIT ?"
    return msgspec.convert(await database.read(query, server_id, count), list[LogEntry])


async def adjust_chips(database: Database, admin: Person, person: Person, chips: int, now: float) -> int:
    """Grant chips, or take them if negative. Only the wallet can be taken. Returns how many moved."""

    async def work(connection: Connection) -> int:
        mint = ledger.mint(admin.server_id)
        wallet = ledger.wallet(person.id)
        if chips > 0:
            transfer = Transfer(mint, wallet, chips, Reason.ADMIN_GRANT)
            action = AdminAction.GRANT
        else:
            taken = min(-chips, await ledger.balance(connection, wallet))
            transfer = Transfer(wallet, mint, taken, Reason.ADMIN_TAKE)
            action = AdminAction.TAKE
        entry = await record(
            connection, admin.server_id, LogEntry(admin.id, int(now), action, transfer.amount, person.id)
        )
        await ledger.post(connection, admin.server_id, f"admin:{entry}", [transfer], now)
        return transfer.amount

    return await database.write(work)


async def set_ranked(database: Database, admin: Person, person: Person, is_ranked: bool, now: float) -> bool:
    """Take a player off the boards, or put them back. Returns whether that is a change."""
    change = unranked.remove if is_ranked else unranked.add
    action = AdminAction.ON_BOARDS if is_ranked else AdminAction.OFF_BOARDS

    async def work(connection: Connection) -> bool:
        if is_change := await change(connection, person, Unranked.BY_MANAGER):
            await record(
                connection, admin.server_id, LogEntry(admin.id, int(now), action, player_id=person.id)
            )
        return is_change

    return await database.write(work)


async def change_server(
    database: Database, admin: Person, change: Callable[[Server], Server], now: float
) -> Server:
    async def work(connection: Connection) -> Server:
        before = await load_server(connection, admin.server_id)
        after = change(before)
        await save_server(connection, after)
        for entry in _changes(before, after, admin.id, int(now)):
            await record(connection, admin.server_id, entry)
        return after

    return await database.write(work)


def _changes(before: Server, after: Server, admin_id: PlayerId, at: int) -> Iterator[LogEntry]:
    for action, old, new in (
        (AdminAction.STARTING_CHIPS, before.starting_chips, after.starting_chips),
        (AdminAction.DAILY_CHIPS, before.daily_chips, after.daily_chips),
    ):
        if new != old:
            yield LogEntry(admin_id, at, action, new)
    if after.zone != before.zone:
        yield LogEntry(admin_id, at, AdminAction.ZONE, zone=after.zone)
    if after.language != before.language:
        action = AdminAction.LANGUAGE if after.language else AdminAction.DISCORD_LANGUAGE
        yield LogEntry(admin_id, at, action, language=after.language)
    if after.house_rules != before.house_rules:
        yield LogEntry(admin_id, at, AdminAction.HOUSE_RULES)
    if after.cards is not before.cards:
        is_text = after.cards is CardStyle.TEXT
        yield LogEntry(admin_id, at, AdminAction.TEXT_CARDS if is_text else AdminAction.EMOJI_CARDS)
    if before.channels and not after.channels:
        yield LogEntry(admin_id, at, AdminAction.ALLOW_ALL_CHANNELS)
    elif changed := set(before.channels) ^ set(after.channels):
        channel = changed.pop()
        action = AdminAction.ALLOW_CHANNEL if channel in after.channels else AdminAction.STOP_CHANNEL
        yield LogEntry(admin_id, at, action, channel_id=channel)
