import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.cli import main
from bot.storage import files
from bot.storage.database import open_database
from bot.storage.files import StorageError
from tests.support.stored_samples import FORMATS, write_sample
from tests.support.table_harness import TableHarness


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def dump(path):
    with files.reading(path) as connection:
        return list(connection.iterdump())


async def open_and_close(path):
    async with open_database(path):
        pass


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "poker.db"))
    return tmp_path / "poker.db"


@pytest.fixture
async def played(path):
    """A stopped bot's file, with one hand played."""
    harness = TableHarness(path)
    await harness.deal("AB")
    await harness.play("fold")
    harness.disk.close()
    return path


def test_the_audit_passes_an_honest_file_and_leaves_it_as_it_was(played, capsys):
    before = played.read_bytes()
    assert main(["audit"]) == 0
    # Two grants, two buy-ins, and a settlement into and out of the pool.
    assert capsys.readouterr().out == "6 accounts and 6 transfers: all balances agree.\n"
    assert played.read_bytes() == before


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE accounts SET balance = 9999 WHERE name = 'wallet:1'", "wallet:1 has a balance of 9,999"),
        ("INSERT INTO accounts VALUES ('wallet:9', 1, 9, 5)", "wallet:9 has a balance of 5"),
        ("DROP TRIGGER transfer_never_goes; DELETE FROM transfers WHERE id = 1", "ledger gives -500"),
        ("UPDATE tables SET state = json_set(state, '$.seats[0].stack', 900)", "900 on the table"),
        ("UPDATE tables SET state = NULL", "0 on the table"),
        ("UPDATE tables SET state = '{'", "Table 1 cannot be read"),
        ("UPDATE players SET chips = 50000 WHERE id = 1", "ranked at 50,000"),
        ("UPDATE totals SET net = 77 WHERE player_id = 1", "winnings of 77"),
    ],
)
def test_the_audit_names_what_was_tampered_with(played, capsys, tampering, finding):
    run_sql(played, tampering)
    assert main(["audit"]) == 1
    assert finding in capsys.readouterr().out


async def test_a_backup_holds_the_moment_at_which_it_was_taken(path, harness):
    await harness.deal("AB")
    await harness.play("20")
    view = harness.table.view(harness.id("B"))
    assert main(["backup", "saved.db"]) == 0
    await harness.play("fold")
    harness.disk.close()
    shutil.copy("saved.db", path)
    await harness.restart()
    assert harness.table.view(harness.id("B")) == view
    await harness.call_down()


@pytest.mark.parametrize(
    ("target", "cause"), [("poker.db", "already exists"), ("no/b.db", "its folder does not exist")]
)
def test_a_backup_never_overwrites_and_says_why_it_failed(played, capsys, target, cause):
    assert main(["backup", target]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("command", [["audit"], ["backup", "saved.db"]])
def test_a_missing_database_is_named_and_not_created(path, capsys, command):
    assert main(command) == 1
    assert "no database at" in capsys.readouterr().err
    assert list(path.parent.iterdir()) == []


def schema(path):
    files.prepare(path)
    with files.reading(path) as connection:
        return dict(connection.execute("SELECT name, sql FROM sqlite_master"))


@pytest.mark.parametrize("format_number", FORMATS)
def test_a_released_migration_never_changes(path, format_number):
    upgraded = schema(write_sample(format_number, path.with_name("sample.db")))
    assert schema(path) == upgraded, "Add a migration, since files of this format exist."


def add_migration(monkeypatch, script):
    scripts = [*files.migrations(), script]
    monkeypatch.setattr(files, "migrations", lambda: scripts)
    return len(scripts)


def test_an_empty_file_has_nothing_to_audit(path, capsys):
    path.touch()
    assert main(["audit"]) == 1
    assert "nothing to audit" in capsys.readouterr().err


def test_a_backup_below_a_file_is_one_line(played, capsys):
    assert main(["backup", str(played / "copy.db")]) == 1
    assert "could not be written" in capsys.readouterr().err


async def test_a_backup_is_taken_before_each_migration(played, monkeypatch):
    before = dump(played)
    add_migration(monkeypatch, "CREATE TABLE first (n);")
    newest = add_migration(monkeypatch, "CREATE TABLE second (n);")
    await open_and_close(played)
    backups = sorted(played.parent.glob("*.backup"))
    assert [files.check(file) for file in (*backups, played)] == [newest - 2, newest - 1, newest]
    assert dump(backups[0]) == before


async def test_a_failed_migration_leaves_the_file_whole(played, monkeypatch):
    before = dump(played)
    newest = add_migration(monkeypatch, "DELETE FROM players; DROP TABLE missing;")
    for _ in range(2):
        with pytest.raises(StorageError, match=f"could not be brought to format {newest}"):
            await open_and_close(played)
    assert (dump(played), files.check(played)) == (before, newest - 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Shopping list\n" * 100), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "restore a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-8192] + b"\xff" * 8192), "restore a backup"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "another program's"),
        (lambda path: run_sql(path, "PRAGMA user_version = 999"), "newer release"),
    ],
)
async def test_a_corrupt_foreign_or_newer_file_is_refused_and_untouched(played, spoil, cause):
    spoil(played)
    before = played.read_bytes()
    with pytest.raises(StorageError, match=cause):
        await open_and_close(played)
    assert played.read_bytes() == before


@pytest.mark.parametrize("name", ["file/poker.db", "folder"])
async def test_a_path_that_cannot_be_a_database_names_the_setting(path, name):
    (path.parent / "file").touch()
    (path.parent / "folder").mkdir()
    with pytest.raises(StorageError, match="DATABASE_PATH"):
        await open_and_close(path.parent / name)


async def test_a_second_opener_is_refused_until_the_first_has_closed(path):
    async with open_database(path):
        with pytest.raises(StorageError, match="Another pokerbot"):
            await asyncio.to_thread(asyncio.run, open_and_close(path))
    await open_and_close(path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
async def test_the_file_its_log_and_its_backups_are_private_to_their_owner(played):
    played.chmod(0o644)
    async with open_database(played) as database:
        await database.execute("INSERT INTO meta VALUES ('a', 'b')")
        files.back_up(played, played.with_name("saved.db"))
        modes = {file.name: file.stat().st_mode & 0o777 for file in played.parent.iterdir()}
    assert {"poker.db", "poker.db-wal", "saved.db"} <= set(modes)
    assert set(modes.values()) == {0o600}


@pytest.mark.parametrize("table", ["tables", "rooms", "nights"])
def test_a_file_too_large_to_check_whole_is_still_refused_for_damage_to_what_is_live(
    path, monkeypatch, table
):
    files.prepare(path)
    monkeypatch.setattr(files, "_FULL_CHECK_BYTES", 0)
    assert files.check(path, thorough=False)
    with files.reading(path) as connection:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        [(start,)] = connection.execute(query, (table,))
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * 8)
    with pytest.raises(StorageError, match="restore a backup"):
        files.check(path, thorough=False)


async def test_an_old_sqlite_is_refused_before_any_file_is_made(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"has SQLite 3\.34\.1, and the bot needs 3\.35 or later"):
        await open_and_close(path)
    assert not path.exists()
