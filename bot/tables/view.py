"""A table as one person may see it. Display gets nothing else, and nothing here leads to the deck."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from bot.storage.person import Person
from bot.tables.lineup import Offer
from bot.tables.state.formats import Cash, Tournament
from bot.tables.state.news import News
from bot.tables.state.phase import Bank, Choosing, Closed, Lobby, Phase
from bot.tables.state.seat import PreAction, Turn, is_computer
from bot.tables.terms import Terms
from games.cards import Cards
from games.stakes import Stakes
from games.view import View


class SeatView(NamedTuple):
    """What everyone may know about a seat."""

    player: int
    stack: int  # As it stood before the hand in progress.
    is_out: bool
    strategy: str | None
    time_bank: int

    @property
    def is_computer(self) -> bool:
        return is_computer(self.player)


class OwnSeat(NamedTuple):
    """What only a seat's owner may know about it."""

    public: SeatView
    pre_actions: tuple[PreAction, ...]
    is_leaving: bool


class Seal(NamedTuple):
    """What everyone may know about a deck."""

    digest: str
    cutter: int | None
    word: str


class TableView(Struct, frozen=True):
    """One table at one moment, for a player or for the channel."""

    id: int
    server_id: int
    channel_id: int
    terms: Terms
    format: Cash | Tournament
    bank: Bank
    phase: Phase
    host: int
    game: Offer
    stakes: Stakes
    is_new_game: bool
    turn: Turn
    deadline: float | None
    paused_until: float | None
    last_hand: int | None
    is_last_hand: bool
    are_seats_fixed: bool
    takes_computers: bool
    seated: tuple[SeatView, ...]  # In their order round the table.
    waiting: tuple[SeatView, ...]
    players: tuple[int, ...]  # Of the present or last hand, by its seats.
    hand: View | None
    seal: Seal | None  # Of that hand's deck.
    next_seal: Seal | None
    volunteered: Mapping[int, Cards]  # By the hand's seats, the cards that their owners chose to show.
    news: tuple[News, ...]
    level: int  # Of the present or last hand, in a tournament.
    capacity: int
    can_split: bool
    is_splitting: bool
    moves: Mapping[int, int]  # Who has gone to which table since the last deal.
    people: Mapping[int, Person]
    viewer: int | None
    own: OwnSeat | None  # None for the channel, and for someone with no seat.

    def __repr__(self) -> str:
        return f"TableView({self.id})"

    @property
    def hand_number(self) -> int:
        return self.turn.hand

    @property
    def tournament(self) -> Tournament | None:
        return self.format if isinstance(self.format, Tournament) else None

    @property
    def is_practice(self) -> bool:
        return self.bank is Bank.FREE

    @property
    def is_coached(self) -> bool:
        """Whether one person is alone with computers, in the seats and in the hand."""
        if not self.is_practice:
            return False
        present = {*self.players, *(seat.player for seat in self.seats)}
        return sum(not is_computer(player) for player in present) == 1

    @property
    def has_started(self) -> bool:
        return not isinstance(self.phase, Lobby)

    @property
    def is_closed(self) -> bool:
        return isinstance(self.phase, Closed)

    @property
    def chooser(self) -> int | None:
        return self.phase.player if isinstance(self.phase, Choosing) else None

    @property
    def playing(self) -> View | None:
        """The hand in progress."""
        return self.hand if self.hand and not self.hand.is_over else None

    @property
    def seats(self) -> tuple[SeatView, ...]:
        return self.seated + self.waiting

    @property
    def computers(self) -> int:
        return len([seat for seat in self.seats if seat.is_computer])

    @property
    def actor(self) -> SeatView | None:
        if self.hand is None or self.hand.actor is None:
            return None
        player = self.players[self.hand.actor]
        [seat] = [seat for seat in self.seated if seat.player == player]
        return seat
