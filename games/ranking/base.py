"""What every ranking offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from games.cards import DECK, Card, Cards, plural, rank_label

# Evaluations are remembered by ranks, not cards, so few entries cover every hand.
CACHE_SIZE = 1 << 17

# Summed over a hand, this counts each rank in three bits.
RANK_COUNTER = tuple(1 << 3 * (card.rank - 2) for card in DECK)

_ORDINALS = ("highest", "second-highest", "third-highest", "fourth-highest", "lowest")


@dataclass(frozen=True, order=True)
class HandRank:
    """A ranked hand. The better one compares greater, and `str()` describes it."""

    strength: int
    description: str = field(compare=False)
    cards: Cards = field(compare=False, repr=False)  # The ones that count.
    stand_ins: tuple[tuple[Card, str], ...] = field(compare=False, repr=False)  # What each wild stood for.

    def __str__(self) -> str:
        return self.description


class Ranking(ABC):
    """A strength is a whole number: greater is better, and 0 does not qualify."""

    name: str
    wilds: frozenset[Card] = frozenset()

    @abstractmethod
    def strength(self, hole: Cards, board: Cards = ()) -> int:
        """Of the best hand in these cards, which may be fewer than a whole hand."""

    @abstractmethod
    def read(self, strength: int) -> tuple[str, tuple[int, ...]]:
        """The kind of hand, and its ranks in the order in which they are compared."""

    @abstractmethod
    def describe(self, strength: int) -> str: ...

    def stand_ins(self, cards: Cards, strength: int) -> tuple[tuple[Card, str], ...]:
        return ()

    def counting_cards(self, hole: Cards, board: Cards, strength: int) -> Cards:
        size = len(self.read(strength)[1])
        # A natural card counts before a wild that would only stand for its like.
        cards = sorted(hole + board, key=self.wilds.__contains__)
        return next(some for some in combinations(cards, size) if self.strength(some) == strength)

    def rank(self, hole: Cards, board: Cards = ()) -> HandRank:
        strength = self.strength(hole, board)
        cards = self.counting_cards(hole, board, strength) if strength else ()
        return HandRank(strength, self.describe(strength), cards, self.stand_ins(cards, strength))

    def why(self, winner: int, loser: int) -> str:
        """What decides between two strengths, as a clause."""
        if winner == loser:
            return "the hands are equal"
        if not loser:
            return f"the other hand has no {self.name}"
        (kind, ranks), (beaten_kind, beaten_ranks) = self.read(winner), self.read(loser)
        if kind != beaten_kind:
            return f"{kind} beats {beaten_kind}"
        for ordinal, rank, beaten in zip(_ORDINALS, ranks, beaten_ranks, strict=False):
            if rank == beaten:
                continue
            if ranks.count(rank) > 1:
                return f"{plural(rank)} beat {plural(beaten)}"
            where = "kicker" if len(set(ranks)) < len(ranks) else f"{ordinal} card"
            return f"{rank_label(rank)} beats {rank_label(beaten)} on the {where}"
        return "a missing kicker loses"


def counted_ranks(counter: int) -> dict[int, int]:
    """How many of each rank a sum of RANK_COUNTER holds, highest rank first."""
    return {rank: count for rank in range(14, 1, -1) if (count := counter >> 3 * (rank - 2) & 7)}


def pack(category: int, ranks: Sequence[int]) -> int:
    """A category and up to five ranks as one number that compares the same way."""
    for place in range(5):
        category = category << 4 | (ranks[place] if place < len(ranks) else 0)
    return category


def unpack(packed: int) -> tuple[int, tuple[int, ...]]:
    return packed >> 20, tuple(rank for shift in (16, 12, 8, 4, 0) if (rank := packed >> shift & 15))


def invert(packed: int) -> int:
    """Turn the order round, for games where the lowest hand wins. It is its own reverse."""
    return (1 << 24) - packed


def dashed(ranks: Iterable[int]) -> str:
    return "-".join(map(rank_label, ranks))
