"""Training the Razz table step by step."""

from math import ceil, prod

import numpy as np
from numpy.typing import NDArray

from games.players.trained.razz.buckets import bucket_counts
from games.players.trained.razz.equity import HAND_SIZE, RANKS, SUITS
from games.players.trained.razz.spots import STAKES, STREETS, lines, pasts
from games.players.trained.razz.tables import RazzTable
from games.training.compiling import ZERO, Floats
from games.training.razz.cards import DOOR, LAST_STREET, summarise
from games.training.razz.packing import pack
from games.training.razz.regrets import Sums, TrainedGame, Weights, Workspace, learn
from games.training.razz.rounds import MOST_LINES, MOST_PASTS, betting_rounds

SHIPPED_STEPS = 201
DEALS_PER_STEP = 100_000
_STEPS_BETWEEN_AVERAGING = 4  # Summing the plays of every step would be slower, and hardly better.
_VECTOR = 8  # Loops over pasts are quickest in multiples of this.


class RazzTrainer:
    """Call `step` as often as there is time for; the result is `table()`."""

    def __init__(self, seed: int, deals_per_step: int = DEALS_PER_STEP) -> None:
        self.done = 0
        self.description = repr((seed, deals_per_step))
        self._seed = seed
        self._deals_per_step = deals_per_step
        self._sums = Sums(tuple(map(_new_sums, STREETS)), tuple(map(_new_sums, STREETS)))
        paid = np.zeros((len(STREETS), MOST_PASTS), np.float32)
        for street in STREETS:
            paid[street, : len(pasts(street))] = [past.paid for past in pasts(street)]
        self._game = TrainedGame(betting_rounds(STAKES), paid)

    @property
    def state(self) -> list[Floats]:
        """These arrays and `done` are all that one step leaves to the next."""
        return [*self._sums.regrets, *self._sums.plays]

    def step(self) -> None:
        deals = _deal(np.random.default_rng([self._seed, self.done]), self._deals_per_step)
        # Later steps count for more, so that the poor play of the first is forgotten.
        weight = np.float32(self.done + 1)
        is_averaged = self.done % _STEPS_BETWEEN_AVERAGING == 0
        learn(
            self._game,
            self._sums,
            _new_workspace(),
            deals,
            Weights(weight, weight**2 if is_averaged else ZERO),
        )
        self.done += 1

    def table(self) -> RazzTable:
        """Packs the average of the strategies played so far."""
        return pack(self._sums.plays)


def _deal(rng: np.random.Generator, count: int) -> NDArray[np.void]:
    """Deals whose boards end alike are played together, so that their sums are in the processor's cache."""
    decks = rng.permuted(np.tile(np.repeat(RANKS, SUITS).astype(np.uint8), (count, 1)), axis=1)
    deals = decks[:, : 2 * HAND_SIZE].reshape(count, 2, HAND_SIZE)
    second_brings_in = deals[:, 0, DOOR] < deals[:, 1, DOOR]
    deals[second_brings_in] = deals[second_brings_in, ::-1]
    summaries = summarise(deals.astype(np.int64, order="C"), rng.integers(2, size=count))
    board_buckets, hand_buckets = bucket_counts(LAST_STREET)
    last_boards = summaries["buckets"][:, LAST_STREET, 0] // hand_buckets
    return summaries[np.argsort(rng.permutation(board_buckets)[last_boards], kind="stable")]


def _new_sums(street: int) -> Floats:
    count = len(pasts(street))
    width = ceil(count / _VECTOR) * _VECTOR if street else count
    return np.zeros((prod(bucket_counts(street)), len(lines(street)), width), np.float32)


def _new_workspace() -> Workspace:
    shape = (len(STREETS), MOST_LINES, MOST_PASTS)
    return Workspace(
        chances=np.zeros(shape, np.float32),
        reaches=np.zeros((2, *shape), np.float32),
        values=np.zeros(shape, np.float32),
    )
