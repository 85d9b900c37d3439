"""The trainer and the best response, on games small enough to solve by hand or by brute force."""

from itertools import product

import numpy as np
import pytest

from games.errors import SetupError
from games.players.trained.badugi.spots import BIG_BET, BadugiSpot, EndOfHand
from games.training.badugi.cards import Chance, DrawMatrices
from games.training.badugi.plans import PLANS
from games.training.badugi.response import exploitability
from games.training.badugi.trainer import BadugiTrainer
from games.training.badugi.tree import build_tree, rows, uniform_strategy
from games.training.checkpoint import resume, save_checkpoint
from games.variants.badugi import SINGLE_DRAW, TRIPLE_DRAW

SCHEDULE = PLANS[SINGLE_DRAW].schedule


def toy(children, chance):
    return build_tree(children, lambda spot: len(children[spot]), chance)


def last_round(street, name=0):
    """Each has anted 1. Seat 0 checks for a showdown or bets 2, and seat 1 folds or calls."""
    bet = BadugiSpot(street, actor=0, wagers=name)
    answer = bet._replace(actor=1, is_opening=False)
    return {bet: [EndOfHand(BIG_BET), answer], answer: [EndOfHand(BIG_BET, folder=1), EndOfHand(3 * BIG_BET)]}


def von_neumann():
    """Von Neumann's poker is worth 1/9 to the bettor. Its thresholds are ninths, so nine hands are exact."""
    return toy(last_round(0), Chance(np.full(9, 1 / 9), []))


def drawing_game():
    """Three hands. Each player stands or redraws, and the table remembers only the second draw."""
    stand = DrawMatrices(np.eye(3), np.eye(3))
    redraw = DrawMatrices(np.array([[1, 0], [1, 0], [0, 1.0]]), np.array([[0.5, 0.3, 0.2], [0.3, 0.1, 0.6]]))
    first, second = (BadugiSpot(0, actor, is_drawing=True) for actor in (0, 1))
    rounds = [last_round(1, drawn) for drawn in (0, 1)]
    children = (
        {first: [second, second], second: [next(iter(each)) for each in rounds]} | rounds[0] | rounds[1]
    )
    chance = Chance(np.array([0.2, 0.3, 0.5]), [[stand, redraw]])
    return children, chance


def train(tree, steps=600, seed=0, schedule=SCHEDULE):
    trainer = BadugiTrainer(tree, schedule, steps, seed)
    while trainer.done < steps:
        trainer.step()
    return trainer.average


def test_a_best_response_wins_only_the_value_of_the_game_from_von_neumanns_solution():
    bets = np.array([1, 1, 0, 0, 0, 0, 0, 0, 1])  # The best two ninths, and the worst as a bluff.
    calls = np.array([1, 1, 1, 1, 0, 0, 0, 0, 0])
    strategy = np.concatenate([1 - bets, bets, 1 - calls, calls]).astype(np.float32)
    assert exploitability(von_neumann(), strategy) == pytest.approx((-1 / 9, 1 / 9), abs=1e-6)


def test_a_best_response_takes_every_pot_from_a_player_who_always_folds():
    strategy = np.repeat([1, 0, 1, 0], 9).astype(np.float32)
    assert exploitability(von_neumann(), strategy) == pytest.approx((0, 1), abs=1e-6)


@pytest.mark.parametrize("variant", [SINGLE_DRAW, TRIPLE_DRAW])
def test_training_finds_the_value_and_the_bluffs_of_von_neumanns_poker(variant):
    tree = von_neumann()
    strategy = train(tree, schedule=PLANS[variant].schedule)
    assert exploitability(tree, strategy) == pytest.approx((-1 / 9, 1 / 9), abs=1e-3)
    assert rows(tree, strategy)[0][1] == pytest.approx([1, 1, 0, 0, 0, 0, 0, 0, 1], abs=0.05)


def brute_force(children, chance, chances, seat):
    """The responder's winnings, from the joint chance of both hands and every pure choice at each history."""

    def winnings(state, joint):  # The joint chances are by seat 0's hand and then seat 1's.
        if isinstance(state, EndOfHand):
            to_first = np.sign(np.arange(3) - np.arange(3)[:, None])
            if state.folder is not None:
                to_first = 1 if state.folder else -1
            return (joint * to_first).sum() * state.stake / BIG_BET * (1 if seat else -1)

        def follow(choice, shares):
            moves = np.diag(shares)
            if state.is_drawing:
                moves = moves @ np.matmul(*chance.draws[0][choice])
            return winnings(children[state][choice], joint @ moves if state.actor else moves.T @ joint)

        if state.actor == seat:
            return sum(follow(choice, chances[state][choice]) for choice in (0, 1))
        return max(follow(0, 1 - np.array(picks)) + follow(1, picks) for picks in product((0, 1), repeat=3))

    return winnings(next(iter(children)), np.outer(chance.deal, chance.deal))


@pytest.mark.parametrize("seed", range(4))
def test_the_best_response_remembers_what_the_table_forgets_and_matches_brute_force(seed):
    children, chance = drawing_game()
    tree = toy(children, chance)
    strategy, rng = uniform_strategy(tree), np.random.default_rng(seed)
    for decision in rows(tree, strategy):
        decision[:] = rng.dirichlet((0.5, 0.5), 3).T
    chances = dict(zip(children, rows(tree, strategy), strict=True))
    expected = [brute_force(children, chance, chances, seat) for seat in (0, 1)]
    assert exploitability(tree, strategy) == pytest.approx(expected, abs=1e-6)


def skipping(threshold):
    return [(point, settings._replace(threshold=threshold)) for point, settings in SCHEDULE]


@pytest.mark.parametrize(("threshold", "seed"), [(1e-12, 0), (0.3, 1), (0.3, 2)])
def test_training_solves_a_game_with_draws_even_when_it_skips_histories(threshold, seed):
    children, chance = drawing_game()
    first, second = list(children)[:2]
    after_redraw = second._replace(wagers=9)
    rounds = [last_round(1, name) for name in (2, 3)]
    children |= {first: [second, after_redraw], after_redraw: [next(iter(each)) for each in rounds]}
    tree = toy(children | rounds[0] | rounds[1], chance)
    assert sum(exploitability(tree, uniform_strategy(tree))) > 0.5
    assert sum(exploitability(tree, train(tree, seed=seed, schedule=skipping(threshold)))) < 0.01


def test_a_seed_gives_the_same_strategy_with_or_without_an_interruption(tmp_path):
    tree, schedule, path = toy(*drawing_game()), skipping(0.5), tmp_path / "checkpoint"
    stopped, resumed = (BadugiTrainer(tree, schedule, 40, seed=7) for _ in range(2))
    for _ in range(15):
        stopped.step()
    save_checkpoint(stopped, path)
    resume(resumed, path)
    for _ in range(25):
        resumed.step()
    assert np.array_equal(resumed.average, train(tree, 40, 7, schedule))
    assert not np.array_equal(resumed.average, train(tree, 40, 8, schedule))


def test_a_checkpoint_from_another_run_or_cut_short_is_refused(tmp_path):
    tree, path = von_neumann(), tmp_path / "checkpoint"
    save_checkpoint(BadugiTrainer(tree, SCHEDULE, 40, seed=1), path)
    with pytest.raises(SetupError, match="another seed"):
        resume(BadugiTrainer(tree, SCHEDULE, 40, seed=2), path)
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(SetupError, match="not a whole checkpoint"):
        resume(BadugiTrainer(tree, SCHEDULE, 40, seed=1), path)
