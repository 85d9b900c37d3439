"""The plain way to draw, which looks only at one's own cards and the draws left."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from games.cards import ACE, CLUBS, DECK, JACK, KING, Card, Cards, card_of
from games.ranking.badugi import Badugi
from games.ranking.base import Ranking, unpack
from games.ranking.high import Category, High
from games.ranking.low import Low
from games.variant import Variant
from games.view import View

# By draws left (one, two, more): the highest card worth drawing to.
_BADUGI_DRAWS_TO = (9, 10, 8)
# The same for a five-card low, and the highest to stand pat on, counted up from the best possible top card.
_LOW_DRAWS_TO = (2, 1, 1)
_LOW_STANDS_ON = (4, 2, 2)
# A subset's bits, from the least telling: its suits, its places in the hand, its ranks, and minus its size.
_FIRST_PLACE, _FIRST_RANK, _ONE_MORE_CARD = 1 << 4, 1 << 12, 1 << 28


def sensible_discards(view: View) -> Cards:
    """What to throw at the viewer's next draw. Nothing if they have no draw left."""
    draws = 0 if view.seat is None else view.draws_left(view.seat)
    kept = keep(view.variant, view.cards, draws)
    return tuple(card for card in view.cards if card not in kept)


@lru_cache(1 << 14)
def keep(variant: Variant, cards: Cards, draws: int) -> Cards:
    """The cards to hold with `draws` to come. Between equal choices, the earlier cards stay."""
    if not draws:
        return cards
    stage, first = min(draws, 3) - 1, variant.rankings[0]
    if isinstance(first, Badugi):
        return _keep_badugi(first, cards, stage)
    if isinstance(first, Low):
        badugi = next((ranking for ranking in variant.rankings if isinstance(ranking, Badugi)), None)
        return _keep_low(first, badugi, cards, stage)
    if isinstance(first, High):
        return _keep_high(first, cards)
    return first.rank(cards).cards


@lru_cache(64)
def heights(ranking: Ranking) -> tuple[int, ...]:
    """Each card's rank in a low game, with the ace at whichever end this ranking puts it."""
    ace, king = (ranking.strength((card_of(rank, CLUBS),)) for rank in (ACE, KING))
    return tuple(card.rank if ace < king else card.low_rank for card in DECK)


def best_top_card(ranking: Low) -> int:
    """Of the best five-card low: 5-4-3-2-A, or 7-5-4-3-2 where aces are high."""
    return 7 if ACE in heights(ranking) else 5


def top_of_low(ranking: Low, cards: Cards) -> int | None:
    """The top card of a low that no pair, straight or flush spoils."""
    strength = ranking.strength(cards)
    kind, ranks = ranking.read(strength)
    return ranks[0] if strength and kind.endswith(" low") else None


def badugi_cards(ranking: Badugi, cards: Cards) -> Cards:
    """The cards that count. It is the inner loop of every draw, so a subset is one number to minimise."""
    marks, subsets, place = _badugi_marks(ranking), [0], _FIRST_PLACE
    for card in cards:
        mark = marks[card]
        step = mark + place - _ONE_MORE_CARD
        subsets += [subset + step for subset in subsets if not subset & mark]
        place *= 2
    best = min(subsets) // _FIRST_PLACE
    return tuple([card for place, card in enumerate(cards) if best >> place & 1])


@lru_cache(8)
def _badugi_marks(ranking: Badugi) -> tuple[int, ...]:
    return tuple(
        _FIRST_RANK << height | 1 << card.suit for card, height in zip(DECK, heights(ranking), strict=True)
    )


def _keep_badugi(ranking: Badugi, cards: Cards, stage: int) -> Cards:
    counting = badugi_cards(ranking, cards)
    # On the last draw any three-card hand is worth more than a smoother two-card one.
    if len(counting) >= (4 if stage else 3):
        return counting
    height = heights(ranking)
    low = tuple([card for card in cards if height[card] <= _BADUGI_DRAWS_TO[stage]])
    return counting if len(low) == len(cards) else badugi_cards(ranking, low)


def _keep_low(ranking: Low, badugi: Badugi | None, cards: Cards, stage: int) -> Cards:
    height, best = heights(ranking), best_top_card(ranking)
    top = top_of_low(ranking, cards)
    made = top is not None and top <= best + _LOW_STANDS_ON[stage]
    if made and (badugi is None or len(badugi_cards(badugi, cards)) >= 3):
        return cards
    limit = best + _LOW_DRAWS_TO[stage] + (badugi is not None)
    low = tuple(sorted([card for card in cards if height[card] <= limit], key=height.__getitem__))
    by_rank: dict[int, Card] = {}
    # Cards that play in both halves come first.
    for card in (badugi_cards(badugi, low) if badugi else ()) + low:
        by_rank.setdefault(height[card], card)
    return tuple(by_rank.values())[: len(cards) - 1]


def _keep_high(ranking: High, cards: Cards) -> Cards:
    if unpack(ranking.strength(cards))[0] >= Category.STRAIGHT:
        return cards
    ranks = [card.rank for card in cards]
    if sets := tuple([card for card in cards if card in ranking.wilds or ranks.count(card.rank) > 1]):
        return sets
    for four in combinations(cards, 4):
        if len({card.suit for card in four}) == 1 or _is_open_ended([card.rank for card in four]):
            return four
    return tuple(sorted([card for card in cards if card.rank > JACK], reverse=True)[:2])


def _is_open_ended(ranks: Sequence[int]) -> bool:
    return max(ranks) - min(ranks) == 3 and max(ranks) < ACE
