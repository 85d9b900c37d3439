"""Taking a turn: by choice, by a choice made earlier, or by the clock."""

from bot.ids import PlayerId
from bot.tables.errors import OutOfTurn, TableError
from bot.tables.rules import dealing
from bot.tables.rules.step import Step
from bot.tables.state.news import NewsKind
from bot.tables.state.seat import EXTRA_SECONDS, Departure, PreAction, PreActionKind, Seat, Turn, marked_cards
from bot.tables.state.table import Deal, Table
from games.actions import CALL, FOLD, Action, Move, draw
from games.view import View

TIMEOUTS_TO_SIT_OUT = 2


def own_turn(table: Table, player: PlayerId | None, turn: Turn) -> View:
    """The player's view, if `turn` is the present one and is theirs. Otherwise a refusal that says why."""
    table.seat_of(player)
    view = table.view(player)
    if view is None or view.is_over or turn.hand != table.hand_number:
        raise OutOfTurn("That hand is over, so nothing changed.")
    if view.seat is None:
        raise OutOfTurn("You are not in this hand.")
    if view.seat not in view.live:
        raise OutOfTurn("You have folded this hand.")
    if view.seat != view.actor and turn != table.turn:
        raise OutOfTurn(
            "That turn has already been played, and it is not your turn. "
            "Open “My cards” to choose ahead of it."
        )
    if view.seat != view.actor:
        raise OutOfTurn("It is not your turn. Open “My cards” to choose ahead of it.")
    if turn != table.turn and view.legal.cost:
        raise OutOfTurn(
            "The table moved on before that tap, so nothing was paid. It is now {cost:,} to call.",
            cost=view.legal.cost,
        )
    if turn != table.turn:
        raise OutOfTurn("The table moved on before that tap, so nothing was paid. It is your turn.")
    return view


def act(step: Step, player: PlayerId | None, turn: Turn, action: Action) -> None:
    own_turn(step.table, player, turn)
    seat = step.table.seat_of(player)
    seat.timeouts = 0
    step.room.format.note_decision(seat.player)
    _play(step, action)


def use_time_bank(step: Step, player: PlayerId | None, turn: Turn, held: int) -> None:
    """`held` is what the button showed, so that a doubled tap spends one extension."""
    table = step.table
    own_turn(table, player, turn)
    seat = table.seat_of(player)
    if not seat.time_bank or held != seat.time_bank:
        raise TableError("That extra time has already been used.")
    if table.paused_until:
        raise TableError("The clocks are stopped, so you keep your extra time.")
    seat.time_bank -= 1
    # With no deadline, an outage has just restarted the clock.
    table.deadline = max(table.deadline or step.now + table.terms.clock, step.now) + EXTRA_SECONDS


def set_pre_action(step: Step, player: PlayerId | None, hand_number: int, choice: PreAction) -> None:
    seat = step.table.seat_of(player)
    view = step.table.view(player)
    if view is None or hand_number != step.table.hand_number or not _still_holds(choice, view):
        raise OutOfTurn("The table moved on before that tap, so nothing was chosen. Look again.")
    seat.drop_pre_action(choice.is_draw)
    seat.pre_actions += (choice,)
    seat.timeouts = 0


def undo_pre_action(step: Step, player: PlayerId | None, hand_number: int, is_draw: bool) -> None:
    seat = step.table.seat_of(player)
    if hand_number != step.table.hand_number or not seat.pre_action(is_draw):
        raise OutOfTurn("That choice has already been played or has lapsed. Look again.")
    seat.drop_pre_action(is_draw)


def show_cards(step: Step, player: PlayerId | None, hand_number: int) -> None:
    """Turn one's own cards up after a hand. Nothing else reveals a card that the rules left hidden."""
    table = step.table
    deal = table.deal
    view = table.view(player)
    if deal is None or view is None or hand_number != table.hand_number:
        raise OutOfTurn("The next hand has been dealt, so it is too late to show.")
    if player is None or view.seat is None:
        raise OutOfTurn("You were not in that hand.")
    if not view.is_over:
        raise OutOfTurn("You can show your cards once the hand is over.")
    if view.seat in view.shown or player in deal.volunteers or view.variant.turning:
        raise OutOfTurn("Your cards are already face up.")
    deal.volunteers += (player,)
    if table.deadline:  # The others need time to look.
        table.deadline = max(table.deadline, step.now + step.pace.hand_pause / 2)


def time_out(step: Step) -> None:
    table = step.table
    deal, seat = _to_act(table)
    deal.note_timeout()
    seat.timeouts += 1
    if seat.timeouts >= TIMEOUTS_TO_SIT_OUT and not seat.is_out:
        seat.out_since = step.now
        step.announce(NewsKind.TIMED_OUT_TWICE, seat.player)
    else:
        step.announce(NewsKind.TIMED_OUT, seat.player)
    _play(step, deal.hand.legal.check_or_fold)


def play_decided_turns(step: Step) -> None:
    """Play on for as long as nobody needs to be asked."""
    table = step.table
    while table.playing:
        for seat in table.seats:
            if seat.pre_actions and (view := table.view(seat.player)):
                seat.pre_actions = tuple(choice for choice in seat.pre_actions if _still_holds(choice, view))
        deal, seat = _to_act(table)
        view = deal.hand.view(deal.hand.actor)
        action = _decided(table, seat, view)
        if action is None:
            return
        # A choice made ahead is secret, so it is noted only as it is played.
        if seat.pre_action(view.is_drawing) and not _is_leaving(seat, view):
            step.room.format.note_decision(seat.player)
        else:
            deal.note_timeout()
        _play(step, action)


def _play(step: Step, action: Action) -> None:
    deal, seat = _to_act(step.table)
    step.touched_hands.add(step.table.id)
    deal.hand.act(action)
    seat.drop_pre_action(action.move is Move.DRAW)
    step.table.deadline = None
    if deal.hand.is_over:
        dealing.settle(step, deal)


def _to_act(table: Table) -> tuple[Deal, Seat]:
    assert table.deal and table.actor
    return table.deal, table.actor


def _decided(table: Table, seat: Seat, view: View) -> Action | None:
    legal = view.legal
    choice = seat.pre_action(view.is_drawing)
    if _is_leaving(seat, view):
        return FOLD if Move.FOLD in legal.moves else legal.passive
    if choice and choice.is_draw:
        return draw(marked_cards(view.cards, choice.value))
    if choice and Move.CALL in legal.moves:
        return CALL if choice.kind == PreActionKind.CALL else legal.check_or_fold
    if seat.is_out and (table.are_seats_fixed or seat.timeouts >= TIMEOUTS_TO_SIT_OUT):
        return legal.check_or_fold
    return None


def _is_leaving(seat: Seat, view: View) -> bool:
    """Somebody who is all in plays the hand out first."""
    assert view.seat is not None
    return seat.departure is Departure.LEAVING and view.stacks[view.seat] > 0


def _still_holds(choice: PreAction, view: View) -> bool:
    if view.is_over or view.seat is None or view.seat not in view.live:
        return False
    if choice.is_draw:
        return view.draws_left(view.seat) > 0 and choice.moment == len(view.draw_counts(view.seat))
    # A check or a call lapses when the price changes. Check/fold then folds.
    return choice.moment == view.street and (
        choice.kind == PreActionKind.CHECK_FOLD or choice.value == view.to_call(view.seat)
    )
