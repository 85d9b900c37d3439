"""A two-player game of bets and draws, as the flat arrays that compiled code can walk."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.players.trained.badugi.buckets import RANKS, buckets
from games.players.trained.badugi.spots import BIG_BET, BadugiSpot, Choice, EndOfHand, all_spots
from games.training.badugi.cards import DRAW_COUNTS, Chance, badugi_chance
from games.training.compiling import Floats, Ints
from games.variant import Variant


class NodeKind(IntEnum):
    """What happens at a node."""

    BET = 0
    DRAW = 1
    FOLD = 2
    SHOWDOWN = 3


_NODE = np.dtype(
    [
        ("kind", np.int64),
        ("actor", np.int64),  # Or who folded.
        ("street", np.int64),
        ("is_sampled", np.bool_),  # A draw, or the decision after the draws: training may skip it.
        ("histories", np.int64),  # How many histories reach a sampled node from here, this one included.
        ("hands", np.int64),  # How many the actor can hold.
        ("choices", np.int64),  # The table's.
        ("replies", np.int64),  # A responder's, which may include larger draws.
        ("children", np.int64, len(DRAW_COUNTS)),
        ("start", np.int64),  # Of its part of a strategy: a row of hands for each choice.
        ("stake", np.float32),  # In big bets.
    ],
    align=True,
)


class Sparse(NamedTuple):
    """Many sparse matrices, one under another. Each draw has two: its `keep` and then its `fill`."""

    first_rows: Ints
    widths: Ints
    row_starts: NDArray[np.uint32]
    columns: NDArray[np.uint16]
    entries: Floats


class Tree(NamedTuple):
    """Node 0 is the root. A node stands for every history that the table cannot tell apart."""

    nodes: NDArray[np.void]
    deal: Floats
    draws: Sparse


def training_tree(variant: Variant) -> Tree:
    """Both players hold the table's buckets and choose among its draws."""
    hands = [buckets(variant, street) for street in range(variant.draws + 1)]
    return _badugi_tree(variant, hands, lambda spot: spot.choices(variant))


def measuring_tree(variant: Variant) -> Tree:
    """Both players hold exact ranks, and a responder may draw any number of cards."""
    hands = [range(len(RANKS))] * (variant.draws + 1)
    return _badugi_tree(variant, hands, lambda spot: DRAW_COUNTS)


def build_tree(
    children: Mapping[BadugiSpot, Sequence[BadugiSpot | EndOfHand]],
    choices: Callable[[BadugiSpot], int],
    chance: Chance,
) -> Tree:
    """The table may take the first `choices` of a spot's children. At showdown the lower hand wins."""
    ends = dict.fromkeys(
        child for some in children.values() for child in some if isinstance(child, EndOfHand)
    )
    numbers = {state: number for number, state in enumerate((*children, *ends))}
    hands = [len(chance.deal), *(street[0].fill.shape[1] for street in chance.draws)]
    nodes = np.zeros(len(numbers), _NODE)
    start = 0
    for (spot, following), node in zip(children.items(), nodes, strict=False):
        node["kind"] = NodeKind.DRAW if spot.is_drawing else NodeKind.BET
        node["actor"] = spot.actor
        node["street"] = spot.street
        node["hands"] = hands[spot.street]
        node["is_sampled"] = spot.is_drawing or (spot.is_opening and spot.street > 0)
        node["choices"] = choices(spot)
        node["replies"] = len(following)
        node["start"] = start
        node["children"][: len(following)] = [numbers[child] for child in following]
        start += choices(spot) * hands[spot.street]
    for end, node in zip(ends, nodes[len(children) :], strict=True):
        node["kind"] = NodeKind.SHOWDOWN if end.folder is None else NodeKind.FOLD
        node["actor"] = end.folder or 0
        node["stake"] = end.stake / BIG_BET
        node["start"] = start
    nodes["histories"] = sum_over_histories(nodes, nodes["is_sampled"])
    return Tree(nodes, chance.deal.astype(np.float32), _sparse(chance))


def sum_over_histories(nodes: NDArray[np.void], amounts: NDArray[np.generic]) -> list[int]:
    """Adds to each node's amount those of the nodes after it, once for every way to reach them."""
    children = nodes["children"].tolist()
    replies = nodes["replies"].tolist()
    own = amounts.tolist()

    @cache
    def below(node: int) -> int:
        return int(own[node] + sum(map(below, children[node][: replies[node]])))

    return [below(node) for node in range(len(nodes))]


def rows(tree: Tree, strategy: Floats) -> list[Floats]:
    """Returns a view of each decision's part of a strategy, by choice and then by hand."""
    decisions = tree.nodes[tree.nodes["choices"] > 0][["start", "choices", "hands"]].tolist()
    return [
        strategy[start : start + count * hands].reshape(count, hands) for start, count, hands in decisions
    ]


def uniform_strategy(tree: Tree) -> Floats:
    choices = tree.nodes["choices"]
    return np.asarray(1 / np.repeat(choices, choices * tree.nodes["hands"]), np.float32)


def _badugi_tree(
    variant: Variant, hands: Sequence[Sequence[int]], draws: Callable[[BadugiSpot], Sequence[Choice]]
) -> Tree:
    children = {
        spot: [
            spot.after(variant, choice)
            for choice in (draws(spot) if spot.is_drawing else spot.choices(variant))
        ]
        for spot in all_spots(variant)
    }
    return build_tree(children, lambda spot: len(spot.choices(variant)), badugi_chance(hands))


def _sparse(chance: Chance) -> Sparse:
    matrices = [matrix for street in chance.draws for draw in street for matrix in draw]
    lines = [line for matrix in matrices for line in matrix]
    return Sparse(
        np.cumsum([0, *map(len, matrices)]),
        np.array([matrix.shape[1] for matrix in matrices], np.int64),
        np.cumsum([0, *map(np.count_nonzero, lines)]).astype(np.uint32),
        np.concatenate([[], *map(np.flatnonzero, lines)]).astype(np.uint16),
        np.concatenate([[], *(line[line != 0] for line in lines)]).astype(np.float32),
    )
