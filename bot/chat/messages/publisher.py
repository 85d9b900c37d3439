"""Keeps a table's public message showing its latest state. Each hand gets a new message."""

from collections.abc import Callable
from functools import partial

import discord

from bot.chat.api.failures import CALL_FAILED, Failure, classify
from bot.chat.api.outbox import Outbox
from bot.chat.api.reply import Reply, Token
from bot.chat.api.uploads import Uploads
from bot.chat.messages.contents import Contents
from bot.chat.messages.public_message import PublicMessage
from bot.chat.messages.reposts import Reposts
from bot.chat.messages.updater import Updater, retry_in_background
from bot.chat.messages.visibility import Visibility
from bot.display.frame import Frame
from bot.display.table import result_frame, table_frame
from bot.storage.journal import Posted
from bot.tables.manager import TableManager
from bot.tables.state.phase import CloseReason
from bot.tables.state.table import Table
from bot.tables.view import TableView
from bot.tables.viewing import view_table

SLOT = "table"
_NOT_EDITABLE = (Failure.MESSAGE_GONE, Failure.MESSAGE_TOO_OLD, Failure.THREAD_ARCHIVED)
_FORBIDDEN, _ENDED = object(), object()  # Reasons to hold the updater.


class Publisher:
    """Posts, edits and reposts the message that everyone in the channel sees."""

    def __init__(
        self,
        table: Table,
        posted: Posted | None,
        manager: TableManager,
        outbox: Outbox,
        on_end: Callable[[bool], None],
    ) -> None:
        """`on_end` is called when nothing more will be shown, with whether the channel still works."""
        self.table = table
        self.updater = Updater(manager.scheduler, self._update)
        self.uploads = Uploads()
        self._manager = manager
        self._outbox = outbox
        self._on_end: Callable[[bool], None] | None = on_end
        self._reposts = Reposts(manager.scheduler, self.updater.wake)
        self._visibility = Visibility(table.id, manager, partial(self.abandon, CloseReason.NEVER_SHOWN))
        self._message = posted and PublicMessage(
            outbox, table.channel_id, posted.message_id, posted.hand_number, self._new_contents()
        )
        self._latest: Frame | None = None
        self._past_hands: dict[int, Table] = {}  # The last state of each hand not yet left as a result.
        self._hides_names = False

    def owns(self, message_id: int) -> bool:
        return self._message is not None and self._message.id == message_id

    def changed(self, table: Table) -> None:
        if self.table.hand_number < table.hand_number:
            self._past_hands[self.table.hand_number] = self.table
        self.table, self._latest = table, None
        if self._on_end:
            self._visibility.expect(table.turn)
        self.updater.wake()

    def heard_from(self, reply: Reply) -> None:
        self.uploads.permitted = reply.can_attach
        self.try_again()

    def try_again(self) -> None:
        """After a 403, only a sign that something has changed is worth another call."""
        self.updater.release(_FORBIDDEN)

    def count_chat(self) -> None:
        self._reposts.count_chat()

    def repost(self, *, gone: bool = False) -> None:
        if gone and self._message:
            self._message.is_editable = False
        self._reposts.ask()

    def abandon(self, why: CloseReason) -> None:
        self._manager.abandon(self.table.id, why)
        self._end(reachable=False)

    async def open_with(self, reply: Reply) -> None:
        """The reply to the start command is the table itself."""
        if reply.is_late or self._message:
            await reply.say("Your table is open.")
            return
        table, contents = self.table, self._new_contents()
        try:
            _, message_id = await contents.draw(self._frame(), partial(reply.send, public=True))
        except CALL_FAILED as error:
            classify(error, "Opening a table")
            message_id = await reply.find_response()
        if message_id and self._message:  # The reply was so slow that the table has been posted without it.
            self._delete(message_id)
        elif message_id:
            await self._adopt(message_id, table, contents, reply.token)

    async def answer(self, reply: Reply) -> None:
        """Draw the table in the response to a click on it."""
        clicked, message, table = reply.interaction.message, self._message, self.table
        if not (
            clicked and message and clicked.id == message.id and message.hand_number >= table.hand_number
        ):
            # Until hand 1 has a result, an older message can only be a lobby that a crash left behind.
            if clicked and message and message.hand_number == 1 and clicked.id < message.id:
                self._delete(clicked.id)
            await reply.acknowledge()
            return
        try:
            await message.contents.draw(self._frame(), reply.update)
        except CALL_FAILED as error:
            # The action stands. The updater shows it, and finds out if the failure is a lasting one.
            if classify(error, "Answering a click") is not Failure.TOKEN_DEAD:
                await reply.acknowledge()
        else:
            message.token = reply.token
            self._visibility.shown(table.turn, self.table.turn)

    async def _update(self) -> None:
        table, frame, message = self.table, self._frame(), self._message
        editing = message if message and not self._is_time_to_replace(message) else None
        if editing and not editing.is_editable:
            return  # A repost is on its way.
        try:
            await (editing.show(frame) if editing else self._post(table, frame))
        except CALL_FAILED as error:
            failure = classify(error, f"Showing table {table.id}")
            if editing and (failure in _NOT_EDITABLE or isinstance(error, discord.RateLimited)):
                self.repost(gone=True)
            else:
                self._react(failure)
            return
        self.updater.recovered()
        self._visibility.shown(table.turn, self.table.turn)
        if table.is_closed and self._message and self._message.contents.shows(self._frame()):
            self._end(reachable=True)

    def _is_time_to_replace(self, message: PublicMessage) -> bool:
        if self._reposts.is_due or message.hand_number < self.table.hand_number:
            return True
        return message.is_old(self._manager.scheduler.now())

    def _react(self, failure: Failure) -> None:
        if failure in (Failure.CHANNEL_GONE, Failure.THREAD_ARCHIVED):
            self.abandon(CloseReason.CHANNEL_UNUSABLE)
        elif failure is Failure.TEXT_BLOCKED and not self._hides_names:
            self._hides_names, self._latest = True, None
            self.updater.wake()
        elif failure is Failure.TOKEN_DEAD:
            self.updater.back_off()
        elif failure in (Failure.PASSING, Failure.OUR_FAULT):
            self._visibility.lost()
            self.updater.back_off()
        elif self.table.is_closed:
            self._end(reachable=False)
        else:
            self._visibility.lost()
            self.updater.hold(_FORBIDDEN)

    async def _post(self, table: Table, frame: Frame) -> None:
        # The same until a post has been remembered, so that neither a retry nor a restart posts a twin.
        nonce = f"{table.id % 10**6}-{(self._message.id if self._message else table.channel_id) % 10**18}"
        contents = self._new_contents()
        sent = await contents.draw(frame, partial(self._outbox.send, table.channel_id, nonce))
        if sent.is_outdated:
            contents.mark_unknown()
        await self._adopt(sent.message_id, table, contents)

    async def _adopt(
        self, message_id: int, table: Table, contents: Contents, token: Token | None = None
    ) -> None:
        old, hand_number = self._message, max(1, table.hand_number)  # The lobby's message becomes hand 1's.
        self._message = PublicMessage(
            self._outbox, table.channel_id, message_id, hand_number, contents, token
        )
        self._reposts.posted()
        if old:
            last = self._past_hands.get(old.hand_number)
            retiring = partial(self._retire, old, old.hand_number < hand_number, last)
            old.contents.on_unknown = retry_in_background(
                self._manager.scheduler, "Retiring a table message", retiring
            ).wake
        else:
            await self._remember()
        self._past_hands = {
            number: last for number, last in self._past_hands.items() if number >= hand_number
        }

    async def _retire(self, old: PublicMessage, is_finished: bool, last: Table | None) -> None:
        """The new message is remembered only afterwards, so that a restart would finish this job."""
        try:
            if not is_finished:
                await old.delete()
            elif last:
                await old.show(result_frame(self._as_allowed(last)))
            else:  # After a restart the hand's last state is not at hand.
                await old.remove_buttons()
        finally:
            await self._remember()

    async def _remember(self) -> None:
        if (message := self._message) and self._on_end:
            await self._outbox.remember(self.table.id, SLOT, Posted(message.id, message.hand_number))

    def _delete(self, message_id: int) -> None:
        retry_in_background(
            self._manager.scheduler,
            "Deleting a twin",
            partial(self._outbox.delete, self.table.channel_id, message_id),
        )

    def _end(self, *, reachable: bool) -> None:
        on_end, self._on_end = self._on_end, None
        if on_end:
            self.updater.hold(_ENDED)
            self._visibility.stop()
            on_end(reachable)

    def _new_contents(self) -> Contents:
        return Contents(self.uploads, self.updater.wake)

    def _frame(self) -> Frame:
        self._latest = self._latest or table_frame(self._as_allowed(self.table))
        return self._latest

    def _as_allowed(self, table: Table) -> TableView:
        """Names are the only text of ours that people write, so they go once AutoMod has objected."""
        view = view_table(table)
        if not self._hides_names:
            return view
        people = enumerate(table.people.values(), start=1)
        return view._replace(people={one.id: one._replace(name=f"Player {number}") for number, one in people})
