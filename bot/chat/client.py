"""The Discord client: it loads the cogs and passes Discord's events on."""

import logging
from contextlib import AsyncExitStack, suppress
from random import Random, SystemRandom

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.api.command_sync import sync_commands
from bot.chat.api.emoji import CardEmojiSet
from bot.chat.api.member_names import MemberNames
from bot.chat.api.outbox import Outbox
from bot.chat.api.preferences import Preferences
from bot.chat.api.reply import Reply
from bot.chat.api.time_limit import LONGEST_SLEEP
from bot.chat.calendar.runner import Calendar
from bot.chat.calendar.seasons import SeasonTimer
from bot.chat.expiry import expire_daily
from bot.chat.gateway import GatewayWatch
from bot.chat.interactions.request import Request
from bot.chat.interactions.router import route
from bot.chat.interactions.slow_commands import SlowCommands
from bot.chat.interactions.welcome.joining import welcome
from bot.chat.messages.open_tables import OpenTables
from bot.chat.pickers import Pickers
from bot.chat.screens.buttons.ids import set_restore_tag
from bot.config import Contacts, WebAddress
from bot.ids import ChannelId, ServerId, UserId
from bot.languages import for_locale
from bot.scheduler import Clock
from bot.storage import removals, restores, servers
from bot.storage.database import Database
from bot.storage.files import StorageError
from bot.tables.manager import TableManager
from bot.tables.private.practice import Practice
from bot.tables.state.phase import CloseReason
from bot.tables.terms import Pace
from bot.tables.workers import ProcessWorker, Worker
from bot.web.site import Site
from games.language import set_language
from games.players.trained.badugi.tables import TRAINED, load_table

COGS = (
    "games",
    "practice",
    "mixed",
    "night",
    "table",
    "chips",
    "league",
    "study",
    "progress",
    "personal",
    "admin",
)
Interaction = discord.Interaction["PokerBot"]

# The bot has no voice, so the library need not warn that it lacks the packages for it.
logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in str(record.msg))


class CommandTree(app_commands.CommandTree["PokerBot"]):
    """Makes sure that every slash command is answered, with its refusal if it has one."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:  # It cannot ask for time.
            set_language(for_locale(interaction.locale.value))
        else:
            await self.client.request(interaction).use_own_language()
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await self.client.request(interaction).reply.refuse(cause)


class PokerBot(commands.AutoShardedBot):
    """The one client, with a shard for each 2,500 servers."""

    def __init__(
        self,
        database: Database,
        pace: Pace,
        rng: Random | None = None,
        worker: Worker | None = None,
        contacts: Contacts | None = None,
        web: WebAddress | None = None,
    ) -> None:
        trace = aiohttp.TraceConfig()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=CommandTree,
            # Neither is privileged. Messages are only counted, to know when a table has scrolled away.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_SLEEP,
            http_trace=trace,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.database = database
        self.contacts = contacts or Contacts()
        self._play_worker = worker or ProcessWorker()
        # They have a worker of their own, so that /odds never slows a table.
        self._slow_commands = SlowCommands(worker or ProcessWorker())
        self._member_names = MemberNames()
        clock = Clock(lambda: discord.utils.utcnow().timestamp())
        rng = rng or SystemRandom()
        self.manager = TableManager(database, clock, rng, pace, self._play_worker)
        self._practice_worker = worker or ProcessWorker()  # Practice must not slow a table either.
        self.practice = Practice(database, clock, rng, self._practice_worker, self._slow_commands.worker)
        self._site = Site(web, self.manager, self.practice, self._slow_commands.worker) if web else None
        self._serving = AsyncExitStack()
        self._practice_pickers: Pickers[UserId] = Pickers()
        outbox = Outbox(self, self.manager)
        trace.on_request_end.append(outbox.on_response)
        self._emoji = CardEmojiSet(self, outbox, self.manager.scheduler)
        self._open_tables = OpenTables(
            self.manager, outbox, Preferences(self, self._emoji, offers_browser=web is not None)
        )
        self._calendar = Calendar(self, self.manager, self._open_tables, outbox)
        self.season_timer = SeasonTimer(
            database, self.manager.scheduler, outbox, self._open_tables.preferences
        )
        self._gateway = GatewayWatch(self, self.manager, self._open_tables)
        self.manager.is_reachable = self._gateway.is_alive

    async def setup_hook(self) -> None:
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        await sync_commands(self.tree, self.database)
        for server in await servers.with_own_presentation(self.database):
            self._open_tables.preferences.remember(server)
        self._emoji.start()
        for variant in TRAINED:  # A seat's hint reads them, and no tap should wait for that.
            load_table(variant)
        set_restore_tag(await restores.button_tag(self.database))
        await self.manager.resume()
        if self._site:
            await self._serving.enter_async_context(self._site.serving())
        await self._open_tables.resume()
        await expire_daily(self.database, self.manager.scheduler)

    async def close(self) -> None:
        await self._serving.aclose()
        await self.manager.stop()
        self._play_worker.stop()
        self._practice_worker.stop()
        self._slow_commands.worker.stop()
        await super().close()

    def request(self, interaction: Interaction) -> Request:
        """An interaction has one request. Making it starts the watch on Discord's three seconds."""
        if "request" not in interaction.extras:
            interaction.extras["request"] = self._new_request(interaction)
        request: Request = interaction.extras["request"]
        return request

    async def on_ready(self) -> None:
        self._calendar.start()
        self.season_timer.wake()
        await self._note_servers()

    async def on_interaction(self, interaction: Interaction) -> None:
        self._gateway.heard(ServerId(interaction.guild_id or 0))
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            request = self._new_request(interaction)
            try:
                await route(request)
            except Exception as error:
                await request.reply.refuse(error)
            # An interaction is kept for its token, and only the collector frees it. This is most of its size.
            interaction.message = None

    async def on_message(self, message: discord.Message, /) -> None:
        if message.author != self.user and (
            messages := self._open_tables.in_channel(ChannelId(message.channel.id))
        ):
            messages.publisher.count_chat()

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._messages_deleted(ChannelId(event.channel_id), {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_deleted(ChannelId(event.channel_id), event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for thread in getattr(channel, "threads", ()):
            self._abandon(thread.id, CloseReason.CHANNEL_DELETED)
        self._abandon(ChannelId(channel.id), CloseReason.CHANNEL_DELETED)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._abandon(ChannelId(event.thread_id), CloseReason.THREAD_DELETED)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            self._abandon(ChannelId(event.thread_id), CloseReason.THREAD_LOCKED)

    async def on_guild_join(self, server: discord.Guild) -> None:
        self.manager.scheduler.spawn(welcome(server, self.database, self._open_tables))
        await self._note_servers()

    async def on_guild_remove(self, server: discord.Guild) -> None:
        for messages in self._open_tables.in_server(ServerId(server.id)):
            messages.publisher.abandon(CloseReason.BOT_REMOVED)
        await self._note_servers()

    async def on_guild_channel_update(
        self, _: object, after: discord.abc.GuildChannel | discord.Role
    ) -> None:
        """Permissions may have been mended."""
        for messages in self._open_tables.in_server(ServerId(after.guild.id)):
            messages.publisher.try_again()

    on_guild_role_update = on_guild_channel_update

    async def on_shard_disconnect(self, shard: int) -> None:
        self._gateway.went_down(shard)

    async def on_shard_ready(self, shard: int) -> None:
        self.manager.scheduler.spawn(self._gateway.came_up(shard))

    on_shard_resumed = on_shard_ready

    async def _note_servers(self) -> None:
        self.manager.scheduler.adopt_current_task()  # The task must end before the database closes.
        if self.is_ready():  # Until then, some shards have not listed their servers.
            with suppress(StorageError):  # The next start notes them.
                present = [ServerId(server.id) for server in self.guilds]
                await removals.note_present(self.database, present, self.manager.scheduler.now())

    def _new_request(self, interaction: Interaction) -> Request:
        self.manager.scheduler.adopt_current_task()  # So that it ends before the database closes.
        reply = Reply(interaction, self.manager.scheduler)
        return Request(
            reply,
            self.manager,
            self._open_tables,
            self._slow_commands,
            self._member_names,
            self._calendar,
            self.practice,
            self._site,
            self._practice_pickers,
            ServerId(interaction.guild_id or 0),
        )

    def _messages_deleted(self, channel_id: ChannelId, message_ids: set[int]) -> None:
        messages = self._open_tables.in_channel(channel_id)
        if messages and any(messages.publisher.owns(message_id) for message_id in message_ids):
            messages.publisher.repost(gone=True)

    def _abandon(self, channel_id: ChannelId, why: CloseReason) -> None:
        self.manager.scheduler.spawn(self._calendar.channel_gone(channel_id))
        if messages := self._open_tables.in_channel(channel_id):
            messages.publisher.abandon(why)
