"""Every shown hand, what it counts as, and who won."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.display.pictures.canvas import MARGIN, WIDTH, Canvas, badge_width, fit, span
from bot.display.pictures.faces import board_name, counting_cards, faces_of
from bot.display.pictures.lettering import alt_text, font, line, wrap
from bot.display.pictures.palette import GOLD, MUTED, PANEL, WHITE, WINNER_PANEL, Colour
from bot.display.pictures.rows import BOARD_ROW, NAME_SIZE, PADDING, Row, draw_board_row, rows_of
from games.cards import Cards, spell
from games.compare import Rank, rank_cards
from games.variant import Variant
from games.view import View

_CARDS_ROOM = 376
_LONG_HAND_ROOM = 470
_TEXT_SIZES = (22, 20, 18, 16)
_ROW_GAP = 6


class Win(NamedTuple):
    """A picture, or a part of one, that has yet to be drawn."""

    seat: int
    half: int | None
    main_pot: bool


@dataclass(frozen=True, slots=True)
class ShowdownPicture:
    """A picture, or a part of one, that has yet to be drawn."""

    variant: Variant
    rows: tuple[Row, ...]
    board: Cards
    wins: frozenset[Win]

    @property
    def alt(self) -> str:
        parts = ["Showdown."]
        if self.board:
            parts.append(f"{board_name(self.variant)}: {spell(self.board)}.")
        # Winners come first, in case the text has to be cut.
        for row in sorted(self.rows, key=lambda row: not self._badge(row)):
            verb = {"WINS": "wins with", "SIDE POT": "wins a side pot with", "": "shows"}[self._badge(row)]
            parts.append(f"{row.name} {verb} {spell(row.cards)}: {self._rank(row)}.")
        return alt_text(" ".join(parts))

    def png(self) -> bytes:
        ranks = {row.seat: self._rank(row) for row in self.rows}
        card_height = 84 if len(self.rows) <= 4 else 68
        pitch = card_height + 2 * PADDING + _ROW_GAP
        start = MARGIN + (BOARD_ROW if self.board else 0)
        canvas = Canvas(start + len(self.rows) * pitch - _ROW_GAP + MARGIN)
        if self.board:
            winning = [ranks[win.seat].halves[win.half or 0] for win in self.wins if win.seat in ranks]
            counting = {card for half in winning for card in half.cards}
            draw_board_row(canvas, self.variant, faces_of(self.board, self.variant, counting))
        for place, row in enumerate(self.rows):
            self._draw_row(canvas, row, ranks[row.seat], start + place * pitch, card_height)
        return canvas.png()

    def _draw_row(self, canvas: Canvas, row: Row, rank: Rank, top: int, card_height: int) -> None:
        badge, height, count = self._badge(row), card_height + 2 * PADDING, len(row.cards)
        ground = WINNER_PANEL if badge else PANEL
        canvas.panel(MARGIN, top, WIDTH - 2 * MARGIN, height, ground)
        card_width = fit(count, _CARDS_ROOM if count <= 8 else _LONG_HAND_ROOM, card_height * 4 // 5)
        cards_left = WIDTH - MARGIN - PADDING - span(count, card_width)
        faces = faces_of(row.cards, self.variant, counting_cards(rank), rank, row.extras)
        canvas.cards(faces, cards_left, top + PADDING, (card_width, card_height))

        left = MARGIN + 2 * PADDING
        room = cards_left - left - PADDING
        name = line(row.label, NAME_SIZE, room - (badge_width(badge) + MARGIN if badge else 0))
        size, texts = self._caption(row, rank, room, height - name.height)
        lines = [(line(text, size, room), ink) for text, ink in texts]
        top += (height - name.height - sum(coverage.height for coverage, _ in lines)) // 2
        canvas.write(name, left, top, ground, WHITE)
        if badge:
            canvas.badge(badge, left + name.width + MARGIN, top + 3)
        top += name.height
        for coverage, ink in lines:
            canvas.write(coverage, left, top, ground, ink)
            top += coverage.height

    def _caption(self, row: Row, rank: Rank, room: int, height: int) -> tuple[int, list[tuple[str, Colour]]]:
        """What the hand counts as, in the largest type that fits two lines. A half that won is gold."""
        won = {win.half or 0 for win in self.wins if win.seat == row.seat}
        halves = [
            (str(half)[0].upper() + str(half)[1:], GOLD if place in won else MUTED)
            for place, half in enumerate(rank.halves)
        ]
        for size in _TEXT_SIZES:
            texts = halves
            if len(halves) == 1:
                texts = [(part, ink) for text, ink in halves for part in wrap(text, size, room)]
            fits_across = all(font(size).getlength(text) <= room for text, _ in texts)
            if fits_across and len(texts) * round(size * 1.2) <= height - 2:
                break
        return size, texts

    def _rank(self, row: Row) -> Rank:
        return rank_cards(self.variant, row.cards, self.board)

    def _badge(self, row: Row) -> str:
        pots = [win.main_pot for win in self.wins if win.seat == row.seat]
        return "WINS" if any(pots) else "SIDE POT" if pots else ""


def showdown_picture(view: View, names: Sequence[str]) -> ShowdownPicture:
    wins = frozenset(Win(award.seat, award.ranking, award.pot == 0) for award in view.awards)
    return ShowdownPicture(view.variant, rows_of(view, names, sorted(view.shown)), view.board, wins)
