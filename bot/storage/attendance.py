"""Whether somebody is coming to a scheduled night."""

from enum import IntEnum


class Attendance(IntEnum):
    """An answer to an invitation, as it is stored and as a button numbers it."""

    IN = 0
    MAYBE = 1
    OUT = 2
