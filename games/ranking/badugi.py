"""Badugi hands: the most cards with no rank or suit repeated, then the lowest."""

from functools import cache, lru_cache

from games.cards import DECK, Cards, rank_word
from games.ranking.base import CACHE_SIZE, Ranking, dashed, invert, pack, unpack

_KINDS = ("a badugi", "a three-card hand", "a two-card hand", "a one-card hand", "no cards")
_SUITS = tuple(card.suit for card in DECK)


class Badugi(Ranking):
    name = "badugi"

    def __init__(self, aces_high: bool = False) -> None:
        self._rank_bits = [1 << (card.rank if aces_high else card.low_rank) for card in DECK]

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        ranks_by_suit, rank_bits = [0, 0, 0, 0], self._rank_bits
        for card in hole + board:
            ranks_by_suit[_SUITS[card]] |= rank_bits[card]
        # Suits have no order, so hands that differ only by suit share an evaluation.
        ranks_by_suit.sort()
        return _best_badugi(*ranks_by_suit)

    def read(self, strength: int) -> tuple[str, tuple[int, ...]]:
        missing, ranks = unpack(invert(strength))
        return _KINDS[missing], ranks

    def describe(self, strength: int) -> str:
        ranks = self.read(strength)[1]
        if len(ranks) == 4:
            return f"{rank_word(ranks[0])} badugi {dashed(ranks)}"
        return f"{('no', 'one', 'two', 'three')[len(ranks)]}-card {dashed(ranks)}"


@lru_cache(CACHE_SIZE)
def _best_badugi(*ranks_by_suit: int) -> int:
    """Try every way to take at most one card of each suit. Ranks are sets of bits."""
    subsets = [0]
    for ranks in ranks_by_suit:
        without_suit = subsets.copy()
        while ranks:
            rank = ranks & -ranks
            ranks ^= rank
            for subset in without_suit:
                subsets.append(subset | rank)
    return max(map(_strength_of, subsets))


@cache
def _strength_of(ranks: int) -> int:
    return invert(pack(4 - ranks.bit_count(), [rank for rank in range(14, 0, -1) if ranks >> rank & 1]))


BADUGI = Badugi()
BADUGI_ACES_HIGH = Badugi(aces_high=True)
