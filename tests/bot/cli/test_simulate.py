import json
import re
import tomllib

import pytest

from bot.cli import main
from games.history.reader import read_phh
from games.players import PLAYERS
from games.variants import VARIANTS


@pytest.fixture
def simulate(tmp_path, capsys):
    def run(options):
        out = tmp_path / "hands.phhs"
        assert main(["simulate", *options.split(), "--out", str(out)]) == 0
        return capsys.readouterr().out, out.read_text(encoding="utf-8")

    return run


@pytest.mark.parametrize("key", VARIANTS)
def test_every_game_exports_hands_that_replay_to_their_recorded_stacks(simulate, key):
    _, text = simulate(f"{key} --hands 5 --seats 3 --players random --seed 1")
    hands = list(tomllib.loads(text).values())
    assert [hand["players"] for hand in hands] == [["random"] * 3] * 5
    assert [list(each.finishing_stacks) for each in read_phh(text)] == [h["finishing_stacks"] for h in hands]


def test_players_move_round_and_each_result_is_the_sum_of_that_players_hands(simulate):
    report, text = simulate("razz --hands 40 --players Random,caller")
    hands = list(tomllib.loads(text).values())
    assert [hand["players"] for hand in hands[:2]] == [["random", "caller"], ["caller", "random"]]
    for kind in ("random", "caller"):
        net = sum(hand["finishing_stacks"][hand["players"].index(kind)] - 1000 for hand in hands)
        assert re.search(rf"{kind} +{re.escape(f'{net:+,}')} ", report)


def test_a_seed_plays_the_same_hands_again(simulate):
    first, again, other = (simulate(f"badugi --hands 5 --seed {seed}") for seed in (1, 1, 2))
    assert first == again
    assert first[1] != other[1]


def test_a_caller_only_checks_calls_and_stands_pat(simulate):
    _, text = simulate("badugi --hands 3 --seats 2 --players caller --limit half-pot")
    assert 'variant = "HB"' in text
    assert set(re.findall(r'"p\d (?!sm)(.*)"', text)) == {"cc", "sd"}


def test_every_kind_of_player_can_be_seated(simulate):
    report, _ = simulate(f"badugi-single --hands 1 --players {','.join(PLAYERS)}")
    assert all(kind in report for kind in PLAYERS)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("bridge", "no game called “bridge”"),
        ("razz --players shark", "no player called “shark”"),
        ("razz --seats 3 --players random,caller", "2 kinds for 3 seats"),
        ("baseball --seats 7", "2 to 6 players"),
        ("razz --seats 0", "2 to 8 players"),
        ("razz --hands 0", "--hands must be from 1"),
        ("razz --limit pot", "played fixed limit"),
        ("razz --out .", "cannot be written"),
    ],
)
def test_a_bad_option_is_one_line_that_names_it(options, cause, capsys):
    assert main(["simulate", *options.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_house_rules_are_played_named_and_replayed(simulate, tmp_path, capsys):
    report, text = simulate("baseball --hands 20 --threes match-the-pot --fours bought --wilds 2,J")
    assert report.startswith("Baseball (fours: bought, threes: match the pot, wilds: 2 J), fixed limit")
    assert all(f' {choice}"' in text for choice in ("pay", "buy", "decline"))
    assert main(["replay", "--json", str(tmp_path / "hands.phhs")]) == 0
    replayed = [json.loads(line)["finishing_stacks"] for line in capsys.readouterr().out.splitlines()]
    assert replayed == [hand["finishing_stacks"] for hand in tomllib.loads(text).values()]


def test_a_short_form_names_the_game_and_its_limit(capsys):
    assert main(["simulate", "PLO8", "--hands", "1"]) == 0
    assert capsys.readouterr().out.startswith("Omaha hi-lo, pot limit")
