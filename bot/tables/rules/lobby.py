"""Before the first deal: opening the lobby, computers, and the deal itself."""

from collections.abc import Sequence

from bot.person import Person
from bot.storage.league.scoring import LeagueTerms
from bot.tables.errors import TableError
from bot.tables.rules import dealing, seating, succession
from bot.tables.rules.hosting import Caller, require_host
from bot.tables.rules.step import Step
from bot.tables.state.formats import Cash
from bot.tables.state.phase import HOLD_SECONDS, Lobby
from games.language import Phrase

_NOTICE_SECONDS = 60  # A lobby never deals by itself sooner than this after it has two players.


def seat_host(step: Step, host: Person, wallet: int) -> None:
    if step.table.opened_empty:  # A plan is shown before anyone pays for it, its host included.
        step.room.people = {host.id: host}
    else:
        seating.join(step, host, wallet)


def schedule(
    step: Step, host: Person, cohosts: Sequence[Person], coming: Sequence[Person], league: LeagueTerms
) -> None:
    """Have the lobby deal by itself, and hold places for those who are coming."""
    room = step.room
    step.table.phase = Lobby(step.now)
    room.people = {person.id: person for person in (host, *cohosts, *coming)}
    room.cohosts = tuple(person.id for person in cohosts if person.id != host.id)
    room.held = tuple(person.id for person in coming)
    room.held_until = step.now + HOLD_SECONDS
    room.league = league
    if isinstance(room.format, Cash):
        room.format.opens_tables = True


def start_play(step: Step, caller: Caller) -> None:
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can deal."))
    if step.table.has_started:
        raise TableError("Play has already started, and hands now deal themselves.")
    if not dealing.ready_seats(step.table):
        raise TableError("It takes two to play, and nobody else is ready. Wait, or tap “Add computer”.")
    deal(step)


def time_the_deal(step: Step) -> None:
    """Only a scheduled lobby deals by itself."""
    table = step.table
    if table.deals_at is None or not dealing.ready_seats(table):
        table.deadline = None
    elif table.deadline is None:
        table.deadline = max(table.deals_at, step.now + _NOTICE_SECONDS)


def deal(step: Step) -> None:
    table, room = step.table, step.room
    is_host_absent = table.opened_empty and not table.find_seat(room.host)
    if table.deals_at:
        step.effects.scheduled_table = table.id
    table.deadline = None
    table.active_at = step.now
    step.rules.start_play()
    if table.seats:  # A large field has left for tables of its own.
        dealing.begin_hand(step)
    if is_host_absent:
        succession.stand_in_for_host(step)


def add_computer(step: Step, caller: Caller, strategy: str, computers_seen: int) -> None:
    table = step.table
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can add a computer."))
    if computers_seen != table.computers:
        raise TableError("That computer has already been added.")
    if not (table.takes_computers or table.has_started):
        raise TableError("These tables play for chips together, so a computer cannot join one of them.")
    if not table.takes_computers:
        raise TableError("Computers can only join before the first deal, or at a practice table.")
    seating.add_computer(step, strategy)


def remove_computer(step: Step, caller: Caller, computers_seen: int) -> None:
    """The last to be added goes. Once none is left, the table plays for chips again."""
    table = step.table
    require_host(
        step, caller, Phrase("Only the host, or a member with Manage Server, can remove a computer.")
    )
    if table.has_started:
        raise TableError("Play has already started, and hands now deal themselves.")
    if not table.computers or computers_seen != table.computers:
        raise TableError("That computer has already gone.")
    seating.unseat(step, [seat for seat in table.seats if seat.is_computer][-1])
