"""One step up the gradient, scaled for each decision and hand as in Adam, and kept to valid chances."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.training.badugi.vectors import add, add_product, fill, scale
from games.training.compiling import ONE, TINY, ZERO, Floats, compiled

_MOMENTUM_KEPT = np.float32(0.7)
_SQUARES_KEPT = np.float32(0.9)
_MAGNIFIED = np.float32(1e12)  # The square of a rare line's gradient would otherwise round to nothing.
_BELOW_ANY_CHANCE = np.float32(-2)  # A step lowers a chance by at most 1.


class Ascent(NamedTuple):
    """All four are laid out as a strategy is. `squares` uses only each decision's first row."""

    strategy: Floats
    gradient: Floats
    momentum: Floats
    squares: Floats


@compiled
def ascend(ascent: Ascent, nodes: NDArray[np.void], size: float, scratch: Floats) -> None:
    """Takes one step, and clears the gradient."""
    for number in range(len(nodes)):
        node = nodes[number]
        hands = node.hands
        start = node.start
        end = node.start + node.choices * node.hands
        if start < end:
            rows = ascent.strategy[start:end], ascent.gradient[start:end], ascent.momentum[start:end]
            _step(Ascent(*rows, ascent.squares[start : start + hands]), np.float32(size), scratch[0, :hands])
            _project(rows[0], scratch[0, :hands], scratch[1, :hands], scratch[2, :hands])


@compiled
def _step(decision: Ascent, size: np.float32, mean: Floats) -> None:
    strategy, gradient, momentum, squares = decision
    hands = len(mean)
    fill(mean, ZERO)
    for row in range(0, len(strategy), hands):
        add_product(mean, strategy[row:], gradient[row:], ONE)
    scale(squares, squares, _SQUARES_KEPT)
    scale(momentum, momentum, _MOMENTUM_KEPT)
    for row in range(0, len(strategy), hands):
        chances = strategy[row:]
        gains = gradient[row : row + hands]
        for hand in range(hands):
            gain = gains[hand] = (gains[hand] - mean[hand]) * _MAGNIFIED
            # A bad choice that is never made cannot move, so it must not slow the others.
            squares[hand] += (ONE - _SQUARES_KEPT) * gain * gain if gain > 0 or chances[hand] > 0 else ZERO
    add(momentum, gradient, ONE - _MOMENTUM_KEPT)
    fill(gradient, ZERO)
    for row in range(0, len(strategy), hands):
        chances = strategy[row:]
        moves = momentum[row:]
        for hand in range(hands):
            chances[hand] += max(-ONE, min(ONE, size * moves[hand] / np.sqrt(squares[hand] + TINY)))


@compiled
def _project(strategy: Floats, level: Floats, excess: Floats, above: Floats) -> None:
    """Finds the nearest valid chances: for each hand, what lies above the level that leaves a total of 1."""
    hands = len(level)
    fill(level, _BELOW_ANY_CHANCE)
    # Each pass settles the level or rules out another choice.
    for _ in range(len(strategy) // hands):
        fill(excess, -ONE)
        fill(above, ZERO)
        for row in range(0, len(strategy), hands):
            chances = strategy[row:]
            for hand in range(hands):
                counts = np.float32(chances[hand] > level[hand])
                excess[hand] += counts * chances[hand]
                above[hand] += counts
        for hand in range(hands):
            level[hand] = excess[hand] / above[hand]
    for row in range(0, len(strategy), hands):
        chances = strategy[row:]
        for hand in range(hands):
            chances[hand] = max(ZERO, chances[hand] - level[hand])
