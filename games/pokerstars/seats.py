"""How the format writes a hand's players, their cards and their chips."""

import re
import unicodedata
from typing import NamedTuple, Self

from games.cards import Cards, encode
from games.history.record import History

_LONGEST_NAME = 32


class NamedSeats(NamedTuple):
    """A hand, with a name for each seat that is safe to write."""

    history: History
    names: tuple[str, ...]

    @classmethod
    def of(cls, history: History) -> Self:
        given = history.players or ("",) * len(history.setup.stacks)
        names: list[str] = []
        for seat, name in enumerate(given, 1):
            name = _one_word(name) or f"Player{seat}"
            while name in names:
                name += f"_{seat}"
            names.append(name)
        return cls(history, tuple(names))

    def chips(self, count: int) -> str:
        return str(self.history.unit.amount(count))

    @property
    def button(self) -> int | None:
        return None if self.history.setup.variant.bring_in else len(self.names) - 1

    @property
    def small_blind(self) -> int | None:
        """This seat owes it. It is None if the blind is dead or the game has none."""
        blinds = self.history.setup.blinds
        if not (blinds[0] > 0 and blinds[1] > 0):
            return None
        return 1 if len(blinds) == 2 else 0

    @property
    def big_blind(self) -> int | None:
        blinds = self.history.setup.blinds
        return next((seat for seat in (0, 1) if blinds[seat] > 0 and seat != self.small_blind), None)


def bracketed(cards: Cards) -> str:
    return f"[{' '.join(encode([card]) for card in cards)}]"


def _one_word(name: str) -> str:
    """The format has no quoting, and its own phrases all hold a space or a sign. So a name holds neither."""
    words = re.findall(r"[\w.-]+", unicodedata.normalize("NFKC", name))
    return "_".join(words)[:_LONGEST_NAME]
