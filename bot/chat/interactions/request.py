"""One interaction, and what its handler may use."""

from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import discord

from bot.chat.api.member_names import MemberNames
from bot.chat.api.reply import Reply
from bot.chat.calendar.runner import Calendar
from bot.chat.interactions.slow_commands import SlowCommands
from bot.chat.messages.open_tables import OpenTables
from bot.chat.messages.table_messages import TableMessages
from bot.storage import players, servers
from bot.storage.database import Database
from bot.storage.person import Person
from bot.storage.servers import Server
from bot.tables.manager import TableManager
from bot.tables.rules.hosting import Caller
from bot.tables.workers import Worker


class Request(NamedTuple):
    """A slash command, a tap or a form, with the parts of the bot that can answer it."""

    reply: Reply
    manager: TableManager
    open_tables: OpenTables
    slow_commands: SlowCommands
    member_names: MemberNames
    calendar: Calendar

    @property
    def interaction(self) -> discord.Interaction[Any]:
        return self.reply.interaction

    @property
    def database(self) -> Database:
        return self.manager.database

    @property
    def now(self) -> float:
        return self.manager.scheduler.now()

    @property
    def server_id(self) -> int:
        return self.interaction.guild_id or 0

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    async def enrol(self, member: discord.User | None = None) -> Person:
        user = member or self.interaction.user
        return await players.enrol(self.database, self.server_id, user.id, user.display_name, self.now)

    async def find_person(self, member: discord.User | None = None) -> Person | None:
        """Unlike `enrol`, this stores nothing about a stranger."""
        return await players.find(self.database, self.server_id, (member or self.interaction.user).id)

    async def server(self) -> Server:
        return await self.database.inspect(lambda connection: servers.load_server(connection, self.server_id))

    def slow_command(self) -> AbstractContextManager[Worker]:
        return self.slow_commands.share(self.server_id, self.interaction.user.id)

    def messages_of(self, table_id: int) -> TableMessages:
        messages = self.open_tables[table_id]
        messages.publisher.heard_from(self.reply)
        return messages

    def table_here(self) -> TableMessages:
        return self.messages_of(self.manager.in_channel(self.channel_id).id)

    def caller(self, messages: TableMessages) -> Caller:
        player = messages.table.player_of(self.interaction.user.id)
        return Caller(player, self.interaction.permissions.manage_guild)
