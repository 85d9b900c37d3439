"""Ordinary high hands, with or without wild cards."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from itertools import combinations

from games.cards import ACE, DECK, JACK, Card, Cards, card_of, plural, rank_label, rank_word
from games.language import Phrase, tr, tr_plural
from games.ranking.base import (
    CATEGORY_SHIFT,
    RANK_COUNTER,
    Ranking,
    counted_ranks,
    dashed,
    pack,
    remembered,
    unpack,
)
from games.ranking.hints import say_outs


class Category(IntEnum):
    """The kinds of high hand, weakest first."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


CATEGORY_NAMES = (
    Phrase("a high card"),
    Phrase("a pair"),
    Phrase("two pair"),
    Phrase("three of a kind"),
    Phrase("a straight"),
    Phrase("a flush"),
    Phrase("a full house"),
    Phrase("four of a kind"),
    Phrase("a straight flush"),
    Phrase("five of a kind"),
)
# The sets of equal ranks in each category that has any, best first.
SETS = {
    Category.FIVE_OF_A_KIND: (5,),
    Category.QUADS: (4,),
    Category.FULL_HOUSE: (3, 2),
    Category.TRIPS: (3,),
    Category.TWO_PAIR: (2, 2),
    Category.PAIR: (2,),
}
_SET_NAMES = {
    # Translators: five of a kind, as in "five kings".
    Category.FIVE_OF_A_KIND: Phrase("five {ranks}"),
    # Translators: four of a kind, as in "four kings".
    Category.QUADS: Phrase("four {ranks}"),
    # Translators: a full house, with three of {ranks} and two of {others}.
    Category.FULL_HOUSE: Phrase("{ranks} full of {others}"),
    # Translators: three of a kind, as in "three kings".
    Category.TRIPS: Phrase("three {ranks}"),
    Category.TWO_PAIR: Phrase("two pair, {ranks} and {others}"),
    Category.PAIR: Phrase("pair of {ranks}"),
}
_RANKS = range(ACE, 1, -1)
_STRAIGHTS = (*(tuple(range(top, top - 5, -1)) for top in range(ACE, 5, -1)), (5, 4, 3, 2, ACE))

# One sum counts a hand: 39 bits of ranks, 4 of wilds, then 5 for each suit. A wild is in every suit.
# Each suit starts at 11, so its top bit comes on with the fifth card.
_WILDS_AT = 39
_SUITS_AT = 43
_RANKS_AND_WILDS = (1 << _SUITS_AT) - 1
_ONE_OF_SUIT = tuple(1 << (_SUITS_AT + 5 * suit) for suit in range(4))
_EMPTY_HAND = 11 * sum(_ONE_OF_SUIT)
_FIVE_OF_SUIT = tuple(16 * one for one in _ONE_OF_SUIT)
_ANY_FLUSH = sum(_FIVE_OF_SUIT)

# Where the ratings of each category start, from a high card up.
_CATEGORY_RATINGS = (0.0, 0.25, 0.55, 0.7, 0.85, 0.92, 1.0, 1.05, 1.25, 1.3, 1.4)
# What adds to the rating while cards are to come. These are rules of thumb, and only put hands in order.
_WILD_RATING = 0.2
_HIGH_CARD_RATING = 0.0008
_MADE_HAND_RATING = 0.15
_FOUR_CARD_DRAW = 0.3
_FOUR_CARD_DRAW_AT_THE_END = 0.2
_THREE_CARD_DRAWS = (0.0, 0.0, 0.0, 0.05, 0.18)  # By the number of cards to come.
_DISTANT_DRAW = 0.05
_RANK_BITS = tuple(1 << card.rank | 1 << card.low_rank for card in DECK)  # An ace is at both ends.


class High(Ranking):
    """The best five cards by the usual order of hands. A card of a wild rank stands for any card."""

    # Translators: the high hand, and its half of a split pot.
    name = Phrase("high")
    category_names = CATEGORY_NAMES

    def __init__(self, wild_ranks: Collection[int] = ()) -> None:
        self.wilds = frozenset(card for card in DECK if card.rank in wild_ranks)
        self.rate_strength = _rate_strength
        self._counters = [
            (1 << _WILDS_AT) + sum(_ONE_OF_SUIT)
            if card in self.wilds
            else RANK_COUNTER[card] + _ONE_OF_SUIT[card.suit]
            for card in DECK
        ]
        self._suited_counters = [
            (five, [counter & _RANKS_AND_WILDS if counter & one else 0 for counter in self._counters])
            for one, five in zip(_ONE_OF_SUIT, _FIVE_OF_SUIT, strict=True)
        ]

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        cards = hole + board
        counters = self._counters
        total = _EMPTY_HAND
        for card in cards:
            total += counters[card]
        best = _best_unsuited(total & _RANKS_AND_WILDS)
        if total & _ANY_FLUSH:
            for five, counters in self._suited_counters:
                if total & five:
                    suited = 0
                    for card in cards:
                        suited += counters[card]
                    best = max(best, _best_flush(suited))
        return best

    def read(self, strength: int) -> tuple[int, tuple[int, ...]]:
        return unpack(strength)

    def describe(self, strength: int) -> str:
        return describe_high(*unpack(strength)) if strength else tr("no cards")

    def stand_ins(self, cards: Cards, strength: int) -> tuple[tuple[Card, str], ...]:
        category, ranks = unpack(strength)
        naturals = [card for card in cards if card not in self.wilds]
        missing = list(ranks)
        for card in naturals:
            missing.remove(card.rank)
        suited = category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
        names = [str(card_of(rank, naturals[0].suit)) if suited else rank_label(rank) for rank in missing]
        return tuple(zip([card for card in cards if card in self.wilds], names, strict=True))

    def rate(self, hole: Cards, board: Cards, to_come: int) -> float:
        strength = self.strength(hole, board)
        made = _rate_strength(strength)
        if not to_come or not hole:
            return made
        suits = [0, 0, 0, 0]
        ranks = 0
        wilds = 0
        wild_cards = self.wilds
        for card in hole + board:
            if card in wild_cards:
                wilds += 1
            else:
                suits[card & 3] += 1  # This is its suit, without the cost of a property.
                ranks |= _RANK_BITS[card]
        rating = made + (_WILD_RATING * wilds + _HIGH_CARD_RATING * to_come * sum(hole) / len(hole))
        if strength >> CATEGORY_SHIFT >= Category.STRAIGHT:
            return rating + _MADE_HAND_RATING
        flush = _rate_draw(max(suits) + wilds, to_come)
        straight = _rate_draw(_most_of_a_straight(ranks) + wilds, to_come)
        return rating + (flush + straight / 2) * (1 - made)

    def keep(self, cards: Cards, draws: int, other_half: Ranking | None = None) -> Cards:
        if unpack(self.strength(cards))[0] >= Category.STRAIGHT:
            return cards
        ranks = [card.rank for card in cards]
        if sets := tuple([card for card in cards if card in self.wilds or ranks.count(card.rank) > 1]):
            return sets
        for four in combinations(cards, 4):
            if len({card.suit for card in four}) == 1 or _is_open_ended([card.rank for card in four]):
                return four
        return tuple(sorted([card for card in cards if card.rank > JACK], reverse=True)[:2])

    def hint(self, hole: Cards, board: Cards, to_come: int, unseen: Cards) -> str:
        outs = self._say_outs(hole + board, unseen, Category.PAIR) if to_come else ""
        return f"{super().hint(hole, board, to_come, unseen)} {outs}".rstrip()

    def one_card_outs(self, kept: Cards, unseen: Cards) -> str:
        return self._say_outs(kept, unseen, Category.TWO_PAIR)

    def _say_outs(self, cards: Cards, unseen: Cards, at_least: Category) -> str:
        now = unpack(self.strength(cards))[0]
        made = [self.strength((*cards, card)) >> CATEGORY_SHIFT for card in unseen]
        better = [category for category in made if category > now and category >= at_least]
        if not better:
            return ""
        hand = CATEGORY_NAMES[min(better)]
        if max(better) == min(better):
            return say_outs(len(better), unseen, hand)
        return tr_plural(
            "{count} of {unseen} unseen cards makes {hand} or better.",
            "{count} of {unseen} unseen cards make {hand} or better.",
            len(better),
            unseen=len(unseen),
            hand=hand,
        )


def describe_high(category: int, ranks: tuple[int, ...]) -> str:
    top = ranks[0]
    match category:
        case Category.STRAIGHT_FLUSH if top == ACE:
            return tr("royal flush")
        case Category.STRAIGHT_FLUSH:
            return tr("{rank}-high straight flush", rank=rank_word(top))
        case Category.FLUSH:
            # Translators: {cards} are the hand's ranks, such as K-9-7-4-2.
            return tr("flush {cards}", cards=dashed(ranks))
        case Category.STRAIGHT:
            return tr("{rank}-high straight", rank=rank_word(top))
        case Category.HIGH_CARD:
            # Translators: a hand with no pair, as in "king-high K-9-7-4-2".
            return tr("{rank}-high {cards}", rank=rank_word(top), cards=dashed(ranks))
    in_sets = sum(SETS[Category(category)])
    sets = tr(_SET_NAMES[Category(category)], ranks=plural(top), others=plural(ranks[in_sets - 1]))
    kickers = ranks[in_sets:]
    # Translators: as in "pair of kings with A-9-4".
    return tr("{hand} with {kickers}", hand=sets, kickers=dashed(kickers)) if kickers else sets


@remembered()
def _best_unsuited(counter: int) -> int:
    counts = counted_ranks(counter)
    wilds = counter >> _WILDS_AT
    straight = _best_straight(counts, wilds)
    return max(_best_sets(counts, wilds), pack(Category.STRAIGHT, straight) if straight else 0)


@remembered()
def _best_flush(counter: int) -> int:
    counts = counted_ranks(counter)
    wilds = counter >> _WILDS_AT
    if straight := _best_straight(counts, wilds):
        return pack(Category.STRAIGHT_FLUSH, straight)
    # A flush holds no rank twice, so wilds take the highest ranks that are missing.
    missing = [rank for rank in _RANKS if rank not in counts]
    return pack(Category.FLUSH, sorted([*counts, *missing[:wilds]], reverse=True))


def _best_straight(counts: dict[int, int], wilds: int) -> tuple[int, ...]:
    if len(counts) + wilds >= 5:
        for straight in _STRAIGHTS:
            if len(counts.keys() & straight) + wilds >= 5:
                return straight
    return ()


def _best_sets(counts: dict[int, int], wilds: int) -> int:
    longest = max(counts.values(), default=0) + wilds
    for category, sizes in SETS.items():
        if sizes[0] > longest:
            continue
        # Wilds always do most good in the first set. Any left over would have made a better category.
        first = next(rank for rank in _RANKS if counts.get(rank, 0) + wilds >= sizes[0])
        ranks = [first] * sizes[0]
        for size in sizes[1:]:
            ranks += [rank for rank, count in counts.items() if rank != first and count >= size][:1] * size
        if len(ranks) == sum(sizes):
            return pack(category, ranks + [rank for rank in counts if rank not in ranks])
    return pack(Category.HIGH_CARD, list(counts) or [ACE] * wilds)


def _rate_strength(strength: int) -> float:
    category, ranks = divmod(strength, 1 << CATEGORY_SHIFT)
    start, end = _CATEGORY_RATINGS[category : category + 2]
    return start + (end - start) * ranks / (1 << CATEGORY_SHIFT)


def _rate_draw(held: int, to_come: int) -> float:
    """Rates holding this many cards of a flush."""
    if held >= 4:
        return _FOUR_CARD_DRAW if to_come > 1 else _FOUR_CARD_DRAW_AT_THE_END
    if held == 3:
        return _THREE_CARD_DRAWS[min(4, to_come)]
    return _DISTANT_DRAW if held + to_come >= 7 else 0.0


@remembered(1 << 13)
def _most_of_a_straight(ranks: int) -> int:
    return max((ranks >> bottom & 0b11111).bit_count() for bottom in range(1, 11))


def _is_open_ended(ranks: Sequence[int]) -> bool:
    return max(ranks) - min(ranks) == 3 and max(ranks) < ACE


HIGH = High()
