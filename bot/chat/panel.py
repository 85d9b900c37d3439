"""A player's private panel, kept up to date for as long as its token lives."""

from bot.chat.failures import CALL_FAILED, Failure, classify
from bot.chat.painter import Painter, insist
from bot.chat.reply import Reply, Token
from bot.chat.screen import Screen
from bot.chat.uploads import Uploads
from bot.display.frame import Frame
from bot.display.private import Picker, panel_frame
from bot.tables.manager import TableManager
from bot.tables.table import Table


class Panel:
    def __init__(self, table: Table, player: int, manager: TableManager, uploads: Uploads) -> None:
        self.picker = Picker()
        self.painter = Painter(manager, self._refresh)
        self._table = table
        self._player = player
        self._manager = manager
        self._uploads = uploads
        self._screen = Screen(uploads, self.painter.wake)
        self._token: Token | None = None
        self._message_id: int | None = None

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
            old, self._token, self._message_id = self._token, None, in_place
            self._screen = Screen(self._uploads, self.painter.wake)
        screen = self._screen
        try:
            if in_place:
                await screen.draw(self._frame(), reply.update)
                opened: tuple[Token, int | None] = reply.token, in_place
            else:
                opened = await screen.draw(self._frame(), reply.send)
            if screen is self._screen:  # Otherwise a later tap has opened another.
                self._token, self._message_id = opened
        except CALL_FAILED as error:
            classify(error, "Opening a panel")
        self.painter.wake()
        if old and old.is_alive:
            insist(self._manager, "Removing an old panel", old.delete)

    def _frame(self) -> Frame:
        return panel_frame(self._table, self._player, self.picker)

    async def _refresh(self) -> None:
        token = self._token
        if not (token and token.is_alive):
            self._token = None
            return
        if self._screen.shows(frame := self._frame()):
            return
        try:
            await self._screen.draw(frame, token.edit)
            self.painter.recovered()
        except CALL_FAILED as error:
            if classify(error, "Refreshing a panel") is Failure.PASSING:
                self.painter.back_off()
            elif token is self._token:
                self._token = None
