"""A PHH text as each hand's fields. Hands are parsed one at a time, so that no file can exhaust memory."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, pairwise
from typing import Any

from games.errors import HistoryError, UserText, excerpt
from games.history.fields import Fields

MAX_HAND_LENGTH = 300_000
MAX_DEPTH = 8
MAX_VALUE_LENGTH = 100

_KEY = r"""[ \t]* (?: [\w-]+ | "(?:[^"\\\n]|\\.)*" | '[^'\n]*' ) [ \t]*"""
# Enough of TOML to find the headings and what is costly to parse. Texts and comments are passed over.
_TOKEN = re.compile(
    rf"""
      "{{3}} (?:[^"\\]|\\.|"(?!""))* "{{0,5}} | '{{3}} (?:[^']|'(?!''))* '{{0,5}}
    | " (?:[^"\\\n]|\\.)* "? | ' [^'\n]* '? | \# [^\n]*
    | (?P<heading> ^ [ \t]* \[ (?![ \t]*\w{{{MAX_VALUE_LENGTH + 1}}}) {_KEY} \] )
    | (?P<open> [\[{{] ) | (?P<close> [\]}}] )
    | (?P<dotted> \. (?: {_KEY} \. ){{{MAX_DEPTH - 1}}} )
    | (?P<long> \b \w{{{MAX_VALUE_LENGTH + 1}}} )
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
# Other formats of hand history, by what shows near the start of a file. The first that fits is named.
_OTHER_FORMATS = {
    "a PokerStars hand history": re.compile(r"^PokerStars [\w ]*#\d", re.MULTILINE | re.IGNORECASE),
    "a poker site's text history": re.compile(r"^Seat \d+: ", re.MULTILINE),
    "an Open Hand History file": re.compile(r'\A[\[\s]*\{\s*"ohh"'),
    "JSON": re.compile(r"\A[\[\s]*\{"),
    "XML": re.compile(r"\A\s*<"),
}
_START_LENGTH = 2_000


def split_hands(text: str, most: int | None = None) -> Iterator[tuple[str, Fields]]:
    """Yields each hand's heading and fields. The one hand of a .phh text is "1"."""
    text = text.removeprefix("\ufeff")
    try:
        yield from _split(text, most)
    except HistoryError:
        for name, mark in _OTHER_FORMATS.items():
            if mark.search(text[:_START_LENGTH]):
                raise HistoryError(
                    "This is {other}. Only PHH is read, from .phh and .phhs files such as /history sends.",
                    other=name,
                ) from None
        raise


def _split(text: str, most: int | None) -> Iterator[tuple[str, Fields]]:
    starts = _starts(text, most)
    parts = (_parse(text, start, end) for start, end in pairwise([*starts, len(text)]))
    top = next(parts)
    if loose := [name for name, value in top.items() if not isinstance(value, dict)]:
        if any(_is_hand(value) for part in (top, next(parts, {})) for value in part.values()):
            raise HistoryError(
                "The field “{typed}” stands above the first hand's [heading]. Move it below.",
                typed=excerpt(loose[0]),
            )
        if len(text) > MAX_HAND_LENGTH:
            raise _too_long(text, 0)
        yield "1", _parse(text, 0, len(text))
        return
    names = set()
    for part in chain([top], parts):
        for name, fields in part.items():
            if name in names:
                raise HistoryError("Two hands have the heading “{typed}”. Renumber one.", typed=excerpt(name))
            if not isinstance(fields, dict):
                raise HistoryError("The heading “{typed}” must be in single brackets.", typed=excerpt(name))
            names.add(name)
            yield name, fields
    if not names:
        raise HistoryError("There is no hand in it.")


def _is_hand(value: object) -> bool:
    return isinstance(value, dict) and "actions" in value


def _starts(text: str, most: int | None) -> list[int]:
    """Lists where each part starts: at 0, and then at each [heading]."""
    starts = [0]
    position = 0
    while heading := _next_heading(text, starts[-1], position):
        if most is not None and len(starts) > most:
            raise HistoryError("The limit is {limit:,} hands a file. Split it into smaller ones.", limit=most)
        starts.append(heading.start())
        position = heading.end()
    return starts


def _next_heading(text: str, start: int, position: int) -> re.Match[str] | None:
    depth = 0
    for token in _TOKEN.finditer(text, position, start + MAX_HAND_LENGTH):
        kind = token.lastgroup
        if kind is None:
            continue
        if kind == "heading" and depth <= 0:
            return token
        if kind == "open":
            depth += 1
        elif kind == "close":
            depth -= 1
        if kind == "dotted" or depth > MAX_DEPTH:
            raise HistoryError(
                "Line {line:,} nests keys or brackets more than {limit} deep.",
                line=_line(text, token.start()),
                limit=MAX_DEPTH,
            )
        if kind == "long":
            raise HistoryError(
                "Line {line:,} has a number or a key of more than {limit} characters.",
                line=_line(text, token.start()),
                limit=MAX_VALUE_LENGTH,
            )
    if len(text) - start > MAX_HAND_LENGTH:
        raise _too_long(text, start)
    return None


def _parse(text: str, start: int, end: int) -> dict[str, Any]:
    try:
        return tomllib.loads(text[start:end], parse_float=Decimal)
    except ArithmeticError:
        raise HistoryError(
            "The hand at line {line:,} has a number with too large an exponent.", line=_line(text, start)
        ) from None
    except ValueError as error:
        above = _line(text, start) - 1
        cause = re.sub(r"(?<=\(at line )\d+", lambda line: str(above + int(line[0])), str(error)[-200:])
        cause = cause.replace("end of document", f"the end of the hand from line {above + 1}")
        raise HistoryError("This is not valid TOML: {cause}.", cause=UserText(cause)) from None


def _too_long(text: str, start: int) -> HistoryError:
    return HistoryError(
        "The hand at line {line:,} is over the limit of {limit:,} characters, or leaves a bracket open.",
        line=_line(text, start),
        limit=MAX_HAND_LENGTH,
    )


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
