"""A message as plain data. Equal frames look the same, so an unchanged one is never sent."""

from typing import Literal, NamedTuple

from bot.display.buttons import Command, custom_id
from bot.display.pictures import Picture
from bot.display.words import plain_suits

FELT = 0x1F8A5B
GOLD = 0xE6B422
SLATE = 0x747F8D
_ROW = 5


Style = Literal["primary", "secondary", "success", "danger"]


class Button(NamedTuple):
    """A button as it is sent."""

    label: str
    custom_id: str
    style: Style = "secondary"


Rows = tuple[tuple[Button, ...], ...]


class Frame(NamedTuple):
    """All that one message shows."""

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


def button(label: str, command: Command, style: Style = "secondary") -> Button:
    return Button(plain_suits(label), custom_id(command), style)


def rows(*groups: list[Button]) -> Rows:
    """Each group starts a row, and runs on into more if it is long."""
    return tuple(tuple(group[at : at + _ROW]) for group in groups for at in range(0, len(group), _ROW))
