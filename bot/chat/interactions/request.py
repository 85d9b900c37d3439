"""One interaction, and what its handler may use."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any, NamedTuple

import discord

from bot.chat.api.failures import CALL_FAILED, Failure, classify
from bot.chat.api.member_names import MemberNames
from bot.chat.api.permissions import missing_permissions, what_threads_need, what_to_mend
from bot.chat.api.reply import Reply
from bot.chat.calendar.runner import Calendar
from bot.chat.interactions.slow_commands import SlowCommands
from bot.chat.messages.open_tables import OpenTables
from bot.chat.messages.table_messages import TableMessages
from bot.chat.pickers import Pickers
from bot.chat.screens.cards import CardArt
from bot.ids import NO_SERVER, ChannelId, ServerId, TableId, UserId
from bot.languages import for_locale
from bot.person import Person
from bot.storage import admin, servers
from bot.storage.database import Database
from bot.storage.files import StorageError
from bot.storage.people import players
from bot.storage.servers import Server
from bot.tables.errors import NoTable, NotAllowed, NotSeated, TableError
from bot.tables.lineup import with_house_rules
from bot.tables.manager import TableManager
from bot.tables.private.practice import Owner, Practice
from bot.tables.workers import Worker
from bot.web.site import Site
from games.language import in_language, set_language
from games.variant import Variant
from games.variants import game_of


class Request(NamedTuple):
    """A slash command, a tap or a form, with the parts of the bot that can answer it."""

    reply: Reply
    manager: TableManager
    open_tables: OpenTables
    slow_commands: SlowCommands
    member_names: MemberNames
    calendar: Calendar
    practice: Practice
    site: Site | None
    practice_pickers: Pickers[UserId]
    server_id: ServerId  # For a tap in a DM, that of the table which sent it.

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
    def channel_id(self) -> ChannelId:
        return ChannelId(self.interaction.channel_id or 0)

    @property
    def user_id(self) -> UserId:
        return UserId(self.interaction.user.id)

    @property
    def is_manager(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def picked(self) -> int:
        """This is the value that was chosen in a menu."""
        data: Any = self.interaction.data
        return int(data["values"][0])

    @property
    def typed(self) -> str:
        """This is the text in a form's last box."""
        data: Any = self.interaction.data
        return str(data["components"][-1]["component"]["value"])

    def require_manager(self) -> None:
        # A server can hand a command to anyone, whatever its default permissions.
        if not self.is_manager:
            raise NotAllowed("Only a member with Manage Server can do that.")

    def require_right_to_share(self) -> None:
        """A reply is the bot's message, so Discord would let through a member who is muted here."""
        allowed = self.interaction.permissions
        is_in_thread = isinstance(self.interaction.channel, discord.Thread)
        if not (allowed.send_messages_in_threads if is_in_thread else allowed.send_messages):
            raise NotAllowed("You cannot send messages in this channel, so I cannot share it for you.")

    async def enrol_manager(self) -> Person:
        self.require_manager()
        return await self.enrol()

    async def enrol(self, member: discord.User | None = None) -> Person:
        # A DM does not give their name in the server.
        if self.reply.is_in_dm and self.server_id != NO_SERVER:
            if person := await self.find_person():
                return person
            raise NotSeated
        user = member or self.interaction.user
        person = await players.enrol(
            self.database, self.server_id, UserId(user.id), user.display_name, self.now
        )
        return person if member else await self._with_discord_language(person)

    async def find_person(self, member: discord.User | None = None) -> Person | None:
        """Unlike `enrol`, this stores nothing about a stranger."""
        return await players.find(
            self.database, self.server_id, UserId(member.id) if member else self.user_id
        )

    async def owner(self) -> Owner:
        return self.as_owner(await self.find_person())

    def as_owner(self, person: Person | None) -> Owner:
        """The owner of a private table plays with their settings here, if they have any."""
        return Owner(self.user_id, self.interaction.user.display_name, person is None or person.hints)

    async def use_own_language(self, person: Person | None = None) -> None:
        """It holds for the rest of this task. A caller that has the user's `person` at hand saves a read."""
        with suppress(StorageError):  # Their Discord's language will do.
            if person := person or await self.find_person():
                person = await self._with_discord_language(person)
                self.reply.language = self.open_tables.preferences.language_of_person(person)
        set_language(self.reply.language)

    def in_public(self) -> AbstractContextManager[None]:
        """What the whole channel will see is written in the server's language."""
        return in_language(self.open_tables.preferences.language_of_server(self.server_id))

    async def server(self) -> Server:
        return await servers.settings_of(self.database, self.server_id)

    async def change_server(self, change: Callable[[Server], Server]) -> Server:
        return await admin.change_server(self.database, await self.enrol_manager(), change, self.now)

    async def as_played_here(self, variant: Variant) -> Variant:
        """Apply the house rules of this channel's table if it deals that game, and else the server's."""
        with suppress(NoTable):
            for game in self.manager.views_in(self.channel_id).public.terms.lineup:
                if game_of(game.variant) is game_of(variant):
                    return with_house_rules(variant, game.house_rules)
        return with_house_rules(variant, (await self.server()).house_rules)

    async def own_art(self) -> CardArt:
        return self.art_for(await self.find_person())

    def art_for(self, person: Person | None) -> CardArt:
        """A private reply draws cards as its reader prefers."""
        return self.open_tables.preferences.art_for(self.server_id, person)

    @property
    def public_art(self) -> CardArt:
        return self.open_tables.preferences.art_for(self.server_id)

    def slow_command(self) -> AbstractContextManager[Worker]:
        return self.slow_commands.share(self.server_id, self.user_id)

    def messages_of(self, table_id: TableId) -> TableMessages:
        messages = self.open_tables[table_id]
        messages.publisher.heard_from(self.reply)
        return messages

    def require_permissions(self) -> None:
        if missing_permissions(self.interaction):
            raise TableError(what_to_mend(self.interaction))

    def require_threads(self) -> None:
        if lack := what_threads_need(self.interaction):
            raise TableError(lack)

    async def require_access(self) -> None:
        """Permissions can be in order where the bot is not in the server, or not in a private thread."""
        self.require_permissions()
        try:
            await self.open_tables.outbox.look_at(self.channel_id)
        except CALL_FAILED as error:
            if classify(error, "Looking at a channel") is not Failure.PASSING:
                raise TableError(what_to_mend(self.interaction)) from None

    async def _with_discord_language(self, person: Person) -> Person:
        if (code := for_locale(self.interaction.locale.value).code) == person.discord_language:
            return person
        await self.manager.update_person(person, discord_language=code)
        return person._replace(discord_language=code)
