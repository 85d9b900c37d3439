import asyncio

import pytest

from bot.storage import admin, totals
from bot.storage.ledger import NotEnoughChips
from bot.tables import hosting, seating, turns
from bot.tables.errors import TableError
from bot.tables.table import PreAction
from tests.support.cardroom import PAUSE, SERVER


async def leave_in_wallet(room, name, chips):
    person = await room.person(name)
    await admin.adjust_chips(room.database, person, person, chips - 10_000, room.clock.time)


async def test_sitting_moves_the_buy_in_from_the_wallet_and_leaving_returns_the_stack(room):
    await room.deal("ABC")
    assert await room.wallets("ABC") == [9_500] * 3
    await room.fold_round()
    await room.ask("B", seating.leave)
    await room.ask("C", seating.leave)
    assert await room.wallets("ABC") == [9_500, 9_995, 10_005]


async def test_a_player_who_cannot_afford_a_seat_is_told_the_price(room):
    await room.open("A")
    await leave_in_wallet(room, "B", 40)
    with pytest.raises(NotEnoughChips, match="need 200 chips for that and have 40"):
        await room.join("B")
    assert room.stacks() == {"A": 500}


async def test_one_wallet_cannot_be_spent_at_two_tables_at_once(room):
    await leave_in_wallet(room, "C", 500)
    await room.open("A", channel=1)
    await room.open("B", channel=2)
    joins = [room.manager.join(table.id, room.people["C"]) for table in room.manager.tables]
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert [isinstance(outcome, NotEnoughChips) for outcome in outcomes] == [False, True]
    assert await room.wallets("C") == [0]


async def test_a_doubled_sit_buys_in_once(room):
    await room.open("A")
    await room.person("B")
    await asyncio.gather(room.join("B"), room.join("B"), return_exceptions=True)
    assert await room.wallets("B") == [9_500]


async def test_the_waiting_list_is_seated_in_order_and_can_be_left_with_every_chip(room):
    await room.deal("ABCDE", seats=2)
    await room.ask("C", seating.leave)
    await room.ask("B", seating.leave)
    assert list(room.stacks()) == ["A", "B"]
    await room.fold_round()
    assert list(room.stacks()) == ["A", "D"]
    assert await room.wallets("CE") == [10_000, 9_500]


async def test_the_waiting_list_has_an_end(room):
    await room.open("ABCDEFGHIJKL", seats=2)
    with pytest.raises(TableError, match="waiting list is full"):
        await room.join("M")


async def test_a_player_who_leaves_folds_in_turn_and_their_bets_stay_in_the_pot(room):
    await room.deal("ABC")
    await room.play("20 call call pat pat pat")
    await room.ask("C", seating.leave)
    assert room.actor == "B"
    await room.play("check")
    assert room.last(2) == "B check, C fold"
    assert await room.wallets("C") == [9_500]
    await room.call_down()
    assert await room.wallets("C") == [9_980]


async def test_a_player_who_leaves_all_in_can_still_win(room):
    room.rig_holdem("Ks Kh", "As Ah")
    await room.deal("AB", "holdem")
    await room.play("500")
    await room.ask("A", seating.leave)
    await room.play("call")
    assert await room.wallets("A") == [10_500]


async def test_a_rebuy_during_a_hand_is_paid_at_once_and_plays_from_the_next(room):
    room.rig_holdem("As Ah", "Ks Kh")
    await room.deal("AB", "holdem")
    await room.rebuy("A", 300)
    assert await room.wallets("A") == [9_200]
    assert room.table.deal.hand.legal.raise_to[-1] == 500
    await room.play("500 call")
    assert room.stacks() == {"A": 300, "B": 1_000}


async def test_a_top_up_during_a_hand_replaces_what_is_in_the_pot(room):
    await room.deal("AB", "holdem")
    await room.play("400")
    assert await room.rebuy("A") == "You add 400 chips after this hand."


async def test_chips_in_a_live_pot_count_toward_the_largest_stack(room):
    await room.open("AB", "holdem")
    await room.rebuy("A", 1_500)
    await room.change(hosting.start_play, room.host)
    await room.play("2000")
    with pytest.raises(TableError, match="up to 2,000"):
        await room.rebuy("A", 1)


async def test_leaving_overrides_a_call_chosen_ahead(room):
    await room.deal("ABC", "holdem")
    await room.play("500")
    await room.ask("C", turns.set_pre_action, 1, PreAction("call", 0, 490))
    await room.ask("C", seating.leave)
    await room.play("fold")
    assert await room.wallets("C") == [9_990]


async def test_nobody_sits_down_for_a_hand_that_will_never_be_dealt(room):
    await room.deal("AB")
    await room.change(hosting.end, room.host)
    with pytest.raises(TableError, match="last hand"):
        await room.join("C")
    with pytest.raises(TableError, match="last hand"):
        await room.rebuy("B", 100)
    assert await room.wallets("BC") == [9_500, 10_000]


async def test_a_player_who_busts_sits_out_until_they_rebuy(room):
    room.rig_holdem("As Ah", "Ks Kh")
    await room.deal("AB", "holdem")
    await room.play("500 call")
    await room.wait(60)
    assert room.table.hand_number == 1
    await room.rebuy("A")
    await room.wait(PAUSE)
    assert sorted(room.table.deal.hand.setup.stacks) == [500, 1_000]


async def test_a_stack_cannot_be_bought_past_four_buy_ins(room):
    await room.open("A")
    await room.rebuy("A", 1_500)
    with pytest.raises(TableError, match="up to 2,000"):
        await room.rebuy("A", 1)


async def test_ten_minutes_out_cashes_a_player_out(room):
    await room.open("AB")
    await room.ask("B", seating.sit_out)
    await room.wait(599)
    assert await room.wallets("B") == [9_500]
    await room.wait(1)
    assert await room.wallets("B") == [10_000]


async def test_an_idle_table_closes_after_fifteen_minutes_and_returns_every_chip(room):
    await room.open("ABC", seats=2)
    await room.wait(899)
    assert not room.table.closed
    await room.wait(1)
    assert room.table.closed
    assert await room.wallets("ABC") == [10_000] * 3


@pytest.mark.parametrize("games", ["badugi", "razz", None])
async def test_a_table_that_everyone_walks_away_from_closes_by_itself(room, games):
    await room.deal("ABC", games)
    await room.wait(3_600)
    assert room.table.closed
    assert sum(await room.wallets("ABC")) == 30_000


async def test_a_practice_table_touches_no_wallet_and_no_leaderboard(room):
    await room.deal("AB", computers=1, level="caller")
    await room.call_down()
    await room.rebuy("A", 100)
    await room.change(hosting.end, room.host)
    assert await room.wallets("AB") == [10_000] * 2
    assert await room.database.read("SELECT DISTINCT reason FROM transfers") == [("starting grant",)]
    board = await totals.winnings_board(room.database, SERVER, totals.ALL, totals.ALL, 1, None)
    assert board.standings == ()


@pytest.mark.parametrize("level_hands", [None, 6])
async def test_adding_a_computer_in_the_lobby_gives_everyone_their_chips_back(room, level_hands):
    await room.open("AB", level_hands=level_hands)
    await room.change(hosting.add_computer, room.host, "caller", 0)
    with pytest.raises(TableError, match="already been added"):
        await room.change(hosting.add_computer, room.host, "caller", 0)
    assert await room.wallets("AB") == [10_000] * 2
    assert list(room.stacks().values()) == [500] * 3


async def test_a_computer_cannot_join_a_game_for_chips(room):
    await room.deal("AB")
    with pytest.raises(TableError, match="before the first deal"):
        await room.change(hosting.add_computer, room.host, "caller", 0)


async def test_a_computer_yields_its_seat_to_a_person_after_the_hand(room):
    await room.deal("A", seats=3, computers=2, level="caller")
    await room.join("B")
    assert "B" not in room.stacks()
    await room.call_down()
    assert list(room.stacks()) == ["A", "Abacus (computer)", "B"]


async def test_computers_finish_the_hand_and_stop_when_no_person_is_playing(room):
    await room.deal("A", computers=2, level="caller")
    await room.play("fold")
    await room.ask("A", seating.sit_out)
    await room.wait(599)
    assert (room.table.hand_number, room.table.playing) == (1, None)
    await room.wait(1)
    assert room.table.closed
