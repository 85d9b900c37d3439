"""What each failure of a call to Discord means for us."""

import asyncio
import logging
from collections.abc import Coroutine
from enum import Enum, auto
from typing import Any, TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)
T = TypeVar("T")

CALL_SECONDS = 5
CALL_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Overdue(TimeoutError):
    """A call that is no longer waited for, and may yet land."""

    def __init__(self, call: asyncio.Task[Any]) -> None:
        self.call = call


class Failure(Enum):
    """A kind of failed call. Each kind has one reaction."""

    PASSING = auto()
    MESSAGE_GONE = auto()
    MESSAGE_TOO_OLD = auto()
    THREAD_ARCHIVED = auto()
    CHANNEL_GONE = auto()
    TOKEN_DEAD = auto()
    FORBIDDEN = auto()
    DMS_CLOSED = auto()
    DMS_TOO_FAST = auto()
    NO_UPLOADS = auto()
    TEXT_BLOCKED = auto()
    OUR_FAULT = auto()
    QUARANTINED = auto()
    REFUSED = auto()  # For a reason that is not listed here, and that asking again will not change.


_CODES = {
    Failure.MESSAGE_GONE: (10008,),
    Failure.MESSAGE_TOO_OLD: (30046,),
    Failure.THREAD_ARCHIVED: (50083,),
    Failure.CHANNEL_GONE: (10003, 10004, 160005),
    Failure.TOKEN_DEAD: (10015, 10062, 40060, 40094, 50027),
    Failure.FORBIDDEN: (50001, 50013),
    Failure.DMS_CLOSED: (50007, 50278),
    Failure.QUARANTINED: (20026,),
    Failure.DMS_TOO_FAST: (40003,),
    Failure.NO_UPLOADS: (40005, 50045, 400001),
    Failure.TEXT_BLOCKED: (200000, 240000),
    Failure.OUR_FAULT: (50006, 50035),
    Failure.PASSING: (20016, 20028, 20029, 30034, 130000),
}
_LOG_LEVELS = {Failure.OUR_FAULT: logging.ERROR, Failure.REFUSED: logging.WARNING}
_BY_CODE = {code: failure for failure, codes in _CODES.items() for code in codes}


def meaning(error: BaseException) -> Failure:
    status, code = _numbers(error)
    if code in _BY_CODE:
        return _BY_CODE[code]
    if status in (401, 403):  # Discord bans an address that repeats these.
        return Failure.FORBIDDEN
    return Failure.REFUSED if 400 <= status < 500 and status not in (408, 429) else Failure.PASSING


def classify(error: BaseException, doing: str) -> Failure:
    """Its meaning. Also logs it, by its numbers alone: an error's text can quote a message or a token."""
    failure, kind = meaning(error), type(error).__name__
    level = _LOG_LEVELS.get(failure, logging.INFO)
    log.log(level, "%s failed: %s, status %s, code %s (%s)", doing, kind, *_numbers(error), failure.name)
    return failure


async def with_time_limit(call: Coroutine[Any, Any, T]) -> T:
    """Stop waiting after a while, so that one call cannot hold back a newer frame.

    It is never cancelled: if it were sleeping off a global rate limit, discord.py would never lift that.
    """
    task = asyncio.create_task(call)
    task.add_done_callback(lambda _: task.cancelled() or task.exception())  # A late failure is no news.
    done, _ = await asyncio.wait([task], timeout=CALL_SECONDS)
    if not done:
        raise Overdue(task)
    return task.result()


def _numbers(error: BaseException) -> tuple[int, int]:
    return (error.status, error.code) if isinstance(error, discord.HTTPException) else (0, 0)
