"""Pictures of cards and charts. Describing one is cheap; only `png()` draws."""

from typing import Protocol

from bot.display.pictures.chart import line_chart
from bot.display.pictures.hand import hand_picture
from bot.display.pictures.table import table_picture

__all__ = ["Picture", "hand_picture", "line_chart", "table_picture"]


class Picture(Protocol):
    """A frozen, hashable, picklable description. Equal descriptions draw the same pixels."""

    @property
    def alt(self) -> str: ...

    def png(self) -> bytes:
        """The slow part. Any thread may call it."""
