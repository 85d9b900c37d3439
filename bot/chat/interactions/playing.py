"""The buttons that play a hand: on a turn, and ahead of one."""

from typing import Any, assert_never

import discord

from bot.chat.interactions import learning
from bot.chat.interactions.request import Request
from bot.chat.interactions.table_request import TableRequest
from bot.chat.screens import buttons
from bot.chat.screens.table.seat_buttons import Picker, next_draw
from bot.ids import NOBODY
from bot.person import SeatPlace
from bot.tables import commands
from bot.tables.errors import OutOfTurn
from bot.tables.state.seat import PreAction, Turn, marked_cards
from bot.tables.view import PlayerView
from games.actions import BRING_IN, BUY, CALL, DECLINE, FOLD, PAY, Action, draw, raise_to
from games.language import tr
from games.typed.bets import read_bet
from games.view import View

_MOVES: dict[type[buttons.base.OnTurn], Action] = {
    buttons.turn.Fold: FOLD,
    buttons.turn.Call: CALL,
    buttons.turn.BringIn: BRING_IN,
    buttons.turn.Pay: PAY,
    buttons.turn.Buy: BUY,
    buttons.turn.Decline: DECLINE,
}


async def take_turn(here: TableRequest, button: buttons.turn.Tap) -> None:
    match button:
        case buttons.turn.AskAmount():
            view = await _own_turn(here, button.turn)
            await here.reply.ask(amount_form(button, view.legal.raise_to))
        case buttons.turn.AskCoach():
            await _own_turn(here, button.turn)
            await learning.coach(here.request, here.table)
        case buttons.turn.MoreTime():
            await here.submit_and_redraw(commands.MoreTime(button.turn, button.held))
        case _:
            action = action_of(here.request, button, await _own_turn(here, button.turn))
            await here.submit_and_redraw(commands.Act(button.turn, action))


async def use_seat(here: TableRequest, button: buttons.seat.Tap) -> None:
    match button:
        case buttons.seat.MyCards():
            await here.show_seat(Picker(), None if here.is_on_seat else SeatPlace.CHANNEL)
        case buttons.seat.PlayHere():
            await here.show_seat(Picker(), SeatPlace.DM if here.reply.is_in_dm else SeatPlace.CHANNEL)
        case buttons.seat.Pick():
            view = await _own_turn(here, button.turn)
            # From the table, the seat first offers the usual draw.
            await here.show_seat(Picker(next_draw(button.hand, view)) if here.is_on_seat else Picker())
        case buttons.seat.PickAhead():
            _require_still_to_draw(here.table, button)
            await here.show_seat(Picker(button.draw))
        case buttons.seat.Mark():
            _require_still_to_draw(here.table, button)
            await here.show_seat(here.messages.frames.pickers.after(here.player or NOBODY, button))
        case buttons.seat.ChooseAhead():
            here.messages.frames.pickers.forget(here.player or NOBODY)
            choice = PreAction(button.kind, button.moment, button.value)
            await here.submit_and_redraw(commands.ChooseAhead(button.hand, choice))
        case buttons.seat.UndoAhead():
            await here.submit_and_redraw(commands.UndoAhead(button.hand, button.is_draw))
        case _:
            assert_never(button)


def action_of(request: Request, button: buttons.base.OnTurn, view: View) -> Action:
    match button:
        case buttons.turn.Raise():
            return raise_to(button.amount)
        case buttons.turn.TypedAmount():
            return raise_to(read_bet(request.typed, view))
        case buttons.turn.Draw():
            return draw(marked_cards(view.cards, button.marks))
    return _MOVES[type(button)]


async def _own_turn(here: TableRequest, turn: Turn) -> View:
    """Return the player's hand if this turn is theirs. Otherwise the table says why it is not."""
    table = here.table
    if table.playing and table.turn == turn and table.awaited == here.player:
        return table.playing
    await here.check(commands.Act(turn, CALL))
    raise OutOfTurn("The table moved on before that tap, so nothing was paid. It is your turn.")


def amount_form(button: buttons.turn.AskAmount, allowed: range) -> discord.ui.Modal:
    answer = buttons.turn.TypedAmount(button.table, *button.turn)
    # Translators: A form's title, of at most 45 characters.
    form = discord.ui.Modal(title=tr("Bet or raise"), custom_id=buttons.ids.custom_id(answer))
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="amount",
        # Translators: Examples to type. Keep `bb`, `pot` and `all in` in English.
        placeholder=tr("1,500 or 3bb or 3/4 pot or all in"),
        max_length=30,
    )
    limits = tr("From {least:,} to {most:,}", least=allowed[0], most=allowed[-1])
    # Translators: A form's label, of at most 45 characters.
    return form.add_item(
        discord.ui.Label(text=tr("Make it how much in all?"), description=limits, component=box)
    )


def _require_still_to_draw(table: PlayerView, button: buttons.seat.OfDraw) -> None:
    view = table.playing
    if view is None or next_draw(table.hand_number, view) != button.draw:
        raise OutOfTurn("That draw is over, so nothing changed.")
