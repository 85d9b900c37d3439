"""A quick rating of an unfinished hand: roughly 0 for junk and 1 for the nuts.

It only puts holdings in order, as a player would at a glance. Equity comes from dealing them out.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations

from games.cards import ACE, DECK, Cards
from games.players.discards import best_top_card, heights, keep, top_of_low
from games.ranking.badugi import Badugi
from games.ranking.base import Ranking
from games.ranking.high import Category, High
from games.ranking.low import EightOrBetter, Low
from games.ranking.omaha import ExactlyTwo
from games.variant import Variant

Rating = Callable[[Cards, Cards, int], float]  # Of hole cards, the board, and how many cards are to come.

# Where each category of high hand starts, from a high card up.
_HIGH_LADDER = (0.0, 0.25, 0.55, 0.7, 0.85, 0.92, 1.0, 1.05, 1.25, 1.3, 1.4)
_WILD_CARD = 0.2
_RANK_BITS = tuple(1 << card.rank | (card.rank == ACE) << 1 for card in DECK)


@lru_cache(64)
def rating(variant: Variant) -> Rating:
    first, *others = map(_rating_of, variant.rankings)
    if not others:
        return first
    return lambda *hand: first(*hand) + sum([other(*hand) for other in others])


def drawing_promise(variant: Variant, cards: Cards, draws: int) -> float:
    kept = keep(variant, cards, draws)
    return rating(variant)(kept, (), len(cards) - len(kept))


def _rating_of(ranking: Ranking) -> Rating:
    if isinstance(ranking, ExactlyTwo):
        return partial(_exactly_two, ranking, _rating_of(ranking.five_cards))
    if isinstance(ranking, High):
        return partial(_high, ranking)
    if isinstance(ranking, Low):
        return partial(_low, ranking, tuple(1 << height for height in heights(ranking)))
    if isinstance(ranking, Badugi):
        return lambda hole, board, to_come: _badugi(ranking, ranking.strength(hole, board))
    return lambda hole, board, to_come: ranking.strength(hole, board) / (1 << 24) if hole else 0.0


def _exactly_two(ranking: ExactlyTwo, inner: Rating, hole: Cards, board: Cards, to_come: int) -> float:
    if len(board) > 3 and isinstance(ranking.five_cards, High):
        return _made_high(ranking.strength(hole, board))
    second, best = sorted([inner(two, board, to_come) for two in combinations(hole, 2)])[-2:]
    return 0.8 * best + 0.2 * second


def _made_high(strength: int) -> float:
    category, ranks = divmod(strength, 1 << 20)
    start, end = _HIGH_LADDER[category : category + 2]
    return start + (end - start) * ranks / (1 << 20)


def _high(ranking: High, hole: Cards, board: Cards, to_come: int) -> float:
    strength = ranking.strength(hole, board)
    made = _made_high(strength)
    if not to_come or not hole:
        return made
    suits, ranks, wilds, wild_cards = [0, 0, 0, 0], 0, 0, ranking.wilds
    for card in hole + board:
        if card in wild_cards:
            wilds += 1
        else:
            suits[card & 3] += 1
            ranks |= _RANK_BITS[card]
    made += _WILD_CARD * wilds + 0.0008 * to_come * sum(hole) / len(hole)
    if strength >> 20 >= Category.STRAIGHT:
        return made + 0.15
    flush, straight = _draw(max(suits) + wilds, to_come), _draw(_most_of_a_straight(ranks) + wilds, to_come)
    return made + (flush + straight / 2) * (1 - _made_high(strength))


def _draw(held: int, to_come: int) -> float:
    """The worth of holding this many cards of a flush."""
    if held >= 4:
        return 0.3 if to_come > 1 else 0.2
    return (0.0, 0.0, 0.0, 0.05, 0.18)[min(4, to_come)] if held == 3 else 0.05 * (held + to_come >= 7)


@lru_cache(1 << 13)
def _most_of_a_straight(ranks: int) -> int:
    return max((ranks >> bottom & 0b11111).bit_count() for bottom in range(1, 11))


def _low(ranking: Low, bits: tuple[int, ...], hole: Cards, board: Cards, to_come: int) -> float:
    ranks, cards = 0, hole + board
    for card in cards:
        ranks |= bits[card]
    if len(cards) == 5 and not to_come and top_of_low(ranking, cards) is None:
        # Pairs, straights and flushes rank below every low, in their own order.
        return ranking.strength(cards) / (1 << 24) - 1
    return _low_ranks(ranking, ranks, to_come, len(cards) + to_come == 5)


@lru_cache(1 << 15)
def _low_ranks(ranking: Low, bits: int, to_come: int, every_card_plays: bool) -> float:
    ranks = [rank for rank in range(1, 15) if bits >> rank & 1]
    # The cards to come are spread evenly over the ranks, and a little high because some will pair.
    hoped_for = [3 + 14 * (place + 1) / (to_come + 1) for place in range(to_come)]
    height = _height(sorted([*ranks, *hoped_for, 15, 16, 17, 18])[:5], 0.55 if to_come else 0.1)
    if isinstance(ranking, EightOrBetter):
        possible = sum(rank <= 8 for rank in ranks) + to_come >= 5
        return max(0.0, (10.5 - height) / 6) if possible else 0.0
    return 1 - (height - best_top_card(ranking)) / 11 - 0.25 * to_come * every_card_plays


@lru_cache(1 << 12)
def _badugi(ranking: Badugi, strength: int) -> float:
    ranks = ranking.read(strength)[1]
    return (len(ranks) - 1 - _height(ranks[::-1], 0.2) / 15) / 2.7 if ranks else -1.0


def _height(rising: list[float] | tuple[int, ...], fade: float) -> float:
    """An average of the ranks in which each counts `fade` times as much as the one above it."""
    weights = [fade**place for place in range(len(rising))]
    return sum(weight * rank for weight, rank in zip(weights, reversed(rising), strict=True)) / sum(weights)
