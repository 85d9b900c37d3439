"""The hand machine's part for games whose cards nobody sees, and are turned until their player is ahead."""

from typing import NamedTuple

from games.betting.opening import open_for_leader
from games.betting.rounds import Betting
from games.cards import UNKNOWN, Cards, known
from games.deck import Deck
from games.events import Event, Kind
from games.variant import Turning, Variant


class Piles(NamedTuple):
    """It works on the hand machine's own lists, and has no state of its own."""

    variant: Variant
    deck: Deck
    betting: Betting
    unturned: list[Cards]
    turned: list[Cards]
    exposed: list[Cards]
    log: list[Event]

    def deal(self, count: int) -> None:
        live = self.betting.live
        cards = tuple(self.deck.deal(seat) for _ in range(count) for seat in live)
        if cards:
            for place, seat in enumerate(live):
                self._add(Kind.DEAL, seat, cards[place :: len(live)])

    def turn_to_next_lead(self, turning: Turning) -> None:
        """If nobody takes the lead, every card that is left is turned and no betting follows."""
        betting = self.betting
        betting.clear_round()
        while (seat := self._next_to_turn()) is not None:
            while self._must_turn(seat):
                self._turn(seat)
            takes_lead = self._is_ahead(seat)
            for beaten in self._beaten():
                betting.fold(beaten)
                self.log.append(Event(Kind.OUT, beaten))
            if takes_lead:
                open_for_leader(betting, turning, seat, self.turned)
                return
        if len(betting.live) > 1:
            for seat in betting.live:
                while self.unturned[seat]:
                    self._turn(seat)

    def _add(self, kind: Kind, seat: int, cards: Cards) -> None:
        backs = (UNKNOWN,) * len(cards)
        self.unturned[seat] += cards
        self.exposed[seat] += backs
        self.log.append(Event(kind, seat, cards=backs))

    def _turn(self, seat: int) -> None:
        card = self.unturned[seat][0]
        self.unturned[seat] = self.unturned[seat][1:]
        self.turned[seat] += (card,)
        self.exposed[seat] = self.turned[seat] + (UNKNOWN,) * len(self.unturned[seat])
        self.log.append(Event(Kind.TURN, seat, cards=(card,)))
        if self.variant.earns_extra_card and self.variant.earns_extra_card(card):
            self._add(Kind.EXTRA, seat, (self.deck.deal(seat),))

    def _next_to_turn(self) -> int | None:
        """Looks clockwise from the last seat that turned. None means that the turning is over."""
        if self.betting.is_all_in():
            return None
        first = next((event.seat + 1 for event in reversed(self.log) if event.kind is Kind.TURN), 0)
        return next(filter(self._must_turn, self.betting.with_chips_from(first)), None)

    def _must_turn(self, seat: int) -> bool:
        return bool(self.unturned[seat]) and not self._is_ahead(seat)

    def _is_ahead(self, seat: int) -> bool:
        return self._strength(seat) > self._to_beat(seat)

    def _beaten(self) -> list[int]:
        """These seats have no cards left and are behind."""
        finished = [seat for seat in self._with_chips() if not self.unturned[seat]]
        return [seat for seat in finished if self._strength(seat) < self._to_beat(seat)]

    def _with_chips(self) -> list[int]:
        """A seat that is all in takes no part until the end."""
        return self.betting.with_chips_from(0)

    def _to_beat(self, seat: int) -> int:
        return max((self._strength(other) for other in self._with_chips() if other != seat), default=0)

    def _strength(self, seat: int) -> int:
        # A history that stops early leaves the machine to turn cards that nobody knows.
        return self.variant.rankings[0].strength(known(self.turned[seat]))
