"""What a table has to say, as kinds and values. `bot.display.news` has the sentences."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct


class NewsKind(StrEnum):
    """Something that the whole table is told."""

    LEFT = "left"
    REMOVED = "removed"
    CASHED_OUT = "cashed-out"
    NEW_HOST = "new-host"
    PRACTICE = "practice"
    TIMED_OUT = "timed-out"
    TIMED_OUT_TWICE = "timed-out-twice"
    DID_NOT_CHOOSE = "did-not-choose"
    VOID_BY_FAULT = "void-by-fault"
    VOID_BY_MANAGER = "void-by-manager"
    VOID_BY_CLOSING = "void-by-closing"
    NOT_RESUMED = "not-resumed"
    NEW_LEVEL = "new-level"
    KNOCKED_OUT = "knocked-out"
    NOT_CANCELLED = "not-cancelled"


class AnswerKind(StrEnum):
    """Something that only the person who asked is told. It is never stored."""

    SEATED = "seated"
    SEATED_NEXT_HAND = "seated-next-hand"
    WAITING = "waiting"
    BACK = "back"
    OWES_BLIND = "owes-blind"
    CHIPS_ADDED = "chips-added"
    CHIPS_ADDED_AFTER_HAND = "chips-added-after-hand"
    SITTING_OUT = "sitting-out"
    AWAY = "away"
    BLINDED_OFF = "blinded-off"
    LEAVING = "leaving"
    LEFT = "left"
    CASHED_OUT = "cashed-out"
    PAUSED = "paused"
    RESUMED = "resumed"
    KICKED = "kicked"
    KICKED_AFTER_HAND = "kicked-after-hand"
    HANDED_OVER = "handed-over"
    LAST_ORBIT = "last-orbit"
    CLOSING = "closing"
    CLOSING_AFTER_HAND = "closing-after-hand"
    CANCELLED = "cancelled"
    CANCELLED_AFTER_HAND = "cancelled-after-hand"
    VOIDED = "voided"


class News(Struct, frozen=True):
    """A line of table news. The player's name is looked up when it is shown, so that none is stored."""

    kind: NewsKind
    player: int | None = None
    values: Mapping[str, int | str] = {}


class Answer(Struct, frozen=True):
    """A sentence of the reply to a request that succeeded."""

    kind: AnswerKind
    values: Mapping[str, int] = {}
