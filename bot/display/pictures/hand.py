"""A player's own cards, large."""

from dataclasses import dataclass

from bot.display.pictures.canvas import WIDTH, Canvas, fit, span
from bot.display.pictures.faces import Face, board_name, counting_cards, faces_of, spell_faces
from bot.display.pictures.lettering import alt_text, line
from bot.display.pictures.palette import FELT, MUTED
from games.cards import UNKNOWN, Cards
from games.compare import rank_cards
from games.variant import Variant
from games.view import View

_BORDER = 14
_GAP = 8
_LARGEST = (132, 180)
_BESIDE_BOARD = (104, 140)
_ON_BOARD = (72, 96)


@dataclass(frozen=True, slots=True, repr=False)  # A repr could put hidden cards in a log.
class HandPicture:
    """A picture, or a part of one, that has yet to be drawn."""

    variant: Variant
    cards: Cards
    board: Cards
    hidden: Cards
    extras: Cards

    @property
    def alt(self) -> str:
        own, board = self._faces()
        text = f"Your cards: {spell_faces(own)}."
        if board:
            text += f" {board_name(self.variant)}: {spell_faces(board)}."
        if any(face.dim for face in own + board):
            text += f" Counting: {' '.join(str(face.card) for face in own + board if not face.dim)}."
        return alt_text(text)

    def png(self) -> bytes:
        own, board = self._faces()
        widest, tallest = _BESIDE_BOARD if board else _LARGEST
        gap = _GAP if len(own) <= 7 else _GAP // 2
        width = fit(len(own), WIDTH - 2 * _BORDER, widest, gap)
        height = min(tallest, max(100, width * 3 // 2))
        top = _BORDER + (_ON_BOARD[1] + _BORDER if board else 0)
        canvas = Canvas(top + height + _BORDER)
        if board:
            left = (WIDTH - span(len(board), _ON_BOARD[0], _GAP)) // 2
            label = line(board_name(self.variant), 24, WIDTH)
            canvas.write(label, left - label.width - _BORDER, (top - label.height) // 2, FELT, MUTED)
            canvas.cards(board, left, _BORDER, _ON_BOARD, _GAP)
        canvas.cards(own, (WIDTH - span(len(own), width, gap)) // 2, top, (width, height), gap)
        return canvas.png()

    def _faces(self) -> tuple[tuple[Face, ...], tuple[Face, ...]]:
        variant = self.variant
        rank = rank_cards(variant, self.cards, self.board)
        # Before the flop, any card may yet be the one that plays.
        counting = None if variant.board_cards and not self.board else counting_cards(rank)
        return (
            faces_of(self.cards, variant, counting, rank, self.extras, self.hidden),
            faces_of(self.board, variant, counting, rank),
        )


def hand_picture(view: View) -> HandPicture:
    if view.seat is None:
        raise ValueError("The rail holds no cards.")
    variant, cards = view.variant, view.cards
    exposed = zip(cards, view.exposed[view.seat], strict=True) if variant.bring_in else ()
    hidden = tuple(card for card, shown in exposed if shown == UNKNOWN)
    extras = view.extra_cards().intersection(cards) if variant.earns_extra_card else ()
    return HandPicture(variant, cards, view.board, hidden, tuple(card for card in cards if card in extras))
