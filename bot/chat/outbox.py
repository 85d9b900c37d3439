"""Calls to Discord that use no interaction's token, and so share its limit of 50 a second."""

import asyncio
import logging

import discord

from bot.chat.failures import CALL_FAILED, classify
from bot.chat.payload import Payload, as_new
from bot.chat.screen import CALL_SECONDS, Budget
from bot.storage import journal
from bot.storage.files import StorageError
from bot.storage.journal import Posted
from bot.tables.manager import TableManager

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, client: discord.Client, manager: TableManager) -> None:
        self._client = client
        self._manager = manager
        self._budget = Budget(manager.clock, rate=38, burst=12)
        # DMs wait here first, which keeps the rest of the budget for tables.
        self.dm_budget = Budget(manager.clock, rate=28, burst=20)
        self.no_new_dms_until = 0.0

    async def send(self, channel_id: int, body: Payload, nonce: str | None = None) -> int:
        """Discord returns the earlier message for a nonce it has just seen, so a retry posts no twin."""
        await self._budget.spend()
        async with asyncio.timeout(CALL_SECONDS):
            channel = self._client.get_partial_messageable(channel_id)
            return (await channel.send(**as_new(body | {"nonce": nonce}))).id

    async def ping(self, channel_id: int, user_id: int, text: str) -> int:
        """The only way in which the bot notifies anyone in a channel."""
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user_id)])
        return await self.send(channel_id, {"content": f"<@{user_id}> {text}", "allowed_mentions": mentions})

    async def edit(self, channel_id: int, message_id: int, body: Payload) -> None:
        await self._budget.spend()
        async with asyncio.timeout(CALL_SECONDS):
            await self._message(channel_id, message_id).edit(**body)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """If it fails, the message is only clutter."""
        await self._budget.spend()
        try:
            await self._message(channel_id, message_id).delete()
        except CALL_FAILED as error:
            classify(error, "Deleting a message")

    async def open_dm(self, user_id: int) -> int:
        await self._budget.spend()
        async with asyncio.timeout(CALL_SECONDS):
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def remember(self, table_id: int, slot: str, posted: Posted | None) -> None:
        """For the next start. If it is lost, that start only posts the message anew."""
        try:
            await journal.save_message(self._manager.database, table_id, slot, posted)
        except StorageError:
            log.warning("Table %d: a message id could not be saved", table_id)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
