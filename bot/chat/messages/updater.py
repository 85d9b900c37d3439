"""Bringing a message up to date in the background."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.chat.api.failures import CALL_FAILED, Failure, classify
from bot.scheduler import Alarm, Scheduler

_HOLD_SECONDS = 2.5
_LONGEST_BACKOFF = 30
_RETRIES = 8  # About two minutes.


class Updater:
    """Runs `update` one run at a time, so outdated frames are skipped."""

    def __init__(
        self, scheduler: Scheduler, update: Callable[[], Awaitable[None]], retries: int = _RETRIES
    ) -> None:
        self._scheduler = scheduler
        self._update = update
        self._wanted = self._running = False
        self._holds: list[object] = []
        self._failures = 0
        self._retries = retries
        self._retry = Alarm(scheduler, self.wake)

    def wake(self) -> None:
        self._wanted = True
        if not self._running and self._may_run():
            self._running = True
            self._scheduler.spawn(self._run())

    def hold(self, reason: object) -> None:
        if reason not in self._holds:
            self._holds.append(reason)

    def release(self, reason: object) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            self.wake()

    @contextmanager
    def held(self) -> Iterator[None]:
        """While a click is about to draw in its own response, which costs no other call."""
        click = object()
        self.hold(click)
        overdue = self._scheduler.call_later(_HOLD_SECONDS, lambda: self.release(click))
        try:
            yield
        finally:
            overdue.cancel()
            if click in self._holds:  # Unless it was overdue.
                self._holds.remove(click)
            self.wake()

    def back_off(self) -> None:
        """Try again later. After too many failures running, only the next change does."""
        if self._failures < self._retries:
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
                await self._update()
        finally:
            self._running = False


def retry_in_background(
    scheduler: Scheduler, doing: str, call: Callable[[], Awaitable[object]], delay: float = 0
) -> Updater:
    """Make a call in the background, and a few times more if it fails for a passing reason."""

    async def attempt() -> None:
        try:
            await call()
        except CALL_FAILED as error:
            if classify(error, doing) is Failure.PASSING:
                updater.back_off()

    updater = Updater(scheduler, attempt)
    if delay > 0:
        scheduler.call_later(delay, updater.wake)
    else:
        updater.wake()
    return updater
