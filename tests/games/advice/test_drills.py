import pickle
from collections import Counter
from datetime import date
from random import Random

import pytest

from games.actions import BUY, FOLD
from games.advice.drill_kinds import DrillKind, Topic
from games.advice.drills import deal_drill, next_kind
from games.advice.plays import Grade
from games.advice.puzzle import deal_puzzle
from games.advice.review import judge
from games.advice.starting_rank import better_starts
from games.advice.words import say_starting_hand
from games.advice.words.drills import say_kind, say_spot
from games.errors import IllegalAction
from tools.dealing import deal, play


@pytest.mark.parametrize("kind", DrillKind)
def test_a_drill_has_one_right_choice_and_the_review_agrees(kind):
    drill = deal_drill(kind, 1)
    grades = [drill.grade(choice).played.grade for choice in drill.choices]
    assert Counter(grades) == {Grade.BEST: 1, Grade.MISTAKE: len(grades) - 1}
    assert judge(drill.view, drill.choices[0]) == drill.grade(drill.choices[0])
    assert drill.view.variant.key == kind.game in say_kind(kind).lower()
    assert drill.view.is_drawing == (kind.topic in (Topic.DRAW, Topic.BREAK))
    assert (drill.view.street == 0) == (kind.topic is Topic.START)


def test_a_seed_deals_the_same_drill_again_and_the_answers_vary():
    drills = [deal_drill(DrillKind.BADUGI_BREAK, seed) for seed in range(6)]
    assert pickle.loads(pickle.dumps(drills[0])) == deal_drill(DrillKind.BADUGI_BREAK, 0)
    assert len({drill.choices.index(drill.advice.best.action) for drill in drills}) > 1
    with pytest.raises(IllegalAction, match="not one of this drill's choices"):
        drills[0].grade(BUY)


@pytest.mark.parametrize("day", [date.fromordinal(740_000), date.fromordinal(740_010)])
def test_a_puzzle_about_a_starting_hand_has_neither_a_very_good_nor_a_poor_one(day, quick_advice):
    puzzle = deal_puzzle(day)
    assert puzzle.kind is DrillKind.BADUGI_START
    assert 0.1 < better_starts(puzzle.view) < 0.5


def test_a_missed_kind_comes_back_until_it_is_answered_rightly():
    def share(results, game=None):
        rng = Random(1)
        return sum(next_kind(results, rng, game) is DrillKind.RAZZ_CALL for _ in range(400)) / 400

    missed = [(DrillKind.RAZZ_CALL, False), (DrillKind.BADUGI_DRAW, True)]
    assert share(missed) > 0.5
    assert share([*missed, (DrillKind.RAZZ_CALL, True)]) < 0.2
    assert share(missed, "badugi") == 0


def test_a_spot_tells_the_action_and_the_upcards_and_no_hidden_card():
    hand = play(deal("razz", (500,) * 3, ("Ac 2c Ks", "3c 4c 5d", "6c 7c Qh")), "bring 10 fold")
    assert say_spot(hand.view(0)) == [
        "3 players, fixed limit 10/20. You are P1.",
        "Third street: you brought in for 3, P2 completed to 10, P3 folded.",
        "P2 shows 5♦.",
        "P3 folded Q♥.",
        "You hold A♣ 2♣ and show K♠.",
        "The pot is 16, and it is 7 to call.",
    ]


@pytest.mark.parametrize("kind", [DrillKind.BADUGI_START, DrillKind.RAZZ_START, DrillKind.BASEBALL_START])
def test_a_drills_answer_is_to_fold_just_when_the_hint_says_weak(kind):
    drills = [deal_drill(kind, seed) for seed in range(4)]
    folds = [drill.advice.best.action == FOLD for drill in drills]
    assert folds == ["weak" in say_starting_hand(drill.view) for drill in drills]
    assert any(folds) and not all(folds)
