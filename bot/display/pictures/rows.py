"""What the stud table and the showdown share: a row for each player, under any shared cards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.display.pictures.canvas import MARGIN, WIDTH, Canvas, span
from bot.display.pictures.faces import Face, board_name
from bot.display.pictures.lettering import legible, line
from bot.display.pictures.palette import FELT, MUTED
from games.cards import Cards
from games.variant import Variant
from games.view import View

PADDING = 6
NAME_SIZE = 25
_BOARD_CARD = (72, 92)
BOARD_ROW = _BOARD_CARD[1] + MARGIN + PADDING


class Row(NamedTuple):
    """A picture, or a part of one, that has yet to be drawn."""

    seat: int
    name: str
    cards: Cards
    extras: Cards

    @property
    def label(self) -> str:
        return legible(self.name, f"Player {self.seat + 1}")


def rows_of(view: View, names: Sequence[str], seats: Iterable[int]) -> tuple[Row, ...]:
    extras, exposed = view.extra_cards() if view.variant.earns_extra_card else frozenset(), view.exposed
    return tuple(
        Row(seat, names[seat], exposed[seat], tuple(filter(extras.__contains__, exposed[seat])))
        for seat in seats
    )


def draw_board_row(canvas: Canvas, variant: Variant, faces: Sequence[Face]) -> None:
    label, top = line(board_name(variant), NAME_SIZE, WIDTH), MARGIN + PADDING // 2
    canvas.write(label, MARGIN + 2 * PADDING, top + (_BOARD_CARD[1] - label.height) // 2, FELT, MUTED)
    canvas.cards(faces, WIDTH - MARGIN - PADDING - span(len(faces), _BOARD_CARD[0]), top, _BOARD_CARD)
