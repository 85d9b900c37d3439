"""Opening a table in a channel."""

import discord

from bot.chat.interactions.request import Request
from bot.display.words import channel_links
from bot.tables.errors import TableError
from bot.tables.lineup import Offer
from bot.tables.terms import Options, agree_terms

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


async def open_table(request: Request, lineup: tuple[Offer, ...] | None, options: Options) -> None:
    reply, channel_id = request.reply, request.channel_id
    await check_channel(request)
    terms = agree_terms(lineup, options)
    table = await request.manager.open(await request.enrol(), channel_id, terms, options)
    publisher = request.messages_of(table.id).publisher
    with publisher.updater.held():
        await publisher.open_with(reply)
    if not reply.can_attach:
        await reply.say("I lack **Attach Files** here, so cards are shown as text only.")


async def check_channel(request: Request) -> None:
    _check_permissions(request.interaction)
    server = await request.server()
    if not server.allows(request.channel_id, getattr(request.interaction.channel, "parent_id", None)):
        raise TableError(
            "This server keeps its tables in {channels}.", channels=channel_links(server.channels)
        )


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
            "I need {permissions} in this channel. Ask a server manager to allow that.",
            permissions=" and ".join(missing),
        )
