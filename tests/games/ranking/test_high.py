from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise, product
from random import Random

import pytest

from games import rank_hand
from games.cards import DECK, parse_cards
from games.ranking.high import High
from games.variants.baseball import THREES_AND_NINES_WILD as BASEBALL

WILD_RANKS = (3, 9)
KINDS = [
    *("a high card", "a pair", "two pair", "three of a kind", "a straight", "a flush"),
    *("a full house", "four of a kind", "a straight flush", "five of a kind"),
]
SHAPES = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7, (5,): 9}


def plain_five(ranks, one_suit):
    counts = Counter(ranks)
    ordered = tuple(sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))
    kind = SHAPES[tuple(sorted(counts.values(), reverse=True))]
    if kind:
        return kind, ordered  # A flush holds no rank twice.
    if ordered == (14, 5, 4, 3, 2):
        return 8 if one_suit else 4, (5, 4, 3, 2, 14)
    if ordered[0] - ordered[4] == 4:
        return 8 if one_suit else 4, ordered
    return 5 if one_suit else 0, ordered


@cache
def try_every_substitution(naturals, one_suit):
    """Every rank for every wild. Following suit never hurts a wild, so it always does."""
    stand_ins = combinations_with_replacement(range(2, 15), 5 - len(naturals))
    return max(plain_five(naturals + ranks, one_suit) for ranks in stand_ins)


def plain_best(cards, wild_ranks):
    hands = []
    for five in combinations(sorted(cards), 5):
        naturals = [card for card in five if card.rank not in wild_ranks]
        one_suit = len({card.suit for card in naturals}) <= 1
        hands.append(try_every_substitution(tuple(card.rank for card in naturals), one_suit))
    return max(hands)


def test_all_2598960_baseball_hands_give_the_known_counts():
    kinds = Counter()
    for strength, count in Counter(map(BASEBALL.strength, combinations(DECK, 5))).items():
        kinds[BASEBALL.category_names[BASEBALL.read(strength)[0]]] += count
    assert kinds.total() == 2_598_960
    assert [kinds[kind] for kind in reversed(KINDS)] == [
        *(8_152, 11_464, 130_552, 18_480, 26_592),
        *(89_400, 631_920, 71_280, 1_141_920, 469_200),
    ]


@pytest.mark.parametrize(
    ("size", "wild_ranks"),
    [
        *product(range(5, 12), [WILD_RANKS]),
        *product((5, 7), [(), *((rank,) for rank in range(2, 15))]),
        *product((5, 7, 11), [(2, 14), (4, 5), (10, 13), (2, 3, 4), (5, 10, 14), (12, 13, 14), (3, 7, 9)]),
    ],
    ids=str,
)
def test_ranking_agrees_with_trying_every_substitution(size, wild_ranks):
    ranking, rng, hands = High(wild_ranks), Random(size), []
    for _ in range(600 if size < 8 else 150):
        # Decks with few suits or ranks make the rare hands common.
        suits, ranks = rng.choice(((4, 13), (4, 13), (2, 13), (1, 13), (4, 4)))
        chosen = rng.sample(range(2, 15), ranks)
        cards = tuple(rng.sample([card for card in DECK if card.suit < suits and card.rank in chosen], size))
        expected, strength = plain_best(cards, wild_ranks), ranking.strength(cards)
        assert ranking.read(strength) == expected, cards
        assert len(ranking.rank(cards).cards) == 5
        hands.append((expected, strength))
    for (worse, weaker), (better, strength) in pairwise(sorted(hands)):
        assert strength == weaker if better == worse else strength > weaker


@pytest.mark.parametrize(
    ("cards", "counts_as"),
    [
        ("6c 7d 8h 3s Td Kc 2h", "ten-high straight"),
        ("3c 3d 3h 9s 9c", "five aces"),
        ("3c 3d 3h 9s 9c Kd Kh", "five aces"),
        ("Ah 3c 8h 6h 2h", "flush A-K-8-6-2"),
        ("Ac 2d 3h 4s 5c", "five-high straight"),
        ("Qc Kd Ah 2s 3c", "pair of aces with K-Q-2"),
        ("Th Jh Qh 9c 3d", "royal flush"),
    ],
)
def test_what_a_baseball_hand_counts_as(cards, counts_as):
    assert str(rank_hand("baseball", cards)) == counts_as


def test_a_natural_hand_ties_the_same_hand_made_with_wilds():
    assert rank_hand("baseball", "Kc Kd Kh 7s 2c") == rank_hand("baseball", "Ks 3d 9h 7c 2d")


@pytest.mark.parametrize(
    ("cards", "stand_ins"), [("6c 7d 8h 3s Td Kc 2h", {"3♠": "9"}), ("Ah 3c 8h 6h 2h", {"3♣": "K♥"})]
)
def test_a_showdown_says_what_each_wild_stood_for(cards, stand_ins):
    assert {str(wild): name for wild, name in BASEBALL.rank(parse_cards(cards)).stand_ins} == stand_ins


@pytest.mark.parametrize(
    ("better", "worse"),
    [("2c 2d", "5h 6h 7h 8h"), ("Kc Kd 4h", "Kh Ks"), ("3c 2d", "Ac Kd"), ("4h 5h 6c 7h 8h", "Ac Ad 9h")],
)
def test_on_a_board_straights_need_five_cards_and_a_missing_kicker_loses(better, worse):
    assert BASEBALL.strength(parse_cards(better)) > BASEBALL.strength(parse_cards(worse))


def test_omaha_plays_exactly_two_hole_cards_chosen_apart_for_each_half():
    assert str(rank_hand("omaha", "Ah Qc Jd 6s", "Kh 9h 5h 2h 3c")) == "ace-high A-K-Q-9-5"
    assert str(rank_hand("omaha", "Ac Ad Ah As", "Kh 9h 5d 2s 3c")) == "pair of aces with K-9-5"
    both = rank_hand("omaha-hilo", "Kc Kd Ac 2d", "Kh 8h 7d 6s Jc")
    assert str(both) == "three kings with J-8; eight-low 8-7-6-2-A"
    assert str(rank_hand("omaha-hilo", "Ac 2d 3h 4s", "5c 6d Kh Qs Jc").halves[1]) == "no low"


def test_with_five_hole_cards_exactly_two_still_play():
    assert str(rank_hand("omaha-five", "Ah Qc Jd 6s Ts", "Kh 9h 5h 2h 3c")) == "ace-high A-K-Q-9-5"
    both = rank_hand("Big O", "Kc Ac 9s Kd 2d", "Kh 8h 7d 6s Jc")
    assert str(both) == "three kings with J-8; eight-low 8-7-6-2-A"
