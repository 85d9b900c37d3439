from random import Random

import pytest

from bot.tables import seating
from tests.support.cardroom import PAUSE


async def test_the_button_and_blinds_move_one_seat_each_hand(room):
    await room.deal("ABCD")
    for small, big, first in ("BCD", "CDA", "DAB", "ABC", "BCD"):
        assert (room.posted(), room.actor) == ({small: 5, big: 10}, first)
        await room.next_hand()


async def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last(room):
    await room.deal("AB")
    assert (room.posted(), room.actor) == ({"A": 5, "B": 10}, "A")
    await room.play("call check")
    assert room.actor == "B"
    await room.next_hand()
    assert room.posted() == {"B": 5, "A": 10}


@pytest.mark.parametrize(
    ("leaver", "blinds"), [("A", {"C": 5, "B": 10}), ("B", {"C": 5, "A": 10}), ("C", {"B": 5, "A": 10})]
)
async def test_nobody_posts_the_big_blind_twice_when_three_become_two(room, leaver, blinds):
    await room.deal("ABC")
    await room.ask(leaver, seating.leave)
    await room.next_hand()
    assert room.posted() == blinds


async def test_a_newcomer_who_makes_three_waits_for_the_blind_like_anyone(room):
    await room.deal("AB")
    await room.next_hand()
    await room.join("C")
    await room.next_hand()
    assert room.posted() == {"A": 5, "B": 10}
    await room.next_hand()
    assert room.posted() == {"B": 5, "C": 10}


@pytest.mark.parametrize("rule", [seating.sit_out, seating.leave])
async def test_missing_the_big_blind_costs_one_on_coming_back(room, rule):
    await room.deal("ABCD")
    await room.fold_round()
    await room.ask("D", rule)
    await room.wait(PAUSE)
    assert room.posted() == {"C": 5, "A": 10}
    await room.join("D")
    await room.next_hand()
    assert room.posted() == {"A": 5, "B": 10, "D": 10}
    await room.next_hand()
    assert room.posted() == {"B": 5, "C": 10}


async def test_changing_seats_between_hands_does_not_dodge_the_big_blind(room):
    await room.deal("ABCDE")
    await room.fold_round()
    await room.ask("B", seating.leave)
    await room.ask("D", seating.leave)
    await room.join("D")  # Into B's seat, which the blind has just passed.
    await room.wait(PAUSE)
    assert room.posted() == {"C": 5, "E": 10, "D": 10}


async def test_sitting_out_and_back_before_the_deal_costs_nothing(room):
    await room.deal("ABCD")
    await room.ask("A", seating.sit_out)
    await room.join("A")
    await room.next_hand()
    assert room.posted() == {"C": 5, "D": 10}


async def test_a_blind_missed_in_a_rotation_is_still_owed_after_the_stud_games(room):
    await room.deal("ABC", "badugi, razz")
    await room.next_hand()
    await room.ask("B", seating.sit_out)
    await room.next_hand()
    await room.join("B")
    for _ in range(4):
        await room.next_hand()
    assert room.table.game.key == "badugi"
    assert room.posted()["B"] == 10


async def test_as_a_table_grows_and_shrinks_the_big_blind_goes_to_the_next_player_round(room):
    rng, names = Random(1), "ABCDEF"
    await room.deal(names[:3])
    for _ in range(60):
        before = room.seat(room.table.name(room.table.deal.players[len(room.table.deal.players) > 2]))
        await room.fold_round()
        name = rng.choice(names)
        if name not in room.stacks():
            await room.join(name)
        elif len(room.stacks()) > 2:
            await room.ask(name, seating.leave)
        await room.wait(PAUSE)
        following = min(room.table.seated, key=lambda seat: (seat.position - before.position - 1) % 6)
        assert following.player != before.player
        assert room.posted()[room.table.name(following.player)] == 10
        assert room.table.deal.players[len(room.table.deal.players) > 2] == following.player
