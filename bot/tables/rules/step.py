"""One step of a table while it is being decided."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from bot.storage.journal import Effects
from bot.storage.ledger import Account, Reason, Transfer
from bot.tables.state.news import Answer, AnswerKind, News, NewsKind
from bot.tables.state.phase import Bank
from bot.tables.state.table import Table

_NEWS_KEPT = 4


class Pace(NamedTuple):
    """Seconds between hands, and about how long a computer takes over a turn."""

    hand_pause: float = 8
    computer_pause: float = 1.2


@dataclass
class Step:
    """A copy of the table, and all that must be committed with it. A refusal throws the whole step away."""

    table: Table
    now: float
    rng: Random
    pace: Pace
    effects: Effects = field(default_factory=Effects)
    answers: list[Answer] = field(default_factory=list)
    touched_hand: bool = False  # A fault after this is the hand's, and voids it.

    def transfer(self, source: Account, target: Account, amount: int, reason: Reason) -> None:
        if self.table.bank is Bank.LEDGER:
            self.effects.transfers.append(Transfer(source, target, amount, reason))

    def announce(self, kind: NewsKind, player: int | None = None, **values: int | str) -> None:
        self.table.news = (*self.table.news, News(kind, player, values))[-_NEWS_KEPT:]

    def answer(self, kind: AnswerKind, **values: int) -> None:
        self.answers.append(Answer(kind, values))
