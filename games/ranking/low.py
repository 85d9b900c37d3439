"""Low hands: ace-to-five, eight or better, and deuce-to-seven."""

from games.cards import ACE, Card, Cards, rank_word
from games.language import Phrase, tr, tr_plural
from games.ranking.base import (
    RANK_COUNTER,
    STRENGTH_LIMIT,
    Ranking,
    counted_ranks,
    dashed,
    invert,
    pack,
    remembered,
    unpack,
    weighted_rank,
)
from games.ranking.high import CATEGORY_NAMES, HIGH, SETS, Category, describe_high
from games.ranking.hints import NUMBERS, count_outs, say_repeated_ranks

_CATEGORY_OF_SETS = {sizes: category for category, sizes in SETS.items()} | {(): Category.HIGH_CARD}
_GOOD_LOW = 8
_GOOD_LOW_BITS = sum(1 << rank for rank in range(_GOOD_LOW + 1))
# By draws left (one, two, more): the highest card worth drawing to, and the highest to stand pat on,
# each counted up from the best possible top card.
_DRAWS_TO = (2, 1, 1)
_STANDS_ON = (4, 2, 2)
# The rest are rules of thumb, and only put unfinished hands in order.
_RANKS_FROM_BEST_TO_JUNK = 11
_RISK_OF_A_CARD = 0.25  # Where all five cards play, any new one may pair.
_HOPELESS_RANK = 10.5  # A low that is likely to finish this high is not expected to qualify.
_RANKS_THAT_HOPE = 6
_PAIRED = (15, 16, 17, 18)  # A card that pairs counts as a rank above the ace.
_RISK_OF_PAIRING = 3  # A card to come counts this many ranks higher, since it may pair.
_FADE = 0.55  # Each lower card counts this much of the one above it, while cards are to come.
_FINAL_FADE = 0.1


class Low(Ranking):
    """The worst high hand wins."""

    # Translators: the low hand, and its half of a split pot.
    name = Phrase("low")
    category_names = (Phrase("an unpaired low"), *CATEGORY_NAMES[1:])
    best_top_card: int  # Of the best hand there is.

    def read(self, strength: int) -> tuple[int, tuple[int, ...]]:
        return unpack(invert(strength))

    def describe(self, strength: int) -> str:
        if not strength:
            return tr("no low")
        category, ranks = unpack(invert(strength))
        if category or ranks[0] == ACE:
            return describe_high(category, ranks)
        # Translators: a low hand by its highest card, as in "seven-low 7-5-4-3-2".
        return tr("{rank}-low {cards}", rank=rank_word(ranks[0]), cards=dashed(ranks))

    def top_card(self, cards: Cards) -> int | None:
        """Finds the rank that heads a low, unless a pair, a straight or a flush spoils it."""
        category, ranks = self.read(self.strength(cards))
        return ranks[0] if category == Category.HIGH_CARD else None

    def rate(self, hole: Cards, board: Cards, to_come: int) -> float:
        ranks = 0
        cards = hole + board
        rank_of = self.card_ranks
        for card in cards:
            ranks |= 1 << rank_of[card]
        if len(cards) == 5 and not to_come and self.top_card(cards) is None:
            # Pairs, straights and flushes rank below every low, in their own order.
            return self.strength(cards) / STRENGTH_LIMIT - 1
        return self._rate_ranks(ranks, to_come, len(cards) + to_come == 5)

    def _rate_ranks(self, ranks: int, to_come: int, every_card_plays: bool) -> float:
        rating = 1 - (_likely_rank(ranks, to_come) - self.best_top_card) / _RANKS_FROM_BEST_TO_JUNK
        if every_card_plays:
            rating -= _RISK_OF_A_CARD * to_come
        return rating

    def keep(self, cards: Cards, draws: int, other_half: Ranking | None = None) -> Cards:
        rank_of = self.card_ranks
        stage = min(draws, 3) - 1
        top = self.top_card(cards)
        made = top is not None and top <= self.best_top_card + _STANDS_ON[stage]
        if made and (other_half is None or len(other_half.playing_cards(cards)) >= 3):
            return cards
        highest = self.best_top_card + _DRAWS_TO[stage]
        if other_half is not None:
            highest += 1  # A rougher card is worth keeping where it may play for the other half too.
        low = tuple(sorted([card for card in cards if rank_of[card] <= highest], key=rank_of.__getitem__))
        by_rank: dict[int, Card] = {}
        # Cards that play in both halves come first.
        for card in (other_half.playing_cards(low) if other_half else ()) + low:
            by_rank.setdefault(rank_of[card], card)
        return tuple(by_rank.values())[: len(cards) - 1]

    def hint(self, hole: Cards, board: Cards, to_come: int, unseen: Cards) -> str:
        cards = hole + board
        ranks = [self.card_ranks[card] for card in cards]
        strength = self.strength(cards)
        distinct = sorted(set(ranks), reverse=True)
        if not to_come:
            return self.describe(strength) + "."
        if len(distinct) >= 5:
            outs = count_outs(unseen, lambda card: self.strength((*cards, card)) > strength)
            return f"{self.describe(strength)}. " + tr_plural(
                "{count} of {unseen} unseen cards improves it.",
                "{count} of {unseen} unseen cards improve it.",
                outs,
                unseen=len(unseen),
            )
        paired = tuple(card for place, card in enumerate(cards) if ranks[place] in ranks[:place])
        # Translators: an unfinished low, as in "three-card 7-4-2 so far".
        so_far = tr_plural(
            "{number}-card {cards} so far",
            "{number}-card {cards} so far",
            len(distinct),
            number=NUMBERS[len(distinct)],
            cards=dashed(distinct),
        )
        return f"{say_repeated_ranks(so_far, paired)} {self._say_new_ranks(cards, unseen)}"

    def one_card_outs(self, kept: Cards, unseen: Cards) -> str:
        goal = max(self.best_top_card + 2, _GOOD_LOW, *(self.card_ranks[card] for card in kept))
        outs = count_outs(unseen, lambda card: (self.top_card((*kept, card)) or goal + 1) <= goal)
        if goal == 8:
            return tr_plural(
                "{count} of {unseen} unseen cards makes an eight-low or better.",
                "{count} of {unseen} unseen cards make an eight-low or better.",
                outs,
                unseen=len(unseen),
            )
        return tr_plural(
            "{count} of {unseen} unseen cards makes a {rank}-low or better.",
            "{count} of {unseen} unseen cards make a {rank}-low or better.",
            outs,
            unseen=len(unseen),
            rank=rank_word(goal),
        )

    def _say_new_ranks(self, cards: Cards, unseen: Cards) -> str:
        rank_of = self.card_ranks
        held = {rank_of[card] for card in cards}
        outs = count_outs(unseen, lambda card: rank_of[card] <= _GOOD_LOW and rank_of[card] not in held)
        return tr_plural(
            "{count} of {unseen} unseen cards adds a new rank of 8 or lower.",
            "{count} of {unseen} unseen cards add a new rank of 8 or lower.",
            outs,
            unseen=len(unseen),
        )


class AceToFive(Low):
    """Aces are low; straights and flushes are ignored."""

    ignores_suits = True
    best_top_card = 5

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        counter = 0
        for card in hole + board:
            counter += RANK_COUNTER[card]
        return _best_ace_to_five(counter)


class EightOrBetter(AceToFive):
    """Ace-to-five, where only five different ranks of 8 or lower qualify."""

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        strength = super().strength(hole, board)
        qualifies = strength >= _WORST_EIGHT and len(hole) + len(board) >= 5
        return strength if qualifies else 0

    def _rate_ranks(self, ranks: int, to_come: int, every_card_plays: bool) -> float:
        if (ranks & _GOOD_LOW_BITS).bit_count() + to_come < 5:
            return 0.0
        return max(0.0, (_HOPELESS_RANK - _likely_rank(ranks, to_come)) / _RANKS_THAT_HOPE)

    def hint(self, hole: Cards, board: Cards, to_come: int, unseen: Cards) -> str:
        cards = hole + board
        if strength := self.strength(cards):
            return self.describe(strength) + "."
        missing = 5 - len({card.low_rank for card in cards if card.low_rank <= _GOOD_LOW})
        if missing > to_come:
            return tr("no low is possible.") if to_come else tr("no low") + "."
        # Translators: {number} is a count of cards, from "one" to "five".
        needs = tr_plural(
            "a low needs {number} more.", "a low needs {number} more.", missing, number=NUMBERS[missing]
        )
        return f"{needs} {self._say_new_ranks(cards, unseen)}"


class DeuceToSeven(Low):
    """Up to five cards. Aces are high; straights and flushes count against the hand."""

    best_top_card = 7

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        high = HIGH.strength(hole, board)
        return invert(_NO_WHEEL.get(high, high))


_WORST_EIGHT = invert(pack(Category.HIGH_CARD, (8, 7, 6, 5, 4)))
_NO_WHEEL = {
    pack(Category.STRAIGHT, (5, 4, 3, 2, ACE)): pack(Category.HIGH_CARD, (ACE, 5, 4, 3, 2)),
    pack(Category.STRAIGHT_FLUSH, (5, 4, 3, 2, ACE)): pack(Category.FLUSH, (ACE, 5, 4, 3, 2)),
}


@remembered()
def _best_ace_to_five(counter: int) -> int:
    counts = sorted((1 if rank == ACE else rank, count) for rank, count in counted_ranks(counter).items())
    # One of each rank, lowest first; a second of any only if that leaves the hand short; and so on.
    chosen = [rank for copy in range(4) for rank, count in counts if count > copy][:5]
    groups = sorted({(chosen.count(rank), rank) for rank in chosen}, reverse=True)
    category = _CATEGORY_OF_SETS[tuple(size for size, _ in groups if size > 1)]
    return invert(pack(category, [rank for size, rank in groups for _ in range(size)]))


@remembered(1 << 15)
def _likely_rank(bits: int, to_come: int) -> float:
    """Estimates how high a low that holds this set of ranks is likely to finish."""
    ranks = [rank for rank in range(1, ACE + 1) if bits >> rank & 1]
    # The cards to come are spread evenly over the ranks.
    hoped_for = [_RISK_OF_PAIRING + ACE * (place + 1) / (to_come + 1) for place in range(to_come)]
    return weighted_rank(sorted([*ranks, *hoped_for, *_PAIRED])[:5], _FADE if to_come else _FINAL_FADE)


ACE_TO_FIVE = AceToFive()
EIGHT_OR_BETTER = EightOrBetter()
DEUCE_TO_SEVEN = DeuceToSeven()
