"""What every ranking offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import combinations
from typing import TypeVar

from games.cards import ACE, CLUBS, DECK, KING, Card, Cards, card_of, plural, rank_label
from games.language import Phrase, listed, tr, tr_plural
from games.ranking.hints import say_draw

T = TypeVar("T")

# Evaluations are remembered by ranks, not cards, so few entries cover every hand.
_CACHE_SIZE = 1 << 17
_CACHE_CLEARERS: list[Callable[[], None]] = []

# A strength has four bits for each of five ranks, and four above them for its category.
CATEGORY_SHIFT = 20
STRENGTH_LIMIT = 1 << (CATEGORY_SHIFT + 4)

# Summed over a hand, this counts each rank in three bits.
RANK_COUNTER = tuple(1 << (3 * (card.rank - 2)) for card in DECK)

_BEATS_ON_CARD = (
    # Translators: this and its like say why one hand wins. {rank} and {beaten} are ranks, such as K and 10.
    Phrase("{rank} beats {beaten} on the highest card"),
    Phrase("{rank} beats {beaten} on the second-highest card"),
    Phrase("{rank} beats {beaten} on the third-highest card"),
    Phrase("{rank} beats {beaten} on the fourth-highest card"),
    Phrase("{rank} beats {beaten} on the lowest card"),
)


@dataclass(frozen=True, order=True)
class HandRank:
    """A ranked hand. The better one compares greater, and `str()` describes it in the current language."""

    strength: int
    ranking: "Ranking" = field(compare=False)
    cards: Cards = field(compare=False)  # The ones that count.
    stand_ins: tuple[tuple[Card, str], ...] = field(compare=False)  # What each wild stood for.

    @property
    def description(self) -> str:
        return self.ranking.describe(self.strength)

    def __str__(self) -> str:
        return self.description

    def __repr__(self) -> str:
        return f"HandRank(strength={self.strength}, description={self.description!r})"


class Ranking(ABC):
    """A way to rank hands by strength: a whole number, where greater is better and 0 does not qualify.

    It also answers for how its hands are rated, drawn to and explained, and has a plain default for each.
    """

    name: str
    category_names: tuple[str, ...]
    wilds: frozenset[Card] = frozenset()
    ignores_suits = False  # If so, a hand may be typed by its ranks alone.
    wants_every_suit = False  # If so, cards typed by their ranks alone are of different suits.
    goes_by_deal_order = False  # If so, a hand's cards must be given in the order dealt.
    if_unclaimed = ""  # A result says this, where nobody qualifies for its half.
    work = 1  # About how many plain evaluations one hand takes, for sizing samples.
    # A rating from the strength alone, where that says enough about a hand that is nearly finished.
    rate_strength: Callable[[int], float] | None = None

    @abstractmethod
    def strength(self, hole: Cards, board: Cards = ()) -> int:
        """Measures the best hand in these cards, which may be fewer than a whole hand."""

    @abstractmethod
    def read(self, strength: int) -> tuple[int, tuple[int, ...]]:
        """Returns the hand's category, and its ranks in the order in which they are compared."""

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
        return HandRank(strength, self, cards, self.stand_ins(cards, strength))

    def why(self, winner: int, loser: int) -> str:
        """Says what decides between two strengths, as a clause."""
        if winner == loser:
            return tr("the hands are equal")
        if not loser:
            # Translators: {ranking} is "low", or another half of a split pot.
            return tr("the other hand has no {ranking}", ranking=self.name)
        category, ranks = self.read(winner)
        beaten_category, beaten_ranks = self.read(loser)
        if category != beaten_category:
            names = self.category_names
            # Translators: both are kinds of hand, as in "a flush beats two pair".
            return tr("{hand} beats {beaten}", hand=names[category], beaten=names[beaten_category])
        for on_card, rank, beaten in zip(_BEATS_ON_CARD, ranks, beaten_ranks, strict=False):
            if rank == beaten:
                continue
            if ranks.count(rank) > 1:
                # Translators: as in "kings beat tens".
                return tr("{ranks} beat {beaten}", ranks=plural(rank), beaten=plural(beaten))
            is_kicker = len(set(ranks)) < len(ranks)
            clause = Phrase("{rank} beats {beaten} on the kicker") if is_kicker else on_card
            return tr(clause, rank=rank_label(rank), beaten=rank_label(beaten))
        return tr("a missing kicker loses")

    @cached_property
    def card_ranks(self) -> tuple[int, ...]:
        """Gives each card's rank in a low game, with the ace at the end where this ranking puts it."""
        ace, king = (self.strength((card_of(rank, CLUBS),)) for rank in (ACE, KING))
        return tuple(card.rank if ace < king else card.low_rank for card in DECK)

    def rate(self, hole: Cards, board: Cards, to_come: int) -> float:
        """Rates an unfinished hand quickly: roughly 0 for junk and 1 for the nuts."""
        return self.strength(hole, board) / STRENGTH_LIMIT if hole else 0.0

    def playing_cards(self, cards: Cards) -> Cards:
        """Picks the cards of a draw hand that count."""
        return self.rank(cards).cards

    def keep(self, cards: Cards, draws: int, other_half: "Ranking | None" = None) -> Cards:
        """Picks the cards to hold with `draws` to come. Between equal choices, the earlier stay."""
        return self.playing_cards(cards)

    def hint(self, hole: Cards, board: Cards, to_come: int, unseen: Cards) -> str:
        """Says what a hand in a game without draws counts as, and what would help it."""
        hand = self.describe(self.strength(hole, board))
        if wilds := tuple(card for card in hole if card in self.wilds):
            return tr_plural(
                "{hand}; your {cards} is wild.",
                "{hand}; your {cards} are wild.",
                len(wilds),
                hand=hand,
                cards=listed(wilds),
            )
        return f"{hand}."

    def draw_hints(self, counts_as: str, cards: Cards, kept: Cards, draws: int, unseen: Cards) -> list[str]:
        """Says what a hand in a draw game counts as, and how to draw to it."""
        if len(kept) == len(cards):
            return [f"{counts_as}.", tr("Good enough to stand pat.") if draws else ""]
        outs = self.one_card_outs(kept, unseen) if len(kept) == len(cards) - 1 else ""
        return [f"{counts_as}.", f"{say_draw(kept, cards)} {outs}".rstrip()]

    def one_card_outs(self, kept: Cards, unseen: Cards) -> str:
        """Says which cards complete a one-card draw, if there is anything to say."""
        return ""


def remembered(entries: int = _CACHE_SIZE) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Caches a function until `forget_evaluations` is called."""

    def remember(evaluate: Callable[..., T]) -> Callable[..., T]:
        cached = lru_cache(entries)(evaluate)
        _CACHE_CLEARERS.append(cached.cache_clear)
        return cached

    return remember


def forget_evaluations() -> None:
    """The caches grow to about 30 MB, which pays only in a process that samples hands."""
    for clear in _CACHE_CLEARERS:
        clear()


def counted_ranks(counter: int) -> dict[int, int]:
    """Says how many of each rank a sum of RANK_COUNTER holds, highest rank first."""
    return {rank: count for rank in range(ACE, 1, -1) if (count := (counter >> (3 * (rank - 2))) & 0b111)}


def pack(category: int, ranks: Sequence[int]) -> int:
    """Packs a category and up to five ranks into one number that compares the same way."""
    packed = category
    for place in range(5):
        packed = packed << 4 | (ranks[place] if place < len(ranks) else 0)
    return packed


def unpack(packed: int) -> tuple[int, tuple[int, ...]]:
    return packed >> CATEGORY_SHIFT, tuple(
        rank for shift in (16, 12, 8, 4, 0) if (rank := packed >> shift & 15)
    )


def invert(packed: int) -> int:
    """Turn the order round, for games where the lowest hand wins. It is its own reverse."""
    return STRENGTH_LIMIT - packed


def weighted_rank(rising: Sequence[float], fade: float) -> float:
    """Averages the ranks, so that each counts `fade` times as much as the one above it."""
    weights = [fade**place for place in range(len(rising))]
    return sum(weight * rank for weight, rank in zip(weights, reversed(rising), strict=True)) / sum(weights)


def dashed(ranks: Iterable[int]) -> str:
    return "-".join(map(rank_label, ranks))
