"""The signs that phones type in place of plain ones, and those that have no place in a name."""

import re

# Unicode has a full-width form of each visible ASCII character, in the same order.
_FULL_WIDTH = dict(zip(range(0xFF01, 0xFF5F), range(ord("!"), ord("~") + 1), strict=True))
_LOOK_ALIKES = {"‐‑‒–—−": "-", "‘’´": "'", "“”": '"', "、": ",", "。": ".", "×": "x", "➕": "+"}
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_PLAIN_SIGNS: dict[int, int | str] = {
    **_FULL_WIDTH,
    **{ord(sign): plain for signs, plain in _LOOK_ALIKES.items() for sign in signs},
    **dict.fromkeys(map(ord, _INVISIBLE), ""),
}
# These may join two words, as in hi/lo and Hold'em. Brackets and quotation marks may come in pairs.
_JOINS_WORDS = re.compile(r"(?<=[^\W_])(?: ?[-/] ?|[_.']| '|, ?|: |\. )(?=[^\W_])")
_PAIRED = re.compile(r"\(([^()]+)\)|\"([^\"]+)\"|`([^`]+)`")


def has_stray_sign(name: str) -> bool:
    """A stray sign neither joins two words of a name nor ends its sentence."""
    text = _PAIRED.sub(lambda pair: f" {pair[pair.lastindex or 0]} ", plain_signs(name))
    text = _JOINS_WORDS.sub(" ", " ".join(text.split()).removesuffix("."))
    return any(not sign.isalnum() and sign != " " for sign in text)


def plain_signs(typed: str) -> str:
    """Writes the text in lower case, with each sign as an English keyboard has it."""
    return typed.translate(_PLAIN_SIGNS).lower()
