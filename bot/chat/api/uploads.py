"""Where a channel takes no files, play goes on in text."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.api.failures import Failure, classify, meaning
from bot.display.frame import Frame

T = TypeVar("T")
_NO_FILE = "I could not attach the file. I need Attach Files here."


class Uploads:
    """Whether one channel takes files."""

    def __init__(self, permitted: bool = True) -> None:
        self.permitted = permitted  # Attach Files, which every interaction reports afresh.
        self._refused = False

    def fit(self, frame: Frame) -> Frame:
        """The frame as this channel can take it."""
        if (self.permitted and not self._refused) or not (frame.picture or frame.document):
            return frame
        return frame._replace(
            picture=None, document=None, footer=_NO_FILE if frame.document else frame.footer
        )

    async def attempt(self, frame: Frame, send: Callable[[Frame], Awaitable[T]]) -> T:
        """Send it, and again as text if its files may be why it is refused."""
        fitted = self.fit(frame)
        try:
            return await send(fitted)
        except discord.HTTPException as error:
            has_files = fitted.picture or fitted.document
            if not has_files or meaning(error) not in (Failure.NO_UPLOADS, Failure.FORBIDDEN):
                raise
            if classify(error, "An upload") is Failure.NO_UPLOADS:
                self._refused = True
            else:
                self.permitted = False
        return await send(self.fit(frame))
