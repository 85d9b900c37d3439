"""A player's private panel, kept up to date for as long as its token lives."""

from bot.chat.api.failures import CALL_FAILED, Failure, classify
from bot.chat.api.reply import Reply, Token
from bot.chat.api.uploads import Uploads
from bot.chat.messages.contents import Contents
from bot.chat.messages.updater import Updater, retry_in_background
from bot.display.frame import Frame
from bot.display.private import Picker, panel_frame
from bot.tables.manager import TableManager
from bot.tables.state.table import Table
from bot.tables.viewing import view_table


class Panel:
    """The private message that My cards opens."""

    def __init__(self, table: Table, player: int, manager: TableManager, uploads: Uploads) -> None:
        self.picker = Picker()
        self.updater = Updater(manager.scheduler, self._refresh)
        self._table = table
        self._player = player
        self._manager = manager
        self._uploads = uploads
        self._contents = Contents(uploads, self.updater.wake)
        self._token: Token | None = None
        self._message_id: int | None = None

    def changed(self, table: Table) -> None:
        self._table = table
        if self._token:
            self.updater.wake()

    async def answer(self, reply: Reply) -> None:
        """A click on a panel redraws it and makes it the live one. A click elsewhere opens a new one."""
        clicked = reply.interaction.message
        in_place = clicked.id if clicked and clicked.flags.ephemeral else None
        old = None
        if in_place is None or in_place != self._message_id:
            old, self._token, self._message_id = self._token, None, in_place
            self._contents = Contents(self._uploads, self.updater.wake)
        contents = self._contents
        try:
            if in_place:
                await contents.draw(self._frame(), reply.update)
                opened: tuple[Token, int | None] = reply.token, in_place
            else:
                opened = await contents.draw(self._frame(), reply.send)
            if contents is self._contents:  # Otherwise a later tap has opened another.
                self._token, self._message_id = opened
        except CALL_FAILED as error:
            classify(error, "Opening a panel")
        self.updater.wake()
        if old and old.is_alive:
            retry_in_background(self._manager.scheduler, "Removing an old panel", old.delete)

    def _frame(self) -> Frame:
        return panel_frame(view_table(self._table, self._player), self.picker)

    async def _refresh(self) -> None:
        token = self._token
        if not (token and token.is_alive):
            self._token = None
            return
        if self._contents.shows(frame := self._frame()):
            return
        try:
            await self._contents.draw(frame, token.edit)
            self.updater.recovered()
        except CALL_FAILED as error:
            if classify(error, "Refreshing a panel") is Failure.PASSING:
                self.updater.back_off()
            elif token is self._token:
                self._token = None
