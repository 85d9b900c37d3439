"""One seeded night: the real manager and storage, a crowd, and everything that can go wrong."""

import asyncio
import gc
import json
import logging
from collections import Counter
from itertools import count
from random import Random

from bot.tables import commands
from bot.tables.manager import TableManager
from bot.tables.private.practice import Practice
from bot.tables.state.phase import CloseReason
from bot.tables.terms import Pace
from bot.tables.timer import Freeze
from bot.tables.workers import Worker
from games.errors import PokerError
from tools.simulator.browsers import Browsers
from tools.simulator.checker import Checker
from tools.simulator.machine import Disk, FakeClock, PowerCut, settle
from tools.simulator.promise import Broken, require
from tools.simulator.random_players import CHANNELS, RandomPlayers

_PACE = Pace(hand_pause=0.5, computer_pause=0.2)
# Absent players are dealt in for as long as their tournament waits for another table, so that is done slowly.
_WALK_AWAY_PACE = _PACE._replace(hand_pause=600)
_OVERDUE_SECONDS = 30
_LONGEST_RESUME = 10  # A table is shown again within this long of a restart.
_LONGEST_WAIT = 900  # The idle limit. A pause and a sit-out are shorter.
_LONGEST_SCHEDULED_WAIT = 1800
_WALK_AWAY_HOURS = 8 * 24  # A tournament waits a week.
_STEPS_A_HAND = 2_000  # Far more than a hand takes, even while every table is paused.


class FaultRun(logging.Handler):
    """`trouble` scales how often things go wrong, and `looks` is the share of steps whose frames are read.

    With a `field`, the night is one tournament after another, most of them of that many players.
    """

    def __init__(self, path, seed, trouble=1.0, looks=0.01, field=0):
        super().__init__(logging.ERROR)
        self.rng, self.clock = Random(seed), FakeClock()
        self._path, self._trouble, self._looks = path, trouble, looks
        self._disk = Disk(path)
        self.checker = Checker(path, self.clock)
        self.screens = {}  # What the people last saw of each open table.
        self.faults = []
        self._counts = Counter()
        self.browsers = Browsers(self)
        self._players = RandomPlayers(self, field)
        self._field = field
        self._pace = _PACE
        self._thread_ids = count(1_000)
        self._making_threads = set()
        self._is_moving = False  # The open transaction takes somebody to another table.
        self._troubled_at = 0
        self._failing_until = 0
        self._thawed_at = {}
        self._requests = set()  # The loop alone would let the collector take one that waits for ever.

    def emit(self, record):
        self.faults.append(f"An error was logged: {self.format(record)}")

    async def run(self, hands):
        """Returns a tally of what happened, or raises Broken."""
        logging.getLogger().addHandler(self)
        self._outsiders = asyncio.all_tasks()
        try:
            await self._start()
            tally = self.checker.tally
            while tally["hands"] < hands:
                require(self._counts["steps"] < _STEPS_A_HAND * (tally["hands"] + 5), "Hands do not end")
                await self._step()
            await self._wait_for_tables_to_close()
            gc.collect(1)  # A task's unheard exception is logged when it is collected.
            self._check()
            return tally + self._counts
        finally:
            logging.getLogger().removeHandler(self)
            await self._kill()
            self.checker.close()

    async def _step(self):
        rng, clock = self.rng, self.clock
        self._counts["steps"] += 1
        together = rng.choice((1, 2, 3, 3, 6))
        tasks = [self.spawn(request) for _ in range(together) if (request := self._players.request())]
        if rng.random() < 0.3:
            clock.ring(clock.time + 1)  # A timer races the clicks.
        if rng.random() < 0.02 * self._trouble:
            for _ in range(rng.randrange(6)):
                await asyncio.sleep(0)
            await self._interrupt(tasks)
        await settle()
        self._check()
        if not tasks or rng.random() < 0.1:
            await self._wait(700 if rng.random() < 0.002 else 0.5 if tasks else 2)
        if rng.random() < self._looks and self.checker.shown:
            table = rng.choice(list(self.checker.shown.values()))
            self.checker.check_cards(table, None)
            if people := [seat.player for seat in table.seats if not seat.is_computer]:
                self.checker.check_cards(table, rng.choice(people))
        if self._disk.is_cut:
            await self._restart()

    async def _interrupt(self, tasks):
        rng, roll = self.rng, self.rng.random()
        table_id = rng.choice([0, *self.screens])
        if roll < 0.55:
            for task in tasks:
                self._counts["cancelled tasks"] += task.cancel()
        elif roll < 0.8:
            self._counts["freezes"] += 1
            self._freeze(table_id, Freeze.OFFLINE, rng.choice((0, 3, 20, 100)))
        elif roll < 0.9:
            self._counts["database outages"] += 1
            self._failing_until = self.clock.time + rng.choice((1, 1, 4, 40))
        elif roll < 0.93:
            self._lose_channel(self.screens.get(table_id))
        elif roll < 0.96:
            self._disk.is_cut = True
        else:
            await self.manager.stop()
            self._disk.is_cut = True

    def _lose_channel(self, table):
        if table is None:
            return
        is_thread = table.channel_id != table.room.parent_id
        if is_thread and table.tournament:
            self._counts["threads lost"] += 1
            self.manager.abandon(table.id, CloseReason.THREAD_DELETED)
        elif not self._field or self.rng.random() < 0.2:
            self.checker.may_close.add(table.room.id)
            self.manager.abandon(table.id, CloseReason.CHANNEL_DELETED)

    def _make_thread(self, table_id):
        """As the front end does: outside the lock, slowly at times, and again until it has worked."""

        async def make():
            self._making_threads.discard(table_id)
            table = self.checker.shown.get(table_id)
            if table and not table.has_channel and not table.is_closed:
                self._make_thread(table_id)
                self.checker.clock_started[table_id] = self.clock.time
                await self.manager.give_thread(table_id, next(self._thread_ids))

        if table_id not in self._making_threads:
            self._making_threads.add(table_id)
            self.clock.call_later(self.rng.choice((0.1, 0.1, 2, 40)), lambda: self.spawn(make()))

    def _follow_move(self, sql):
        if sql.startswith("INSERT INTO tables") and not self._disk.is_commit(sql):
            saved = json.loads(self._disk.parameters[3])
            before = self.checker.shown.get(saved["id"])
            self._is_moving |= bool(set(map(int, saved["moves"])) - set(before.moves if before else ()))
        elif sql.startswith("BEGIN") or (self._disk.is_commit(sql) and sql != "COMMIT"):
            self._is_moving = False

    def _fault(self, sql):
        roll = self.rng.random()
        self._follow_move(sql)
        if self._is_moving and sql.startswith(("INSERT", "COMMIT")) and roll < 0.01 * self._trouble:
            fault = self.rng.choice(("error", "late error", "cut", "cut"))
            self._counts[f"{fault}s during a move"] += 1
        elif self.clock.time < self._failing_until and roll < 0.6:
            fault = "late error" if roll < 0.15 else "error"
        elif roll > 0.0011 * self._trouble:
            return "slow" if roll > 0.85 else None
        else:
            (fault,) = self.rng.choices(("error", "late error", "cut"), (5, 5, 1))
        place = "a commit" if self._disk.is_commit(sql) else "other statements"
        self._counts[f"{fault}s at {place}"] += 1
        self._troubled_at = self.clock.time
        return fault

    def _freeze(self, table_id, why, seconds):
        manager = self.manager

        async def thaw():
            if manager.is_frozen(table_id, why):
                self._thawed_at[table_id] = self.clock.time
                if self.clock.time > frozen_at:
                    self.checker.clock_started[table_id] = self.clock.time
                await manager.thaw(table_id, why)

        frozen_at = self.clock.time
        manager.freeze(table_id, why)
        self.clock.call_later(seconds, lambda: self.spawn(thaw()))

    async def _is_reachable(self, table):
        if self.rng.random() < 0.3:
            await self.clock.sleep(3)
        return not self._trouble or self.rng.random() < 0.9

    def _saved(self, views):
        """The checks need the whole state behind the views, which no front end is given."""
        self._changed(views._table)

    def _changed(self, table):
        self.checker.see(table, self.manager.tables)
        if not table.has_channel and not table.is_closed:
            self._make_thread(table.id)
        roll = self.rng.random()
        if table.is_closed:
            self.screens.pop(table.id, None)
            self.clock.call_later(5, lambda: self.spawn(self._forget(table.id)))
        elif roll < 0.02 and table.id in self.screens:  # A slow delivery, or a failed one and its retry.
            self.clock.call_later(2, lambda: self._redraw(table.id))
        else:
            self.screens[table.id] = table

    def _redraw(self, table_id):
        if table_id in self.screens:
            self.screens[table_id] = self.manager.get(table_id)

    async def _forget(self, table_id):
        await self.manager.forget(table_id)

    def spawn(self, request):
        async def attempt():
            try:
                await request
            except PokerError:
                self._counts["refusals"] += 1
            except PowerCut:
                pass
            except Exception as error:
                self.faults.append(error)

        task = asyncio.create_task(attempt())
        self._requests.add(task)
        task.add_done_callback(self._requests.discard)
        task.add_done_callback(lambda _: request.close())  # In case it was cancelled before it began.
        return task

    def _check(self):
        # What a dead process would have logged does not count.
        for fault in self.faults:
            if isinstance(fault, Exception):
                raise Broken(
                    fault if isinstance(fault, Broken) else f"A request crashed: {fault!r}"
                ) from fault
            require("PowerCut" in fault, fault)
        self.faults.clear()
        self.checker.check()

    async def _wait(self, seconds):
        clock = self.clock
        end = clock.time + seconds
        while not self._disk.is_cut and clock.ring(end):
            await settle()
            self._check()
        if self._disk.is_cut:
            return
        clock.time = end
        for table in self.checker.shown.values():
            if not (table.is_closed or self._is_stopped(table) or self._waits_for_another(table)):
                longest = _LONGEST_SCHEDULED_WAIT if table.deals_at else _LONGEST_WAIT
                due = table.paused_until or table.deadline or self.checker.shown_at[table.id] + longest
                due = max(due, self._troubled_at, self._thawed_at.get(table.id, 0))
                require(end < due + _OVERDUE_SECONDS, "Stalled: table", table.id)

    def _is_stopped(self, table):
        return self.manager.is_frozen(table.id) or not table.has_channel

    def _waits_for_another(self, table):
        """A tournament's table may have nothing to do, as long as one of the others has."""
        room = (other for other in self.checker.shown.values() if other.room.id == table.room.id)
        is_waiting = table.are_seats_fixed and not (table.deadline or table.paused_until)
        return is_waiting and any(
            other.seats and (other.deadline or self._is_stopped(other))
            for other in room
            if other is not table
        )

    async def _start(self):
        self.manager = TableManager(self._disk.database, self.clock, self.rng, self._pace, Worker())
        self.manager.subscribe_to_all(self._saved)
        self.manager.is_reachable = self._is_reachable
        self.practice = Practice(self._disk.database, self.clock, self.rng, Worker(), Worker())
        await self.manager.resume()
        self.checker.check_restart(self.manager.tables)
        self.screens, self._making_threads, self._is_moving = {}, set(), False
        for table in self.manager.tables:
            self._changed(table)
            self.checker.clock_started[table.id] = self.clock.time
            self._freeze(table.id, Freeze.UNSEEN, self.rng.choice((0, 0.5, _LONGEST_RESUME)))
        await self.browsers.resume()
        await settle()
        self._disk.fault = self._fault

    async def _kill(self):
        self._disk.is_cut = True
        await settle()
        for task in asyncio.all_tasks() - self._outsiders:
            task.cancel()
        await settle()
        self._disk.close()
        self.clock.timers.clear()

    async def _restart(self):
        self._counts["restarts"] += 1
        await self._kill_and_start()

    async def _kill_and_start(self):
        await self._kill()
        self._check()
        self.clock.time += self.rng.choice((1, 90, 5_000, 90_000))
        self._disk = Disk(self._path)
        await self._start()

    async def _wait_for_tables_to_close(self):
        self._trouble = self._failing_until = 0
        self._pace = _WALK_AWAY_PACE
        await self._kill_and_start()
        await self._wait_in_steps([_LONGEST_RESUME])
        await self._lose_sight_of_tables()
        for _ in range(CHANNELS):  # Lobbies are left behind too.
            await self.spawn(self._players.open())
        await self._wait_in_steps([60] * 360 + [3600] * _WALK_AWAY_HOURS)
        require(not self.manager.tables, "An abandoned table never closed")
        self.checker.check_books()

    async def _wait_in_steps(self, steps):
        for seconds in steps:
            await self._wait(seconds)
            if self._disk.is_cut:
                await self._restart()

    async def _lose_sight_of_tables(self):
        """Every state that holds chips needs a deadline that falls due, even if it is never shown again."""
        in_play = [table for table in self.screens.values() if table.playing or table.are_seats_fixed]
        for table in in_play[::2]:
            self._counts["tables never seen again"] += 1
            self.checker.may_close.add(table.room.id)
            self.manager.freeze(table.id, Freeze.UNSEEN)
            for command in (commands.Pause(), commands.Resume(), commands.End())[: self.rng.randrange(4)]:
                await self.spawn(self.manager.submit(table.id, None, command, is_manager=True))
