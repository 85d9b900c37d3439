"""A frame as discord.py's arguments."""

import asyncio
import io
from typing import Any

import discord

from bot.display.frame import Frame, Rows

Payload = dict[str, Any]
NO_MENTIONS = discord.AllowedMentions.none()


async def payload(frame: Frame, *, keep_picture: bool = False) -> Payload:
    """For an edit. A picture that is already on the message stays without an upload."""
    embeds = []
    if frame.text:
        embed = discord.Embed(title=frame.title or None, description=frame.text, colour=frame.colour)
        embeds.append(embed.set_footer(text=frame.footer) if frame.footer else embed)
    body: Payload = {
        "content": frame.content,
        "embeds": embeds,
        "view": _view(frame.rows),
        "allowed_mentions": NO_MENTIONS,
    }
    if not keep_picture:
        body["attachments"] = await _files(frame)
    return body


def as_new(body: Payload) -> Payload:
    """The same for a new message, where discord.py names the files differently."""
    return {"files" if name == "attachments" else name: value for name, value in body.items() if value}


async def _files(frame: Frame) -> list[discord.File]:
    files = []
    if frame.picture:
        picture = frame.picture
        png, alt = await asyncio.to_thread(lambda: (picture.png(), picture.alt))
        files.append(discord.File(io.BytesIO(png), "cards.png", description=alt))
    if frame.document:
        name, text = frame.document
        files.append(discord.File(io.BytesIO(text.encode()), name))
    return files


def _view(rows: Rows) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for label, custom_id, style in buttons:
            view.add_item(
                discord.ui.Button(label=label, custom_id=custom_id, style=discord.ButtonStyle[style], row=row)
            )
    # The library keeps no stopped view, so nothing leaks, and the router alone hears the clicks.
    view.stop()
    return view
