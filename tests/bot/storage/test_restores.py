"""A database that is put back deals no deck from before, and one that was only closed plays on."""

import os
import shutil
from contextlib import asynccontextmanager
from random import Random

import pytest

from bot.storage import files, restores
from bot.storage.database import open_database
from bot.tables.manager import TableManager
from bot.tables.terms import Pace
from bot.tables.timer import Freeze
from bot.tables.workers import Worker
from tests.support.stored_samples import write_sample
from tests.support.table_harness import PAUSE, TableHarness
from tools.simulator.machine import FakeClock


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "poker.db"


@pytest.fixture
def run(path):
    """Each run opens the file as the real bot does, with new randomness."""
    harness = TableHarness(path)
    harness.disk.close()
    seeds = iter(range(9))

    @asynccontextmanager
    async def run():
        async with open_database(path) as harness.database:
            harness.clock = FakeClock(harness.clock.time)
            rng = Random(next(seeds))
            harness.manager = TableManager(harness.database, harness.clock, rng, Pace(PAUSE, 1), Worker())
            await harness.manager.resume()
            for table in harness.manager.tables:
                await harness.manager.thaw(table.id, Freeze.UNSEEN)
            yield harness
            await harness.manager.stop()

    return run


def seals(harness):
    return {deck.digest for table in harness.card_tables for deck in (table.deck, table.next_deck)}


def put_back_the_backup(path, saved):
    shutil.copy(saved / "backup.db", path)


def put_back_on_a_new_machine(path, saved):
    shutil.rmtree(path.parent)
    path.parent.mkdir()
    shutil.copy(saved / "backup.db", path)


def put_back_the_whole_folder(path, saved):
    shutil.copytree(saved / "folder", path.parent, dirs_exist_ok=True)


def put_back_only_the_files_that_differ(path, saved):
    """This is what rsync does, with a copy that is an hour old."""
    for old in (saved / "folder").iterdir():
        file = path.with_name(old.name)
        if not file.exists() or file.read_bytes() != old.read_bytes():
            shutil.copy(old, file)
            os.utime(file, (old.stat().st_mtime - 3600,) * 2)


@pytest.mark.parametrize(
    "put_back",
    [
        put_back_the_backup,
        put_back_on_a_new_machine,
        put_back_the_whole_folder,
        put_back_only_the_files_that_differ,
    ],
)
async def test_a_restore_voids_the_hand_and_replaces_the_sealed_deck(path, tmp_path, run, put_back):
    async with run() as harness:
        await harness.deal("AB")
        await harness.play("20")
        old_seals = seals(harness)
        files.back_up(path, tmp_path / "backup.db")
        shutil.copytree(path.parent, tmp_path / "folder")
        await harness.play("fold")
    put_back(path, tmp_path)
    async with run() as harness:
        assert not harness.table.playing
        assert harness.stacks() == {"A": 500, "B": 500}
        assert harness.table.next_deck.digest not in old_seals
    assert harness.mismatches() == []


async def test_no_table_of_a_restored_tournament_keeps_a_deck(path, tmp_path, run):
    async with run() as harness:
        await harness.deal("ABCDEF", "holdem", seats=3, level_hands=6)
        await harness.open_threads()
        old_seals = {table.next_deck.digest for table in harness.card_tables}
        assert len(old_seals) == 2
        files.back_up(path, tmp_path / "backup.db")
    put_back_on_a_new_machine(path, tmp_path)
    async with run() as harness:
        assert not any(table.playing and table.deck.digest in old_seals for table in harness.card_tables)
        assert old_seals.isdisjoint(table.next_deck.digest for table in harness.card_tables)


async def test_a_restart_plays_on_with_the_same_decks_and_buttons_even_after_a_restore(path, tmp_path, run):
    async with run():
        files.back_up(path, tmp_path / "backup.db")
    put_back_on_a_new_machine(path, tmp_path)
    async with run() as harness:
        await harness.deal("AB")
        before = seals(harness), await restores.button_tag(harness.database)
    async with run() as harness:
        assert harness.table.playing
        assert (seals(harness), await restores.button_tag(harness.database)) == before


async def test_restoring_one_backup_twice_retires_the_buttons_twice(path, tmp_path, run):
    async with run() as harness:
        files.back_up(path, tmp_path / "backup.db")
        await harness.deal("AB")
    tags = {""}
    for _ in range(2):
        put_back_the_backup(path, tmp_path)
        async with run() as harness:
            tags.add(await restores.button_tag(harness.database))
    assert len(tags) == 3


async def test_a_backup_from_an_older_release_is_a_restore_too(path, run):
    async with run():
        pass
    path.unlink()
    write_sample(2, path)
    async with run() as harness:
        assert [table.deal for table in harness.card_tables] == [None] * 3


async def test_the_sample_of_format_3_in_a_new_folder_is_a_restore(path, run):
    path.unlink()
    write_sample(3, path)
    async with run() as harness:
        assert [table.deal for table in harness.card_tables] == [None] * 6
        assert harness.mismatches() == []


async def test_a_new_owner_of_the_same_files_is_no_restore(path, run):
    async with run() as harness:
        await harness.deal("AB")
        before = seals(harness)
    # Only root can change an owner, so the marker is made to remember another, which changes its time too.
    marker = path.with_name("poker.db.marker")
    marker.write_text(f"{marker.stat().st_ino} {marker.stat().st_uid + 1}")
    for _ in range(2):
        async with run() as harness:
            assert harness.table.playing
            assert (seals(harness), await restores.button_tag(harness.database)) == (before, "")


async def test_a_kill_during_the_first_start_is_no_restore(path, run):
    path.with_name("poker.db.marker").touch()
    async with run() as harness:
        assert await restores.button_tag(harness.database) == ""
