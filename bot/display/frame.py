"""A message as plain data. Equal frames look the same, so an unchanged one is never sent."""

from enum import StrEnum
from typing import Literal, NamedTuple

from bot.display.pictures import Picture
from bot.display.words import plain_suits

FELT = 0x1F8A5B
GOLD = 0xE6B422
SLATE = 0x747F8D
_ROW = 5


class Verb(StrEnum):
    """What a button does. Messages outlive releases, so these values are kept."""

    SIT = "sit"
    LEAVE = "leave"
    DEAL = "deal"
    COMPUTER = "computer"
    CHOOSE = "choose"
    RULES = "rules"
    FOLD = "fold"
    FOLD_ANYWAY = "fold-anyway"
    CALL = "call"
    BRING_IN = "bring-in"
    RAISE = "raise"
    AMOUNT = "amount"
    TYPED = "typed"
    DRAW = "draw"
    TIME = "time"
    CARDS = "cards"
    PICK = "pick"
    PICK_AHEAD = "pick-ahead"
    MARK = "mark"
    AHEAD = "ahead"
    UNDO = "undo"
    REVIEW = "review"
    BOARD = "board"
    EXPORT = "export"
    ERASE = "erase"


Style = Literal["primary", "secondary", "success", "danger"]


class Button(NamedTuple):
    label: str
    custom_id: str
    style: Style = "secondary"


Rows = tuple[tuple[Button, ...], ...]


class Frame(NamedTuple):
    content: str = ""
    title: str = ""  # This and the next three make an embed.
    text: str = ""
    footer: str = ""
    colour: int = FELT
    rows: Rows = ()
    picture: Picture | None = None
    document: tuple[str, str] | None = None  # A text file's name and contents.

    def __repr__(self) -> str:
        return "Frame(...)"  # It may hold hidden cards.


def custom_id(verb: Verb, *numbers: int) -> str:
    return ":".join((verb, *map(str, numbers)))


def read_custom_id(text: str) -> tuple[Verb, list[int]] | None:
    verb, *numbers = text.split(":")
    try:
        return Verb(verb), [int(number) for number in numbers]
    except ValueError:
        return None


def button(label: str, verb: Verb, *numbers: int, style: Style = "secondary") -> Button:
    return Button(plain_suits(label), custom_id(verb, *numbers), style)


def rows(*groups: list[Button]) -> Rows:
    """Each group starts a row, and runs on into more if it is long."""
    return tuple(tuple(group[at : at + _ROW]) for group in groups for at in range(0, len(group), _ROW))
