"""A tap on one of a table's buttons."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Concatenate, NamedTuple, ParamSpec

from bot.chat.interactions.request import Request
from bot.chat.messages.table_messages import TableMessages
from bot.display.private import Picker
from bot.tables.rules.hosting import Caller
from bot.tables.rules.step import Step
from bot.tables.state.news import Answer
from bot.tables.state.table import Table

P = ParamSpec("P")


class Click(NamedTuple):
    """A request that is known to be for this table, and who made it."""

    request: Request
    messages: TableMessages
    caller: Caller

    @property
    def table(self) -> Table:
        return self.messages.table

    @property
    def player(self) -> int | None:
        return self.caller.player

    @asynccontextmanager
    async def redrawing(self) -> AsyncIterator[None]:
        """After the change made inside, the response redraws the message that was clicked."""
        message = self.request.interaction.message
        is_panel = message and message.flags.ephemeral
        clicked = self.messages.panel(self.player) if is_panel else self.messages.publisher
        with clicked.updater.held():
            yield
            await clicked.answer(self.request.reply)

    async def change(
        self, rule: Callable[Concatenate[Step, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> list[Answer]:
        async with self.redrawing():
            return await self.request.manager.change(self.table.id, rule, *args, **kwargs)

    async def open_panel(self, picker: Picker) -> None:
        panel = self.messages.panel(self.player)
        with panel.updater.held():
            panel.picker = picker
            await panel.answer(self.request.reply)
