"""Sitting down, sitting out and leaving."""

from bot.ids import Computer, PlayerId
from bot.person import Person
from bot.storage.ledger import NotEnoughChips
from bot.tables.errors import Kicked, LastHand, TableError
from bot.tables.rules import blinds, dealing
from bot.tables.rules.step import Step
from bot.tables.state.news import AnswerKind, NewsKind
from bot.tables.state.phase import Bank, Closed, CloseReason
from bot.tables.state.seat import Departure, Seat
from bot.tables.state.table import Table


def join(step: Step, person: Person, wallet: int, buy_in: int | None = None) -> None:
    """Sit down. For someone already here, this brings them back and rebuys if they have no chips."""
    table, room = step.table, step.room
    room.people = {**room.people, person.id: person}
    step.wallets[person.id] = wallet
    if person.id in room.kicked:
        raise Kicked
    if table.is_last_hand and not table.is_in_hand(person.id):
        raise LastHand
    there = step.at_seat_of(person.id)
    seat = there.table.find_seat(person.id)
    if seat is None:
        step.rules.join(person.id, wallet, buy_in)
        room.held = tuple(player for player in room.held if player != person.id)
    elif there.table is table:
        _come_back(step, seat, wallet, buy_in)
    else:
        if seat.is_out:
            _come_back(there, seat, wallet, buy_in)
        say_where(step, there.table)


def sit_down(step: Step, player: PlayerId, wallet: int, buy_in: int | None) -> None:
    """Give a newcomer their chips and a seat at this table, or a place on its waiting list."""
    table = step.table
    seat = Seat(player, 0)
    step.rules.give_chips(seat, wallet, buy_in)
    table.seats.append(seat)
    tidy(step)
    if seat.position is None:
        step.answer(AnswerKind.WAITING, number=len(table.waiting), chips=seat.stack)
    else:
        step.answer(AnswerKind.SEATED_NEXT_HAND if table.playing else AnswerKind.SEATED, chips=seat.stack)
        _mention_blind(step, seat)


def rebuy(step: Step, player: PlayerId | None, wallet: int, amount: int | None = None) -> None:
    """With no amount, top up to the table's buy-in."""
    step = step.at_seat_of(player)
    step.rules.rebuy(step.table.seat_of(player), wallet, amount)


def sit_out(step: Step, player: PlayerId | None) -> None:
    step = step.at_seat_of(player)
    seat = step.table.seat_of(player)
    if seat.position is None:
        raise TableError("You are on the waiting list. Use /table leave to come off it.")
    if seat.is_out:
        raise TableError("You are already sitting out. Tap “I'm back” or use /table join to play.")
    seat.out_since = step.now
    step.rules.after_sitting_out()


def leave(step: Step, player: PlayerId | None) -> None:
    table = step.at_seat_of(player).table
    seat = table.seat_of(player)
    if table.are_seats_fixed:
        seat.out_since = seat.out_since or step.now
        step.answer(AnswerKind.BLINDED_OFF)
        return
    seat.departure = Departure.LEAVING
    seat.drop_pre_action(is_draw=False)
    if table.is_in_hand(player):
        step.answer(AnswerKind.LEAVING)
    else:
        step.answer(AnswerKind.LEFT if step.room.is_practice else AnswerKind.CASHED_OUT)


def remove_at_once(step: Step, player: PlayerId) -> None:
    """Cash a player out while the bot is stopped. A hand that they are in cannot go on, so it is void."""
    if step.table.is_in_hand(player):
        dealing.void_hand(step, NewsKind.NOT_RESUMED)
    step.table.seat_of(player).departure = Departure.LEAVING


def add_computer(step: Step, strategy: str) -> None:
    table = step.table
    unseated = [computer for computer in Computer if not table.find_seat(computer.player)]
    if len(table.seats) >= table.terms.seats or not unseated:
        raise TableError("The table is full.")
    if not step.room.is_practice:
        _change_bank(step, Bank.FREE)
        for seat in table.seats:
            _give_free_stack(step, seat)
        step.announce(NewsKind.PRACTICE)
    seat = Seat(unseated[0].player, 0, strategy=strategy)
    table.seats.append(seat)
    _give_free_stack(step, seat)


def end_practice(step: Step) -> None:
    """Once people have taken every computer's seat before the first deal, the table plays for chips."""
    table = step.table
    if not table.is_practice_lobby or table.computers:
        return
    _change_bank(step, Bank.LEDGER)
    table.news = ()
    for seat in table.seats.copy():
        try:
            step.rules.give_chips(seat, step.wallets[seat.player], None)
        except NotEnoughChips:
            table.seats.remove(seat)
            step.announce(NewsKind.CANNOT_PAY, seat.player)
    step.announce(NewsKind.FOR_CHIPS, chips=table.terms.buy_in)
    tidy(step)


def _change_bank(step: Step, bank: Bank) -> None:
    for seat in step.table.seats:
        step.rules.release(seat)
    step.room.bank = bank


def _give_free_stack(step: Step, seat: Seat) -> None:
    step.rules.give_chips(seat, wallet=0, buy_in=None)


def finish_departures(step: Step) -> None:
    """Do whatever was waiting for its player to be out of a hand."""
    table = step.table
    for seat in table.seats.copy():
        if table.is_in_hand(seat.player):
            continue
        seat.stack += seat.rebuy
        seat.rebuy = 0
        if seat.departure:
            unseat(step, seat)
            step.announce(NewsKind.REMOVED if seat.player in step.room.kicked else NewsKind.LEFT, seat.player)
        elif not seat.stack and seat.is_computer:
            _give_free_stack(step, seat)
        elif not seat.stack and not seat.is_out:
            seat.out_since = step.now


def tidy(step: Step) -> None:
    """Let go of those who are leaving, and fill the seats that come free."""
    table = step.table
    finish_departures(step)
    for seat in table.waiting:
        if free := table.free_positions:
            blinds.take_seat(table, seat, free)


def unseat(step: Step, seat: Seat) -> None:
    step.rules.release(seat)
    blinds.vacate(step.table, seat)
    step.table.seats.remove(seat)


def close_table(step: Step, reason: CloseReason) -> None:
    """A hand in progress is void, so only a table that cannot go on closes during one."""
    dealing.void_hand(step, NewsKind.VOID_BY_CLOSING)
    for seat in step.table.seats.copy():
        unseat(step, seat)
    step.table.phase = Closed(reason)


def say_where(step: Step, table: Table) -> None:
    step.answer(AnswerKind.SEATED_AT, table=step.room.table_number(table.id), channel=table.channel_id)


def _come_back(step: Step, seat: Seat, wallet: int, buy_in: int | None) -> None:
    if seat.position is None:
        raise TableError("You are already on the waiting list.")
    if not seat.chips:
        rebuy(step, seat.player, wallet, buy_in)
        return
    if not seat.is_out and not seat.departure:
        raise TableError("You are already at the table. Use /table rebuy to add chips.")
    seat.come_back()
    seat.departure = None
    step.answer(AnswerKind.BACK)
    step.rules.after_coming_back(seat)
    _mention_blind(step, seat)


def _mention_blind(step: Step, seat: Seat) -> None:
    if seat.owes_blind and step.table.game.variant.has_blinds:
        step.answer(AnswerKind.OWES_BLIND)


def make_room(table: Table) -> bool:
    """Return whether there is a seat for one more person. A computer gives up its own for that."""
    staying = [seat for seat in table.seats if seat.departure is not Departure.REMOVED]
    if len(staying) < table.terms.seats:
        return True
    for seat in reversed(staying):
        if seat.is_computer:
            seat.departure = Departure.REMOVED
            return True
    return len(staying) < table.capacity
