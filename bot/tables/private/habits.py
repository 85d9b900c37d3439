"""Works out a person's habits from their finished hands, for any front end.

Nothing that it finds is stored. The adviser is asked about one hand at a time, so others get a turn between.
"""

from hashlib import sha256
from random import Random
from typing import NamedTuple

from bot.ids import ServerId, UserId
from bot.scheduler import Clock
from bot.storage import records
from bot.storage.database import Database
from bot.storage.people import own_hands
from bot.storage.people.own_hands import OwnHand
from bot.storage.records import HandRecord, OlderRules
from bot.tables.private.shares import share
from bot.tables.workers import Worker
from games.actions import Action
from games.advice.review import Judgement, decisions_of
from games.habits.kinds import Habit
from games.habits.leaks import FEWEST_HANDS, HANDS_WEIGHED, Leak, find_leaks
from games.habits.progress import FEWEST_COMPARED, Progress, measure_progress
from games.habits.slips import Slip, confirm, find_slips
from games.view import View

SECONDS_LOOKING = 3  # After this long the answer rests on the hands judged so far, and the next goes further.
_MOST_DECISIONS = 20  # Of one hand.
_HANDS_REMEMBERED = 50_000


class NamedHabit(NamedTuple):
    """A habit, with one of the player's own decisions that shows it."""

    leak: Leak
    example: Judgement


class HabitReport(NamedTuple):
    """What some hands show. Fewer than `FEWEST_HANDS` show nothing."""

    hands: int
    habits: list[NamedHabit]


class _JudgedHand(NamedTuple):
    hand: OwnHand
    slips: tuple[Slip, ...]


class Habits:
    """Looks at private practice, and at the tables of the server in which it is asked."""

    def __init__(self, database: Database, clock: Clock, adviser: Worker) -> None:
        self._database = database
        self._clock = clock
        self._adviser = adviser
        self._asking: set[UserId] = set()
        # The key is a digest, so it holds no card and no person.
        self._slips: dict[bytes, tuple[Slip, ...] | None] = {}

    async def report(self, user_id: UserId, server_id: ServerId) -> HabitReport:
        with share(self._asking, user_id):
            hands = await own_hands.latest(self._database, user_id, server_id, HANDS_WEIGHED)
            if len(hands) < FEWEST_HANDS:
                return HabitReport(len(hands), [])
            judged = await self._look_at(hands, server_id)
            if len(judged) < FEWEST_HANDS:
                return HabitReport(len(judged), [])
            named = []
            for leak in find_leaks([slips for _, slips in judged]):
                for place, decision in leak.examples:
                    hand = judged[place].hand
                    if example := await self._adviser.run(server_id, _example, leak.habit, hand, decision):
                        named.append(NamedHabit(leak, example))
                        break
            return HabitReport(len(judged), named)

    async def progress(self, user_id: UserId, server_id: ServerId) -> Progress | None:
        with share(self._asking, user_id):
            hands = await own_hands.latest(self._database, user_id, server_id, 2 * HANDS_WEIGHED)
            if len(hands) < FEWEST_COMPARED:
                return None
            return measure_progress([slips for _, slips in await self._look_at(hands, server_id)])

    async def _look_at(self, hands: list[OwnHand], server_id: ServerId) -> list[_JudgedHand]:
        deadline = self._clock.monotonic() + SECONDS_LOOKING
        found: list[_JudgedHand] = []
        for hand in hands:
            key = sha256(bytes([hand.seat]) + hand.record).digest()
            if key not in self._slips:
                if len(found) >= FEWEST_COMPARED and self._clock.monotonic() > deadline:
                    break
                self._remember(key, await self._adviser.run(server_id, _slips_in, hand))
            if (slips := self._slips[key]) is not None:
                found.append(_JudgedHand(hand, slips))
        return found

    def _remember(self, key: bytes, slips: tuple[Slip, ...] | None) -> None:
        if len(self._slips) >= _HANDS_REMEMBERED:
            del self._slips[next(iter(self._slips))]
        self._slips[key] = slips


def _slips_in(hand: OwnHand) -> tuple[Slip, ...] | None:
    """Return None for a hand that says nothing of the player, so that being away is no improvement."""
    try:
        decisions = _decisions(hand)
    except OlderRules:
        return None
    was_away = not decisions and records.unpack(hand.record, HandRecord).timeouts
    return None if was_away else find_slips(decisions)


def _example(habit: Habit, hand: OwnHand, decision: int) -> Judgement | None:
    return confirm(habit, *_decisions(hand)[decision])


def _decisions(hand: OwnHand) -> list[tuple[View, Action]]:
    """A turn that the clock took was no choice of the player's."""
    record = records.unpack(hand.record, HandRecord)
    return decisions_of(*record.play(Random(0)), hand.seat, skipped=record.timeouts)[:_MOST_DECISIONS]
