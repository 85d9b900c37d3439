"""Which games a table deals: one, a rotation, or the dealer's choice."""

import re
from typing import NamedTuple

from bot.tables.errors import TableError
from games.variant import HouseRules, Limit, Variant
from games.variants import VARIANTS, find_variant, variant_of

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
    "texasholdem": "holdem",
    "plo": "pl omaha",
    "plo8": "pl omaha-hilo",
    "o8": "omaha-hilo",
    "omaha8": "omaha-hilo",
    "stud8": "stud-hilo",
    "7cardstud": "stud",
    "sevencardstud": "stud",
    "27": "lowball",
    "5carddraw": "fivecard",
}


class Offer(NamedTuple):
    """A game at one limit."""

    key: str
    limit: Limit
    house_rules: HouseRules = ()

    @property
    def variant(self) -> Variant:
        return variant_of(self.key, self.house_rules)


def offer(variant: Variant, limit: Limit | None = None) -> Offer:
    return Offer(variant.key, limit or variant.limits[0], variant.house_rules)


def games_that_fit(seats: int) -> tuple[Offer, ...]:
    return tuple(offer(variant) for variant in VARIANTS.values() if variant.max_seats >= seats)


def parse_lineup(text: str) -> tuple[Offer, ...]:
    """A named rotation, or a list like `badugi, razz, no limit hold'em`."""
    named = {_squeeze(name): games for name, games in ROTATIONS.items()}
    typed = re.sub(r"\s*(?:hi(?:gh)?[/ -]low?|/8)\b", "-hilo", named.get(_squeeze(text), text).lower())
    names = [name.strip() for name in re.split(r"[,;/+&\n]|\band\b", typed) if name.strip()]
    if len(names) == 1 and all(word in VARIANTS for word in typed.split()):
        names = typed.split()
    if not 1 <= len(names) <= MAX_GAMES:
        raise TableError(
            "List 1 to {most} games with commas between, like badugi, razz, stud.", most=MAX_GAMES
        )
    return tuple(map(_parse_offer, names))


def _parse_offer(name: str) -> Offer:
    for limit, words in _LIMIT_WORDS.items():
        if match := re.match(rf"(?:{words})\b", name):
            return _parse_offer(name[match.end() :])._replace(limit=limit)
    if nicknamed := _NICKNAMES.get(_squeeze(name)):
        return _parse_offer(nicknamed)
    return offer(find_variant(name))


def _squeeze(name: str) -> str:
    return re.sub(r"\W", "", name.lower())
