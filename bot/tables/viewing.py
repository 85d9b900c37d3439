"""The one way from a table to what somebody may see of it."""

from bot.tables.state.sealed_deck import SealedDeck
from bot.tables.state.seat import Departure, Seat
from bot.tables.state.table import Deal, Table
from bot.tables.view import OwnSeat, Seal, SeatView, TableView
from games.cards import Cards
from games.view import View


def view_table(table: Table, viewer: int | None = None) -> TableView:
    """With no viewer, what the channel sees."""
    seat = table.find_seat(viewer)
    return TableView(
        id=table.id,
        server_id=table.server_id,
        channel_id=table.channel_id,
        terms=table.terms,
        format=table.format,
        bank=table.bank,
        phase=table.phase,
        host=table.host,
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
        seated=tuple(map(_public, table.seated)),
        waiting=tuple(map(_public, table.waiting)),
        players=table.deal.players if table.deal else (),
        hand=_without_order_of_drawing(table.view(viewer)),
        seal=_seal(table.deck),
        next_seal=_seal(table.next_deck),
        volunteered=_volunteered(table.deal) if table.deal else {},
        news=table.news,
        level=table.level,
        capacity=table.capacity,
        can_split=table.can_split,
        is_splitting=table.is_splitting,
        moves=table.moves,
        people=table.people,
        viewer=viewer,
        own=OwnSeat(_public(seat), seat.pre_actions, seat.departure is Departure.LEAVING) if seat else None,
    )


def _without_order_of_drawing(view: View | None) -> View | None:
    """Of two cards that rank alike the first plays, which would tell that the other was drawn later."""
    if view is None or not (view.variant.draws and view.is_over):
        return view
    return view._replace(exposed=tuple(tuple(sorted(cards)) for cards in view.exposed))


def _public(seat: Seat) -> SeatView:
    return SeatView(seat.player, seat.stack, seat.is_out, seat.strategy, seat.time_bank)


def _seal(deck: SealedDeck | None) -> Seal | None:
    return Seal(deck.digest, deck.cutter, deck.shuffle.word) if deck else None


def _volunteered(deal: Deal) -> dict[int, Cards]:
    return {seat: deal.hand.view(seat).cards for seat in map(deal.players.index, deal.volunteers)}
