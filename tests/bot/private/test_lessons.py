from itertools import combinations

import pytest

from bot.tables import wire
from bot.tables.commands import Act, ContinueLesson, NextHand, StartLesson
from bot.tables.errors import OutOfTurn
from bot.tables.offers import offered
from bot.tables.private.practice import Owner
from bot.tables.state.lessons import LessonGame, LessonStep
from bot.words.lessons import lesson_page
from games.actions import FOLD, Move, draw
from games.advice.adviser import advise
from games.cards import parse_cards
from games.compare import rank_cards

ANN = Owner(101, "Ann")
# The learner's cards and the opponent's, as the steps describe them.
SHOWDOWNS = {
    LessonGame.BADUGI: ("As 2h 5d 7c", "3c 8h 6s Jd"),
    LessonGame.RAZZ: ("Ac 4d 6s 7h 4s 2d Qc", "2s 5h Kh 8c 3d 9d Js"),
    LessonGame.BASEBALL: ("Ks 9d Kh 4d 3s 7c 2h Kd", "Jc Jd 6c Ac 9s Jh 5d"),
}


def every_choice(view):
    offers = offered(view)
    if offers.discards:
        sizes = range(len(offers.discards) + 1)
        return [
            Act(view.turn, draw(cards)) for size in sizes for cards in combinations(offers.discards, size)
        ]
    return offers.of(Act) + offers.of(ContinueLesson)


async def take_step(practice, view, order):
    """Try the choices in turn. Each that is not played must be explained."""
    for command in order(every_choice(view)):
        after = await practice.submit(ANN, wire.decode_command(wire.encode(command)))
        page = lesson_page(after)
        if after.lesson.step is not view.lesson.step:
            assert not page.correction
            return after
        assert page.correction and after.hand == view.hand
    raise AssertionError(f"{view.lesson.step} is a dead end")


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("game", LessonGame)
async def test_whatever_is_chosen_a_lesson_ends_with_the_learner_winning_and_then_practice(
    practice, game, order
):
    view = await practice.submit(ANN, StartLesson(game))
    steps = [view.lesson.step]
    while view.playing:
        view = await take_step(practice, view, order)
        steps.append(view.lesson.step)
    assert steps == [step for step in LessonStep if step.startswith(game)]
    hand = view.hand
    own, opponents = (set(parse_cards(cards)) for cards in SHOWDOWNS[game])
    assert (set(hand.cards), set(hand.exposed[1 - hand.seat])) == (own, opponents)
    assert [award.seat for award in hand.awards] == [hand.seat]
    assert (view.private.hands, view.private.net) == (0, 0)
    view = await practice.submit(ANN, *offered(view).of(NextHand))
    assert (view.game.key, lesson_page(view)) == (game, None) and view.seal


@pytest.mark.parametrize(
    ("game", "steps_before", "is_best_first"),
    [(LessonGame.BADUGI, 0, True), (LessonGame.RAZZ, 0, True), (LessonGame.RAZZ, 1, True)]
    + [(LessonGame.BASEBALL, steps, False) for steps in range(3)],
)
async def test_the_examples_rank_as_their_step_says(practice, game, steps_before, is_best_first):
    view = await practice.submit(ANN, StartLesson(game))
    for _ in range(steps_before):
        view = await take_step(practice, view, list)
    ranks = [rank_cards(view.game.variant, one.cards + one.unused) for one in lesson_page(view).examples]
    assert len(ranks) > 1 and ranks == sorted(ranks, reverse=is_best_first)


@pytest.mark.parametrize("game", LessonGame)
async def test_a_lesson_never_corrects_the_coachs_advice_and_begins_by_giving_it(practice, game):
    view = await practice.submit(ANN, StartLesson(game))
    while view.lesson.is_reading:
        view = await take_step(practice, view, list)
    assert advise(view.playing).best.action.move is Move.RAISE
    assert lesson_page(view).text.endswith(("so raise.", "so complete."))
    while view.playing:
        view = await practice.submit(ANN, Act(view.turn, advise(view.playing, care=0.2).best.action))
        assert not lesson_page(view).correction


async def test_a_step_is_neither_skipped_nor_read_twice(practice):
    view = await practice.submit(ANN, StartLesson(LessonGame.BADUGI))
    await practice.submit(ANN, ContinueLesson(LessonStep.BADUGI_GOAL))
    for command in (ContinueLesson(LessonStep.BADUGI_GOAL), Act(view.turn, FOLD)):
        with pytest.raises(OutOfTurn):
            await practice.submit(ANN, command)
    view = await practice.submit(ANN, ContinueLesson(LessonStep.BADUGI_REPEATS))
    with pytest.raises(OutOfTurn):
        await practice.submit(ANN, ContinueLesson(LessonStep.BADUGI_CALL))
    assert Move.FOLD in view.playing.legal.moves


async def test_opening_practice_leaves_a_lesson_and_its_stacked_deck(practice):
    lesson = await practice.submit(ANN, StartLesson(LessonGame.RAZZ))
    assert await practice.view(ANN) == lesson
    view = await practice.open(ANN)
    assert view.lesson is None and view.hand.cards != lesson.hand.cards
