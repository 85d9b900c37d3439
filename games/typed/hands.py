"""Hands as people type them: cards, ranks alone where suits play no part, and for odds, ranges."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.cards import DECK, Card, Cards, parse_ranks, plural, refuse_repeats
from games.errors import CardError, excerpt
from games.odds.hand_range import HandRange, Holding, Places, RandomHand
from games.typed.cards import RANK, ignores_suits, needs_suits, ranks_in_letters, read_cards, tidy
from games.typed.names import nearest
from games.typed.ranges import read_range
from games.variant import Variant

MAX_HANDS = 10
# “Fives” and “sevens” have a v too.
VERSUS = re.compile(r"(?i)versus|against|\bcontra\b|v(?!e)(?:/s|\.?s)?\.?")
# The slash that closes a weight, as in [50]AKs[/50], parts nothing.
SIGN_BETWEEN_HANDS = re.compile(r"(?<!\[)/|[|;\n]")
_RANDOM = re.compile(
    r"(?:an? )?(?:random|any|unknown)(?: ?(?:hand|two|2))?(?: cards)?|rand|atc|[x*]+(?: [x*]+)*"
)


class Suitless(Card):
    """A card that was typed by its rank alone. Its suit is any that was free, and is not shown."""

    __slots__ = ()

    def __str__(self) -> str:
        return super().__str__()[:-1]


class TypedDeal(NamedTuple):
    """What is known of one deal."""

    hands: tuple[Holding, ...]
    board: Cards
    dead: Cards


def split_hands(typed: str) -> list[str]:
    """Splits two or more hands at `vs`, or else at slashes, bars, semicolons or new lines."""
    # Each hand of a pasted list may end in a comma or a semicolon.
    typed = re.sub(r",(?=\r?\n)", "", typed).strip().removesuffix(";")
    if VERSUS.search(typed):
        hands = [hand.strip() for hand in VERSUS.split(typed)]
    elif sign := SIGN_BETWEEN_HANDS.search(typed):
        between = r"(?<!\[)/" if sign[0] == "/" else re.escape(sign[0]) + r"\s*"
        hands = [hand.strip() for hand in re.split(between, typed)]
    else:
        hands = [typed]
    if not 2 <= len(hands) <= MAX_HANDS or not all(hands):
        raise CardError(
            "Give 2 to {most} hands with “vs” between them, like As 2d 3h 4c vs Kc Qd 9h 2s.", most=MAX_HANDS
        )
    return hands


def read_showdown(variant: Variant, hands: Sequence[str], board: str = "") -> tuple[list[Cards], Cards]:
    """Reads the hands and the board. Hands may share cards, since they need not be of one deal."""
    shared = _read_cards(variant, board)
    dealt = [_give_suits([_read_hand(variant, hand), shared]) for hand in hands]
    return [hole for hole, _ in dealt], dealt[0][1]


def read_deal(variant: Variant, hands: Sequence[str], board: str = "", dead: str = "") -> TypedDeal:
    """Reads a deal for odds, where a hand may also be a class, a range or `random`."""
    held = [_read_holding(variant, hand) for hand in hands]
    known = [one if isinstance(one, tuple) else () for one in held]
    *holes, shared, gone = _give_suits([*known, _read_cards(variant, board), _read_cards(variant, dead)])
    holdings = (hole if isinstance(one, tuple) else one for one, hole in zip(held, holes, strict=True))
    return TypedDeal(tuple(holdings), shared, gone)


def read_followed(variant: Variant, typed: str) -> Variant:
    """Puts changing wilds on the typed rank. The rank that is always wild may be typed with it."""
    if not typed.strip():
        return variant
    if not variant.changing_wilds:
        raise CardError("The wilds of {game} do not change, so leave out wild.", game=variant.name)
    leader = variant.changing_wilds.leader
    ranks = parse_ranks(typed)
    others = [rank for rank in ranks if rank != leader]
    if not ranks or len(others) > 1:
        raise CardError("“{typed}” is not one rank. Type one like 7 or K.", typed=excerpt(typed.strip()))
    return variant.following(others[0] if others else leader)


def _read_holding(variant: Variant, typed: str) -> Places | HandRange | RandomHand:
    _refuse_another_sign(typed)
    text = tidy(typed)
    if not text:
        return ()
    if _RANDOM.fullmatch(text) or text == RandomHand().name.lower():
        return RandomHand()
    if nearest(typed, ["random"]):
        # Translators: "random" is the word to type, so keep it.
        raise CardError("“{typed}” is not a hand. Did you mean random?", typed=excerpt(typed.strip()))
    return read_range(variant, typed)


def _read_hand(variant: Variant, typed: str) -> Places:
    """Reads one hand for a showdown, where a list or a run has no place."""
    _refuse_another_sign(typed)
    places = _read_cards(variant, typed)
    if re.search(rf"{RANK}{{2}} ?[,-] ?{RANK}{{2}}", ranks_in_letters(tidy(typed))):
        raise CardError(
            "“{typed}” looks like several hands. Type one, like 8-6-4-3-2, and put vs between hands.",
            typed=excerpt(typed.strip()),
        )
    return places


def _refuse_another_sign(typed: str) -> None:
    if SIGN_BETWEEN_HANDS.search(typed.strip()):
        raise CardError(
            "“{typed}” could be two players or one range. Put vs between players and commas in a range, "
            "like JJ vs QQ+, AK.",
            typed=excerpt(" ".join(typed.split())),
        )


def _read_cards(variant: Variant, typed: str) -> Places:
    places = read_cards(typed)
    if not ignores_suits(variant) and any(len(place) > 1 for place in places):
        raise needs_suits(variant, typed)
    return places


def _give_suits(groups: Sequence[Places]) -> list[Cards]:
    """Each card that was typed without a suit takes one that no other card has."""
    named = [place[0] for places in groups for place in places if len(place) == 1]
    refuse_repeats(named)
    free = set(DECK) - set(named)

    def card(place: Cards) -> Card:
        if len(place) == 1:
            return place[0]
        if (first := min(free.intersection(place), default=None)) is None:
            # Translators: {rank} is a rank in the plural, such as "kings".
            raise CardError(
                "That is more than four {rank}, and a deck has only four.", rank=plural(place[0].rank)
            )
        free.remove(first)
        return Suitless(first)

    return [tuple(map(card, places)) for places in groups]
