"""Exploitability descent: find the best response to the table, move the table against it, and repeat."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from games.training.badugi.ascent import Ascent, ascend
from games.training.badugi.gradient import Lapses, add_gradient
from games.training.badugi.response import Walk, best_response
from games.training.badugi.sampling import new_sample, start_step
from games.training.badugi.tree import Tree, sum_over_histories, uniform_strategy
from games.training.badugi.vectors import new_scratch
from games.training.compiling import Floats

_SEATS = (0, 1)
_AVERAGED = 0.12  # The result leans on about this last part of the steps.


class Settings(NamedTuple):
    """What changes as training goes on."""

    size: float  # Of a step, as a change in a chance.
    threshold: float  # A history of less weight may be skipped.
    trembling: float  # The part of the table's play that is at random, so that every line has a range.
    imitating: float  # This and the next are the responder's lapses.
    slipping: float


Schedule = Sequence[tuple[float, Settings]]  # At parts of the way through, from 0 to 1.


def settings_at(schedule: Schedule, progress: float) -> Settings:
    """Between two points of a schedule, each setting changes by a steady factor."""
    points, settings = zip(*schedule, strict=True)
    return Settings(*(float(np.exp(np.interp(progress, points, row))) for row in np.log(settings).T))


class BadugiTrainer:
    """Trains both seats of one game. Call `step` up to `steps` times; the result is `average`."""

    def __init__(self, tree: Tree, schedule: Schedule, steps: int, seed: int) -> None:
        self.tree = tree
        self.schedule = schedule
        self.steps = steps
        self.seed = seed
        self.done = 0
        self.description = repr((seed, steps, schedule))
        self._uniform = uniform_strategy(tree)
        self.average = self._uniform.copy()
        self._ascent = Ascent(self._uniform.copy(), *np.zeros((3, len(self._uniform)), np.float32))
        self._samples = [new_sample(tree) for _ in _SEATS]
        # Room for a walk that skips nothing. Only the part that is written takes up memory.
        nodes = tree.nodes
        self._picks = [
            np.empty(
                sum_over_histories(nodes, np.where(nodes["actor"] == seat, 0, nodes["hands"]))[0], np.uint8
            )
            for seat in _SEATS
        ]

    @property
    def state(self) -> list[Floats]:
        """These arrays and `done` are all that one step leaves to the next."""
        sampling = [part for one in self._samples for part in (one.use, *one.responder, *one.table)]
        return [self.average, *self._ascent, *sampling]

    def step(self) -> float:
        """Returns a rough exploitability of the latest strategy, in big bets a hand."""
        settings = settings_at(self.schedule, self.done / self.steps)
        strategy = self._ascent.strategy
        played = strategy + settings.trembling * (self._uniform - strategy)
        # The seats write to different places, so the result does not depend on the threads' timing.
        with ThreadPoolExecutor(len(_SEATS)) as threads:
            lost = sum(threads.map(lambda seat: self._find_gradient(seat, played, settings), _SEATS))
        ascend(self._ascent, self.tree.nodes, settings.size, new_scratch())
        self.average += (strategy - self.average) / (1 + _AVERAGED * self.done)
        self.done += 1
        return lost / len(_SEATS)

    def _find_gradient(self, seat: int, played: Floats, settings: Settings) -> float:
        sample = self._samples[seat]
        start_step(sample, np.random.default_rng([self.seed, self.done, seat]))
        walk = Walk(
            self.tree, played, seat, settings.threshold, sample, self._picks[seat], np.zeros(1, np.int64)
        )
        lost = best_response(walk)
        add_gradient(self._ascent.gradient, walk, Lapses(settings.imitating, settings.slipping))
        return lost
