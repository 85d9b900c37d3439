"""The cards that everyone can see while a hand is played."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.display.pictures.canvas import MARGIN, WIDTH, Canvas, fit, span
from bot.display.pictures.faces import Face, board_name, faces_of, spell_faces
from bot.display.pictures.lettering import alt_text, line
from bot.display.pictures.palette import PANEL, WHITE
from bot.display.pictures.rows import BOARD_ROW, NAME_SIZE, PADDING, Row, draw_board_row, rows_of
from bot.display.pictures.showdown import ShowdownPicture, showdown_picture
from games.cards import UNKNOWN, Cards, known, spell
from games.variant import Variant
from games.view import View

_BOARD_CARD = (128, 172)
_BOARD_GAP = 12
_BACK = (34, 48)
_BACK_OVERLAP = -23
_BACKS_ROOM = 64
_NAME_ROOM = 300
_LEAST_NAME_ROOM = 190
_NAME_LINE = 30
# Discord shrinks a tall picture, so a full table goes in two columns unless a hand is too long for one.
_MOST_IN_ONE_COLUMN = 4
_MOST_UPCARDS_IN_TWO_COLUMNS = 6


@dataclass(frozen=True, slots=True)
class BoardPicture:
    """A picture, or a part of one, that has yet to be drawn."""

    variant: Variant
    board: Cards

    @property
    def alt(self) -> str:
        return f"Board: {spell(self.board)}."

    def png(self) -> bytes:
        (width, height), places = _BOARD_CARD, self.variant.board_cards
        left, top = (WIDTH - span(places, width, _BOARD_GAP)) // 2, 2 * MARGIN
        canvas = Canvas(height + 2 * top)
        for place in range(len(self.board), places):
            canvas.panel(left + place * (width + _BOARD_GAP), top, width, height, PANEL)
        canvas.cards(faces_of(self.board, self.variant), left, top, _BOARD_CARD, _BOARD_GAP)
        return canvas.png()


@dataclass(frozen=True, slots=True)
class StudPicture:
    """A picture, or a part of one, that has yet to be drawn."""

    variant: Variant
    rows: tuple[Row, ...]
    board: Cards

    @property
    def alt(self) -> str:
        hands = [
            f"{row.name}: {spell_faces(self._upcards(row))} and {row.cards.count(UNKNOWN)} down."
            for row in self.rows
        ]
        shared = [f"{board_name(self.variant)}: {spell(self.board)}."] if self.board else []
        return alt_text(" ".join(shared + hands))

    def png(self) -> bytes:
        longest = max(len(known(row.cards)) for row in self.rows)
        crowded = len(self.rows) > _MOST_IN_ONE_COLUMN
        columns = 2 if crowded and longest <= _MOST_UPCARDS_IN_TWO_COLUMNS else 1
        card_height = 72 if crowded else 92
        # The name goes above the cards in two columns, and beside them in one.
        name_room = _NAME_ROOM if longest <= 5 else _LEAST_NAME_ROOM
        indent, drop = (0, _NAME_LINE) if columns == 2 else (name_room, 0)
        width, height = (WIDTH - MARGIN) // columns - MARGIN, drop + card_height + 2 * PADDING
        room = width - indent - _BACKS_ROOM - 3 * PADDING
        start = MARGIN + (BOARD_ROW if self.board else 0)
        canvas = Canvas(start + -(-len(self.rows) // columns) * (height + MARGIN))
        if self.board:
            draw_board_row(canvas, self.variant, faces_of(self.board, self.variant))
        for place, row in enumerate(self.rows):
            left, top = (
                MARGIN + place % columns * (width + MARGIN),
                start + place // columns * (height + MARGIN),
            )
            canvas.panel(left, top, width, height, PANEL)
            left += 2 * PADDING
            name = line(row.label, NAME_SIZE, (indent or width) - 4 * PADDING)
            canvas.write(name, left, top + (4 if drop else (height - name.height) // 2), PANEL, WHITE)
            left, top = left + indent, top + PADDING + drop
            backs = [Face(UNKNOWN)] * row.cards.count(UNKNOWN)
            canvas.cards(backs, left, top + (card_height - _BACK[1]) // 2, _BACK, _BACK_OVERLAP)
            upcards = self._upcards(row)
            size = fit(len(upcards), room, 62 if crowded else 72), card_height
            canvas.cards(upcards, left + _BACKS_ROOM, top, size)
        return canvas.png()

    def _upcards(self, row: Row) -> tuple[Face, ...]:
        return faces_of(known(row.cards), self.variant, extras=row.extras)


def table_picture(view: View, names: Sequence[str]) -> BoardPicture | StudPicture | ShowdownPicture | None:
    """`names` are by seat. There is no picture while no card is face up, nor of a hand won by folds."""
    if view.is_over:
        return showdown_picture(view, names) if view.shown else None
    if view.variant.bring_in:
        return StudPicture(view.variant, rows_of(view, names, view.live), view.board)
    return BoardPicture(view.variant, view.board) if view.board else None
