"""Ranges in players' notation: `QQ+, A5s-2s, AKo:0.5`, or `the best 15%`."""

import re
from collections.abc import Sequence

from games.errors import CardError, excerpt
from games.language import tr
from games.odds.hand_range import BestHands, HandClass, HandRange, Pattern, Places, RangePart
from games.odds.order import starting_cards
from games.typed.badugi_classes import read_badugi_class
from games.typed.cards import CARD, RANK, RANKS, SUIT, capitals, ignores_suits, ranks_in_letters
from games.typed.classes import (
    ambiguous_hand,
    join_suitedness,
    not_a_range,
    pattern_name,
    read_lettered_suits,
    read_pattern,
)
from games.typed.notation import NUMBER, in_notation
from games.typed.runs import is_run, read_run
from games.variant import Variant

_BEST = re.compile(rf"(?:the )?(?:(?:best|top) ?)?(?:({NUMBER})%?-)?({NUMBER})%(?: of (?:all )?hands)?")
_WEIGHTED = re.compile(rf"(.+?)([:@])({NUMBER})(%?)")
_RANK_GROUP = re.compile(rf"{RANK}{{2,}}")
_ONE_CARD = re.compile(rf"[{RANKS}x](?: ?{SUIT})?")
_EXACT_CARDS = re.compile(rf"(?:{RANK} ?{SUIT} ?)+")


def read_range(variant: Variant, typed: str) -> Places | HandRange:
    """Reads a range, or one hand if every card is named. Where suits play no part, a rank names a card."""
    items = _split_at_commas(variant, in_notation(typed))
    parts = [_read_part(variant, word) for item in items for word in _split_at_spaces(variant, item)]
    first, *others = (one for part in parts for one in part.classes)
    is_alone = not others and parts[0].weight == 1
    if is_alone and isinstance(first, Pattern) and (first.is_exact or ignores_suits(variant)):
        return first.places
    are_exact = all(_EXACT_CARDS.fullmatch(ranks_in_letters(part.name.lower())) for part in parts)
    separator = " or " if are_exact and variant.hole_cards > 2 else ", "
    return HandRange(separator.join(part.name for part in parts), _comparable(variant, parts))


def _split_at_commas(variant: Variant, text: str) -> list[str]:
    items = [item.strip() for item in re.split(r",? (?:or|and) |,", text)]
    if not all(items):
        raise CardError(
            "“{typed}” has a comma too many. Type a list like QQ+, AKs.", typed=excerpt(capitals(text))
        )
    if len(items) == 1 or " or " in text:
        return items
    groups = [ranks_in_letters(item) for item in items]
    count = sum(map(_count_cards, groups))
    if all(_ONE_CARD.fullmatch(group) for group in groups):
        is_part_of_omaha = variant.board_cards and count < variant.hole_cards
        if is_part_of_omaha and not any(_EXACT_CARDS.fullmatch(group) for group in groups):
            raise _one_hand_or_several(text, groups)
        return [" ".join(groups)]
    if all(_EXACT_CARDS.fullmatch(group) for group in groups) and count <= variant.hole_cards:
        if sum(_count_cards(group) > 1 for group in groups) > 1:
            raise _one_hand_or_several(text, groups)
        return [" ".join(groups)]
    if any(_ONE_CARD.fullmatch(group) for group in groups):
        raise not_a_range(text)
    return items


def _split_at_spaces(variant: Variant, item: str) -> list[str]:
    """Spaces part the items of a list where the words cannot be the cards of one hand."""
    unweighted = weighted[1] if (weighted := _WEIGHTED.fullmatch(item)) else item
    if _BEST.fullmatch(unweighted) or read_badugi_class(variant, ranks_in_letters(unweighted)):
        return [item]
    # Weights and percentages keep their digits: their 10 is not a rank.
    pieces = re.split(rf"([:@]{NUMBER}%?|(?:{NUMBER}-)?{NUMBER}%)", item)
    pieces[::2] = [join_suitedness(ranks_in_letters(piece)) for piece in pieces[::2]]
    text = "".join(pieces)
    if _EXACT_CARDS.fullmatch(text) or all(map(_ONE_CARD.fullmatch, text.split())):
        # Too many cards are more likely a missing “vs” than a list.
        return [text]
    if unclear := re.search(rf"({RANK}{{2}}\S*) ({NUMBER}%)(?!\S)", text):
        raise ambiguous_hand(unclear[0], f"{unclear[1]}:{unclear[2]}", f"{unclear[1]}, {unclear[2]}")
    if variant.hole_cards == 2:
        text = re.sub(rf"(?<!\S)({RANK})-({RANK})s(?![\w-])", r"\1\2s", text)  # Books write K-Qs for KQs.
        text = re.sub(rf"(?<!\S)({CARD}) ({CARD})(?= )|(?<= )({CARD}) ({CARD})$", r"\1\3-\2\4", text)
    words = text.split()
    if len(words) == 1 or any(_ONE_CARD.fullmatch(re.split("[:@]", word)[0]) for word in words):
        return [text]
    has_range_sign = any(re.search("[%:@]", word) or is_run(word) for word in words)
    if has_range_sign or _count_cards(text) > variant.hole_cards:
        return words
    if len(set(map(len, words))) == 1 and all(map(_RANK_GROUP.fullmatch, words)):
        raise _one_hand_or_several(text, words)
    return [text]


def _read_part(variant: Variant, text: str) -> RangePart:
    weighted = _WEIGHTED.fullmatch(text)
    if not weighted:
        return _read_hands(variant, text)
    hands, sign, digits, percent = weighted.groups()
    weight = float(digits)
    if percent or sign == "@" or weight > 1:
        weight /= 100
    if weight > 1:
        raise CardError(
            "The weight in “{typed}” is over 100%. Type one like AKs:50%.", typed=excerpt(capitals(text))
        )
    part = _read_hands(variant, hands)
    return RangePart(f"{part.name}:{100 * weight:g}%", part.classes, weight)


def _read_hands(variant: Variant, text: str) -> RangePart:
    if best := _BEST.fullmatch(text):
        return _best_hands(variant, text, float(best[1] or 0), float(best[2]))
    text = ranks_in_letters(text)
    if badugis := read_badugi_class(variant, text):
        return badugis
    if lettered := read_lettered_suits(variant, text):
        return lettered
    if is_run(text):
        return read_run(variant, text)
    if re.search("[+%:@!]", text):
        raise not_a_range(text)
    pattern = read_pattern(variant, text)
    return RangePart(pattern_name(variant, pattern), (pattern,))


def _best_hands(variant: Variant, text: str, start: float, end: float) -> RangePart:
    if not start < end <= 100:
        raise CardError(
            "“{typed}” is not a part of all hands. Type one like 15% or 5%-15%.", typed=excerpt(text)
        )
    percent = f"{start:g}%-{end:g}%" if start else f"{end:g}%"
    # Translators: {percent} is like "15%", of all starting hands. Players type this back, so keep its words.
    name = tr("the best {percent}", percent=percent)
    return RangePart(name, (BestHands(variant, start / 100, end / 100),))


def _comparable(variant: Variant, parts: Sequence[RangePart]) -> tuple[RangePart, ...]:
    """In stud, every hand of a range gets as many cards as the longest, so that they count alike."""
    if not variant.bring_in:
        return tuple(parts)
    classes = [one for part in parts for one in part.classes]
    size = max(one.size if isinstance(one, Pattern) else starting_cards(variant) for one in classes)

    def filled(one: HandClass) -> HandClass:
        if not isinstance(one, Pattern):
            return one
        return one._replace(others=size - len(one.places))

    return tuple(part._replace(classes=tuple(map(filled, part.classes))) for part in parts)


def _count_cards(text: str) -> int:
    return len(re.findall(f"[{RANKS}x]", text))


def _one_hand_or_several(text: str, groups: Sequence[str]) -> CardError:
    return ambiguous_hand(text, "".join(groups), " or ".join(groups))
