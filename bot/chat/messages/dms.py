"""One DM a hand for each player, edited as their cards change."""

from functools import partial

from bot.chat.api.failures import CALL_FAILED, Failure, classify
from bot.chat.api.outbox import Outbox
from bot.chat.api.uploads import Uploads
from bot.chat.messages.contents import Contents
from bot.chat.messages.updater import Updater
from bot.display.private import dm_frame
from bot.storage.files import StorageError
from bot.storage.journal import Posted
from bot.storage.person import Person
from bot.tables.manager import TableManager
from bot.tables.state.table import Table
from bot.tables.viewing import view_table
from games.view import View

_TOO_FAST_SECONDS = 60
_CLOSED = "I cannot DM you, so tap **My cards** on the table to see your hand. `/settings` turns DMs back on."


class CardsByDM:
    """One player's DMs from one table."""

    def __init__(
        self, table: Table, player: int, posted: Posted | None, manager: TableManager, outbox: Outbox
    ) -> None:
        self._table = table
        self._player = player
        self._posted = posted
        self._manager = manager
        self._outbox = outbox
        self._updater = Updater(manager.scheduler, self._deliver)
        self._uploads = Uploads()
        self._is_unknown = False
        self._given_up_on = 0  # A hand number.

    def changed(self, table: Table) -> None:
        self._table = table
        if self._due():
            self._updater.wake()

    def _mark_unknown(self) -> None:
        self._is_unknown = True
        self._updater.wake()

    def _due(self) -> tuple[Person, View, int] | None:
        """The person, their view and its revision, if they have cards that their DM does not show."""
        table, posted = self._table, self._posted
        person = table.people.get(self._player)
        if not (person and person.dms) or table.hand_number == self._given_up_on:
            return None
        if (view := table.view(person.id)) is None or view.seat is None:
            return None
        revision = hash((view.cards, view.board))  # Of whole numbers, so the same in every run.
        is_sent = posted is not None and posted.hand_number == table.hand_number and not self._is_unknown
        if posted and is_sent and (posted.revision == revision or view.seat not in view.live):
            return None
        return person, view, revision

    async def _deliver(self) -> None:
        if self._due():
            await self._outbox.dm_budget.spend()
        if not (due := self._due()):
            return
        person, number = due[0], self._table.hand_number
        try:
            try:
                await self._send(*due)
            except CALL_FAILED as error:
                await self._react(classify(error, "A DM"), person, number)
        except StorageError:
            self._updater.back_off()

    async def _send(self, person: Person, view: View, revision: int) -> None:
        table, outbox = self._table, self._outbox
        if (channel_id := person.dm_channel_id) is None:
            if self._manager.scheduler.monotonic() < outbox.no_new_dms_until:
                self._updater.back_off()
                return
            # Stored, because opening DMs is throttled and the library remembers only a few.
            channel_id = await outbox.open_dm(person.user_id)
            await self._manager.update_person(person, dm_channel_id=channel_id)
        self._is_unknown = False
        contents, frame = (
            Contents(self._uploads, self._mark_unknown),
            dm_frame(view_table(table, person.id), view),
        )
        if self._posted and self._posted.hand_number == table.hand_number:
            message_id = self._posted.message_id
            self._posted = self._posted._replace(revision=0)  # An edit that fails may still have been made.
            await contents.draw(frame, partial(outbox.edit, channel_id, message_id))
        else:
            nonce = f"{table.id}-{table.hand_number}-{person.id}"[-25:]
            message_id, is_outdated = await contents.draw(frame, partial(outbox.send, channel_id, nonce))
            if is_outdated:
                contents.mark_unknown()
        self._posted = Posted(message_id, table.hand_number, 0 if self._is_unknown else revision)
        self._updater.recovered()
        await outbox.remember(table.id, str(person.id), self._posted)

    async def _react(self, failure: Failure, person: Person, hand_number: int) -> None:
        if failure is Failure.DMS_TOO_FAST:
            self._outbox.no_new_dms_until = self._manager.scheduler.monotonic() + _TOO_FAST_SECONDS
        if failure in (Failure.PASSING, Failure.DMS_TOO_FAST):
            self._updater.back_off()
            return
        self._given_up_on = hand_number
        if failure is Failure.CHANNEL_GONE:
            await self._manager.update_person(person, dm_channel_id=None)
        elif failure is Failure.DMS_CLOSED:
            await self._manager.update_person(person, dms=False)
            try:
                await self._outbox.ping(self._table.channel_id, person.user_id, _CLOSED)
            except CALL_FAILED as error:
                classify(error, "Telling a player that their DMs are closed")
