"""Low hands: ace-to-five, eight or better, and deuce-to-seven."""

from functools import lru_cache

from games.cards import ACE, Cards, rank_word
from games.ranking.base import (
    CACHE_SIZE,
    RANK_COUNTER,
    Ranking,
    counted_ranks,
    dashed,
    invert,
    pack,
    unpack,
)
from games.ranking.high import HIGH, KINDS, SETS, Category, describe_high

_CATEGORY_OF_SETS = {sizes: category for category, sizes in SETS.items()} | {(): Category.HIGH_CARD}


class Low(Ranking):
    """The worst high hand wins."""

    name = "low"

    def read(self, strength: int) -> tuple[str, tuple[int, ...]]:
        category, ranks = unpack(invert(strength))
        return KINDS[category] if category else "an unpaired low", ranks

    def describe(self, strength: int) -> str:
        if not strength:
            return "no low"
        category, ranks = unpack(invert(strength))
        if category:
            return describe_high(category, ranks)
        return f"{rank_word(ranks[0])}-{'high' if ranks[0] == ACE else 'low'} {dashed(ranks)}"


class AceToFive(Low):
    """Aces are low; straights and flushes are ignored."""

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        counter = 0
        for card in hole + board:
            counter += RANK_COUNTER[card]
        return _best_ace_to_five(counter)


class EightOrBetter(AceToFive):
    def strength(self, hole: Cards, board: Cards = ()) -> int:
        strength = super().strength(hole, board)
        qualifies = strength >= _WORST_EIGHT and len(hole) + len(board) >= 5
        return strength if qualifies else 0


class DeuceToSeven(Low):
    """Up to five cards. Aces are high; straights and flushes count against the hand."""

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        high = HIGH.strength(hole, board)
        return invert(_NO_WHEEL.get(high, high))


_WORST_EIGHT = invert(pack(Category.HIGH_CARD, (8, 7, 6, 5, 4)))
_NO_WHEEL = {
    pack(Category.STRAIGHT, (5, 4, 3, 2, ACE)): pack(Category.HIGH_CARD, (ACE, 5, 4, 3, 2)),
    pack(Category.STRAIGHT_FLUSH, (5, 4, 3, 2, ACE)): pack(Category.FLUSH, (ACE, 5, 4, 3, 2)),
}


@lru_cache(CACHE_SIZE)
def _best_ace_to_five(counter: int) -> int:
    counts = sorted((1 if rank == ACE else rank, count) for rank, count in counted_ranks(counter).items())
    # One of each rank, lowest first; a second of any only if that leaves the hand short; and so on.
    chosen = [rank for copy in range(4) for rank, count in counts if count > copy][:5]
    groups = sorted({(chosen.count(rank), rank) for rank in chosen}, reverse=True)
    category = _CATEGORY_OF_SETS[tuple(size for size, _ in groups if size > 1)]
    return invert(pack(category, [rank for size, rank in groups for _ in range(size)]))


ACE_TO_FIVE = AceToFive()
EIGHT_OR_BETTER = EightOrBetter()
DEUCE_TO_SEVEN = DeuceToSeven()
