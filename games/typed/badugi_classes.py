"""Badugi hands that are named by their highest card: `a king badugi`, `three-card 7+`."""

import re

from games.cards import KING
from games.odds.hand_range import BADUGI_SIZE, BadugiClass, RangePart
from games.ranking.badugi import BADUGI
from games.typed.cards import RANK, cards_of_rank
from games.typed.classes import not_a_range
from games.variant import Variant

_TOP = rf"(?P<top>{RANK})(?:[ -]?(?:high|low))?"
# Each wording comes with the number of cards that count.
_BADUGI_CLASSES = [
    (counting, re.compile(rf"(?:an? |any )??{words}(?P<or_better>\+)?"))
    for counting, words in (
        (4, rf"(?!a ){_TOP}[ -]?(?:ba)?dugis?"),
        (4, rf"badugi {_TOP}"),
        (4, "badugis?"),
        (3, rf"(?:3[ -]?card|tri)[ -]?{_TOP}"),
        (3, rf"{_TOP}[ -]tri"),
        (3, "3[ -]?card(?: hands?)?"),
    )
]


def read_badugi_class(variant: Variant, text: str) -> RangePart | None:
    """Reads whole hands that are named by their highest card that counts, or returns None."""
    if variant.rankings != (BADUGI,):
        return None
    for counting, words in _BADUGI_CLASSES:
        if match := words.fullmatch(text):
            top = match.groupdict().get("top")
            if top and cards_of_rank(top)[0].low_rank < counting:  # There are too few ranks below it.
                raise not_a_range(text)
            return _badugi_part(counting, top, or_better=bool(match["or_better"]))
    return None


def _badugi_part(counting: int, top: str | None, *, or_better: bool) -> RangePart:
    highest = cards_of_rank(top)[0].low_rank if top else KING
    lowest = highest if top and not or_better else counting
    classes = [BadugiClass(counting, rank) for rank in range(lowest, highest + 1)]
    if counting == BADUGI_SIZE:
        name = f"{top.upper()} badugi" if top else "any badugi"
    else:
        name = f"three-card {top.upper()}" if top else "any three-card hand"
    if or_better:
        name += " or better"
    if or_better and counting < BADUGI_SIZE:
        classes += [BadugiClass(BADUGI_SIZE, rank) for rank in range(BADUGI_SIZE, KING + 1)]
    return RangePart(name, tuple(classes))
