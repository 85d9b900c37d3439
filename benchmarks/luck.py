"""The luck of the cards that come after the deal, in Badugi and Razz."""

from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import fmean

from games.actions import Action, Move
from games.cards import DECK, Cards
from games.hand import Hand
from games.players.discards import keep
from games.players.reading.runout import Strengths, deal, draw_out, pot_share
from games.variants.badugi import TRIPLE_DRAW
from games.variants.razz import RAZZ

_TRIALS = 80


class DealtLuck:
    """Measures how far each dealt card moves a seat's equity, with all cards known and nobody folding.

    Equity before a card is the mean of equity after it, so each move has a mean of 0 however anyone plays.
    """

    def __init__(self, dealt: Hand, name: str) -> None:
        self._dealt = dealt
        self._variant = dealt.setup.variant
        self._name = name
        self._finishes = cache(self._sample_finishes)

    def of_seat(self, place: int, actions: Sequence[Action]) -> list[float]:
        """Sums the moves on each street, and then the same multiplied by the pot. Other games have none."""
        if self._variant not in (TRIPLE_DRAW, RAZZ):
            return []
        hand = self._dealt.copy()
        seats = range(len(hand.stacks))
        seen = frozenset(card for seat in seats for card in hand.cards_of(seat))
        moves = [0.0 for _ in self._variant.streets]
        chips = moves.copy()
        # The latest sample of each seat stands while other seats are dealt to.
        finishes = {seat: (hand.cards_of(seat), self._variant.draws, seen) for seat in seats}
        for action in actions:
            actor = hand.actor
            held = {seat: hand.cards_of(seat) for seat in seats}
            hand.act(action)
            view = hand.view(None)
            if place not in view.live:
                break
            for seat in view.live:
                cards = hand.cards_of(seat)
                draws = view.draws_left(seat)
                if seen.issuperset(cards):
                    continue
                kept = held[seat]
                if seat == actor and action.move is Move.DRAW:
                    kept = tuple(card for card in kept if card not in action.cards)
                finishes[seat] = (kept, draws + 1, seen)
                before = self._equity(place, view.live, finishes)
                seen = seen.union(cards)
                finishes[seat] = (cards, draws, seen)
                move = self._equity(place, view.live, finishes) - before
                moves[view.street] += move
                chips[view.street] += move * view.pot
        return moves + chips

    def _equity(
        self, place: int, live: Sequence[int], finishes: dict[int, tuple[Cards, int, frozenset]]
    ) -> float:
        theirs = zip(*(self._finishes(*finishes[seat]) for seat in live if seat != place), strict=True)
        return fmean(map(pot_share, self._finishes(*finishes[place]), theirs))

    def _sample_finishes(self, cards: Cards, draws: int, seen: frozenset) -> list[Strengths]:
        variant = self._variant
        rng = Random(f"{self._name} {cards}")
        unseen = tuple(card for card in DECK if card not in seen)
        if variant.draws:
            kept = cards if len(cards) < variant.hole_cards else keep(variant, cards, draws)
            hands = (draw_out(variant, kept, draws, unseen, rng) for _ in range(_TRIALS))
        else:
            hands = (cards + deal(variant.hole_cards - len(cards), unseen, (), rng) for _ in range(_TRIALS))
        return list(map(variant.strengths, hands))
