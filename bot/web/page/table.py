"""The whole page for one view of a table, as the regions that the script fills."""

from functools import lru_cache

from markupsafe import Markup

from bot.tables import commands
from bot.tables.offers import Offered, offered
from bot.tables.state.phase import Choosing
from bot.tables.view import PlayerView
from bot.web.messages import MarkCards, Open, Sheet
from bot.web.page import status
from bot.web.page.buttons import button, command_button
from bot.web.page.cards import cards_html
from bot.web.page.controls import controls_html
from bot.web.page.felt import felt_html, felt_of
from bot.web.page.hand import hand_html, marks_of
from bot.web.page.menu import sheet_buttons
from bot.web.page.rendering import render, render_cached
from bot.web.page.shell import fixtures
from bot.words.lessons import lesson_page
from bot.words.lessons.page import LessonPage
from bot.words.phrases import short_stakes_text
from games.language import Language, capitalised, current_language, tr, tr_context
from games.variant import Limit


def regions(table: PlayerView, marked: MarkCards) -> dict[str, str]:
    offers = offered(table)
    felt = felt_of(table)
    marks = marks_of(table, marked)
    lesson = lesson_page(table)
    is_dealt = lesson is None or lesson.shows_table
    return {
        "heading": _heading(table, lesson),
        "tools": _tools(table.private is not None, table.tournament is not None, current_language()),
        "felt": felt_html(felt, table.viewer) if is_dealt else "",
        "lesson": _lesson(table, lesson) if lesson else "",
        "hand": hand_html(table, offers, marks) if is_dealt else "",
        "controls": controls_html(table, offers, marks, lesson),
        "choice": _game_choice(table, offers),
        "latest": felt.latest if is_dealt else "",
        "fixtures": fixtures(),
    }


def _lesson(table: PlayerView, page: LessonPage) -> Markup:
    variant = table.game.variant
    examples = [
        (cards_html(variant, (*example.cards, *example.unused), playing=example.cards), example.caption)
        for example in page.examples
    ]
    return render("lesson", page=page, examples=examples)


def _heading(table: PlayerView, lesson: LessonPage | None) -> Markup:
    variant = table.game.variant
    facts = [short_stakes_text(table.stakes)]
    if view := table.playing:
        facts.insert(0, tr(variant.streets[view.street].name))
    facts += status.standing(table)
    is_own_turn = table.viewer is not None and table.awaited == table.viewer
    game = tr(variant.name)
    return render_cached(
        "heading",
        game=lesson.progress if lesson else game,
        facts="" if lesson else " · ".join(facts),
        title=f"● {tr('Your turn')} · {game}" if is_own_turn else game,
        turn=f"{table.id}-{table.turn.hand}-{table.turn.decision}" if is_own_turn else "",
        hand=f"{table.id}-{table.hand_number}",
        betting="fixed" if table.stakes.limit is Limit.FIXED else "free",
    )


@lru_cache
def _tools(is_private: bool, is_tournament: bool, language: Language) -> Markup:
    sheets = sheet_buttons(is_private, is_tournament)
    menu = button(tr_context("button", "More"), Open(Sheet.MENU), shortcut="M")
    return render("tools", sheets=sheets, menu=menu, sound=tr("Sound"))


def _game_choice(table: PlayerView, offers: Offered) -> str:
    """The player on the button names a game, and then its limit if it has several."""
    if not isinstance(table.phase, Choosing) or not offers.of(commands.ChooseGame):
        return ""
    named = table.phase.game
    choices = []
    for command in offers.of(commands.ChooseGame):
        variant = table.terms.lineup[command.game].variant
        if named is None and command.limit is None:
            choices.append(command_button(variant.full_name, command))
        elif named == command.game and command.limit is not None:
            choices.append(command_button(capitalised(tr(variant.limits[command.limit].label)), command))
    title = tr("Choose the game") if named is None else table.terms.lineup[named].variant.full_name
    return render("choice", title=title, choices=choices)
