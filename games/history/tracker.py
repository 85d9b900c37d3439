"""Who was dealt what in a written hand."""

from collections import Counter, defaultdict

from games.cards import DECK, UNKNOWN, Card, Cards, known, refuse_repeats
from games.errors import HistoryError
from games.history.lines import Code, Holder, Line


class CardTracker:
    """Follows the cards through a history, and names a `??` once a discard or a show reveals it."""

    def __init__(self, folds_return: bool) -> None:
        self.dealt: defaultdict[Holder, list[Card]] = defaultdict(list)
        self._folds_return = folds_return
        self._held: defaultdict[Holder, list[int]] = defaultdict(list)  # Places in `dealt`.
        self._turned: Counter[Holder] = Counter()
        self._seen: set[Card] = set()
        self._mucked: set[Card] = set()
        self._just_thrown: dict[Holder, Cards] = {}

    def follow(self, line: Line, reshuffled: bool) -> None:
        refuse_repeats(line.cards)
        seat = line.seat
        dealt = self.dealt[seat]
        held = self._held[seat]
        if line.code in (Code.DEAL, Code.BOARD):
            # Reading ahead has no machine to refuse these, and each show would search them all.
            if len(held) + len(line.cards) > len(DECK):
                raise HistoryError("That is more cards than a deck has.")
            for card in line.cards:
                self._take_from_deck(seat, card, reshuffled)
                held.append(len(dealt))
                dealt.append(card)
        elif line.code is Code.SHOW:
            if len(line.cards) > len(held):
                raise HistoryError(
                    "That is {count} cards, but the player holds {held}.",
                    count=len(line.cards),
                    held=len(held),
                )
            for card in known(line.cards):
                self._find(seat, card, reshuffled)
        elif line.code is Code.TURN:
            self._turn(seat, line.cards[0])
        elif line.code is Code.DRAW:
            for card in line.cards:
                held.remove(self._find(seat, card, reshuffled))
            self._just_thrown[seat] = line.cards
            self._mucked.update(line.cards)
        elif line.code is Code.FOLD and self._folds_return:
            self._mucked.update(dealt[place] for place in held)

    def _turn(self, seat: Holder, card: Card) -> None:
        """Cards are turned in the order dealt."""
        dealt = self.dealt[seat]
        place = self._turned[seat]
        if place == len(dealt) or dealt[place] not in (card, UNKNOWN):
            raise HistoryError("{card!r} is not the player's next card, going by the deal.", card=card)
        if dealt[place] == UNKNOWN:
            self._take_from_deck(seat, card, reshuffled=False)
            dealt[place] = card
        self._turned[seat] += 1

    def _find(self, seat: Holder, card: Card, reshuffled: bool) -> int:
        dealt = self.dealt[seat]
        for place in self._held[seat]:
            if dealt[place] == card:
                return place
        for place in self._held[seat]:
            if dealt[place] == UNKNOWN:
                self._take_from_deck(seat, card, reshuffled)
                dealt[place] = card
                return place
        raise HistoryError("The player does not hold {card!r}, going by the deal.", card=card)

    def _take_from_deck(self, seat: Holder, card: Card, reshuffled: bool) -> None:
        if card == UNKNOWN:
            return
        if card in self._seen and not (reshuffled and card in self._mucked):
            raise HistoryError("{card!r} is dealt twice.", card=card)
        if card in self._just_thrown.get(seat, ()):
            raise HistoryError("{card!r} is dealt to the player who has just thrown it.", card=card)
        self._seen.add(card)
        self._mucked.discard(card)
