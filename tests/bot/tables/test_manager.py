import asyncio
import gc
from operator import attrgetter

import pytest

from bot.storage import hands, journal, records
from bot.storage.files import StorageError
from bot.storage.ledger import Reason, Transfer, mint, wallet
from bot.tables import commands, workers
from bot.tables.errors import NoTable, TableError
from bot.tables.lineup import offer
from bot.tables.state import snapshot
from bot.tables.state.news import News, NewsKind
from bot.tables.state.phase import CloseReason
from bot.tables.state.seat import PreAction
from bot.tables.terms import Options, agree_terms
from bot.tables.timer import Freeze
from games.actions import CALL, raise_to
from games.cards import parse_cards
from games.hand import Hand
from games.variants import variant_of
from tests.support.table_harness import PAUSE
from tools.simulator.machine import settle


def fail_after_committing(harness, and_reads):
    committed = []

    def fault(sql):
        if harness.disk.is_commit(sql) and not committed:
            committed.append(sql)
            return "late error"
        return "error" if committed and and_reads else None

    harness.disk.fault = fault


def mend(harness):
    harness.disk.fault = lambda sql: None


def break_down(*_):
    raise RuntimeError("planted")


def take_errors(caplog):
    errors = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    caplog.clear()
    return errors


async def test_a_restart_keeps_the_cards_pot_and_turn_and_starts_the_clock_afresh(harness):
    await harness.deal("ABC")
    await harness.play("20 call")
    before, turn = [harness.table.view(harness.id(name)) for name in "ABC"], harness.table.turn
    await harness.restart(down_for=5_000)
    assert [harness.table.view(harness.id(name)) for name in "ABC"] == before
    await harness.wait(59)
    await harness.submit("C", commands.Act(turn, CALL))
    assert harness.table.view().pot == 60


async def test_a_hand_that_cannot_be_resumed_is_void_in_public_and_play_goes_on(harness, monkeypatch):
    await harness.deal("ABC")
    await harness.submit("B", commands.ChooseAhead(1, PreAction("check-fold", 0)))
    monkeypatch.setattr(records, "RULES_VERSION", records.RULES_VERSION + 1)
    await harness.restart()
    assert harness.table.news[-1] == News(NewsKind.NOT_RESUMED, values={"hand": 1})
    await harness.wait(PAUSE)
    assert (harness.table.view().setup.stacks, harness.actor) == ((500, 500, 500), "B")


async def test_one_channel_holds_one_table(harness):
    await harness.open("A")
    with pytest.raises(TableError, match="already a table"):
        await harness.open("B")


async def test_a_database_error_at_any_statement_of_a_settlement_loses_nothing(harness):
    await harness.deal("AB")
    for failing in range(100):
        statements = iter(range(1_000))
        harness.disk.fault = lambda sql, at=failing, numbers=statements: (
            "error" if next(numbers) == at else None
        )
        try:
            await harness.play("fold")
            break
        except StorageError:
            assert (harness.actor, harness.mismatches()) == ("A", [])
    mend(harness)
    assert failing > 6
    assert harness.stacks() == {"A": 495, "B": 505}


async def test_a_commit_that_goes_through_and_reports_failure_counts_as_done(harness):
    await harness.deal("ABC")
    fail_after_committing(harness, and_reads=False)
    await harness.play("call")
    assert harness.actor == "B"


async def test_a_commit_in_doubt_is_found_and_shown_with_nobody_clicking(harness):
    await harness.deal("ABC")
    fail_after_committing(harness, and_reads=True)
    with pytest.raises(StorageError):
        await harness.play("call")
    await harness.wait(30)
    mend(harness)
    await harness.wait(5)
    assert harness.actor == "B"


async def test_a_table_whose_opening_is_in_doubt_keeps_its_channel_and_its_chips(harness):
    await harness.person("A")
    fail_after_committing(harness, and_reads=True)
    with pytest.raises(StorageError):
        await harness.open("A")
    mend(harness)
    await harness.wait(5)
    assert harness.manager.in_channel(1).seats[0].stack == 500


async def test_a_table_that_failed_to_open_frees_its_channel(harness):
    await harness.person("A")
    harness.disk.fault = lambda sql: "error" if "tables" in sql else None
    with pytest.raises(StorageError):
        await harness.open("A")
    mend(harness)
    await harness.wait(5)
    await harness.open("A")
    assert await harness.wallets("A") == [9_500]


async def test_a_database_outage_folds_nobody(harness):
    await harness.deal("AB")
    harness.disk.fault = lambda sql: "error"
    await harness.wait(600)
    mend(harness)
    await harness.wait(59)
    assert harness.actor == "A"


async def test_extra_time_after_an_outage_comes_on_top_of_a_whole_turn(harness):
    await harness.deal("AB")
    harness.disk.fault = lambda sql: "error"
    await harness.wait(61)
    mend(harness)
    await harness.submit("A", commands.MoreTime(harness.table.turn, 2))
    assert harness.table.deadline == harness.clock.time + 60 + 30


async def test_a_frozen_table_folds_nobody_even_if_it_thaws_during_a_commit(harness):
    await harness.deal("AB")
    await harness.person("C")
    harness.manager.freeze(harness.table_id, Freeze.OFFLINE)
    await harness.wait(600)
    thaws = []

    def thaw_during_commit(sql):
        if sql == "BEGIN IMMEDIATE" and not thaws:
            thaws.append(asyncio.create_task(harness.manager.thaw(harness.table_id, Freeze.OFFLINE)))
        return "slow"

    harness.disk.fault = thaw_during_commit
    await harness.join("C")
    await harness.wait(59)
    assert harness.actor == "A"
    await harness.wait(1)
    assert harness.last() == "A fold"


async def test_a_player_who_cannot_be_reached_gets_their_turn_again(harness):
    await harness.deal("AB")
    harness.manager.is_reachable = lambda table: asyncio.sleep(0, False)
    await harness.wait(600)
    assert harness.actor == "A"


async def test_a_cancelled_click_is_either_played_in_full_or_refused_in_silence(harness):
    await harness.deal("AB")
    harness.disk.fault = lambda sql: "slow"
    clicks = [
        asyncio.create_task(harness.submit("A", commands.Act(harness.table.turn, CALL))) for _ in range(2)
    ]
    await asyncio.sleep(0)
    for click in clicks:
        click.cancel()
    await settle()
    del clicks, click
    gc.collect(1)
    assert harness.actor == "B"


async def test_an_abandoned_table_returns_every_chip_even_through_an_outage(harness):
    await harness.deal("AB")
    await harness.play("20")
    harness.disk.fault = lambda sql: "error"
    harness.manager.abandon(harness.table_id, CloseReason.CHANNEL_DELETED)
    await harness.wait(20)
    mend(harness)
    await harness.wait(5)
    assert await harness.wallets("AB") == [10_000] * 2
    with pytest.raises(NoTable):
        harness.manager.in_channel(1)


@pytest.mark.parametrize(("owner", "part"), [(Hand, "_pay_out"), (hands, "_tally")])
async def test_a_fault_in_playing_or_saving_a_hand_costs_that_hand_only(
    harness, monkeypatch, caplog, owner, part
):
    await harness.deal("AB")
    with monkeypatch.context() as patch:
        patch.setattr(owner, part, break_down)
        await harness.wait(60)
    assert take_errors(caplog) == ["Table 1: fault in hand 1"]
    assert harness.table.news[-1] == News(NewsKind.VOID_BY_FAULT, values={"hand": 1})
    await harness.wait(PAUSE)
    assert (harness.table.hand_number, harness.table.view().setup.stacks) == (2, (500, 500))


@pytest.mark.parametrize("hook", ["listener", "probe"])
async def test_a_fault_in_showing_or_probing_a_table_does_not_stall_it(harness, caplog, hook):
    await harness.deal("AB")
    if hook == "listener":
        harness.manager.subscribe_to_all(break_down)
    else:
        harness.manager.is_reachable = break_down
    await harness.play("20")
    await harness.wait(60 + PAUSE)
    assert harness.table.hand_number == 2
    assert take_errors(caplog)


@pytest.mark.parametrize("player", [break_down, lambda view, rng, style: raise_to(7)])
async def test_a_computer_that_cannot_choose_a_legal_move_checks_or_folds(
    harness, monkeypatch, caplog, player
):
    monkeypatch.setattr(workers, "casual", player)
    await harness.deal("A", computers=1)
    await harness.play("20")
    await harness.wait(2)
    assert harness.last() == "Abacus (computer) fold"
    assert take_errors(caplog) == ["Table 1: a computer could not decide"]


async def test_a_table_that_freezes_while_its_link_is_probed_times_nobody_out(harness):
    await harness.deal("AB")

    async def freeze_meanwhile(table):
        harness.manager.freeze(table.id, Freeze.OFFLINE)
        return True

    harness.manager.is_reachable = freeze_meanwhile
    await harness.wait(600)
    assert (harness.table.hand_number, harness.actor) == (1, "A")


async def test_a_computers_move_for_a_hand_that_has_gone_holds_nothing_up(harness, monkeypatch):
    async def slowly(self, server_id, work, *arguments):
        await harness.clock.sleep(PAUSE - 1)
        return work(*arguments)

    monkeypatch.setattr(workers.Worker, "run", slowly)
    await harness.deal("A", computers=1)
    await harness.play("20")
    await harness.wait(1.5)  # The computer has begun to think.
    await harness.submit("M", commands.VoidHand(), is_manager=True)
    await harness.wait(PAUSE)
    assert harness.table.hand_number == 2


@pytest.mark.parametrize("transfers", [[], [Transfer(wallet(1), mint(1), 5, Reason.ADMIN_TAKE)]])
@pytest.mark.parametrize("ahead", [0, 2])
async def test_only_the_very_next_version_of_a_table_is_saved(harness, transfers, ahead):
    await harness.deal("AB")
    before = await journal.states(harness.database)
    stale = journal.StoredState(harness.table_id, harness.table.version + ahead, "{}")
    with pytest.raises(journal.OutOfStep):
        await journal.commit(harness.database, 1, [stale], journal.Effects(transfers), 0)
    assert (await journal.states(harness.database), await harness.wallets("A")) == (before, [9_500])


@pytest.mark.parametrize("level_hands", [None, 6])
async def test_a_step_that_is_not_saved_leaves_no_mark_on_the_table(harness, level_hands):
    await harness.open("ABC", level_hands=level_hands)
    await harness.person("D")
    before = snapshot.dump(harness.table), snapshot.dump_room(harness.table.room), dict(harness.table.people)
    harness.disk.fault = lambda sql: "error" if "INTO tables" in sql else None
    for request in (
        harness.join("D"),
        harness.as_host(commands.Kick(harness.id("C"))),
        harness.as_host(commands.StartPlay()),
    ):
        with pytest.raises(StorageError):
            await request
        assert (
            snapshot.dump(harness.table),
            snapshot.dump_room(harness.table.room),
            harness.table.people,
        ) == before


async def test_house_rules_survive_a_restart_a_worker_process_and_the_history(harness):
    deuces = variant_of("baseball", {"wilds": "2"})
    terms = agree_terms((offer(deuces),), Options())
    harness.table_id = (await harness.manager.open(await harness.person("A"), 1, terms, Options())).id
    await harness.join("B")
    await harness.as_host(commands.StartPlay())
    await harness.restart()
    worker = workers.ProcessWorker(time_limit=180)
    try:
        wilds = await worker.run(1, attrgetter("variant.wilds"), harness.table.view())
    finally:
        worker.stop()
    assert wilds == set(parse_cards("2c 2d 2h 2s"))
    await harness.next_hand()
    [past] = await hands.recent(harness.database, harness.id("A"), 1)
    assert past.history.setup.variant == harness.table.view().variant == deuces


async def test_a_casual_computer_plays_in_the_style_that_its_seat_shows(harness, monkeypatch):
    played = []

    def noting(view, rng, style):
        played.append(style)
        return view.legal.passive

    monkeypatch.setattr(workers, "casual", noting)
    await harness.deal("A", computers=1)
    await harness.play("20")
    await harness.wait(2)
    shown = {seat.style for seat in harness.manager.views(harness.table.id).public.seated if seat.is_computer}
    assert set(played) == shown != {None}
