"""A deck that deals the cards of a written hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Self

from games.cards import DECK, UNKNOWN, Card
from games.deck import Deck
from games.history.lines import Holder


class ScriptedDeck(Deck):
    """Deals each holder their own list, and then UNKNOWN. It runs out when a real deck would."""

    def __init__(self, script: Mapping[Holder, Sequence[Card]]) -> None:
        super().__init__((UNKNOWN,) * len(DECK), Random(0))
        self._script = script
        self.dealt: Counter[Holder] = Counter()

    def copy(self) -> Self:
        twin = super().copy()
        twin._script = self._script
        twin.dealt = self.dealt.copy()
        return twin

    def deal(self, seat: Holder) -> Card:
        super().deal(seat)
        cards = self._script.get(seat, ())
        place = self.dealt[seat]
        self.dealt[seat] += 1
        return cards[place] if place < len(cards) else UNKNOWN
