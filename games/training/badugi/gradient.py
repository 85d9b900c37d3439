"""How the table's winnings against a response change with each of its chances."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.training.badugi.response import Walk, next_picks
from games.training.badugi.sampling import estimate, learn, record_use
from games.training.badugi.tree import NodeKind
from games.training.badugi.vectors import (
    VECTORS_A_DECISION,
    add,
    add_product,
    fill,
    hands_after_draw,
    multiply,
    new_scratch,
    range_after_draw,
    settle,
    total,
    values_before_draw,
)
from games.training.compiling import ONE, ZERO, Floats, compiled


class Lapses(NamedTuple):
    """How often the responder leaves its best choice, so that the table also learns the other lines."""

    imitating: float  # To play as the table does in the responder's seat.
    slipping: float  # To make any one choice.


def add_gradient(gradient: Floats, walk: Walk, lapses: Lapses) -> None:
    """Retraces the walk that `best_response` has just made."""
    deal = walk.tree.deal
    walk.picked[0] = 0
    _retrace(walk, lapses, gradient, 0, 0, 1.0, deal, deal, np.zeros_like(deal), new_scratch())


@compiled
def _retrace(
    walk: Walk,
    lapses: Lapses,
    gradient: Floats,
    number: int,
    history: int,
    boost: float,
    table: Floats,
    responder: Floats,
    values: Floats,
    scratch: Floats,
) -> None:
    """Set the table's `values` at a node, which the players reach with the `table` and `responder` ranges."""
    tree = walk.tree
    sample = walk.sample
    hands = len(values)
    node = tree.nodes[number]
    if node.kind >= NodeKind.FOLD:
        settle(values, node, walk.seat, responder)
        return
    responder_weight = ZERO
    evidence = 0.0
    if node.is_sampled:
        responder_weight = total(responder)
        record_use(sample, history, responder_weight)
        if not sample.chances[history]:
            estimate(values, sample.table, number, responder_weight)
            return
        boost /= sample.chances[history]
        evidence = min(boost * total(table) * responder_weight, walk.threshold)
        history += 1
    is_draw = node.kind == NodeKind.DRAW
    is_tables_turn = node.actor == walk.seat
    deeper = scratch[VECTORS_A_DECISION:]
    picks = 0 if is_tables_turn else next_picks(walk, node.hands)
    fill(values, ZERO)
    for choice in range(node.choices):
        child = node.children[choice]
        start = node.start + choice * node.hands
        held = scratch[0, : node.hands]
        outcome = scratch[1, :hands]
        chances = walk.strategy[start:]
        if is_tables_turn:
            multiply(held, table, chances)
        else:
            _follow(held, responder, walk.picks[picks:], choice, node.choices, chances, lapses)
        if is_draw:
            range_after_draw(scratch[0], tree.draws, node.street, choice, held, scratch[2])
            held = scratch[0, : hands_after_draw(tree.draws, node.street)]
        if is_tables_turn:
            outcome = scratch[1, : len(held)]
            _retrace(walk, lapses, gradient, child, history, boost, held, responder, outcome, deeper)
            if is_draw:
                values_before_draw(scratch[0], tree.draws, node.street, choice, outcome, scratch[2])
                outcome = scratch[0, :hands]
            add_product(values, outcome, chances, ONE)
            add_product(gradient[start : start + hands], outcome, table, np.float32(boost))
        else:
            _retrace(walk, lapses, gradient, child, history, boost, table, held, outcome, deeper)
            add(values, outcome, ONE)
        history += tree.nodes[child].histories
    if evidence:
        learn(sample.table, number, values, responder_weight, evidence)


@compiled
def _follow(
    out: Floats,
    held: Floats,
    picks: NDArray[np.uint8],
    choice: int,
    choices: int,
    chances: Floats,
    lapses: Lapses,
) -> None:
    """Finds the part of the responder's range that makes this choice."""
    slipping = np.float32(lapses.slipping)
    meant = 1 - choices * lapses.slipping
    imitating = np.float32(meant * lapses.imitating)
    best = np.float32(meant * (1 - lapses.imitating))
    for hand in range(len(out)):
        out[hand] = held[hand] * (
            slipping + imitating * chances[hand] + (best if picks[hand] == choice else ZERO)
        )
