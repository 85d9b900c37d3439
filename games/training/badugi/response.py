"""The best response to one seat of a table, by a responder who remembers the whole public history."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.training.badugi.sampling import Sample, estimate, learn, new_sample, roll, weigh
from games.training.badugi.tree import NodeKind, Tree
from games.training.badugi.vectors import (
    VECTORS_A_DECISION,
    add,
    fill,
    hands_after_draw,
    multiply,
    new_scratch,
    range_after_draw,
    settle,
    total,
    values_before_draw,
)
from games.training.compiling import ONE, ZERO, Floats, Ints, compiled

EVERY_HISTORY = 0.0  # As a threshold.
_WORSE_THAN_ANY = np.float32(-1e30)


class Walk(NamedTuple):
    """What stays the same on a walk through the tree, in which the table sits in `seat`."""

    tree: Tree
    strategy: Floats
    seat: int
    threshold: float  # A history of less weight may be skipped.
    sample: Sample
    picks: NDArray[np.uint8]  # The responder's choice with each hand, in the order walked. Empty keeps none.
    picked: Ints  # One number: how far through the picks the walk is.


def full_walk(tree: Tree, strategy: Floats, seat: int) -> Walk:
    """This walk skips nothing and keeps no picks."""
    return Walk(
        tree, strategy, seat, EVERY_HISTORY, new_sample(tree), np.empty(0, np.uint8), np.zeros(1, np.int64)
    )


def exploitability(tree: Tree, strategy: Floats) -> tuple[float, float]:
    """Measures what a best response wins from each of the table's seats, in big bets a hand."""
    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(best_response, [full_walk(tree, strategy, seat) for seat in (0, 1)])
    return first, second


def best_response(walk: Walk) -> float:
    """Fills in the picks, and returns what they win in big bets a hand."""
    deal = walk.tree.deal
    return float((response_values(walk, 0, deal, len(deal)) * deal).sum(dtype=np.float64))


def response_values(walk: Walk, number: int, table: Floats, hands: int) -> Floats:
    """Says what each of the responder's hands wins from a node on, against the table's range there."""
    values = np.zeros(hands, np.float32)
    walk.picked[0] = 0
    _respond(walk, number, 0, 1.0, table, values, new_scratch())
    return values


@compiled
def _respond(
    walk: Walk, number: int, history: int, boost: float, table: Floats, values: Floats, scratch: Floats
) -> None:
    """Set the responder's `values` at a node against the `table` range. `boost` makes up for skipping."""
    tree = walk.tree
    sample = walk.sample
    hands = len(values)
    node = tree.nodes[number]
    if node.kind >= NodeKind.FOLD:
        settle(values, node, 1 - walk.seat, table)
        return
    table_weight = ZERO
    evidence = 0.0
    if node.is_sampled:
        table_weight = total(table)
        if walk.threshold != EVERY_HISTORY:
            weight = weigh(sample, history, boost * float(table_weight))
            chance = roll(sample, history, number, weight, walk.threshold)
            if not chance:
                estimate(values, sample.responder, number, table_weight)
                return
            boost /= chance
            evidence = min(weight / chance, walk.threshold)
        elif not table_weight:
            fill(values, ZERO)
            return
        history += 1
    is_draw = node.kind == NodeKind.DRAW
    deeper = scratch[VECTORS_A_DECISION:]
    if node.actor == walk.seat:
        fill(values, ZERO)
        for choice in range(node.choices):
            child = node.children[choice]
            held = scratch[0, : node.hands]
            outcome = scratch[1, :hands]
            multiply(held, table, walk.strategy[node.start + choice * node.hands :])
            if is_draw:
                range_after_draw(scratch[0], tree.draws, node.street, choice, held, scratch[2])
                held = scratch[0, : hands_after_draw(tree.draws, node.street)]
            _respond(walk, child, history, boost, held, outcome, deeper)
            add(values, outcome, ONE)
            history += tree.nodes[child].histories
    else:
        picks = next_picks(walk, hands)
        fill(values, _WORSE_THAN_ANY)
        for choice in range(node.replies):
            child = node.children[choice]
            outcome = scratch[1, : hands_after_draw(tree.draws, node.street) if is_draw else hands]
            _respond(walk, child, history, boost, table, outcome, deeper)
            if is_draw:
                values_before_draw(scratch[0], tree.draws, node.street, choice, outcome, scratch[2])
                outcome = scratch[0, :hands]
            _keep_best(values, walk.picks[picks : picks + hands], outcome, choice)
            history += tree.nodes[child].histories
    if evidence:
        learn(sample.responder, number, values, table_weight, evidence)


@compiled
def next_picks(walk: Walk, hands: int) -> int:
    """Says where the picks of the responder's next decision start, and moves past them."""
    start: int = walk.picked[0]
    walk.picked[0] += hands
    return start


@compiled
def _keep_best(values: Floats, picks: NDArray[np.uint8], outcome: Floats, choice: int) -> None:
    for hand in range(len(picks)):
        picks[hand] = np.uint8(choice) if outcome[hand] > values[hand] else picks[hand]
    for hand in range(len(values)):
        values[hand] = max(values[hand], outcome[hand])
