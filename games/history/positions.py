"""Where in the deck each card of a hand lay, worked out from its events alone."""

from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from games.cards import DECK, UNKNOWN, Card
from games.events import DEALS, Event, Kind, cards_held
from games.history.record import History
from games.stakes import Setup


class DealtCard(NamedTuple):
    """One card as it left the deck."""

    position: int  # From 0, counting burns, and running on past 51 after a reshuffle.
    seat: int | None  # None for the board.
    card: Card  # UNKNOWN if the history does not say.

    @property
    def after_reshuffle(self) -> bool:
        return self.position >= len(DECK)


def dealt_cards(history: History) -> list[DealtCard]:
    """Lists the cards in dealing order.

    A show or a turn names hidden cards, except in a draw game, where that would tell which were drawn.
    """
    dealt = sorted(_follow_deals(history.setup, history.events))
    if history.setup.variant.draws:
        return dealt
    for seat in range(len(history.setup.stacks)):
        places = [place for place, each in enumerate(dealt) if each.seat == seat]
        for place, card in zip(places, cards_held(history.events, seat), strict=False):
            if dealt[place].card == UNKNOWN:
                dealt[place] = dealt[place]._replace(card=card)
    return dealt


def _follow_deals(setup: Setup, events: Iterable[Event]) -> Iterator[DealtCard]:
    positions = count()
    live = list(range(len(setup.stacks)))
    down = 0  # This street's face-down cards for each player.
    round_the_table: list[int] = []  # Their positions.
    for kind, seat, amount, cards, _ in events:
        if kind is Kind.STREET:
            down = setup.variant.streets[amount].down
            round_the_table = []
            if (amount or setup.variant.burns_first) and not setup.variant.turning:
                next(positions)  # A card is burnt.
        elif kind is Kind.FOLD:
            live.remove(seat)
        elif kind in DEALS:
            if kind is Kind.DEAL and down:
                round_the_table = round_the_table or list(islice(positions, down * len(live)))
                own_positions = round_the_table[live.index(seat) :: len(live)]
                for position, card in zip(own_positions, cards, strict=False):
                    yield DealtCard(position, seat, card)
                cards = cards[down:]
            for card in cards:
                yield DealtCard(next(positions), None if kind is Kind.BOARD else seat, card)
