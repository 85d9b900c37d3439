"""The public API, given what a programmer might pass."""

from random import Random

import pytest

from games import Limit, PokerError, history_of, new_hand, raise_to, rank_hand, read_phh, write_phh
from games.cards import parse_cards


def holdem(stacks=(500, 500, 500), **options):
    return new_hand("holdem", stacks, Random(1), **options)


@pytest.mark.parametrize(("limit", "most"), [(Limit.FIXED, 20), (Limit.POT, 35), (Limit.NO_LIMIT, 500)])
def test_a_limit_may_be_given_as_its_text(limit, most):
    assert holdem(limit=limit).legal.raise_to[-1] == holdem(limit=limit.value).legal.raise_to[-1] == most


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: holdem([7.5, 100]), "whole numbers"),
        (lambda: holdem(stakes=(0.5, 1)), "whole numbers"),
        (lambda: holdem(ante=0.5), "whole numbers"),
        (lambda: holdem().act(raise_to("20")), "cannot make it '20'"),
        (lambda: holdem().view(-1), "no seat -1"),
        (lambda: history_of(holdem(), [3]), "no seat 3"),
        (lambda: history_of(holdem(), [0], ["Ann"]), "give 3 names"),
        (lambda: read_phh('title = "x"\n[1]\nactions = []'), "“title” stands above"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(call, cause):
    with pytest.raises(PokerError, match=cause):
        call()


def test_a_history_may_begin_with_a_byte_order_mark():
    text = write_phh(history_of(holdem(), [0]))
    assert read_phh("\ufeff" + text) == read_phh(text)


def test_natural_cards_count_before_wilds():
    [half] = rank_hand("baseball", "9h 3s 4c 4d 4h 4s Kd").halves
    assert set(half.cards) > set(parse_cards("4c 4d 4h 4s"))
