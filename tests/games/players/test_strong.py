from random import Random

import pytest

from games import new_hand
from games.actions import CALL, FOLD, STAND_PAT, Move, draw
from games.cards import parse_cards
from games.players.reading.equity import Forecast
from games.players.strong.defence import most_folds
from games.players.strong.drawing import best_keep
from games.players.strong.player import sampler
from games.variant import Limit
from tools.dealing import call_down, deal, play

STACKS = (1000, 1000)


def choices(hand, count=10):
    return [sampler(hand.view(hand.actor), Random(seed)) for seed in range(count)]


def raises(hand, count=10):
    return sum(action.move is Move.RAISE for action in choices(hand, count)) / count


def equity(hand, seat):
    forecast = Forecast(hand.view(seat), seat, Random(0), effort=5)
    return forecast.equity(best_keep(forecast)[1])


def throw(hand, count):
    """The actor's last cards."""
    cards = hand.view(hand.actor).cards
    hand.act(draw(cards[len(cards) - count :]))
    return hand


def badugi_to_the_last_draw(mine, **options):
    """Both have drawn one card twice, and seat 0 once more. Seat 1 is to draw."""
    hand = play(deal("badugi", STACKS, ("", mine), **options), "20 call")
    for _ in range(2):
        play(throw(throw(hand, 1), 1), "check check")
    return throw(hand, 1)


def test_betting_narrows_a_range():
    cards = ("Ac 2d 7h 8s Tc", "Kc Kd 3h 4s 6c")
    checked, bet = (call_down(deal("razz", STACKS, cards), until_street=2) for _ in range(2))
    assert equity(play(bet, "20 40 60"), 0) < equity(play(checked, "check"), 0) - 0.08


def test_draw_counts_narrow_a_range():
    def against(drawn):
        return equity(throw(play(deal("badugi", STACKS, ("", "Qc Jd 9h 8s")), "call check"), drawn), 1)

    assert against(0) < against(1) - 0.04 < against(3) - 0.08


def test_exposed_cards_count_as_outs_gone():
    def with_folded(*upcards):
        others = [
            f"{hole} {up}" for hole, up in zip(("Tc Td", "Th Ts", "Jc Jd", "Jh Js"), upcards, strict=True)
        ]
        hand = deal("baseball", STACKS * 3, ("Ac Ad 2s", *others, "5c 6d Kh"))
        return equity(play(hand, "bring fold fold fold fold call"), 0)

    # With no wild cards of its own, a pair of aces is glad to see them go.
    assert with_folded("3c", "3d", "9h", "9s") > with_folded("Ah", "As", "7c", "8d") + 0.05


def test_the_same_draw_calls_a_small_bet_and_folds_to_a_huge_one():
    def facing(bet):
        hand = play(deal("badugi", STACKS, ("", "Ac 2d 5h 9h Kh Qh"), limit=Limit.NO_LIMIT), "30 call")
        play(throw(throw(hand, 0), 1), "check check")
        return choices(play(throw(throw(hand, 0), 1), bet))

    assert FOLD not in facing("10")
    assert set(facing("600")) == {FOLD}


def test_a_fair_hand_is_played_on_the_button_and_folded_first_to_act():
    early = deal("badugi", STACKS * 4, ("", "", "Ac 4d Kc Qd"))
    late = play(deal("badugi", STACKS * 4, ("",) * 7 + ("Ac 4d Kc Qd",)), "fold " * 5)
    assert choices(early, 20).count(FOLD) > choices(late, 20).count(FOLD) + 8


def test_a_rough_badugi_with_a_smooth_draw_is_broken_against_a_pat_raiser():
    hand = play(deal("badugi", STACKS, ("", "Ac 2d 3h Ks")), "20 30 40 call pat")
    assert choices(hand).count(draw(parse_cards("Ks"))) >= 9


def test_a_rough_badugi_stands_pat_against_a_draw():
    hand = call_down(deal("badugi", STACKS, ("", "Ac 2d 3h Js")), until_street=1)
    for _ in range(2):
        play(throw(hand, 1), "pat check check")
    assert set(choices(throw(hand, 1))) == {STAND_PAT}


def test_a_good_badugi_is_never_broken():
    hand = play(deal("badugi", STACKS, ("", "Ac 2d 3h 8s")), "20 30 40 call pat")
    assert set(choices(hand)) == {STAND_PAT}


def test_a_poor_draw_is_sometimes_snowed_and_then_bet():
    hand = badugi_to_the_last_draw("9c 8d 8h Kc Qc Jc")
    assert 0.05 < choices(hand, 100).count(STAND_PAT) / 100 < 0.35
    assert raises(play(hand, "pat check")) == 1


def test_a_snow_gives_up_when_raised():
    hand = play(badugi_to_the_last_draw("9c 8d 8h Kc Qc Jc"), "pat check 20 40")
    assert choices(hand).count(FOLD) >= 8


def test_nobody_snows_into_a_pat_hand():
    hand = play(deal("badugi", STACKS, ("", "9c 8d 8h Kc Qc Jc")), "20 call")
    play(throw(throw(hand, 0), 1), "check check pat")
    assert STAND_PAT not in choices(hand, 40)


def test_a_hopeless_hand_bluffs_the_end_sometimes_but_not_always():
    hand = play(throw(badugi_to_the_last_draw("9c 8d 8h Kc Qc Jc Tc"), 1), "check")
    assert 0.05 < raises(hand, 60) < 0.8


def test_a_good_three_card_hand_calls_down_a_player_who_is_pat_from_the_deal():
    hand = play(deal("badugi", STACKS, ("", "Ac 2d 3h 9h Kh Qh Jh")), "20 30 call")
    for bet in ("10 call", "20 call", "20"):
        play(throw(throw(hand, 0), 1), bet)
    assert choices(hand).count(CALL) >= 8


def test_razz_steals_with_the_last_low_upcard():
    hand = deal("razz", STACKS * 2, ("2c 3c Ks", "2d 3d Qs", "Jc 7d As", "2h 3h Kh"))
    assert raises(play(hand, "bring fold")) >= 0.8


def test_razz_folds_two_bad_cards_to_a_low_board():
    hand = call_down(deal("razz", STACKS, ("Ac 2c 3d Kd Qd", "Ks Qs 4s 5h 6s")), until_street=2)
    assert set(choices(play(hand, "20"))) == {FOLD}


def test_baseball_raises_two_wilds_and_folds_a_plain_pair_to_a_wild():
    def facing_a_wild(mine):
        return play(deal("baseball", STACKS, (mine, "2c 7d 3s")), "10")

    assert raises(facing_a_wild("9c 9d Kh")) >= 0.9
    assert set(choices(facing_a_wild("8c 8d Kh"))) == {FOLD}


def test_a_player_who_caps_every_round_while_drawing_two_is_taken_for_a_maniac():
    def suspicion(before_the_draw, after_it):
        hand = play(deal("badugi", STACKS, ("As 2d 3c 8h", "")), before_the_draw)
        hand = play(throw(play(hand, "pat"), 2), after_it)
        return Forecast(hand.view(0), 0, Random(0)).ranges[1].maniac

    assert suspicion("20 30 40 call", "10 20 30 40") > 0.5
    assert suspicion("call check", "10 call") < 0.01


def facing_a_bet_after_the_second_draw(mine, their_draw, before="20 call"):
    """Seat 1 has drawn one card twice. Seat 0 drew one and bet, and has bet again after `their_draw`."""
    hand = play(deal("badugi", STACKS, ("", mine)), before)
    play(throw(throw(hand, 1), 1), "10 call")
    return play(throw(throw(hand, their_draw), 1), "20")


def test_a_smooth_draw_calls_at_four_to_one_when_both_drew_one():
    assert FOLD not in choices(facing_a_bet_after_the_second_draw("3c 4d 5h Kc Qc Jc", 1), 20)


def test_a_good_three_card_hand_calls_down_a_player_who_stood_pat_late_and_a_poor_one_folds():
    def folds(mine):
        hand = play(facing_a_bet_after_the_second_draw(mine, 0), "call")
        return choices(play(throw(throw(hand, 0), 1), "20"), 20).count(FOLD)

    assert folds("Ac 2d 3h Kc Qc Jc Tc") <= 2
    assert folds("7c 9d Th Kc Qc Jc Td") >= 18


def test_the_least_bet_does_not_win_the_flop_with_any_cards():
    rng, folds = Random(1), []
    while len(folds) < 120:
        hand = play(new_hand("holdem", STACKS, rng, limit=Limit.NO_LIMIT), "20")
        if sampler(hand.view(0), rng) == CALL and sampler(play(hand, "call").view(0), rng) == CALL:
            folds.append(sampler(play(hand, "check 10").view(0), rng) == FOLD)
    assert sum(folds) / len(folds) < 0.3  # 10 to win 40 breaks even at 20%, and 120 hands are good to 8%.


@pytest.mark.parametrize(
    ("seats", "actions", "part"),
    [
        (2, "20", 15 / 30),  # The small blind risks 15 more to win 15.
        (3, "20", (20 / 35) ** 0.5),  # Both blinds must fold.
        (3, "20 fold", (20 / 35) ** 0.5),
        (3, "20 call", 1),  # It has been called already.
        (3, "", 1),  # A blind is no bluff.
        (2, "call check 10", 10 / 30),
    ],
)
def test_a_bluff_breaks_even_when_it_wins_as_often_as_its_share_of_the_pot(seats, actions, part):
    hand = play(deal("holdem", (1000,) * seats, limit=Limit.FIXED), actions)
    assert most_folds(hand.view(hand.actor)) == pytest.approx(part)


def test_the_big_blind_defends_most_hands_against_the_least_no_limit_raise():
    rng = Random(0)
    folds = 0
    for _ in range(60):
        hand = play(new_hand("holdem", STACKS, rng), "20")
        folds += sampler(hand.view(hand.actor), rng) == FOLD
    # The raise risks 15 to win 15, and a hand that is called still wins about a third of the time.
    assert folds / 60 < 1 / 3


def test_the_least_no_limit_bet_says_much_less_than_a_bet_of_the_pot():
    def against(action):
        hand = play(deal("holdem", STACKS, ("", "8c 8d"), board="Ks Jh 4d"), "30 call")
        return equity(play(hand, action), 1)

    before_any_bet = against("")
    assert before_any_bet - against("10") < (before_any_bet - against("60")) / 3


def test_a_weak_hand_seldom_reraises_as_a_bluff_at_no_limit():
    rng = Random(2)
    reraises = []
    while len(reraises) < 60:
        hand = play(new_hand("holdem", STACKS, rng), "20")
        low, high = sorted(card.rank for card in hand.view(hand.actor).cards)
        if low < high < 10:
            reraises.append(sampler(hand.view(hand.actor), rng).move is Move.RAISE)
    assert sum(reraises) <= 6


def test_a_hand_that_missed_the_flop_stabs_at_it_but_gives_up_once_it_is_called():
    hand = play(deal("holdem", STACKS, ("", "7c 2d"), board="Ks Qh 9d 4s"), "30 call check")
    assert raises(hand, 30) > 0.25
    assert raises(play(hand, "40 call check"), 30) < 0.15


def test_a_low_pair_folds_to_a_small_check_raise_on_the_flop_but_middle_pair_goes_on():
    def folds(cards):
        hand = play(deal("holdem", STACKS, ("", cards), board="Ks Qh 9d"), "30 call check 40 110")
        return choices(hand, 30).count(FOLD) / 30

    assert folds("4c 4d") > 0.7
    assert folds("Qc Jd") < 0.1
