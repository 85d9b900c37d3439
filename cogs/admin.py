"""`/admin`, for members with Manage Server. All of it is recorded."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import app_commands

from bot.chat.client import Interaction, PokerBot
from bot.display.admin import admin_log_frame, server_settings_text
from bot.display.news import answer_text
from bot.display.words import safe_name
from bot.storage import admin as admin_log
from bot.storage import players
from bot.storage.person import Person
from bot.storage.servers import Server
from bot.tables.errors import NotAllowed, TableError
from bot.tables.rules import hosting
from cogs.options import Chips

_ENTRIES_SHOWN = 15
admin = app_commands.Group(
    name="admin",
    description="Manage poker in this server",
    default_permissions=discord.Permissions(manage_guild=True),
)


async def _manager(interaction: Interaction) -> Person:
    # A server can hand a command to anyone, whatever its default permissions.
    if not interaction.permissions.manage_guild:
        raise NotAllowed("Only a member with Manage Server can do that.")
    return await interaction.client.request(interaction).enrol()


async def _adjust(interaction: Interaction, player: discord.User, chips: int) -> None:
    request, manager = interaction.client.request(interaction), await _manager(interaction)
    if player.bot:
        raise TableError("A bot has no wallet.")
    person = await request.enrol(player)
    moved = await admin_log.adjust_chips(request.database, manager, person, chips, request.now)
    done = f"Granted {moved:,} chips to" if chips > 0 else f"Took {moved:,} chips from the wallet of"
    await request.reply.say(f"{done} {safe_name(person.name)}.")


async def _change(interaction: Interaction, change: Callable[[Server], Server]) -> Server:
    request = interaction.client.request(interaction)
    return await admin_log.change_server(request.database, await _manager(interaction), change, request.now)


@admin.command(description="Give a player chips. They never count as winnings")
@app_commands.describe(player="Who gets them", chips="How many")
async def grant(interaction: Interaction, player: discord.User, chips: Chips) -> None:
    await _adjust(interaction, player, chips)


@admin.command(description="Take chips from a player's wallet")
@app_commands.describe(player="Whose wallet", chips="How many, at most what the wallet holds")
async def take(interaction: Interaction, player: discord.User, chips: Chips) -> None:
    await _adjust(interaction, player, -chips)


@admin.command(description="Void the stuck hand in this channel, if you are not playing in it")
async def void(interaction: Interaction) -> None:
    request, manager = interaction.client.request(interaction), await _manager(interaction)
    answers = await request.manager.change(request.table_here().table.id, hosting.void_stuck_hand, manager)
    await request.reply.say(answer_text(answers))


@admin.command(description="See or set this server's starting chips and daily amount")
@app_commands.describe(starting_chips="What a new player begins with", daily_chips="What /daily pays")
async def settings(
    interaction: Interaction, starting_chips: Chips | None = None, daily_chips: Chips | None = None
) -> None:
    server = await _change(
        interaction,
        lambda old: old._replace(
            starting_chips=starting_chips or old.starting_chips, daily_chips=daily_chips or old.daily_chips
        ),
    )
    await interaction.client.request(interaction).reply.say(server_settings_text(server))


@admin.command(description="Choose where tables may be opened. With none listed, they open anywhere")
@app_commands.describe(
    action="Add to the list, remove from it, or clear it", channel="Which channel (default: this one)"
)
async def channels(
    interaction: Interaction,
    action: Literal["allow", "remove", "allow all"],
    channel: app_commands.AppCommandChannel | None = None,
) -> None:
    channel_id = channel.id if channel else interaction.channel_id or 0
    server = await _change(
        interaction,
        lambda old: (
            old._replace(channels=()) if action == "allow all" else old.listing(channel_id, action == "allow")
        ),
    )
    await interaction.client.request(interaction).reply.say(server_settings_text(server))


@admin.command(description="Close this season and start the next. Wallets are kept, and so is its board")
async def newseason(interaction: Interaction) -> None:
    server = await _change(interaction, lambda old: old._replace(season=old.season + 1))
    closed = server.season - 1
    await interaction.client.request(interaction).reply.say(
        f"Season {server.season} has begun. `/leaderboard season:{closed}` shows the last one."
    )


@admin.command(description="What managers have done lately")
async def log(interaction: Interaction) -> None:
    request, manager = interaction.client.request(interaction), await _manager(interaction)
    recent = await admin_log.recent_entries(request.database, manager.server_id, _ENTRIES_SHOWN)
    people = await players.people(
        request.database, {player or 0 for entry in recent for player in (entry.admin_id, entry.player_id)}
    )
    await request.reply.show(admin_log_frame(recent, people))


async def setup(bot: PokerBot) -> None:
    bot.tree.add_command(admin)
