"""The real cogs in a simulated Discord server, which is simcord's."""

import re
from contextlib import asynccontextmanager
from importlib import import_module
from unittest.mock import AsyncMock, patch

import discord
from simcord import actors
from simcord.backend.models.channel import Overwrite, OverwriteType

from bot.chat.api import command_sync
from bot.chat.api.budget import Budget
from bot.chat.client import CommandTree, PokerBot
from bot.chat.screens.cards import EVERY_EMOJI
from bot.chat.screens.names import table_names
from bot.storage import files
from bot.storage.audit import audit
from bot.tables.state.snapshot import chips_held
from bot.tables.terms import Pace
from bot.tables.viewing import TableViews
from bot.tables.workers import Worker
from games.cards import parse_cards
from games.errors import PokerError
from tools.emoji import spell_emoji
from tools.quick_database import open_quick_database
from tools.stacked import StackedRandom
from tools.virtual_time import VirtualTimeEnv

HAND_PAUSE = 8
TEXT_STYLE = "\ufe0e"
PASSIVE = ("Check", "Call", "Stand pat", "Bring in", "Pay", "No thanks")
_SEAT = re.compile(r"(?m)^#+ [<`]|^You folded|^Your (result|cards will|cards:)|^You are sitting out\.")


async def _load_cog(bot, name):
    """discord.py would run the cog's module again for every bot."""
    await import_module(name).setup(bot)


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [control for row in rows for control in row["components"]]


def buttons(message):
    found = (control for control in controls(message) if "label" in control)
    return {button["label"].replace(TEXT_STYLE, ""): button["custom_id"] for button in found}


def options(message):
    """Maps each label of the message's menu to its description."""
    return {one["label"]: one["description"] for menu in controls(message) for one in menu.get("options", ())}


def text(message):
    """Returns all that a message says, without markdown, and with its emoji spelt."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    parts += [attachment.description for attachment in message.attachments]
    plain = re.sub(r"(?m)^-?#+ |(?<!\\)[*`~]", "", "\n".join(filter(None, parts)))
    return spell_emoji(plain).replace(TEXT_STYLE, "")


def said(result):
    """Returns the private text that an interaction was answered with."""
    messages = [message for message in (result.response, *result.followups) if message and message.ephemeral]
    return "\n".join(map(text, messages))


class SimulatedServer:
    def __init__(self, path, seed):
        self.path = path
        self.rng = None if seed is None else StackedRandom(seed)
        self.members = {}
        self.roles = {}

    def new_bot(self, database):
        self.database = database
        self.bot = PokerBot(database, Pace(HAND_PAUSE, computer_pause=0), self.rng, Worker())
        return self.bot

    async def add_guild(self, env):
        self.env = env
        self.guild = env.create_guild("Card room")
        await env.settle()  # The bot joins before there is a channel, so it posts no welcome.
        self.channel = self.guild.create_text_channel("poker")
        self.managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        await env.settle()

    def member(self, name, manager=False):
        if name not in self.members:
            roles = [self.managers] if manager else []
            user = self.env.create_user(f"user{len(self.members)}", global_name=name)
            self.members[name] = self.guild.add_member(user, roles=roles)
        return self.members[name]

    async def add_role(self, name, **settings):
        role = self.guild.create_role(name, **settings)
        self.roles[role.id] = role
        await self.env.settle()
        return role

    def stack_deck(self, *hands, then=""):
        """The next deal gives these hands to the seats in dealing order, followed by the cards in `then`."""
        dealt = [card for cards in zip(*map(parse_cards, hands), strict=True) for card in cards]
        self.rng.tops.append([*dealt, *parse_cards(then)])

    # What people do

    async def slash(self, name, command, /, channel=None, **options):
        return _acknowledged(await self.member(name).slash(channel or self.channel, command, **options))

    async def click(self, name, label, message=None):
        """`label` may be the start of the button's."""
        message = message or self.table()
        offered = buttons(message)
        matches = [label] if label in offered else [full for full in offered if full.startswith(label)]
        assert matches, f"no {label!r} among {list(offered)}"
        return _acknowledged(await self._actor(name, message).click(message, custom_id=offered[matches[0]]))

    async def choose(self, name, label, message=None):
        """Pick from a message's menu. `label` may be the start of the option's."""
        message = message or self.table()
        offered = (one for menu in controls(message) for one in menu.get("options", ()))
        value = next(one["value"] for one in offered if one["label"].startswith(label))
        return _acknowledged(await self._actor(name, message).select(message, [value]))

    async def more(self, name, label):
        """Tap More, and then one of its buttons. Returns what takes the menu's place."""
        menu = (await self.click(name, "More")).response
        return text((await self.click(name, label, menu)).response)

    def _actor(self, name, message):
        in_dm = self.env.backend.get_channel(getattr(message, "message", message).channel.id).guild_id is None
        return self.member(name).user if in_dm else self.member(name)

    async def click_stale(self, name, message, custom_id):
        """Taps a button that the message no longer has."""
        stored = self.env.backend.get_message(message.channel.id, message.id)
        data = {"custom_id": custom_id, "component_type": 2}
        return _acknowledged(await actors._component_interaction(self._actor(name, message), stored, data))

    async def start(self, command, *names, deal=True, **options):
        """The first name hosts, and the rest tap Sit."""
        await self.slash(names[0], f"{command} start", **options)
        for name in names[1:]:
            await self.click(name, "Sit")
        if deal:
            await self.click(names[0], "Deal")

    async def without_seats(self, *names):
        """They choose to play with the table's own buttons."""
        for name in names:
            await self.slash(name, "settings", seat="table")

    async def act(self, *labels):
        """Whoever is to act taps each label in turn."""
        for label in labels:
            await self.click(self.to_act(), label)

    async def check_down(self, until=None):
        """Check, call and stand pat to the end of the hand, or until the table says `until`."""
        while self.to_act() and not (until and until in text(self.table())):
            await self.act(next(label for label in buttons(self.table()) if label.startswith(PASSIVE)))

    async def play_hand(self, channel, *labels):
        """Whoever is to act taps the first of these that they are offered, until the hand is over."""
        while name := self.to_act(channel):
            offered = buttons(message := self.table(channel))
            await self.click(
                name, next(one for label in labels for one in offered if one.startswith(label)), message
            )

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def next_hand(self):
        due = [table.deadline for table in self.bot.manager.tables if table.deadline and not table.playing]
        await self.wait(max(due) - self.env.now().timestamp() if due else HAND_PAUSE)

    async def restart(self):
        await self.bot.manager.stop()
        await self.env.restart_bot(self.new_bot(self.database))
        await self.env.settle()

    async def add_bot(self):
        """Tells the bot that it has joined the server, which by now has channels."""
        with self.env._bot_scope():
            self.bot.dispatch("guild_join", self.bot.get_guild(self.guild.id))
        await self.env.settle()

    def threads(self):
        return self.channel.threads

    async def add_thread(self, name):
        thread = self.env.backend.create_thread(self.channel.id, name, self.member("Ann").id)
        await self.env.settle()
        return next(one for one in self.threads() if one.id == thread.id)

    async def delete(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    def fail(self, method, path, status, code, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def deny(self, *permissions):
        """From now on the bot lacks these, and only these, in the channel."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        self.env.backend.set_overwrite(
            self.channel.id, Overwrite(self.bot.user.id, OverwriteType.MEMBER, deny=denied)
        )

    def mend(self):
        self.env.backend.faults.clear()

    # What people see

    def public(self, channel=None):
        history = (channel or self.channel).history()
        return [message for message in history if message.author.bot and not message.flags.ephemeral]

    def tables(self, channel=None):
        return [message for message in self.public(channel) if _is_table(message)]

    def table(self, channel=None):
        return self.tables(channel)[-1]

    def pings(self):
        return [message for message in self.public() if "your turn" in message.content]

    def notified_by(self, message):
        pinged = self.env.backend.get_message(message.channel.id, message.id).ping_user_ids
        return [name for name, member in self.members.items() if member.id in pinged]

    def notifications(self, name):
        """Returns what each DM or mention that alerted them said, even if it has since been deleted."""
        member = self.member(name)
        dm_path = f"/channels/{member.user.dm_channel.id}/messages"
        return [
            call.json["content"]
            for call in self.env.http_requests
            if call.method == "POST"
            and call.json
            and not call.json.get("flags", 0) & discord.MessageFlags.suppress_notifications.flag
            and (call.path == dm_path or f"<@{member.id}>" in (call.json.get("content") or ""))
        ]

    def roles_notified_by(self, message):
        pinged = self.env.backend.get_message(message.channel.id, message.id).ping_role_ids
        return [self.roles[role_id].name for role_id in pinged]

    def to_act(self, channel=None):
        """Returns whoever the table's first line names."""
        message = self.table(channel)
        found = re.match(r"\*\*(.+?)\*\* to (act|draw|bring in|pay|buy)|<@(\d+)> to ", message.content)
        if not found or found[3]:
            return found and self._name_of(int(found[3]))
        table = self.bot.manager.in_channel(message.channel.id)
        [player] = [one for one, name in table_names(TableViews(table).public).items() if name == found[1]]
        return self._name_of(table.people[player].user_id)

    def _name_of(self, user_id):
        return next(name for name, member in self.members.items() if member.id == user_id)

    def private(self, name):
        return [
            message for message in self.channel.history(viewer=self.member(name)) if message.flags.ephemeral
        ]

    def seats(self, name):
        """Returns their seats in the channel, of which there should be one."""
        return [message for message in self.private(name) if _SEAT.search(message.content)]

    def seat(self, name):
        return self.seats(name)[-1]

    def dms(self, name):
        return self.member(name).user.dm_channel.history()

    async def wallet(self, name):
        return int(
            re.search(r"You have ([\d,]+)", said(await self.slash(name, "balance")))[1].replace(",", "")
        )

    def mismatches(self):
        with files.reading(self.path) as connection:
            return audit(connection, chips_held).mismatches


def _is_table(message):
    return message.content.startswith(("### ", "🏆")) or bool(
        re.search(r"\A\*\*.+\*\* to |shown plainly", message.content)
    )


def _acknowledged(result):
    assert result.acknowledged
    return result


@asynccontextmanager
async def open_server(path, seed=1, emoji=EVERY_EMOJI, expected=PokerError):
    """`emoji` are those that the application already has. A command may raise a refusal, or `expected`."""
    server = SimulatedServer(path, seed)
    with (
        # Virtual time stands still between clicks, so a budget of calls a second would never refill.
        patch.object(Budget, "spend", AsyncMock()),
        patch.object(PokerBot, "load_extension", _load_cog),
        # Nobody reads the commands' descriptions here, and translating them would be most of the start.
        patch.object(CommandTree, "set_translator", AsyncMock()),
        patch.object(command_sync, "digest_of", lambda tree: "The commands never change."),
    ):
        async with open_quick_database(path) as database:
            env = VirtualTimeEnv(server.new_bot(database))
            for one in emoji:
                env.backend.create_application_emoji(str(one))
            await env.start()
            try:
                await server.add_guild(env)
                yield server
                await server.bot.manager.stop()
            finally:
                await env.shutdown()
    assert [
        error for error in env.errors if not isinstance(error.__cause__ or error, (PokerError, expected))
    ] == []
    assert server.mismatches() == []
