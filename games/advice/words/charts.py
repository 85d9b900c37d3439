"""A game's chart of starting hands, in words that any front end can lay out."""

from itertools import groupby
from typing import NamedTuple

from games.actions import Move
from games.cards import Cards
from games.language import Phrase, tr, tr_context
from games.ranking.badugi import BADUGI
from games.starting import ChartRow, Position, RowKind, starting_chart
from games.variant import Variant

_KINDS = {
    # Translators: This and the next thirteen are headings in a chart of starting hands.
    RowKind.BADUGI: Phrase("A badugi"),
    RowKind.BREAKABLE_BADUGI: Phrase("A high badugi with three low cards"),
    RowKind.THREE_CARDS: Phrase("Three cards that count"),
    RowKind.TWO_CARDS: Phrase("Two cards that count"),
    RowKind.THREE_LOW: Phrase("Three low cards"),
    RowKind.TWO_LOW: Phrase("Two low cards, and a high one hidden"),
    RowKind.LOW_DOOR: Phrase("Only the upcard is low"),
    RowKind.HIGH_DOOR: Phrase("A high upcard"),
    RowKind.TWO_WILDS: Phrase("Two wilds"),
    RowKind.WILD_AND_PAIR: Phrase("A wild and a pair"),
    RowKind.WILD_AND_HIGH: Phrase("A wild and a high card"),
    RowKind.ONE_WILD: Phrase("A wild alone"),
    RowKind.PAIR: Phrase("A pair, but no wild"),
    RowKind.NO_WILD: Phrase("No wild and no pair"),
}


class ChartLine(NamedTuple):
    """An example hand, and its move in each column."""

    cards: Cards
    moves: tuple[Move, ...]


class ChartText(NamedTuple):
    """A chart, in the language of the moment."""

    title: str
    about: str  # It says what the columns' numbers mean.
    columns: tuple[int, ...]
    groups: dict[str, list[ChartLine]]  # By their headings.
    legend: dict[Move, str]  # It has only the moves that the chart uses.
    note: str


def has_chart(variant: Variant) -> bool:
    return starting_chart(variant) is not None


def say_chart(variant: Variant) -> ChartText:
    """The game must have a chart."""
    chart = starting_chart(variant)
    assert chart
    groups = {
        tr(_KINDS[kind]): [_line(row, variant) for row in rows]
        for kind, rows in groupby(chart.rows, key=lambda row: row.kind)
    }
    labels = {
        Move.RAISE: tr_context("chart", "raise"),
        Move.CALL: tr_context("chart", "call"),
        Move.FOLD: tr_context("chart", "fold"),
    }
    used = {idea.move for row in chart.rows for idea in row.ideas}
    return ChartText(
        title=tr("{game}: starting hands", game=tr(variant.name)),
        about=_say_columns(variant, by_position=isinstance(chart.columns[0], Position)),
        columns=tuple(map(int, chart.columns)),
        groups=groups,
        legend={move: label for move, label in labels.items() if move in used},
        note=tr(
            "Play better hands of each kind too. The chart is for a pot that nobody has entered, so play "
            "fewer hands against a raise."
        ),
    )


def _line(row: ChartRow, variant: Variant) -> ChartLine:
    """A Badugi hand is shown without the cards that do not count."""
    counted = BADUGI.playing_cards(row.cards) if variant.draws else row.cards
    cards = tuple(card for card in row.cards if card in counted)
    return ChartLine(cards, tuple(idea.move for idea in row.ideas))


def _say_columns(variant: Variant, *, by_position: bool) -> str:
    if by_position:
        return tr(
            "Your column is the number of players still to act after you. With 2 you are on the button."
        )
    if variant.wilds:
        return tr(
            "Your column is the number of players after you who show a wild. A hand's last card is its "
            "upcard."
        )
    return tr(
        "Your column is the number of players after you who show an eight or lower. A hand's last card "
        "is its upcard."
    )
