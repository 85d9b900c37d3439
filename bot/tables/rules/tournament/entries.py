"""Paying to enter, before the first deal or after it, and getting the entry back."""

from bot.ids import PlayerId
from bot.storage import ledger
from bot.storage.ledger import NotEnoughChips, Reason
from bot.tables.errors import TableError
from bot.tables.rules import seating
from bot.tables.rules.step import Step
from bot.tables.rules.tournament import balancing, ranking
from bot.tables.state.formats import most_entrants
from bot.tables.state.news import AnswerKind, NewsKind
from bot.tables.state.seat import Seat


def join_lobby(step: Step, player: PlayerId, wallet: int) -> None:
    if not seating.make_room(step.table):
        raise TableError("This tournament is full.")
    _require_unheld_place(step, player, taken=len(step.table.seats) - step.table.computers)
    seating.sit_down(step, player, wallet, None)


def enter_late(step: Step, player: PlayerId, wallet: int) -> None:
    tournament = step.tournament
    terms = step.table.terms
    times_entered = tournament.entries.get(player, 0) // terms.buy_in
    if times_entered > tournament.structure.reentries:
        raise TableError("You are out of this tournament, and have no re-entry left.")
    tournament.run_clock(step.now)  # A level may have ended during the hand.
    is_held = player in step.room.held and not tournament.ending
    if not (tournament.takes_entries or is_held):
        raise TableError("This tournament has started and entry is closed, so nobody else can enter.")
    if not times_entered and len(tournament.entries) >= most_entrants(terms.seats):
        raise TableError("This tournament is full.")
    if not times_entered:
        _require_unheld_place(step, player, taken=len(tournament.entries))
    seat = Seat(player, 0)
    pay_entry(step, seat, wallet)
    tournament.chop = ()
    table = balancing.seat_late_entrant(step, seat)
    ranking.place_those_out(step.room, still_in={one.player for one in step.seats})
    step.at(step.first).announce(NewsKind.ENTERED_LATE, player)
    step.answer(AnswerKind.ENTERED_LATE, chips=seat.stack)
    if table is not step.table:
        seating.say_where(step, table)


def _require_unheld_place(step: Step, player: PlayerId, taken: int) -> None:
    held = step.room.held
    if player not in held and taken + len(held) >= most_entrants(step.table.terms.seats):
        raise TableError("The places that are left are held for those who said “In”.")


def pay_entry(step: Step, seat: Seat, wallet: int) -> None:
    tournament, player = step.tournament, seat.player
    entry = step.table.terms.buy_in
    if wallet < entry and not step.room.is_practice:
        raise NotEnoughChips(entry, wallet)
    step.transfer(ledger.wallet(player), ledger.seat(step.room.first_table, player), entry, Reason.ENTRY)
    if player not in tournament.entries and player not in tournament.yet_to_act:
        tournament.yet_to_act += (player,)
    tournament.entries = {**tournament.entries, player: tournament.entries.get(player, 0) + entry}
    tournament.undealt += (player,)
    seat.stack = tournament.starting_stack


def refund(step: Step, player: PlayerId) -> None:
    """Give back all that this player has paid."""
    paid = step.tournament.entries.get(player, 0)
    step.transfer(ledger.seat(step.room.first_table, player), ledger.wallet(player), paid, Reason.REFUND)
    step.tournament.withdraw(player, paid)
