"""The cards of a written hand: who was dealt what, and a deck that deals just that."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from games.cards import DECK, UNKNOWN, Card, Cards, known, refuse_repeats
from games.deck import Deck
from games.errors import HistoryError
from games.history.fields import Step

Holder = int | None  # A seat, or None for the board.


class ScriptedDeck(Deck):
    """Deals each holder their own list, and then UNKNOWN. It runs out when a real deck would."""

    def __init__(self, script: Mapping[Holder, Sequence[Card]]) -> None:
        super().__init__((UNKNOWN,) * len(DECK), Random(0))
        self._script = script
        self.dealt: Counter[Holder] = Counter()

    def deal(self, seat: Holder) -> Card:
        super().deal(seat)
        cards, place = self._script.get(seat, ()), self.dealt[seat]
        self.dealt[seat] += 1
        return cards[place] if place < len(cards) else UNKNOWN


class CardTrail:
    """Follows the cards through a history, and names a `??` once a discard or a show reveals it."""

    def __init__(self, folds_return: bool) -> None:
        self.dealt: defaultdict[Holder, list[Card]] = defaultdict(list)
        self._folds_return = folds_return
        self._held: defaultdict[Holder, list[int]] = defaultdict(list)  # Places in `dealt`.
        self._seen: set[Card] = set()
        self._mucked: set[Card] = set()
        self._just_thrown: dict[Holder, Cards] = {}

    def follow(self, step: Step, reshuffled: bool) -> None:
        refuse_repeats(step.cards)
        seat = step.seat
        dealt, held = self.dealt[seat], self._held[seat]
        if step.code in ("dh", "db"):
            for card in step.cards:
                self._take_from_deck(seat, card, reshuffled)
                held.append(len(dealt))
                dealt.append(card)
        elif step.code == "sm":
            if len(step.cards) > len(held):
                raise HistoryError(f"That is {len(step.cards)} cards, but the player holds {len(held)}.")
            for card in known(step.cards):
                self._find(seat, card, reshuffled)
        elif step.code == "sd":
            for card in step.cards:
                held.remove(self._find(seat, card, reshuffled))
            self._just_thrown[seat] = step.cards
            self._mucked.update(step.cards)
        elif step.code == "f" and self._folds_return:
            self._mucked.update(dealt[place] for place in held)

    def _find(self, seat: Holder, card: Card, reshuffled: bool) -> int:
        dealt = self.dealt[seat]
        for wanted in (card, UNKNOWN):
            for place in self._held[seat]:
                if dealt[place] == wanted:
                    if wanted != card:
                        self._take_from_deck(seat, card, reshuffled)
                        dealt[place] = card
                    return place
        raise HistoryError(f"The player does not hold {card!r}, going by the deal.")

    def _take_from_deck(self, seat: Holder, card: Card, reshuffled: bool) -> None:
        if card == UNKNOWN:
            return
        if card in self._seen and not (reshuffled and card in self._mucked):
            raise HistoryError(f"{card!r} is dealt twice.")
        if card in self._just_thrown.get(seat, ()):
            raise HistoryError(f"{card!r} is dealt to the player who has just thrown it.")
        self._seen.add(card)
        self._mucked.discard(card)
