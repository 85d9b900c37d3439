"""Badugi hands: the most cards with no rank or suit repeated, then the lowest."""

from functools import cache, cached_property
from math import comb

from games.cards import ACE, DECK, Cards, rank_word
from games.language import Phrase, listed, tr, tr_plural
from games.ranking.base import Ranking, dashed, invert, pack, remembered, unpack, weighted_rank
from games.ranking.hints import NUMBERS, count_outs, say_draw, say_outs, say_repeated_ranks

_SUITS = tuple(card.suit for card in DECK)
# By draws left (one, two, more): the highest card worth drawing to.
_DRAWS_TO = (9, 10, 8)
_FADE = 0.2  # In a rating, each lower card counts this much of the one above it.
_SCORE_OF_A_WINNER = 2.7  # The best badugis score about this, and so are rated about 1.
# A subset's bits, from the least telling: its suits, its places in the hand, its ranks, and minus its size.
_FIRST_PLACE = 1 << 4
_FIRST_RANK = 1 << 12
_ONE_MORE_CARD = 1 << 28
_SHORT_HANDS = (
    "no-card {cards}",
    Phrase("one-card {cards}"),
    Phrase("two-card {cards}"),
    # Translators: a Badugi hand in which only three cards count, as in "three-card 7-3-A".
    Phrase("three-card {cards}"),
)


class Badugi(Ranking):
    """The most cards with no rank or suit repeated win, then the lowest. A category counts those missing."""

    # Translators: the badugi hand, and its half of a split pot.
    name = Phrase("badugi")
    wants_every_suit = True
    category_names = (
        Phrase("a badugi"),
        Phrase("a three-card hand"),
        Phrase("a two-card hand"),
        Phrase("a one-card hand"),
        Phrase("no cards"),
    )

    def __init__(self, aces_high: bool = False) -> None:
        self._rank_bits = [1 << (card.rank if aces_high else card.low_rank) for card in DECK]

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        ranks_by_suit = [0, 0, 0, 0]
        rank_bits = self._rank_bits
        for card in hole + board:
            ranks_by_suit[_SUITS[card]] |= rank_bits[card]
        # Suits have no order, so hands that differ only by suit share an evaluation.
        ranks_by_suit.sort()
        return _best_badugi(*ranks_by_suit)

    def read(self, strength: int) -> tuple[int, tuple[int, ...]]:
        return unpack(invert(strength))

    def describe(self, strength: int) -> str:
        ranks = self.read(strength)[1]
        match ranks:
            case (4, 3, 2, 1):
                # Translators: the three best hands have names of their own in Korean.
                return tr("four badugi 4-3-2-A")
            case (5, 3, 2, 1):
                return tr("five badugi 5-3-2-A")
            case (5, 4, 2, 1):
                return tr("five badugi 5-4-2-A")
        if len(ranks) == 4:
            # Translators: four cards that all count, named by the highest, as in "seven badugi 7-5-3-A".
            return tr("{rank} badugi {cards}", rank=rank_word(ranks[0]), cards=dashed(ranks))
        return tr(_SHORT_HANDS[len(ranks)], cards=dashed(ranks))

    def rate(self, hole: Cards, board: Cards, to_come: int) -> float:
        return _rating(self.strength(hole, board))

    def playing_cards(self, cards: Cards) -> Cards:
        """This is the inner loop of every draw, so a subset is one number to minimise."""
        marks = self._marks
        subsets = [0]
        place = _FIRST_PLACE
        for card in cards:
            mark = marks[card]
            step = mark + place - _ONE_MORE_CARD
            subsets += [subset + step for subset in subsets if not subset & mark]
            place *= 2
        best = min(subsets) // _FIRST_PLACE
        return tuple([card for place, card in enumerate(cards) if best >> place & 1])

    @cached_property
    def _marks(self) -> tuple[int, ...]:
        return tuple(_FIRST_RANK << self.card_ranks[card] | 1 << card.suit for card in DECK)

    def keep(self, cards: Cards, draws: int, other_half: Ranking | None = None) -> Cards:
        playing = self.playing_cards(cards)
        # On the last draw any three-card hand is worth more than a smoother two-card one.
        if len(playing) >= (4 if draws > 1 else 3):
            return playing
        rank_of = self.card_ranks
        highest = _DRAWS_TO[min(draws, 3) - 1]
        low = tuple([card for card in cards if rank_of[card] <= highest])
        return playing if len(low) == len(cards) else self.playing_cards(low)

    def draw_hints(self, counts_as: str, cards: Cards, kept: Cards, draws: int, unseen: Cards) -> list[str]:
        playing = self.playing_cards(cards)
        ranks = {card.rank for card in playing}
        suits = {card.suit for card in playing}
        line = _say_repeats(counts_as, tuple(card for card in cards if card not in playing), ranks)
        if not draws:
            return [line]
        if len(playing) == 4:
            return [f"{line} " + tr("It beats every three-card hand.")]
        if len(kept) < len(playing):  # Outs would be counted for a hand that they are told to break.
            return [line, tr("High cards make weak badugis.") + " " + say_draw(kept, cards)]
        outs = count_outs(unseen, lambda card: card.rank not in ranks and card.suit not in suits)
        line += " " + say_outs(outs, unseen, self.category_names[3 - len(playing)])
        if len(kept) == len(cards) - 1:
            return [line, _say_chance(outs, unseen, draws)]
        return [line, say_draw(kept, cards)]


def _say_repeats(hand: str, spare: Cards, playing_ranks: set[int]) -> str:
    paired = [card.rank in playing_ranks for card in spare]
    if all(paired):
        return say_repeated_ranks(hand, spare)
    if any(paired):
        return tr("{hand}; your {cards} repeat a rank or suit.", hand=hand, cards=listed(spare))
    return tr_plural(
        "{hand}; your {cards} repeats a suit.",
        "{hand}; your {cards} repeat a suit.",
        len(spare),
        hand=hand,
        cards=listed(spare),
    )


def _say_chance(outs: int, unseen: Cards, draws: int) -> str:
    chance = 1 - comb(len(unseen) - outs, draws) / comb(len(unseen), draws)
    if draws > 1:
        # Translators: {number} is "two" or "three".
        return tr("That is {chance:.0%} over {number} draws.", chance=chance, number=NUMBERS[draws])
    return tr("That is {chance:.0%} with one draw left.", chance=chance)


@cache
def _rating(strength: int) -> float:
    ranks = unpack(invert(strength))[1]
    if not ranks:
        return -1.0
    # Each card that counts is worth 1, and high ranks take away less than that.
    roughness = weighted_rank(ranks[::-1], _FADE) / (ACE + 1)
    return (len(ranks) - 1 - roughness) / _SCORE_OF_A_WINNER


@remembered()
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
    return invert(pack(4 - ranks.bit_count(), [rank for rank in range(ACE, 0, -1) if ranks >> rank & 1]))


BADUGI = Badugi()
BADUGI_ACES_HIGH = Badugi(aces_high=True)
