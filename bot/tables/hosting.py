"""What the host, or a member with Manage Server, may do."""

from typing import NamedTuple

from bot.storage.admin import Deed
from bot.storage.players import Person
from bot.tables import dealing, flow, seating
from bot.tables.errors import NotAllowed, TableError
from bot.tables.step import Step

PAUSE_SECONDS = 600


class Caller(NamedTuple):
    player: int | None
    is_manager: bool = False


def start_play(step: Step, caller: Caller) -> None:
    table = step.table
    _require_host(step, caller, "deal")
    if table.started:
        raise TableError("Play has already started, and hands now deal themselves.")
    if not dealing.ready_seats(table):
        raise TableError("It takes two to play, and nobody else is ready. Wait, or tap Add computer.")
    table.started, table.paused_until = True, None
    dealing.begin_hand(step)


def add_computer(step: Step, caller: Caller, level: str, computers_seen: int) -> str:
    table = step.table
    _require_host(step, caller, "add a computer")
    if computers_seen != table.computers:
        raise TableError("That computer has already been added.")
    if table.started and (not table.practice or table.in_tournament):
        raise TableError("Computers can only join before the first deal, or at a practice table.")
    seating.add_computer(step, level)
    return f"A {level} computer sits down."


def pause(step: Step, caller: Caller) -> str:
    """Stops the clocks. It is bounded and takes no turn away, so it cannot win a pot."""
    table = step.table
    _require_host(step, caller, "pause")
    if table.paused_until:
        raise TableError("The table is already paused.")
    if not table.started:
        raise TableError("Play has not started yet.")
    if table.paused_in == table.hand_number:
        raise TableError("The table can be paused once a hand.")
    table.paused_until, table.paused_in = step.now + PAUSE_SECONDS, table.hand_number
    return f"The clocks are stopped for up to {PAUSE_SECONDS // 60} minutes. Use /table resume to go on."


def resume(step: Step, caller: Caller) -> str:
    _require_host(step, caller, "resume")
    if not step.table.paused_until:
        raise TableError("The table is not paused.")
    flow.end_pause(step)
    return "Play goes on."


def kick(step: Step, caller: Caller, player: int | None) -> str:
    table = step.table
    _require_host(step, caller, "kick a player")
    if (seat := table.find_seat(player)) is None:
        raise TableError("They are not at this table.")
    if player == caller.player:
        raise TableError("Use /table leave to go yourself.")
    if table.in_tournament:
        raise TableError("Nobody can be kicked from a running tournament. An absent player is blinded off.")
    seat.removed = True
    table.kicked.append(seat.player)
    return f"They leave{' after this hand' if table.is_in_hand(player) else ''}, with all their chips."


def hand_over(step: Step, caller: Caller, player: int | None) -> str:
    _require_host(step, caller, "hand the table over")
    if (seat := step.table.find_seat(player)) is None or seat.level:
        raise TableError("The new host must be at this table.")
    step.table.host = seat.player
    step.announce("{name} is now the host.", seat.player)
    return "They are now the host."


def last_orbit(step: Step, caller: Caller) -> str:
    table = step.table
    _require_host(step, caller, "call the last orbit")
    if table.terms.is_tournament or not table.started:
        raise TableError("A last orbit is for a cash game that has started. Use /table end instead.")
    if table.last_hand is not None:
        raise TableError(f"The table already closes after hand {table.last_hand}.")
    table.last_hand = table.hand_number + max(2, len(dealing.ready_seats(table)))
    return f"Last orbit: the night ends after hand {table.last_hand}."


def end(step: Step, caller: Caller) -> str:
    """A hand in progress is played out first, so that nobody escapes a pot."""
    table = step.table
    _require_host(step, caller, "end the table")
    table.last_hand = table.hand_number
    if table.paused_until:
        flow.end_pause(step)
    if not table.terms.is_tournament:
        return f"The table closes{' after this hand' if table.playing else ''}, and everyone is cashed out."
    when = " after this hand, unless the hand knocks someone out" if table.playing else ""
    return f"The tournament is cancelled{when}. Cancelling refunds every entry."


def void_stuck_hand(step: Step, admin: Person) -> str:
    table = step.table
    if not table.playing:
        raise TableError("No hand is being played here.")
    if table.is_in_hand(admin.id):
        raise NotAllowed("You cannot void a hand that you were dealt into. Ask another manager.")
    dealing.void_hand(step, "a server manager stopped it")
    step.effects.deed = Deed(
        admin.id, f"voided hand {table.hand_number} in <#{table.channel_id}>", None, int(step.now)
    )
    return "The hand is void, and every bet went back."


def _require_host(step: Step, caller: Caller, deed: str) -> None:
    if caller.player != step.table.host and not caller.is_manager:
        raise NotAllowed(f"Only the host, or a member with Manage Server, can {deed}.")
