"""The colours. Card pictures are drawn straight into one fixed palette, so none needs quantising."""

from PIL import Image

from games.cards import CLUBS, DIAMONDS, HEARTS, SPADES

Colour = tuple[int, int, int]
SHADES = 8
DIMMING = 0.44


def blend(ground: Colour, ink: Colour, share: float) -> Colour:
    red, green, blue = (
        round(under + (over - under) * share) for under, over in zip(ground, ink, strict=True)
    )
    return red, green, blue


FELT = (13, 46, 39)
PANEL = (22, 68, 57)
WINNER_PANEL = (30, 96, 74)
EDGE = (9, 33, 28)
WHITE = (255, 255, 255)
MUTED = (176, 208, 196)
GOLD = (255, 206, 72)
VIOLET = (118, 66, 204)
SLATE = (58, 72, 94)
BACK = (158, 44, 58)
WILD_FACE = (255, 243, 196)
SUIT_INKS = {CLUBS: (0, 134, 56), DIAMONDS: (14, 98, 226), HEARTS: (218, 28, 44), SPADES: (20, 22, 28)}


def dimmed(colour: Colour) -> Colour:
    return blend(colour, EDGE, DIMMING)


_ON_CARDS = (
    *((WHITE, ink) for ink in SUIT_INKS.values()),
    (WHITE, EDGE),
    (GOLD, EDGE),
    (VIOLET, WHITE),
    (SLATE, WHITE),
)
# Each pair of a ground and an ink gets a ramp of shades, for smooth edges. 32 ramps fill a PNG palette.
RAMPS = (
    (FELT, MUTED),
    (FELT, PANEL),
    (FELT, WINNER_PANEL),
    (PANEL, WHITE),
    (PANEL, MUTED),
    (WINNER_PANEL, WHITE),
    (WINNER_PANEL, MUTED),
    (WINNER_PANEL, GOLD),
    (BACK, WHITE),
    *((WILD_FACE, ink) for ink in SUIT_INKS.values()),
    *_ON_CARDS,
    *((dimmed(ground), dimmed(ink)) for ground, ink in _ON_CARDS),
)
PALETTE = bytes(
    channel
    for ground, ink in RAMPS
    for shade in range(SHADES)
    for channel in blend(ground, ink, shade / (SHADES - 1))
)
_SHADE_OF_COVERAGE = {
    pair: [place * SHADES + round(coverage * (SHADES - 1) / 255) for coverage in range(256)]
    for place, pair in enumerate(RAMPS)
}


def shade(coverage: Image.Image, ground: Colour, ink: Colour) -> Image.Image:
    """A greyscale shape as palette indices."""
    return coverage.point(_SHADE_OF_COVERAGE[ground, ink])


def nearest(image: Image.Image) -> Image.Image:
    """An RGB image as palette indices. This is slow, so keep the result."""
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(PALETTE)
    return Image.frombytes(
        "L", image.size, image.quantize(palette=swatch, dither=Image.Dither.NONE).tobytes()
    )
