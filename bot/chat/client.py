"""The Discord client: it loads the cogs, routes events, and gives each table a room."""

import hashlib
import json
import logging
from contextlib import suppress
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import clicks
from bot.chat.failures import CALL_FAILED, classify
from bot.chat.gateway import GatewayWatch
from bot.chat.outbox import Outbox
from bot.chat.payload import NO_MENTIONS
from bot.chat.reply import Reply
from bot.chat.room import Room
from bot.storage import journal, players, servers
from bot.storage.database import Database
from bot.storage.journal import Posted
from bot.storage.players import Person
from bot.storage.servers import Server
from bot.tables.clock import Clock
from bot.tables.errors import NoTable
from bot.tables.hosting import Caller
from bot.tables.manager import TableManager
from bot.tables.step import Pace
from bot.tables.table import Table
from bot.tables.thinker import ProcessThinker, Thinker

log = logging.getLogger(__name__)

COGS = ("games", "mixed", "table", "chips", "study", "personal", "admin")
Interaction = discord.Interaction["PokerBot"]

# The bot has no voice, so the library need not warn that it lacks the packages for it.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class CommandTree(app_commands.CommandTree["PokerBot"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        self.client.reply(interaction)  # Starts the three-second watch.
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await self.client.reply(interaction).refuse(cause)


class PokerBot(commands.AutoShardedBot):
    def __init__(
        self, database: Database, pace: Pace, rng: Random | None = None, thinker: Thinker | None = None
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=CommandTree,
            # Neither is privileged. Messages are only counted, to know when a table has scrolled away.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            max_ratelimit_timeout=30,  # A longer wait is raised, not slept through.
            allowed_mentions=NO_MENTIONS,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.database = database
        self.clock = Clock(lambda: discord.utils.utcnow().timestamp())
        self._computers = thinker or ProcessThinker()
        self.analyst = thinker or ProcessThinker(max_waiting=20)  # Apart, so that /odds never slows a table.
        self.manager = TableManager(database, self.clock, rng or SystemRandom(), pace, self._computers)
        self.rooms: dict[int, Room] = {}
        self._outbox = Outbox(self, self.manager)
        self._gateway = GatewayWatch(self)
        self.manager.on_change = self._table_changed
        self.manager.is_reachable = self._gateway.is_alive

    async def setup_hook(self) -> None:
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        await self._sync_commands()
        await self.manager.resume()
        messages = await journal.messages(self.database)
        for table in self.manager.tables:
            self._open_room(table, messages.get(table.id, {}))

    async def close(self) -> None:
        await self.manager.stop()
        self._computers.stop()
        self.analyst.stop()
        await super().close()

    def reply(self, interaction: Interaction) -> Reply:
        if "reply" not in interaction.extras:
            interaction.extras["reply"] = Reply(interaction, self.clock, self.manager.tasks)
        reply: Reply = interaction.extras["reply"]
        return reply

    async def enrol(self, interaction: Interaction, member: discord.User | None = None) -> Person:
        user = member or interaction.user
        return await players.enrol(
            self.database, interaction.guild_id or 0, user.id, user.display_name, self.clock.now()
        )

    async def find_person(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> Person | None:
        """Unlike `enrol`, this stores nothing about a stranger."""
        return await players.find(self.database, interaction.guild_id or 0, (member or interaction.user).id)

    async def server(self, interaction: Interaction) -> Server:
        return await self.database.inspect(
            lambda connection: servers.load_server(connection, interaction.guild_id or 0)
        )

    def room(self, interaction: Interaction) -> Room:
        room = self.rooms[self.manager.in_channel(interaction.channel_id or 0).id]
        room.publisher.heard_from(self.reply(interaction))
        return room

    def caller(self, interaction: Interaction, table: Table) -> Caller:
        return Caller(table.player_of(interaction.user.id), interaction.permissions.manage_guild)

    async def on_interaction(self, interaction: Interaction) -> None:
        self._gateway.heard(interaction.guild_id or 0)
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            reply = Reply(interaction, self.clock, self.manager.tasks)
            try:
                await clicks.route(self, reply)
            except Exception as error:
                await reply.refuse(error)

    async def on_message(self, message: discord.Message, /) -> None:
        if message.author != self.user and (room := self._room_in(message.channel.id)):
            room.publisher.count_chat()

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for thread in getattr(channel, "threads", ()):
            self._abandon(thread.id, "Its channel was deleted.")
        self._abandon(channel.id, "Its channel was deleted.")

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._abandon(event.thread_id, "Its thread was deleted.")

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            self._abandon(event.thread_id, "Its thread was locked.")

    async def on_guild_remove(self, server: discord.Guild) -> None:
        for room in self._rooms_of(server):
            room.publisher.abandon("The bot was removed from the server.")

    async def on_guild_channel_update(
        self, _: object, after: discord.abc.GuildChannel | discord.Role
    ) -> None:
        """Permissions may have been mended."""
        for room in self._rooms_of(after.guild):
            room.publisher.try_again()

    on_guild_role_update = on_guild_channel_update

    async def on_shard_disconnect(self, shard: int) -> None:
        self._gateway.went_down(shard)

    async def on_shard_ready(self, shard: int) -> None:
        self.manager.tasks.spawn(self._gateway.came_up(shard))

    on_shard_resumed = on_shard_ready

    async def _sync_commands(self) -> None:
        """Only when they have changed, because Discord rations it."""
        described = [
            self.application_id,
            *(command.to_dict(self.tree) for command in self.tree.get_commands()),
        ]
        digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()
        if digest != await servers.synced_commands(self.database):
            try:
                await self.tree.sync()
            except CALL_FAILED as error:  # The tables matter more, and the next start tries again.
                log.warning("The commands could not be updated (%s)", classify(error, "Syncing").name)
                return
            await servers.save_synced_commands(self.database, digest)

    def _table_changed(self, table: Table) -> None:
        if table.id in self.rooms:
            self.rooms[table.id].changed(table)
        elif not table.closed:
            self._open_room(table, {})  # The start command shows it.

    def _open_room(self, table: Table, messages: dict[str, Posted]) -> None:
        self.rooms[table.id] = Room(
            table, messages, self.manager, self._outbox, lambda: self.rooms.pop(table.id)
        )

    def _room_in(self, channel_id: int) -> Room | None:
        with suppress(NoTable):
            return self.rooms.get(self.manager.in_channel(channel_id).id)
        return None

    def _rooms_of(self, server: discord.Guild) -> list[Room]:
        return [room for room in self.rooms.values() if room.table.server_id == server.id]

    def _messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if (room := self._room_in(channel_id)) and any(map(room.publisher.owns, message_ids)):
            room.publisher.repost(gone=True)

    def _abandon(self, channel_id: int, why: str) -> None:
        if room := self._room_in(channel_id):
            room.publisher.abandon(why)
