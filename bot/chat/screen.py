"""The parts that keep a message up to date."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot.chat.payload import Payload, payload
from bot.display.frame import Frame
from bot.tables.clock import Alarm, Clock, Tasks

T = TypeVar("T")

CALL_SECONDS = 10  # After this a call is given up, so that it cannot hold back a newer frame.
_HOLD_SECONDS = 2.5
_LONGEST_BACKOFF = 30


class Screen:
    """What one message shows. A click's response and a background edit may be drawing on it at once."""

    def __init__(self) -> None:
        self.showing: Frame | None = None  # None when it is not known.
        self._in_flight = 0
        self._overlapping: list[Frame] = []

    async def draw(self, frame: Frame, send: Callable[[Payload], Awaitable[T]]) -> T:
        self._in_flight += 1
        self._overlapping.append(frame)
        keep = all(other and other.picture == frame.picture for other in (self.showing, *self._overlapping))
        drawn = None
        try:
            result = await send(await payload(frame, keep_picture=keep))
            drawn = frame
            return result
        finally:
            self._in_flight -= 1
            self.showing = drawn
            if not self._in_flight:
                # Nobody can tell in which order Discord applied edits that overlapped.
                if any(other != frame for other in self._overlapping):
                    self.showing = None
                self._overlapping.clear()


class Painter:
    """Runs `paint` in the background, one run at a time, so outdated frames are skipped."""

    def __init__(self, clock: Clock, tasks: Tasks, paint: Callable[[], Awaitable[None]]) -> None:
        self._clock = clock
        self._tasks = tasks
        self._paint = paint
        self._wanted = self._running = False
        self._holds: set[object] = set()
        self._failures = 0
        self._retry = Alarm(clock, self.wake)

    def wake(self) -> None:
        self._wanted = True
        if not self._running and self._may_run():
            self._running = True
            self._tasks.spawn(self._run())

    @contextmanager
    def held(self) -> Iterator[None]:
        """While a click is about to draw in its own response, which costs no other call."""
        hold = object()

        def release() -> None:
            self._holds.discard(hold)
            self.wake()

        self._holds.add(hold)
        overdue = self._clock.call_later(_HOLD_SECONDS, release)
        try:
            yield
        finally:
            overdue.cancel()
            release()

    def back_off(self) -> None:
        self._retry.set(min(2**self._failures, _LONGEST_BACKOFF))
        self._failures += 1

    def recovered(self) -> None:
        self._failures = 0

    def _may_run(self) -> bool:
        return not self._holds and not self._retry.is_set

    async def _run(self) -> None:
        try:
            while self._wanted and self._may_run():
                self._wanted = False
                await self._paint()
        finally:
            self._running = False


class Budget:
    """Spaces calls out to `rate` a second after a burst. The library would only slow down once refused."""

    def __init__(self, clock: Clock, rate: int, burst: int) -> None:
        self._clock = clock
        self._gap = 1 / rate
        self._burst = burst
        self._spent_until = 0.0

    async def spend(self) -> None:
        now = self._clock.now()
        self._spent_until = max(self._spent_until, now) + self._gap
        if (wait := self._spent_until - now - self._burst * self._gap) > 0:
            await asyncio.sleep(wait)
