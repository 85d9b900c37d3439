"""A table's state. A committed Table never changes: each step works on a copy."""

from collections.abc import Mapping
from copy import copy
from operator import attrgetter
from typing import NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from bot.ids import ChannelId, PlayerId, ServerId, TableId, UserId
from bot.person import Person
from bot.tables.errors import NotSeated
from bot.tables.lineup import Offer
from bot.tables.state.formats import MAX_ENTRANTS, Cash, Tournament, most_entrants
from bot.tables.state.news import Call, News
from bot.tables.state.phase import Choosing, Closed, Lobby, Phase
from bot.tables.state.room import NO_CHANNEL, Room
from bot.tables.state.sealed_deck import SealedDeck
from bot.tables.state.seat import Seat, Turn
from bot.tables.terms import Terms
from games.cards import Cards
from games.hand import Hand
from games.stakes import Stakes
from games.variant import Limit
from games.view import View

_POSITION = attrgetter("position")
_LEAST_TO_SPLIT = 4  # Each half needs two players.


class Deal(Struct):
    """A hand, and who is playing it."""

    players: tuple[PlayerId, ...]  # They are in the order of the hand's seats.
    hand: Hand
    timeouts: tuple[int, ...] = ()  # The places of the actions taken for a player who was late or away.
    volunteers: tuple[PlayerId, ...] = ()  # The players who chose to show their cards afterwards.

    def note_timeout(self) -> None:
        """The next action is no choice of its player's, so no review will grade it."""
        self.timeouts += (len(self.hand.actions),)


class Orbit(NamedTuple):
    """Which game of the lineup is being dealt, and for how long."""

    game: int = 0
    hands_left: int = 0
    is_new: bool = True  # An orbit is new until its second hand.
    limit: Limit | None = None  # The dealer's choice, in place of the lineup's.


class Blinds(NamedTuple):
    """The positions that last had the blinds. The small blind's may have been empty."""

    small: int
    big: int
    players: Mapping[int, PlayerId]  # Who was in that hand's rotation, by position.

    def had(self, seat: Seat) -> bool:
        return self.players.get(seat.place) == seat.player


class Vacated(NamedTuple):
    """The seat that somebody left, and whether the big blind has since passed it."""

    position: int
    owes_blind: bool


class Table(Struct, kw_only=True):
    """What every table has, whatever its format. Only `room`, `seats` and `deal` hold anything mutable."""

    id: TableId
    room: Room
    channel_id: ChannelId
    terms: Terms
    active_at: float
    next_terms: Terms | None = None  # The host has changed them, from the next hand.
    version: int = 0
    phase: Phase = Lobby()
    seats: list[Seat] = field(default_factory=list)  # They are in order of arrival, with the waiting list.
    hand_number: int = 0
    deal: Deal | None = None  # A finished hand stays until the next is dealt.
    deck: SealedDeck | None = None  # That hand was dealt from this. Format 1 had none.
    next_deck: SealedDeck | None = None  # The table's first step seals one, and then each deal does.
    deadline: float | None = None  # The turn or the choice of game ends then, or the next hand is dealt.
    orbit: Orbit = Orbit()
    blinds: Blinds | None = None
    vacated: Mapping[PlayerId, Vacated] = {}
    paused_until: float | None = None
    paused_in: int | None = None  # The host cannot pause until the hand after this one.
    resume_votes: tuple[PlayerId, ...] = ()
    moves: Mapping[PlayerId, TableId] = {}  # Who has gone to which table since the last deal.
    calls: tuple[Call, ...] = ()
    last_hand: int | None = None  # The table closes after the hand with this number.
    dealt_in: tuple[PlayerId, ...] = ()
    news: tuple[News, ...] = ()

    def copy(self, room: Room | None = None) -> Self:
        """Tables that are copied together are given one copy of their room to share."""
        twin = copy(self)
        twin.room = room or self.room.copy()
        twin.seats = [copy(seat) for seat in self.seats]
        twin.deal = copy(self.deal)
        if deal := twin.playing:  # A finished hand cannot change.
            deal.hand = deal.hand.copy()
        return twin

    def differs_from(self, other: Self | None) -> bool:
        """Compare what is stored with the table itself."""
        return other is None or self._comparable() != other._comparable()

    def _comparable(self) -> object:
        deal = self.deal and replace(self.deal, hand=self.turn)
        return replace(self, room=None, deal=deal)

    def set_channel(self, channel_id: ChannelId) -> None:
        """The room keeps it too, so that its other tables can link to this one."""
        self.channel_id = channel_id
        self.room.channels = {**self.room.channels, self.id: channel_id}

    @property
    def server_id(self) -> ServerId:
        return self.room.server_id

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        return self.room.people

    @property
    def host(self) -> PlayerId:
        return self.room.host

    @property
    def level(self) -> int:
        return self.room.format.level_at(self.id)

    @property
    def has_channel(self) -> bool:
        return self.channel_id != NO_CHANNEL

    @property
    def is_practice_lobby(self) -> bool:
        return self.room.is_practice and not self.has_started

    @property
    def capacity(self) -> int:
        """A lobby seats the players of all the tables that it will become."""
        if self.opens_tables and not self.has_started:
            return MAX_ENTRANTS
        if self.tournament and not self.has_started:
            return most_entrants(self.terms.seats)
        return self.terms.seats

    @property
    def coming_terms(self) -> Terms:
        return self.next_terms or self.terms

    @property
    def game(self) -> Offer:
        game = self.terms.lineup[self.orbit.game]
        return game._replace(limit=self.orbit.limit) if self.orbit.limit else game

    @property
    def stakes(self) -> Stakes:
        """The stakes of the present or last hand."""
        if self.tournament:
            return self.terms.stakes(self.game, self.tournament.ladder[self.level])
        return self.terms.stakes(self.game)

    @property
    def tournament(self) -> Tournament | None:
        return self.room.tournament

    @property
    def has_started(self) -> bool:
        return not isinstance(self.phase, Lobby)

    @property
    def deals_at(self) -> float | None:
        return self.phase.deals_at if isinstance(self.phase, Lobby) else None

    @property
    def opened_empty(self) -> bool:
        """Such a lobby keeps its host and stays open, even with nobody seated."""
        is_planned = self.tournament is not None and self.tournament.estimate is not None
        return self.deals_at is not None or (is_planned and not self.has_started)

    @property
    def is_closed(self) -> bool:
        return isinstance(self.phase, Closed)

    @property
    def chooser(self) -> PlayerId | None:
        return self.phase.player if isinstance(self.phase, Choosing) else None

    @property
    def are_seats_fixed(self) -> bool:
        """Whether nobody can come or go, so that an absent player is blinded off."""
        return self.room.format.deals_to_absent and self.has_started

    @property
    def takes_computers(self) -> bool:
        if self.room.is_practice:
            return not self.are_seats_fixed
        # A computer makes every chip in the room free, which one of several tables cannot decide.
        return not self.has_started and len(self.room.channels) == 1

    @property
    def can_split(self) -> bool:
        is_crowded = bool(self.waiting) and len(self.seats) >= _LEAST_TO_SPLIT
        return is_crowded and self.last_hand is None and not (self.computers or self.opens_tables)

    @property
    def opens_tables(self) -> bool:
        return isinstance(self.room.format, Cash) and self.room.format.opens_tables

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
    def awaited(self) -> PlayerId | None:
        """The player who is to act, or to choose the game."""
        actor = self.actor
        return actor.player if actor else self.chooser

    @property
    def seated(self) -> list[Seat]:
        return sorted([seat for seat in self.seats if seat.position is not None], key=_POSITION)

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.position is None]

    @property
    def free_positions(self) -> list[int]:
        return sorted(set(range(self.capacity)) - {seat.position for seat in self.seats})

    @property
    def computers(self) -> int:
        return len([seat for seat in self.seats if seat.is_computer])

    def find_seat(self, player: PlayerId | None) -> Seat | None:
        for seat in self.seats:
            if seat.player == player:
                return seat
        return None

    def seat_of(self, player: PlayerId | None) -> Seat:
        if seat := self.find_seat(player):
            return seat
        raise NotSeated("You are not in this tournament.") if self.are_seats_fixed else NotSeated()

    def player_of(self, user_id: UserId) -> PlayerId | None:
        for person in self.people.values():
            if person.user_id == user_id:
                return person.id
        return None

    def is_in_hand(self, player: PlayerId | None) -> bool:
        """Whether they were dealt into the hand in progress, even if they have folded."""
        deal = self.playing
        return deal is not None and player in deal.players

    def cards_of(self, player: PlayerId) -> Cards:
        """Their cards in the present or last hand, or none if they were not dealt in."""
        if self.deal is None or player not in self.deal.players:
            return ()
        return self.deal.hand.cards_of(self.deal.players.index(player))

    def view(self, player: PlayerId | None = None) -> View | None:
        """The present or last hand, as this player (or anyone, if they are not in it) may see it."""
        if self.deal is None:
            return None
        return self.deal.hand.view(self.deal.players.index(player) if player in self.deal.players else None)
