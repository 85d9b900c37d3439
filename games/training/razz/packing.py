"""From the plays that training has summed to a table as it is shipped."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.players.trained.razz.buckets import GRADES, HAND_BUCKETS
from games.players.trained.razz.equity import HOLES, RANKS
from games.players.trained.razz.spots import STREETS, choices, lines, pasts, player_after
from games.players.trained.razz.tables import PARTS, RazzTable
from games.training.compiling import Floats

# One bucket has met too few deals to be sure of itself, so it borrows these parts of others' plays.
_FROM_NEXT_DOOR = 0.5
_FROM_NEXT_GRADE = 0.25
_FROM_NEXT_HAND = 0.5  # On the last street, whose buckets are narrow and all in order of equity.
_FROM_ALL_BOARDS = 1e-4  # This decides only where the boards are rare.
# A rare choice is mostly noise from sampling, so chances are raised to this power and scaled back to a whole.
_SHARPENING = 3


def pack(plays: Sequence[Floats]) -> RazzTable:
    """`plays` is by street, bucket, the line that a choice makes, and past."""
    blocks = []
    for street in STREETS:
        for line in lines(street):
            if made := [lines(street).index((*line, move)) for move in choices(street, line)]:
                weights = plays[street][:, made, : len(pasts(street))].transpose(1, 2, 0)
                blended = (
                    _blend_buckets(weights, street)
                    if street
                    else _blend_doors(weights, player_after(0, line))
                )
                blocks.append(_in_parts(blended)[:-1].tobytes())
    return RazzTable(b"".join(blocks))


def _blend_doors(weights: Floats, actor: int) -> Floats:
    """Only the other player's door card is blended, since a change to the actor's own may make a pair."""
    grid = weights.reshape(len(weights), len(RANKS), len(RANKS), len(HOLES))
    other_door = 1 if actor else 2  # The axes are the choice, each player's door, and the hole cards.
    return _with_neighbours(grid, other_door, _FROM_NEXT_DOOR).reshape(weights.shape)


def _blend_buckets(weights: Floats, street: int) -> Floats:
    """The weights are by choice, past and bucket."""
    grid = weights.reshape(*weights.shape[:2], 2, GRADES, GRADES, HAND_BUCKETS)
    openers, first_grades, second_grades, hands = range(2, grid.ndim)
    everywhere = grid.sum(axis=(openers, first_grades, second_grades), keepdims=True)
    was_dealt = grid.any(axis=(0, 1))
    for grades in (first_grades, second_grades):
        grid = _with_neighbours(grid, grades, _FROM_NEXT_GRADE)
    if street == STREETS[-1]:
        grid = _with_neighbours(grid, hands, _FROM_NEXT_HAND)
    grid *= was_dealt  # Buckets that are never dealt are all alike, which makes the file smaller.
    grid += _FROM_ALL_BOARDS * everywhere
    return grid.reshape(weights.shape)


def _with_neighbours(grid: Floats, axis: int, part: float) -> Floats:
    own = grid.swapaxes(0, axis)
    blended = own.copy(order="K")
    blended[1:] += part * own[:-1]
    blended[:-1] += part * own[1:]
    return blended.swapaxes(0, axis)


def _in_parts(weights: Floats) -> NDArray[np.uint8]:
    """Rounds weights, which are by choice first, to parts that add up to a whole."""
    # Where training never came, the choices are even.
    known = np.where(weights.any(axis=0), weights, 1)
    running = ((known / known.max(axis=0)) ** _SHARPENING).cumsum(axis=0)
    bounds = np.rint(running / running[-1] * PARTS)
    return np.asarray(np.diff(bounds, axis=0, prepend=0), np.uint8)
