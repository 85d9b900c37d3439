"""Sitting down, buying chips, sitting out and leaving."""

from bot.storage import ledger
from bot.storage.ledger import NotEnoughChips
from bot.storage.players import Person
from bot.tables import tournament
from bot.tables.errors import TableError
from bot.tables.step import Step
from bot.tables.table import Seat, Table

MAX_WAITING = 10
_LAST_HAND = "This is the table's last hand. Start a new table when it has closed."


def join(step: Step, person: Person, wallet: int, buy_in: int | None = None) -> str:
    """Sit down. For someone already here, this brings them back and rebuys if they have no chips."""
    table = step.table
    table.people[person.id] = person
    if person.id in table.kicked:
        raise TableError("The host has removed you from this table.")
    if table.is_last_hand and not table.is_in_hand(person.id):
        raise TableError(_LAST_HAND)
    if seat := table.find_seat(person.id):
        return _come_back(step, seat, wallet, buy_in)
    if table.in_tournament:
        raise TableError("This tournament has started, so nobody else can enter.")
    room = _make_room(table)
    if not room and (table.terms.is_tournament or len(table.waiting) >= MAX_WAITING):
        raise TableError("The table is full." if table.terms.is_tournament else "The waiting list is full.")
    # Coming back costs a big blind, or leaving would be a way to dodge it.
    seat = Seat(person.id, 0, owes_blind=person.id in table.dealt_in)
    table.seats.append(seat)
    if table.terms.is_tournament:
        tournament.enter(step, seat)
    else:
        _buy(step, seat, wallet, buy_in, table.terms.least_buy_in)
    tidy(step)
    if seat.position is None:
        return (
            f"You are number {len(table.waiting)} on the waiting list, with {seat.stack:,} chips set aside."
        )
    when = ", from the next hand" if table.playing else ""
    return f"You sit down with {seat.stack:,} chips{when}.{_posting(table, seat)}"


def rebuy(step: Step, player: int | None, wallet: int, amount: int | None = None) -> str:
    """With no amount, top up to the table's buy-in."""
    table, seat = step.table, step.table.seat_of(player)
    if table.terms.is_tournament:
        raise TableError("A tournament has no rebuys.")
    if table.is_last_hand:
        raise TableError(_LAST_HAND)
    was_broke = not seat.stack + seat.rebuy
    bought = _buy(step, seat, wallet, amount, table.terms.least_buy_in if was_broke else 1)
    if was_broke:
        seat.out_since, seat.timeouts = None, 0
    return f"You add {bought:,} chips{' after this hand' if table.is_in_hand(player) else ''}."


def sit_out(step: Step, player: int | None) -> str:
    table, seat = step.table, step.table.seat_of(player)
    if seat.position is None:
        raise TableError("You are on the waiting list. Use /table leave to come off it.")
    if seat.is_out:
        raise TableError("You are already sitting out. Tap I'm back or use /table join to play.")
    seat.out_since = step.now
    if table.terms.is_tournament:
        return "You are away. You still post blinds and antes, and fold to any bet. Tap I'm back to play."
    return "You sit out from the next hand. Your seat and chips are kept for ten minutes."


def leave(step: Step, player: int | None) -> str:
    table, seat = step.table, step.table.seat_of(player)
    if table.in_tournament:
        seat.out_since = seat.out_since or step.now
        return "A tournament seat cannot be cashed out, so you are blinded off. Tap I'm back to play on."
    seat.leaving = True
    seat.drop_pre_action(is_draw=False)
    if table.is_in_hand(player):
        return "You leave after this hand. If you still have a turn in it, you fold."
    return (
        "You leave the table."
        if table.practice
        else "You leave the table, and your chips are in your wallet."
    )


def add_computer(step: Step, level: str) -> None:
    table = step.table
    if len(table.seats) >= table.terms.seats:
        raise TableError("The table is full.")
    if not table.practice:
        for seat in table.seats:
            _return_chips(step, seat)
        table.practice = True
        for seat in table.seats:
            seat.stack = table.bought[seat.player] = _free_stack(table)
        step.announce("This is a practice table: stacks are free, and no wallet is touched.")
    player = next(number for number in range(-1, -table.terms.seats - 1, -1) if not table.find_seat(number))
    table.seats.append(Seat(player, _free_stack(table), level=level))
    table.bought[player] = table.bought.get(player, 0) + _free_stack(table)


def tidy(step: Step) -> None:
    """Do whatever was waiting for its player to be out of a hand, and fill the seats that come free."""
    table = step.table
    for seat in table.seats.copy():
        if table.is_in_hand(seat.player):
            continue
        seat.stack, seat.rebuy = seat.stack + seat.rebuy, 0
        if seat.leaving or seat.removed:
            unseat(step, seat)
            how = "was removed from" if seat.player in table.kicked else "left"
            step.announce(f"{{name}} {how} the table.", seat.player)
        elif not seat.stack and seat.level:
            _buy(step, seat, 0, None, 1)
        elif not seat.stack and not seat.is_out:
            seat.out_since = step.now
    if waiting := table.waiting:
        free = sorted(set(range(table.terms.seats)) - {seat.position for seat in table.seats})
        for seat, position in zip(waiting, free, strict=False):
            seat.position = position
    if not table.find_seat(table.host) and (people := [seat for seat in table.seats if not seat.level]):
        table.host = min(people, key=lambda seat: (seat.position is None, seat.is_out)).player
        step.announce("{name} is now the host.", table.host)


def unseat(step: Step, seat: Seat) -> None:
    _return_chips(step, seat)
    step.table.seats.remove(seat)


def _come_back(step: Step, seat: Seat, wallet: int, buy_in: int | None) -> str:
    if seat.position is None:
        raise TableError("You are already on the waiting list.")
    if not seat.stack + seat.rebuy:
        return rebuy(step, seat.player, wallet, buy_in)
    if not seat.is_out and not seat.leaving:
        raise TableError("You are already at the table. Use /table rebuy to add chips.")
    seat.out_since, seat.leaving, seat.timeouts = None, False, 0
    return f"Welcome back.{_posting(step.table, seat)}"


def _posting(table: Table, seat: Seat) -> str:
    is_due = seat.owes_blind and not table.game.variant.bring_in
    return " You post a big blind to come back in." if is_due else ""


def _make_room(table: Table) -> bool:
    """A computer gives its seat to a person."""
    staying = [seat for seat in table.seats if not seat.removed]
    if len(staying) < table.terms.seats:
        return True
    for seat in reversed(staying):
        if seat.level:
            seat.removed = True
            return True
    return False


def _buy(step: Step, seat: Seat, wallet: int, amount: int | None, least: int) -> int:
    table, terms = step.table, step.table.terms
    behind, at_stake = _chips_of(table, seat)
    held = behind + seat.rebuy
    if amount is None:
        amount = terms.buy_in - held
        if amount <= 0:
            raise TableError(
                f"You already have the full buy-in of {terms.buy_in:,}. Give an amount to add more."
            )
        if not table.practice:
            if wallet < least:
                raise NotEnoughChips(least, wallet)
            amount = min(amount, wallet)
    if amount < least:
        raise TableError(f"The least you can buy here is {least:,} chips.")
    if held + at_stake + amount > terms.largest_stack:
        raise TableError(f"You can buy your stack up to {terms.largest_stack:,} chips here, and no further.")
    step.transfer(ledger.wallet(seat.player), ledger.seat(table.id, seat.player), amount, "buy-in")
    table.bought[seat.player] = table.bought.get(seat.player, 0) + amount
    if table.is_in_hand(seat.player):
        seat.rebuy += amount
    else:
        seat.stack += amount
    return amount


def _chips_of(table: Table, seat: Seat) -> tuple[int, int]:
    """Those in front of them, and those in a pot that they may yet win."""
    view = table.view(seat.player)
    if view is None or view.seat is None or view.is_over:
        return seat.stack, 0
    return view.stacks[view.seat], view.paid[view.seat] if view.seat in view.live else 0


def _return_chips(step: Step, seat: Seat) -> None:
    table = step.table
    if table.terms.is_tournament:
        tournament.refund(step, seat.player)
    else:
        source = ledger.seat(table.id, seat.player)
        step.transfer(source, ledger.wallet(seat.player), seat.stack + seat.rebuy, "cash-out")
        if seat.player not in table.dealt_in:
            del table.bought[seat.player]


def _free_stack(table: Table) -> int:
    return tournament.starting_stack(table.terms) if table.terms.is_tournament else table.terms.buy_in
