"""One table's alarm, and the reasons why it may be stopped."""

from collections.abc import Callable
from enum import Enum, auto

from bot.scheduler import Alarm, Scheduler
from bot.tables.rules import flow
from bot.tables.state.table import Table

_LATE_SECONDS = 30  # An alarm that is this late finds a process that was not running.


class Freeze(Enum):
    """A reason why a table's clocks are stopped."""

    UNSEEN = auto()  # Its present turn has not been shown.
    OFFLINE = auto()  # Taps cannot reach the bot.
    KEYBOARD = auto()  # A terminal has no clock.


class TableTimer:
    """Rings when something at one table falls due."""

    def __init__(self, scheduler: Scheduler, ring: Callable[[], object]) -> None:
        self.frozen: set[Freeze] = set()
        self.lost_time = False  # Players could not act for a while, so the clocks must start afresh.
        self.alarm = Alarm(scheduler, ring)
        self._scheduler = scheduler
        self._due: float | None = None  # By the monotonic clock.

    @property
    def is_late(self) -> bool:
        return self._due is not None and self._scheduler.monotonic() > self._due + _LATE_SECONDS

    def set_for(self, table: Table) -> None:
        due = flow.pause_limit(table) if self.frozen else flow.next_due(table)
        if due is None or self._scheduler.is_stopped:
            self.alarm.cancel()
            self._due = None
        else:
            delay = max(0, due - self._scheduler.now())
            self.alarm.set(delay)
            self._due = self._scheduler.monotonic() + delay
