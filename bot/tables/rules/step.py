"""One step of a room while it is being decided."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from typing import NamedTuple, Self

from bot.storage.journal import Effects
from bot.storage.ledger import Account, Reason, Transfer
from bot.tables.state.formats import Tournament
from bot.tables.state.news import Answer, AnswerKind, Call, CallKind, News, NewsKind
from bot.tables.state.phase import Bank, Overview
from bot.tables.state.seat import Seat, is_computer
from bot.tables.state.table import Table

_NEWS_KEPT = 4
_CALLS_KEPT = 12


class Pace(NamedTuple):
    """Seconds between hands, and about how long a computer takes over a turn."""

    hand_pause: float = 8
    computer_pause: float = 1.2


@dataclass
class Step:
    """Copies of a room's tables, and all that is committed with them. A refusal throws all of it away."""

    table: Table  # The one that a rule is applied to.
    now: float
    rng: Random
    pace: Pace
    room: list[Table] = field(default_factory=list)  # Oldest first. They share one format.
    new_id: Callable[[], int] = field(default_factory=lambda: count(1).__next__)
    wallets: dict[int, int] = field(default_factory=dict)  # Of the people in a practice lobby.
    effects: Effects = field(default_factory=Effects)
    answers: list[Answer] = field(default_factory=list)
    touched_hands: set[int] = field(default_factory=set)  # A fault is these tables' hands', and voids them.

    def __post_init__(self) -> None:
        self.room = self.room or [self.table]

    def at(self, table: Table) -> Self:
        """The same step, applied to another of the room's tables."""
        return self if table is self.table else replace(self, table=table)

    def at_seat_of(self, player: int | None) -> Self:
        """At the table where this player sits, or here if there is none."""
        return self.at(next((table for table in self.tables if table.find_seat(player)), self.table))

    @property
    def tables(self) -> list[Table]:
        """Those that are open."""
        return [table for table in self.room if not table.is_closed]

    @property
    def card_tables(self) -> list[Table]:
        """Those at which people sit."""
        return [table for table in self.tables if not isinstance(table.phase, Overview)]

    @property
    def first(self) -> Table:
        return self.room[0]

    @property
    def seats(self) -> list[Seat]:
        """At every table."""
        return [seat for table in self.tables for seat in table.seats]

    @property
    def tournament(self) -> Tournament:
        assert self.table.tournament
        return self.table.tournament

    def transfer(self, source: Account, target: Account, amount: int, reason: Reason) -> None:
        if self.table.bank is Bank.LEDGER:
            self.effects.transfers.append(Transfer(source, target, amount, reason))

    def announce(self, kind: NewsKind, player: int | None = None, **values: int | str) -> None:
        self.table.news = (*self.table.news, News(kind, player, values))[-_NEWS_KEPT:]

    def announce_everywhere(self, kind: NewsKind, player: int | None = None, **values: int | str) -> None:
        for table in self.tables:
            self.at(table).announce(kind, player, **values)

    def call(self, kind: CallKind, players: Iterable[int]) -> None:
        calls = self.table.calls
        if people := tuple(player for player in players if not is_computer(player)):
            number = calls[-1].number + 1 if calls else 1
            self.table.calls = (*calls, Call(number, kind, people))[-_CALLS_KEPT:]

    def answer(self, kind: AnswerKind, **values: int) -> None:
        self.answers.append(Answer(kind, values))
