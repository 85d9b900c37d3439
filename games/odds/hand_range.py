"""A hand of which only something is known: a class like AKs, a range like QQ+, or nothing at all."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, permutations, product
from math import comb, perm, prod
from typing import NamedTuple

from games.cards import DECK, Cards, card_of
from games.errors import CardError
from games.language import tr_context
from games.odds.order import MOST_ORDERED, best_first, starting_hands
from games.ranking.badugi import BADUGI
from games.variant import Variant

_MOST_HOLDINGS = 250_000  # In all the ranges of one deal. Enough for AAxxx against KKxxx.
# A wider range keeps only the hands whose cards add up to a multiple of this. That picks the same hands from
# parts that overlap, and favours no suit, since the number shares no factor with four.
_THINNING = 5
_MOST_THINNED = 750_000  # Enough for A2xxx or A3xxx.
_SUITS = 4
BADUGI_SIZE = 4

Places = tuple[Cards, ...]  # For each typed card, the cards that it could be.


class Pattern(NamedTuple):
    """Hands with one card from each of the `places`, and some `others` of any kind."""

    places: Places
    others: int = 0
    suited: int | None = None  # How many suits it has two or more of, if that is known.

    @property
    def size(self) -> int:
        return len(self.places) + self.others

    @property
    def is_exact(self) -> bool:
        """Each card that it names is one card, and nothing more is said of the hand."""
        return self.suited is None and all(len(place) == 1 for place in self.places)

    @property
    def most_holdings(self) -> int:
        named = prod(comb(len(place), count) for place, count in Counter(self.places).items())
        return named * comb(max(0, len(DECK) - len(self.places)), self.others)

    def holdings(self) -> Iterator[Cards]:
        counts = Counter(self.places)
        ways = [combinations(place, counts[place]) for place in counts]
        for chosen in product(*ways):
            cards_for = dict(zip(counts, map(iter, chosen), strict=True))
            named = tuple([next(cards_for[place]) for place in self.places])
            if len(set(named)) < len(named):
                continue
            rest = [card for card in DECK if card not in named] if self.others else []
            for others in combinations(rest, self.others):
                if self.suited is None or _suits_repeated(named + others) == self.suited:
                    yield named + others


class BadugiClass(NamedTuple):
    """Whole Badugi hands in which this many cards count, and the highest of those has this rank."""

    counting: int
    top: int

    @property
    def most_holdings(self) -> int:
        counted = comb(self.top - 1, self.counting - 1) * perm(_SUITS, self.counting)
        # A card that does not count repeats a rank or a suit, and about half of those improve the hand.
        return counted if self.counting == BADUGI_SIZE else counted * len(DECK) // 2

    def holdings(self) -> Iterator[Cards]:
        lower_ranks = combinations(range(1, self.top), self.counting - 1)
        for lower, suits in product(lower_ranks, permutations(range(_SUITS), self.counting)):
            counted = tuple(map(card_of, (*lower, self.top), suits))
            strength = BADUGI.strength(counted)
            rest = [card for card in DECK if card not in counted]
            for spare in combinations(rest, BADUGI_SIZE - self.counting):
                if BADUGI.strength(counted + spare) == strength:
                    yield counted + spare


class BestHands(NamedTuple):
    """The starting hands between two places in the game's order, where 0 is the best and 1 the worst."""

    variant: Variant
    start: float
    end: float

    @property
    def most_holdings(self) -> int:
        return int((self.end - self.start) * min(MOST_ORDERED, starting_hands(self.variant)))

    @property
    def stands_for(self) -> float:
        """Each holding represents this many hands, since a large game has only a sample ordered."""
        return max(1.0, starting_hands(self.variant) / MOST_ORDERED)

    def holdings(self) -> Iterator[Cards]:
        """Equal hands are in or out together, by where the middle one falls. The very best are in any top."""
        groups = best_first(self.variant)
        total = sum(map(len, groups))
        better = 0
        for group in groups:
            middle = (better + len(group) / 2) / total if better else 0.0
            if self.start <= middle <= self.end:
                yield from group
            better += len(group)


HandClass = Pattern | BadugiClass | BestHands


class RangePart(NamedTuple):
    """One item of a range, such as `QQ+` or `AKs:50%`."""

    name: str
    classes: tuple[HandClass, ...]
    weight: float = 1.0


@dataclass(frozen=True)
class HandRange:
    """Every hand that fits one of the parts, each as likely as its weight says."""

    name: str
    parts: tuple[RangePart, ...]

    @property
    def classes(self) -> list[HandClass]:
        return [one for part in self.parts for one in part.classes]

    @property
    def most_holdings(self) -> int:
        return sum(one.most_holdings for one in self.classes)

    @property
    def thinning(self) -> int:
        """One hand in this many is kept."""
        return _THINNING if _MOST_HOLDINGS < self.most_holdings <= _MOST_THINNED else 1

    @property
    def is_sampled(self) -> bool:
        return self.thinning > 1 or any(_stands_for(one) > 1 for one in self.classes)

    def weights(self) -> dict[Cards, float]:
        """Gives each hand its weight. One that fits several parts has the narrowest's weight."""
        found: dict[Cards, Cards] = {}  # By their sorted cards, since stud needs the order dealt.
        stands_for: dict[Cards, float] = {}
        members: list[tuple[set[Cards], float]] = []
        thinning = self.thinning
        for part in self.parts:
            keys = set()
            for one in part.classes:
                count = _stands_for(one) * thinning
                for held in one.holdings():
                    if sum(held) % thinning:
                        continue
                    key = tuple(sorted(held))
                    keys.add(key)
                    found.setdefault(key, held)
                    stands_for[key] = min(count, stands_for.get(key, count))
            members.append((keys, part.weight))
        weights: dict[Cards, float] = {}
        for keys, weight in sorted(members, key=lambda member: -sum(map(stands_for.__getitem__, member[0]))):
            weights.update(dict.fromkeys(keys, weight))
        return {held: weights[key] * stands_for[key] for key, held in found.items() if weights[key]}


@dataclass(frozen=True)
class RandomHand:
    """Whatever the deck gives."""

    @property
    def name(self) -> str:
        return tr_context("any hand", "random")


Holding = Cards | HandRange | RandomHand


def refuse_too_wide(hands: Iterable[Holding]) -> None:
    ranges = [hand for hand in hands if isinstance(hand, HandRange)]
    if sum(hand.most_holdings // hand.thinning for hand in ranges) > _MOST_HOLDINGS:
        raise CardError("These hands can be dealt in too many ways. Name more of their cards or suits.")


def _stands_for(hands: HandClass) -> float:
    return hands.stands_for if isinstance(hands, BestHands) else 1.0


def _suits_repeated(cards: Cards) -> int:
    suits = [card % _SUITS for card in cards]
    return sum(suits.count(suit) > 1 for suit in set(suits))
