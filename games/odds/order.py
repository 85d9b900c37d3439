"""The order of each game's starting hands, which says what “the best 15%” is."""

from collections import defaultdict
from enum import StrEnum
from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random

from games.cards import DECK, Cards, encode
from games.language import Phrase
from games.odds.estimate import estimated_share
from games.players.reading.holdings import cards_to_come
from games.players.reading.rating import rate_draw, rating
from games.players.reading.runout import deal
from games.variant import Variant

MOST_ORDERED = 40_000  # A game with more starting hands has a sample of this many put in order.
# Printed by tools/holdem_order.py.
_HOLDEM_ORDER = """
AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo AQo ATs AJo 66 KQs A9s KJs ATo A8s KTs KQo A7s A9o 55 KJo QJs
A5s K9s A8o A6s KTo A4s QTs A7o A3s K8s QJo A5o K9o A6o JTs Q9s A2s K7s 44 QTo A4o K6s A3o K8o Q8s K5s
J9s JTo Q9o K7o A2o K4s J8s Q7s K6o K3s 33 T9s Q8o K5o Q6s K2s J9o Q5s J7s T8s K4o J8o Q7o Q4s K3o T9o
Q3s Q6o T7s J6s 98s K2o 22 J5s Q5o J7o Q2s T8o J4s 97s Q4o T6s J3s Q3o 87s T7o J6o 98o J2s J5o 96s T5s
Q2o T4s J4o 86s 97o T6o 95s 76s T3s J3o 87o T2s 85s J2o 96o T5o 75s 94s 65s T4o 93s 86o 84s 95o 76o 92s
T3o 74s 54s 85o 64s T2o 83s 75o 94o 65o 82s 93o 73s 53s 63s 84o 92o 74o 43s 54o 72s 64o 52s 62s 83o 42s
73o 82o 53o 32s 63o 43o 72o 52o 62o 42o 32o
"""
_HOLDEM_PLACES = {name: place for place, name in enumerate(_HOLDEM_ORDER.split())}


class HandOrder(StrEnum):
    """How starting hands are ordered. Show one as `tr(order)`."""

    EQUITY = Phrase("The best hands are those that win most against one random hand.")
    ESTIMATE = Phrase("The best hands are those estimated to win most against one random hand.")
    SHOWDOWN = Phrase("The best hands are those that would win a showdown as dealt.")
    RATING = Phrase("The best hands are those that the computer players rate highest as dealt.")


def order_of(variant: Variant) -> HandOrder:
    if variant.hole_cards == 2:
        return HandOrder.EQUITY
    if variant.board_cards:
        return HandOrder.ESTIMATE
    ranking, *other_half = variant.rankings
    is_stud_low = variant.bring_in is not None and ranking.ignores_suits
    if not other_half and (ranking.wants_every_suit or is_stud_low):
        return HandOrder.SHOWDOWN
    return HandOrder.RATING


def starting_cards(variant: Variant) -> int:
    first = variant.streets[0]
    return first.down + first.up


def starting_hands(variant: Variant) -> int:
    return comb(len(DECK), starting_cards(variant))


def class_of(hand: Cards) -> str:
    """Names two cards without their suits: `AA`, `AKs` or `AKo`."""
    high, low = sorted(hand, reverse=True)
    ranks = encode((high, low))[::2]
    if high.rank == low.rank:
        return ranks
    return ranks + ("s" if high.suit == low.suit else "o")


@lru_cache(4)
def best_first(variant: Variant) -> list[list[Cards]]:
    """Lists the starting hands, or a sample of them, in groups of equal worth."""
    size = starting_cards(variant)
    if starting_hands(variant) <= MOST_ORDERED:
        hands: list[Cards] = list(combinations(DECK, size))
    else:
        rng = Random(0)
        sample: set[Cards] = set()
        while len(sample) < MOST_ORDERED:
            sample.add(tuple(sorted(deal(size, DECK, (), rng))))
        hands = sorted(sample)
    groups = defaultdict(list)
    for hand in hands:
        groups[_worth(variant, hand)].append(hand)
    return [groups[worth] for worth in sorted(groups, reverse=True)]


def _worth(variant: Variant, hand: Cards) -> float:
    order = order_of(variant)
    if order is HandOrder.EQUITY:
        return -_HOLDEM_PLACES[class_of(hand)]
    if order is HandOrder.ESTIMATE:
        return estimated_share(variant, hand)
    if order is HandOrder.SHOWDOWN:
        return variant.rankings[0].strength(hand)
    if variant.draws:
        return rate_draw(variant, hand, variant.draws)
    return rating(variant)(hand, (), cards_to_come(variant, 0))
