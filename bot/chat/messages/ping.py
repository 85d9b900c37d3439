"""One ping for a player who is slow, removed once they have acted. An edit would notify nobody."""

from functools import partial

from bot.chat.api.failures import CALL_FAILED, classify
from bot.chat.api.outbox import Outbox
from bot.chat.messages.updater import retry_in_background
from bot.scheduler import Alarm
from bot.storage.journal import Posted
from bot.tables.manager import TableManager
from bot.tables.state.seat import Turn
from bot.tables.state.table import Table

SLOT = "ping"


class SlowPing:
    """The ping for whoever a table is waiting for."""

    def __init__(self, table: Table, posted: Posted | None, manager: TableManager, outbox: Outbox) -> None:
        self._table = table
        self._posted = posted
        self._manager = manager
        self._outbox = outbox
        self._pinged: Turn | None = None
        self._alarm = Alarm(manager.scheduler, lambda: manager.scheduler.spawn(self._ping()))

    def changed(self, table: Table) -> None:
        self._table = table
        if table.turn != self._pinged or table.paused_until or table.is_closed or not table.deadline:
            self._pinged = None
            self._remove()
        self._alarm.cancel()
        if table.deadline and self._awaited() and not self._pinged:
            self._alarm.set(table.deadline - table.terms.clock / 2 - self._manager.scheduler.now())

    def _awaited(self) -> int | None:
        """The user whom the table is waiting for."""
        table = self._table
        person = table.people.get(table.actor.player if table.actor else table.chooser or 0)
        return person.user_id if person and not table.paused_until and not table.is_closed else None

    async def _ping(self) -> None:
        table, user_id = self._table, self._awaited()
        if user_id is None or self._manager.is_frozen(table.id):
            return
        self._pinged = table.turn
        try:
            message_id = await self._outbox.ping(table.channel_id, user_id, "it is your turn.")
        except CALL_FAILED as error:
            classify(error, "A ping")
            return
        self._remove()  # An earlier ping that was slow to arrive.
        self._posted = Posted(message_id, table.hand_number)
        await self._outbox.remember(table.id, SLOT, self._posted)
        self.changed(self._table)

    def _remove(self) -> None:
        if posted := self._posted:
            self._posted = None
            retry_in_background(
                self._manager.scheduler, "Removing a ping", partial(self._delete, posted.message_id)
            )

    async def _delete(self, message_id: int) -> None:
        await self._outbox.remember(self._table.id, SLOT, self._posted)
        await self._outbox.delete(self._table.channel_id, message_id)
