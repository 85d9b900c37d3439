"""The trained player: where its tables fit, how it reads a hand, and what the shipped tables do."""

import subprocess
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from games.actions import CALL, FOLD, STAND_PAT, Move, draw, raise_to
from games.cards import parse_cards
from games.deck import Deck
from games.errors import SetupError
from games.hand import Hand
from games.players.trained import badugi_strategy, trained_action
from games.players.trained.badugi.lookup import action_for, discards, find_spot
from games.players.trained.badugi.spots import BadugiSpot
from games.players.trained.badugi.tables import TRAINED, StrategyTable
from games.players.trained.files import SHIPPED
from games.stakes import set_up, stakes_for
from games.variant import Limit
from tools.dealing import deal, play

DEEP = [1000, 1000]


def turn(hand):
    return hand.view(hand.actor)


def throw(hand, cards):
    hand.act(draw(parse_cards(cards)))
    return hand


@pytest.mark.parametrize(
    ("key", "stacks", "stakes"),
    [
        ("stud", DEEP, {}),
        ("badacey", DEEP, {}),
        ("badugi", [1000] * 3, {}),
        ("badugi", DEEP, {"limit": Limit.POT}),
        ("badugi", DEEP, {"cap": 4}),
        ("badugi", DEEP, {"cap": None}),
        ("badugi", DEEP, {"ante": 1}),
        ("badugi", DEEP, {"amounts": (10, 30)}),
        ("badugi", DEEP, {"amounts": (3, 6)}),  # The small blind is only a third of a bet.
        ("badugi", [1000, 239], {}),
        ("badugi-single", [119, 1000], {}),
    ],
)
def test_no_table_fits_another_game_or_structure_or_a_stack_that_could_be_all_in(key, stacks, stakes):
    view, rng = turn(deal(key, stacks, **stakes)), Random(0)
    assert badugi_strategy(view) is None
    assert trained_action(view, rng) is None
    assert rng.getstate() == Random(0).getstate()


@pytest.mark.parametrize(
    ("key", "stack", "amounts"),
    [
        ("badugi", 240, (10, 20)),
        ("badugi-single", 120, (10, 20)),
        ("badugi", 48, (2, 4)),
        ("badugi", 120, (5, 10)),
        ("badugi", 600, (25, 50)),
    ],
)
def test_a_table_fits_stakes_near_the_trained_ones_with_chips_to_cap_every_round(key, stack, amounts):
    assert badugi_strategy(turn(deal(key, [stack, stack], amounts=amounts)))


def test_no_table_fits_a_pot_that_only_became_heads_up():
    assert badugi_strategy(turn(play(deal("badugi", [1000] * 3), "fold"))) is None


def test_only_the_player_to_act_has_a_strategy():
    hand = deal("badugi", DEEP)
    assert badugi_strategy(hand.view(0)) is None
    assert badugi_strategy(hand.view()) is None
    assert badugi_strategy(play(hand, "fold").view()) is None


@pytest.mark.parametrize("variant", TRAINED)
def test_spots_agree_with_the_engine_on_turns_choices_and_stakes_whatever_is_played(variant):
    rng = Random(1)
    for _ in range(300):
        hand = Hand(set_up(variant, stakes_for(variant), [240, 240]), Deck.shuffled(rng))
        while not hand.is_over:
            view = turn(hand)
            spot, strategy = find_spot(view), badugi_strategy(view)
            choices = range(5) if view.is_drawing else spot.choices(variant)
            assert (spot.actor, spot.is_drawing) == (view.actor, view.is_drawing)
            assert tuple(5 * paid for paid in spot.paid) == view.paid
            assert view.is_drawing or {*choices, Move.FOLD} == {*view.legal.moves}
            assert sum(strategy.values()) == 1 and min(strategy.values()) > 0
            for action in strategy:
                hand.copy().act(action)
            choice = rng.choices(choices, [1 if each is Move.FOLD else 8 for each in choices])[0]
            hand.act(action_for(view, choice))
        end = spot.after(variant, choice)
        assert not isinstance(end, BadugiSpot)
        assert abs(hand.stacks[0] - 240) in ({5 * end.stake} if choice is Move.FOLD else {5 * end.stake, 0})


@pytest.mark.parametrize(
    ("cards", "count", "thrown"),
    [
        ("Ac 2d 3h Ks", 1, "Ks"),
        ("Ac Ad 2c Kh", 1, "Ac"),  # The hand is K-2-A only with the other ace.
        ("Ac 2d 3d Qh", 2, "3d Qh"),
        ("Ac 2d 9d Kd", 1, "Kd"),
        ("5c 5d Kh Ks", 3, "5d Kh Ks"),
    ],
)
def test_a_draw_keeps_the_lowest_cards_that_count_in_whatever_order_they_are_held(cards, count, thrown):
    for order in permutations(parse_cards(cards)):
        assert set(discards(order, count)) == set(parse_cards(thrown))


def test_actions_are_taken_as_often_as_the_strategy_says():
    views = (turn(Hand(deal("badugi", DEEP).setup, Deck.shuffled(Random(seed)))) for seed in range(2000))
    view = next(view for view in views if max(badugi_strategy(view).values()) < 0.8)
    rng = Random(0)
    taken = Counter(trained_action(view, rng) for _ in range(4000))
    assert {action: times / 4000 for action, times in taken.items()} == pytest.approx(
        badugi_strategy(view), abs=0.03
    )


def test_a_nine_badugi_does_not_fold_to_a_player_who_has_just_stood_pat():
    hand = play(deal("badugi", DEEP, ["9c 8d 6h Kh Qh 2s", "Ad 3c 4h 4d 7s"]), "20 call")
    play(throw(throw(hand, "Kh"), "4d"), "check 10 call")
    view = turn(play(throw(hand, "Qh"), "pat check 20"))
    assert (view.pot, view.legal.cost) == (80, 20)
    assert FOLD not in badugi_strategy(view)


def test_a_three_card_five_does_not_fold_at_four_to_one_when_both_drew_one():
    hand = play(deal("badugi", DEEP, ["5c 4d 3h Kh Qh Jh", "Ad 2c 7h 7d 8d 9d"]), "20 call")
    play(throw(throw(hand, "Kh"), "7d"), "check 10 call")
    view = turn(play(throw(throw(hand, "Qh"), "8d"), "check 20"))
    assert (view.pot, view.legal.cost) == (80, 20)
    assert FOLD not in badugi_strategy(view)


@pytest.mark.parametrize("key", ["badugi", "badugi-single"])
def test_the_best_hand_stands_pat_and_raises_the_last_bet(key):
    hand = play(deal(key, DEEP, ["5c 6d 8h Js", "Ac 2d 3h 4s"]), "20 call pat")
    while True:
        assert badugi_strategy(turn(hand)) == {STAND_PAT: 1}
        if play(hand, "pat").view().street == hand.setup.variant.draws:
            break
        play(hand, f"{10 * hand.view().street} call pat")
    strategy = badugi_strategy(turn(play(hand, "20")))
    assert strategy[raise_to(40)] > 0.95
    assert set(strategy) <= {CALL, raise_to(40)}


def test_a_table_of_the_wrong_size_is_refused():
    with pytest.raises(SetupError, match="not a table for"):
        StrategyTable(TRAINED[0], bytes(100))


def test_the_shipped_tables_take_at_most_four_megabytes_for_badugi_and_five_for_razz():
    sizes = {path.stem: path.stat().st_size for path in SHIPPED.glob("*.xz")}
    assert set(sizes) == {"badugi", "badugi-single", "razz"}
    assert sizes["badugi"] + sizes["badugi-single"] <= 4_000_000
    assert sizes["razz"] <= 5_000_000


def test_playing_and_the_command_line_need_neither_numpy_nor_numba():
    script = """
import random, sys
sys.modules["numpy"] = sys.modules["numba"] = None
import bot.cli.train, games
from games.players.trained import trained_action
assert trained_action(games.new_hand("badugi", [500, 500], random.Random(0)).view(1), random.Random(0))
razz = games.new_hand("razz", [500, 500], random.Random(0))
assert trained_action(razz.view(razz.actor), random.Random(0))
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True)
