"""A finished hand as a list of what happened, which needs no engine to read."""

from collections.abc import Iterable
from typing import NamedTuple

from games.errors import HistoryError
from games.events import Event, reveal
from games.hand import Hand
from games.stakes import Setup


class History(NamedTuple):
    """One hand from the deal to the payout, with the cards that its writer knew."""

    setup: Setup
    events: tuple[Event, ...]
    finishing_stacks: tuple[int, ...] | None  # None for a hand that stops early.
    players: tuple[str, ...] = ()


def history_of(hand: Hand, seen_by: Iterable[int], players: Iterable[str] = ()) -> History:
    """With the face-down cards of the seats in `seen_by`. All others stay unknown unless they were shown."""
    names, seats = tuple(players), len(hand.stacks)
    if names and len(names) != seats:
        raise HistoryError(
            "There are {seats} seats, so give {seats} names or none, not {count}.",
            seats=seats,
            count=len(names),
        )
    secrets = tuple(secret for seat in seen_by for secret in hand.view(seat).secrets)
    events = reveal(hand.view().log, secrets)
    return History(hand.setup, events, hand.stacks if hand.is_over else None, names)
