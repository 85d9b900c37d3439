"""Stakes as people type them: `10/20`, `€10/€20`, `1/2 PLO`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from games.errors import AmountError, excerpt
from games.typed.amounts import SUFFIX, plain_amount, read_chips
from games.typed.names import games_called, limit_called
from games.variant import Limit, Variant
from games.variants import game_of

_NUMBERS = re.compile(rf"(?<![a-z\d])[.,-]?\d(?:[\d .,'’_/\\:-]|{SUFFIX}(?![a-z])|to(?![a-z]))*")
_BLINDS = r"blinds?|ciegas|블라인드"
_FILLER = re.compile(rf"\b(?:{_BLINDS}|unit|unidad|삥|stakes?|bets?|cash|game|table|please)\b")
# These may lead up to the numbers, as in “no limit, blinds of 1/2”.
_LEAD_UP = re.compile(r"(?<=[\w)])[:,](?=[\w ]*$)|\b(?:at|of) +$")
_BETWEEN = re.compile(r"[/\\:]|(?<!^)-|to")
_SPACED_PAIR = re.compile(rf"(\d\S*?(?: ?{SUFFIX})?)(?:,? |(?<={SUFFIX}),)(\d\S*(?: {SUFFIX})?)")
_WIDEST_RATIO = 3  # Of real stakes, as in 1/3.


class TypedStakes(NamedTuple):
    """One number or two, and the limit if the words beside them name one."""

    numbers: tuple[int, ...]
    limit: Limit | None
    are_blinds: bool = False  # Whether the words say so.

    def amounts(self, limit: Limit) -> tuple[int, int]:
        """One number is the small bet in fixed limit, and otherwise the big blind or the unit."""
        first, *second = self.numbers
        if second and limit == Limit.KOREAN:
            raise AmountError(
                "Korean Badugi has no blinds. Type the stakes as one number, the unit, like 10."
            )
        if second and self.are_blinds and limit == Limit.FIXED:
            raise AmountError(
                "In fixed limit the stakes are the two bets, not the blinds. "
                "For a big blind of {blind}, type {blind}/{big_bet}.",
                blind=second[0],
                big_bet=2 * second[0],
            )
        if second:
            return first, second[0]
        return (first, 2 * first) if limit == Limit.FIXED else (max(1, first // 2), first)


def read_stakes(typed: str, variants: Collection[Variant]) -> TypedStakes:
    """The words beside the numbers may name a limit, or one of the `variants` to be dealt."""
    text = re.sub(r"\b([npf]l|plo(?=\d\d))(?=\d)", r"\1 ", plain_amount(typed))
    match = _NUMBERS.search(text)
    if not match:
        raise AmountError("“{typed}” is not an amount. Type stakes like 10/20.", typed=excerpt(typed.strip()))
    numbers = _read_numbers(match[0].rstrip(" ,"))
    before = _LEAD_UP.sub("", text[: match.start()])
    words = " ".join(_FILLER.sub("", f"{before} {text[match.end() :]}").split())
    limit = _read_words(words, variants)
    if len(numbers) == 1 and limit in (Limit.NO_LIMIT, Limit.POT):
        # Online, NL200 is the game with a buy-in of 200.
        raise AmountError(
            "“{typed}” could name the big blind or the buy-in. Type both blinds, like 1/2.",
            typed=excerpt(typed.strip()),
        )
    return TypedStakes(numbers, limit, are_blinds=bool(re.search(_BLINDS, text)))


def _read_numbers(text: str) -> tuple[int, ...]:
    parts = [part.strip() for part in _BETWEEN.split(text)]
    if len(parts) == 1:
        parts = _split_without_a_slash(text)
    if len(parts) > 2 or not all(parts):
        raise AmountError("Type the stakes as two numbers, like 10/20.")
    numbers = tuple(map(read_chips, parts))
    if parts[0][-1].isdigit() and re.fullmatch(SUFFIX, suffix := parts[-1][-1]):
        scaled = numbers[0] * read_chips("1" + suffix)
        if scaled <= numbers[1]:
            raise AmountError(
                "“{typed}” could be {small:,}/{big:,} or {scaled:,}/{big:,}. Type the one that you mean.",
                typed=excerpt(text),
                small=numbers[0],
                scaled=scaled,
                big=numbers[1],
            )
    return numbers


def _split_without_a_slash(text: str) -> list[str]:
    """A comma or a space may part two numbers, or mark thousands. A comma may also mark a fraction."""
    if re.fullmatch(r"\d{1,3}( \d{3}){2,}", text):
        return [text]
    if not (match := re.fullmatch(r"(\d+)([, ])(\d+)", text)):
        return list(pair.groups()) if (pair := _SPACED_PAIR.fullmatch(text)) else [text]
    first, mark, second = match.groups()
    are_thousands = len(first) <= 3 and len(second) == 3
    are_stakes = 0 < int(first) <= int(second) <= _WIDEST_RATIO * int(first)
    if second.startswith("0") or not int(first) or (mark == "," and are_thousands and not are_stakes):
        return [text]
    if not are_thousands and (are_stakes or mark == " "):
        return [first, second]
    raise AmountError(
        "“{typed}” could be one number or two: {one} or {first}/{second}. Type the one that you mean.",
        typed=excerpt(text),
        one=first + second if are_thousands else f"{first}.{second}",
        first=first,
        second=second,
    )


def _read_words(words: str, variants: Collection[Variant]) -> Limit | None:
    # Only the brackets are left of “(10/20)”.
    if not words or words == "( )" or limit_called(words):
        return limit_called(words)
    # Players say “1/2 PLO” of any Omaha, but “PLO8” only of hi-lo.
    dealt = {one.key for variant in variants for one in (variant, game_of(variant).default)}
    named = games_called(words)
    limits = {game.limit for game in named if game.variant.key in dealt}
    if len(limits) == 1:
        return limits.pop()
    if named and not limits:
        raise AmountError("The stakes name {game}, which is not the game chosen.", game=named[0].variant.name)
    raise AmountError(
        "I cannot read “{typed}” in the stakes. Type them like 10/20 or 1/2 NL.", typed=excerpt(words)
    )
