"""The buttons that seat people and get a table going."""

from typing import assert_never

from bot.chat.interactions.click import Click
from bot.chat.interactions.request import Request
from bot.display import buttons
from bot.display.guides import CARDS_BY_DM, rules_frame
from bot.display.news import answer_text
from bot.tables.rules import dealing, hosting, seating
from bot.tables.state.table import Table
from games.variants import game_of


async def handle(click: Click, command: buttons.SeatingCommand) -> None:
    reply = click.request.reply
    match command:
        case buttons.Sit():
            async with click.redrawing():
                answer = await join(click.request, click.table)
            await reply.say(answer)
        case buttons.Leave():
            await reply.say(answer_text(await click.change(seating.leave, click.player)))
        case buttons.Deal():
            await click.change(hosting.start_play, click.caller)
        case buttons.AddComputer():
            strategy = "strong" if command.is_strong else "casual"
            await click.change(hosting.add_computer, click.caller, strategy, command.computers)
        case buttons.ChooseGame():
            await click.change(dealing.choose_game, click.player, command.hand, command.game)
        case buttons.ShowRules():
            await reply.show(rules_frame(game_of(click.table.game.variant)))
        case _:
            assert_never(command)


async def join(request: Request, table: Table, buy_in: int | None = None) -> str:
    """Seat whoever asked, and return what to tell them."""
    person = await request.enrol()
    answer = answer_text(await request.manager.join(table.id, person, buy_in))
    return f"{answer} {CARDS_BY_DM}" if person.dms and not table.find_seat(person.id) else answer
