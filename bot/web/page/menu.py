"""Whatever a player can do that is not a move."""

from typing import get_args

from markupsafe import Markup

from bot.languages import LANGUAGES
from bot.tables import commands
from bot.tables.commands import ChangePractice
from bot.tables.errors import NotUnderstood
from bot.tables.offers import Offered, offered
from bot.tables.view import PlayerView
from bot.web.messages import AskHabits, AskPuzzle, Open, Sheet, Speak
from bot.web.page.buttons import Emphasis, Input, PageButton, button, command_button
from bot.web.page.hosting import players_buttons
from bot.web.page.rendering import render
from bot.web.page.sheets import chart_buttons, sheet
from bot.words.phrases import duration, stakes_text
from bot.words.practice import computer_styles
from bot.words.seat import command_label
from games.language import capitalised, current_language, tr, tr_context
from games.variants import VARIANTS, game_of


def sheet_buttons(is_private: bool, is_tournament: bool) -> list[PageButton]:
    shown = [
        button(tr("Last hand"), Open(Sheet.LAST_HAND), shortcut="L"),
        button(tr_context("button", "Rules"), Open(Sheet.RULES)),
    ]
    if is_private:
        shown.insert(0, button(tr_context("button", "Change game"), Open(Sheet.GAMES)))
    if is_tournament:
        shown.insert(0, button(tr("Standings"), Open(Sheet.STANDINGS)))
    return shown


def menu(table: PlayerView) -> Markup:
    offers = offered(table)
    facts = [stakes_text(table.stakes)]
    if not table.private:
        facts.append(tr("{time} a turn", time=duration(table.terms.clock)))
    spoken = current_language().code.partition("_")[0]
    languages = [
        button(language.name, Speak(code), _chosen_if(code == spoken)) for code, language in LANGUAGES.items()
    ]
    groups = [
        (
            "",
            [*sheet_buttons(table.private is not None, table.tournament is not None), *chart_buttons(table)],
        ),
        ("", _study_buttons(table)),
        ("", [*_tools(table, offers), *players_buttons(table)]),
        ("", _top_up(table, offers)),
        (tr_context("button", "Add computer"), _computers(table, offers)),
        (tr("Language"), languages),
    ]
    about = capitalised(" · ".join(facts))
    return sheet(
        table.game.variant.full_name,
        "groups",
        about=about,
        groups=groups,
        notes_title=tr_context("button", "How they play"),
        notes=computer_styles(table),
    )


def _study_buttons(table: PlayerView) -> list[PageButton]:
    shown = [button(tr("My habits"), AskHabits()), button(tr("Today's puzzle"), AskPuzzle())]
    if table.private:
        shown.insert(0, button(tr("Learn to play"), Open(Sheet.GAMES)))
    return shown


def _computers(table: PlayerView, offers: Offered) -> list[PageButton]:
    return [command_button(command_label(table, add), add) for add in offers.of(commands.AddComputer)]


def _tools(table: PlayerView, offers: Offered) -> list[PageButton]:
    tools = []
    for command in offers.commands:
        is_only_sitting_out = isinstance(command, commands.Leave) and table.are_seats_fixed
        has_own_group = isinstance(command, commands.TopUp | commands.AddComputer)
        text = command_label(table, command)
        if text and not is_only_sitting_out and not has_own_group:
            tools.append(command_button(text, command))
    return tools


def _top_up(table: PlayerView, offers: Offered) -> list[Markup | PageButton]:
    shown: list[Markup | PageButton] = []
    for command in offers.of(commands.TopUp):
        text = command_label(table, command)
        shown.append(render("chips", name=text, allowed=offers.top_up, usual=offers.usual_top_up))
        shown.append(command_button(text, command)._replace(adds=Input.AMOUNT))
    return shown


def games(table: PlayerView) -> Markup:
    """Each button makes one change to private practice, and deals."""
    if not table.private:
        raise NotUnderstood
    variant = table.game.variant
    lessons = [
        command_button(tr(VARIANTS[start.game].name), start, Emphasis.MAIN)
        for start in offered(table).of(commands.StartLesson)
    ]
    variants = [
        _change(tr(other.name), ChangePractice(key), key == variant.key) for key, other in VARIANTS.items()
    ]
    limits = [
        _change(
            capitalised(tr(limit.label)), ChangePractice(f"{limit} {variant.key}"), limit is table.game.limit
        )
        for limit in variant.limits
    ]
    opponents = [
        _change(str(count), ChangePractice(opponents=count), count == table.computers)
        for count in range(1, variant.max_seats)
    ]
    levels = [
        _change(
            command_label(table, commands.AddComputer(level, 0)),
            ChangePractice(level=level),
            level == table.terms.strategy,
        )
        for level in get_args(commands.Strategy)
    ]
    groups = [
        (tr("Learn to play"), lessons),
        (tr("Choose the game"), variants),
        (tr(variant.name), [*(limits if len(limits) > 1 else []), *_house_rules(table)]),
        (tr("Opponents"), opponents),
        ("", levels),
    ]
    return sheet(tr("Practice"), "groups", about="", groups=groups, notes=[])


def _house_rules(table: PlayerView) -> list[PageButton]:
    """Tapping a rule that is in force takes it back."""
    present = dict(table.game.house_rules)
    shown = []
    for rule in game_of(table.game.variant).house_rules:
        for value in rule.choices:
            if value != rule.default:
                is_chosen = value == present.get(rule.name)
                rules = {**present, rule.name: rule.default if is_chosen else value}
                change = ChangePractice(house_rules=tuple(rules.items()))
                shown.append(_change(capitalised(tr(rule.label_for(value))), change, is_chosen))
    return shown


def _change(label: str, change: ChangePractice, is_chosen: bool) -> PageButton:
    return command_button(label, change, _chosen_if(is_chosen))


def _chosen_if(is_chosen: bool) -> Emphasis:
    return Emphasis.CHOSEN if is_chosen else Emphasis.PLAIN
