from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest

from games import rank_hand
from games.cards import DECK, card_of, parse_cards
from games.ranking.low import ACE_TO_FIVE, EIGHT_OR_BETTER


def plain_low(five):
    """Smaller is better: the shape of the pairs first, and then the ranks, largest set first."""
    groups = sorted(((size, rank) for rank, size in Counter(c.low_rank for c in five).items()), reverse=True)
    return [size for size, _ in groups], [rank for size, rank in groups for _ in range(size)]


def test_all_133784560_razz_hands_give_the_published_counts():
    hands, multisets, by_top_card = 0, 0, Counter()
    for ranks in combinations_with_replacement(range(2, 15), 7):
        counts = Counter(ranks)
        if ways := prod(comb(4, count) for count in counts.values()):
            cards = tuple(card_of(rank, suit) for rank, count in counts.items() for suit in range(count))
            best = ACE_TO_FIVE.read(ACE_TO_FIVE.strength(cards))[1]
            hands, multisets = hands + ways, multisets + 1
            by_top_card[best[0]] += ways if len(set(best)) == 5 else 0
    assert (hands, multisets) == (133_784_560, 49_205)
    assert [by_top_card[top] for top in range(5, 14)] == [
        *(781_824, 3_151_360, 7_426_560, 13_171_200, 19_174_400),
        *(23_675_904, 24_837_120, 21_457_920, 13_939_200),
    ]


def test_razz_plays_the_best_five_of_seven_however_paired():
    rng, hands = Random(1), []
    for _ in range(600):
        ranks = rng.sample(range(2, 15), rng.choice((2, 3, 4, 5, 13)))
        cards = tuple(rng.sample([card for card in DECK if card.rank in ranks], 7))
        hands.append((min(map(plain_low, combinations(cards, 5))), ACE_TO_FIVE.strength(cards)))
    for (better, strength), (worse, weaker) in pairwise(sorted(hands)):
        assert strength == weaker if better == worse else strength > weaker


@pytest.mark.parametrize(
    ("game", "best_first"),
    [
        ("razz", "As2s3s4s5s 6c4d3h2sAc KcQdJhTs9c AcAd2h3s4c KcKdQhJsTc AcAd2h2s3c AcAdAh2s3c"),
        ("razz", "KcKdKhQsJc AcAdAh2s2c KcKdKhQsQc AcAdAhAs2c"),
        ("lowball", "7c5d4h3s2c 7c6d4h3s2c KcQdJhTs8c As5d4c3h2s As6d4c3h2s 2c2d3h4s5c 6c5d4h3s2c"),
        ("lowball", "AcKdQhJsTc 7c5c4c3c2c Ac5c4c3c2c 2c2d2h3s3c 6c5c4c3c2c"),
    ],
)
def test_the_order_of_low_hands(game, best_first):
    ranks = [rank_hand(game, cards) for cards in best_first.split()]
    assert all(better > worse for better, worse in pairwise(ranks))


def test_in_deuce_to_seven_the_wheel_is_ace_high_and_no_straight():
    assert str(rank_hand("lowball", "As 5d 4c 3h 2s")) == "ace-high A-5-4-3-2"


@pytest.mark.parametrize(
    ("cards", "qualifies"),
    [("8c7d6h5s4c", True), ("9c4d3h2sAc", False), ("AcAd2h3s4cKdKh", False), ("Ac2d3h4s", False)],
)
def test_eight_or_better_needs_five_different_low_ranks(cards, qualifies):
    assert bool(EIGHT_OR_BETTER.strength(parse_cards(cards))) == qualifies
