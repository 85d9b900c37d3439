"""The review's verdict, the coach and `/drill`."""

import json
from functools import cache

import pytest

from bot.chat.interactions.study import drills
from bot.chat.screens.buttons.ids import custom_id
from bot.chat.screens.buttons.turn import AskCoach
from bot.chat.screens.reports.advice import decisions_frame
from bot.words.actions import label
from games.actions import CALL, FOLD, raise_to
from games.advice.drill_kinds import DrillKind
from games.advice.drills import deal_drill
from games.advice.plays import Advice, Grade, Play, Rationale
from games.advice.review import Judgement
from tools.dealing import deal
from tools.simulated_server import buttons, said, text


async def test_a_review_opens_with_a_lesson_and_has_its_figures_one_tap_further(server):
    server.stack_deck("Kh Kc Qh Qc", "As 2d 3h 4c")
    await server.start("badugi", "Ann", "Bob")
    best = server.to_act()
    await server.act("Fold")
    review = (await server.click(best, "Review")).response
    assert review.embeds[0].title == "Play your good starting hands"
    assert "The better play is raising to 20." in text(review) and "%" not in text(review)
    figures = said(await server.click(best, "All decisions", review))
    assert "❌ Fold" in figures and "Folding instead of raising to 20 cost about" in figures


@pytest.mark.parametrize("has_left", [False, True])
async def test_a_review_does_not_grade_a_fold_made_for_somebody_who_timed_out_or_left(server, has_left):
    server.stack_deck("Kh Kc Qh Qc", "As 2d 3h 4c")
    await server.start("badugi", "Ann", "Bob")
    best = server.to_act()
    if has_left:
        await server.slash(best, "table leave")
    else:
        await server.wait(61)
    assert "no decision to make" in said(await server.slash(best, "review"))


@pytest.mark.parametrize(("game", "has_chart"), [("razz", True), ("holdem", False)])
async def test_the_rules_lead_to_the_chart_of_starting_hands_in_a_game_that_has_one(server, game, has_chart):
    rules = (await server.slash("Ann", f"{game} rules")).response
    assert ("Starting hands" in buttons(rules)) == has_chart
    if has_chart:
        chart = (await server.click("Ann", "Starting hands", rules)).response
        assert chart.ephemeral and "Three low cards" in text(chart)


async def test_the_coach_advises_somebody_who_is_alone_with_computers(server):
    server.stack_deck("Kh Kc Qh Qc", "As 2d 3h 4c")
    await server.start("badugi", "Ann", computers=1)
    assert "not at this table" in said(await server.click("Bob", "Coach"))
    advice, figures = said(await server.click("Ann", "Coach")).splitlines()
    assert advice == "Low cards of different suits are the best start, so build the pot. Raise to 20."
    assert figures.startswith("Figures: ||") and "% of the time" in figures
    assert server.to_act() == "Ann"


@pytest.mark.parametrize("computers", [0, 1])
async def test_beside_other_people_the_coach_tells_only_how_good_a_starting_hand_is(server, computers):
    await server.start("badugi", "Ann", "Bob", computers=computers)
    name, table = server.to_act(), server.bot.manager.tables[0]
    await server.click(name, "My cards")
    assert "starting hand" in text(server.seat(name))
    assert "Coach" not in [*buttons(server.table()), *buttons(server.seat(name))]
    asked = await server.click_stale(name, server.table(), custom_id(AskCoach(table.id, *table.turn)))
    assert "alone with computers" in said(asked)


@cache
def one_drill():
    return deal_drill(DrillKind.BADUGI_DRAW, 1)


@pytest.fixture
def asked_after(monkeypatch):
    """The results that each choice of a kind was given. Every spot is one that is already dealt."""
    seen, drill = [], one_drill()
    monkeypatch.setattr(
        drills, "next_kind", lambda results, rng, game: seen.append((results, game)) or drill.kind
    )
    monkeypatch.setattr(drills, "deal_drill", lambda kind, seed: drill._replace(kind=kind, seed=seed))
    return seen


async def answer(server, message, is_right):
    right = label(one_drill().advice.best.action, one_drill().view.legal)
    offered = buttons(message)
    chosen = next(one for one in offered if (one == right) == is_right)
    return (await server.click("Ann", chosen, message)).response, offered


async def test_a_drill_is_graded_once_and_a_miss_bears_on_the_next(server, asked_after):
    spot = (await server.slash("Ann", "drill", game="badugi")).response
    assert spot.ephemeral and "You hold" in text(spot)
    await server.restart()
    graded, choices = await answer(server, spot, is_right=False)
    assert "A mistake." in text(graded) and "score: 0 of 1." in text(graded)
    for other in choices.values():
        assert "score: 0 of 1." in text((await server.click_stale("Ann", graded.message, other)).response)
    graded, _ = await answer(server, (await server.click("Ann", "Next spot", graded)).response, is_right=True)
    assert "Good." in text(graded) and "score: 1 of 2." in text(graded)
    assert asked_after == [([], "badugi"), ([(DrillKind.BADUGI_DRAW, False)], "badugi")]


async def test_stats_has_practice_by_week_and_no_board_does(server, asked_after):
    """The clock starts on Thursday 1 January."""
    await server.start("badugi", "Ann", computers=1)
    await server.act("Fold")
    await server.slash("Ann", "table end")
    await answer(server, (await server.slash("Ann", "drill")).response, is_right=False)
    await server.bot.manager.stop()
    await server.wait(4 * 86_400)
    await server.restart()
    await answer(server, (await server.slash("Ann", "drill")).response, is_right=True)
    stats = text((await server.slash("Ann", "stats")).response)
    assert "Week of 5 Jan · 1 drill, 100% right\nWeek of 29 Dec · 1 hand, −5 · 1 drill, 0% right" in stats
    assert "Ann" not in text((await server.slash("Ann", "leaderboard")).response)


async def test_drills_are_exported_and_erased_with_their_player(server, asked_after):
    await answer(server, (await server.slash("Ann", "drill")).response, is_right=True)
    notice = (await server.slash("Ann", "privacy")).response
    export = (await server.click("Ann", "Export", notice)).response
    assert [row["kind"] for row in json.loads(await export.attachments[0].read())["drills"]] == [
        "badugi-draw"
    ]
    await server.click("Ann", "Yes", (await server.click("Ann", "Erase", notice)).response)
    assert await server.database.read("SELECT * FROM drills") == []


@pytest.mark.parametrize(("played", "grade"), [(FOLD, Grade.BEST), (CALL, Grade.CLOSE)])
def test_a_review_never_favours_a_fold_beside_figures_that_say_to_call_without_saying_why(played, grade):
    view = deal("badugi", (500, 500)).view(1)  # 5 into 15 needs 25%.
    fold = Play(FOLD, Grade.BEST, Rationale.BETS_TO_COME, 0, 0.3)
    judged = Judgement(Advice(view, (fold,)), fold._replace(action=played, grade=grade))
    assert "more bets to pay" in decisions_frame(1, [judged], 1).text
    cheap = fold._replace(equity=0.1, reason=Rationale.PRICE_TOO_HIGH)
    assert "↳" not in decisions_frame(1, [Judgement(Advice(view, (cheap,)), cheap)], 1).text


def test_a_review_explains_each_kind_of_mistake_once():
    view = deal("badugi", (500, 500)).view(1)
    call = Play(CALL, Grade.BEST, Rationale.GOOD_PRICE, 0, 0.6)
    fold = Play(FOLD, Grade.MISTAKE, Rationale.GOOD_PRICE, 9, 0.6)
    bluff = Play(raise_to(20), Grade.MISTAKE, Rationale.TOO_WEAK_TO_RAISE, 5, 0.6)
    advice = Advice(view, (call, fold, bluff))
    review = decisions_frame(1, [Judgement(advice, play) for play in (bluff, fold, bluff)], 3).text
    assert review.count("too weak to put in more") == review.count("too often to give up") == 1
    assert review.count("instead of calling 5") == 3
