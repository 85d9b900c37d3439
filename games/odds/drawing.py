"""How a hand draws to win the most from the hands that its rivals end with."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import combinations
from math import ceil, sqrt
from random import Random
from statistics import fmean

from games.cards import Cards
from games.players.discards import keep
from games.players.reading.runout import Strengths, deal
from games.variant import Variant

# The first draw is chosen in heats: each tries the discards on more deals, and this many go on from it.
_HEATS = ((50, 6), (250, 2), (1500, 1))
_HOPELESS = 1.5  # Three standard errors of one deal's share. A discard this far behind is given up.
_CLEARLY = 0.003  # The share by which another first draw must beat the plain one.


class Drawer:
    """One hand's way of drawing. It knows how its rivals' hands end, but not how they end on this deal."""

    def __init__(self, variant: Variant, rivals: Sequence[Sequence[Strengths]], unseen: Cards) -> None:
        """`rivals` has the other hands at each of many showdowns."""
        self._variant = variant
        self._unseen = unseen
        self._to_beat = [
            sorted(max(strengths[half] for strengths in showdown) for showdown in rivals)
            for half in range(len(variant.rankings))
        ]
        self._kept: dict[tuple[Cards, int], Cards] = {}
        self._shares: dict[Cards, float] = {}
        self._one_card_draws: dict[object, float] = {}

    def keep(self, hand: Cards, draws: int) -> Cards:
        """Picks the cards that a whole hand holds with `draws` to come."""
        key = (tuple(sorted(hand)), draws)
        if key not in self._kept:
            self._kept[key] = self._stand_or_draw_one(hand, draws)
        return self._kept[key]

    def choose_first_draw(self, hand: Cards, draws: int, rng: Random, effort: float) -> None:
        """Try every discard from a hand that is known, and keep the best as its plan. Full `effort` is 1."""
        plain = self.keep(hand, draws)
        every = (kept for size in range(len(hand) + 1) for kept in combinations(hand, size))
        others = [kept for kept in every if set(kept) != set(plain)]
        if len(plain) == len(hand) - 1:
            # One-card draws can be counted, so luck must not promote one that is no better.
            to_beat = self._count_outs(plain, draws) + _CLEARLY
            others = [
                one for one in others if len(one) != len(plain) or self._count_outs(one, draws) > to_beat
            ]
        stub_size = len(hand) * draws
        if stub_size > len(self._unseen):
            return
        shares: dict[Cards, float] = {}
        for most_deals, going_on in _HEATS:
            deals = ceil(most_deals * effort)
            # Every discard meets the same cards, so that luck plays little part in the choice.
            stubs = [deal(stub_size, self._unseen, (), rng) for _ in range(deals)]
            shares = {kept: self._try(kept, draws, stubs) for kept in (plain, *others)}
            others = sorted(others, key=shares.__getitem__, reverse=True)[:going_on]
            if shares[plain] - shares[others[0]] > _HOPELESS / sqrt(deals):
                return
        if shares[others[0]] > shares[plain] + _CLEARLY:
            self._kept[tuple(sorted(hand)), draws] = others[0]

    def _try(self, kept: Cards, draws: int, stubs: Sequence[Cards]) -> float:
        size = self._variant.hole_cards
        shares = []
        for stub in stubs:
            hand = kept
            for left in reversed(range(draws)):
                if len(hand) == size:
                    break
                # Each draw has its own part of the stub, whatever the earlier ones took.
                hand += stub[left * size :][: size - len(hand)]
                if left:
                    hand = self.keep(hand, left)
            shares.append(self._share(hand))
        return fmean(shares)

    def _stand_or_draw_one(self, hand: Cards, draws: int) -> Cards:
        """A hand that plainly needs two cards or more draws in the plain way."""
        plain: Cards = keep(self._variant, hand, draws)
        if len(plain) < len(hand) - 1:
            return plain
        one_short = plain
        if len(plain) == len(hand):
            one_short = max(combinations(hand, len(hand) - 1), key=self._variant.strengths)
        gain = self._share_of_drawing_one(one_short, draws) - self._share(hand)
        if not gain:
            return plain
        return one_short if gain > 0 else hand

    def _share_of_drawing_one(self, kept: Cards, draws: int) -> float:
        # Draws that differ only in which suit is which are worth about the same.
        ranks = tuple(sorted(card.rank for card in kept))
        kind = (ranks, len({card.suit for card in kept}), self._variant.strengths(kept), draws)
        if kind not in self._one_card_draws:
            self._one_card_draws[kind] = self._count_outs(kept, draws)
        return self._one_card_draws[kind]

    def _count_outs(self, kept: Cards, draws: int) -> float:
        """Finds what a one-card draw wins if it never changes the cards kept."""
        outcomes = [self._share((*kept, out)) for out in self._unseen if out not in kept] or [0.0]
        share = 0.0
        for _ in range(draws):
            # From the last draw back: a card is kept only if it is worth more than drawing again.
            share = fmean([max(outcome, share) for outcome in outcomes])
        return share

    def _share(self, hand: Cards) -> float:
        """Finds what a finished hand wins, counting a tie as a half."""
        if hand not in self._shares:
            halves = zip(self._variant.strengths(hand), self._to_beat, strict=True)
            won = [
                (bisect_left(rising, strength) + bisect_right(rising, strength)) / (2 * len(rising))
                for strength, rising in halves
            ]
            self._shares[hand] = sum(won) / len(won)
        return self._shares[hand]
