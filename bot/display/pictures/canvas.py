"""The felt on which cards, panels and words are laid."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image

from bot.display.pictures.faces import Face
from bot.display.pictures.lettering import line
from bot.display.pictures.palette import EDGE, FELT, GOLD, PALETTE, WINNER_PANEL, Colour, shade
from bot.display.pictures.sprites import outline, rounded, sprite

WIDTH = 720  # Two pixels to each point of a small phone.
MARGIN = 8
CARD_GAP = 4
BADGE_HEIGHT = 24


class Canvas:
    """Its pixels are palette indices, and index 0 is the felt."""

    def __init__(self, height: int) -> None:
        self._image = Image.new("L", (WIDTH, height))

    def panel(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        self._image.paste(_panel(width, height, colour), (left, top))

    def write(self, coverage: Image.Image, left: int, top: int, ground: Colour, ink: Colour) -> None:
        self._image.paste(shade(coverage, ground, ink), (left, top))

    def badge(self, text: str, left: int, top: int) -> None:
        self.write(rounded(badge_width(text), BADGE_HEIGHT, 7), left, top, WINNER_PANEL, GOLD)
        self.write(line(text, 17, WIDTH), left + 7, top + 2, GOLD, EDGE)

    def cards(
        self, faces: Sequence[Face], left: int, top: int, size: tuple[int, int], gap: int = CARD_GAP
    ) -> None:
        for place, face in enumerate(faces):
            self._image.paste(sprite(face, *size), (left + place * (size[0] + gap), top), outline(*size))

    def png(self) -> bytes:
        self._image.putpalette(PALETTE)
        return encode(self._image)


def encode(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def badge_width(text: str) -> int:
    return line(text, 17, WIDTH).width + 13


def span(count: int, width: int, gap: int = CARD_GAP) -> int:
    """The width of a row of cards."""
    return count * (width + gap) - gap


def fit(count: int, room: int, widest: int, gap: int = CARD_GAP) -> int:
    """The card width at which `count` cards fit."""
    return min(widest, (room + gap) // count - gap)


@lru_cache(32)
def _panel(width: int, height: int, colour: Colour) -> Image.Image:
    return shade(rounded(width, height, 12), FELT, colour)
