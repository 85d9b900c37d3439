"""A table as JSON. This is stored data: change it only with a migration."""

import json
import logging
from random import Random

from bot.storage import journal, ledger, players, records
from bot.storage.database import Database
from bot.storage.hands import compact
from bot.storage.records import Json
from bot.tables.lineup import Offer
from bot.tables.table import Deal, Finish, Notice, PreAction, Seat, Table
from bot.tables.terms import Terms
from games.hand import Hand
from games.variant import Limit

log = logging.getLogger(__name__)


def dump(table: Table) -> str:
    state = vars(table) | {"terms": vars(table.terms), "seats": [vars(seat) for seat in table.seats]}
    del state["people"]
    if table.deal:
        state["deal"] = records.dump_hand(table.deal.hand, table.deal.timeouts) | {
            "players": table.deal.players
        }
    return compact(state)


def load(text: str, rng: Random) -> Table:
    """Resume a table by replaying its hand. One that will not replay is void, which moves no chips."""
    state = json.loads(text)
    table = _without_hand(state)
    if state["deal"]:
        table.deal = _replay(state["deal"], rng)
        if table.deal is None:
            log.warning("Table %d: hand %d cannot be resumed", table.id, table.hand_number)
            table.deadline = None
            table.notices.append(
                Notice(f"Hand {table.hand_number} could not be resumed. Any open bets went back.")
            )
    return table


async def stored_tables(database: Database, rng: Random, table_id: int | None = None) -> list[Table]:
    """One table, or with no id all of them, each with its people."""
    tables = [load(state, rng) for state in await journal.states(database, table_id)]
    known = {
        table.id: {*table.bought, *table.dealt_in, table.host} | {n.player or 0 for n in table.notices}
        for table in tables
    }
    people = await players.people(database, set().union(*known.values()))
    for table in tables:
        table.people = {player: people[player] for player in known[table.id] if player in people}
    return tables


def chips_held(text: str) -> dict[str, int]:
    """What the table's accounts in the ledger should hold."""
    table = _without_hand(json.loads(text))
    if table.practice or table.closed:
        return {}
    if table.terms.is_tournament:
        return {ledger.seat(table.id, player).name: entry for player, entry in table.bought.items()}
    return {ledger.seat(table.id, seat.player).name: seat.stack + seat.rebuy for seat in table.seats}


def _without_hand(state: Json) -> Table:
    terms = state["terms"]
    lineup = tuple(Offer(key, Limit(limit)) for key, limit in terms["lineup"])
    rebuilt: Json = {
        "terms": Terms(**terms | {"lineup": lineup, "amounts": tuple(terms["amounts"])}),
        "seats": [
            Seat(**seat | {"pre_actions": tuple(PreAction(*choice) for choice in seat["pre_actions"])})
            for seat in state["seats"]
        ],
        "deal": None,
        "bought": {int(player): chips for player, chips in state["bought"].items()},
        "finishes": [Finish(*finish) for finish in state["finishes"]],
        "notices": [Notice(*notice) for notice in state["notices"]],
    }
    return Table(**state | rebuilt)


def _replay(record: Json, rng: Random) -> Deal | None:
    try:
        if (play := records.load_play(record, rng)) is None:
            return None
        setup, deck, actions = play
        hand = Hand(setup, deck)
        for action in actions:
            hand.act(action)
        return Deal(tuple(record["players"]), hand, tuple(record["timeouts"]))
    except Exception:  # Whatever is wrong with one record, it must cost no more than that hand.
        return None
