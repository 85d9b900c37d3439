"""A tournament is never lost or dodged."""

import pytest

from bot.storage import admin
from bot.storage.admin import AdminAction
from bot.storage.league.scoring import LeagueStatus, LeagueTerms
from bot.storage.people.privacy import StillSeated
from bot.tables import commands
from bot.tables.errors import NeedsAgreement, NotAllowed, NotSeated, TableError, Unconfirmed
from bot.tables.state.formats import PauseKind
from bot.tables.state.news import CallKind
from bot.tables.state.phase import Closed, CloseReason
from bot.tables.timer import Freeze
from tests.support.table_harness import PAUSE, SERVER

ENTRY = {"buy_in": 100, "level_hands": 6}
WEEK = 7 * 24 * 3600


@pytest.fixture
async def without_a(harness):
    """The organiser is out. B has 1,000 chips and C 500, and they play for 300."""
    harness.rig_holdem("As Ah", "Ks Kh", "Qs Qh")
    await harness.deal("ABC", "holdem", **ENTRY)
    await harness.play("500 call fold")
    assert harness.stacks() == {"B": 1_010, "C": 490}
    return harness


def last_call(harness):
    call = harness.table.calls[-1]
    return call.kind, "".join(sorted(map(harness.name, call.players)))


async def last_logged(harness):
    (entry,) = await admin.recent_entries(harness.database, SERVER, 5)
    return entry.admin_id, entry.action, entry.number


@pytest.mark.parametrize("is_manager", [False, True])
async def test_a_host_cannot_end_a_tournament_while_ahead(harness, is_manager):
    await harness.deal("AB", "holdem", **ENTRY)
    await harness.play("30 fold")
    assert harness.stacks() == {"A": 510, "B": 490}
    with pytest.raises(NeedsAgreement):
        await harness.submit("A", commands.End(is_confirmed=True), is_manager)


async def test_a_host_who_is_out_cannot_end_it_but_a_manager_who_did_not_enter_can(without_a):
    harness = without_a
    await harness.restart()
    for name in "AC":
        with pytest.raises(NotAllowed):
            await harness.submit(name, commands.End(is_confirmed=True))
    with pytest.raises(Unconfirmed):
        await harness.submit("Manager", commands.End(), is_manager=True)
    with pytest.raises(StillSeated):
        await harness.manager.erase(harness.people["B"])
    await harness.end_as_manager()
    assert await harness.wallets("ABC") == [9_900, 9_900 + 202, 9_900 + 98]
    assert await last_logged(harness) == (harness.id("Manager"), AdminAction.END_TOURNAMENT, 3)


@pytest.mark.parametrize(("command", "last_hand"), [(commands.End(), 1), (commands.LastOrbit(), 3)])
async def test_who_ends_a_cash_night_of_the_league_is_logged(harness, command, last_hand):
    await harness.open_empty("A", league=LeagueTerms(LeagueStatus.COUNTS))
    await harness.join("A")
    await harness.join("B")
    await harness.as_host(commands.StartPlay())
    await harness.as_host(command)
    assert await last_logged(harness) == (harness.id("A"), AdminAction.END_LEAGUE_NIGHT, last_hand)


async def test_the_end_of_a_casual_cash_game_is_not_logged(harness):
    await harness.deal("AB")
    await harness.as_host(commands.End())
    assert await admin.recent_entries(harness.database, SERVER, 5) == []


async def paused_without(harness, names, away):
    await harness.deal(names, **ENTRY)
    await harness.fold_round()
    await harness.as_host(commands.Pause())
    for name in away:
        await harness.submit(name, commands.SitOut())


@pytest.mark.parametrize(("minutes", "is_over"), [(29, False), (30, True)])
async def test_a_player_who_has_been_away_for_half_an_hour_need_not_agree(harness, minutes, is_over):
    await paused_without(harness, "ABC", away="C")
    await harness.wait(60 * minutes)
    for name in "BA":
        await harness.submit(name, commands.AcceptChop())
    assert harness.table.is_closed == is_over
    if is_over:
        assert await last_logged(harness) == (harness.id("B"), AdminAction.AGREE_TO_END, 2)


async def test_one_player_is_no_agreement_however_long_the_others_are_away(harness):
    await paused_without(harness, "ABC", away="BC")
    await harness.wait(7_200)
    await harness.submit("A", commands.AcceptChop())
    assert not harness.table.is_closed


@pytest.mark.parametrize("how", ["end", "chop", "delete"])
async def test_a_tournament_that_ends_early_is_recorded_with_places_by_the_stacks(without_a, how):
    harness = without_a
    if how == "end":
        await harness.end_as_manager()
    elif how == "chop":
        for name in "BC":
            await harness.submit(name, commands.AcceptChop())
    else:
        harness.manager.abandon(harness.table_id, CloseReason.CHANNEL_DELETED)
        await harness.wait(0)
    assert await harness.placings() == {"B": (1, 102), "C": (2, -2), "A": (3, -100)}


async def test_choosing_a_game_deals_no_hand_in_a_paused_tournament(harness):
    await harness.deal("ABC", None, **ENTRY)
    chooser = harness.table.chooser
    await harness.as_host(commands.Pause())
    with pytest.raises(TableError, match="is paused"):
        await harness.send(chooser, commands.ChooseGame(0, 0, 0))
    await harness.as_host(commands.Resume())
    await harness.wait(61)
    await harness.send(chooser, commands.ChooseGame(0, 0, 0))
    assert harness.table.playing


async def test_ending_during_the_deciding_hand_does_not_save_the_loser(harness):
    harness.rig_holdem("As Ah", "Ks Kh")
    await harness.deal("AB", "holdem", **ENTRY)
    await harness.play("500")
    await harness.end_as_manager()
    await harness.play("call")
    assert await harness.wallets("AB") == [9_900, 10_100]


async def test_a_chop_needs_everyone_who_is_left_and_one_refusal_ends_it(without_a):
    harness = without_a
    with pytest.raises(NotSeated):
        await harness.submit("A", commands.AcceptChop())
    await harness.submit("C", commands.AcceptChop())
    assert last_call(harness) == (CallKind.CHOP_OFFERED, "B")
    await harness.submit("B", commands.RefuseChop())
    await harness.submit("B", commands.AcceptChop())
    assert not harness.table.is_closed
    await harness.submit("C", commands.AcceptChop())
    assert harness.table.phase == Closed(CloseReason.CHOPPED)
    assert await harness.wallets("ABC") == [9_900, 9_900 + 202, 9_900 + 98]


async def test_a_knock_out_ends_the_offer_of_a_chop(harness):
    harness.rig_holdem("As Ah", "Ks Kh", "Qs Qh")
    await harness.deal("ABC", "holdem", **ENTRY)
    await harness.submit("B", commands.AcceptChop())
    await harness.play("500 call fold")
    await harness.submit("C", commands.AcceptChop())
    assert not harness.table.is_closed


async def test_only_a_manager_who_did_not_enter_can_refund_and_it_is_logged(without_a):
    harness = without_a
    with pytest.raises(NotAllowed, match="You entered"):
        await harness.submit("A", commands.Refund(is_confirmed=True), is_manager=True)
    with pytest.raises(Unconfirmed):
        await harness.submit("M", commands.Refund(), is_manager=True)
    await harness.submit("M", commands.Refund(is_confirmed=True), is_manager=True)
    assert await harness.wallets("ABC") == [10_000] * 3
    (entry,) = await admin.recent_entries(harness.database, SERVER, 5)
    assert (entry.admin_id, entry.action) == (harness.id("M"), AdminAction.REFUND_TOURNAMENT)


async def test_after_a_long_break_the_stacks_have_waited_and_everyone_is_called_before_the_deal(without_a):
    harness = without_a
    await harness.as_host(commands.Pause())
    await harness.wait(32 * 60)
    assert (harness.table.hand_number, harness.stacks()) == (1, {"B": 1_010, "C": 490})
    await harness.as_host(commands.Resume())
    assert last_call(harness) == (CallKind.PLAY_RESUMES, "BC")
    await harness.wait(60)
    assert not harness.table.playing
    await harness.wait(PAUSE * 2)
    assert harness.table.playing


async def test_an_empty_room_waits_until_most_of_it_is_back(harness):
    await harness.deal("ABCD", **ENTRY)
    await harness.wait(3_600)
    assert harness.table.tournament.pause is PauseKind.EMPTY
    assert last_call(harness) == (CallKind.ROOM_EMPTY, "ABCD")
    stacks = harness.stacks()
    await harness.join("B")
    await harness.join("C")
    await harness.wait(WEEK - 3_600)
    assert harness.stacks() == stacks
    await harness.join("D")
    assert last_call(harness) == (CallKind.PLAY_RESUMES, "ABCD")
    await harness.wait(60 + PAUSE * 2)
    assert harness.table.playing


@pytest.mark.parametrize("is_unseen", [False, True])
async def test_a_pause_of_a_week_ends_it_by_the_stacks(without_a, is_unseen):
    harness = without_a
    for name in "BC":
        await harness.submit(name, commands.SitOut())
    await harness.restart(down_for=WEEK - 1)
    if is_unseen:
        harness.manager.freeze(harness.table_id, Freeze.UNSEEN)
    assert not harness.table.is_closed
    await harness.wait(1)
    assert await harness.wallets("ABC") == [9_900, 9_900 + 202, 9_900 + 98]


async def test_deleting_the_channel_pays_by_the_stacks_and_refunds_nobody(without_a):
    without_a.manager.abandon(without_a.table_id, CloseReason.CHANNEL_DELETED)
    await without_a.wait(0)
    assert await without_a.wallets("ABC") == [9_900, 9_900 + 202, 9_900 + 98]


async def test_a_tournament_that_cannot_be_shown_waits(without_a):
    without_a.manager.abandon(without_a.table_id, CloseReason.NEVER_SHOWN)
    await without_a.wait(WEEK - 1)
    assert without_a.stacks() == {"B": 1_010, "C": 490}


async def test_an_ending_tournament_cannot_be_paused(harness):
    await harness.deal("ABC", **ENTRY)
    await harness.end_as_manager()
    with pytest.raises(TableError, match="cannot be paused"):
        await harness.as_host(commands.Pause())
