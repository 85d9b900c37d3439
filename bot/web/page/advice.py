"""The sheets that teach: the coach, a hand's review and the chart of starting hands."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.tables.errors import NotUnderstood, TableError
from bot.tables.private.practice import HandReview
from bot.web.page.cards import cards_html
from bot.web.page.rendering import render
from bot.web.page.sheets import Section, sheet
from bot.words.actions import label
from bot.words.review import decision_figures, decision_note
from games.actions import Move
from games.advice.plays import Advice, Grade, Rationale
from games.advice.review import Judgement, lesson_of
from games.advice.words import say_advice, say_figures, say_judgement, say_lesson, say_street
from games.advice.words.charts import has_chart, say_chart
from games.language import Phrase, tr, tr_context
from games.starting import Idea
from games.variant import Variant

_GRADES = {
    # Translators: this and the next two grade a decision.
    Grade.BEST: ("best", "✓", Phrase("good")),
    Grade.CLOSE: ("close-call", "≈", Phrase("close")),
    Grade.MISTAKE: ("mistake", "✕", Phrase("mistake")),
}
_CHART_MARKS = {Move.RAISE: ("raises", "▲"), Move.CALL: ("calls", "●"), Move.FOLD: ("folds", "–")}


def coach(advice: Advice) -> Markup:
    return sheet(
        tr_context("button", "Coach"),
        "advice",
        first=[Section("", [say_advice(advice)])],
        summary=tr("Figures"),
        further=[Section("", [say_figures(advice, advice.best)])],
    )


def review(reviewed: HandReview) -> Markup:
    judgements = reviewed.judgements
    if not judgements:
        raise TableError("You had no decision to make in that hand.")
    judged = lesson_of(judgements)
    view = judged.advice.view
    lesson = _decision(judged, label(judged.played.action, view.legal), note="")
    title = tr(
        "Review of {game} hand {number} (an estimate)", game=tr(view.variant.name), number=reviewed.number
    )
    caution = tr("Equity is your likely share of the pot, estimated only from what you could see then.")
    return sheet(
        say_lesson(judged.mistake),
        "advice",
        first=[lesson, Section("", [say_judgement(judged)])],
        summary=tr_context("button", "All decisions"),
        further=[Section(title, [caution]), *_all_decisions(judgements)],
    )


def _all_decisions(judgements: Sequence[Judgement]) -> list[Section]:
    sections: list[Section] = []
    explained: set[Rationale | Idea] = set()
    for judged in judgements:
        section = _decision(judged, decision_figures(judged), decision_note(judged, explained))
        if sections and (section.heading, section.cards) == (sections[-1].heading, sections[-1].cards):
            section = section._replace(paragraphs=[*sections.pop().paragraphs, *section.paragraphs])
        sections.append(section)
    return sections


def _decision(judged: Judgement, figures: str, note: str) -> Section:
    view = judged.advice.view
    look, mark, grade = _GRADES[judged.played.grade]
    line = render("judged", look=look, mark=mark, grade=tr(grade), figures=figures, note=note)
    return Section(
        say_street(view.variant.streets[view.street]), [line], cards_html(view.variant, view.cards)
    )


def starting_hands(variant: Variant) -> Markup:
    if not has_chart(variant):
        raise NotUnderstood
    chart = say_chart(variant)
    drawn = {hand.cards: cards_html(variant, hand.cards) for hands in chart.groups.values() for hand in hands}
    return sheet(chart.title, "chart", chart=chart, drawn=drawn, marks=_CHART_MARKS)
