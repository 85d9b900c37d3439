"""What one seat knows in the first round of betting, in the terms that the rules for starting hands use."""

from enum import IntEnum
from typing import NamedTuple

from games.cards import Cards, known
from games.events import BETTING, WAGERS, Kind
from games.view import View


class Position(IntEnum):
    """A seat in a game with blinds. The value is how many players act after it at a table of six."""

    EARLY = 5
    MIDDLE = 4
    CUTOFF = 3
    BUTTON = 2
    SMALL_BLIND = 1
    BIG_BLIND = 0


class Raiser(NamedTuple):
    """The player who raised last."""

    position: Position
    upcards: Cards = ()
    faced: tuple[Cards, ...] = ()  # The upcards of each player who had not folded by then.


class FirstRound(NamedTuple):
    """One seat's decision. By default nobody has entered the pot."""

    cards: Cards
    seats: int
    position: Position = Position.EARLY
    upcards: Cards = ()  # The seat's own.
    waiting: tuple[Cards, ...] = ()  # The upcards of each rival who has yet to enter the pot or fold.
    entered: tuple[Cards, ...] = ()  # The upcards of each rival who has called or raised.
    folded: Cards = ()  # The upcards that have been folded.
    raises: int = 0  # A completion counts as one.
    raiser: Raiser | None = None
    bets_to_call: float = 1  # In small bets.
    has_entered: bool = False
    is_forced_in: bool = False  # It has posted the big blind or the bring-in.

    @property
    def rivals(self) -> tuple[Cards, ...]:
        return self.entered + self.waiting

    @property
    def is_priced_in(self) -> bool:
        return self.has_entered and self.bets_to_call <= 1


def read_first_round(view: View, seat: int) -> FirstRound:
    upcards = [known(cards) for cards in view.exposed]
    seats = range(len(upcards))
    forced = _forced_seat(view)
    entered = set()
    folded = set()
    raises = 0
    raiser = None
    for event in view.log:
        if event.kind is Kind.FOLD:
            folded.add(event.seat)
        elif event.kind is Kind.CALL or event.kind in WAGERS:
            entered.add(event.seat)
        if event.kind in WAGERS:
            raises += 1
            faced = tuple(upcards[other] for other in seats if other != event.seat and other not in folded)
            raiser = Raiser(_position(view, event.seat, forced), upcards[event.seat], faced)
    rivals = [other for other in view.live if other != seat]
    return FirstRound(
        cards=view.cards,
        seats=len(seats),
        position=_position(view, seat, forced),
        upcards=upcards[seat],
        waiting=tuple(upcards[other] for other in rivals if other not in entered),
        entered=tuple(upcards[other] for other in rivals if other in entered),
        folded=tuple(card for other in sorted(folded) for card in upcards[other]),
        raises=raises,
        raiser=raiser,
        bets_to_call=view.to_call(seat) / view.setup.stakes.small_bet,
        has_entered=seat in entered,
        is_forced_in=seat == forced,
    )


def _forced_seat(view: View) -> int:
    """Finds the big blind or the bring-in, who is the last to answer an unraised pot."""
    if view.variant.bring_in:
        assert view.actor is not None
        return next((event.seat for event in view.log if event.kind in BETTING), view.actor)
    return view.setup.last_blind


def _position(view: View, seat: int, forced: int) -> Position:
    behind = (forced - seat) % len(view.stacks)
    if behind == 1 and not view.setup.blinds[seat]:
        return Position.BUTTON  # The small blind is dead.
    return Position(min(behind, Position.EARLY))
