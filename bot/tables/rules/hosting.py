"""What the host, or a member with Manage Server, may do."""

from typing import NamedTuple

from bot.storage.admin import AdminAction, LogEntry
from bot.storage.person import Person
from bot.tables.errors import NoLastOrbit, NotAllowed, TableError
from bot.tables.rules import dealing, flow, seating
from bot.tables.rules.format import format_rules
from bot.tables.rules.step import Step
from bot.tables.state.news import AnswerKind, NewsKind
from bot.tables.state.seat import Departure

PAUSE_SECONDS = 600
_HOST_GRACE_SECONDS = 300


class Caller(NamedTuple):
    """Who is asking. `player` is None for somebody who has never been at the table."""

    player: int | None
    is_manager: bool = False


def start_play(step: Step, caller: Caller) -> None:
    table = step.table
    if table.scheduled_at and table.find_seat(caller.player) and not table.find_seat(table.host):
        if step.now < table.scheduled_at + _HOST_GRACE_SECONDS:
            _require_host(step, caller, "The host has five minutes to come. After that, any player can deal.")
    else:
        _require_host(step, caller, "Only the host, or a member with Manage Server, can deal.")
    if table.has_started:
        raise TableError("Play has already started, and hands now deal themselves.")
    if not dealing.ready_seats(table):
        raise TableError("It takes two to play, and nobody else is ready. Wait, or tap Add computer.")
    dealing.begin_hand(step)


def add_computer(step: Step, caller: Caller, strategy: str, computers_seen: int) -> None:
    table = step.table
    _require_host(step, caller, "Only the host, or a member with Manage Server, can add a computer.")
    if computers_seen != table.computers:
        raise TableError("That computer has already been added.")
    if not table.takes_computers:
        raise TableError("Computers can only join before the first deal, or at a practice table.")
    seating.add_computer(step, strategy)


def pause(step: Step, caller: Caller) -> None:
    """Stops the clocks. It is bounded and takes no turn away, so it cannot win a pot."""
    table = step.table
    _require_host(step, caller, "Only the host, or a member with Manage Server, can pause.")
    if table.paused_until:
        raise TableError("The table is already paused.")
    if not table.has_started:
        raise TableError("Play has not started yet.")
    if table.paused_in == table.hand_number:
        raise TableError("The table can be paused once a hand.")
    table.paused_until, table.paused_in = step.now + PAUSE_SECONDS, table.hand_number
    step.answer(AnswerKind.PAUSED, minutes=PAUSE_SECONDS // 60)


def resume(step: Step, caller: Caller) -> None:
    _require_host(step, caller, "Only the host, or a member with Manage Server, can resume.")
    if not step.table.paused_until:
        raise TableError("The table is not paused.")
    flow.end_pause(step)
    step.answer(AnswerKind.RESUMED)


def kick(step: Step, caller: Caller, player: int | None) -> None:
    table = step.table
    _require_host(step, caller, "Only the host, or a member with Manage Server, can kick a player.")
    if (seat := table.find_seat(player)) is None:
        raise TableError("They are not at this table.")
    if player == caller.player:
        raise TableError("Use /table leave to go yourself.")
    if table.are_seats_fixed:
        raise TableError("Nobody can be kicked from a running tournament. An absent player is blinded off.")
    seat.departure = seat.departure or Departure.REMOVED
    table.kicked += (seat.player,)
    step.answer(AnswerKind.KICKED_AFTER_HAND if table.is_in_hand(player) else AnswerKind.KICKED)


def hand_over(step: Step, caller: Caller, player: int | None) -> None:
    _require_host(step, caller, "Only the host, or a member with Manage Server, can hand the table over.")
    if (seat := step.table.find_seat(player)) is None or seat.is_computer:
        raise TableError("The new host must be at this table.")
    step.table.host = seat.player
    step.announce(NewsKind.NEW_HOST, seat.player)
    step.answer(AnswerKind.HANDED_OVER)


def last_orbit(step: Step, caller: Caller) -> None:
    _require_host(step, caller, "Only the host, or a member with Manage Server, can call the last orbit.")
    if not step.table.has_started:
        raise NoLastOrbit
    format_rules(step).last_orbit(max(2, len(dealing.ready_seats(step.table))))


def end(step: Step, caller: Caller) -> None:
    """A hand in progress is played out first, so that nobody escapes a pot."""
    table = step.table
    _require_host(step, caller, "Only the host, or a member with Manage Server, can end the table.")
    table.last_hand = table.hand_number
    if table.paused_until:
        flow.end_pause(step)
    format_rules(step).end()


def void_stuck_hand(step: Step, admin: Person) -> None:
    table = step.table
    if not table.playing:
        raise TableError("No hand is being played here.")
    if table.is_in_hand(admin.id):
        raise NotAllowed("You cannot void a hand that you were dealt into. Ask another manager.")
    dealing.void_hand(step, NewsKind.VOID_BY_MANAGER)
    step.effects.log_entry = LogEntry(
        admin.id, int(step.now), AdminAction.VOID_HAND, table.hand_number, channel_id=table.channel_id
    )
    step.answer(AnswerKind.VOIDED)


def _require_host(step: Step, caller: Caller, refusal: str) -> None:
    if caller.player != step.table.host and not caller.is_manager:
        raise NotAllowed(refusal)
