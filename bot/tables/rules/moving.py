"""Opening a room's further tables, and moving players between them."""

from math import ceil

from bot.storage import ledger
from bot.storage.ledger import Reason
from bot.tables.rules import blinds
from bot.tables.rules.step import Step
from bot.tables.state.formats import NO_CHANNEL
from bot.tables.state.news import CallKind
from bot.tables.state.phase import Closed, CloseReason, Lobby, Overview, Running
from bot.tables.state.seat import TIME_BANK, Seat
from bot.tables.state.table import Orbit, Table


def draw_seats(step: Step) -> None:
    """Start a tournament. If it needs more than one table, the first only shows how it stands."""
    first, size = step.table, step.table.terms.seats
    drawn = step.rng.sample(first.seats, len(first.seats))
    step.tournament.clock_at, tables = step.now, [first]
    if len(drawn) > size:
        first.seats, first.phase, first.news = [], Overview(), ()
        tables = [_open_table(step) for _ in range(ceil(len(drawn) / size))]
    for number, table in enumerate(tables):
        table.seats = drawn[number :: len(tables)]
        for position, seat in enumerate(table.seats):
            seat.position = position


def seat_late_entrant(step: Step, seat: Seat) -> Table:
    table = min(step.card_tables, key=lambda table: (len(table.seats), not table.has_channel))
    if not table.free_positions:
        table = _open_table(step)
    _arrive(step, seat, table, step.rng.choice(table.free_positions))
    return table


def rearrange(step: Step) -> None:
    """Break and balance a tournament's tables. Nobody is taken from a table that is in a hand."""
    while table := _table_to_break(step):
        _break(step, table)
    first, others = step.first, [table for table in step.card_tables if table is not step.first]
    if first.seats and not first.playing and any(table.has_channel for table in others):
        _hand_channel_to_overview(step)
    while pair := _tables_to_balance(step):
        source, target = pair
        position = min(target.free_positions, key=lambda position: blinds.hands_to_blind(target, position))
        _move(step, blinds.next_big_blind(source, source.seated), source, target, position)


def split(step: Step) -> None:
    """Half of a cash table's people go to a new one: those who were waiting, and then others by lot."""
    source, target = step.table, _open_table(step)
    seated = [seat for seat in source.seated if seat.player != source.host and not seat.is_computer]
    by_lot = sorted(step.rng.sample(seated, len(seated)), key=lambda seat: seat.is_out)
    going = [*source.waiting, *by_lot][: len(source.seats) // 2]
    for number, seat in enumerate(going):
        accounts = ledger.seat(source.id, seat.player), ledger.seat(target.id, seat.player)
        step.transfer(*accounts, seat.stack, Reason.MOVE)
        _move(step, seat, source, target, number if number < target.terms.seats else None)
    target.host = going[0].player


def _table_to_break(step: Step) -> Table | None:
    tables = step.card_tables
    if len(step.seats) > (len(tables) - 1) * step.table.terms.seats:
        return None
    idle = [table for table in tables if not table.playing]
    if not all(table.has_channel for table in tables):  # Nobody is moved to where they cannot play.
        idle = [table for table in idle if not table.has_channel]
    return min(idle, key=lambda table: (table is step.first, len(table.seats), -table.id), default=None)


def _break(step: Step, table: Table) -> None:
    table.phase, table.deadline = Overview() if table is step.first else Closed(CloseReason.BROKEN), None
    for seat in step.rng.sample(table.seats, len(table.seats)):
        target = min(step.card_tables, key=lambda table: len(table.seats))
        _move(step, seat, table, target, step.rng.choice(target.free_positions))
    # The levels go on from where they were, even if this was the fastest table.
    behind = step.tournament.hands - max(other.counted_hands for other in step.card_tables)
    for other in step.card_tables:
        other.counted_hands += behind


def _hand_channel_to_overview(step: Step) -> None:
    """Late entries have outgrown the one table, which goes to a thread as it sits."""
    first, table = step.first, _open_table(step)
    table.blinds, table.orbit = first.blinds, first.orbit
    first.phase, first.deadline = Overview(), None
    for seat in first.seated:
        _move(step, seat, first, table, seat.position)


def _tables_to_balance(step: Step) -> tuple[Table, Table] | None:
    pairs = [
        (source, target)
        for source in step.card_tables
        for target in step.card_tables
        if len(source.seats) > len(target.seats) + 1 and target.has_channel and not source.playing
    ]
    return max(pairs, key=lambda pair: len(pair[0].seats) - len(pair[1].seats), default=None)


def _move(step: Step, seat: Seat, source: Table, target: Table, position: int | None) -> None:
    source.seats.remove(seat)
    source.moves = {**source.moves, seat.player: target.id}
    seat.timeouts, seat.time_bank, seat.pre_actions, seat.owes_blind = 0, TIME_BANK, (), False
    _arrive(step, seat, target, position)


def _arrive(step: Step, seat: Seat, table: Table, position: int | None) -> None:
    seat.position = position
    table.seats.append(seat)
    table.moves = {player: target for player, target in table.moves.items() if player != seat.player}
    if table.has_channel and table is not step.first:  # A new thread calls everyone when it opens.
        step.at(table).call(CallKind.SEATED, [seat.player])
    if not (table.playing or table.chooser):
        table.deadline = None  # They have the whole of the gap between hands to get there.


def _open_table(step: Step) -> Table:
    model, tournament = step.table, step.table.tournament
    table = Table(
        step.new_id(),
        model.server_id,
        NO_CHANNEL,
        model.terms,
        model.format,
        model.bank,
        model.host,
        step.now,
        kicked=model.kicked,
    )
    table.phase = Running() if tournament or model.has_started else Lobby()
    if tournament:
        table.level, table.counted_hands = tournament.level, tournament.hands
        table.orbit, table.paused_until = Orbit(tournament.game), model.paused_until
    step.room.append(table)
    model.format.channels = {**model.format.channels, table.id: NO_CHANNEL}
    return table
