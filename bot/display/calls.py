"""What goes with the mentions when a table calls its players."""

from collections.abc import Iterable

from bot.display.table.tournament import tournament_name
from bot.tables.state.news import CallKind
from bot.tables.view import TableView

CALLS = {
    CallKind.SEATED: "Your seat is here, at table {number}.",
    CallKind.ROOM_EMPTY: (
        "The tournament is paused, as everyone is away. Your stacks are kept for a week. "
        "Tap **Play on** when you are back."
    ),
    CallKind.PLAY_RESUMES: "Take your seats: the tournament goes on in a minute.",
    CallKind.CHOP_OFFERED: "A chop is on offer. `/tournament chop` shows your share, to accept or refuse.",
}


def call_text(table: TableView, kind: CallKind, user_ids: Iterable[int]) -> str:
    """The reason comes first, since a notification shows only the start."""
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return f"{CALLS[kind].format(number=table.format.table_number(table.id))}\n{mentions}"


def thread_name(table: TableView) -> str:
    if table.id == table.format.id:
        return tournament_name(table)
    games = "Mixed games" if table.terms.is_mixed else table.game.variant.name
    return f"Table {table.format.table_number(table.id)} · {games}"
