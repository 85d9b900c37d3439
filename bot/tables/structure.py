"""A tournament's levels, entries and breaks, as its host set them."""

from typing import NamedTuple

DEFAULT_LEVEL_HANDS = 6
DEFAULT_BREAK_MINUTES = 5


class Structure(NamedTuple):
    """How a tournament goes on. A zero turns an option off."""

    level_hands: int
    level_minutes: int = 0  # Takes the place of `level_hands`.
    late_levels: int = 0  # People can enter until this level ends.
    reentries: int = 0  # For each player, while entry is open.
    break_every: int = 0  # Minutes of play.
    break_minutes: int = DEFAULT_BREAK_MINUTES
