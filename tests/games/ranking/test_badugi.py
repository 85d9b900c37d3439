from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from games import rank_hand
from games.cards import DECK
from games.ranking.badugi import BADUGI, BADUGI_ACES_HIGH


def plain_badugi(cards, rank_of):
    """The rule as written: the most cards with nothing repeated, then the lowest from the top down."""
    playable = [
        tuple(sorted(map(rank_of, subset), reverse=True))
        for size in (4, 3, 2, 1)
        for subset in combinations(cards, size)
        if len({card.rank for card in subset}) == len({card.suit for card in subset}) == size
    ]
    return min(playable, key=lambda ranks: (-len(ranks), ranks))


def test_all_270725_hands_give_the_published_counts():
    strengths = Counter(map(BADUGI.strength, combinations(DECK, 4)))
    by_size, by_top_card = defaultdict(list), Counter()
    for strength, count in strengths.items():
        ranks = BADUGI.read(strength)[1]
        by_size[len(ranks)].append(count)
        if len(ranks) == 4:
            by_top_card[ranks[0]] += count
    assert {size: (sum(counts), len(counts)) for size, counts in by_size.items()} == {
        4: (17_160, 715),
        3: (154_440, 286),
        2: (96_252, 78),
        1: (2_873, 13),
    }
    assert [by_top_card[top] for top in range(4, 14)] == [24, 96, 240, 480, 840, 1344, 2016, 2880, 3960, 5280]
    best_first = [BADUGI.read(strength)[1] for strength in sorted(strengths, reverse=True)]
    assert best_first == sorted(best_first, key=lambda ranks: (-len(ranks), ranks))
    assert best_first[0] == (4, 3, 2, 1)


@pytest.mark.parametrize(
    ("ranking", "rank_of"), [(BADUGI, lambda card: card.low_rank), (BADUGI_ACES_HIGH, lambda card: card.rank)]
)
def test_a_hand_is_its_best_subset(ranking, rank_of):
    rng = Random(1)
    for _ in range(1500):
        cards = tuple(rng.sample(DECK, rng.choice((4, 5))))
        assert ranking.read(ranking.strength(cards))[1] == plain_badugi(cards, rank_of), cards


@pytest.mark.parametrize(
    ("cards", "counts_as"),
    [
        ("4d Qh 9s Tc", "queen badugi Q-10-9-4"),
        ("4s 5s 8c 9h", "three-card 9-8-4"),
        ("5d 9d 3s Jh", "three-card J-5-3"),
        ("7c 4d As 4h", "three-card 7-4-A"),
        ("6h 5h 4h 2h", "one-card 2"),
        ("Ac Ad 2c Kh", "three-card K-2-A"),
        ("Kh Kc 7c 5d", "three-card K-7-5"),
        ("Kd Ks 3d 2s", "two-card 3-2"),
    ],
)
def test_what_a_hand_counts_as(cards, counts_as):
    assert str(rank_hand("badugi", cards)) == counts_as


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("5c 6d 7h 8s", "Ac 2d 3h 9s"),
        ("9s 7c 4d 3h", "Jh 3d 2s Ac"),
        ("Kd Jc 9s 4h", "8d 3c Ah As"),
        ("Kh Kc 7c 5d", "Kd Ks 3d 2s"),
        ("Tc 7d 5h 4s", "Td 7h 6s Ac"),
    ],
)
def test_more_cards_win_and_then_the_lower_hand(winner, loser):
    assert rank_hand("badugi", winner) > rank_hand("badugi", loser)


def test_suits_have_no_order():
    assert rank_hand("badugi", "Ac 2d 3h 4s") == rank_hand("badugi", "As 2h 3d 4c")
