"""The click router. A button's id says all that it means, so buttons outlive a restart."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import discord

from bot.chat import reports
from bot.chat.reply import Reply
from bot.chat.room import Room
from bot.display.frame import Verb, custom_id, read_custom_id
from bot.display.guides import rules_frame
from bot.display.private import PRE_ACTIONS, Picker, next_draw
from bot.tables import dealing, hosting, seating, turns
from bot.tables.amounts import parse_wager
from bot.tables.errors import NoTable, OutOfTurn, TableError
from bot.tables.hosting import Caller
from bot.tables.manager import TableManager
from bot.tables.table import PreAction, Table, Turn
from games.actions import BRING_IN, CALL, FOLD, Action, draw, raise_to
from games.variants import game_of
from games.view import View

if TYPE_CHECKING:
    from bot.chat.client import PokerBot

CARDS_BY_DM = "Your cards come by DM, and **My cards** shows them here. `/settings` turns DMs and hints off."


class Click(NamedTuple):
    bot: "PokerBot"
    reply: Reply
    room: Room
    caller: Caller

    @property
    def manager(self) -> TableManager:
        return self.bot.manager

    @property
    def table(self) -> Table:
        return self.room.table

    @property
    def player(self) -> int | None:
        return self.caller.player

    def own_turn(self, hand: int, decision: int) -> View:
        return turns.own_turn(self.table, self.player, Turn(hand, decision))

    @asynccontextmanager
    async def redrawing(self) -> AsyncIterator[None]:
        """After the change made inside, the response redraws the message that was clicked."""
        message = self.reply.interaction.message
        clicked = self.room.panel(self.player) if message and message.flags.ephemeral else self.room.publisher
        with clicked.painter.held():
            yield
            await clicked.answer(self.reply)

    async def change(self, rule: Callable[..., object], *args: object) -> None:
        async with self.redrawing():
            await self.manager.change(self.table.id, rule, *args)

    async def act(self, hand: int, decision: int, action: Action) -> None:
        await self.change(turns.act, self.player, Turn(hand, decision), action)

    async def open_panel(self, picker: Picker) -> None:
        panel = self.room.panel(self.player)
        with panel.painter.held():
            panel.picker = picker
            await panel.answer(self.reply)


async def route(bot: "PokerBot", reply: Reply) -> None:
    interaction = reply.interaction
    data: Any = interaction.data
    if (meaning := read_custom_id(data["custom_id"])) is None:
        raise TableError("That button no longer does anything. Try /table show.")
    verb, numbers = meaning
    if verb in reports.BUTTONS:
        await reports.BUTTONS[verb](bot, reply, *numbers)
        return
    table = bot.manager.get(numbers[0])
    if table.channel_id != interaction.channel_id:  # After a restore from backup, an id can be used again.
        raise NoTable("That table has closed.")
    room = bot.rooms[table.id]
    room.publisher.heard_from(reply)
    await _AT_A_TABLE[verb](Click(bot, reply, room, bot.caller(interaction, table)), *numbers[1:])


async def _sit(click: Click, _which_button: int) -> None:
    is_new = click.table.find_seat(click.player) is None
    person = await click.bot.enrol(click.reply.interaction)
    async with click.redrawing():
        news = await click.manager.join(click.table.id, person)
    await click.reply.say(f"{news} {CARDS_BY_DM}" if is_new and person.dms else news)


async def _leave(click: Click) -> None:
    async with click.redrawing():
        news = await click.manager.change(click.table.id, seating.leave, click.player)
    await click.reply.say(news)


async def _deal(click: Click) -> None:
    await click.change(hosting.start_play, click.caller)


async def _add_computer(click: Click, strong: int, computers: int) -> None:
    await click.change(hosting.add_computer, click.caller, "strong" if strong else "casual", computers)


async def _choose_game(click: Click, hand: int, index: int) -> None:
    await click.change(dealing.choose_game, click.player, hand, index)


async def _rules(click: Click) -> None:
    await click.reply.show(rules_frame(game_of(click.table.game.variant)))


async def _fold(click: Click, hand: int, decision: int, _: int) -> None:
    if click.own_turn(hand, decision).legal.can_check:
        await click.open_panel(Picker(folding=Turn(hand, decision)))
    else:
        await click.act(hand, decision, FOLD)


def _plays(action: Action) -> Callable[[Click, int, int, int], Awaitable[None]]:
    return lambda click, hand, decision, _: click.act(hand, decision, action)


async def _raise(click: Click, hand: int, decision: int, amount: int) -> None:
    await click.act(hand, decision, raise_to(amount))


async def _ask_amount(click: Click, hand: int, decision: int) -> None:
    allowed = click.own_turn(hand, decision).legal.raise_to
    form = discord.ui.Modal(
        title="Bet or raise", custom_id=custom_id(Verb.TYPED, click.table.id, hand, decision)
    )
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="amount", placeholder="1,500 or 1.5k or pot or all in", max_length=30
    )
    form.add_item(
        discord.ui.Label(
            text="Make it how much in all?",
            description=f"From {allowed[0]:,} to {allowed[-1]:,}",
            component=box,
        )
    )
    await click.reply.ask(form)


async def _typed_amount(click: Click, hand: int, decision: int) -> None:
    data: Any = click.reply.interaction.data
    typed = data["components"][0]["component"]["value"]
    await _raise(click, hand, decision, parse_wager(typed, click.own_turn(hand, decision)))


async def _draw(click: Click, hand: int, decision: int, marks: int) -> None:
    await click.act(hand, decision, draw(turns.marked_cards(click.own_turn(hand, decision).cards, marks)))


async def _more_time(click: Click, hand: int, decision: int, held: int) -> None:
    await click.change(turns.use_time_bank, click.player, Turn(hand, decision), held)


async def _my_cards(click: Click) -> None:
    await click.open_panel(Picker())


async def _pick(click: Click, hand: int, decision: int) -> None:
    await click.open_panel(Picker(next_draw(click.table, click.own_turn(hand, decision))))


async def _pick_ahead(click: Click, hand: int, taken: int) -> None:
    await click.open_panel(Picker(_still_to_draw(click, hand, taken)))


async def _mark(click: Click, hand: int, taken: int, place: int, marked: int) -> None:
    """Marks are kept here and not in the ids, so that quick taps on several cards all count."""
    which_draw, picker = _still_to_draw(click, hand, taken), click.room.panel(click.player).picker
    marks = picker.marks if picker.draw == which_draw else 0
    await click.open_panel(Picker(which_draw, marks & ~(1 << place) | marked << place))


def _still_to_draw(click: Click, hand: int, taken: int) -> tuple[int, int]:
    view = click.table.view(click.player)
    if view is None or view.is_over or next_draw(click.table, view) != (hand, taken):
        raise OutOfTurn("That draw is over, so nothing changed.")
    return hand, taken


async def _ahead(click: Click, hand: int, kind: int, moment: int, value: int) -> None:
    click.room.panel(click.player).picker = Picker()
    await click.change(turns.set_pre_action, click.player, hand, PreAction(PRE_ACTIONS[kind], moment, value))


async def _undo(click: Click, hand: int, is_draw: int) -> None:
    await click.change(turns.undo_pre_action, click.player, hand, bool(is_draw))


_AT_A_TABLE: dict[Verb, Callable[..., Awaitable[None]]] = {
    Verb.SIT: _sit,
    Verb.LEAVE: _leave,
    Verb.DEAL: _deal,
    Verb.COMPUTER: _add_computer,
    Verb.CHOOSE: _choose_game,
    Verb.RULES: _rules,
    Verb.FOLD: _fold,
    Verb.FOLD_ANYWAY: _plays(FOLD),
    Verb.CALL: _plays(CALL),
    Verb.BRING_IN: _plays(BRING_IN),
    Verb.RAISE: _raise,
    Verb.AMOUNT: _ask_amount,
    Verb.TYPED: _typed_amount,
    Verb.DRAW: _draw,
    Verb.TIME: _more_time,
    Verb.CARDS: _my_cards,
    Verb.PICK: _pick,
    Verb.PICK_AHEAD: _pick_ahead,
    Verb.MARK: _mark,
    Verb.AHEAD: _ahead,
    Verb.UNDO: _undo,
}
