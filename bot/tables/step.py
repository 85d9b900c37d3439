"""One step of a table while it is being decided."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from bot.storage.journal import Effects
from bot.storage.ledger import Account, Transfer
from bot.tables.table import Notice, Table

_NOTICES_KEPT = 4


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
    touched_hand: bool = False  # A fault after this is the hand's, and voids it.

    def transfer(self, source: Account, target: Account, amount: int, reason: str) -> None:
        if not self.table.practice:
            self.effects.transfers.append(Transfer(source, target, amount, reason))

    def announce(self, text: str, player: int | None = None) -> None:
        """`{name}` in the text stands for the player."""
        self.table.notices = [*self.table.notices, Notice(text, player)][-_NOTICES_KEPT:]
