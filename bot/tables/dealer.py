"""Runs one table. Every change goes through here: lock, decide, commit, swap, tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.scheduler import Alarm, Scheduler
from bot.storage import journal
from bot.storage.database import Database, uninterrupted
from bot.storage.files import StorageError
from bot.storage.journal import StoredState
from bot.storage.person import Person
from bot.tables.errors import NoTable, TableError
from bot.tables.rules import dealing, flow, turns
from bot.tables.rules.step import Pace, Step
from bot.tables.state import snapshot
from bot.tables.state.news import Answer, NewsKind
from bot.tables.state.table import Table
from bot.tables.workers import Worker, decide
from games.actions import Action
from games.errors import PokerError

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
_JUMP_SECONDS = (
    5  # A wall clock that has moved this far from the monotonic one was set, or the machine slept.
)
_LATE_SECONDS = 30  # An alarm that is this late finds a process that was not running.


class Freeze(Enum):
    """A reason why a table's clocks are stopped."""

    UNSEEN = auto()  # Its present turn has not been shown.
    OFFLINE = auto()  # Taps cannot reach the bot.
    KEYBOARD = auto()  # A terminal has no clock.


class DealerServices(NamedTuple):
    """What all the dealers share."""

    database: Database
    scheduler: Scheduler
    rng: Random
    pace: Pace
    worker: Worker
    is_reachable: Callable[[Table], Awaitable[bool]]
    on_commit: Callable[[Table], None]
    on_never_opened: Callable[[Table], None]


class Dealer:
    """Owns one table's lock and alarm, and is the only one who changes it."""

    def __init__(self, table: Table, services: DealerServices) -> None:
        self.table = table
        self.frozen: set[Freeze] = set()
        self._services = services
        self._alarm = Alarm(services.scheduler, lambda: services.scheduler.spawn(self._tick()))
        self._lock = asyncio.Lock()
        self._clock_offset = self._wall_minus_monotonic()
        self._due: float | None = None  # By the monotonic clock.
        self._lost_time = False  # Players could not act for a while, so the clocks must start afresh.
        self._is_commit_unconfirmed = False  # It reported failure, and may still have been made.

    @property
    def is_open(self) -> bool:
        return bool(self.table.version) and not self.table.is_closed

    async def change(self, rule: Callable[[Step], None]) -> list[Answer]:
        # A cancelled caller must not leave memory behind the database.
        return await uninterrupted(self._change(rule))

    def freeze(self, why: Freeze) -> None:
        self.frozen.add(why)
        self._due = None
        self._alarm.cancel()

    async def thaw(self, *whys: Freeze) -> None:
        if self.frozen.intersection(whys):
            self.frozen.difference_update(whys)
            self._lost_time = True
            await self._tick()

    async def change_people(self, change: Callable[[Mapping[int, Person]], Mapping[int, Person]]) -> None:
        """They are not part of the stored table, so nothing is committed."""
        async with self._lock:
            self.table = replace(self.table, people=change(self.table.people))

    async def stop(self) -> None:
        async with self._lock:
            self._alarm.cancel()

    async def _change(self, rule: Callable[[Step], None]) -> list[Answer]:
        async with self._lock:
            try:
                if self._is_commit_unconfirmed:
                    await self._catch_up()
                    if not self.table.version:
                        raise NoTable
                if self.table.is_closed:
                    raise NoTable("That table has just closed.")
                return await self._commit(rule)
            finally:
                if self._is_commit_unconfirmed:
                    self._alarm.set(RETRY_SECONDS)
                elif not self.table.version:
                    self._services.on_never_opened(self.table)

    async def _commit(self, rule: Callable[[Step], None]) -> list[Answer]:
        services = self._services
        step = Step(self.table.copy(), services.scheduler.now(), services.rng, services.pace)
        # Taken before the commit is awaited, so that time lost during it counts for the next step.
        lost_time, self._lost_time = self._lost_time, False
        offset = self._wall_minus_monotonic()
        try:
            if abs(jump := offset - self._clock_offset) > _JUMP_SECONDS:
                flow.follow_clock(step, jump)
            elif lost_time or (self._due and services.scheduler.monotonic() > self._due + _LATE_SECONDS):
                flow.restart_clocks(step)
            rule(step)
            flow.advance(step)
            await self._save(step)
            self._clock_offset = offset
        except Exception as fault:
            self._lost_time |= lost_time or isinstance(fault, StorageError)
            if isinstance(fault, PokerError):
                raise
            log.exception("Table %d: fault in hand %d", self.table.id, step.table.hand_number)
            if step.touched_hand and self.table.playing:
                await self._commit(lambda step: dealing.void_hand(step, NewsKind.VOID_BY_FAULT))
            raise TableError("Something went wrong on my side. No chips were lost.") from fault
        return step.answers

    async def _save(self, step: Step) -> None:
        table = step.table
        table.version += 1
        stored = StoredState(table.id, table.version, snapshot.dump(table))
        if table.tournament and (table.format != self.table.format or not self.table.version):
            step.effects.tournament = table.tournament.id, snapshot.dump_tournament(table.tournament)
        try:
            await journal.commit(
                self._services.database,
                table.server_id,
                stored,
                step.effects,
                step.now,
            )
        except StorageError:
            self._is_commit_unconfirmed = True
            with suppress(StorageError):
                await self._catch_up()
            if self.table.version < table.version:
                raise
        else:
            self._swap(table)

    async def _catch_up(self) -> None:
        """A commit can report failure after going through, so the database has the last word."""
        tables, _ = await snapshot.stored_tables(self._services.database, self._services.rng, self.table.id)
        for stored in tables:
            if stored.version > self.table.version:
                self._swap(stored)
        self._is_commit_unconfirmed = False

    def _swap(self, table: Table) -> None:
        self.table, due = table, flow.next_due(table)
        if due is None or self.frozen or self._services.scheduler.is_stopped:
            self._alarm.cancel()
            self._due = None
        else:
            delay = max(0, due - self._services.scheduler.now())
            self._alarm.set(delay)
            self._due = self._services.scheduler.monotonic() + delay
        self._services.on_commit(table)

    def _wall_minus_monotonic(self) -> float:
        return self._services.scheduler.now() - self._services.scheduler.monotonic()

    async def _tick(self) -> None:
        table, actor = self.table, self.table.actor
        action = None
        if (
            actor
            and not (self._lost_time or table.paused_until)
            and flow.is_due(table.deadline, self._services.scheduler.now())
        ):
            if actor.strategy:
                action = await self._computer_action(table, actor.strategy)
            elif await self._is_cut_off(table):
                self._lost_time = True

        def fall_due(step: Step) -> None:
            if self.frozen:
                return
            if actor and action and step.table.playing and step.table.turn == table.turn:
                turns.act(step, actor.player, table.turn, action)
            else:
                flow.tick(step)

        try:
            await self.change(fall_due)
        except PokerError:
            if self.is_open:
                self._alarm.set(RETRY_SECONDS)

    async def _is_cut_off(self, table: Table) -> bool:
        try:
            return not await self._services.is_reachable(table)
        except Exception:  # A broken probe must not hold a turn for ever.
            log.exception("Table %d: its link could not be tested", table.id)
            return False

    async def _computer_action(self, table: Table, strategy: str) -> Action:
        assert table.deal
        hand, services = table.deal.hand, self._services
        try:
            action = await services.worker.run(
                table.server_id, decide, strategy, hand.view(hand.actor), services.rng.getrandbits(64)
            )
            hand.copy().act(action)  # An illegal choice would be refused for ever.
        except Exception:
            log.exception("Table %d: a computer could not decide", table.id)
            return hand.legal.check_or_fold
        return action
