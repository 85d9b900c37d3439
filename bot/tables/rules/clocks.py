"""Giving everyone their time back when nobody could play."""

from bot.tables.rules.step import Step

_LEAST_HOLD_SECONDS = 300  # Held places last at least this long after an outage.


def restart_clocks(step: Step) -> None:
    """After a pause or an outage, everyone gets their full time again."""
    table = step.table
    table.deadline = None
    table.active_at = step.now
    for seat in table.seats:
        if seat.is_out:
            seat.out_since = step.now
    step.room.format.skip_to(step.now)


def recover_from_outage(step: Step) -> None:
    """Nobody could sit down either, so those whose places are held get time to."""
    restart_clocks(step)
    room = step.room
    if room.held and room.held_until and step.table is step.first:
        room.held_until = max(room.held_until, step.now + _LEAST_HOLD_SECONDS)


def follow_clock(step: Step, jump: float) -> None:
    """The wall clock has jumped by this many seconds, in which nobody could play."""
    if step.table.paused_until:
        step.table.paused_until += jump
    recover_from_outage(step)
