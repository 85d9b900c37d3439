"""Tournaments of several tables, and cash tables that split."""

import sqlite3
from contextlib import closing

import pytest

from bot.tables import commands
from bot.tables.errors import TableError
from bot.tables.state.formats import PauseKind
from bot.tables.state.news import CallKind
from bot.tables.state.phase import CloseReason, Overview
from bot.tables.timer import Freeze
from games.hand import Hand
from tests.support.table_harness import PAUSE

ENTRY = {"buy_in": 100, "level_hands": 50, "clock": 600}
ACES, KINGS, QUEENS, JACKS = "As Ah", "Ks Kh", "Qs Qh", "Js Jh"


async def start(harness, names, games="holdem", **options):
    """The first tables are dealt in turn: with two, A, C and E share one."""
    await harness.deal(names, games, **ENTRY | options)
    await harness.open_threads()
    await harness.wait(2 * PAUSE)


async def knock_out(harness, loser, winner):
    """At their table, in a hand of their own. The loser has no more chips than the winner."""
    harness.go_to(loser)

    def rig(step):
        deal = step.table.deal
        seats = [harness.name(player) for player in deal.players]
        others = iter((QUEENS, JACKS, "Ts Th", "8s 8h", "6s 6h"))
        harness.rig_holdem(*({winner: ACES, loser: KINGS}.get(name) or next(others) for name in seats))
        deal.hand = Hand(deal.hand.setup, step.table.deck.shuffle.deck(harness.rng))

    await harness.change(rig)
    while harness.table.playing:
        legal = harness.table.deal.hand.legal
        if harness.actor not in (loser, winner):
            await harness.play("fold")
        else:
            await harness.play(str(legal.raise_to[-1]) if legal.raise_to else "call")


def places(harness):
    return {
        harness.name(player): (place, prize) for player, place, prize in harness.table.tournament.finishes
    }


@pytest.mark.parametrize(
    ("entrants", "seats", "sizes"),
    [(6, 6, [6]), (7, 6, [4, 3]), (14, 6, [5, 5, 4]), (60, 8, [8] * 4 + [7] * 4)],
)
async def test_a_tournament_deals_as_many_tables_as_its_entrants_need(harness, entrants, seats, sizes):
    await start(harness, [f"P{number}" for number in range(entrants)], seats=seats)
    assert [len(table.seats) for table in harness.card_tables if table.playing] == sizes
    assert isinstance(harness.table.phase, Overview) == (len(sizes) > 1)


@pytest.mark.parametrize(("seats", "most"), [(6, 60), (2, 2)])
async def test_a_tournament_takes_sixty_and_heads_up_takes_two(harness, seats, most):
    await harness.open([f"P{number}" for number in range(most)], seats=seats, **ENTRY)
    with pytest.raises(TableError, match="is full"):
        await harness.join("Z")


async def test_seats_are_drawn_at_random(harness):
    harness.rng.draws_lots, draws = True, set()
    for channel in range(1, 5):
        await harness.deal("ABCDEF", channel=channel, **ENTRY)
        draws.add(harness.seating()[-1])
    assert len(draws) == 4


async def test_the_player_due_the_big_blind_moves_to_the_seat_that_gets_it_soonest(harness):
    await start(harness, "ABCDEFGHI")
    assert harness.seating() == ["ACEGI", "BDFH"]
    await knock_out(harness, "H", "B")  # F had the big blind, and H's seat is next.
    assert harness.seating() == ["ACEGI", "BDF"]  # Nobody is taken out of a hand.
    harness.go_to("A")
    await harness.submit("G", commands.MoreTime(harness.table.turn, 2))
    await harness.play("fold fold fold fold")
    assert harness.seating() == ["ACEI", "BDFG"]
    harness.go_to("G")
    assert harness.seat("G").time_bank == 2
    assert (harness.table.calls[-1].kind, harness.table.calls[-1].players) == (
        CallKind.SEATED,
        (harness.id("G"),),
    )
    await harness.wait(PAUSE * 2)
    assert harness.posted() == {"F": 5, "G": 10}


async def test_a_table_breaks_as_soon_as_the_others_can_hold_its_players(harness):
    await start(harness, "ABCDEFG")
    await knock_out(harness, "D", "B")
    assert [sorted(table) for table in harness.seating()] == [list("ABCEFG")]
    assert harness.table.phase.reason is CloseReason.BROKEN
    await harness.manager.forget(harness.table_id)
    await harness.restart()
    harness.go_to("A")
    assert [sorted(table) for table in harness.seating()] == [list("ABCEFG")]


async def test_the_fastest_table_sets_the_level_and_the_game_for_each_tables_next_hand(harness):
    await start(harness, "ABCDEFG", "badugi, razz", level_hands=4)
    harness.go_to("A")
    for _ in range(4):
        await harness.next_hand()
    assert (harness.table.game.key, harness.table.stakes.small_bet) == ("razz", 15)
    harness.go_to("B")
    assert (harness.table.game.key, harness.table.stakes.small_bet) == ("badugi", 10)
    await harness.next_hand()
    assert harness.table.hand_number == 2
    assert (harness.table.game.key, harness.table.stakes.small_bet) == ("razz", 15)


async def test_the_levels_do_not_stand_still_when_the_fastest_table_breaks(harness):
    await start(harness, "ABCDEFG", level_hands=4)
    harness.go_to("B")
    for _ in range(2):
        await harness.next_hand()
    await knock_out(harness, "D", "B")
    harness.go_to("A")
    levels = []
    for _ in range(2):
        await harness.next_hand()
        levels.append(harness.table.level)
    assert levels == [0, 1]


async def test_a_table_where_everyone_is_away_is_blinded_off_as_fast_as_the_others_play(harness):
    await start(harness, "ABCDEFG", level_hands=2)
    for name in "BDF":
        await harness.submit(name, commands.SitOut())
    harness.go_to("A")
    for hands in (1, 2, 3):
        await harness.wait(10 * PAUSE)
        assert [table.hand_number for table in harness.card_tables] == [hands, hands]
        await harness.next_hand()
    assert harness.table.tournament.level == 1


async def test_the_absent_are_not_blinded_off_while_the_only_players_cannot_see_their_table(harness):
    await start(harness, "ABCDEFG")
    for name in "BDF":
        await harness.submit(name, commands.SitOut())
    harness.go_to("A")
    harness.manager.freeze(harness.table_id, Freeze.UNSEEN)
    await harness.wait(1_500)
    harness.go_to("B")
    assert harness.table.hand_number == 1
    await harness.join("B")
    await harness.wait_for_deal()
    assert harness.table.hand_number == 2


async def test_on_the_bubble_tables_play_hand_for_hand_and_busts_are_placed_by_stack(harness):
    await start(harness, "ABCDEFG", seats=3)  # Three are paid.
    assert harness.seating() == ["ADG", "BE", "CF"]
    await knock_out(harness, "E", "B")
    await knock_out(harness, "G", "A")
    await knock_out(harness, "F", "C")
    await harness.wait(2 * PAUSE)
    first, second = harness.seating()
    harness.go_to(first[0])
    await harness.fold_round()
    await harness.wait(10 * PAUSE)
    assert not harness.table.playing
    harness.go_to(second[0])
    await harness.fold_round()
    await harness.wait(2 * PAUSE)
    stacks = {harness.name(seat.player): seat.stack for table in harness.card_tables for seat in table.seats}
    pairs = sorted(
        (sorted(table, key=stacks.get) for table in (first, second)), key=lambda pair: -stacks[pair[0]]
    )
    (larger, _), (smaller, _) = pairs
    assert stacks[larger] > stacks[smaller]
    for pair in pairs:  # The larger stack busts first, and is still placed higher.
        await knock_out(harness, *pair)
    assert (places(harness)[larger], places(harness)[smaller]) == ((3, 140), (4, 0))


async def test_late_entries_and_re_entries_get_a_full_stack_and_add_to_the_prizes(harness):
    await start(harness, "ABC", late_entry=1, reentries=1)
    await knock_out(harness, "C", "A")
    await harness.join("D")
    assert (places(harness), harness.stacks()["D"]) == ({"C": (4, 0)}, 500)
    await harness.join("C")
    assert (places(harness), harness.table.tournament.prizes) == ({}, [325, 175])
    assert await harness.wallets("CD") == [9_800, 9_900]
    await harness.wait_for_deal()
    while not harness.table.is_in_hand(harness.id("C")):
        await harness.next_hand()
    await knock_out(harness, "C", "A")
    with pytest.raises(TableError, match="no re-entry left"):
        await harness.join("C")


async def test_a_reentry_moves_down_whoever_shared_that_place(harness):
    harness.rig_holdem(JACKS, KINGS, QUEENS, ACES)
    await start(harness, "ABCD", reentries=1)
    await harness.play("500 call fold call")
    assert places(harness) == {"C": (3, 0), "D": (3, 0)}
    await harness.join("C")
    assert places(harness) == {"D": (4, 0)}


async def test_nobody_enters_a_tournament_that_is_playing_its_last_hands(harness):
    await start(harness, "ABC", late_entry=1)
    await harness.end_as_manager()
    with pytest.raises(TableError, match="entry is closed"):
        await harness.join("D")


async def test_entry_closes_with_its_last_level(harness):
    await start(harness, "ABC", late_entry=1, level_hands=1)
    await harness.next_hand()
    with pytest.raises(TableError, match="entry is closed"):
        await harness.join("D")


async def test_entry_closes_on_the_minute_even_during_a_hand(harness):
    await start(harness, "ABC", late_entry=1, level_hands=6, level_minutes=5)
    await harness.wait(299 - 2 * PAUSE)
    await harness.join("D")
    await harness.wait(1)
    with pytest.raises(TableError, match="entry is closed"):
        await harness.join("E")


async def test_a_late_entry_to_a_full_table_takes_everyone_to_threads_once_there_is_one(harness):
    await start(harness, "ABCDEF", late_entry=1)
    await harness.join("G")
    await harness.next_hand()
    assert (harness.seating(), bool(harness.table.playing)) == (["ABCDEF", "G"], True)
    await harness.open_threads()
    await harness.fold_round()
    await harness.open_threads()
    await harness.wait(2 * PAUSE)
    assert [len(table.deal.players) for table in harness.card_tables] == [3, 4]
    assert (harness.table.phase, harness.table.deal) == (Overview(), None)


async def test_levels_by_minutes_leave_out_pauses_and_outages(harness):
    await start(harness, "ABC", level_hands=6, level_minutes=5)
    await harness.wait(200)
    await harness.next_hand()
    await harness.restart(down_for=3_600)
    await harness.as_host(commands.Pause())
    await harness.wait(3_600)
    await harness.as_host(commands.Resume())
    await harness.wait(60)
    await harness.next_hand()
    assert harness.table.level == 0
    await harness.wait(70)
    await harness.next_hand()
    assert harness.table.level == 1


async def test_the_time_for_which_a_tournament_could_not_be_shown_raises_no_level(harness):
    await start(harness, "ABC", level_hands=6, level_minutes=5)
    harness.manager.freeze(harness.table_id, Freeze.UNSEEN)
    await harness.wait(1_800)
    harness.manager.abandon(harness.table_id, CloseReason.NEVER_SHOWN)
    await harness.wait(0)
    assert (harness.table.tournament.pause, harness.table.tournament.level) == (PauseKind.UNSEEN, 0)


@pytest.mark.parametrize(("played", "next_break"), [(130, 240), (100, 120)])
async def test_a_pause_takes_the_place_of_a_break_only_if_that_is_due(harness, played, next_break):
    await start(harness, "ABC", break_every=2)
    await harness.wait(played - 2 * PAUSE)
    await harness.as_host(commands.Pause())
    await harness.fold_round()
    await harness.wait(600)
    await harness.as_host(commands.Resume())
    await harness.wait(60 + PAUSE)
    assert harness.table.playing
    await harness.wait(next_break - played - PAUSE)
    await harness.fold_round()
    assert harness.table.tournament.pause is PauseKind.BREAK


async def test_a_timed_break_waits_for_every_hand_and_calls_everyone_a_minute_before_it_ends(harness):
    await start(harness, "ABCDEFG", break_every=2, break_minutes=5)
    await harness.wait(120)
    harness.go_to("A")
    await harness.next_hand()
    assert not (harness.table.playing or harness.table.paused_until)
    harness.go_to("B")
    await harness.fold_round()
    await harness.wait(239)
    assert harness.table.tournament.pause is PauseKind.BREAK
    await harness.wait(1)
    assert len(harness.manager.in_channel(1).calls[-1].players) == 7
    await harness.wait(60 + PAUSE)
    assert [bool(table.playing) for table in harness.card_tables] == [True, True]


async def test_a_table_whose_thread_is_deleted_keeps_its_hand_and_clock_for_a_new_one(harness):
    await start(harness, "ABCDEFG", clock=60)
    harness.go_to("B")
    await harness.play("20")
    harness.manager.abandon(harness.table_id, CloseReason.THREAD_DELETED)
    await harness.wait(600)
    await harness.restart()
    await harness.open_threads()
    await harness.wait(59)
    assert (harness.last(), harness.table.channel_id) == ("B raise", 102)


async def test_a_tournament_with_one_unreadable_table_is_refunded_whole(harness, caplog):
    await start(harness, "ABCDEFG")
    with closing(sqlite3.connect(harness.path)) as connection, connection:
        connection.execute("UPDATE tables SET state = '{' WHERE id = 3")
    await harness.restart()
    assert (harness.manager.tables, await harness.wallets("ABCDEFG")) == ([], [10_000] * 7)
    caplog.clear()
