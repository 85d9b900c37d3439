import json
from itertools import count
from random import Random

import pytest

from bot.ids import NO_SERVER
from bot.scheduler import Clock
from bot.storage import records
from bot.storage.people import own_hands, privacy, private_tables
from bot.storage.people.private_tables import HandToReview
from bot.tables.commands import ChangePractice, StartLesson
from bot.tables.private.habits import Habits
from bot.tables.private.practice import Owner
from bot.tables.state.lessons import LessonGame
from bot.tables.workers import Worker
from games.cards import DECK, parse_cards
from games.deck import Deck
from games.habits.kinds import Habit
from games.habits.progress import Change
from games.hand import Hand
from games.stakes import set_up, stakes_for
from games.variants import VARIANTS
from tests.bot.private.test_lessons import every_choice
from tools.dealing import call_down, play

ANN = Owner(101, "Ann")
BADUGI = VARIANTS["badugi"]
DAY = 24 * 3600
JUNK = "Ks Kh Qs Qh"
HIDDEN = "As 2d 3h 4c"


@pytest.fixture(autouse=True)
async def with_a_table(practice, quick_advice):
    await practice.open(ANN, ChangePractice(opponents=1))


async def add_hands(database, times, actions, timeouts=(), now=0, rival=HIDDEN):
    """Ann is first to act, with junk."""
    held = map(parse_cards, (rival, "5s 6d 7h 8c", JUNK))
    top = [card for one_round in zip(*held, strict=True) for card in one_round]
    for number in range(times):
        setup = set_up(BADUGI, stakes_for(BADUGI), [500 + number] * 3)
        hand = Hand(setup, Deck([*top, *(card for card in DECK if card not in top)], Random(0)))
        play(hand, actions)
        call_down(hand)
        finished = HandToReview(number, 2, records.record_of(hand, timeouts))
        await private_tables.add_hand(database, ANN.user_id, finished, is_guided=False, now=now)


async def report(practice):
    return await practice.habits.report(ANN.user_id, NO_SERVER)


async def test_a_habit_is_named_with_the_players_own_decision(database, practice):
    await add_hands(database, 6, "fold fold")
    await add_hands(database, 4, "20 fold fold")
    [named] = (await report(practice)).habits
    assert (named.leak.habit, named.leak.times) == (Habit.PLAYS_TOO_MANY, 4)
    assert set(named.example.advice.view.cards) == set(parse_cards(JUNK))


async def test_cards_that_the_player_could_not_see_change_nothing(database, practice):
    await add_hands(database, 10, "20 fold fold")
    against_the_best = await report(practice)
    await private_tables.drop_idle(database, 91 * DAY)
    await practice.open(ANN)
    await add_hands(database, 10, "20 fold fold", rival="Js Jh Jd Jc")
    assert against_the_best.habits and await report(practice) == against_the_best


async def test_a_turn_that_the_clock_took_is_no_habit(database, practice):
    await add_hands(database, 10, "fold fold")
    await add_hands(database, 10, "20 fold fold", timeouts=(0,))
    assert await report(practice) == (10, [])


async def test_hands_for_which_a_player_was_away_are_no_improvement(database, practice):
    await add_hands(database, 15, "20 fold fold")
    await add_hands(database, 15, "fold fold", timeouts=(0,))
    assert await practice.habits.progress(ANN.user_id, NO_SERVER) is None
    assert (await report(practice)).habits[0].leak.times == 15


async def test_neither_a_hand_in_progress_nor_a_guided_hand_counts(database, practice):
    view = await practice.submit(ANN, StartLesson(LessonGame.BADUGI))
    while not await private_tables.last_hand(database, ANN.user_id):
        step = view.lesson.step
        for command in every_choice(view):
            view = await practice.submit(ANN, command)
            if view.lesson.step is not step:
                break
    assert (await practice.open(ANN)).playing
    assert (await report(practice)).hands == 0


async def test_progress_shows_a_habit_that_was_given_up(database, practice):
    await add_hands(database, 15, "20 fold fold")
    await add_hands(database, 15, "fold fold")
    progress = await practice.habits.progress(ANN.user_id, NO_SERVER)
    assert progress.habits == {Habit.PLAYS_TOO_MANY: Change(before=15, now=0)}


async def test_a_slow_machine_answers_from_fewer_hands_and_goes_further_next_time(database):
    await add_hands(database, 50, "fold fold")
    clock = Clock()
    clock.monotonic = count(step=2).__next__
    habits = Habits(database, clock, Worker())
    assert [(await habits.report(ANN.user_id, NO_SERVER)).hands for _ in range(2)] == [31, 32]


async def test_a_hundred_hands_are_kept_for_ninety_days(database):
    await add_hands(database, 101, "fold fold", now=-2 * DAY)
    await add_hands(database, 1, "fold fold")
    assert len(await own_hands.latest(database, ANN.user_id, NO_SERVER, 999)) == 100
    await private_tables.drop_idle(database, 89 * DAY)
    assert len(await own_hands.latest(database, ANN.user_id, NO_SERVER, 999)) == 1


async def test_the_hands_are_exported_as_they_were_seen_and_are_erased(database):
    await add_hands(database, 1, "fold fold")
    exported = json.dumps(await privacy.export_practice(database, ANN.user_id))
    assert "Ks" in exported and "4c" not in exported
    await privacy.erase_practice(database, ANN.user_id)
    assert await database.read("SELECT * FROM private_hands") == []
