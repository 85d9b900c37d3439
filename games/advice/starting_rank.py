"""Where a starting hand stands among all those of its game, whatever the seat and the betting."""

from bisect import bisect_right
from functools import lru_cache
from random import Random

from games.cards import DECK, QUEEN, Cards, parse_cards
from games.players.reading.holdings import cards_to_come
from games.players.reading.rating import rate_draw, rating
from games.players.reading.runout import deal
from games.ranking.badugi import BADUGI
from games.variant import Variant
from games.view import View

_DEALS = 1000
_ROUGH_DRAW = parse_cards("8c 7d 6h")


def better_starts(view: View) -> float | None:
    """Finds the part of all starting hands that are better than the viewer's, in the first round only."""
    if view.seat is None or view.street or view.variant.turning:
        return None
    return 1 - bisect_right(_ratings(view.variant), _rate(view.variant, view.cards)) / _DEALS


def _rate(variant: Variant, cards: Cards) -> float:
    if variant.rankings == (BADUGI,) and len(BADUGI.playing_cards(cards)) == 4:
        *lowest, top = sorted(cards, key=lambda card: card.low_rank)
        if top.low_rank >= QUEEN:
            # It is seldom best at the end, so it is worth the draw in it, or a rough draw.
            return max(BADUGI.rate(draw, (), 1) for draw in (tuple(lowest), _ROUGH_DRAW))
    if variant.draws:
        return rate_draw(variant, cards, variant.draws)
    return rating(variant)(cards, (), cards_to_come(variant, 0))


@lru_cache(64)
def _ratings(variant: Variant) -> list[float]:
    rng = Random(0)
    first = variant.streets[0]
    return sorted(_rate(variant, deal(first.down + first.up, DECK, (), rng)) for _ in range(_DEALS))
