"""Opening a table in a channel."""

from typing import TYPE_CHECKING

import discord

from bot.tables.errors import TableError
from bot.tables.lineup import Offer
from bot.tables.terms import Options, agree_terms

if TYPE_CHECKING:
    from bot.chat.client import PokerBot

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


async def open_table(
    interaction: discord.Interaction["PokerBot"], lineup: tuple[Offer, ...] | None, options: Options
) -> None:
    bot, channel_id = interaction.client, interaction.channel_id or 0
    reply = bot.reply(interaction)
    _check_permissions(interaction)
    allowed = (await bot.server(interaction)).channels
    if allowed and not {channel_id, getattr(interaction.channel, "parent_id", None)} & set(allowed):
        raise TableError(
            f"This server keeps its tables in {' '.join(f'<#{channel}>' for channel in allowed)}."
        )
    terms = agree_terms(lineup, options)
    table = await bot.manager.open(await bot.enrol(interaction), channel_id, terms, options)
    publisher = bot.rooms[table.id].publisher
    publisher.heard_from(reply)
    with publisher.painter.held():
        await publisher.open_with(reply)
    if not reply.can_attach:
        await reply.say("I lack **Attach Files** here, so cards are shown as text only.")


def _check_permissions(interaction: discord.Interaction) -> None:
    """A reply needs no permission, so without this the table would open and then fail at its first timer."""
    granted = interaction.app_permissions
    needed = {"View Channel": granted.view_channel, "Embed Links": granted.embed_links}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if missing := [f"**{name}**" for name, held in needed.items() if not held]:
        raise TableError(
            f"I need {' and '.join(missing)} in this channel. Ask a server manager to allow that."
        )
