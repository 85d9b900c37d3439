"""Chips and stakes as people type them."""

import re
from fractions import Fraction

from bot.tables.errors import TableError
from games.errors import UserText
from games.variant import Limit
from games.view import View

MAX_CHIPS = 1_000_000_000
_MAX_LENGTH = 40
_SUFFIXES = {"": 1, "k": 1_000, "m": 1_000_000}
_AMOUNT = re.compile(r"\$?\s*([\d.,\s'’_]*\d)\s*([km]?)\s*(?:chips?)?\.?")
_GROUPED = re.compile(r"\d{1,3}([,\s'’_]\d{3})+(\.\d+)?")
_PAIR = re.compile(r"(\$?\d\S*?)(?:,?\s+|,(?=\d+$))(\$?\d\S*)")


def parse_chips(text: str) -> int:
    """`1500`, `1,500`, `1 500` or `1.5k`."""
    typed = text.strip().lower()
    match = _AMOUNT.fullmatch(typed) if len(typed) <= _MAX_LENGTH else None
    digits, suffix = match.groups() if match else ("", "")
    if _GROUPED.fullmatch(digits):
        digits = re.sub(r"[^\d.]", "", digits)
    if not re.fullmatch(r"\d*[.,]?\d+", digits):
        raise TableError("“{typed}” is not an amount. Type one like 1,500 or 1.5k.", typed=_quoted(text))
    if not suffix and re.fullmatch(r"\d+\.\d{3}", digits):
        raise TableError(
            "“{typed}” could be thousands or a fraction. Type it without the dot.", typed=UserText(digits)
        )
    chips = Fraction(digits.replace(",", ".")) * _SUFFIXES[suffix]
    if chips.denominator != 1:
        raise TableError("Chips are whole numbers, and “{typed}” is not one.", typed=UserText(text.strip()))
    if chips > MAX_CHIPS:
        raise TableError("The most for any amount is {most:,} chips.", most=MAX_CHIPS)
    return int(chips)


def parse_stakes(text: str, limit: Limit) -> tuple[int, int]:
    """`10/20`, or one number for the small bet (in fixed limit) or the big blind."""
    parts = re.split(r"\s*(?:[/\\:–-]|\bto\b)\s*", text.strip())
    if len(parts) == 1 and (pair := _PAIR.fullmatch(parts[0])):
        if not _GROUPED.fullmatch(parts[0].removeprefix("$")):
            parts = list(pair.groups())
        elif "," not in parts[0]:
            raise TableError(
                "“{typed}” could be one number or two. Use a slash, like 50/100.", typed=_quoted(text)
            )
    if len(parts) > 2 or not all(parts):
        raise TableError("Type the stakes as two numbers, like 10/20.")
    first = parse_chips(parts[0])
    if len(parts) == 2:
        return first, parse_chips(parts[1])
    return (first, 2 * first) if limit is Limit.FIXED else (max(1, first // 2), first)


def pot_raise(view: View, share: Fraction) -> int:
    """Call, then raise by this share of the pot, kept within what is legal."""
    allowed = view.legal.raise_to
    total = view.price + int((view.pot + view.legal.cost) * share)
    return min(max(total, allowed[0]), allowed[-1])


def parse_wager(text: str, view: View) -> int:
    """The total to bet or raise to: an amount, `min`, `half pot`, `pot`, `max` or `all in`."""
    allowed = view.legal.raise_to
    if not allowed or view.actor is None:
        raise TableError("You cannot raise now.")
    named = {
        "min": allowed[0],
        **dict.fromkeys(("half", "halfpot", "1/2pot", "½pot"), pot_raise(view, Fraction(1, 2))),
        "pot": pot_raise(view, Fraction(1)),
        "max": allowed[-1],
        **dict.fromkeys(("allin", "all", "shove"), view.stacks[view.actor] + view.bets[view.actor]),
    }
    typed = re.sub(r"^\s*(?:bet|raise)?\s*(?:to\b)?", "", text.lower())
    return named.get(re.sub(r"[\s.!-]", "", typed)) or parse_chips(typed)


def _quoted(text: str) -> UserText:
    return UserText(text.strip()[:20])
