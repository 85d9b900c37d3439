"""`pokerbot train`, as somebody runs it."""

import argparse
import sys

import pytest

from bot.cli import train
from games.errors import SetupError
from games.players.trained.badugi.buckets import RANKS
from games.players.trained.badugi.spots import BadugiSpot
from games.players.trained.badugi.tables import load_table
from games.training.badugi.trainer import BadugiTrainer
from games.variants.badugi import SINGLE_DRAW


def run(*words):
    parser = argparse.ArgumentParser()
    train.add_arguments(parser)
    return train.run(parser.parse_args(map(str, words)))


def test_an_interrupted_run_goes_on_from_its_checkpoint_and_leaves_only_a_table(
    tmp_path, monkeypatch, capsys
):
    step, taken = BadugiTrainer.step, []

    def interrupted_once(trainer):
        taken.append(trainer.done)
        if len(taken) == 6:
            raise KeyboardInterrupt
        return step(trainer)

    monkeypatch.setattr(train, "STEPS_BETWEEN_CHECKPOINTS", 4)
    monkeypatch.setattr(BadugiTrainer, "step", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        run("Badugi-Single", "--steps", 7, "--out", tmp_path)
    assert run("badugi-single", "--steps", 7, "--out", tmp_path) == 0
    assert taken == [0, 1, 2, 3, 4, 5, 4, 5, 6]
    assert "7/7" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["badugi-single.xz"]
    folds, _, _ = load_table(SINGLE_DRAW, tmp_path).chances(BadugiSpot(), RANKS.index((4, 3, 2, 1)))
    assert folds < 0.05


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["baseball"], "Baseball.* has no table"),
        (["snap"], "no game called"),
        (["pot limit badugi"], "for fixed limit, not pot limit"),
        (["--steps", 0], "--steps must be from 1"),
        (["--seed", -1], "--seed cannot be less than 0"),
    ],
)
def test_bad_arguments_are_refused_before_any_training(tmp_path, words, message):
    with pytest.raises(SetupError, match=message):
        run(*words, "--out", tmp_path / "tables")
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="cannot be written"):
        run("--out", tmp_path / "file")


def test_training_without_numpy_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "games.training.checkpoint", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(SetupError, match=r"needs numpy.*\[train\]"):
        run("--out", tmp_path)
