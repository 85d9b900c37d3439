"""The operator erases a person or a server, and nothing goes without a confirmation."""

import asyncio
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.cli import main
from bot.scheduler import Clock
from bot.storage import files, removals
from bot.storage.database import open_database
from bot.storage.people import players
from bot.tables.private.practice import Owner, Practice
from bot.tables.workers import Worker
from tests.support.stored_samples import write_sample
from tests.support.table_harness import TableHarness

ZELDA = 77


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", "poker.db")
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    write_sample(2, "poker.db")  # In its server, 1, user 1000 is at a table.

    async def add_zelda():
        async with open_database(Path("poker.db")) as database:
            await players.enrol(database, 1, ZELDA, "Zelda One", 0)
            await players.enrol(database, 2, ZELDA, "Zelda Two", 0)
            await removals.note_present(database, [2], 86_400)

    asyncio.run(add_zelda())
    return tmp_path / "poker.db"


@pytest.fixture
def erase(path, monkeypatch):
    def erase(arguments, typed="erase\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["erase", *arguments.split()])

    return erase


def dump(path):
    with files.reading(path) as connection:
        return list(connection.iterdump())


def names_on_disk(path):
    stored = b"".join(file.read_bytes() for file in path.parent.glob("poker.db*"))
    return [name for name in ("Zelda One", "Zelda Two") if name.encode() in stored]


@pytest.mark.parametrize("typed", ["", "\n", "y\n"])
@pytest.mark.parametrize("arguments", ["--person 77", "--server 1"])
def test_nothing_is_erased_without_the_word(path, erase, capsys, arguments, typed):
    before = dump(path)
    assert erase(arguments, typed) == 1
    assert "Nothing was erased" in capsys.readouterr().err
    assert dump(path) == before


@pytest.mark.parametrize(
    ("arguments", "left"), [("--person 77", []), ("--person 77 --server 2", ["Zelda One"])]
)
def test_a_person_is_erased_from_every_server_or_from_one(path, erase, arguments, left):
    assert erase(arguments) == 0
    assert names_on_disk(path) == left
    assert main(["audit"]) == 0


@pytest.fixture
def seat_two(path):
    """It returns the Discord id of one of them, in a hand of a new file."""

    async def deal(**options):
        path.unlink()
        harness = TableHarness(path)
        await harness.deal("AB", **options)
        await harness.manager.stop()
        [(user_id,)] = await harness.database.read("SELECT user_id FROM players WHERE name = 'A'")
        harness.disk.close()
        return user_id

    for suffix in (".saves", ".marker"):
        Path(f"{path}{suffix}").unlink()
    return lambda **options: asyncio.run(deal(**options))


def test_a_person_in_a_cash_hand_is_erased_and_the_other_player_loses_nothing(path, erase, seat_two):
    assert erase(f"--person {seat_two()}") == 0
    assert main(["audit"]) == 0
    with files.reading(path) as connection:
        assert connection.execute("SELECT name FROM players WHERE user_id").fetchall() == [("B",)]
        [(state,)] = connection.execute("SELECT state FROM tables")
    assert [seat["stack"] for seat in json.loads(state)["seats"]] == [500]


def test_a_person_in_a_running_tournament_is_not_erased(erase, seat_two, capsys):
    assert erase(f"--person {seat_two(level_hands=6)}") == 1
    assert "in a running tournament" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", ["--person 5", "--server 5", "--person 1000 --server 2"])
def test_an_unknown_id_is_named(erase, capsys, arguments):
    assert erase(arguments) == 1
    assert "Nothing is stored about" in capsys.readouterr().err


def test_erasing_a_server_leaves_only_the_others_rows_and_a_ledger_that_is_still_guarded(path, erase):
    assert erase("--server 1") == 0
    assert names_on_disk(path) == ["Zelda Two"]
    assert main(["audit"]) == 0
    with closing(sqlite3.connect(path)) as connection:
        names = [
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        counts = {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
        of_no_server = {"erasures", "erasure_key", "meta", "restores", "sqlite_sequence"}
        left = {name: count for name, count in counts.items() if count and name not in of_no_server}
        assert left == {"players": 1, "accounts": 2, "transfers": 1, "tables": 5}
        assert connection.execute("SELECT DISTINCT server_id, state FROM tables").fetchall() == [(0, None)]
        with pytest.raises(sqlite3.IntegrityError, match="immutable"):
            connection.execute("DELETE FROM transfers")


def test_doctor_lists_a_server_that_removed_the_bot_until_it_is_erased(erase, capsys):
    main(["doctor"])
    output = capsys.readouterr().out
    assert "server 1 removed the bot by 1970-01-02" in output
    assert "server 2" not in output
    erase("--server 1")
    main(["doctor"])
    assert "removed the bot" not in capsys.readouterr().out


def test_a_person_who_has_only_practised_is_erased(path, erase):
    async def practise():
        async with open_database(path) as database:
            await Practice(database, Clock(), Random(1), Worker(), Worker()).open(Owner(78, "Yan"))

    asyncio.run(practise())
    assert main(["audit"]) == 0
    assert erase("--person 78") == 0
    assert not [line for line in dump(path) if line.startswith('INSERT INTO "private_tables"')]


def test_the_audit_names_a_private_table_that_cannot_be_read(path, capsys):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO private_tables VALUES (78, 0, '', '{', '{')")
    assert main(["audit"]) == 1
    assert "private practice table cannot be read" in capsys.readouterr().out
