"""Chips as people type them, with either a point or a comma for the decimal mark."""

import re
import unicodedata
from fractions import Fraction

from games.errors import AmountError, NotAnAmount, excerpt
from games.language import current_language
from games.typed.other_languages import amount_in_english
from games.typed.signs import plain_signs

MAX_CHIPS = 1_000_000_000
MAX_LENGTH = 60
_SUFFIXES = {"": 1, "k": 1_000, "만": 10_000, "m": 1_000_000}
SUFFIX = f"[{''.join(_SUFFIXES)}]"  # As a pattern.
# In these two patterns a dollar stands for every sign and word of money.
_BESIDE_A_NUMBER = re.compile(
    rf"(?<![\d.])\$ ?(?=[.,]?\d)|(?:(?<=\d)|(?<=\d{SUFFIX})|(?<=\d {SUFFIX})) *\$(?![.,]?\d)"
)
_INSIDE_A_NUMBER = re.compile(r"[^$]*\d[ ,]?\$ ?\d{3}[^$]*")
_MONEY = re.compile(
    r"\b(?:us|ca?|au?|r|mx)\$|(?<![a-z])(?:chips?|dollars?|bucks|euros?|pounds?|usd|eur|gbp)(?![a-z])"
)
# Digits in threes with one kind of mark between them, and perhaps decimals after another: 1.500,00.
_GROUPED = re.compile(
    r"(?P<whole>(?!0)\d{1,3}(?P<mark>[,. '_])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)


def plain_amount(typed: str) -> str:
    """Drops capitals, extra spaces, currency and a closing stop. A text that is too long becomes empty."""
    if len(typed.strip()) > MAX_LENGTH:
        return ""
    text = _MONEY.sub("$", amount_in_english(" ".join(plain_signs(typed).split())))
    # A cent is not a chip, so its sign stays, to be refused. So does money that is beside no number.
    text = "".join("$" if unicodedata.category(one) == "Sc" and one != "¢" else one for one in text)
    if not _INSIDE_A_NUMBER.fullmatch(text):
        text = _BESIDE_A_NUMBER.sub(" ", text)
    return re.sub(r" ?[.!]+$", "", " ".join(text.split()))


def read_chips(typed: str) -> int:
    """Reads `1500`, `1,500`, `1 500`, `€1.500,00`, `1.5k` or `1,5k`."""
    match = re.fullmatch(rf"(.*\d) ?({SUFFIX}?)", plain_amount(typed))
    number = read_number(match[1], is_multiplier=bool(match[2])) if match else None
    if not match or number is None:
        raise NotAnAmount(
            "“{typed}” is not an amount. Type one like {chips:,} or {thousands:g}k.",
            typed=excerpt(typed.strip()),
            chips=1500,
            thousands=1.5,
        )
    chips = number * _SUFFIXES[match[2]]
    if chips.denominator != 1:
        raise AmountError("Chips are whole numbers, and “{typed}” is not one.", typed=excerpt(typed.strip()))
    return within_limit(int(chips))


def within_limit(chips: int) -> int:
    if chips > MAX_CHIPS:
        raise AmountError("The most for any amount is {most:,} chips.", most=MAX_CHIPS)
    return chips


def read_number(digits: str, *, is_multiplier: bool) -> Fraction | None:
    """A multiplier, as of `k` or of the pot, may well be a fraction. A count of chips may not."""
    grouped = _GROUPED.fullmatch(digits)
    is_decimal = re.fullmatch(r"\d*[.,]?\d+", digits)
    if grouped and is_decimal:
        # One mark before three digits is a thousands mark in some countries and a decimal one in others.
        has_decimal_comma = current_language().decimal_mark == ","
        if is_multiplier:  # Spanish speakers write decimals both ways.
            is_clear = grouped["mark"] == "." and not has_decimal_comma
        else:
            is_clear = (grouped["mark"] == ".") == has_decimal_comma
        if not is_clear:
            raise AmountError(
                "“{typed}” could be thousands or a fraction: {whole} or {fraction:g}. "
                "Type the amount in full, with no dot or comma.",
                typed=excerpt(digits),
                whole=int(re.sub(r"\D", "", digits)),
                fraction=float(digits.replace(",", ".")),
            )
        if is_multiplier:
            return Fraction(digits)
    if grouped:
        return Fraction(re.sub(r"\D", "", grouped["whole"]) + "." + (grouped["part"] or "0"))
    return Fraction(digits.replace(",", ".")) if is_decimal else None
