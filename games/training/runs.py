"""What `pokerbot train` needs from each game's trainer."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from games.training.badugi.packing import pack
from games.training.badugi.plans import PLANS
from games.training.badugi.trainer import BadugiTrainer
from games.training.badugi.tree import training_tree
from games.training.checkpoint import Resumable
from games.training.razz.trainer import SHIPPED_STEPS, RazzTrainer
from games.variant import Variant
from games.variants.razz import RAZZ


class Stepping(Resumable, Protocol):
    """A trainer that works a step at a time."""

    def step(self) -> float | None:
        """Returns a rough exploitability in big bets a hand, if the method finds one."""


class TrainingRun(NamedTuple):
    """Once the trainer has taken `steps`, `save` writes its table into a folder."""

    trainer: Stepping
    steps: int
    save: Callable[[Path], Path]


def new_run(variant: Variant, seed: int, steps: int | None) -> TrainingRun:
    """Without `steps`, the run is as long as the shipped table's."""
    if variant == RAZZ:
        razz = RazzTrainer(seed)
        return TrainingRun(razz, steps or SHIPPED_STEPS, lambda folder: razz.table().save(folder))
    plan = PLANS[variant]
    badugi = BadugiTrainer(training_tree(variant), plan.schedule, steps or plan.steps, seed)
    return TrainingRun(
        badugi,
        steps or plan.shipped_steps,
        lambda folder: pack(variant, badugi.tree, badugi.average).save(folder),
    )
