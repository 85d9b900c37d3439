"""What the adviser tells a player: the review of a hand, a word on their turn, and drills."""

from collections.abc import Sequence

from bot.chat.screens import buttons
from bot.chat.screens.card_embed import with_cards
from bot.chat.screens.cards import TEXT, CardArt
from bot.chat.screens.frame import Button, Frame, button, first_that_fits, rows
from bot.chat.screens.markup import bold, lines, small_print
from bot.ids import TableId
from bot.words.actions import label
from bot.words.review import count_grades, decision_figures, decision_note
from bot.words.story import wild_line
from games.actions import Move
from games.advice.drills import Drill
from games.advice.plays import Advice, Grade, Play, Rationale
from games.advice.review import Judgement, lesson_of
from games.advice.words import say_advice, say_figures, say_judgement, say_lesson, say_street
from games.advice.words.charts import has_chart, say_chart
from games.advice.words.drills import say_kind, say_spot
from games.cards import spell
from games.language import tr, tr_context
from games.starting import Idea
from games.variant import Variant
from games.view import View

DECISIONS_REVIEWED = 20
_MARKS = {Grade.BEST: "✅", Grade.CLOSE: "☑️", Grade.MISTAKE: "❌"}
_SQUARES = {Move.RAISE: "🟩", Move.CALL: "🟨", Move.FOLD: "⬛"}
_KEYCAP = "\ufe0f\u20e3"  # After a digit, it makes an emoji as wide as a square.


def review_frame(table: TableId, number: int, judgements: Sequence[Judgement], art: CardArt = TEXT) -> Frame:
    """Teaches one lesson, so that it fits a phone's screen however long the hand was."""
    if not judgements:
        return Frame(tr("You had no decision to make in that hand."))
    judged = lesson_of(judgements)
    view = judged.advice.view
    played = judged.played
    grades = [f"{_MARKS[grade]} {count}" for grade, count in count_grades(judgements).items()]
    text = [
        _street_line(view),
        f"{_MARKS[played.grade]} {bold(label(played.action, view.legal))}",
        say_judgement(judged),
    ]
    further = button(tr_context("button", "All decisions"), buttons.report.AllDecisions(table, number))
    frame = Frame(
        title=say_lesson(judged.mistake),
        footer=" · ".join([_review_title(number, view), *grades]),
        rows=rows([further, *first_round_buttons(view)]),
    )
    return with_cards(frame, text, art, view.variant.wilds)


def decisions_frame(number: int, judgements: Sequence[Judgement], made: int, art: CardArt = TEXT) -> Frame:
    """Lists each decision with its figures."""
    if not judgements:
        return Frame(tr("You had no decision to make in that hand."))
    footer = [
        tr("✅ good · ☑️ close · ❌ mistake."),
        tr("Equity is your likely share of the pot, estimated only from what you could see then."),
    ]
    if made > len(judgements):
        footer.append(tr("These are your last {count} decisions.", count=len(judgements)))
    first = judgements[0].advice.view
    frame = Frame(title=_review_title(number, first), footer=" ".join(footer))

    def told(has_notes: bool) -> list[str]:
        text = []
        heading = ""
        explained: set[Rationale | Idea] = set()
        for judged in judgements:
            street = _street_line(judged.advice.view)
            note = decision_note(judged, explained)
            if street != heading:
                text.append(street)
                heading = street
            text.append(f"{_MARKS[judged.played.grade]} {decision_figures(judged)}")
            if note and has_notes:
                text.append(f"↳ {note}")
        return text

    return first_that_fits(
        with_cards(frame, told(has_notes), art, first.setup.variant.wilds) for has_notes in (True, False)
    )


def _review_title(number: int, view: View) -> str:
    return tr("Review of {game} hand {number} (an estimate)", game=tr(view.variant.name), number=number)


def _street_line(view: View) -> str:
    line = f"{bold(say_street(view.variant.streets[view.street]))} {spell(view.cards)}"
    return f"{line} {wild_line(view.variant)}" if view.variant.changing_wilds else line


def coach_frame(advice: Advice, art: CardArt) -> Frame:
    return Frame(art.inline(coach_text(advice)), rows=rows(first_round_buttons(advice.view)))


def coach_text(advice: Advice) -> str:
    return lines(say_advice(advice), _hidden_figures(advice, advice.best))


def _hidden_figures(advice: Advice, play: Play) -> str:
    """Discord covers a spoiler until it is tapped."""
    return small_print(f"{tr('Figures')}: ||{say_figures(advice, play)}||")


def chart_buttons(variant: Variant) -> list[Button]:
    """The list is empty in a game that has no chart of starting hands."""
    if not has_chart(variant):
        return []
    return [button(tr_context("button", "Starting hands"), buttons.report.StartingHands(variant.key))]


def first_round_buttons(view: View) -> list[Button]:
    return [] if view.street else chart_buttons(view.variant)


def chart_frame(variant: Variant, art: CardArt) -> Frame:
    """The squares come first on a line, so that they stand in columns."""
    chart = say_chart(variant)
    text = [chart.about, "", "".join(f"{column}{_KEYCAP}" for column in chart.columns)]
    for heading, hands in chart.groups.items():
        text.append(heading)
        text += [f"{''.join(_SQUARES[move] for move in hand.moves)} {spell(hand.cards)}" for hand in hands]
    text += ["", " · ".join(f"{_SQUARES[move]} {name}" for move, name in chart.legend.items())]
    return with_cards(Frame(title=chart.title, footer=chart.note), text, art, variant.wilds)


def drill_frame(drill: Drill, only: str, art: CardArt) -> Frame:
    """`only` is what the next drill is to be of, as `buttons.study.NextDrill` has it."""
    choices = [
        button(
            label(action, drill.view.legal),
            buttons.study.DrillAnswer(only, drill.kind, drill.seed, place),
            "primary",
        )
        for place, action in enumerate(drill.choices)
    ]
    return with_cards(
        Frame(title=say_kind(drill.kind), rows=rows(choices)),
        spot_lines(drill),
        art,
        drill.view.variant.wilds,
    )


def graded_frame(drill: Drill, judged: Judgement, only: str, right: int, asked: int, art: CardArt) -> Frame:
    answer = f"\n{_MARKS[judged.played.grade]} **{label(judged.played.action, drill.view.legal)}**"
    frame = Frame(
        title=say_kind(drill.kind),
        footer=tr(
            "Your recent score: {right} of {count}. The kinds that you miss come back.",
            right=right,
            count=asked,
        ),
        rows=rows(
            [
                button(tr("Next spot"), buttons.study.NextDrill(only), "success"),
                *first_round_buttons(drill.view),
            ]
        ),
    )
    grading = lines(say_judgement(judged), _hidden_figures(*judged))
    return with_cards(frame, [*spot_lines(drill), answer, grading], art, drill.view.variant.wilds)


def spot_lines(drill: Drill) -> list[str]:
    *so_far, held, price = say_spot(drill.view)
    return [*so_far, f"\n**{held}**", price]
