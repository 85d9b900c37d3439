"""The open tables. Every change goes through here: lock, decide, commit, swap, tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.storage import journal, players, privacy
from bot.storage.database import Database, uninterrupted
from bot.storage.files import StorageError
from bot.storage.players import Person
from bot.tables import dealing, flow, seating, snapshot, turns
from bot.tables.clock import Alarm, Clock, Tasks
from bot.tables.errors import NoTable, TableError
from bot.tables.step import Pace, Step
from bot.tables.table import Table
from bot.tables.terms import Options, Terms
from bot.tables.thinker import Thinker, decide
from games.actions import Action
from games.errors import PokerError

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

UNSEEN = "unseen"  # Why a table's clocks are frozen until it has been shown.
_RETRY_SECONDS = 5


@dataclass
class _Slot:
    table: Table
    alarm: Alarm
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    frozen: set[str] = field(default_factory=set)
    lost_time: bool = False  # Players could not act for a while, so the clocks must start afresh.
    in_doubt: bool = False  # A commit reported failure, and the database has yet to say if it went through.


class TableManager:
    def __init__(self, database: Database, clock: Clock, rng: Random, pace: Pace, thinker: Thinker) -> None:
        self.database = database
        self.clock = clock
        # Called after each commit. Must not block.
        self.on_change: Callable[[Table], None] = lambda table: None
        # Asked before a player is timed out. False gives them their turn again.
        self.is_reachable: Callable[[Table], Awaitable[bool]] = lambda table: asyncio.sleep(0, True)
        self.tasks = Tasks()
        self._rng = rng
        self._pace = pace
        self._thinker = thinker
        self._slots: dict[int, _Slot] = {}
        self._by_channel: dict[int, int] = {}
        self._last_id = 0

    async def resume(self) -> None:
        """Load the stored tables. Each takes clicks at once, and stays frozen until it is thawed."""
        self._last_id = await journal.last_table_id(self.database)
        for table in await self._load():
            self._add(table).frozen.add(UNSEEN)

    async def stop(self) -> None:
        await self.tasks.stop()
        for slot in list(self._slots.values()):
            async with slot.lock:
                slot.alarm.cancel()

    @property
    def tables(self) -> list[Table]:
        """With those that have closed but are not yet forgotten."""
        return [slot.table for slot in self._slots.values() if slot.table.version]

    def get(self, table_id: int) -> Table:
        return self._open_slot(table_id).table

    def in_channel(self, channel_id: int) -> Table:
        if channel_id not in self._by_channel:
            raise NoTable
        return self.get(self._by_channel[channel_id])

    async def open(self, host: Person, channel_id: int, terms: Terms, options: Options) -> Table:
        wallet = (await players.balance(self.database, host)).wallet
        if channel_id in self._by_channel:
            raise TableError("There is already a table here. Use /table show to see it, or open a thread.")
        self._last_id += 1
        table = Table(self._last_id, host.server_id, channel_id, terms, host.id, self.clock.now())
        table.practice = options.computers > 0
        slot = self._add(table)

        def seat_everyone(step: Step) -> None:
            seating.join(step, host, wallet)
            for _ in range(options.computers):
                seating.add_computer(step, options.level)

        await uninterrupted(self._change(slot, seat_everyone))
        return slot.table

    async def change(
        self, table_id: int, rule: Callable[Concatenate[Step, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Apply `rule` to the table. All of it is saved, or a PokerError says why none of it was."""

        def requested(step: Step) -> T:
            step.table.active_at = step.now
            return rule(step, *args, **kwargs)

        # A cancelled caller must not leave memory behind the database.
        return await uninterrupted(self._change(self._open_slot(table_id), requested))

    async def join(self, table_id: int, person: Person, buy_in: int | None = None) -> str:
        wallet = (await players.balance(self.database, person)).wallet
        return await self.change(table_id, seating.join, person, wallet, buy_in)

    async def rebuy(self, table_id: int, person: Person, amount: int | None = None) -> str:
        wallet = (await players.balance(self.database, person)).wallet
        return await self.change(table_id, seating.rebuy, person.id, wallet, amount)

    def abandon(self, table_id: int, why: str) -> None:
        """Close a table that can no longer be played, trying until that has been saved."""

        async def close() -> None:
            try:
                await self.change(table_id, flow.close, why)
            except NoTable:
                pass
            except StorageError:
                self.clock.call_later(_RETRY_SECONDS, lambda: self.abandon(table_id, why))

        self.tasks.spawn(close())

    async def forget(self, table_id: int) -> None:
        """Let go of a closed table once its end has been shown."""
        self._slots.pop(table_id, None)
        with suppress(StorageError):  # The next start shows the end again, and forgets it then.
            await journal.forget(self.database, table_id)

    def freeze(self, table_id: int, why: str) -> None:
        """Stop the clocks while players cannot see the table or reach it."""
        if slot := self._slots.get(table_id):
            slot.frozen.add(why)
            slot.alarm.cancel()

    def is_frozen(self, table_id: int, why: str | None = None) -> bool:
        frozen = self._slots[table_id].frozen if table_id in self._slots else set()
        return why in frozen if why else bool(frozen)

    async def thaw(self, table_id: int, *whys: str) -> None:
        if (slot := self._slots.get(table_id)) and slot.frozen.intersection(whys):
            slot.frozen.difference_update(whys)
            slot.lost_time = True
            await self._tick(slot)

    async def update_person(self, person: Person, **preferences: Any) -> None:
        await players.save_preferences(self.database, person, preferences)
        for table in self.tables:
            if person.id in table.people:
                table.people[person.id] = table.people[person.id]._replace(**preferences)
                self._tell(table)

    async def erase(self, person: Person) -> int:
        for table in self.tables:
            entered = table.terms.is_tournament and person.id in table.bought
            if not table.closed and (entered or table.find_seat(person.id)):
                raise privacy.StillSeated
        burnt = await privacy.erase(self.database, person, self.clock.now())
        for table in self.tables:
            if table.people.pop(person.id, None):
                self._tell(table)
        return burnt

    async def _load(self, table_id: int | None = None) -> list[Table]:
        tables = [snapshot.load(state, self._rng) for state in await journal.states(self.database, table_id)]
        known = {
            table.id: {*table.bought, *table.dealt_in, table.host} | {n.player or 0 for n in table.notices}
            for table in tables
        }
        people = await players.people(self.database, set().union(*known.values()))
        for table in tables:
            table.people = {player: people[player] for player in known[table.id] if player in people}
        return tables

    def _add(self, table: Table) -> _Slot:
        slot = _Slot(table, Alarm(self.clock, lambda: self.tasks.spawn(self._tick(slot))))
        self._slots[table.id] = slot
        if not table.closed:
            self._by_channel[table.channel_id] = table.id
        return slot

    def _open_slot(self, table_id: int) -> _Slot:
        slot = self._slots.get(table_id)
        if slot is None or slot.table.closed or not slot.table.version:
            raise NoTable("That table has closed. Start a new one with /badugi start.")
        return slot

    async def _change(self, slot: _Slot, rule: Callable[[Step], T]) -> T:
        async with slot.lock:
            try:
                if slot.in_doubt:
                    await self._catch_up(slot)
                    self._open_slot(slot.table.id)  # It may have closed, or never have opened.
                if slot.table.closed:
                    raise NoTable("That table has just closed.")
                return await self._commit(slot, rule)
            finally:
                if slot.in_doubt:
                    slot.alarm.set(_RETRY_SECONDS)
                elif not slot.table.version:  # It never opened.
                    del self._slots[slot.table.id], self._by_channel[slot.table.channel_id]

    async def _commit(self, slot: _Slot, rule: Callable[[Step], T]) -> T:
        step = Step(slot.table.copy(), self.clock.now(), self._rng, self._pace)
        # Taken before the commit is awaited, so that time lost during it counts for the next step.
        lost_time, slot.lost_time = slot.lost_time, False
        try:
            if lost_time:
                flow.restart_clocks(step)
            result = rule(step)
            flow.advance(step)
            await self._save(slot, step)
        except Exception as fault:
            slot.lost_time |= lost_time or isinstance(fault, StorageError)
            if isinstance(fault, PokerError):
                raise
            log.exception("Table %d: fault in hand %d", slot.table.id, step.table.hand_number)
            if step.touched_hand and slot.table.playing:
                await self._commit(slot, lambda step: dealing.void_hand(step, "the dealer made a mistake"))
            raise TableError("Something went wrong on my side. No chips were lost.") from fault
        return result

    async def _save(self, slot: _Slot, step: Step) -> None:
        table = step.table
        table.version += 1
        state = snapshot.dump(table)
        try:
            await journal.commit(
                self.database, table.server_id, table.id, table.version, state, step.effects, step.now
            )
        except StorageError:
            slot.in_doubt = True
            with suppress(StorageError):
                await self._catch_up(slot)
            if slot.table.version < table.version:
                raise
        else:
            self._swap(slot, table)

    async def _catch_up(self, slot: _Slot) -> None:
        """A commit can report failure after going through, so the database has the last word."""
        for stored in await self._load(slot.table.id):
            if stored.version > slot.table.version:
                self._swap(slot, stored)
        slot.in_doubt = False

    def _swap(self, slot: _Slot, table: Table) -> None:
        slot.table = table
        if table.closed:
            del self._by_channel[table.channel_id]
        due = flow.next_due(table)
        if due is None or slot.frozen or self.tasks.stopped:
            slot.alarm.cancel()
        else:
            slot.alarm.set(due - self.clock.now())
        self._tell(table)

    def _tell(self, table: Table) -> None:
        try:
            self.on_change(table)
        except Exception:  # The step is saved, so it must not be reported as failed.
            log.exception("Table %d: a change could not be shown", table.id)

    async def _tick(self, slot: _Slot) -> None:
        table, actor = slot.table, slot.table.actor
        action = None
        if (
            actor
            and not (slot.lost_time or table.paused_until)
            and flow.is_due(table.deadline, self.clock.now())
        ):
            if actor.level:
                action = await self._think(table, actor.level)
            elif await self._is_cut_off(table):
                slot.lost_time = True

        def fall_due(step: Step) -> None:
            if slot.frozen:
                return
            if actor and action and step.table.playing and step.table.turn == table.turn:
                turns.act(step, actor.player, table.turn, action)
            else:
                flow.tick(step)

        try:
            await uninterrupted(self._change(slot, fall_due))
        except PokerError:
            if slot.table.version and not slot.table.closed:
                slot.alarm.set(_RETRY_SECONDS)

    async def _is_cut_off(self, table: Table) -> bool:
        try:
            return not await self.is_reachable(table)
        except Exception:  # A broken probe must not hold a turn for ever.
            log.exception("Table %d: its link could not be tested", table.id)
            return False

    async def _think(self, table: Table, level: str) -> Action:
        assert table.deal
        hand = table.deal.hand
        try:
            action = await self._thinker.run(decide, level, hand.view(hand.actor), self._rng.getrandbits(64))
            hand.copy().act(action)  # An illegal choice would be refused for ever.
        except Exception:
            log.exception("Table %d: a computer could not decide", table.id)
            return hand.legal.check_or_fold
        return action
