"""The cards that people have marked to throw, and have not yet thrown."""

from typing import Generic, TypeVar

from bot.chat.screens import buttons
from bot.chat.screens.table.seat_buttons import Picker
from bot.ids import PlayerId, UserId

Who = TypeVar("Who", PlayerId, UserId)

_MOST_KEPT = 1000


class Pickers(Generic[Who]):
    """Marks are kept here and not in the buttons' ids, so that quick taps on several cards all count."""

    def __init__(self) -> None:
        self._pickers: dict[Who, Picker] = {}  # The latest is last.

    def of(self, who: Who) -> Picker:
        return self._pickers.get(who, Picker())

    def after(self, who: Who, tap: buttons.seat.Mark) -> Picker:
        """Marks that are left from another draw do not count."""
        picker = self.of(who)
        marks = picker.marks if picker.draw == tap.draw else 0
        return Picker(tap.draw, tap.applied_to(marks))

    def keep(self, who: Who, picker: Picker) -> None:
        self.forget(who)
        self._pickers[who] = picker
        if len(self._pickers) > _MOST_KEPT:
            self.forget(next(iter(self._pickers)))

    def forget(self, who: Who) -> None:
        self._pickers.pop(who, None)
