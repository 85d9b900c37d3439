"""Finished hands: keeping them, and reading them back for one player or one night."""

import json
from typing import Literal, NamedTuple

from bot.storage import records, totals
from bot.storage.database import Connection, Database
from bot.storage.records import Json
from bot.storage.totals import Tally
from games.cards import spell
from games.events import WAGERS, Event, Kind, reveal
from games.hand import Hand
from games.history.record import History
from games.variants import game_of
from games.view import View

HandKind = Literal["cash", "tournament", "practice"]


class FinishedHand(NamedTuple):
    number: int
    kind: HandKind
    players: tuple[int, ...]
    hand: Hand
    timeouts: tuple[int, ...]


class PastHand(NamedTuple):
    """A hand as one of its players saw it."""

    table_id: int
    number: int
    kind: HandKind
    ended_at: int
    seat: int
    net: int
    players: tuple[int, ...]
    history: History


class Night(NamedTuple):
    stacks: list[tuple[int, int, int, int]]  # Hand number, player, and their stack before and after it.
    nets: dict[int, int]
    biggest_pot: tuple[int, int, int]  # Chips, hand number, and who gained most.
    best_hands: list[tuple[str, int, str]]  # Variant, player and description.


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


async def save(
    connection: Connection, server_id: int, table_id: int, finished: FinishedHand, now: float
) -> None:
    number, kind, players, hand, timeouts = finished
    rail = hand.view()
    variant, shown = rail.variant, rail.shown
    record, log = compact(records.dump_hand(hand, timeouts)), compact(records.dump_log(rail.log))
    cursor = await connection.execute(
        "INSERT INTO hands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (server_id, table_id, number, variant.key, kind, int(now), rail.pot, record, log),
    )
    tallies = {player: _tally(rail, seat, seat in shown) for seat, player in enumerate(players)}
    seats = []
    for seat, player in enumerate(players):
        strength = description = None
        if seat in shown:
            strength = variant.rankings[0].strength(rail.exposed[seat], rail.board)
            description = f"{variant.rankings[0].describe(strength)} ({spell(rail.exposed[seat])})"
        secrets = compact(records.dump_secrets(hand.view(seat).secrets))
        net = tallies[player].net
        seats.append((cursor.lastrowid, seat, player, net, rail.stacks[seat], secrets, strength, description))
    await connection.executemany("INSERT INTO hand_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", seats)
    if kind == "cash":
        await totals.add(connection, server_id, (totals.ALL, game_of(variant).command), tallies, now)


def _tally(rail: View, seat: int, shown: bool) -> Tally:
    net = rail.stacks[seat] - rail.setup.stacks[seat]
    won = shown and any(award.seat == seat for award in rail.awards)
    return Tally(1, net, net / rail.setup.stakes.big_bet, _chose_to_play(rail.log, seat), shown, won)


def _chose_to_play(log: tuple[Event, ...], seat: int) -> bool:
    for event in log:
        if event.kind is Kind.STREET and event.amount:
            break
        if event.seat == seat and (event.kind is Kind.CALL or event.kind in WAGERS):
            return True
    return False


async def recent(database: Database, player_id: int, count: int) -> list[PastHand]:
    """Newest first. Only the public log and this player's own cards are read."""
    found = await database.read(
        """SELECT table_id, number, kind, ended_at, seat, net, secrets, log,
                  json_remove(record, '$.deck', '$.reshuffles', '$.actions'),
                  (SELECT json_group_array(json_array(seat, player_id, stack))
                   FROM hand_seats WHERE hand_id = hands.id)
           FROM hand_seats JOIN hands ON hands.id = hand_id
           WHERE player_id = ? ORDER BY hand_id DESC LIMIT ?""",
        player_id,
        count,
    )
    past = []
    for table_id, number, kind, ended_at, seat, net, *texts in found:
        secrets, log, setup, seats = map(json.loads, texts)
        _, players, stacks = zip(*sorted(seats), strict=True)
        events = reveal(records.load_log(log), records.load_secrets(secrets))
        history = History(records.load_setup(setup), events, stacks)
        past.append(PastHand(table_id, number, kind, ended_at, seat, net, players, history))
    return past


async def played_by(
    database: Database, player_id: int, hand: tuple[int, int] | None
) -> tuple[int, int, Json] | None:
    """The number, their seat and the whole record of a (table, number), or else of their last hand."""
    query = "SELECT number, seat, record FROM hand_seats JOIN hands ON hands.id = hand_id WHERE player_id = ?"
    which = "AND table_id = ? AND number = ?" if hand else "ORDER BY hand_id DESC LIMIT 1"
    for number, seat, record in await database.read(f"{query} {which}", player_id, *hand or ()):
        return number, seat, json.loads(record)
    return None


async def cash_results(database: Database, player_id: int, count: int) -> list[int]:
    """The player's net in their latest hands for chips, oldest first."""
    query = """SELECT net FROM hand_seats JOIN hands ON hands.id = hand_id
               WHERE player_id = ? AND kind = 'cash' ORDER BY hand_id DESC LIMIT ?"""
    return [net for (net,) in reversed(await database.read(query, player_id, count))]


async def night(database: Database, table_id: int) -> Night | None:
    seats = "FROM hands JOIN hand_seats ON hand_id = hands.id WHERE table_id = ?"
    stacks = await database.read(
        f"SELECT number, player_id, stack - net, stack {seats} ORDER BY number", table_id
    )
    if not stacks:
        return None
    nets = await database.read(f"SELECT player_id, sum(net) {seats} GROUP BY 1 ORDER BY 2 DESC", table_id)
    biggest = await database.read(
        f"SELECT pot, number, player_id {seats} ORDER BY 1 DESC, net DESC LIMIT 1", table_id
    )
    # Beside max(), SQLite takes the other columns from the row that has it.
    best = f"SELECT variant, player_id, shown, max(strength) {seats} AND shown IS NOT NULL GROUP BY variant"
    return Night(stacks, dict(nets), biggest[0], [row[:3] for row in await database.read(best, table_id)])
