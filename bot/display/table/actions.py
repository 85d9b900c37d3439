"""The legal actions, named with their amounts."""

from fractions import Fraction

from bot.display import buttons
from bot.display.frame import Button, button
from bot.tables.state.seat import EXTRA_SECONDS
from bot.tables.view import TableView
from games.actions import Action, Legal, Move, Wager, raise_to
from games.cards import spell
from games.typed.bets import pot_raise
from games.view import View

_WAGERS = {Wager.BET: "Bet", Wager.COMPLETE: "Complete to", Wager.RAISE: "Raise to"}


def label(action: Action, legal: Legal) -> str:
    match action.move:
        case Move.CALL:
            return f"Call {legal.cost:,}" if legal.cost else "Check"
        case Move.BRING_IN:
            return f"Bring in {legal.cost:,}"
        case Move.PAY:
            return f"Pay {legal.cost:,}"
        case Move.BUY:
            return f"Buy a card for {legal.cost:,}"
        case Move.DECLINE:
            return "No thanks"
        case Move.RAISE:
            return f"{_WAGERS[legal.wager]} {action.amount:,}"
        case Move.DRAW:
            return f"Throw {spell(action.cards)}" if action.cards else "Stand pat"
    return "Fold"


def plain_choices(legal: Legal) -> list[tuple[str, Action]]:
    """One of each move, with the least raise. Where only two sizes are legal, both."""
    # Folding when it is free to check is never meant.
    left_out = (Move.RAISE, Move.FOLD) if legal.can_check else (Move.RAISE,)
    actions = [Action(move) for move in legal.moves if move not in left_out]
    actions += map(raise_to, legal.raise_to[: 1 if is_free_size(legal) else 2])
    return [(label(action, legal), action) for action in actions]


def is_free_size(legal: Legal) -> bool:
    return len(legal.raise_to) > 2


def presets(view: View) -> list[tuple[str, Action]]:
    allowed = view.legal.raise_to
    if view.actor is None or not is_free_size(view.legal):
        return []
    everything = view.stacks[view.actor] + view.bets[view.actor]
    sizes = {pot_raise(view, Fraction(1, 2)): "½ pot"}
    sizes.setdefault(pot_raise(view, Fraction(1)), "Pot")
    if everything in allowed:
        sizes[everything] = "All in"
    return [(f"{name} {total:,}", raise_to(total)) for total, name in sizes.items() if total > allowed[0]]


def action_buttons(table: TableView, view: View) -> tuple[list[Button], list[Button]]:
    """The plain choices, and the sizes where the size is free."""
    plain = [_action_button(table, *choice) for choice in plain_choices(view.legal)]
    sizes = [_action_button(table, *choice) for choice in presets(view)]
    if view.is_drawing:
        plain.insert(0, button("Draw…", buttons.Pick(table.id, *table.turn), style="primary"))
    if is_free_size(view.legal):
        sizes.append(button("Amount…", buttons.AskAmount(table.id, *table.turn)))
    return plain, sizes


def help_buttons(table: TableView) -> list[Button]:
    """For the player to act: more time, and the coach."""
    is_coached = table.is_coached and table.actor is not None and not table.actor.is_computer
    return [
        *_time_bank_buttons(table),
        *[button("Coach", buttons.AskCoach(table.id, *table.turn))] * is_coached,
    ]


def _time_bank_buttons(table: TableView) -> list[Button]:
    actor = table.actor
    if not actor or actor.is_computer or not actor.time_bank or table.paused_until or table.terms.is_slow:
        return []
    return [button(f"+{EXTRA_SECONDS} s", buttons.MoreTime(table.id, *table.turn, actor.time_bank))]


def _action_button(table: TableView, text: str, action: Action) -> Button:
    match action.move:
        case Move.FOLD:
            return button(text, buttons.Fold(table.id, *table.turn), "danger")
        case Move.CALL:
            return button(text, buttons.Call(table.id, *table.turn), "primary")
        case Move.BRING_IN:
            return button(text, buttons.BringIn(table.id, *table.turn), "primary")
        case Move.PAY:
            return button(text, buttons.Pay(table.id, *table.turn), "primary")
        case Move.BUY:
            return button(text, buttons.Buy(table.id, *table.turn), "success")
        case Move.DECLINE:
            return button(text, buttons.Decline(table.id, *table.turn))
        case Move.RAISE:
            return button(text, buttons.Raise(table.id, *table.turn, action.amount), "success")
    return button(text, buttons.Draw(table.id, *table.turn, 0))


def task(view: View) -> str:
    """What the player to act is asked, as it follows their name."""
    moves, cost = view.legal.moves, view.legal.cost
    if view.is_drawing:
        return "to draw"
    if Move.BRING_IN in moves:
        return "to bring in"
    if Move.PAY in moves:
        return f"to pay {cost:,} or fold"
    if Move.BUY in moves:
        return f"to buy a card for {cost:,}, or not"
    return f"to act: {cost:,} to call" if cost else "to act"
