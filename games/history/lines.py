"""The lines of a PHH hand's `actions`."""

import re
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from games.cards import Cards, decode, known
from games.errors import HistoryError, excerpt
from games.history.amounts import Unit

_AMOUNT = re.compile(r"[0-9]+(\.[0-9]*)?")
_PLAYER = re.compile(r"p([0-9]{1,3})")

Holder = int | None  # A seat, or None for the board.


class Code(StrEnum):
    """What a line of `actions` does, by the word that PHH has for it. The last four are our own."""

    DEAL = "dh"
    BOARD = "db"
    BRING_IN = "pb"
    RAISE = "cbr"
    CALL = "cc"
    FOLD = "f"
    DRAW = "sd"
    SHOW = "sm"
    MUCK = "muck"  # Written as a show of no cards.
    PAY = "pay"
    BUY = "buy"
    DECLINE = "decline"
    TURN = "turn"


class Line(NamedTuple):
    """One line of `actions`."""

    code: Code
    seat: Holder
    amount: int = 0
    cards: Cards = ()


def read_line(action: str, seats: int, unit: Unit) -> Line | None:
    """Returns None for a line that is empty or only a comment."""
    match _words(action):
        case []:
            return None
        case ["d", "db", cards]:
            return Line(Code.BOARD, None, cards=decode(cards))
        case ["d", "dh", player, cards]:
            return Line(Code.DEAL, _seat(player, seats), cards=decode(cards))
        case [player, "pb" | "cc" | "f" | "sd" | "pay" | "buy" | "decline" as code]:
            return Line(Code(code), _seat(player, seats))
        case [player, "cbr", amount]:
            return Line(Code.RAISE, _seat(player, seats), unit.chips(_number(amount), "The amount"))
        case [player, "turn", card] if len(known(decode(card))) == len(decode(card)) == 1:
            return Line(Code.TURN, _seat(player, seats), cards=decode(card))
        case [player, "sm"]:
            return Line(Code.MUCK, _seat(player, seats))
        case [player, "sm", "-"]:
            return Line(Code.SHOW, _seat(player, seats))
        case [player, "sd" | "sm" as code, cards]:
            return Line(Code(code), _seat(player, seats), cards=decode(cards))
    raise HistoryError("This is not a PHH action. They look like “d dh p1 AcKd”, “p1 cbr 20” or “p2 cc”.")


def amount_raised_to(action: str) -> Decimal | str | None:
    """Finds a bet's or a raise's amount as it is written, which can be done before the unit is known."""
    match _words(action):
        case [_, "cbr", amount]:
            return _number(amount)
    return None


def holder_name(seat: Holder) -> str:
    return "the board" if seat is None else f"p{seat + 1}"


def _words(action: str) -> list[str]:
    return action.partition("#")[0].split()


def _number(word: str) -> Decimal | str:
    return Decimal(word) if _AMOUNT.fullmatch(word) else word


def _seat(player: str, seats: int) -> int:
    match = _PLAYER.fullmatch(player)
    if not match or not 1 <= int(match[1]) <= seats:
        raise HistoryError(
            "There is no player “{typed}”. They are p1 to p{seats}.", typed=excerpt(player), seats=seats
        )
    return int(match[1]) - 1
