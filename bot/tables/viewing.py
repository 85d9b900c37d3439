"""The one way from a table to what somebody may see of it."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from bot.ids import PlayerId, UserId
from bot.person import Person
from bot.tables.rules import dealing
from bot.tables.rules.cash.chips import MAX_WAITING
from bot.tables.state.formats import PauseKind
from bot.tables.state.room import Room
from bot.tables.state.sealed_deck import SealedDeck
from bot.tables.state.seat import Departure, Seat
from bot.tables.state.table import Deal, Table
from bot.tables.view import OwnSeat, PlayerView, RoomView, Seal, SeatView
from games.cards import Cards
from games.view import View


class TableViews:
    """One saved state of a table, which can be looked at only through views. Each is made once."""

    def __init__(self, table: Table, first: Table | None = None) -> None:
        """`first` is the oldest open table of the room, which keeps a tournament's pauses."""
        self.id = table.id
        self._table = table
        self._first = first or table
        self._by_viewer: dict[PlayerId, PlayerView] = {}

    @cached_property
    def public(self) -> PlayerView:
        return _public_view(self._table, self._first)

    def are_of(self, table: Table, first: Table) -> bool:
        """A saved state is replaced and never changed, so the same object has the same views."""
        return self._table is table and self._first is first

    def of(self, player: PlayerId | None, *, is_manager: bool = False) -> PlayerView:
        """With no player, this is what anybody may see."""
        if is_manager:
            return replace(self.of(player), may_host=True, is_manager=True)
        if player is None:
            return self.public
        if player not in self._by_viewer:
            self._by_viewer[player] = self._with_own_part(player)
        return self._by_viewer[player]

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        """How to reach each player, and their settings. This is for delivery, and is never shown."""
        return self._table.people

    def cards_of(self, player: PlayerId) -> Cards:
        """This tells whether a player's cards have changed, without the cost of their whole view."""
        return self._table.cards_of(player)

    def has_seat_for(self, player: PlayerId) -> bool:
        """Somebody who is kicked may have a hand to finish, but the seat is no longer theirs."""
        return self._table.find_seat(player) is not None and player not in self._table.room.kicked

    def player_of(self, user_id: UserId) -> PlayerId | None:
        return self._table.player_of(user_id)

    def _with_own_part(self, player: PlayerId) -> PlayerView:
        """It adds to the public view, so there is never a secret to take out."""
        table = self._table
        seat = table.find_seat(player)
        person = table.people.get(player)
        return replace(
            self.public,
            viewer=player,
            hand=_without_order_of_drawing(table.view(player)),
            own=_own_seat(table, seat) if seat else None,
            wants_hints=person is not None and person.hints,
            may_host=table.room.may_host(player),
        )


def _public_view(table: Table, first: Table) -> PlayerView:
    return PlayerView(
        id=table.id,
        server_id=table.server_id,
        channel_id=table.channel_id,
        terms=table.terms,
        next_terms=table.next_terms,
        room=_room_view(table.room),
        format=table.room.format,
        bank=table.room.bank,
        league=table.room.league,
        phase=table.phase,
        host=table.host,
        cohosts=table.room.cohosts,
        kicked=table.room.kicked,
        held=table.room.held,
        held_until=table.room.held_until,
        game=table.game,
        stakes=table.stakes,
        is_new_game=table.orbit.is_new,
        turn=table.turn,
        deadline=table.deadline,
        paused_until=table.paused_until,
        last_hand=table.last_hand,
        is_last_hand=table.is_last_hand,
        are_seats_fixed=table.are_seats_fixed,
        takes_computers=table.takes_computers,
        seated=tuple(_public_seat(table, seat) for seat in table.seated),
        waiting=tuple(_public_seat(table, seat) for seat in table.waiting),
        players=table.deal.players if table.deal else (),
        hand=_without_order_of_drawing(table.view()),
        seal=_seal(table.deck),
        next_seal=_seal(table.next_deck),
        volunteered=_volunteered(table.deal) if table.deal else {},
        news=table.news,
        calls=table.calls,
        level=table.level,
        capacity=table.capacity,
        is_waiting_list_full=len(table.waiting) >= MAX_WAITING,
        can_deal=not table.has_started and bool(dealing.ready_seats(table)),
        can_pause=_can_pause(table, first),
        can_split=table.can_split,
        opens_tables=table.opens_tables,
        moves=table.moves,
        names={player: person.name for player, person in table.people.items()},
    )


def _room_view(room: Room) -> RoomView:
    numbers = {table_id: room.table_number(table_id) for table_id in room.channels}
    return RoomView(room.id, room.parent_id, room.channels, numbers)


def _can_pause(table: Table, first: Table) -> bool:
    tournament = table.tournament
    if not table.has_started:
        return False
    if tournament is None:
        return not table.paused_until and (table.paused_in is None or table.paused_in < table.hand_number)
    if tournament.ending or tournament.pause not in (None, PauseKind.BREAK):
        return False
    return first.paused_in is None or first.paused_in < tournament.hands


def _without_order_of_drawing(view: View | None) -> View | None:
    """Of two cards that rank alike the first plays, which would tell that the other was drawn later."""
    if view is None or not (view.variant.draws and view.is_over):
        return view
    return view._replace(exposed=tuple(tuple(sorted(cards)) for cards in view.exposed))


def _public_seat(table: Table, seat: Seat) -> SeatView:
    return SeatView(
        seat.player, seat.stack, seat.is_out, seat.strategy, seat.style_at(table.id), seat.time_bank
    )


def _own_seat(table: Table, seat: Seat) -> OwnSeat:
    return OwnSeat(
        _public_seat(table, seat), seat.pre_actions, seat.departure is Departure.LEAVING, seat.rebuy
    )


def _seal(deck: SealedDeck | None) -> Seal | None:
    return Seal(deck.digest, deck.cutter, deck.shuffle.word) if deck else None


def _volunteered(deal: Deal) -> dict[int, Cards]:
    return {seat: deal.hand.view(seat).cards for seat in map(deal.players.index, deal.volunteers)}
