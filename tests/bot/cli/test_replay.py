import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.hand_files import MAX_MEGABYTES

HAND = """\
variant = "FR"
antes = [1, 1]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [100, 100]
actions = [
  "d dh p1 ????Kc",  # Zoë
  "d dh p2 Ac2d3h",
  "p1 pb", "p2 cbr 10", "p1 f",
]
players = ["Zoë", "[bold]Bo\\u001b[2J"]
"""


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*contents, options=("--json",)):
        paths = [tmp_path / f"{number}.phh" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            if content is not None:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["replay", *map(str, paths), *options])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if options else out + err

    return run


def test_the_story_is_told_with_names_as_plain_text(replay):
    status, story = replay(HAND, options=())
    assert status == 0
    for line in ("Razz, fixed limit", "Zoë brings in for 3.", "[bold]Bo [2J completes to 10.", "Zoë 96 (-4)"):
        assert line in story
    assert "\x1b" not in story


@pytest.mark.parametrize(
    "saved",
    [HAND, "\ufeff" + HAND, "\ufeff" + HAND.replace("\n", "\r\n"), HAND.replace("\n", "\r"), HAND.strip()],
)
def test_a_file_reads_the_same_however_an_editor_saved_it(replay, saved):
    status, (line,) = replay(saved)
    assert (status, line["finishing_stacks"]) == (0, [96, 104])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HAND.replace("cbr 10", "cbr 11"), "action 4 “p2 cbr 11”: You cannot make it 11"),
        (HAND.replace("FR", "XX"), "variant “XX” is unknown"),
        (HAND.replace("[1, 1]", "[1e-7, 1]"), "antes must be a multiple of 0.000001"),
        (HAND.replace("]\n", "\n"), "not valid TOML"),
        (HAND.encode("utf-16"), "Save it as UTF-8"),
        (None, "cannot be read"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_file_is_named_and_the_others_still_run(replay, content, cause):
    status, (bad, good) = replay(content, HAND)
    assert status == 1
    assert "0.phh" in bad["error"]
    assert cause in bad["error"]
    assert "finishing_stacks" not in bad
    assert good["finishing_stacks"] == [96, 104]


def test_a_bad_hand_does_not_stop_the_rest_of_its_file(replay):
    many = f"[1]\n{HAND}[2]\n{HAND.replace('p1 pb', 'p2 pb')}[10]\n{HAND}"
    status, lines = replay(many)
    assert status == 1
    assert [(line["hand"], "error" in line) for line in lines] == [("1", False), ("2", True), ("10", False)]
    assert "0.phh: Hand 2, action 3 “p2 pb”: It is p1's turn" in replay(many, options=())[1]


def test_a_hand_that_stops_early_or_records_another_result_gets_a_note(replay):
    status, (early, other) = replay(HAND.replace('"p1 f",', ""), HAND + "finishing_stacks = [1, 199]")
    assert (status, early["finishing_stacks"], other["finishing_stacks"]) == (0, None, [96, 104])
    assert (early["net"], other["net"]) == (None, [-4, 4])
    assert "stops before" in early["note"]
    assert "different finishing stacks" in other["note"]


def test_a_file_past_the_size_limit_is_refused(tmp_path, capsys):
    with (tmp_path / "huge.phhs").open("wb") as huge:
        huge.truncate(MAX_MEGABYTES * 1_000_000 + 1)
    assert main(["replay", huge.name]) == 1
    assert f"The limit is {MAX_MEGABYTES} MB" in capsys.readouterr().err


def test_cents_are_printed_digit_for_digit(replay, tmp_path, capsys):
    cents = HAND.replace("[1, 1]", "[0.1, 0.1]").replace("[100, 100]", "[999999999999999.99, 100]")
    story = replay(cents, options=())[1]
    assert "Zoë antes 0.10." in story
    assert "Zoë 999,999,999,999,996.89 (-3.10)" in story
    main(["replay", "--json", str(tmp_path / "0.phh")])
    assert '"finishing_stacks": [999999999999996.89, 103.10], "net": [-3.10, 3.10]' in capsys.readouterr().out


def test_unknown_stacks_still_give_each_players_result(replay):
    unknown = HAND.replace("[100, 100]", "[inf, 100]")
    status, (line,) = replay(unknown)
    assert (status, line["finishing_stacks"], line["net"]) == (0, None, [-4, 4])
    assert "Results: Zoë -4, " in replay(unknown, options=())[1]


COSTLY_FILES = {
    "dotted key": (lambda: "a" + ".a" * 32_000 + " = 1", "more than 8 deep"),
    "hex number": (lambda: HAND.replace('"FR"', "0x" + "f" * 4000), "more than 100 characters"),
    "empty lists": (lambda: "# 🂡\r\na = [" + "[]," * 16_000_000 + "]", "limit of 300,000 characters"),
    "headings": (lambda: "".join(f"[{number}]\n" for number in range(400_000)), "300,000 hands"),
    "the most tables that a hand may have": (
        lambda: "a = 1\n" + "".join(f"{number}.a.a.a.a.a.a.a=[]\n" for number in range(13_000)),
        "actions is missing",
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
@pytest.mark.parametrize("kind", COSTLY_FILES)
def test_a_file_built_to_exhaust_the_parser_is_refused_in_one_line_within_500_mb(tmp_path, kind):
    content, cause = COSTLY_FILES[kind]
    (path := tmp_path / "costly.phhs").write_bytes(content().encode())
    capped = "import resource as r; r.setrlimit(r.RLIMIT_AS, (500_000_000,) * 2); from bot.cli import main"
    command = [sys.executable, "-c", f"{capped}; exit(main())", "replay", path]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True, check=False)
    (refusal,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in refusal
