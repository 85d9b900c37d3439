"""Which histories a training step walks, and what stands in for those that it skips.

Triple draw has too many histories to walk them all at each step. One that both players often reach is always
walked. A rarer one is walked with a chance in proportion to its weight, and then counts for that much more.
"""

from typing import NamedTuple

import numpy as np

from games.training.badugi.tree import Tree
from games.training.badugi.vectors import add, scale
from games.training.compiling import ONE, TINY, Floats, compiled

_LEAST_USE = 1e-4  # A line that the responder has given up is still tried, in case it has become good.
_USE_RENEWED = 0.1  # The part of a history's use that comes from the latest step.
_EVIDENCE_KEPT = 0.6


class Estimates(NamedTuple):
    """By node: one player's values in the histories lately walked, for an opposing range of weight 1."""

    values: Floats
    evidence: Floats


class Sample(NamedTuple):
    """One seat's sampling. The first three go by history, in the order of a full walk."""

    use: Floats  # How often the responder has lately played towards it.
    rolls: Floats
    chances: Floats  # That it had of being walked in this step, or 0 if it was skipped.
    responder: Estimates
    table: Estimates


def new_sample(tree: Tree) -> Sample:
    histories = tree.nodes[0]["histories"]
    nodes = len(tree.nodes)
    hands = tree.nodes["hands"].max()
    use, rolls, chances = np.zeros((3, histories), np.float32)
    responder, table = (
        Estimates(np.zeros((nodes, hands), np.float32), np.zeros(nodes, np.float32)) for _ in range(2)
    )
    return Sample(use, rolls, chances, responder, table)


def start_step(sample: Sample, rng: np.random.Generator) -> None:
    rng.random(dtype=np.float32, out=sample.rolls)
    sample.use[:] *= 1 - _USE_RENEWED
    sample.responder.evidence[:] *= _EVIDENCE_KEPT
    sample.table.evidence[:] *= _EVIDENCE_KEPT


@compiled
def weigh(sample: Sample, history: int, table_weight: float) -> float:
    """A history's weight is about how often both players reach it."""
    weight: float = table_weight * (sample.use[history] + _LEAST_USE)
    return weight


@compiled
def roll(sample: Sample, history: int, number: int, weight: float, threshold: float) -> float:
    """Settle whether to walk this history. It is walked for certain where little is known of its node."""
    is_known = sample.responder.evidence[number] >= weight
    chance = min(1.0, weight / threshold) if is_known else 1.0
    sample.chances[history] = chance if sample.rolls[history] < chance else 0
    return float(sample.chances[history])


@compiled
def record_use(sample: Sample, history: int, responder_weight: np.float32) -> None:
    sample.use[history] += _USE_RENEWED * responder_weight


@compiled
def estimate(values: Floats, estimates: Estimates, number: int, opposing_weight: np.float32) -> None:
    scale(values, estimates.values[number], opposing_weight)


@compiled
def learn(
    estimates: Estimates, number: int, values: Floats, opposing_weight: np.float32, evidence: float
) -> None:
    """Move a node's estimate towards these values, by their `evidence` against that of earlier ones."""
    estimates.evidence[number] += evidence
    share = np.float32(evidence / (estimates.evidence[number] + TINY))
    mean = estimates.values[number, : len(values)]
    scale(mean, mean, ONE - share)
    add(mean, values, share / (opposing_weight + TINY))
