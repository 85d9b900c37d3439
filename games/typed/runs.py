"""Runs of classes: `QQ+`, `TT-`, `77-TT`, `A5s-2s`, `AK-87s`, `JT98-7654`."""

import re

from games.cards import ACE, CLUBS, KING, QUEEN, card_of
from games.errors import CardError, excerpt
from games.odds.hand_range import RangePart
from games.typed.cards import RANK, RANKS, capitals
from games.typed.classes import SUITEDNESS, ambiguous_hand, not_a_range, pattern_name, read_pattern
from games.variant import Variant

_OPEN_RUN = re.compile(rf"({RANK}{{2,}})(x*)({SUITEDNESS})?([+-])")
_CLOSED_RUN = re.compile(rf"({RANK}{{2,}})(x*)({SUITEDNESS})?-({RANK}+)(x*)({SUITEDNESS})?")
_ACES_LOW = RANKS[-1] + RANKS[:-1]


def is_run(text: str) -> bool:
    return bool(_CLOSED_RUN.fullmatch(text) or _OPEN_RUN.fullmatch(text))


def read_run(variant: Variant, text: str) -> RangePart:
    if closed := _CLOSED_RUN.fullmatch(text):
        first, others, suits, last, last_others, last_suits = closed.groups("")
        if others != last_others or (suits and last_suits and suits != last_suits) or first == last:
            raise not_a_range(text)
        ending = others + (suits or last_suits)
        if len(last) < len(first) and variant.hole_cards > 2:
            raise ambiguous_hand(text, first + last, f"{first}-{first[: -len(last)]}{last}")
        if len(last) == 1:
            last = last * 2 if first[0] == first[1] else first[0] + last
    elif opened := _OPEN_RUN.fullmatch(text):
        first, others, suits, sign = opened.groups("")
        ending = others + suits
        last = _far_end(variant, first, ending, sign)
    else:
        raise not_a_range(text)
    if variant.hole_cards == 2:
        first = _high_first(first)
        last = _high_first(last)
    steps = _steps(variant, first, last)
    if not steps:
        raise not_a_range(text)
    patterns = tuple(read_pattern(variant, ranks + ending) for ranks in steps)
    start = pattern_name(variant, patterns[0])
    if text.endswith("+"):
        return RangePart(f"{start}+", patterns)
    if len(patterns) == 1:
        return RangePart(start, patterns)
    return RangePart(f"{start}-{pattern_name(variant, patterns[-1])}", patterns)


def _far_end(variant: Variant, ranks: str, ending: str, sign: str) -> str:
    """Finds where a run that ends in a plus or a minus stops."""
    if _low_cards_win(variant):
        raise CardError(
            "Low cards win in {game}, so “{typed}” could run either way. Type both ends, like 732-762.",
            game=variant.name,
            typed=excerpt(capitals(ranks + ending + sign)),
        )
    if len(set(ranks)) == 1:
        return (RANKS[-1] if sign == "+" else RANKS[0]) * len(ranks)
    if len(ranks) > 2:
        raise not_a_range(ranks + ending + sign)
    low, high = sorted(ranks, key=RANKS.index)
    below = RANKS[RANKS.index(high) - 1]
    kicker, connectors = (below, "ak") if sign == "+" else (RANKS[0], "32")
    if low == below and high not in ("a", connectors[0]):
        # Some programs move only the lower card, and others both.
        start = high + low + ending
        one_moves = start if kicker == low else f"{start}-{high}{kicker}{ending}"
        raise ambiguous_hand(start + sign, one_moves, f"{start}-{connectors}{ending}")
    return high + kicker if ranks[0] == high else kicker + high


def _low_cards_win(variant: Variant) -> bool:
    return not variant.board_cards and _beats(variant, QUEEN, KING)


def _beats(variant: Variant, rank: int, other: int) -> bool:
    strength = variant.rankings[0].strength
    return strength((card_of(rank, CLUBS),)) > strength((card_of(other, CLUBS),))


def _high_first(ranks: str) -> str:
    return "".join(sorted(ranks, key=RANKS.index, reverse=True))


def _steps(variant: Variant, first: str, last: str) -> list[str]:
    """Lists the classes from one end to the other, or none unless the ranks that move do so together."""
    if len(first) != len(last):
        return []
    has_low_aces = _low_cards_win(variant) and _beats(variant, ACE, KING)
    order = _ACES_LOW if has_low_aces else RANKS
    distances = [order.index(end) - order.index(start) for start, end in zip(first, last, strict=True)]
    if len(set(distances) - {0}) > 1 or len(set(first)) != len(set(last)):
        return []
    length = max(*map(abs, distances), 1)
    steps = [
        "".join(
            order[order.index(start) + distance * step // length]
            for start, distance in zip(first, distances, strict=True)
        )
        for step in range(length + 1)
    ]
    # A rank that passes another on its way would make a pair that neither end has.
    return [ranks for ranks in dict.fromkeys(steps) if len(set(ranks)) == len(set(first))]
