"""The buttons under the player's thumb. Each kind of move keeps to one place in the row."""

from typing import NamedTuple

from markupsafe import Markup

from bot.tables import commands
from bot.tables.offers import Offered
from bot.tables.state.seat import EXTRA_SECONDS, PreActionKind
from bot.tables.view import PlayerView
from bot.web.messages import AskHabits, Open, Sheet
from bot.web.page.buttons import Emphasis, Input, PageButton, button, command_button
from bot.web.page.rendering import render, render_cached
from bot.words import seat as seat_words
from bot.words.actions import choices_and_sizes, is_free_size, label, named_choices, presets
from bot.words.lessons.page import LessonPage
from bot.words.phrases import duration
from games.actions import STAND_PAT, Action, Move
from games.habits.leaks import FEWEST_HANDS
from games.language import number, tr, tr_context
from games.view import View

_SHORTCUTS = {
    Move.FOLD: "F",
    Move.DECLINE: "F",
    Move.CALL: "C",
    Move.BRING_IN: "C",
    Move.PAY: "C",
    Move.BUY: "C",
    Move.RAISE: "R",
}


class Sizer(NamedTuple):
    """The sizes of a bet. Where the size is free, the presets only move the slider."""

    allowed: range | None
    presets: tuple[tuple[str, int], ...]
    named: tuple[PageButton, ...]
    name: str


def controls_html(table: PlayerView, offers: Offered, marks: int, lesson: LessonPage | None) -> Markup:
    view = table.playing
    sizer = None
    if lesson and lesson.button:
        row = _lesson_buttons(offers, lesson)
    elif view is None or view.seat not in view.live:
        row = _out_of_hand(table, offers)
    elif not offers.of(commands.Act):
        row = _ahead_of_turn(table, view, offers, marks)
    elif view.is_drawing:
        row = _to_draw(table, view, marks)
    else:
        row = _to_bet(table, view)
        sizer = _sizer(table, view)
    return render_cached("controls", row=tuple(row), sizer=sizer, aids=tuple(_aids(table, offers)))


def _to_bet(table: PlayerView, view: View) -> list[PageButton | None]:
    choices, _ = choices_and_sizes(view)
    row: list[PageButton | None] = []
    if all(action.move not in (Move.FOLD, Move.DECLINE) for _, action in choices):
        row.append(None)
    taken: set[str] = set()
    for text, action in choices:
        row.append(_bet_button(table, view, text, action, taken))
    if all(action.move is not Move.RAISE for _, action in choices):
        row.append(None)
    return row


def _bet_button(table: PlayerView, view: View, text: str, action: Action, taken: set[str]) -> PageButton:
    """`taken` has the shortcuts that earlier buttons use, and this one's is added."""
    shortcut = _SHORTCUTS.get(action.move, "C")
    # A learner would take the button that stands out for the one that the lesson asks for.
    emphasis = Emphasis.MAIN if shortcut == "C" and not table.lesson else Emphasis.PLAIN
    shown = command_button(
        text, commands.Act(table.turn, action), emphasis, "" if shortcut in taken else shortcut
    )
    taken.add(shortcut)
    if action.move is not Move.RAISE or not is_free_size(view.legal):
        return shown
    before, amount, after = text.rpartition(number(action.amount))
    return shown._replace(
        label=render("amount", before=before, amount=amount, after=after), adds=Input.AMOUNT
    )


def _sizer(table: PlayerView, view: View) -> Sizer | None:
    name = tr("Make it how much in all?")
    if named := named_choices(view):
        bets = tuple(command_button(text, commands.Act(table.turn, bet)) for text, bet in named)
        return Sizer(None, (), bets, name)
    if is_free_size(view.legal):
        sizes = tuple((text, bet.amount) for text, bet in presets(view))
        return Sizer(view.legal.raise_to, sizes, (), name)
    return None


def _to_draw(table: PlayerView, view: View, marks: int) -> list[PageButton | None]:
    """Nothing is where Call was, since a hasty tap there would stand pat."""
    turn = commands.Act(table.turn, STAND_PAT)
    if marks:
        throw = command_button(seat_words.draw_label(view, marks), turn, Emphasis.MAIN, "D")
        throw = throw._replace(adds=Input.MARKS)
    else:
        throw = PageButton(seat_words.what_is_left(view, 0), "")
    return [command_button(label(STAND_PAT, view.legal), turn, shortcut="S"), throw]


def _ahead_of_turn(table: PlayerView, view: View, offers: Offered, marks: int) -> list[PageButton | None]:
    chosen = table.own.pre_actions if table.own else ()
    places: dict[PreActionKind, PageButton] = {}
    for command in offers.of(commands.ChooseAhead):
        choice = command.choice._replace(value=marks) if command.choice.is_draw else command.choice
        text = seat_words.ahead_label(view, choice)
        if choice in chosen:
            undo = commands.UndoAhead(table.hand_number, choice.is_draw)
            places[choice.kind] = command_button(text, undo, Emphasis.CHOSEN)
        elif choice.is_draw:
            places[choice.kind] = command_button(text, command, Emphasis.AHEAD)._replace(adds=Input.MARKS)
        elif not view.is_choosing:  # Until somebody has decided about an upcard, the price is not known.
            places[choice.kind] = command_button(text, command, Emphasis.AHEAD)
    return [places.get(kind) for kind in (PreActionKind.CHECK_FOLD, PreActionKind.CALL, PreActionKind.DRAW)]


def _out_of_hand(table: PlayerView, offers: Offered) -> list[PageButton | None]:
    row: list[PageButton | None] = []
    if table.own and table.hand and table.hand.is_over and table.hand.seat is not None:
        row.append(button(tr_context("button", "Review"), Open(Sheet.REVIEW)))
    for command in offers.commands:
        if isinstance(command, commands.NextHand):
            row = row or [None]
            row.append(command_button(tr_context("button", "Next hand"), command, Emphasis.MAIN, "N"))
        elif isinstance(command, commands.Show):
            row.append(command_button(seat_words.command_label(table, command), command))
        elif table.own and isinstance(command, commands.Join | commands.StartPlay | commands.Resume):
            row.append(command_button(seat_words.command_label(table, command), command, Emphasis.MAIN))
    return row


def _lesson_buttons(offers: Offered, lesson: LessonPage) -> list[PageButton | None]:
    row: list[PageButton | None] = []
    if offers.of(commands.NextHand):
        row.append(button(tr_context("button", "Learn another"), Open(Sheet.GAMES)))
    for command in offers.commands:
        if isinstance(command, commands.ContinueLesson | commands.NextHand):
            row.append(command_button(lesson.button, command, Emphasis.MAIN, "N"))
    return row


def _aids(table: PlayerView, offers: Offered) -> list[PageButton]:
    aids: list[PageButton] = []
    if table.lesson:
        return aids
    if table.is_coached and offers.of(commands.Act):
        aids.append(button(tr_context("button", "Coach"), Open(Sheet.COACH), shortcut="H"))
    if table.private and not table.private.hands:
        aids.append(button(tr("Learn to play"), Open(Sheet.GAMES)))
    if table.private and table.private.hands >= FEWEST_HANDS and not table.playing:
        aids.append(button(tr("My habits"), AskHabits()))
    if not table.terms.is_slow:
        for command in offers.of(commands.MoreTime):
            aids.append(command_button("+" + duration(EXTRA_SECONDS), command, shortcut="T"))
    return aids
