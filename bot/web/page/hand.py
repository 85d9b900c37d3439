"""The viewer's own cards, and what they count as."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from bot.tables.offers import Offered
from bot.tables.view import PlayerView
from bot.web.messages import MarkCards
from bot.web.page.cards import cards_html, own_cards_html
from bot.web.page.rendering import render, render_cached
from bot.words import seat as seat_words
from bot.words.phrases import signed
from bot.words.showdown import counts_as, in_playing_order
from games.advice.coach import coach
from games.advice.words import say_starting_hand
from games.compare import rank_cards
from games.events import Event, Kind
from games.language import Language, capitalised, current_language, tr
from games.view import View

_SENTENCE_END = re.compile(r"(?<=\.) ")


@dataclass(frozen=True)
class _Occasion:
    """Most actions change nothing about a player's own cards. Two occasions that are equal look the same."""

    view: View = field(compare=False)
    seat: int
    state: tuple[object, ...]  # The parts of the view that the cards and their words go by.
    draw: str  # It is empty when no card can be marked.
    marks: int
    has_hints: bool
    language: Language


def draw_name(table: PlayerView, view: View) -> str:
    """Names the viewer's next draw, so that the marks made for one are never used for another."""
    return f"{table.id}-{table.hand_number}-{len(view.draw_counts(view.seat or 0))}"


def marks_of(table: PlayerView, marked: MarkCards) -> int:
    """Until the player marks a card, the marks are those of any draw that they chose ahead."""
    if table.playing and table.playing.variant.draws and marked.draw == draw_name(table, table.playing):
        return marked.marks
    chosen = table.own.pre_actions if table.own else ()
    return next((choice.value for choice in chosen if choice.is_draw), 0)


def hand_html(table: PlayerView, offers: Offered, marks: int) -> Markup:
    view = table.hand
    if view is None or view.seat is None:
        return render_cached(
            "hand", cards=(), draw="", is_folded=False, lead="", rest=(seat_words.without_cards(table),)
        )
    draw = draw_name(table, view) if offers.discards else ""
    has_hints = table.wants_hints and not table.lesson
    state = _state(view, view.seat)
    return _drawn(
        _Occasion(view, view.seat, state, draw, marks if draw else 0, has_hints, current_language())
    )


def _state(view: View, seat: int) -> tuple[object, ...]:
    """The play so far counts at the player's own turn in a draw game or a first round, and at the end."""
    goes_by_the_play = view.actor == seat and (view.variant.draws > 0 or view.street == 0)
    play = view.log if goes_by_the_play or view.is_over else None
    cards = (view.secrets, view.exposed, view.board, view.followed_rank)
    is_out = view.variant.turning and Event(Kind.OUT, seat) in view.log
    return view.setup, view.street, seat in view.live, is_out, view.draws_left(seat), cards, play


@lru_cache(4096)
def _drawn(occasion: _Occasion) -> Markup:
    view = occasion.view
    lead, rest = _about(occasion)
    return render(
        "hand",
        cards=_own_cards(view, occasion.seat),
        draw=occasion.draw,
        marks=occasion.marks,
        is_folded=occasion.seat not in view.live,
        lead=lead,
        rest=_SENTENCE_END.split(rest),
    )


def _own_cards(view: View, seat: int) -> tuple[Markup, ...]:
    if seat in view.shown:
        playing, unused = in_playing_order(view, view.cards, rank_cards(view.variant, view.cards, view.board))
        return cards_html(view.variant, (*playing, *unused), playing=playing)
    if view.variant.turning:
        return cards_html(view.variant, view.held)
    return own_cards_html(view)


def _about(occasion: _Occasion) -> tuple[str, str]:
    """The first part is set in bold."""
    view = occasion.view
    seat = occasion.seat
    if view.is_over:
        result = tr("Your result: {net}", net=signed(view.stacks[seat] - view.setup.stacks[seat]))
        return _counts_as(view) if seat in view.shown else "", result
    if Event(Kind.OUT, seat) in view.log:
        return "", tr("You have no cards left and are behind, so you are out.")
    if seat not in view.live:
        return "", tr("You folded.")
    if occasion.marks:
        return "", seat_words.what_is_left(view, occasion.marks)
    if occasion.has_hints:
        return _hint(view)
    return _counts_as(view), ""


def _counts_as(view: View) -> str:
    return capitalised(counts_as(view.variant, view.cards, view.board)) if view.cards else ""


def _hint(view: View) -> tuple[str, str]:
    """A phone shows only two lines, so the verdict on a starting hand goes before the count of outs."""
    lead, _, rest = coach(view).replace("\n", " ").partition(". ")
    return lead.removesuffix("."), f"{say_starting_hand(view)} {rest}".strip()
