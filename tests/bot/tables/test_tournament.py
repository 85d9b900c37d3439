import pytest

from bot.storage import totals
from bot.storage.privacy import StillSeated
from bot.tables import hosting, seating, tournament
from bot.tables.errors import TableError
from tests.support.cardroom import PAUSE, SERVER

ENTRY = {"buy_in": 100, "level_hands": 6}


def places(room):
    return {room.table.name(player): (place, prize) for player, place, prize in room.table.finishes}


async def all_in(room):
    hand = room.table.deal.hand
    await room.play(str(hand.legal.raise_to[-1]))
    await room.call_down()


@pytest.mark.parametrize(
    ("entrants", "buy_in", "prizes"),
    [(2, 100, [200]), (3, 100, [300]), (4, 100, [260, 140]), (7, 100, [350, 210, 140]), (7, 1, [4, 2, 1])],
)
def test_the_prizes_are_the_whole_pool(entrants, buy_in, prizes):
    assert tournament.prizes(entrants, buy_in) == prizes


async def test_tournament_chips_never_reach_a_wallet(room):
    room.rig_holdem("As Ah", "Ks Kh")
    await room.deal("AB", "holdem", **ENTRY)
    assert (room.stacks(), await room.wallets("AB")) == ({"A": 500, "B": 500}, [9_900, 9_900])
    await all_in(room)
    assert await room.wallets("AB") == [9_900, 10_100]
    board = await totals.winnings_board(room.database, SERVER, totals.ALL, totals.TOURNAMENT, 1, None)
    assert board.standings == ((1, room.id("B"), 100, 1, 1), (2, room.id("A"), -100, 1, 0))
    assert not (await totals.winnings_board(room.database, SERVER, totals.ALL, totals.ALL, 1, None)).standings


async def test_the_stakes_rise_by_level(room):
    await room.deal("ABC", buy_in=100, level_hands=2)
    big_blinds = []
    for _ in range(7):
        big_blinds.append(max(room.posted().values()))
        await room.next_hand()
    assert big_blinds == [10, 10, 20, 20, 30, 30, 50]


async def test_players_who_bust_in_one_hand_are_placed_by_starting_stack(room):
    await room.deal("ABCD", "holdem", **ENTRY)
    await room.play("call fold fold 30 fold")  # D loses 10 and B 5, to C.
    room.rig_holdem("As Ah", "Ks Kh", "Js Jh", "Qs Qh")  # C, D, A, B.
    await room.wait(PAUSE)
    await room.play("500 call call call")
    assert places(room) == {"C": (1, 260), "A": (2, 140), "B": (3, 0), "D": (4, 0)}
    assert await room.wallets("ABCD") == [10_040, 9_900, 10_160, 9_900]


async def test_equal_stacks_that_bust_together_share_their_prizes(room):
    room.rig_holdem("As Ah", "Ks Kh", "Qs Qh", "Js Jh")
    await room.deal("ABCD", "holdem", **ENTRY)
    await all_in(room)
    assert places(room) == {"B": (1, 260), "A": (2, 47), "C": (2, 47), "D": (2, 46)}


async def test_an_absent_player_is_blinded_off_and_cannot_cash_out(room):
    await room.deal("AB", "holdem", buy_in=100, level_hands=1)
    await room.ask("B", seating.leave)
    stacks = []
    for _ in range(4):
        if room.table.playing:
            await all_in(room)
        stacks.append(room.stacks()["B"])
        await room.wait(PAUSE)
    assert stacks == [490, 480, 450, 425]  # The big blind is 10, 20, 30 and then 50.
    assert await room.wallets("B") == [9_900]


async def test_cancelling_refunds_everyone_including_those_already_out(room):
    room.rig_holdem("As Ah", "Ks Kh", "Qs Qh")
    await room.deal("ABC", "holdem", **ENTRY)
    await room.play("fold 500 call")
    assert places(room) == {"C": (3, 0)}
    with pytest.raises(StillSeated):
        await room.manager.erase(room.people["C"])
    await room.change(hosting.end, room.host)
    assert await room.wallets("ABC") == [10_000] * 3


async def test_cancelling_during_the_deciding_hand_does_not_save_the_loser(room):
    room.rig_holdem("As Ah", "Ks Kh")
    await room.deal("AB", "holdem", **ENTRY)
    await room.play("500")
    await room.change(hosting.end, room.host)
    await room.play("call")
    assert await room.wallets("AB") == [9_900, 10_100]


async def test_a_host_who_cancels_while_all_in_and_busts_is_not_refunded(room):
    room.rig_holdem("Qs Qh", "As Ah", "Ks Kh")
    await room.deal("ABC", "holdem", **ENTRY)
    await room.play("500 fold")
    await room.change(hosting.end, room.host)
    await room.play("call")
    await room.wait(PAUSE)
    assert (places(room), room.table.hand_number) == ({"A": (3, 0)}, 2)
    assert await room.wallets("ABC") == [9_900] * 3


async def test_a_cancel_during_a_hand_that_busts_nobody_refunds_after_it(room):
    await room.deal("ABC", "holdem", **ENTRY)
    await room.change(hosting.end, room.host)
    await room.play("fold fold")
    assert await room.wallets("ABC") == [10_000] * 3


async def test_the_last_person_out_of_a_practice_tournament_keeps_their_place(room):
    room.rig_holdem("Ks Kh", "Qs Qh", "3s 8h")
    await room.deal("A", "holdem", computers=2, level="caller", **ENTRY)
    await room.play("500")
    await room.wait(10)
    assert room.table.closed
    assert places(room)["A"] == (2, 0)


async def test_leaving_before_the_first_deal_refunds_the_entry(room):
    await room.open("ABC", **ENTRY)
    await room.ask("C", seating.leave)
    assert await room.wallets("ABC") == [9_900, 9_900, 10_000]


async def test_a_running_tournament_has_no_late_entry_rebuy_or_kick(room):
    await room.deal("AB", **ENTRY)
    with pytest.raises(TableError, match="has started"):
        await room.join("C")
    with pytest.raises(TableError, match="no rebuys"):
        await room.rebuy("A", 100)
    with pytest.raises(TableError, match="Nobody can be kicked"):
        await room.change(hosting.kick, room.host, room.id("B"))


async def test_a_tournament_that_everyone_abandons_is_refunded(room):
    await room.deal("ABC", **ENTRY)
    await room.wait(3_600)
    assert await room.wallets("ABC") == [10_000] * 3
