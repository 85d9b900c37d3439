"""From the readings of a day and a time to one moment, or to a question."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from enum import Enum, auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.storage.nights import NightError

MAX_DAYS_AHEAD = 366


class Unclear(Enum):
    """Why a day and a time are not one coming moment."""

    AMBIGUOUS = auto()
    PAST = auto()
    SKIPPED = auto()  # The clocks go forward over it.
    REPEATED = auto()  # The clocks go back over it.


class Question(NamedTuple):
    """The moments that a host may have meant."""

    why: Unclear
    choices: list[int]


def settle(days: list[date], times: list[timedelta], zone: str, now: float) -> int | Question:
    """Of several readings, those that are past are not meant."""
    readings = [datetime.combine(day, time(), ZoneInfo(zone)) + since for day in days for since in times]
    coming = [local for local in readings if max(_moments([local])) > now]
    if not coming:
        today = datetime.fromtimestamp(now, ZoneInfo(zone)).date()
        start = datetime.combine(today, time(), ZoneInfo(zone))
        aheads = {1, (days[-1] - today).days % 7 or 7}  # Tomorrow, and the same weekday.
        return Question(
            Unclear.PAST, _moments(start + timedelta(ahead) + at for ahead in aheads for at in times)
        )
    if min(_moments(coming)) > now + MAX_DAYS_AHEAD * 86_400:
        raise NightError("A night can be at most {days} days away. Check the year.", days=MAX_DAYS_AHEAD)
    choices = [moment for moment in _moments(coming) if moment > now]
    if len(coming) > 1:
        return Question(Unclear.AMBIGUOUS, choices)
    early, late = (coming[0].replace(fold=fold).timestamp() for fold in (0, 1))
    if early != late:
        return Question(Unclear.SKIPPED if early > late else Unclear.REPEATED, choices)
    return choices[0]


def weekly_after(first_at: int, zone: str, moment: float) -> int:
    """The first repeat later than `moment`, at the same local time.

    If the clocks skip that time, it is later by as much. If they repeat it, it is the first of the two.
    """
    if first_at > moment:
        return first_at
    first = datetime.fromtimestamp(first_at, ZoneInfo(zone))
    weeks = max(1, int(moment - first_at) // (7 * 86_400))
    while (start := int((first + timedelta(weeks=weeks)).timestamp())) <= moment:
        weeks += 1
    return start


def _moments(readings: Iterable[datetime]) -> list[int]:
    return sorted({int(local.replace(fold=fold).timestamp()) for local in readings for fold in (0, 1)})
