import os
import subprocess
import sys
from datetime import date

import pytest

from bot.scheduler import Clock
from bot.storage.people import privacy, puzzles
from bot.tables.errors import TableError
from bot.tables.private.puzzles import Puzzle, Puzzles
from bot.tables.workers import Worker
from bot.words.study.puzzle import idea, result_to_share
from games.advice.adviser import advise
from games.advice.drill_kinds import DrillKind
from games.advice.drills import Drill
from games.advice.puzzle import checksum, deal_puzzle
from games.advice.words.drills import say_spot
from tools.dealing import call_down, deal

ANN = 101
BOB = 102
DAY = 24 * 3600


def puzzles_at(database, now):
    return Puzzles(database, Clock(lambda: now), Worker())


async def record_after(database, results, today):
    for day, is_right in results.items():
        await puzzles.save_answer(database, ANN, date(2027, 3, day), is_right)
    return await puzzles.record_of(database, ANN, date(2027, 3, today))


def test_another_process_deals_the_same_puzzle():
    program = (
        "import datetime; from games.advice.puzzle import deal_puzzle; "
        "from games.advice.words.drills import say_spot; "
        "print(ascii(say_spot(deal_puzzle(datetime.date(2027, 3, 1)).view)))"
    )
    told = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert told.decode().strip() == ascii(say_spot(deal_puzzle(date(2027, 3, 1)).view))


async def test_the_answer_to_a_later_round_names_the_hand_before_the_idea(database):
    hand = deal("razz", (500, 500), ("Ac 2c 3d 4h 7s", "Kc Kd Qh Qs Jc"))
    view = call_down(hand, until_street=2).view(0)
    drill = Drill(DrillKind.RAZZ_BET, 0, advise(view, care=0.03))
    puzzle = Puzzle(drill, await record_after(database, {}, 1))
    assert idea(puzzle).startswith("Seven-low 7-4-3-2-A. Your upcards are the best")


async def test_only_the_first_answer_of_a_day_counts_and_each_person_has_their_own(database, quick_advice):
    service = puzzles_at(database, 0)
    drill, _ = await service.today(ANN)
    right = drill.choices.index(drill.advice.best.action)
    wrong = (right + 1) % len(drill.choices)
    assert (await service.answer(ANN, checksum(drill), wrong)).record.is_right is False
    assert (await service.answer(ANN, checksum(drill), right)).record.is_right is False
    assert (await service.answer(BOB, checksum(drill), right)).record.is_right is True


async def test_yesterdays_puzzle_or_no_such_choice_is_refused_and_spends_nothing(database, quick_advice):
    yesterdays, _ = await puzzles_at(database, DAY - 1).today(ANN)
    service = puzzles_at(database, DAY)
    todays, _ = await service.today(ANN)
    for spot, choice in ((checksum(yesterdays), 0), (checksum(todays), -1), (checksum(todays), 9)):
        with pytest.raises(TableError, match="That puzzle is over"):
            await service.answer(ANN, spot, choice)
    assert await puzzles.answers(database, ANN) == {}


@pytest.mark.parametrize(
    ("results", "today", "streak"),
    [
        ({1: True, 2: True, 3: True}, 3, 3),
        ({1: True, 2: True}, 3, 2),
        ({1: True, 2: True}, 4, 0),
        ({1: True, 2: True, 3: False}, 3, 0),
        ({1: True, 2: False, 3: True}, 3, 1),
        ({1: True, 3: True}, 3, 1),
    ],
)
async def test_a_streak_is_days_right_in_a_row(database, results, today, streak):
    assert (await record_after(database, results, today)).streak == streak


async def test_the_result_to_share_has_only_the_week_and_the_streak(database):
    record = await record_after(database, {4: False, 6: True, 7: True}, today=7)
    assert result_to_share(record) == ["Poker puzzle, 7 Mar: solved", "⬜⬜⬜🟥⬜🟩🟩 Streak: 2 days 🔥"]


async def test_answers_are_kept_ninety_days_and_a_longer_streak_goes_on(database):
    for day in range(95):
        await puzzles.drop_old(database, day * DAY)
        await puzzles.save_answer(database, ANN, puzzles.day_of(day * DAY), True)
    assert sorted((await puzzles.answers(database, ANN)).values()) == list(range(6, 96))


async def test_answers_alone_are_stored_data_that_is_exported_and_erased(database):
    await record_after(database, {1: True}, today=1)
    assert await privacy.has_practised(database, ANN)
    assert (await privacy.export_practice(database, ANN))["puzzle_streak_by_day"] == {"2027-03-01": 1}
    await privacy.erase_practice(database, ANN)
    assert not await privacy.has_practised(database, ANN)
