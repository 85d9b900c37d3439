"""A finished hand as a list of what happened, which needs no engine to read."""

from collections.abc import Iterable
from typing import NamedTuple

from games.errors import HistoryError
from games.events import Event, Kind, reveal
from games.hand import Hand
from games.history.amounts import UNKNOWN_STACK, WHOLE_CHIPS, Amount, Unit
from games.history.occasion import UNKNOWN_OCCASION, Occasion
from games.history.proof import Proof
from games.stakes import Setup


class History(NamedTuple):
    """One hand from the deal to the payout, with the cards that its writer knew."""

    setup: Setup
    events: tuple[Event, ...]
    final_chips: tuple[int, ...] | None  # None for a hand that stops early.
    players: tuple[str, ...] = ()
    proof: Proof | None = None
    unit: Unit = WHOLE_CHIPS  # Of the chips in the set-up, the events and `final_chips`.
    occasion: Occasion = UNKNOWN_OCCASION

    @property
    def finishing_stacks(self) -> tuple[Amount, ...] | None:
        """This is None if the hand stops early, or a starting stack is unknown."""
        if self.final_chips is None or UNKNOWN_STACK in self.setup.stacks:
            return None
        return tuple(map(self.unit.amount, self.final_chips))

    @property
    def net(self) -> tuple[Amount, ...] | None:
        """This is what each player won or lost, or None if the hand stops early."""
        if self.final_chips is None:
            return None
        stacks = zip(self.final_chips, self.setup.stacks, strict=True)
        return tuple(self.unit.amount(end - start) for end, start in stacks)


def history_of(hand: Hand, seen_by: Iterable[int], players: Iterable[str] = ()) -> History:
    """Includes the face-down cards of the seats in `seen_by`. Others stay unknown unless they were shown."""
    names = tuple(players)
    seats = len(hand.stacks)
    if names and len(names) != seats:
        raise HistoryError(
            "There are {seats} seats, so give {seats} names or none, not {count}.",
            seats=seats,
            count=len(names),
        )
    secrets = tuple(secret for seat in seen_by for secret in hand.view(seat).secrets)
    events = reveal(hand.view().log, secrets)
    return sort_shows(History(hand.setup, events, hand.stacks if hand.is_over else None, names))


def sort_shows(history: History) -> History:
    """In a draw game the log shows cards in the order that they came, which tells which were drawn."""
    if not history.setup.variant.draws:
        return history
    events = (
        event._replace(cards=tuple(sorted(event.cards))) if event.kind is Kind.SHOW else event
        for event in history.events
    )
    return history._replace(events=tuple(events))
