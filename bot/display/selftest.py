"""The report of `/admin selftest`."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from bot.display.frame import Frame


class Check(Enum):
    """Something that a table relies on, in the order of the report."""

    POST = "Post a message"
    EDIT_BY_TOKEN = "Edit by token"
    EDIT_BY_ID = "Edit by id"
    EMOJI = "Card emoji"
    PRIVATE_REPLY = "Private reply"
    DM = "DM"
    DM_TAP = "A tap in a DM"
    THREAD = "Thread"
    DELETE = "Delete"
    GATEWAY = "Gateway probe"


class Outcome(NamedTuple):
    """How one check went. `has_passed` is None if it could not be tried."""

    has_passed: bool | None
    advice: str = ""


def report_frame(outcomes: Mapping[Check, Outcome]) -> Frame:
    lines = []
    for check in Check:
        has_passed, advice = outcomes[check]
        if has_passed is None:
            lines.append(f"➖ {check.value}: not tried")
        else:
            lines.append(f"✅ {check.value}" if has_passed else f"❌ **{check.value}**: {advice}")
    passed = sum(outcome.has_passed is True for outcome in outcomes.values())
    return Frame("\n".join([f"### Self-test: {passed} of {len(Check)} passed", *lines]))
