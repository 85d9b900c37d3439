import asyncio
import gc

import pytest

from bot.storage import hands, records
from bot.storage.files import StorageError
from bot.tables import turns, workers
from bot.tables.errors import NoTable, TableError
from bot.tables.table import PreAction
from games.actions import CALL, raise_to
from games.hand import Hand
from tests.support.cardroom import PAUSE
from tests.support.simulator.machine import settle


def fail_after_committing(room, and_reads):
    committed = []

    def fault(sql):
        if room.disk.is_commit(sql) and not committed:
            committed.append(sql)
            return "late error"
        return "error" if committed and and_reads else None

    room.disk.fault = fault


def mend(room):
    room.disk.fault = lambda sql: None


def break_down(*_):
    raise RuntimeError("planted")


def take_errors(caplog):
    errors = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    caplog.clear()
    return errors


async def test_a_restart_keeps_the_cards_pot_and_turn_and_starts_the_clock_afresh(room):
    await room.deal("ABC")
    await room.play("20 call")
    before, turn = [room.table.view(room.id(name)) for name in "ABC"], room.table.turn
    await room.restart(down_for=5_000)
    assert [room.table.view(room.id(name)) for name in "ABC"] == before
    await room.wait(59)
    await room.ask("C", turns.act, turn, CALL)
    assert room.table.view().pot == 60


async def test_a_hand_that_cannot_be_resumed_is_void_in_public_and_play_goes_on(room, monkeypatch):
    await room.deal("ABC")
    await room.ask("B", turns.set_pre_action, 1, PreAction("check-fold", 0))
    monkeypatch.setattr(records, "RULES_VERSION", records.RULES_VERSION + 1)
    await room.restart()
    assert "could not be resumed" in room.table.notices[-1].text
    await room.wait(PAUSE)
    assert (room.table.view().setup.stacks, room.actor) == ((500, 500, 500), "B")


async def test_one_channel_holds_one_table(room):
    await room.open("A")
    with pytest.raises(TableError, match="already a table"):
        await room.open("B")


async def test_a_database_error_at_any_statement_of_a_settlement_loses_nothing(room):
    await room.deal("AB")
    for failing in range(100):
        statements = iter(range(1_000))
        room.disk.fault = lambda sql, at=failing, numbers=statements: "error" if next(numbers) == at else None
        try:
            await room.play("fold")
            break
        except StorageError:
            assert (room.actor, room.mismatches()) == ("A", [])
    mend(room)
    assert failing > 6
    assert room.stacks() == {"A": 495, "B": 505}


async def test_a_commit_that_goes_through_and_reports_failure_counts_as_done(room):
    await room.deal("ABC")
    fail_after_committing(room, and_reads=False)
    await room.play("call")
    assert room.actor == "B"


async def test_a_commit_in_doubt_is_found_and_shown_with_nobody_clicking(room):
    await room.deal("ABC")
    fail_after_committing(room, and_reads=True)
    with pytest.raises(StorageError):
        await room.play("call")
    await room.wait(30)
    mend(room)
    await room.wait(5)
    assert room.actor == "B"


async def test_a_table_whose_opening_is_in_doubt_keeps_its_channel_and_its_chips(room):
    await room.person("A")
    fail_after_committing(room, and_reads=True)
    with pytest.raises(StorageError):
        await room.open("A")
    mend(room)
    await room.wait(5)
    assert room.manager.in_channel(1).seats[0].stack == 500


async def test_a_table_that_failed_to_open_frees_its_channel(room):
    await room.person("A")
    room.disk.fault = lambda sql: "error" if "tables" in sql else None
    with pytest.raises(StorageError):
        await room.open("A")
    mend(room)
    await room.wait(5)
    await room.open("A")
    assert await room.wallets("A") == [9_500]


async def test_a_database_outage_folds_nobody(room):
    await room.deal("AB")
    room.disk.fault = lambda sql: "error"
    await room.wait(600)
    mend(room)
    await room.wait(59)
    assert room.actor == "A"


async def test_extra_time_after_an_outage_comes_on_top_of_a_whole_turn(room):
    await room.deal("AB")
    room.disk.fault = lambda sql: "error"
    await room.wait(61)
    mend(room)
    await room.ask("A", turns.use_time_bank, room.table.turn, 2)
    assert room.table.deadline == room.clock.time + 60 + 30


async def test_a_frozen_table_folds_nobody_even_if_it_thaws_during_a_commit(room):
    await room.deal("AB")
    await room.person("C")
    room.manager.freeze(room.table_id, "offline")
    await room.wait(600)
    thaws = []

    def thaw_during_commit(sql):
        if sql == "BEGIN IMMEDIATE" and not thaws:
            thaws.append(asyncio.create_task(room.manager.thaw(room.table_id, "offline")))
        return "slow"

    room.disk.fault = thaw_during_commit
    await room.join("C")
    await room.wait(59)
    assert room.actor == "A"
    await room.wait(1)
    assert room.last() == "A fold"


async def test_a_player_who_cannot_be_reached_gets_their_turn_again(room):
    await room.deal("AB")
    room.manager.is_reachable = lambda table: asyncio.sleep(0, False)
    await room.wait(600)
    assert room.actor == "A"


async def test_a_cancelled_click_is_either_played_in_full_or_refused_in_silence(room):
    await room.deal("AB")
    room.disk.fault = lambda sql: "slow"
    clicks = [asyncio.create_task(room.ask("A", turns.act, room.table.turn, CALL)) for _ in range(2)]
    await asyncio.sleep(0)
    for click in clicks:
        click.cancel()
    await settle()
    del clicks, click
    gc.collect(1)
    assert room.actor == "B"


async def test_an_abandoned_table_returns_every_chip_even_through_an_outage(room):
    await room.deal("AB")
    await room.play("20")
    room.disk.fault = lambda sql: "error"
    room.manager.abandon(room.table_id, "Its channel was deleted.")
    await room.wait(20)
    mend(room)
    await room.wait(5)
    assert await room.wallets("AB") == [10_000] * 2
    with pytest.raises(NoTable):
        room.manager.in_channel(1)


@pytest.mark.parametrize(("owner", "part"), [(Hand, "_pay_out"), (hands, "_tally")])
async def test_a_fault_in_playing_or_saving_a_hand_costs_that_hand_only(
    room, monkeypatch, caplog, owner, part
):
    await room.deal("AB")
    with monkeypatch.context() as patch:
        patch.setattr(owner, part, break_down)
        await room.wait(60)
    assert take_errors(caplog) == ["Table 1: fault in hand 1"]
    assert "void" in room.table.notices[-1].text
    await room.wait(PAUSE)
    assert (room.table.hand_number, room.table.view().setup.stacks) == (2, (500, 500))


@pytest.mark.parametrize("hook", ["on_change", "is_reachable"])
async def test_a_fault_in_showing_or_probing_a_table_does_not_stall_it(room, caplog, hook):
    await room.deal("AB")
    setattr(room.manager, hook, break_down)
    await room.play("20")
    await room.wait(60 + PAUSE)
    assert room.table.hand_number == 2
    assert take_errors(caplog)


@pytest.mark.parametrize("player", [break_down, lambda view, rng: raise_to(7)])
async def test_a_computer_that_cannot_choose_a_legal_move_checks_or_folds(room, monkeypatch, caplog, player):
    monkeypatch.setitem(workers.PLAYERS, "casual", player)
    await room.deal("A", computers=1)
    await room.play("20")
    await room.wait(2)
    assert room.last() == "Abacus (computer) fold"
    assert take_errors(caplog) == ["Table 1: a computer could not decide"]
