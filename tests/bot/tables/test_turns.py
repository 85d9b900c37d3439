import asyncio

import pytest

from bot.tables import hosting, turns
from bot.tables.errors import NotSeated, OutOfTurn, TableError
from bot.tables.table import PreAction
from games.actions import CALL
from tests.support.cardroom import PAUSE


async def choose_ahead(room, name, *choice):
    await room.ask(name, turns.set_pre_action, room.table.hand_number, PreAction(*choice))


@pytest.mark.parametrize(("before", "taken"), [("", "A fold"), ("call", "B check"), ("call check", "B draw")])
async def test_a_timeout_checks_if_free_folds_to_a_bet_and_stands_pat(room, before, taken):
    await room.deal("AB")
    await room.play(before)
    cards, turn = room.table.view(room.id("B")).cards, room.table.turn
    await room.wait(59)
    assert room.table.turn == turn
    await room.wait(1)
    assert room.last() == taken
    assert room.table.view(room.id("B")).cards == cards


async def test_a_timeout_posts_the_bring_in(room):
    await room.deal("AB", "razz")
    due = room.actor
    await room.wait(60)
    assert (room.last(), room.table.view().pot) == (f"{due} bring-in", 1 + 1 + 3)


async def test_an_all_in_player_is_never_folded(room):
    await room.deal("AB", "no limit badugi")
    await room.play("500 call")
    await room.wait(6 * 60)
    assert sorted(room.table.view().shown) == [0, 1]


async def test_two_timeouts_running_sit_a_player_out_and_one_tap_returns_them(room):
    await room.deal("AB")
    await room.play("call")
    await room.wait(60)
    assert not room.seat("B").is_out
    await room.wait(60)
    assert room.seat("B").is_out
    await room.play("pat 10")
    assert room.last(3) == "B check, A bet, B fold"
    await room.wait(60)
    await room.join("B")
    await room.wait(PAUSE)
    assert (room.table.hand_number, room.stacks()["B"]) == (2, 490)


async def test_acting_between_two_timeouts_keeps_a_player_in(room):
    await room.deal("AB")
    await room.play("call")
    await room.wait(60)
    await room.play("pat pat")
    await room.wait(60)
    assert (room.last(), room.seat("B").is_out) == ("B check", False)


async def test_a_doubled_tap_on_the_time_bank_adds_thirty_seconds_once(room):
    await room.deal("AB")
    await room.ask("A", turns.use_time_bank, room.table.turn, 2)
    with pytest.raises(TableError, match="already been used"):
        await room.ask("A", turns.use_time_bank, room.table.turn, 2)
    await room.wait(89)
    assert room.actor == "A"
    await room.wait(1)
    assert room.last() == "A fold"


async def test_the_time_bank_is_not_spent_during_a_pause(room):
    await room.deal("AB")
    await room.change(hosting.pause, room.host)
    with pytest.raises(TableError, match="keep your extra time"):
        await room.ask("A", turns.use_time_bank, room.table.turn, 2)


async def test_of_two_simultaneous_clicks_one_is_played(room):
    await room.deal("AB")
    await room.play("call check pat pat check check pat pat")
    clicks = [room.ask("B", turns.act, room.table.turn, CALL) for _ in range(2)]
    first, second = await asyncio.gather(*clicks, return_exceptions=True)
    assert (first, type(second), room.actor) == (None, OutOfTurn, "A")


async def test_a_click_on_an_old_price_is_refused_with_the_new_one(room):
    await room.deal("ABC")
    old = room.table.turn
    await room.play("call 20 30")
    with pytest.raises(OutOfTurn, match=r"nothing was paid\. It is now 20 to call"):
        await room.ask("A", turns.act, old, CALL)
    assert room.table.view().pot == 60


async def test_a_spectator_and_a_player_out_of_turn_are_told_why(room):
    await room.deal("ABC")
    with pytest.raises(NotSeated):
        await room.change(turns.act, None, room.table.turn, CALL)
    with pytest.raises(OutOfTurn, match="not your turn"):
        await room.ask("B", turns.act, room.table.turn, CALL)


@pytest.mark.parametrize(
    ("choice", "others", "outcome"),
    [
        (("check-fold", 0), "call call", "C check"),
        (("check-fold", 0), "20 call", "C fold"),
        (("call", 0, 0), "call call", "C check"),
        (("call", 0, 0), "20 call", "B call"),
    ],
)
async def test_when_the_price_changes_a_check_lapses_and_check_fold_folds(room, choice, others, outcome):
    await room.deal("ABC")
    await choose_ahead(room, "C", *choice)
    await room.play(others)
    assert room.last() == outcome


@pytest.mark.parametrize(("first", "next_to_act"), [("call", "C"), ("20", "B")])
async def test_a_call_chosen_ahead_holds_only_at_its_price(room, first, next_to_act):
    await room.deal("ABC")
    await choose_ahead(room, "B", "call", 0, 5)
    await room.play(first)
    assert room.actor == next_to_act


async def test_a_pre_action_ends_with_its_street(room):
    await room.deal("ABC")
    await room.play("call")
    await choose_ahead(room, "A", "check-fold", 0)
    await room.play("call check pat pat pat 10 call")
    assert room.actor == "A"


async def test_a_pre_action_never_reaches_the_next_hand(room):
    await room.deal("ABC")
    await choose_ahead(room, "B", "check-fold", 0)
    await room.change(hosting.void_stuck_hand, await room.person("M"))
    await room.wait(PAUSE)
    assert (room.table.hand_number, room.actor) == (2, "B")


async def test_discards_chosen_ahead_outlast_the_betting_and_are_thrown_once(room):
    await room.deal("AB")
    cards = room.table.view(room.id("B")).cards
    await choose_ahead(room, "B", "draw", 0, 0b0110)
    await room.play("20 call")
    assert set(room.table.view(room.id("B")).cards) & set(cards) == {cards[0], cards[3]}
    await room.play("pat check check")
    assert room.actor == "B"


@pytest.mark.parametrize("order", [1, -1])
async def test_a_call_and_discards_can_both_be_chosen_ahead(room, order):
    await room.deal("ABC")
    for choice in [("call", 0, 5), ("draw", 0, 0b0001)][::order]:
        await choose_ahead(room, "B", *choice)
    await room.restart()
    await room.play("call check")
    assert room.last(3) == "B call, C check, B draw"


async def test_undoing_one_choice_keeps_the_other_and_a_late_undo_says_so(room):
    await room.deal("ABC")
    await choose_ahead(room, "B", "call", 0, 5)
    await choose_ahead(room, "B", "draw", 0, 0b0001)
    await room.ask("B", turns.undo_pre_action, 1, True)
    await room.play("call check")
    assert (room.last(2), room.actor) == ("B call, C check", "B")
    with pytest.raises(OutOfTurn, match="already been played"):
        await room.ask("B", turns.undo_pre_action, 1, False)
