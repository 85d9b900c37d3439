import re

import pytest

from bot.cli import main


@pytest.mark.parametrize(
    "hands",
    [
        ["As2d3c", "KsQdJcAh"],
        ["As 2d 3c", "K♠ Q♦ J♣ A♥"],
        ["As 2d 3c vs Ks Qd Jc Ah"],
        ["As", "2d", "3c", "VS", "Ks", "Qd", "Jc", "Ah"],
        ["As2d3c / KsQdJcAh"],
    ],
)
def test_hands_can_be_separate_arguments_or_one_line(capsys, hands):
    assert main(["odds", "Badugi", *hands, "--draws", "1", "--dead", "4h 5h 9c 9d 9s"]) == 0
    # Eight hearts of 40 cards.
    assert capsys.readouterr().out.splitlines() == [
        "A♠ 2♦ 3♣      20.0%",
        "K♠ Q♦ J♣ A♥   80.0%",
        "Badugi: exact.",
    ]


def test_the_board_is_counted(capsys):
    assert main(["odds", "holdem", "AhKh", "QsQc", "--board", "2h 7h 9c Jd"]) == 0
    assert f"A♥ K♥   {15 / 44:.1%}" in capsys.readouterr().out


def test_sampled_odds_show_their_margin(capsys, monkeypatch):
    monkeypatch.setattr("games.odds._MOST_TRIALS", 1000)
    assert main(["odds", "razz", "As2d3c", "Ah2c3d"]) == 0
    assert re.search(r"Razz: ±3\.\d% at 95%, from 1,000 sampled deals", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["snap", "As", "Kd"], "no game called"),
        (["razz", "As"], "Give 2 to"),
        (["razz", "As", "Kx"], "not a card"),
    ],
)
def test_bad_input_gets_one_line_naming_the_cause(capsys, arguments, cause):
    assert main(["odds", *arguments]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
