"""What the bot needs in a channel. A reply needs none of it, so its lack shows only at the first timer."""

from typing import Any

import discord


def missing_permissions(interaction: discord.Interaction[Any]) -> list[str]:
    granted = interaction.app_permissions
    needed = {"View Channel": granted.view_channel, "Embed Links": granted.embed_links}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    return [name for name, held in needed.items() if not held]


def what_to_mend(interaction: discord.Interaction[Any]) -> str:
    """For somebody in a channel where Discord refuses the bot's messages."""
    if missing := missing_permissions(interaction):
        names = " and ".join(f"**{name}**" for name in missing)
        return f"I need {names} in this channel. Ask a server manager to allow that."
    if getattr(interaction.channel, "type", None) is discord.ChannelType.private_thread:
        return "I am not a member of this private thread. Mention me here to add me."
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        return "Only my commands were added to this server. Ask a manager to add me with my invite link."
    return "Discord refuses my messages here. A server manager can find out why with `/admin selftest`."


def enclosing_ids(channel: object) -> tuple[int | None, ...]:
    """A thread's parent, and the category that it or a channel is in."""
    if isinstance(channel, discord.Thread):
        return channel.parent_id, *enclosing_ids(channel.parent)
    return (getattr(channel, "category_id", None),)


def what_threads_need(interaction: discord.Interaction[Any]) -> str | None:
    """A sentence, if further tables could not open here. A tap in a DM cannot tell."""
    if interaction.guild_id is None:
        return None
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return what_threads_need_in(parent.type if parent else None, interaction.app_permissions)


def what_threads_need_in(kind: discord.ChannelType | None, granted: discord.Permissions) -> str | None:
    """The same for a channel of this kind, if its kind is known."""
    if kind not in (None, discord.ChannelType.text):
        return "Further tables open in threads, which I can only do in a text channel."
    needed = {
        "Create Public Threads": granted.create_public_threads,
        "Send Messages in Threads": granted.send_messages_in_threads,
    }
    if names := " and ".join(f"**{name}**" for name, held in needed.items() if not held):
        return f"Further tables open in threads, so I need {names} here. Ask a server manager to allow that."
    return None
