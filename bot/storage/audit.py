"""Checks every stored balance against the ledger. It only reads."""

import sqlite3
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple


class Audit(NamedTuple):
    accounts: int
    transfers: int
    mismatches: list[str]


def audit(connection: sqlite3.Connection, chips_held: Callable[[str], dict[str, int]]) -> Audit:
    """`chips_held` says, from a table's stored state, what its seat and pool accounts should hold."""
    ledger: Counter[str] = Counter()
    transfers = 0
    for source, target, amount in connection.execute("SELECT source, target, amount FROM transfers"):
        ledger[source] -= amount
        ledger[target] += amount
        transfers += 1
    on_tables: Counter[str] = Counter()
    for (state,) in connection.execute("SELECT state FROM tables WHERE state IS NOT NULL"):
        on_tables.update(chips_held(state))
    stored: Counter[str] = Counter()
    by_player: Counter[int] = Counter()
    for name, player_id, balance in connection.execute("SELECT name, player_id, balance FROM accounts"):
        stored[name] = balance
        by_player[player_id] += ledger[name]
    mismatches = []
    for name in sorted({*ledger, *stored, *on_tables}):
        if stored[name] != ledger[name]:
            mismatches.append(
                f"{name} has a balance of {stored[name]:,}, but the ledger gives {ledger[name]:,}."
            )
        if name.startswith(("seat:", "pool:")) and on_tables[name] != ledger[name]:
            mismatches.append(
                f"{name} has {on_tables[name]:,} on the table, but the ledger gives {ledger[name]:,}."
            )
    for player_id, chips in connection.execute("SELECT id, chips FROM players"):
        if chips != by_player[player_id]:
            mismatches.append(
                f"Player {player_id} is ranked at {chips:,}, but the ledger gives {by_player[player_id]:,}."
            )
    return Audit(len(stored), transfers, mismatches)
