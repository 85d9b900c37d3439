from random import Random

import pytest

from bot.tables.rules import seating
from tests.support.table_harness import PAUSE


async def test_the_button_and_blinds_move_one_seat_each_hand(harness):
    await harness.deal("ABCD")
    for small, big, first in ("BCD", "CDA", "DAB", "ABC", "BCD"):
        assert (harness.posted(), harness.actor) == ({small: 5, big: 10}, first)
        await harness.next_hand()


async def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last(harness):
    await harness.deal("AB")
    assert (harness.posted(), harness.actor) == ({"A": 5, "B": 10}, "A")
    await harness.play("call check")
    assert harness.actor == "B"
    await harness.next_hand()
    assert harness.posted() == {"B": 5, "A": 10}


@pytest.mark.parametrize(
    ("leaver", "blinds"), [("A", {"C": 5, "B": 10}), ("B", {"C": 5, "A": 10}), ("C", {"B": 5, "A": 10})]
)
async def test_nobody_posts_the_big_blind_twice_when_three_become_two(harness, leaver, blinds):
    await harness.deal("ABC")
    await harness.ask(leaver, seating.leave)
    await harness.next_hand()
    assert harness.posted() == blinds


async def test_a_newcomer_who_makes_three_waits_for_the_blind_like_anyone(harness):
    await harness.deal("AB")
    await harness.next_hand()
    await harness.join("C")
    await harness.next_hand()
    assert harness.posted() == {"A": 5, "B": 10}
    await harness.next_hand()
    assert harness.posted() == {"B": 5, "C": 10}


@pytest.mark.parametrize("rule", [seating.sit_out, seating.leave])
async def test_missing_the_big_blind_costs_one_on_coming_back(harness, rule):
    await harness.deal("ABCD")
    await harness.fold_round()
    await harness.ask("D", rule)
    await harness.wait(PAUSE)
    assert harness.posted() == {"C": 5, "A": 10}
    await harness.join("D")
    await harness.next_hand()
    assert harness.posted() == {"A": 5, "B": 10, "D": 10}
    await harness.next_hand()
    assert harness.posted() == {"B": 5, "C": 10}


async def test_changing_seats_between_hands_does_not_dodge_the_big_blind(harness):
    await harness.deal("ABCDE")
    await harness.fold_round()
    await harness.ask("B", seating.leave)
    await harness.ask("D", seating.leave)
    await harness.join("D")  # Into B's seat, which the blind has just passed.
    await harness.wait(PAUSE)
    assert harness.posted() == {"C": 5, "E": 10, "D": 10}


async def test_sitting_out_and_back_before_the_deal_costs_nothing(harness):
    await harness.deal("ABCD")
    await harness.ask("A", seating.sit_out)
    await harness.join("A")
    await harness.next_hand()
    assert harness.posted() == {"C": 5, "D": 10}


async def test_a_blind_missed_in_a_rotation_is_still_owed_after_the_stud_games(harness):
    await harness.deal("ABC", "badugi, razz")
    await harness.next_hand()
    await harness.ask("B", seating.sit_out)
    await harness.next_hand()
    await harness.join("B")
    for _ in range(4):
        await harness.next_hand()
    assert harness.table.game.key == "badugi"
    assert harness.posted()["B"] == 10


async def test_as_a_table_grows_and_shrinks_the_big_blind_goes_to_the_next_player_round(harness):
    rng, names = Random(1), "ABCDEF"
    await harness.deal(names[:3])
    for _ in range(60):
        before = harness.seat(harness.name(harness.table.deal.players[len(harness.table.deal.players) > 2]))
        await harness.fold_round()
        name = rng.choice(names)
        if name not in harness.stacks():
            await harness.join(name)
        elif len(harness.stacks()) > 2:
            await harness.ask(name, seating.leave)
        await harness.wait(PAUSE)
        following = min(harness.table.seated, key=lambda seat: (seat.position - before.position - 1) % 6)
        assert following.player != before.player
        assert harness.posted()[harness.name(following.player)] == 10
        assert harness.table.deal.players[len(harness.table.deal.players) > 2] == following.player
