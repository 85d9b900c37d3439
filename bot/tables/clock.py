"""Time and background tasks, passed in so that a test can replace them."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

log = logging.getLogger(__name__)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(delay, 0), callback)


class Alarm:
    """One timer that can be set again."""

    def __init__(self, clock: Clock, callback: Callable[[], object]) -> None:
        self._clock = clock
        self._callback = callback
        self._timer: Timer | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, delay: float) -> None:
        self.cancel()
        self._timer = self._clock.call_later(delay, self._ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _ring(self) -> None:
        self._timer = None
        self._callback()


class Tasks:
    """Work that nobody waits for. It is kept from the garbage collector, and its faults are logged."""

    def __init__(self) -> None:
        self.running: set[asyncio.Task[Any]] = set()
        self.stopped = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        if self.stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self._finished)

    async def stop(self) -> None:
        self.stopped = True
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
