import pytest

from bot.storage import admin
from bot.tables import hosting, seating
from bot.tables.errors import NotAllowed, TableError
from bot.tables.hosting import Caller
from tests.support.cardroom import MANAGER, PAUSE, SERVER


@pytest.mark.parametrize(
    "deed",
    [
        (hosting.start_play,),
        (hosting.pause,),
        (hosting.resume,),
        (hosting.end,),
        (hosting.last_orbit,),
        (hosting.kick, 1),
        (hosting.hand_over, 2),
        (hosting.add_computer, "casual", 0),
    ],
    ids=lambda deed: deed[0].__name__,
)
async def test_only_the_host_or_a_manager_runs_the_table(room, deed):
    await room.deal("AB")
    for caller in (Caller(room.id("B")), Caller(None)):
        with pytest.raises(NotAllowed):
            await room.change(deed[0], caller, *deed[1:])


async def test_the_host_passes_to_the_longest_seated_player_who_is_not_sitting_out(room):
    await room.open("ABCD")
    await room.ask("B", seating.sit_out)
    await room.ask("A", seating.leave)
    assert room.table.host == room.id("C")


async def test_a_host_who_hands_over_is_host_no_more(room):
    await room.open("AB")
    await room.change(hosting.hand_over, room.host, room.id("B"))
    with pytest.raises(NotAllowed):
        await room.change(hosting.start_play, Caller(room.id("A")))
    await room.change(hosting.start_play, Caller(room.id("B")))


async def test_a_kicked_player_plays_the_hand_out_keeps_the_pot_and_cannot_return(room):
    room.rig_holdem("As Ah", "Ks Kh")
    await room.deal("AB", "holdem")
    await room.play("100")
    await room.change(hosting.kick, room.host, room.id("B"))
    await room.call_down()
    assert await room.wallets("B") == [10_100]
    with pytest.raises(TableError, match="removed you"):
        await room.join("B")


async def test_a_pause_lasts_ten_minutes_at_most_once_a_hand_and_gives_the_turn_back_whole(room):
    await room.deal("ABC")
    await room.play("20")
    await room.wait(59)
    await room.change(hosting.pause, room.host)
    await room.wait(600 + 59)
    assert room.actor == "B"
    with pytest.raises(TableError, match="once a hand"):
        await room.change(hosting.pause, room.host)
    await room.wait(1)
    assert room.last() == "B fold"


async def test_resuming_cannot_time_out_the_player_to_act(room):
    await room.deal("ABC")
    await room.play("20")
    await room.change(hosting.pause, room.host)
    await room.wait(300)
    await room.change(hosting.resume, room.host)
    await room.wait(59)
    assert room.actor == "B"


@pytest.mark.parametrize("by_manager", [False, True])
async def test_ending_the_table_never_escapes_a_pot(room, by_manager):
    room.rig_holdem("As Ah", "Ks Kh")
    await room.deal("AB", "holdem")
    await room.play("400 call")
    await room.change(hosting.end, MANAGER if by_manager else room.host)
    assert not room.table.closed
    await room.call_down()
    assert room.table.closed
    assert await room.wallets("AB") == [9_600, 10_400]


async def test_the_last_orbit_is_one_more_hand_for_each_player(room):
    await room.deal("ABC")
    await room.change(hosting.last_orbit, room.host)
    for _ in range(4):
        assert not room.table.closed
        await room.next_hand()
    assert (room.table.hand_number, bool(room.table.closed)) == (4, True)


async def test_a_manager_voids_only_a_hand_they_are_not_in_and_it_is_recorded(room):
    await room.deal("ABC")
    await room.play("fold 20")
    with pytest.raises(NotAllowed, match="dealt into"):
        await room.change(hosting.void_stuck_hand, room.people["A"])
    await room.change(hosting.void_stuck_hand, await room.person("M"))
    assert room.stacks() == {"A": 500, "B": 500, "C": 500}
    assert [deed.admin_id for deed in await admin.recent_deeds(room.database, SERVER, 5)] == [room.id("M")]
    await room.wait(PAUSE)
    assert room.table.playing
