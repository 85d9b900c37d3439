"""A table's state. A committed Table never changes: each step works on a copy."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from bot.storage.players import Person
from bot.tables.errors import NotSeated
from bot.tables.lineup import Offer
from bot.tables.terms import Terms
from games.hand import Hand
from games.view import View

TIME_BANK = 2  # Extensions that a player can hold.
TIMEOUTS_TO_SIT_OUT = 2
_COMPUTER_NAMES = ("Abacus", "Bolt", "Cog", "Dynamo", "Echo", "Flux", "Gizmo", "Hertz", "Ion")
PreActionKind = Literal["check-fold", "call", "draw"]


class Turn(NamedTuple):
    """Names one decision. Every button that plays carries it."""

    hand: int
    decision: int


class PreAction(NamedTuple):
    """A secret choice made ahead of a turn. It holds for one street, or for one draw."""

    kind: PreActionKind
    moment: int  # The street, or for a draw how many the player has already taken.
    value: int = 0  # The cost of the call (0 is a check), or the cards to throw as bits by position.

    @property
    def is_draw(self) -> bool:
        return self.kind == "draw"


class Notice(NamedTuple):
    """A line of table news. Names are filled in when it is shown, so that none is stored."""

    text: str
    player: int | None = None


@dataclass
class Seat:
    player: int  # Negative for a computer.
    stack: int  # As it stood before the hand in progress.
    position: int | None = None  # None on the waiting list.
    level: str | None = None  # A computer's.
    rebuy: int = 0  # Paid for, and added after the hand.
    out_since: float | None = None
    leaving: bool = False  # Folds in turn, and goes after the hand.
    removed: bool = False  # Plays the hand out, and goes after it.
    owes_blind: bool = False
    timeouts: int = 0
    time_bank: int = TIME_BANK
    pre_actions: tuple[PreAction, ...] = ()  # At most one for the betting and one for the draw.

    @property
    def is_out(self) -> bool:
        return self.out_since is not None

    def pre_action(self, is_draw: bool) -> PreAction | None:
        return next((choice for choice in self.pre_actions if choice.is_draw == is_draw), None)

    def drop_pre_action(self, is_draw: bool) -> None:
        self.pre_actions = tuple(choice for choice in self.pre_actions if choice.is_draw != is_draw)


@dataclass
class Deal:
    players: tuple[int, ...]  # By the hand's seats.
    hand: Hand
    timeouts: tuple[int, ...] = ()  # The places of the actions that the clock took.


class Finish(NamedTuple):
    player: int
    place: int
    prize: int


@dataclass
class Table:
    id: int
    server_id: int
    channel_id: int
    terms: Terms
    host: int
    active_at: float
    version: int = 0
    seats: list[Seat] = field(default_factory=list)  # In order of arrival, with the waiting list.
    practice: bool = False
    started: bool = False
    closed: str | None = None  # Why.
    hand_number: int = 0
    deal: Deal | None = None  # A finished hand stays until the next is dealt.
    deadline: float | None = None  # Of the turn, the choice of game, or the next deal.
    game_index: int = 0
    orbit_left: int = 0  # Hands before the game changes.
    new_game: bool = True
    chooser: int | None = None
    big_blind: int | None = None  # The position that last had it.
    paused_until: float | None = None
    paused_in: int | None = None  # The last hand in which the host paused.
    last_hand: int | None = None  # The table closes after the hand with this number.
    bought: dict[int, int] = field(default_factory=dict)  # Buy-ins, by everyone who has sat.
    dealt_in: list[int] = field(default_factory=list)
    kicked: list[int] = field(default_factory=list)
    finishes: list[Finish] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    # Not game state: it is shared between copies, and stored only in the players table.
    people: dict[int, Person] = field(default_factory=dict)

    def copy(self) -> Self:
        twin = copy(self)
        twin.seats = [Seat(**vars(seat)) for seat in self.seats]
        twin.bought = self.bought.copy()
        twin.dealt_in, twin.kicked = self.dealt_in.copy(), self.kicked.copy()
        twin.finishes, twin.notices = self.finishes.copy(), self.notices.copy()
        if deal := self.playing:
            twin.deal = Deal(deal.players, deal.hand.copy(), deal.timeouts)
        return twin

    @property
    def game(self) -> Offer:
        return self.terms.lineup[self.game_index]

    @property
    def is_cash(self) -> bool:
        """Whether the stacks are real chips, held in seat accounts."""
        return not self.practice and not self.terms.is_tournament

    @property
    def in_tournament(self) -> bool:
        return self.terms.is_tournament and self.started

    @property
    def is_last_hand(self) -> bool:
        return self.last_hand is not None and self.hand_number >= self.last_hand

    @property
    def playing(self) -> Deal | None:
        """The hand in progress."""
        return self.deal if self.deal and not self.deal.hand.is_over else None

    @property
    def turn(self) -> Turn:
        return Turn(self.hand_number, len(self.deal.hand.actions) if self.deal else 0)

    @property
    def actor(self) -> Seat | None:
        if self.deal is None or self.deal.hand.actor is None:
            return None
        return self.seat_of(self.deal.players[self.deal.hand.actor])

    @property
    def seated(self) -> list[Seat]:
        return sorted(
            (seat for seat in self.seats if seat.position is not None), key=lambda seat: seat.position or 0
        )

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.position is None]

    @property
    def computers(self) -> int:
        return sum(seat.level is not None for seat in self.seats)

    def find_seat(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def seat_of(self, player: int | None) -> Seat:
        if seat := self.find_seat(player):
            return seat
        raise NotSeated("You are not in this tournament.") if self.in_tournament else NotSeated()

    def player_of(self, user_id: int) -> int | None:
        return next((person.id for person in self.people.values() if person.user_id == user_id), None)

    def is_in_hand(self, player: int | None) -> bool:
        """Dealt into the hand in progress, whether or not they have folded."""
        return self.playing is not None and player in self.playing.players

    def view(self, player: int | None = None) -> View | None:
        """The present or last hand, as this player (or anyone, if they are not in it) may see it."""
        if self.deal is None:
            return None
        return self.deal.hand.view(self.deal.players.index(player) if player in self.deal.players else None)

    def name(self, player: int) -> str:
        return name_of(player, self.people)


def name_of(player: int, people: dict[int, Person]) -> str:
    if player < 0:
        return f"{_COMPUTER_NAMES[-player - 1]} (computer)"
    return people[player].name if player in people else "Erased player"
