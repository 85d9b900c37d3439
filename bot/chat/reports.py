"""Replies that need no open table and that a button can also ask for."""

import json
from collections.abc import Awaitable, Callable
from random import Random
from typing import TYPE_CHECKING, get_args

from bot.chat.reply import Reply
from bot.display.frame import Frame, Verb, button
from bot.display.guides import confirm_erasure_frame
from bot.display.standings import board_frame
from bot.display.study import review_frame
from bot.storage import hands, players, privacy, records, totals
from bot.storage.players import Person
from bot.tables.errors import TableError
from games.advice.review import decisions_of, review
from games.variants import GAMES

if TYPE_CHECKING:
    from bot.chat.client import PokerBot

BOARDS = ("winnings", "balance", "tournaments")
PERIODS: tuple[totals.Period, ...] = get_args(totals.Period)


async def leaderboard(
    bot: "PokerBot", reply: Reply, board: int, game: int, period: int, season: int, page: int
) -> Frame:
    """The arguments are numbers so that they fit a button. A game or season of 0 is no filter."""
    server = await bot.server(reply.interaction)
    person = await bot.find_person(reply.interaction)
    kind, viewer = BOARDS[board], person.id if person else None
    if season > server.season:
        raise TableError(f"This server is in season {server.season}.")
    if game and kind != "winnings":
        raise TableError("Only the winnings board can be filtered by game.")
    if season and period and PERIODS[period] != "this season":
        raise TableError("Choose a period or a season, not both.")
    if kind == "balance":
        if period or season:
            raise TableError("A balance has no period. Choose the winnings board for that.")
        title, found = "Most chips", await totals.balance_board(bot.database, server.id, page, viewer)
    else:
        key = (
            totals.season_key(season)
            if season
            else totals.period_keys(bot.clock.now(), server.season)[PERIODS[period]]
        )
        name, scope = (GAMES[game - 1].name, GAMES[game - 1].command) if game else ("Net", totals.ALL)
        if kind == "tournaments":
            name, scope = "Tournament", totals.TOURNAMENT
        title = f"{name} winnings · {key if key.startswith('season') else PERIODS[period]}"
        found = await totals.winnings_board(bot.database, server.id, key, scope, page, viewer)
    listed = [standing.player_id for standing in (*found.standings, found.own) if standing]
    paging = [
        button(label, Verb.BOARD, board, game, period, season, to)
        for label, to in (("Previous", found.page - 1), ("Next", found.page + 1))
        if 1 <= to <= found.pages
    ]
    return board_frame(title, kind, found, await players.people(bot.database, listed), paging)


async def review_hand(bot: "PokerBot", reply: Reply, *hand: int) -> None:
    """Of a table's id and a hand's number, or with neither, of the player's last hand."""
    person = await bot.find_person(reply.interaction)
    found = person and await hands.played_by(bot.database, person.id, (hand[0], hand[1]) if hand else None)
    if not found:
        raise TableError("You were not in that hand." if hand else "You have not played a hand here yet.")
    number, seat, record = found
    if (play := records.load_play(record, Random(0))) is None:
        raise TableError("That hand was dealt under older rules, so it cannot be reviewed.")
    decisions = await bot.analyst.run(review, decisions_of(*play, seat), seed=number)
    await reply.show(review_frame(play[0].variant, number, decisions))


async def _turn_page(bot: "PokerBot", reply: Reply, *query: int) -> None:
    await reply.replace(await leaderboard(bot, reply, *query))


async def _export(bot: "PokerBot", reply: Reply) -> None:
    data = await privacy.export(bot.database, await _known_person(bot, reply))
    text = (
        f"Your records in this server, with up to {privacy.EXPORT_ROWS:,} rows of each kind. "
        "A hand's `secrets` are your face-down cards, and `/history` gives its actions."
    )
    await reply.show(Frame(title="Your data", text=text, document=("my-data.json", json.dumps(data))))


async def _erase(bot: "PokerBot", reply: Reply, confirmed_for: int) -> None:
    person = await _known_person(bot, reply)
    if confirmed_for != person.id:
        await reply.replace(confirm_erasure_frame(person))
    else:
        burnt = await bot.manager.erase(person)
        await reply.replace(
            Frame(f"You are erased from this server's records, and {burnt:,} chips were burnt.")
        )


async def _known_person(bot: "PokerBot", reply: Reply) -> Person:
    if person := await bot.find_person(reply.interaction):
        return person
    raise TableError("Nothing is stored about you in this server.")


BUTTONS: dict[Verb, Callable[..., Awaitable[None]]] = {
    Verb.REVIEW: review_hand,
    Verb.BOARD: _turn_page,
    Verb.EXPORT: _export,
    Verb.ERASE: _erase,
}
