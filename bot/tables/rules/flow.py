"""What a table does by itself: after every step, and when a clock runs out."""

from bot.tables.rules import cutting, dealing, directing, moving, pauses, places, seating, turns
from bot.tables.rules.format import format_rules
from bot.tables.rules.step import Step
from bot.tables.state.news import NewsKind
from bot.tables.state.phase import Closed, CloseReason, Overview
from bot.tables.state.seat import Seat, is_computer
from bot.tables.state.table import Table

_EARLY = 0.05  # A timer may fire this much before its time.
_SCHEDULED_WAIT = 1800


def advance(step: Step) -> None:
    """Bring each table of the room to rest: waiting for one thing, with a deadline for it."""
    for at_table in map(step.at, step.tables):
        turns.play_decided_turns(at_table)
        if at_table.table.is_splitting and not at_table.table.playing:
            _split(at_table)
        seating.tidy(at_table)
        seating.end_practice(at_table)
    if step.table.are_seats_fixed and step.tables:
        directing.advance(step)
    for table in step.tables:
        _rest(step.at(table))


def _split(step: Step) -> None:
    step.table.is_splitting = False
    seating.finish_departures(step)
    if step.table.can_split:
        moving.split(step)


def _rest(step: Step) -> None:
    table = step.table
    cutting.seal_next_deck(step)
    if isinstance(table.phase, Overview):  # The last hand that was played here stays up for a while.
        table.deadline = (table.deadline or step.now + _pause_seconds(step)) if table.deal else None
        return
    if table.chooser and (not (chooser := table.find_seat(table.chooser)) or chooser.is_out):
        dealing.stop_choosing(table)
        table.deadline = step.now  # At once, or they could come back for a fresh clock.
    if actor := table.actor:
        table.deadline = table.deadline or step.now + _turn_seconds(step, actor)
    elif all(seat.is_computer for seat in table.seats) and not (table.scheduled_at or table.are_seats_fixed):
        close(step, CloseReason.EMPTY)
    elif table.is_last_hand:
        close(step, format_rules(step).end_reason)
    elif not (table.has_started and dealing.ready_seats(table)):
        table.deadline = None
        dealing.stop_choosing(table)
    elif table.deadline is None:
        table.deadline = step.now + (table.terms.clock if table.chooser else _pause_seconds(step))


def next_due(table: Table) -> float | None:
    if table.is_closed or table.paused_until:
        return None if table.is_closed else table.paused_until
    if not table.has_channel or table.are_seats_fixed:
        return table.deadline if table.has_channel else None
    return min([table.deadline or _idle_at(table), *(due for _, due in _sitting_out(table))])


def pause_limit(table: Table) -> float | None:
    """When a tournament's long pause ends it. This falls due even at a table that nobody can see."""
    pause = table.tournament.pause if table.tournament else None
    return table.paused_until if pause and not pause.is_timed else None


def is_due(moment: float | None, now: float) -> bool:
    return moment is not None and moment <= now + _EARLY


def tick(step: Step) -> None:
    """Do what has fallen due. The deadlines are part of the state, so a late or extra tick is harmless."""
    table = step.table
    if table.paused_until:
        if is_due(table.paused_until, step.now):
            pauses.run_out(step)
        return
    if not table.has_channel:
        return
    for seat, due in _sitting_out(table):
        if is_due(due, step.now):
            seating.unseat(step, seat)
            step.announce(NewsKind.CASHED_OUT, seat.player)
    if actor := table.actor:
        if not actor.is_computer and is_due(table.deadline, step.now):
            turns.time_out(step)
    elif table.deadline is None:
        if not table.are_seats_fixed and is_due(_idle_at(table), step.now):
            close(step, CloseReason.IDLE)
    elif is_due(table.deadline, step.now) and isinstance(table.phase, Overview):
        table.deal, table.hand_number, table.moves = None, table.hand_number + 1, {}
    elif is_due(table.deadline, step.now) and dealing.ready_seats(table):
        dealing.begin_hand(step)


def close(step: Step, reason: CloseReason) -> None:
    """Return every chip. A hand in progress is void, so only a table that cannot go on closes during one."""
    if step.table.are_seats_fixed:
        places.end_now(step, reason)
        return
    dealing.void_hand(step, NewsKind.VOID_BY_CLOSING)
    for seat in step.table.seats.copy():
        seating.unseat(step, seat)
    format_rules(step).close()
    step.table.phase = Closed(reason)


def _idle_at(table: Table) -> float:
    return table.active_at + max(table.terms.idle_seconds, _SCHEDULED_WAIT if table.scheduled_at else 0)


def _pause_seconds(step: Step) -> float:
    """A long result stays up longer: each line past the fourth adds an eighth, up to as long again."""
    view = step.table.view()
    lines = len(view.shown) + len(view.awards) if view else 0
    return step.pace.hand_pause * min(2, 1 + max(0, lines - 4) / 8)


def _turn_seconds(step: Step, actor: Seat) -> float:
    if not actor.is_computer:
        return step.table.terms.clock
    assert step.table.deal
    players, live = step.table.deal.players, step.table.deal.hand.view().live
    # Once every person has folded there is nobody to keep in suspense.
    watched = any(not is_computer(players[seat]) for seat in live)
    return step.pace.computer_pause * step.rng.uniform(0.7, 1.3) * (1 if watched else 0.4)


def _sitting_out(table: Table) -> list[tuple[Seat, float]]:
    return [
        (seat, seat.out_since + table.terms.sit_out_seconds)
        for seat in table.seats
        if seat.out_since is not None and not table.are_seats_fixed and not table.is_in_hand(seat.player)
    ]
