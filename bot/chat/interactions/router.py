"""Sends each tap or form to the handler of its command."""

from typing import Any

from bot.chat.interactions import nights, playing, reports, sitting
from bot.chat.interactions.click import Click
from bot.chat.interactions.request import Request
from bot.display import buttons
from bot.tables.errors import NoTable, TableError


async def route(request: Request) -> None:
    data: Any = request.interaction.data
    if (command := buttons.read_custom_id(data["custom_id"])) is None:
        raise TableError("That button no longer does anything. Try /table show.")
    if isinstance(command, buttons.ReportCommand):
        await reports.handle(request, command)
        return
    if isinstance(command, buttons.NightCommand):
        await nights.handle(request, command)
        return
    # After a restore from backup, an id can be used again.
    if request.manager.get(command.table).channel_id != request.channel_id:
        raise NoTable("That table has closed.")
    messages = request.messages_of(command.table)
    click = Click(request, messages, request.caller(messages))
    if isinstance(command, buttons.SeatingCommand):
        await sitting.handle(click, command)
    elif isinstance(command, buttons.TurnCommand):
        await playing.take_turn(click, command)
    else:
        await playing.use_panel(click, command)
