"""One card, drawn once for each size and look."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.display.pictures import palette
from bot.display.pictures.faces import Face
from bot.display.pictures.lettering import font, glyphs
from bot.display.pictures.palette import BACK, EDGE, GOLD, SLATE, VIOLET, WHITE, WILD_FACE, Colour
from games.cards import UNKNOWN, rank_label

_OVERSAMPLE = 3
_ROOM_FOR_WORDS = 84  # A narrower card gets a sign instead of a word.


@lru_cache(128)
def rounded(width: int, height: int, radius: int, inset: int = 0) -> Image.Image:
    """The coverage of a rounded rectangle. It is shared: do not draw on it."""
    image = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    edge = inset * _OVERSAMPLE
    box = (edge, edge, image.width - 1 - edge, image.height - 1 - edge)
    ImageDraw.Draw(image).rounded_rectangle(box, (radius - inset) * _OVERSAMPLE, 255)
    return image.reduce(_OVERSAMPLE)


@lru_cache(64)
def outline(width: int, height: int) -> Image.Image:
    """Which pixels of a sprite are the card."""
    return rounded(width, height, _corner(width)).convert("1", dither=Image.Dither.NONE)


@lru_cache(1536)
def sprite(face: Face, width: int, height: int) -> Image.Image:
    """Palette indices. It is shared: do not draw on it."""
    art = _back(width, height) if face.card == UNKNOWN else _front(face, width, height)
    card = Image.new("RGB", art.size, EDGE)
    card.paste(art, mask=rounded(width, height, _corner(width), inset=1))
    if face.dim:
        card = Image.blend(card, Image.new("RGB", card.size, EDGE), palette.DIMMING)
    return palette.nearest(card)


def _corner(width: int) -> int:
    return max(5, width // 9)


def _back(width: int, height: int) -> Image.Image:
    art = Image.new("RGB", (width, height), palette.blend(BACK, WHITE, 6 / 7))
    art.paste(BACK, mask=rounded(width, height, _corner(width) + 1, inset=3))
    _centre(art, glyphs("♦", height // 3, width // 2), height // 3, palette.blend(BACK, WHITE, 2 / 7))
    return art


def _front(face: Face, width: int, height: int) -> Image.Image:
    art = Image.new("RGB", (width, height), WILD_FACE if face.wild and not face.dim else WHITE)
    ink, marks = palette.SUIT_INKS[face.card.suit], _marks(face, width >= _ROOM_FOR_WORDS)
    band = max(18, round(height * 0.18))
    # Two marks share a band on a small card, where they are only signs.
    bands = [[mark] for mark in marks] if width >= _ROOM_FOR_WORDS else [marks] * bool(marks)
    room = height - band * len(bands)
    # The index keeps its size and place on a marked card. It is the suit that gives way.
    rank_height = round(min(height * 0.35, width * 0.56, room * 0.42))
    top = round(min(height * 0.085, room * 0.11))
    below = room - top - rank_height
    suit_height = round(min(height * 0.38, width * 0.66, below * 0.74))
    # A queen's tail hangs below the line.
    label = rank_label(face.card.rank)
    tail = 1.16 if label == "Q" else 1
    _centre(art, glyphs(label, round(rank_height * tail), round(width * 0.8)), top, ink)
    suit = glyphs(str(face.card)[-1], suit_height, round(width * 0.8))
    _centre(art, suit, room - suit_height - (below - suit_height) * 9 // 20, ink)
    for place, together in enumerate(bands):
        _band(art, together, room + place * band, band)
    return art


def _marks(face: Face, in_words: bool) -> list[tuple[str, Colour, Colour]]:
    marks = []
    if face.wild:
        sign = f"={face.stands_for}" if face.stands_for else "WILD" if in_words else "★"
        marks.append((sign, GOLD, EDGE))
    if face.extra:
        marks.append(("EXTRA" if in_words else "+", VIOLET, WHITE))
    if face.hidden:
        marks.append(("HIDDEN" if in_words else "▼", SLATE, WHITE))
    return marks


def _band(art: Image.Image, marks: list[tuple[str, Colour, Colour]], top: int, height: int) -> None:
    width = -(-art.width // len(marks))
    for place, (text, ground, ink) in enumerate(marks):
        size = round(height * (0.7 if text.isalpha() else 0.9))
        while font(size).getlength(text) > width - 6:
            size -= 1
        band = Image.new("RGB", (width, height), ground)
        ImageDraw.Draw(band).text((width / 2, height / 2 - 1), text, ink, font(size), "mm")
        art.paste(band, (place * width, top))


def _centre(art: Image.Image, coverage: Image.Image, top: int, ink: Colour) -> None:
    art.paste(ink, ((art.width - coverage.width) // 2, top), coverage)
