"""Runs one room's tables. Every change goes through here: lock, decide, commit, swap, tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.ids import PlayerId, TableId
from bot.person import Person
from bot.scheduler import Scheduler
from bot.storage import journal, ledger
from bot.storage.database import Database, uninterrupted
from bot.storage.files import StorageError
from bot.storage.journal import StoredRoom, StoredState
from bot.tables.errors import NoTable, TableError
from bot.tables.rules import channels, clocks, dealing, flow, turns
from bot.tables.rules.by_format import rules_for
from bot.tables.rules.step import Step
from bot.tables.state import snapshot
from bot.tables.state.news import Answer, NewsKind
from bot.tables.state.phase import CloseReason
from bot.tables.state.table import Table
from bot.tables.terms import Pace
from bot.tables.timer import Freeze, TableTimer
from bot.tables.workers import Worker, computer_action
from games.errors import PokerError

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
# A wall clock that has moved this far from the monotonic one was set, or the machine slept.
_JUMP_SECONDS = 5


class DealerServices(NamedTuple):
    """What all the dealers share."""

    database: Database
    scheduler: Scheduler
    rng: Random
    pace: Pace
    worker: Worker
    new_id: Callable[[], TableId]
    is_reachable: Callable[[Table], Awaitable[bool]]
    on_commit: Callable[["Dealer", list[Table]], None]
    on_never_opened: Callable[[Table], None]


class Dealer:
    """Owns a room's one lock, and is the only one who changes its tables. So a move is never half made."""

    def __init__(self, tables: Iterable[Table], services: DealerServices) -> None:
        self.tables = {table.id: table for table in tables}  # A closed one stays until it is forgotten.
        self._services = services
        self.timers = {table_id: self._new_timer(table_id) for table_id in self.tables}
        self._lock = asyncio.Lock()
        self._clock_offset = self._wall_minus_monotonic()
        self._is_commit_unconfirmed = False  # It reported failure, and may still have been made.

    def is_open(self, table_id: TableId) -> bool:
        table = self.tables.get(table_id)
        return table is not None and bool(table.version) and not table.is_closed

    async def change(self, table_id: TableId, rule: Callable[[Step], None]) -> list[Answer]:
        # A cancelled caller must not leave memory behind the database.
        return await uninterrupted(self._change(table_id, rule))

    def freeze(self, table_id: TableId, why: Freeze) -> None:
        self.timers[table_id].frozen.add(why)
        self.timers[table_id].set_for(self.tables[table_id])

    async def thaw(self, table_id: TableId, *whys: Freeze) -> None:
        timer = self.timers[table_id]
        if timer.frozen.intersection(whys):
            timer.frozen.difference_update(whys)
            timer.lost_time = True
            timer.wait_afresh()
            await self._tick(table_id)

    def forget(self, table_id: TableId) -> None:
        del self.tables[table_id]
        self.timers.pop(table_id).alarm.cancel()

    async def change_people(
        self, change: Callable[[Mapping[PlayerId, Person]], Mapping[PlayerId, Person]]
    ) -> None:
        """They are not part of the stored room, so nothing is committed."""
        async with self._lock:
            for table in list(self.tables.values()):
                self.tables[table.id] = replace(table, room=replace(table.room, people=change(table.people)))

    async def stop(self) -> None:
        async with self._lock:
            for timer in self.timers.values():
                timer.alarm.cancel()

    async def _change(self, table_id: TableId, rule: Callable[[Step], None]) -> list[Answer]:
        async with self._lock:
            try:
                if self._is_commit_unconfirmed:
                    await self._catch_up()
                    if not self.is_open(table_id):
                        raise NoTable
                if table_id not in self.tables or self.tables[table_id].is_closed:
                    raise NoTable("That table has just closed.")
                return await self._commit(table_id, rule)
            finally:
                if self._is_commit_unconfirmed:
                    for timer in self.timers.values():
                        timer.alarm.set(RETRY_SECONDS)
                elif table_id in self.tables and not self.tables[table_id].version:
                    self._services.on_never_opened(self.tables[table_id])

    async def _commit(self, table_id: TableId, rule: Callable[[Step], None]) -> list[Answer]:
        step = await self._begin(table_id)
        timers = {table.id: self.timers[table.id] for table in step.all_tables}
        # Taken before the commit is awaited, so that time lost during it counts for the next step.
        lost = {table_id for table_id, timer in timers.items() if timer.lost_time or timer.is_late}
        for timer in timers.values():
            timer.lost_time = False
        offset = self._wall_minus_monotonic()
        jump = offset - self._clock_offset
        try:
            for table in step.all_tables:
                if abs(jump) > _JUMP_SECONDS:
                    clocks.follow_clock(step.at(table), jump)
                elif table.id in lost:
                    clocks.recover_from_outage(step.at(table))
            rule(step)
            flow.advance(step)
            await self._save(step)
            self._clock_offset = offset
        except Exception as fault:
            for other, timer in timers.items():
                if other in lost or isinstance(fault, StorageError):
                    timer.lost_time = True
            if isinstance(fault, PokerError):
                raise
            log.exception("Table %d: fault in hand %d", table_id, step.table.hand_number)
            for other in step.touched_hands:
                if self.tables[other].playing:
                    await self._commit(other, lambda step: dealing.void_hand(step, NewsKind.VOID_BY_FAULT))
            raise TableError("Something went wrong on my side. No chips were lost.") from fault
        return step.answers

    async def _begin(self, table_id: TableId) -> Step:
        services = self._services
        asked = self.tables[table_id]
        room = asked.room.copy()
        tables = {table.id: table.copy(room) for table in self.tables.values() if not table.is_closed}
        wallets = {}
        if asked.is_practice_lobby and asked.seats:
            wallets = await ledger.wallets(services.database, [seat.player for seat in asked.seats])
        return Step(
            table=tables[table_id],
            now=services.scheduler.now(),
            rng=services.rng,
            pace=services.pace,
            rules_for=rules_for,
            all_tables=list(tables.values()),
            new_id=services.new_id,
            wallets=wallets,
        )

    async def _save(self, step: Step) -> None:
        asked = step.table
        before = self.tables[asked.id]
        others = (table for table in step.all_tables if table is not asked)
        changed = [asked, *(table for table in others if table.differs_from(self.tables.get(table.id)))]
        for table in changed:
            table.version += 1
        if step.room != before.room or not before.version:
            step.effects.room = StoredRoom(step.room.id, snapshot.dump_room(step.room))
        stored = [StoredState(table.id, table.version, snapshot.dump(table)) for table in changed]
        try:
            await journal.commit(self._services.database, asked.server_id, stored, step.effects, step.now)
        except StorageError:
            self._is_commit_unconfirmed = True
            with suppress(StorageError):
                await self._catch_up()
            if asked.id in self.tables and self.tables[asked.id].version < asked.version:
                raise
        else:
            self._swap(changed)

    async def _catch_up(self) -> None:
        """A commit can report failure after going through, so the database has the last word."""
        known = next(iter(self.tables.values())).room
        tables, _ = await snapshot.stored_tables(self._services.database, self._services.rng, known.id)
        self._is_commit_unconfirmed = False
        changed = []
        for table in tables:
            is_new = table.id not in known.channels
            is_ahead = table.id in self.tables and table.version > self.tables[table.id].version
            if is_new or is_ahead:
                changed.append(table)
        if changed:
            self._swap(changed)

    def _swap(self, changed: list[Table]) -> None:
        """A change to the room is a change to each of its tables."""
        room = changed[0].room
        latest = {table.id: table for table in changed}
        for table in self.tables.values():
            if table.id not in latest and table.room != room:
                latest[table.id] = replace(table, room=room)
        self.tables.update(sorted(latest.items()))
        for table in changed:
            if table.id not in self.timers:
                self.timers[table.id] = self._new_timer(table.id)
            self.timers[table.id].set_for(table)
        self._services.on_commit(self, list(latest.values()))

    def _new_timer(self, table_id: TableId) -> TableTimer:
        scheduler = self._services.scheduler
        return TableTimer(scheduler, lambda: scheduler.spawn(self._tick(table_id)))

    def _wall_minus_monotonic(self) -> float:
        return self._services.scheduler.now() - self._services.scheduler.monotonic()

    async def _tick(self, table_id: TableId) -> None:
        if table_id not in self.tables:
            return
        table = self.tables[table_id]
        timer = self.timers[table_id]
        actor = table.actor
        action = None
        is_clock_running = table.has_channel and not (timer.lost_time or table.paused_until)
        if actor and is_clock_running and flow.is_due(table.deadline, self._services.scheduler.now()):
            if actor.strategy:
                action = await computer_action(
                    self._services.worker, table, actor.strategy, self._services.rng
                )
            elif await self._is_cut_off(table):
                timer.lost_time = True

        def fall_due(step: Step) -> None:
            if flow.is_due(flow.pause_limit(step.table), step.now):
                flow.tick(step)
            elif timer.is_unseen_too_long:
                timer.wait_afresh()
                channels.lose(step, step.table.channel_id, CloseReason.NEVER_SHOWN)
            elif timer.frozen:
                return
            elif actor and action and step.table.playing and step.table.turn == table.turn:
                turns.act(step, actor.player, table.turn, action)
            else:
                flow.tick(step)

        try:
            await self.change(table_id, fall_due)
        except PokerError:
            if self.is_open(table_id):
                timer.alarm.set(RETRY_SECONDS)

    async def _is_cut_off(self, table: Table) -> bool:
        try:
            return not await self._services.is_reachable(table)
        except Exception:  # A broken probe must not hold a turn for ever.
            log.exception("Table %d: its link could not be tested", table.id)
            return False
