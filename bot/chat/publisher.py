"""Keeps a table's public message showing its latest state, and stops its clocks while that fails."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.failures import CALL_FAILED, Failure, classify
from bot.chat.outbox import Outbox
from bot.chat.payload import Payload
from bot.chat.reply import Reply, Token
from bot.chat.screen import CALL_SECONDS, Painter, Screen
from bot.display.frame import Frame
from bot.display.table import result_frame, table_frame
from bot.storage.journal import Posted
from bot.tables.clock import Alarm
from bot.tables.manager import UNSEEN, TableManager
from bot.tables.table import Table, Turn

SLOT = "table"
SCROLLED_AWAY = 10  # Chat messages below the table.
FOLLOW_SECONDS = 30  # The least time between reposts that follow the chat.
REPOST_SECONDS = 5  # The same, when the message is gone or someone asks for it.
OLD_SECONDS = 55 * 60  # Discord rations edits of a message over an hour old.
LAG_SECONDS = 5
GIVE_UP_SECONDS = 30 * 60


class Publisher:
    def __init__(
        self,
        table: Table,
        posted: Posted | None,
        manager: TableManager,
        outbox: Outbox,
        on_end: Callable[[bool], None],
    ) -> None:
        """`on_end` is called once, when nothing more will be shown, with whether the channel still works."""
        self.table = table
        self.painter = Painter(manager.clock, manager.tasks, self._paint)
        self._manager = manager
        self._outbox = outbox
        self._on_end = on_end
        self._posted = posted
        self._posted_at = 0.0
        self._screen = Screen()
        self._token: Token | None = None
        self._latest: Frame | None = None
        self._past_hands: dict[int, Table] = {}  # The last state of each hand not yet left as a result.
        self._turn_shown: Turn | None = None
        self._chat_below = 0
        self._repost_due = self._is_gone = self._maybe_posted = self._forbidden = self._ended = False
        self._can_attach = True
        self._text_only = self._nameless = False
        self._repost = Alarm(manager.clock, self._repost_now)
        self._recheck = Alarm(manager.clock, self.redraw)
        self._lag = Alarm(manager.clock, self._freeze)
        self._give_up = Alarm(
            manager.clock, lambda: self.abandon("The table could not be shown for half an hour.")
        )

    def owns(self, message_id: int) -> bool:
        return self._posted is not None and self._posted.message_id == message_id

    def changed(self, table: Table) -> None:
        if self.table.hand_number < table.hand_number:
            self._past_hands[self.table.hand_number] = self.table
        self.table, self._latest = table, None
        if table.turn != self._turn_shown and not self._lag.is_set and not self._ended:
            self._lag.set(LAG_SECONDS)
        self.painter.wake()

    def heard_from(self, reply: Reply) -> None:
        if self._can_attach != reply.can_attach:
            self._can_attach, self._latest = reply.can_attach, None
        self.try_again()

    def try_again(self) -> None:
        """After a 403, only a sign that something has changed is worth another call."""
        if self._forbidden:
            self._forbidden = False
            self.painter.wake()

    def redraw(self) -> None:
        self._screen.showing, self._forbidden = None, False
        self.painter.wake()

    def count_chat(self) -> None:
        self._chat_below += 1
        if self._chat_below == SCROLLED_AWAY and not self._repost.is_set:
            self.repost(FOLLOW_SECONDS)

    def repost(self, after_last: float = REPOST_SECONDS, *, gone: bool = False) -> None:
        self._is_gone |= gone
        self._repost.set(self._posted_at + after_last - self._manager.clock.now())

    async def open_with(self, reply: Reply) -> None:
        """The reply to the start command is the table itself."""
        if reply.is_late or self._posted:
            await reply.say("Your table is open.")
            return
        table = self.table
        try:
            self._token, message_id = await self._screen.draw(self._frame(), partial(reply.send, public=True))
        except CALL_FAILED as error:
            classify(error, "Opening a table")
            return
        if message_id and self._posted:  # The reply was so slow that the table has been posted without it.
            self._token, self._screen = None, Screen()
            await self._outbox.delete(table.channel_id, message_id)
        elif message_id:
            await self._adopt(message_id, table)

    async def answer(self, reply: Reply) -> None:
        """Draw the table in the response to a click on it."""
        message, screen, table = reply.interaction.message, self._screen, self.table
        if not (message and self.owns(message.id)) or self._is_past():
            await reply.acknowledge()
            return
        try:
            await screen.draw(self._frame(), reply.update)
        except CALL_FAILED as error:
            # The action stands. The painter shows it, and finds out if the failure is a lasting one.
            classify(error, "Answering a click")
            await reply.acknowledge()
        else:
            if screen is self._screen:
                self._token = reply.token
                self._shown(table)

    def _frame(self) -> Frame:
        self._latest = self._latest or self._dress(self.table, table_frame)
        return self._latest

    def _dress(self, table: Table, draw: Callable[[Table], Frame]) -> Frame:
        if self._nameless:
            table = table.copy()
            people = enumerate(table.people.values(), start=1)
            table.people = {person.id: person._replace(name=f"Player {number}") for number, person in people}
        frame = draw(table)
        return frame if self._can_attach and not self._text_only else frame._replace(picture=None)

    def _is_past(self) -> bool:
        return self._posted is not None and self._posted.hand_number < self.table.hand_number

    def _is_old(self) -> bool:
        assert self._posted
        posted_at = discord.utils.snowflake_time(self._posted.message_id).timestamp()
        return self._manager.clock.now() - posted_at > OLD_SECONDS

    async def _paint(self) -> None:
        if self._ended or self._forbidden or (self._is_gone and not self._repost_due):
            return
        table, frame = self.table, self._frame()
        is_current = frame == self._screen.showing
        posting = (
            not self._posted or self._is_past() or self._repost_due or (not is_current and self._is_old())
        )
        try:
            if posting:
                await self._post(table, frame)
            elif not is_current:
                await self._screen.draw(frame, partial(self._edit, self._posted, self._token))
        except CALL_FAILED as error:
            if isinstance(error, TimeoutError):  # It may yet land, on top of a newer frame.
                self._recheck.set(3 * CALL_SECONDS)
            self._react(classify(error, f"Showing table {table.id}"), frame, posting)
            return
        self._shown(table)
        if self._screen.showing != self._frame():
            self.painter.wake()
        elif self.table.closed:
            self._end(reachable=True)

    async def _edit(self, posted: Posted | None, token: Token | None, body: Payload) -> None:
        assert posted
        if token and token.expires > self._manager.clock.now():
            async with asyncio.timeout(CALL_SECONDS):
                await token.edit(body)
        else:
            await self._outbox.edit(self.table.channel_id, posted.message_id, body)

    async def _post(self, table: Table, frame: Frame) -> None:
        old, screen = self._posted, Screen()
        nonce = f"{table.id % 10**6}-{(old.message_id if old else table.channel_id) % 10**18}"
        # After a restart or a lost reply, the nonce may bring back an earlier message with an older frame.
        may_be_twin = self._maybe_posted or (old is not None and not self._posted_at)
        self._maybe_posted = True
        message_id = await screen.draw(frame, lambda body: self._outbox.send(table.channel_id, body, nonce))
        if may_be_twin:
            screen.showing = None
        if old and not self._is_gone:
            if old.hand_number < table.hand_number:
                last, edit = self._past_hands.get(old.hand_number), partial(self._edit, old, self._token)
                self._manager.tasks.spawn(self._leave_result(last, self._screen, edit))
            else:
                self._manager.tasks.spawn(self._outbox.delete(table.channel_id, old.message_id))
        self._screen, self._token = screen, None
        await self._adopt(message_id, table)

    async def _adopt(self, message_id: int, table: Table) -> None:
        self._posted = Posted(message_id, max(1, table.hand_number))  # The lobby's message becomes hand 1's.
        self._posted_at, self._chat_below = self._manager.clock.now(), 0
        self._past_hands = {
            number: last for number, last in self._past_hands.items() if number >= table.hand_number
        }
        self._repost_due = self._is_gone = self._maybe_posted = False
        self._repost.cancel()
        await self._outbox.remember(table.id, SLOT, self._posted)

    async def _leave_result(
        self, last: Table | None, screen: Screen, edit: Callable[[Payload], Awaitable[None]]
    ) -> None:
        """After a restart the hand's last state is not at hand, so its message only loses its buttons."""
        try:
            await (screen.draw(self._dress(last, result_frame), edit) if last else edit({"view": None}))
        except CALL_FAILED as error:
            classify(error, "Leaving a hand's result")

    def _shown(self, table: Table) -> None:
        self._turn_shown = table.turn
        self.painter.recovered()
        if table.turn == self.table.turn:
            self._lag.cancel()
        self._give_up.cancel()
        if self._manager.is_frozen(table.id, UNSEEN):
            self._manager.tasks.spawn(self._manager.thaw(table.id, UNSEEN))

    def _react(self, failure: Failure, frame: Frame, was_posting: bool) -> None:
        if failure is Failure.CHANNEL_GONE or (failure is Failure.THREAD_ARCHIVED and was_posting):
            self.abandon("The channel is gone or locked.")
        elif failure is Failure.MESSAGE_GONE and not was_posting:
            self.repost(gone=True)
        elif failure in (Failure.MESSAGE_TOO_OLD, Failure.THREAD_ARCHIVED) and not was_posting:
            self._repost_now()
        elif failure is Failure.TOKEN_DEAD and self._token:
            self._token = None
            self.painter.wake()
        elif failure in (Failure.NO_UPLOADS, Failure.FORBIDDEN) and frame.picture:
            # A 403 may be about Attach Files alone. If so, the next click says when that is mended.
            self._text_only, self._can_attach, self._latest = failure is Failure.NO_UPLOADS, False, None
            self.painter.wake()
        elif failure is Failure.TEXT_BLOCKED and not self._nameless:
            self._nameless, self._latest = True, None
            self.painter.wake()
        elif failure in (Failure.PASSING, Failure.OUR_FAULT):
            self._freeze()
            self.painter.back_off()
        elif self.table.closed:
            self._end(reachable=False)
        else:
            self._freeze()
            self._forbidden = True

    def _repost_now(self) -> None:
        self._repost_due = True
        self.painter.wake()

    def _freeze(self) -> None:
        self._manager.freeze(self.table.id, UNSEEN)
        if not self._give_up.is_set:
            self._give_up.set(GIVE_UP_SECONDS)

    def abandon(self, why: str) -> None:
        self._manager.abandon(self.table.id, why)
        self._end(reachable=False)

    def _end(self, *, reachable: bool) -> None:
        if not self._ended:
            self._ended = True
            for alarm in (self._repost, self._recheck, self._lag, self._give_up):
                alarm.cancel()
            self._on_end(reachable)
