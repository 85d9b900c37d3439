import pytest

from bot.tables import commands
from bot.tables.errors import NotAllowed, TableError
from bot.tables.state.phase import Closed, CloseReason


@pytest.mark.parametrize("level_hands", [None, 6])
async def test_a_scheduled_lobby_buys_nobody_in_and_waits_half_an_hour(harness, level_hands):
    await harness.open_empty("A", level_hands=level_hands)
    await harness.join("B")
    await harness.submit("B", commands.Leave())
    await harness.restart()
    await harness.wait(1799)
    assert (harness.table.is_closed, harness.name(harness.table.host)) == (False, "A")
    assert await harness.wallets("AB") == [10_000, 10_000]
    await harness.wait(2)
    assert harness.table.phase == Closed(CloseReason.TOO_FEW_CAME)


async def test_the_host_of_a_scheduled_lobby_can_deal_without_sitting(harness):
    await harness.open_empty("A")
    await harness.join("B")
    await harness.join("C")
    await harness.submit("A", commands.StartPlay())
    assert harness.table.playing


async def sit(harness, names):
    for name in names:
        await harness.join(name)


@pytest.mark.parametrize("level_hands", [None, 6])
async def test_it_deals_at_the_time_that_it_shows_and_an_absent_hosts_powers_pass_on(harness, level_hands):
    opened = harness.clock.now()
    await harness.open_empty("A", cohosts="C", level_hands=level_hands)
    await sit(harness, "BCD")
    await harness.restart()
    assert harness.manager.views(harness.table_id).public.deals_at == opened + 300
    await harness.wait(299)
    with pytest.raises(NotAllowed):
        await harness.submit("B", commands.StartPlay())
    await harness.wait(1)
    assert (harness.table.hand_number, harness.name(harness.table.host)) == (1, "C")
    await harness.restart()
    await harness.submit("A", commands.Pause())
    assert harness.table.paused_until


async def test_past_its_time_a_lobby_deals_a_minute_after_the_second_player_sits(harness):
    await harness.open_empty("A")
    await harness.join("B")
    await harness.wait(600)
    await harness.join("C")
    await harness.wait(59)
    assert not harness.table.has_started
    await harness.wait(1)
    assert harness.table.playing


@pytest.mark.parametrize("level_hands", [None, 6])
async def test_the_night_goes_on_when_the_host_sits_and_walks_away(harness, level_hands):
    await harness.open_empty("A", level_hands=level_hands)
    await sit(harness, "ABC")
    await harness.wait(300)
    while not harness.seat("A").is_out:
        if harness.actor in ("B", "C"):
            await harness.act(harness.table.deal.hand.legal.passive)
        else:
            await harness.wait_for_deal()
    assert harness.name(harness.table.host) == "B"


async def test_fourteen_who_said_in_can_still_enter_after_two_have_started(harness):
    coming = "ABCDEFGHIJKLMN"
    await harness.open_empty("A", coming=coming, level_hands=6, clock=3_600)
    await sit(harness, "AB")
    await harness.wait(300)
    await harness.restart()
    assert harness.table.playing
    assert await harness.wallets(coming) == [9_500] * 2 + [10_000] * 12
    with pytest.raises(TableError, match="entry is closed"):
        await harness.join("Z")
    await harness.wait(899)
    await sit(harness, coming[2:-1])
    assert len(harness.table.tournament.standings) == 13
    await harness.wait(1)
    with pytest.raises(TableError, match="entry is closed"):
        await harness.join("N")


async def test_held_places_last_five_minutes_beyond_an_outage(harness):
    await harness.open_empty("A", coming="ABCD", level_hands=6, clock=3_600)
    await sit(harness, "AB")
    await harness.wait(300)
    await harness.restart(down_for=1_800)
    await harness.wait(299)
    await harness.join("C")
    await harness.wait(1)
    with pytest.raises(TableError, match="entry is closed"):
        await harness.join("D")


async def two_of_five_start(harness):
    await harness.open_empty("A", "no limit holdem", coming="ABCDE", level_hands=6, clock=3_600)
    await sit(harness, "AB")
    harness.rig_holdem("As Ah", "Ks Qh")
    await harness.wait(300)


async def test_a_few_who_came_early_cannot_finish_a_tournament_before_the_field_arrives(harness):
    await two_of_five_start(harness)
    with pytest.raises(TableError, match="no chop"):
        await harness.submit("A", commands.AcceptChop())
    await harness.play("500 call")
    await harness.restart()
    await harness.wait(600)
    await sit(harness, "CD")
    await harness.wait_for_deal()
    assert len(harness.table.playing.players) == 3
    assert [finish.place for finish in harness.table.tournament.finishes] == [4]


async def test_the_last_player_is_paid_once_the_held_places_lapse_even_if_they_are_away(harness):
    await two_of_five_start(harness)
    await harness.play("500 call")
    [survivor] = harness.stacks()
    await harness.submit(survivor, commands.Leave())
    await harness.wait(899)
    assert not harness.table.is_closed
    await harness.wait(1)
    assert harness.table.phase == Closed(CloseReason.TOURNAMENT_OVER)
    assert await harness.wallets(survivor) == [10_500]


async def test_a_cash_night_that_its_first_players_leave_stays_open_while_places_are_held(harness):
    await harness.open_empty("A", coming="ABCD")
    await sit(harness, "AB")
    await harness.wait(300)
    await harness.fold_round()
    for name in "AB":
        await harness.submit(name, commands.Leave())
    await harness.wait(600)
    await sit(harness, "CD")
    await harness.wait_for_deal()
    assert (harness.table.hand_number, harness.name(harness.table.host)) == (2, "C")


async def test_a_held_place_goes_to_somebody_else_only_after_twenty_minutes(harness):
    await harness.open_empty("A", coming="AB", level_hands=6, seats=2)
    await harness.join("A")
    with pytest.raises(TableError, match="held for those"):
        await harness.join("Z")
    await harness.wait(1_200)
    await harness.join("Z")
    assert harness.seating() == ["AZ"]


async def test_a_planned_tournament_is_shown_before_even_its_host_pays(harness):
    await harness.open("AB", level_hands=6, hours=2, players=12)
    assert (harness.seating(), harness.name(harness.table.host)) == (["B"], "A")
    assert await harness.wallets("A") == [10_000]


async def test_a_host_who_is_kicked_from_a_scheduled_lobby_loses_their_powers(harness):
    await harness.open_empty("A")
    await sit(harness, "ABC")
    host = harness.table.host
    await harness.submit("Manager", commands.Kick(host), is_manager=True)
    with pytest.raises(NotAllowed):
        await harness.submit("A", commands.Readmit(host))
    await harness.wait(300)
    assert (harness.name(harness.table.host), harness.table.room.cohosts) == ("B", ())


async def test_a_host_who_is_kicked_during_a_hand_cannot_undo_it_before_the_hand_ends(harness):
    await harness.deal("ABC")
    host = harness.table.host
    await harness.submit("Manager", commands.Kick(host), is_manager=True)
    with pytest.raises(NotAllowed):
        await harness.submit("A", commands.Readmit(host))


async def test_a_lobby_whose_host_erases_their_data_passes_to_the_first_to_sit(harness):
    await harness.open_empty("A")
    await harness.manager.erase(await harness.person("A"))
    await sit(harness, "BC")
    await harness.submit("B", commands.StartPlay())
    assert (harness.name(harness.table.host), harness.table.room.cohosts) == ("B", ())
