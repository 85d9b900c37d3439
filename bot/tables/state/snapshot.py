"""A table as stored JSON, and back."""

import logging
from functools import partial
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.storage import journal, ledger, players, records
from bot.storage.database import Database
from bot.storage.records import HandRecord
from bot.tables.state.formats import Tournament
from bot.tables.state.news import News, NewsKind
from bot.tables.state.phase import Bank
from bot.tables.state.table import Deal, Table
from games.errors import PokerError
from games.hand import Hand

log = logging.getLogger(__name__)
UNREADABLE = (msgspec.MsgspecError, LookupError, TypeError, ValueError, PokerError)
_ENCODER = msgspec.json.Encoder(enc_hook=records.record_of)


def dump(table: Table) -> str:
    """Without its people, and with only the id of its tournament: both have rows of their own."""
    format_ = table.tournament.id if table.tournament else table.format
    return _ENCODER.encode(replace(table, format=format_, people=msgspec.UNSET)).decode()


def dump_tournament(tournament: Tournament) -> str:
    return _ENCODER.encode(tournament).decode()


def load(state: str, tournament: str | None, rng: Random) -> Table:
    """Resume a table by replaying its hand. One that will not replay is void, which moves no chips."""
    table, deal = _without_hand(state, tournament)
    try:
        table.deal = msgspec.convert(deal, Deal | None, dec_hook=partial(_replay, rng))
    except Exception as error:  # Whatever is wrong with one record, it must cost no more than that hand.
        log.warning("Table %d: hand %d cannot be resumed (%s)", table.id, table.hand_number, _cause(error))
        table.deadline = None
        table.news += (News(NewsKind.NOT_RESUMED, values={"hand": table.hand_number}),)
    return table


async def stored_tables(
    database: Database, rng: Random, table_id: int | None = None
) -> tuple[list[Table], list[int]]:
    """One table, or with no id all of them, each with its people. Then the ids of any that cannot be read."""
    tables, unreadable = [], []
    for stored_id, state, tournament in await journal.states(database, table_id):
        try:
            tables.append(load(state, tournament, rng))
        except UNREADABLE as error:
            log.error("Table %d cannot be read, so its chips go back (%s)", stored_id, _cause(error))
            unreadable.append(stored_id)
    named = {table.id: _players_named(table) for table in tables}
    people = await players.people(database, set().union(*named.values()))
    for table in tables:
        table.people = {player: people[player] for player in named[table.id] if player in people}
    return tables, unreadable


def chips_held(state: str, tournament: str | None) -> dict[str, int]:
    """What the table's accounts in the ledger should hold."""
    table, _ = _without_hand(state, tournament)
    if table.bank is Bank.FREE or table.is_closed:
        return {}
    if table.tournament:
        held = table.tournament.entries
    else:
        held = {seat.player: seat.stack + seat.rebuy for seat in table.seats}
    return {ledger.seat(table.id, player).name: chips for player, chips in held.items()}


def _without_hand(state: str, tournament: str | None) -> tuple[Table, Any]:
    fields = msgspec.json.decode(state, type=dict[str, Any])
    deal = fields.pop("deal")
    if tournament:
        fields["format"] = msgspec.json.decode(tournament)
    table = msgspec.convert(fields, Table, str_keys=True)
    for game in (table.game, *table.terms.lineup):
        table.terms.stakes(game)  # Refuses a game that this release does not deal.
    return table, deal


def _replay(rng: Random, _: type, stored: Any) -> Hand:
    setup, deck, actions = msgspec.convert(stored, HandRecord).play(rng)
    hand = Hand(setup, deck)
    for action in actions:
        hand.act(action)
    return hand


def _cause(error: Exception) -> str:
    """Without a refusal's values, which could be cards."""
    return f"{type(error).__name__}: {error.sentence if isinstance(error, PokerError) else error}"


def _players_named(table: Table) -> set[int]:
    entered = table.tournament.entries if table.tournament else ()
    seated, in_news = (seat.player for seat in table.seats), (news.player or 0 for news in table.news)
    return {table.host, *table.dealt_in, *entered, *seated, *in_news}
