"""What each failure of a call to Discord means for us."""

import logging
from enum import Enum, auto

import aiohttp
import discord

log = logging.getLogger(__name__)

CALL_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Failure(Enum):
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


_CODES = {
    Failure.MESSAGE_GONE: (10008,),
    Failure.MESSAGE_TOO_OLD: (30046,),
    Failure.THREAD_ARCHIVED: (50083,),
    Failure.CHANNEL_GONE: (10003, 10004, 160005),
    Failure.TOKEN_DEAD: (10015, 10062, 40060, 40094, 50027),
    Failure.FORBIDDEN: (50001, 50013),
    Failure.DMS_CLOSED: (50007, 50278),
    Failure.DMS_TOO_FAST: (40003,),
    Failure.NO_UPLOADS: (40005, 50045, 400001),
    Failure.TEXT_BLOCKED: (200000, 240000),
    Failure.OUR_FAULT: (50006, 50035),
    Failure.PASSING: (20016, 20028, 20029, 130000),
}
_BY_CODE = {code: failure for failure, codes in _CODES.items() for code in codes}


def classify(error: BaseException, doing: str) -> Failure:
    """Also logs it, by its numbers alone: an error's text can quote a message or a token."""
    status, code = getattr(error, "status", 0), error.code if isinstance(error, discord.HTTPException) else 0
    # Discord bans an address that repeats a 401 or a 403.
    failure = _BY_CODE.get(code, Failure.FORBIDDEN if status in (401, 403) else Failure.PASSING)
    level = logging.ERROR if failure is Failure.OUR_FAULT else logging.INFO
    log.log(
        level,
        "%s failed: %s, status %s, code %s (%s)",
        doing,
        type(error).__name__,
        status,
        code,
        failure.name,
    )
    return failure
