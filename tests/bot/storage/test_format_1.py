"""A file from the first release still opens, balances and plays on.

In it, A won 20 from B in season 1 and took a daily, and a fourth player was erased. Table 2 is a tournament
for 100 that C is out of, where A has aces and faces a bet for all 500. Table 3 is Badugi, where B has bet
after the first draw.
"""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.chat.screens.admin import admin_log_frame
from bot.chat.screens.news import news_lines
from bot.cli import main
from bot.storage import admin, files, hands
from bot.storage.audit import audit
from bot.storage.boards import totals
from bot.storage.people import daily
from bot.tables.state.phase import Choosing, Closed, CloseReason, Lobby
from bot.tables.state.snapshot import chips_held
from bot.tables.viewing import TableViews
from games.advice.review import decisions_of
from games.cards import parse_cards
from tests.support.stored_samples import resumed, write_sample
from tests.support.table_harness import PAUSE, SERVER, TableHarness
from tools.simulator.machine import START


@pytest.fixture
def old_file(tmp_path):
    return write_sample(1, tmp_path / "poker.db")


@pytest.fixture
async def harness(old_file):
    async with resumed(old_file, START + 86_400) as harness:
        yield harness


async def test_wallets_history_and_a_closed_season_are_kept(harness):
    assert sorted(harness.people) == ["A", "B", "C"]
    assert await harness.wallets("ABC") == [10_000 + 20 + 1_000 - 600, 10_000 - 20 - 600, 10_000 - 650]
    season = await totals.winnings_board(harness.database, SERVER, totals.season_key(1), "holdem", 1, None)
    assert [standing[1:3] for standing in season.standings] == [(harness.id("A"), 20), (harness.id("B"), -20)]
    past = await hands.recent(harness.database, harness.id("B"), 9)
    assert [(hand.kind, hand.net) for hand in past] == [("tournament", 500), ("cash", -20)]


async def test_a_daily_from_before_the_upgrade_is_not_paid_again_that_day(harness):
    [(paid_at,)] = await harness.database.read("SELECT at FROM transfers WHERE reason = 'daily grant'")
    with pytest.raises(daily.AlreadyClaimed):
        await daily.claim(harness.database, harness.people["A"], paid_at + 1)
    assert await daily.claim(harness.database, harness.people["B"], paid_at + 1) == 1_000
    assert await daily.claim(harness.database, harness.people["A"], paid_at + 86_400) == 1_000


async def test_the_hand_in_progress_plays_on(harness):
    harness.table_id = 3
    assert (harness.actor, harness.table.view(harness.id("A")).cards) == ("C", parse_cards("As 2d 3h 4c"))
    await harness.play("fold")
    assert harness.last() == "A call"  # As chosen ahead.
    await harness.call_down()
    assert harness.stacks() == {"A": 550, "B": 470, "C": 480 + 50}
    await harness.wait(PAUSE)
    assert harness.posted() == {"C": 5, "A": 10}


async def test_the_tournament_in_progress_plays_to_its_prize(harness):
    harness.table_id = 2
    before = await harness.wallets("ABC")
    await harness.play("call")
    assert harness.stacks() == {"A": 1_000, "B": 500}
    harness.rig_holdem("Ks Kh", "As Ah")
    await harness.wait(PAUSE)
    await harness.play("1000 call")
    assert await harness.wallets("ABC") == [before[0] + 300, *before[1:]]


def test_a_file_is_audited_before_its_upgrade_and_left_as_it_was(old_file, monkeypatch, capsys):
    before = old_file.read_bytes()
    monkeypatch.chdir(old_file.parent)
    monkeypatch.setenv("DATABASE_PATH", str(old_file))
    assert main(["audit"]) == 0
    assert "all balances agree" in capsys.readouterr().out
    assert old_file.read_bytes() == before


def test_an_upgrade_that_is_killed_halfway_loses_nothing(old_file):
    with closing(sqlite3.connect(old_file)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        before = list(connection.iterdump())
    # By the third compression the tables have been rewritten, and one hand of two.
    script = """
import os, sys, pathlib
from bot.storage import files
from bot.storage.migrations import format_2
calls, compress = [], format_2.compress
format_2.compress = lambda text: os._exit(9) if calls.append(0) or len(calls) == 3 else compress(text)
files.prepare(pathlib.Path(sys.argv[1]))
"""
    assert (
        subprocess.run([sys.executable, "-c", script, old_file], cwd=Path(__file__).parents[3]).returncode
        == 9
    )
    with closing(sqlite3.connect(old_file)) as connection:
        assert (list(connection.iterdump()), files.check(old_file)) == (before, 1)
    files.prepare(old_file)
    with files.reading(old_file) as connection:
        assert (files.check(old_file), audit(connection, chips_held).mismatches) == (3, [])


async def upgraded(path, *statements):
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in statements:
            connection.execute(*statement)
    harness = TableHarness(path)
    await harness.manager.resume()
    harness.table_id = 3
    return closing(harness.disk), harness


def set_field(name, value, table=3):
    return f"UPDATE tables SET state = json_set(state, ?, json(?)) WHERE id = {table}", (
        f"$.{name}",
        json.dumps(value),
    )


async def test_a_tournament_that_was_being_cancelled_ends_after_its_hand_by_the_stacks(old_file):
    disk, harness = await upgraded(old_file, set_field("last_hand", 2, table=2))
    with disk:
        harness.table_id = 2
        await harness.play("call")
        assert [finish.prize for finish in harness.table.tournament.finishes] == [0, 100, 200]


async def test_a_tournament_that_was_paused_plays_on_when_its_ten_minutes_are_up(old_file):
    disk, harness = await upgraded(old_file, set_field("paused_until", START + 600, table=2))
    with disk:
        harness.table_id = 2
        await harness.restart()
        await harness.wait(600 + 60)
        assert (harness.table.paused_until, harness.actor) == (None, "A")


async def test_stored_news_reads_as_it_did(old_file):
    sentences = [
        "{name} left the table.",
        "{name} was removed from the table.",
        "{name} was out for ten minutes and has been cashed out.",
        "{name} is now the host.",
        "{name} ran out of time.",
        "{name} timed out twice and is sitting out.",
        "{name} did not choose in time, so the game is Badugi.",
        "{name} is out in place 3.",
        "This is a practice table: stacks are free, and no wallet is touched.",
        "Hand 1204 is void: the dealer made a mistake. Every bet went back.",
        "Hand 2 is void: a server manager stopped it. Every bet went back.",
        "Hand 3 is void: the table closed. Every bet went back.",
        "Hand 4 could not be resumed. Any open bets went back.",
        "Level 12: the stakes have gone up.",
    ]
    notices = [(text, 1 if "{name}" in text else None) for text in sentences]
    notices.append(
        ("That hand knocked someone out, so the tournament is not cancelled.", None)
    )  # It is dropped.
    disk, harness = await upgraded(old_file, set_field("notices", notices))
    with disk:
        assert news_lines(TableViews(harness.table).public) == [
            text.format(name="A").replace("ten min", "10 min") for text in sentences
        ]


@pytest.mark.parametrize(
    ("field", "value", "phase"),
    [
        ("started", False, Lobby()),
        ("chooser", 2, Choosing(2)),
        ("closed", "The night is over.", Closed(CloseReason.ENDED)),
        ("closed", "Its thread was locked.", Closed(CloseReason.THREAD_LOCKED)),
    ],
)
async def test_stored_flags_become_a_phase(old_file, field, value, phase):
    disk, harness = await upgraded(old_file, set_field(field, value))
    with disk:
        assert harness.table.phase == phase


async def test_the_admin_log_reads_as_it_did(old_file):
    sentences = [
        "granted 1,500 chips to",
        "took 0 chips from",
        "set starting chips to 20,000",
        "set daily chips to 50",
        "allowed tables in every channel",
        "allowed tables in <#1234567890123456789>",
        "stopped tables in <#7>",
        "voided hand 1204 in <#8>",
    ]
    insert = "INSERT INTO admin_log VALUES (NULL, 1, 1, ?, NULL, 0)"
    disk, harness = await upgraded(old_file, *((insert, (text,)) for text in sentences))
    with disk:
        entries = await admin.recent_entries(harness.database, SERVER, 99)
    lines = admin_log_frame(entries[::-1], harness.table.people).text.splitlines()
    assert [line.split("** ")[1].strip() for line in lines] == ["began season 2", *sentences]


async def test_a_player_erased_before_the_upgrade_leaves_the_boards(old_file):
    insert = "INSERT INTO totals VALUES (3, 'all', 'holdem', 1, 1, 900, 0, 0, 0, 0)"
    disk, harness = await upgraded(old_file, (insert,))
    with disk:
        board = await totals.winnings_board(harness.database, SERVER, totals.ALL, "holdem", 1, None)
    assert [standing.chips for standing in board.standings] == [20, -20]


async def test_an_old_hand_is_still_reviewed_and_recapped(harness):
    _, seat, record = await hands.played_by(harness.database, harness.id("A"), (1, 1))
    assert decisions_of(*record.play(Random(0)), seat)[0][0].cards == parse_cards("As Ah")
    [best] = (await hands.night(harness.database, 1)).best_hands
    assert best[1:] == (harness.id("A"), parse_cards("As Ah"), parse_cards("2d 7h 9s 4c 5d"))
