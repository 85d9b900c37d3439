"""The public log of a hand. A face-down card stands in it as UNKNOWN."""

from enum import StrEnum
from typing import NamedTuple

from games.cards import Cards


class Kind(StrEnum):
    """What an event is."""

    ANTE = "ante"
    BLIND = "blind"
    STREET = "street"  # `amount` is the street's index.
    DEAL = "deal"
    EXTRA = "extra"  # A card earned by an upcard, face up or down.
    BOARD = "board"
    PAY = "pay"  # Here and in the next, `amount` is what it cost. Nothing is logged when it is free.
    BUY = "buy"  # An EXTRA follows.
    DECLINE = "decline"
    BRING_IN = "bring-in"
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"  # `amount` is what it cost.
    BET = "bet"  # Here and in the next two, `amount` is the total for the round.
    COMPLETE = "complete"
    RAISE = "raise"
    DRAW = "draw"  # `cards` are the discards. A DEAL of their replacements follows.
    SHOW = "show"
    MUCK = "muck"
    REFUND = "refund"
    WIN = "win"


WAGERS = frozenset({Kind.BET, Kind.COMPLETE, Kind.RAISE})
BETTING = WAGERS | {Kind.BRING_IN, Kind.FOLD, Kind.CHECK, Kind.CALL}
DECISIONS = BETTING | {Kind.DRAW, Kind.PAY, Kind.BUY, Kind.DECLINE}
DEALER = -1


class Event(NamedTuple):
    """One thing that happened in a hand."""

    kind: Kind
    seat: int = DEALER
    amount: int = 0
    cards: Cards = ()
    all_in: bool = False


# One seat's own cards: the place of an event in the log, and the cards that it stands for.
Secrets = tuple[tuple[int, Cards], ...]


def reveal(log: tuple[Event, ...], secrets: Secrets) -> tuple[Event, ...]:
    """The log as the owner of `secrets` saw it."""
    events = list(log)
    for place, cards in secrets:
        events[place] = events[place]._replace(cards=cards)
    return tuple(events)
