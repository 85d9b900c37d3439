from fractions import Fraction
from itertools import permutations

import pytest

from bot.tables import icm


def by_every_order(stacks, prizes):
    values = [Fraction()] * len(stacks)
    for order in permutations(range(len(stacks)), len(prizes)):
        chance, chips = Fraction(1), sum(stacks)
        for player in order:
            chance *= Fraction(stacks[player], chips)
            chips -= stacks[player]
        for player, prize in zip(order, prizes, strict=True):
            values[player] += chance * prize
    return values


@pytest.mark.parametrize(
    ("stacks", "prizes", "shares"),
    [
        ([5_000, 3_000, 2_000], [500, 300, 200], [384, 327, 289]),
        ([990, 10], [1_000], [990, 10]),
        ([7, 7, 7], [100], [34, 33, 33]),
        ([1], [260, 140], [260]),
    ],
)
def test_shares_are_whole_chips_with_the_odd_ones_to_the_largest_fractions(stacks, prizes, shares):
    assert icm.shares(stacks, prizes) == shares


@pytest.mark.parametrize(("players", "chips_out"), [(12, 1), (13, 40)])
def test_shares_are_exact_for_twelve_and_close_above_that(players, chips_out):
    """Of a pool of 10,000, a sampled share has a standard error of at most 7."""
    stacks, prizes = [10 + 37 * player**2 for player in range(players)], [5_000, 3_000, 2_000]
    shares = icm.shares(stacks, prizes)
    assert sum(shares) == 10_000
    assert all(abs(a - b) < chips_out for a, b in zip(shares, by_every_order(stacks, prizes), strict=True))
