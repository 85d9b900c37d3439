"""The Independent Chip Model: each place goes to one of those left, with odds in proportion to stacks."""

from collections import defaultdict
from collections.abc import Sequence
from math import log
from random import Random
from statistics import fmean

EXACT_PLAYERS = 12
SAMPLES = 100_000


def shares(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """What each stack is worth in whole chips. The odd chips go to the largest fractions."""
    prizes = prizes[: len(stacks)]
    if not any(prizes):
        return [0] * len(stacks)
    values = _exact(stacks, prizes) if len(stacks) <= EXACT_PLAYERS else _sampled(stacks, prizes)
    # Equal stacks are worth the same, whatever the sample or the rounding made of them.
    worth = {
        stack: fmean(value for other, value in zip(stacks, values, strict=True) if other == stack)
        for stack in stacks
    }
    whole = [int(worth[stack]) for stack in stacks]
    by_fraction = sorted(range(len(stacks)), key=lambda player: -(worth[stacks[player]] % 1))
    for player in by_fraction[: sum(prizes) - sum(whole)]:
        whole[player] += 1
    return whole


def _exact(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    values = [0.0] * len(stacks)
    chances = {frozenset(range(len(stacks))): 1.0}  # That these are the players still without a place.
    for prize in prizes:
        following: dict[frozenset[int], float] = defaultdict(float)
        for left, chance in chances.items():
            chips = sum(stacks[player] for player in left)
            for player in left:
                takes_place = chance * stacks[player] / chips
                values[player] += takes_place * prize
                following[left - {player}] += takes_place
        chances = following
    return values


def _sampled(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """A race of exponential times, each at its stack's rate, finishes in an order with the model's odds."""
    random, players = Random(0).random, range(len(stacks))  # Seeded, so that a preview is what is paid.
    won = [0] * len(stacks)
    for _ in range(SAMPLES):
        times = [-log(1 - random()) / stack for stack in stacks]
        for prize, player in zip(prizes, sorted(players, key=times.__getitem__), strict=False):
            won[player] += prize
    return [chips / SAMPLES for chips in won]
