"""Compiled arithmetic on vectors with one entry for each hand.

A range holds the chance of being here with each hand. Values are one player's winnings with each hand, summed
over the other player's range, so they carry that range's weight.
"""

from typing import Any

import numpy as np

from games.players.trained.badugi.buckets import RANKS
from games.training.badugi.cards import DRAW_COUNTS
from games.training.badugi.tree import NodeKind, Sparse
from games.training.compiling import ZERO, Floats, compiled

_DRAWS_A_STREET = len(DRAW_COUNTS)
_MOST_DECISIONS = 32
VECTORS_A_DECISION = 3


def new_scratch() -> Floats:
    """A walk needs its own working vectors for each decision of the longest hand."""
    return np.zeros((VECTORS_A_DECISION * _MOST_DECISIONS, len(RANKS)), np.float32)


@compiled
def total(vector: Floats) -> np.float32:
    result = ZERO
    for hand in range(len(vector)):
        result += vector[hand]
    return result


@compiled
def fill(out: Floats, value: np.float32) -> None:
    for hand in range(len(out)):
        out[hand] = value


@compiled
def scale(out: Floats, vector: Floats, factor: np.float32) -> None:
    for hand in range(len(out)):
        out[hand] = vector[hand] * factor


@compiled
def add(out: Floats, vector: Floats, factor: np.float32) -> None:
    for hand in range(len(out)):
        out[hand] += vector[hand] * factor


@compiled
def multiply(out: Floats, left: Floats, right: Floats) -> None:
    for hand in range(len(out)):
        out[hand] = left[hand] * right[hand]


@compiled
def add_product(out: Floats, left: Floats, right: Floats, factor: np.float32) -> None:
    for hand in range(len(out)):
        out[hand] += left[hand] * right[hand] * factor


@compiled
def settle(values: Floats, node: Any, seat: int, other_range: Floats) -> None:
    """Sets this seat's values at a fold or a showdown."""
    weight = total(other_range)
    if node.kind == NodeKind.FOLD:
        fill(values, weight * (-node.stake if node.actor == seat else node.stake))
        return
    better = ZERO
    stake = node.stake
    for hand in range(len(values)):
        equal = other_range[hand]
        worse = weight - equal - better
        values[hand] = stake * (worse - better)
        better += equal


@compiled
def range_after_draw(
    out: Floats, draws: Sparse, street: int, count: int, held: Floats, spare: Floats
) -> None:
    keep = 2 * (street * _DRAWS_A_STREET + count)
    kept = spare[: draws.widths[keep]]
    _times(kept, draws, keep, held)
    _times(out[: draws.widths[keep + 1]], draws, keep + 1, kept)


@compiled
def values_before_draw(
    out: Floats, draws: Sparse, street: int, count: int, values: Floats, spare: Floats
) -> None:
    keep = 2 * (street * _DRAWS_A_STREET + count)
    _expect(spare, draws, keep + 1, values)
    _expect(out, draws, keep, spare)


@compiled
def hands_after_draw(draws: Sparse, street: int) -> int:
    hands: int = draws.widths[2 * street * _DRAWS_A_STREET + 1]
    return hands


@compiled
def _times(out: Floats, sparse: Sparse, matrix: int, vector: Floats) -> None:
    """Multiplies a vector by a matrix."""
    starts = sparse.row_starts[sparse.first_rows[matrix] :]
    fill(out, ZERO)
    for row in range(len(vector)):
        weight = vector[row]
        if weight != 0:
            for entry in range(np.uint64(starts[row]), np.uint64(starts[row + 1])):
                out[sparse.columns[entry]] += weight * sparse.entries[entry]


@compiled
def _expect(out: Floats, sparse: Sparse, matrix: int, vector: Floats) -> None:
    """Multiplies a matrix by a vector."""
    starts = sparse.row_starts[sparse.first_rows[matrix] : sparse.first_rows[matrix + 1] + 1]
    for row in range(len(starts) - 1):
        result = ZERO
        for entry in range(np.uint64(starts[row]), np.uint64(starts[row + 1])):
            result += sparse.entries[entry] * vector[sparse.columns[entry]]
        out[row] = result
