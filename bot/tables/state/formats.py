"""The two formats that a table can be played in. `bot.tables.rules.format` says what each does."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from msgspec import Struct

DEFAULT_LEVEL_HANDS = 6
# How many times the opening stakes each level is. The last puts every stack all in.
LEVELS = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 500)
_PERCENTS = {7: (50, 30, 20), 4: (65, 35), 0: (100,)}  # By the least number of entrants.


class Cash(Struct, tag="cash"):
    """A cash game: a stack is chips, bought and cashed out at any time."""

    deals_to_absent: ClassVar[bool] = False

    bought: Mapping[int, int] = {}  # All that each player has bought in for.

    def stakes_multiple(self, hand_number: int) -> int:
        return 1


class Finish(NamedTuple):
    """Where a player came in a tournament."""

    player: int
    place: int
    prize: int


class Tournament(Struct, tag="tournament"):
    """Play until one player has every chip. It is stored apart from its table."""

    deals_to_absent: ClassVar[bool] = True

    id: int  # That of its first table.
    level_hands: int
    starting_stack: int
    entries: Mapping[int, int] = {}  # What each player has paid to enter.
    finishes: tuple[Finish, ...] = ()  # Last place first.

    def level(self, hand_number: int) -> int:
        """From 0. Levels go by hands, so that a pause or an outage costs nobody anything."""
        return min(max(hand_number - 1, 0) // self.level_hands, len(LEVELS) - 1)

    def stakes_multiple(self, hand_number: int) -> int:
        return LEVELS[self.level(hand_number)]


def prizes(entrants: int, buy_in: int) -> list[int]:
    percents = next(percents for least, percents in _PERCENTS.items() if entrants >= least)
    lower = [entrants * buy_in * percent // 100 for percent in percents[1:]]
    return [entrants * buy_in - sum(lower), *lower]
