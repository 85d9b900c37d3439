"""Text in the bundled font, cut to the room that it has."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

MAX_ALT_LENGTH = 1024
_FONT_FILE = Path(__file__).with_name("DejaVuSans-Bold.ttf")
_LONGEST_TEXT = 100
_IN_NO_FONT = "\U0010ffff"


@lru_cache(64)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT_FILE, size)


@lru_cache(4096)
def _is_drawable(character: str) -> bool:
    # Controls draw nothing, and loose accents can be piled up over other lines.
    if unicodedata.category(character)[0] in "CM":
        return False
    return _draw(character, 12).tobytes() != _draw(_IN_NO_FONT, 12).tobytes()


@lru_cache(4096)
def legible(name: str, otherwise: str) -> str:
    """The part of a name that the font has, or `otherwise` if too little is left to know it by."""
    plain = " ".join(unicodedata.normalize("NFKC", name[:_LONGEST_TEXT]).split())
    kept = " ".join("".join(filter(_is_drawable, plain)).split())
    enough = 2 * sum(map(str.isalnum, kept)) >= sum(map(str.isalnum, plain))
    return kept if kept and enough else otherwise


def shorten(text: str, size: int, room: float) -> str:
    length = font(size).getlength
    if length(text) <= room:
        return text
    kept = bisect_right(range(1, len(text)), room, key=lambda end: length(text[:end] + "…"))
    return text[:kept].rstrip() + "…"


@lru_cache(1024)
def wrap(text: str, size: int, room: int) -> tuple[str, ...]:
    """One line, or two if it needs them."""
    words, length = text.split(), font(size).getlength
    count = len(words)
    while count > 1 and length(" ".join(words[:count])) > room:
        count -= 1
    return tuple(" ".join(part) for part in (words[:count], words[count:]) if part)


@lru_cache(1024)
def line(text: str, size: int, room: int) -> Image.Image:
    """The coverage of one line of text, at most `room` wide. It is shared: do not draw on it."""
    return _draw(shorten(text, size, room), size)


def glyphs(text: str, height: int, room: int) -> Image.Image:
    """The coverage of a rank or a suit, trimmed to its ink, and squeezed if it is wider than `room`."""
    drawn = _draw(text, 2 * height)
    ink = drawn.crop(drawn.getbbox())
    width = min(room, round(ink.width * height / ink.height))
    return ink.resize((width, height), Image.Resampling.LANCZOS)


def _draw(text: str, size: int) -> Image.Image:
    image = Image.new("L", (round(font(size).getlength(text)) + 1, round(size * 1.2)))
    ImageDraw.Draw(image).text((0, 0), text, 255, font(size))
    return image


def alt_text(text: str) -> str:
    return text if len(text) <= MAX_ALT_LENGTH else text[: MAX_ALT_LENGTH - 1] + "…"
