"""A file's amounts, which may have cents or be unknown, as the whole chips that the engine plays with."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple, Self

from games.errors import HistoryError, excerpt

MAX_AMOUNT = 10**15
MAX_PLACES = 6
UNKNOWN_STACK = 10**30  # In chips: so deep that no bets in a file can use it up.

Amount = int | Decimal


class Unit(NamedTuple):
    """What one chip stands for, in decimal places: 0 for a whole chip, 2 for a cent."""

    places: int = 0

    @classmethod
    def fitting(cls, values: Iterable[object]) -> Self:
        """Picks whole chips if they will do, and otherwise cents or finer. It skips what is no amount."""
        amounts = [value for value in values if isinstance(value, Decimal) and _is_in_range(value)]
        for places in (0, *range(2, MAX_PLACES)):
            if all(round(amount, places) == amount for amount in amounts):
                return cls(places)
        return cls(MAX_PLACES)

    def amount(self, chips: int) -> Amount:
        return Decimal(f"{chips}e-{self.places}") if self.places else chips

    def chips(self, value: object, field: str, least: int | None = 0) -> int:
        """`least` is in chips, and None allows a negative amount."""
        if isinstance(value, bool) or not isinstance(value, int | Decimal) or not Decimal(value).is_finite():
            raise HistoryError(
                "{field} must be a plain number, like 20 or 0.25, with no quotes. It is “{typed}”.",
                field=field,
                typed=excerpt(value),
            )
        smallest = -MAX_AMOUNT if least is None else self.amount(least)
        if not smallest <= value <= MAX_AMOUNT:
            raise HistoryError(
                "{field} must be from {least:,} to {most:,}.", field=field, least=smallest, most=MAX_AMOUNT
            )
        exact = round(value, self.places)
        if exact != value:
            raise HistoryError(
                "{field} must be a multiple of {step}, not “{typed}”.",
                field=field,
                step=self.amount(1),
                typed=excerpt(value),
            )
        return int(exact * 10**self.places)


WHOLE_CHIPS = Unit()


def _is_in_range(value: Decimal) -> bool:
    return value.is_finite() and -MAX_AMOUNT <= value <= MAX_AMOUNT
