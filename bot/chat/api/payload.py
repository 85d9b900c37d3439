"""A frame as discord.py's arguments."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord

from bot.display.frame import Frame, Rows

Payload = dict[str, Any]
NO_MENTIONS = discord.AllowedMentions.none()
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
# One thread, since several would only take the interpreter lock from the event loop more often.
_ARTIST = ThreadPoolExecutor(1, "pictures")


async def payload(frame: Frame, *, keep_picture: bool = False) -> Payload:
    """For an edit. A picture that is already on the message stays without an upload."""
    embeds = []
    if frame.text:
        embed = discord.Embed(title=frame.title or None, description=frame.text, colour=frame.colour)
        embeds.append(embed.set_footer(text=frame.footer) if frame.footer else embed)
    body: Payload = {
        "content": frame.content,
        "embeds": embeds,
        "view": _Buttons(frame.rows),
        "allowed_mentions": NO_MENTIONS,
    }
    if not keep_picture:
        body["attachments"] = await _files(frame)
    return body


def as_new(body: Payload) -> Payload:
    """The same for a new message, where discord.py names the files differently."""
    return {"files" if name == "attachments" else name: value for name, value in body.items() if value}


def says(message: discord.Message, body: Payload) -> bool:
    """Whether the message has the body's words. Discord may trim the space around them."""

    def words(content: str, embeds: list[discord.Embed]) -> list[str]:
        return " ".join([content, *(embed.description or "" for embed in embeds)]).split()

    return words(message.content, message.embeds) == words(body["content"], body.get("embeds", []))


async def _files(frame: Frame) -> list[discord.File]:
    files = []
    if frame.picture:
        picture = frame.picture
        png, alt = await asyncio.get_running_loop().run_in_executor(
            _ARTIST, lambda: (picture.png(), picture.alt)
        )
        files.append(discord.File(io.BytesIO(png), "cards.png", description=alt))
    if frame.document:
        name, text = frame.document
        files.append(discord.File(io.BytesIO(text.encode()), name))
    return files


class _Buttons(discord.ui.View):
    """Only drawn, so it is written straight as JSON: building the library's items would cost far more."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # The library keeps no stopped view, so nothing leaks, and the router alone hears the clicks.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": [_button_json(*button) for button in row]} for row in self._rows]


def _button_json(label: str, custom_id: str, style: str) -> dict[str, Any]:
    return {
        "type": _BUTTON,
        "label": label,
        "custom_id": custom_id,
        "style": discord.ButtonStyle[style].value,
    }
