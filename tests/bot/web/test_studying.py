"""The puzzle, My habits and drills on a page."""

import pytest

from bot.web.page import study
from games.advice.drill_kinds import DrillKind
from games.advice.drills import deal_drill
from tools.browser.reading import text_of

pytestmark = pytest.mark.usefixtures("quick_advice")


async def read(page, message):
    page.sheet = ""
    await page.send(**message)
    await page.until(lambda: page.sheet)
    return text_of(page.sheet)


def first_of(page, kind):
    return next(message for message in page.buttons.values() if message["type"] == kind)


async def test_the_puzzle_is_answered_once_and_leads_to_a_drill(tables):
    page = await tables.page_with(await tables.redeem(await tables.practice_link()))
    await page.open("menu")
    assert "You get one answer" in await read(page, page.buttons["Today's puzzle"])
    answer = first_of(page, "puzzle-answer")
    answered = await read(page, answer)
    assert "Copy my result" in answered
    assert await read(page, answer | {"choice": 1 - answer["choice"]}) == answered
    await read(page, page.buttons["More like this"])
    assert "Next spot" in await read(page, first_of(page, "drill-answer"))


async def test_a_seat_is_told_of_its_finished_hands_and_not_of_the_one_in_play(tables):
    await tables.deal("AB")
    page = await tables.page("A")
    await page.open("menu")
    ask = page.buttons["My habits"]
    assert "you have finished 0" in await read(page, ask)
    await tables.call_down()
    assert "you have finished 1" in await read(page, ask)
    assert "After 30 hands" in await read(page, page.buttons["Your progress"])


def test_a_drill_names_the_wilds_and_keeps_its_figures_one_tap_further():
    drill = deal_drill(DrillKind.BASEBALL_START, 1)
    assert "Wild: " in text_of(study.drill_question(drill))
    lesson, figures = study.drill_answer(drill, drill.grade(drill.choices[0])).split("<details>")
    assert "%" not in text_of(lesson)
    assert "% of the time" in text_of(figures)


def test_a_drill_draws_the_players_cards_under_the_line_that_names_them():
    drill = deal_drill(DrillKind.BASEBALL_START, 1)
    above, cards = study.drill_question(drill).split('<div class="cards">')
    assert text_of(above.rpartition("<p>")[2]).startswith("You hold")
    assert cards.count("hidden from the others") == 2
