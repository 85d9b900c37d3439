"""The sheets that teach away from the table: the daily puzzle, My habits and drills."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from bot.tables.private.habits import HabitReport
from bot.tables.private.puzzles import Puzzle
from bot.web.messages import AnswerDrill, AnswerPuzzle, AskDrill, AskProgress, Message
from bot.web.page.buttons import Emphasis, PageButton, button
from bot.web.page.cards import own_cards_html
from bot.web.page.rendering import render
from bot.web.page.sheets import Section, sheet
from bot.words.actions import label
from bot.words.story import wild_line
from bot.words.study import habits as habit_words
from bot.words.study import puzzle as puzzle_words
from games.advice.drills import Drill
from games.advice.puzzle import checksum
from games.advice.review import Judgement
from games.advice.words import say_figures, say_judgement
from games.advice.words.drills import say_kind, say_spot
from games.habits.kinds import drill_for
from games.habits.progress import Progress
from games.language import tr


def puzzle(today: Puzzle) -> Markup:
    drill, record = today
    title = puzzle_words.title(record)
    if record.is_right is None:
        choices = _choices(drill, lambda place: AnswerPuzzle(checksum(drill), place))
        sections = [
            *_spot(drill, say_kind(drill.kind), choices),
            Section("", [puzzle_words.invitation(record)]),
        ]
        return sheet(title, "spot", sections=sections)
    result = render("to_share", lines=puzzle_words.result_to_share(record), copy=tr("Copy my result"))
    more = button(tr("More like this"), AskDrill(drill.kind))
    sections = [
        Section(puzzle_words.verdict(today), [puzzle_words.idea(today), result]),
        *_spot(drill, say_kind(drill.kind), [more]),
        Section("", [tr("The next puzzle comes at midnight UTC.")]),
    ]
    return sheet(title, "spot", sections=sections)


def habits(report: HabitReport) -> Markup:
    sections = [Section("", [habit_words.opening(report)])]
    for place, named in enumerate(report.habits, start=1):
        example = named.example
        drill = button(habit_words.drill_label(place), AskDrill(drill_for(example.advice.view)))
        told = [habit_words.cost(named.leak), habit_words.example(example), habit_words.remedy(example)]
        sections.append(Section(habit_words.heading(place, named), told, buttons=[drill]))
    method = habit_words.method() if report.habits else ""
    sections.append(Section("", [method], buttons=[button(tr("Your progress"), AskProgress())]))
    return sheet(tr("My habits"), "sections", sections=sections)


def progress(measured: Progress | None) -> Markup:
    return sheet(
        tr("Your progress"), "sections", sections=[Section("", habit_words.progress_lines(measured))]
    )


def drill_question(drill: Drill) -> Markup:
    choices = _choices(drill, lambda place: AnswerDrill(drill.kind, drill.seed, place))
    return sheet(say_kind(drill.kind), "spot", sections=_spot(drill, "", choices))


def drill_answer(drill: Drill, judged: Judgement) -> Markup:
    again = button(tr("Next spot"), AskDrill(drill.kind), Emphasis.MAIN)
    grading = Section(label(judged.played.action, drill.view.legal), [say_judgement(judged)], buttons=[again])
    return sheet(
        say_kind(drill.kind),
        "spot",
        sections=[grading, *_spot(drill, "", [])],
        summary=tr("Figures"),
        figures=say_figures(*judged),
    )


def _choices(drill: Drill, answer: Callable[[int], Message]) -> list[PageButton]:
    return [
        button(label(action, drill.view.legal), answer(place)) for place, action in enumerate(drill.choices)
    ]


def _spot(drill: Drill, heading: str, buttons: Sequence[PageButton]) -> list[Section]:
    *so_far, held, price = say_spot(drill.view)
    return [
        Section(heading, [*so_far, wild_line(drill.view.variant), held]),
        Section("", [price], own_cards_html(drill.view), buttons),
    ]
