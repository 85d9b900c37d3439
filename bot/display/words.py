"""Small pieces of Discord text, and keeping users' text from becoming markup."""

import re
from collections.abc import Iterable
from datetime import datetime

from games.errors import PokerError, UserText
from games.stakes import Stakes
from games.variant import Limit

CARDS = re.compile(r"(?:(?:10|[2-9JQKA])[♠♥♦♣] )*(?:10|[2-9JQKA])[♠♥♦♣]")
_SUIT = re.compile("[♠♥♦♣]")
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:.-]")
_BREAK = "\u200b"


def escape(text: str) -> str:
    """No markdown, mention, link or emoji code, and nothing that `code_cards` would take for a card."""
    return re.sub("[@/♠♥♦♣]", rf"{_BREAK}\g<0>{_BREAK}", _MARKUP.sub(r"\\\g<0>", text))


def refusal(error: PokerError) -> str:
    """Its sentence, with whatever somebody typed kept as text."""
    values = {name: _as_markup(value) for name, value in error.values.items()}
    return plain_suits(error.sentence.format_map(values) if values else error.sentence)


def _as_markup(value: object) -> object:
    if isinstance(value, UserText):
        return escape(value)
    if isinstance(value, PokerError):
        return refusal(value)
    return countdown(value.timestamp()) if isinstance(value, datetime) else value


def code_cards(text: str) -> str:
    """Set cards off as code, where Discord does not swap suits for its own emoji."""
    return plain_suits(CARDS.sub(r"`\g<0>`", text))


def plain_suits(text: str) -> str:
    """As emoji, spades and clubs are both near black, and vanish on a dark theme."""
    return _SUIT.sub("\\g<0>\ufe0e", text)


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "−") if chips else "0"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    """`45 s`, `10 minutes` or `24 hours`: in the largest unit of which there are at least two."""
    if seconds >= 2 * 3600 or seconds == 3600:
        return counted(round(seconds / 3600), "hour")
    return counted(round(seconds / 60), "minute") if seconds >= 180 else f"{round(seconds)} s"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def countdown(moment: float) -> str:
    """Discord counts this down by itself, with no edits."""
    return f"<t:{round(moment)}:R>"


def time_of_day(moment: float) -> str:
    """In each reader's own time zone."""
    return f"<t:{round(moment)}:t>"


def stakes_text(stakes: Stakes) -> str:
    if stakes.limit is Limit.FIXED:
        text = f"fixed limit {stakes.small_bet:,}/{stakes.big_bet:,}"
    else:
        text = f"{stakes.limit}, blinds {stakes.small_blind:,}/{stakes.small_bet:,}"
    return f"{text}, ante {stakes.ante:,}" if stakes.ante else text


def channel_links(channel_ids: Iterable[int]) -> str:
    return " ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def small_print(*parts: str) -> str:
    """Empty if there is nothing to say."""
    return f"-# {' · '.join(filter(None, parts))}" if any(parts) else ""


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
