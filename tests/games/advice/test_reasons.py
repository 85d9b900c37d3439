"""A reason must agree with the figures that stand beside it."""

from itertools import product
from random import Random

import pytest

from games.actions import Move
from games.advice.adviser import advise
from games.advice.plays import Rationale
from games.advice.words import say_figures
from games.players.casual import casual
from games.shortcuts import new_hand


@pytest.fixture(scope="module")
def advices():
    found = []
    for game, seed in product(("badugi", "razz"), range(12)):
        rng = Random(seed)
        hand = new_hand(game, (500, 500), rng)
        while hand.actor is not None:
            view = hand.view(hand.actor)
            if not view.is_drawing:
                found.append(advise(view, care=0.05))
            hand.act(casual(view, rng))
    return found


def test_a_hand_that_wins_more_than_its_share_is_never_said_to_win_too_little(advices):
    checks = [one for one in advices if one.view.legal.can_check and one.best.action.move is Move.CALL]
    reasons = [one.best.reason for one in checks if one.best.equity > 1 / 2]
    assert reasons
    assert Rationale.NOT_AHEAD not in reasons


def test_a_raise_is_never_explained_by_the_pot_odds_of_a_call(advices):
    said = [say_figures(one, play) for one in advices for play in one.plays if play.action.move is Move.RAISE]
    assert said
    assert not [reason for reason in said if "you need to win" in reason]
