"""Calls to Discord that use no interaction's token, and so share its limit of 50 a second."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.chat.api import raw_calls
from bot.chat.api.failures import Failure, meaning, with_time_limit
from bot.chat.api.payload import Payload, says
from bot.scheduler import Scheduler
from bot.storage import journal
from bot.storage.files import StorageError
from bot.storage.journal import Posted
from bot.tables.manager import TableManager

log = logging.getLogger(__name__)

GLOBAL_RATE, DM_RATE = 43, 39


class Budget:
    """Spaces calls out to `rate` a second after a burst. The library would only slow down once refused."""

    def __init__(self, scheduler: Scheduler, rate: int, burst: int) -> None:
        self._scheduler = scheduler
        self._gap = 1 / rate
        self._burst = burst
        self._spent_until = 0.0
        self._turn = asyncio.Lock()

    async def spend(self) -> None:
        # One waits at a time, or all whose time came while the loop was busy would go together.
        async with self._turn:
            if (wait := self._spent_until - self._scheduler.monotonic() - (self._burst - 1) * self._gap) > 0:
                await asyncio.sleep(wait)
            self._spent_until = max(self._spent_until, self._scheduler.monotonic()) + self._gap


class Sent(NamedTuple):
    """A message that has just been posted."""

    message_id: int
    is_outdated: bool  # The nonce brought back an earlier message, which says something else.


class Outbox:
    """Sends, edits and deletes messages by their ids, paced to stay within the global limit."""

    def __init__(self, client: discord.Client, manager: TableManager) -> None:
        self._client = client
        self._manager = manager
        # Together they stay short of 50, since calls that the network has held up arrive together.
        self._budget = Budget(manager.scheduler, rate=GLOBAL_RATE, burst=3)
        # DMs wait here first, which keeps the rest of the budget for tables.
        self.dm_budget = Budget(manager.scheduler, rate=DM_RATE, burst=14)
        self.no_new_dms_until = 0.0
        self.is_quarantined = False  # Discord has stopped the bot's DMs.

    async def send(self, channel_id: int, nonce: str | None, body: Payload) -> Sent:
        """Discord returns the earlier message for a nonce it has just seen, so a retry posts no twin."""
        await self._budget.spend()
        once = nonce or secrets.token_hex(8)  # The library makes retries of its own.
        try:
            message = await with_time_limit(raw_calls.post(self._client, channel_id, once, body))
        except discord.HTTPException as error:
            if nonce and meaning(error) is Failure.MESSAGE_GONE:  # The earlier message has been deleted.
                return await self.send(channel_id, None, body)
            raise
        return Sent(int(message["id"]), not says(message, body))

    async def ping(self, channel_id: int, user_id: int, text: str) -> int:
        return await self.call(channel_id, None, [user_id], f"<@{user_id}> {text}")

    async def call(self, channel_id: int, nonce: str | None, user_ids: Sequence[int], content: str) -> int:
        """Notify these people and nobody else, whoever else the content mentions."""
        body = {"content": content, "allowed_mentions": {"parse": [], "users": list(map(str, user_ids))}}
        return (await self.send(channel_id, nonce, body)).message_id

    async def open_thread(self, parent_id: int, name: str) -> int:
        """With no time limit, since a call that was given up on could still make a thread."""
        await self._budget.spend()
        thread = await self._client.http.start_thread_without_message(
            parent_id, name=name, auto_archive_duration=1440, type=discord.ChannelType.public_thread.value
        )
        return int(thread["id"])

    async def edit(self, channel_id: int, message_id: int, body: Payload) -> None:
        await self._budget.spend()
        await with_time_limit(raw_calls.edit_by_id(self._client, channel_id, message_id, body))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._budget.spend()
        await with_time_limit(self._client.http.delete_message(channel_id, message_id))

    async def spend_behind_tables(self) -> None:
        await self.dm_budget.spend()
        await self._budget.spend()

    async def open_dm(self, user_id: int) -> int:
        await self.spend_behind_tables()
        return (await with_time_limit(self._client.create_dm(discord.Object(user_id)))).id

    async def look_at(self, channel_id: int) -> None:
        """Fails as a post would, where the bot is not in the server or in a private thread."""
        await self._budget.spend()
        await with_time_limit(self._client.http.get_channel(channel_id))

    async def remember(self, table_id: int, slot: str, posted: Posted | None) -> None:
        """For the next start. If it is lost, that start only posts the message anew."""
        try:
            await journal.save_message(self._manager.database, table_id, slot, posted)
        except StorageError:
            log.warning("Table %d: a message id could not be saved", table_id)
