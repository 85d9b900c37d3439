"""Which games a table deals: one, a rotation, or the dealer's choice."""

import re
from typing import NamedTuple

from bot.tables.errors import TableError
from games.variant import Limit, Variant
from games.variants import VARIANTS, find_variant

MAX_GAMES = 15
DEALERS_CHOICE = "dealer's choice"
ROTATIONS = {
    "Badugi, Razz, Baseball": "badugi, razz, baseball",
    "HORSE": "limit holdem, omaha-hilo, razz, stud, stud-hilo",
    "8-game": "lowball, limit holdem, omaha-hilo, razz, stud, stud-hilo, holdem, omaha",
}
_LIMIT_WORDS = {
    Limit.NO_LIMIT: r"no[ -]?limit|nl",
    Limit.HALF_POT: r"half[ -]?pot(?:[ -]limit)?",
    Limit.POT: r"pot[ -]?limit|pl",
    Limit.FIXED: r"fixed(?:[ -]limit)?|limit|fl",
}
_NICKNAMES = {
    "nlh": "nl holdem",
    "nlhe": "nl holdem",
    "lhe": "limit holdem",
    "texas holdem": "holdem",
    "plo": "pl omaha",
    "plo8": "pl omaha-hilo",
    "o8": "omaha-hilo",
    "omaha 8": "omaha-hilo",
    "stud8": "stud-hilo",
    "stud 8": "stud-hilo",
    "2-7": "lowball",
    "5 card draw": "fivecard",
}


class Offer(NamedTuple):
    """A game at one limit."""

    key: str
    limit: Limit

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.key]


def offer(variant: Variant, limit: Limit | None = None) -> Offer:
    return Offer(variant.key, limit or variant.limits[0])


def games_that_fit(seats: int) -> tuple[Offer, ...]:
    return tuple(offer(variant) for variant in VARIANTS.values() if variant.max_seats >= seats)


def parse_lineup(text: str) -> tuple[Offer, ...]:
    """A named rotation, or a list like `badugi, razz, no limit hold'em`."""
    named = {name.lower(): games for name, games in ROTATIONS.items()}
    typed = named.get(text.strip().lower(), text).lower().replace("hi/lo", "hi-lo")
    names = [name.strip() for name in re.split(r"[,;/+&\n]|\band\b", typed) if name.strip()]
    if len(names) == 1 and all(word in VARIANTS for word in typed.split()):
        names = typed.split()
    if not 1 <= len(names) <= MAX_GAMES:
        raise TableError(f"List 1 to {MAX_GAMES} games with commas between, like badugi, razz, stud.")
    return tuple(map(_parse_offer, names))


def _parse_offer(name: str) -> Offer:
    name = _NICKNAMES.get(re.sub("['’]", "", name), name)
    for limit, words in _LIMIT_WORDS.items():
        if match := re.match(rf"(?:{words})\b", name):
            return offer(find_variant(name[match.end() :]), limit)
    return offer(find_variant(name))
