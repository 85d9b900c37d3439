"""Bringing a message up to date in the background."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.chat.failures import CALL_FAILED, Failure, classify
from bot.tables.clock import Alarm
from bot.tables.manager import TableManager

_HOLD_SECONDS = 2.5
_LONGEST_BACKOFF = 30


class Painter:
    """Runs `paint` one run at a time, so outdated frames are skipped."""

    def __init__(self, manager: TableManager, paint: Callable[[], Awaitable[None]]) -> None:
        self._manager = manager
        self._paint = paint
        self._wanted = self._running = False
        self._holds: set[object] = set()
        self._failures = 0
        self._retry = Alarm(manager.clock, self.wake)

    def wake(self) -> None:
        self._wanted = True
        if not self._running and self._may_run():
            self._running = True
            self._manager.tasks.spawn(self._run())

    def hold(self, reason: object) -> None:
        self._holds.add(reason)

    def release(self, reason: object) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            self.wake()

    @contextmanager
    def held(self) -> Iterator[None]:
        """While a click is about to draw in its own response, which costs no other call."""
        click = object()
        self.hold(click)
        overdue = self._manager.clock.call_later(_HOLD_SECONDS, lambda: self.release(click))
        try:
            yield
        finally:
            overdue.cancel()
            self._holds.discard(click)
            self.wake()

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


def insist(manager: TableManager, doing: str, call: Callable[[], Awaitable[object]]) -> Painter:
    """Make a call in the background, and again for as long as it fails for a passing reason."""

    async def attempt() -> None:
        try:
            await call()
        except CALL_FAILED as error:
            if classify(error, doing) is Failure.PASSING:
                painter.back_off()

    painter = Painter(manager, attempt)
    painter.wake()
    return painter
