"""A file from the first release still opens, balances and plays on.

In it, A won 20 from B in season 1 and took a daily, and a fourth player was erased. Table 2 is a tournament
for 100 that C is out of, where A has aces and faces a bet for all 500. Table 3 is Badugi, where B has bet
after the first draw.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage import hands, players, totals
from games.cards import parse_cards
from tests.support.cardroom import PAUSE, SERVER, Cardroom

DUMP = Path(__file__).with_name("format_1.sql")


@pytest.fixture
async def room(tmp_path):
    with closing(sqlite3.connect(tmp_path / "poker.db")) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
    room = Cardroom(tmp_path / "poker.db")
    assert room.mismatches() == []
    await room.restart(down_for=86_400)
    room.people = {person.name: person for person in (await players.people(room.database, range(9))).values()}
    yield room
    assert room.mismatches() == []
    room.disk.close()


async def test_wallets_history_and_a_closed_season_are_kept(room):
    assert sorted(room.people) == ["A", "B", "C"]
    assert await room.wallets("ABC") == [10_000 + 20 + 1_000 - 600, 10_000 - 20 - 600, 10_000 - 650]
    season = await totals.winnings_board(room.database, SERVER, totals.season_key(1), "holdem", 1, None)
    assert [standing[1:3] for standing in season.standings] == [(room.id("A"), 20), (room.id("B"), -20)]
    past = await hands.recent(room.database, room.id("B"), 9)
    assert [(hand.kind, hand.net) for hand in past] == [("tournament", 500), ("cash", -20)]


async def test_the_hand_in_progress_plays_on(room):
    room.table_id = 3
    assert (room.actor, room.table.view(room.id("A")).cards) == ("C", parse_cards("As 2d 3h 4c"))
    await room.play("fold")
    assert room.last() == "A call"  # As chosen ahead.
    await room.call_down()
    assert room.stacks() == {"A": 550, "B": 470, "C": 480 + 50}
    await room.wait(PAUSE)
    assert room.posted() == {"C": 5, "A": 10}


async def test_the_tournament_in_progress_plays_to_its_prize(room):
    room.table_id = 2
    before = await room.wallets("ABC")
    await room.play("call")
    assert room.stacks() == {"A": 1_000, "B": 500}
    room.rig_holdem("Ks Kh", "As Ah")
    await room.wait(PAUSE)
    await room.play("1000 call")
    assert await room.wallets("ABC") == [before[0] + 300, *before[1:]]
