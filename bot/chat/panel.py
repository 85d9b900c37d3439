"""A player's private panel, kept up to date for as long as its token lives."""

import asyncio

from bot.chat.failures import CALL_FAILED, Failure, classify
from bot.chat.payload import Payload
from bot.chat.reply import Reply, Token
from bot.chat.screen import CALL_SECONDS, Painter, Screen
from bot.display.frame import Frame
from bot.display.private import Picker, panel_frame
from bot.tables.manager import TableManager
from bot.tables.table import Table


class Panel:
    def __init__(self, table: Table, player: int, manager: TableManager) -> None:
        self.picker = Picker()
        self.painter = Painter(manager.clock, manager.tasks, self._refresh)
        self._table = table
        self._player = player
        self._manager = manager
        self._screen = Screen()
        self._token: Token | None = None
        self._message_id: int | None = None
        self._can_attach = True
        self._text_only = False

    def changed(self, table: Table) -> None:
        self._table = table
        if self._token:
            self.painter.wake()

    async def answer(self, reply: Reply) -> None:
        """A click on a panel redraws it and makes it the live one. A click elsewhere opens a new one."""
        clicked = reply.interaction.message
        in_place = clicked.id if clicked and clicked.flags.ephemeral else None
        old = None
        if in_place is None or in_place != self._message_id:
            old, self._token, self._screen, self._message_id = self._token, None, Screen(), in_place
        self._can_attach, screen = reply.can_attach, self._screen
        try:
            if in_place:
                self._token = reply.token
                await screen.draw(self._frame(), reply.update)
            else:
                opened = await screen.draw(self._frame(), reply.send)
                if screen is not self._screen:  # A later tap has opened another.
                    return
                self._token, self._message_id = opened
        except CALL_FAILED as error:
            if classify(error, "Opening a panel") is Failure.NO_UPLOADS and not self._text_only:
                self._text_only = True
                await self.answer(reply)
        self.painter.wake()
        if old and old.expires > self._manager.clock.now():
            try:
                await old.delete()
            except CALL_FAILED as error:
                classify(error, "Removing an old panel")

    def _frame(self) -> Frame:
        frame = panel_frame(self._table, self._player, self.picker)
        return frame if self._can_attach and not self._text_only else frame._replace(picture=None)

    async def _refresh(self) -> None:
        token = self._token
        if token is None or token.expires <= self._manager.clock.now():
            self._token = None
            return
        if (frame := self._frame()) == self._screen.showing:
            return

        async def edit(body: Payload) -> None:
            async with asyncio.timeout(CALL_SECONDS):
                await token.edit(body)

        try:
            await self._screen.draw(frame, edit)
            self.painter.recovered()
            self.painter.wake()
        except CALL_FAILED as error:
            failure = classify(error, "Refreshing a panel")
            if failure is Failure.NO_UPLOADS and not self._text_only:
                self._text_only = True
                self.painter.wake()
            elif failure is Failure.PASSING:
                self.painter.back_off()
            elif token is self._token:
                self._token = None
