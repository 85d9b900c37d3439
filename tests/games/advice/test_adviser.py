"""The suggested discard, the coach and the review give one answer, and explain it."""

import pickle
from random import Random

import pytest

from games import new_hand
from games.actions import BUY, CALL, DECLINE, FOLD, STAND_PAT, draw, raise_to
from games.advice.adviser import advise
from games.advice.coach import coach
from games.advice.discards import pat_rivals, suggested_discards
from games.advice.mistakes import Mistake
from games.advice.plays import Grade, Rationale, equity_needed
from games.advice.review import judge, judge_by, lesson_of
from games.advice.words import say_advice, say_figures, say_judgement, say_lesson, say_starting_hand
from games.advice.words.figures import say_frequencies
from games.cards import parse_cards
from games.errors import IllegalAction
from games.players.trained import badugi_strategy, razz_strategy
from games.starting import Idea
from games.variant import Limit
from tests.games.players.test_strong import STACKS, facing_a_bet_after_the_second_draw, throw
from tools.dealing import EVERY_GAME_AND_HOUSE_RULE, call_down, deal, loose_action, play, random_hand


def turn(hand):
    return hand.view(hand.actor)


def against_two_pat_raisers(cards):
    return turn(play(deal("badugi", (1000,) * 3, ("", "", cards)), "call 20 30 call call pat pat"))


def razz_on_the_end(mine, theirs):
    return call_down(deal("razz", STACKS, (mine, theirs), ante=20), until_street=4)


def test_all_three_throw_the_king_against_two_raisers_who_stand_pat():
    view, king = against_two_pat_raisers("Ks 3h 2d Ac"), parse_cards("Ks")
    assert suggested_discards(view) == king
    assert "Keep 3♥ 2♦ A♣ and draw one." in coach(view)
    assert "beats every" not in coach(view)
    advice, played = judge(view, STAND_PAT)
    assert (advice.best.action, advice.best.reason, played.grade) == (
        draw(king),
        Rationale.BREAK,
        Grade.MISTAKE,
    )


@pytest.mark.parametrize("cards", ["7s 3h 2d Ac", "Qs Jh Td 9c"])
def test_a_badugi_is_not_broken_when_it_is_good_or_has_no_better_draw(cards):
    assert suggested_discards(against_two_pat_raisers(cards)) == ()


def test_the_king_is_kept_against_players_who_draw():
    hand = play(deal("badugi", (1000,) * 3, ("", "", "Ks 3h 2d Ac")), "20 call call")
    assert suggested_discards(turn(throw(throw(hand, 2), 2))) == ()


def test_the_king_is_thrown_at_the_last_draw_against_a_player_who_drew_raised_and_stood_pat():
    hand = play(deal("badugi", STACKS, ("", "Ks 6h 3d Ac")), "call check")
    play(throw(hand, 1), "pat check check")
    play(throw(hand, 1), "pat check 20 40 call pat")
    assert suggested_discards(turn(hand)) == parse_cards("Ks")


def test_heads_up_an_ace_with_high_cards_is_kept_alone_as_the_trained_table_keeps_it():
    view = turn(play(deal("badugi", STACKS, ("Tc Kc Ad Jh", "")), "20 call"))
    strategy = badugi_strategy(view)
    assert suggested_discards(view) == max(strategy, key=strategy.get).cards == parse_cards("Tc Kc Jh")


@pytest.mark.parametrize(("drawn", "discards"), [(0, "Jc"), (1, "")])
def test_a_jack_low_is_broken_only_against_a_pat_hand(drawn, discards):
    hand = play(deal("lowball-single", STACKS, ("", "Jc 7d 4h 3s 2c")), "call check")
    assert suggested_discards(turn(throw(hand, drawn))) == parse_cards(discards)


@pytest.mark.parametrize(
    ("cards", "their_draw", "betting", "pot"),
    [
        ("2c 6d 8h Kc Qc 9s", 0, "20 30 call", 100),
        ("2c 6d 8h Kc Qc 9c", 0, "20 30 call", 100),
        ("3c 4d 5h Kc Qc Jc", 1, "20 call", 80),
    ],
)
def test_a_fair_hand_is_not_folded_at_a_good_price_after_the_second_draw(cards, their_draw, betting, pot):
    view = turn(facing_a_bet_after_the_second_draw(cards, their_draw, betting))
    assert (view.pot, view.legal.cost) == (pot, 20)
    assert advise(view).best.action == CALL


@pytest.mark.parametrize(("key", "limit"), EVERY_GAME_AND_HOUSE_RULE, ids=str)
def test_advice_is_legal_agrees_with_the_suggested_discard_and_explains_a_fold_at_a_good_price(key, limit):
    rng = Random(f"{key} {limit}")
    hand = random_hand(key, limit, rng)
    while not hand.is_over:
        view, action = turn(hand), loose_action(hand, rng)
        if view.is_choosing or rng.random() < 1 / len(view.live):
            advice = advise(view, action, care=0.03)
            best, judged = advice.best, judge_by(advice, action)
            for option in advice.plays:
                hand.copy().act(option.action)
                assert option.cost >= 0 and (
                    option.cost > 0 or option.grade is not Grade.MISTAKE or option.action == FOLD
                )
            assert not view.is_drawing or best.action.cards == suggested_discards(view)
            if best.action == FOLD and not isinstance(best.reason, Idea):
                assert (best.equity < equity_needed(view)) == (
                    best.reason in (Rationale.PRICE_TOO_HIGH, Rationale.WEAK_START)
                )
            for text in (say_advice(advice), say_judgement(judged), say_figures(*judged)):
                assert len(text) < 400 and text.endswith(".")
            assert "%" not in say_advice(advice) + say_judgement(judged)
        hand.act(action)


def test_a_spot_gets_the_same_advice_whatever_was_played_and_in_whatever_process():
    view = turn(play(deal("holdem", STACKS, ("Ah Jd", ""), limit=Limit.NO_LIMIT), "30"))
    advice, judged = (
        advise(view),
        pickle.loads(pickle.dumps(judge(pickle.loads(pickle.dumps(view)), raise_to(1000)))),
    )
    assert judged.advice.plays[:-1] == advice.plays


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(IllegalAction, match="only on your turn"):
        advise(deal("badugi", STACKS).view(0))


def test_a_hands_lesson_is_its_costliest_mistake():
    view = turn(play(razz_on_the_end("Ac 2c 3d 4d Kd Kh 5h", "Qs Js 8s 7s 6s 9h Th"), "20"))
    called, folded = judge(view, CALL), judge(view, FOLD)
    assert lesson_of([called, folded]) == folded
    assert (called.mistake, folded.mistake) == (Mistake.MISSED_RAISE, Mistake.OVERFOLDING)
    # The wheel cannot lose: folding gives up the 66 in the pot, and a raise that is sometimes called.
    assert view.pot == 66 < folded.played.cost < 66 + 40
    assert "Folding instead of raising to 40 cost about" in say_figures(*folded)
    assert say_lesson(lesson_of([judge(view, raise_to(40))]).mistake) == "Well played"


def test_a_hopeless_call_is_a_mistake_that_costs_its_price_however_large_the_pot():
    cards = ("Kc Kh Kd Qd Qh Jd Jh", "As 2s 3s 4s 5s 6s 7s")
    played = judge(
        turn(play(call_down(deal("razz", STACKS, cards, ante=300), until_street=4), "20")), CALL
    ).played
    assert (played.grade, played.reason) == (Grade.MISTAKE, Rationale.PRICE_TOO_HIGH)
    assert played.cost == pytest.approx(20, abs=1)


def test_a_great_hand_is_advised_to_bet_and_not_to_trap():
    cards = ("4c 6d Ac 2d 7d 3s Js", "Kc Kd Qc Qd 9h 8h", "Jc Jd Tc Td 9s 8s", "5c 5d Kh Ks 9d 8d")
    view = turn(call_down(deal("razz", STACKS * 2, cards), until_street=4))
    assert (view.seat, advise(view).best.action) == (0, raise_to(20))


def test_folding_when_a_check_is_free_is_always_a_mistake():
    played = judge(turn(play(deal("holdem", STACKS, ("7c 2d", "")), "call")), FOLD).played
    assert (played.grade, played.reason) == (Grade.MISTAKE, Rationale.FREE_CHECK)


def test_either_card_of_a_pair_may_go_and_keeping_a_repeat_is_explained():
    hand = play(deal("badugi", (1000,) * 3, ("4h 4s 2c Ad", "", "")), "call call check")
    assert {judge(turn(hand), draw(parse_cards(card))).played.grade for card in ("4h", "4s")} == {Grade.BEST}
    played = judge(turn(hand), draw(parse_cards("Ad"))).played
    assert (played.grade, played.reason) == (Grade.MISTAKE, Rationale.KEPT_A_REPEAT)


def test_no_draw_is_said_to_cost_more_than_the_pot():
    view = turn(throw(play(deal("badugi", STACKS, ("", "Ks 4h 7h 3d")), "call 20 call"), 2))
    assert 0 < judge(view, STAND_PAT).played.cost <= view.pot == 40


def test_a_close_spot_is_called_close():
    # With one draw left, a queen-high three-card hand and the two low cards in it are worth much the same.
    hand = play(deal("badugi-single", STACKS, ("", "4h 2s Qc Kh"), limit=Limit.POT), "call check")
    judged = judge(turn(throw(hand, 1)), draw(parse_cards("Kh")))
    assert Grade.CLOSE in [play.grade for play in judged.advice.plays]
    assert say_judgement(judged).startswith("Close")
    assert judged.mistake is None


@pytest.mark.parametrize(("down", "ante", "choice"), [("9c Kd", 100, BUY), ("2c 7d", 1, DECLINE)])
def test_a_card_is_advised_when_the_pot_is_worth_it(down, ante, choice):
    hand = deal(
        "baseball", (500, 500), (f"{down} 4c", "6c 8d Ah"), house_rules={"fours": "bought"}, ante=ante
    )
    advice = advise(turn(hand))
    equities = {option.action: option.equity for option in advice.plays}
    assert advice.best.action == choice
    assert equities[BUY] > equities[DECLINE]


@pytest.mark.parametrize(
    ("key", "cards", "rank"),
    [
        ("badugi-single", "Kc 4d 2h As", "Among the best 15%"),
        ("holdem", "Ac Kd", "Among the best 15%"),
        ("holdem", "7c 2d", "Outside the best 40%"),
        ("omaha", "Ac Ad Kc Kd", "Among the best 15%"),
    ],
)
def test_where_no_rules_cover_a_starting_hand_the_hint_gives_only_its_rank(key, cards, rank):
    assert say_starting_hand(deal(key, STACKS, (cards, "")).view(0)) == f"{rank} of starting hands."


def test_nothing_is_said_of_a_starting_hand_later_or_to_the_rail():
    hand = deal("razz", STACKS)
    assert say_starting_hand(hand.view()) == ""
    assert say_starting_hand(call_down(hand, until_street=1).view(0)) == ""


@pytest.mark.parametrize(
    ("cards", "first", "on_the_button"),
    [
        ("Ac 3d 5h Kh", raise_to(20), raise_to(20)),
        ("Ac 4d Kc Qd", FOLD, raise_to(20)),
        ("9c Jd Kc Qd", FOLD, FOLD),
    ],
)
def test_the_first_player_in_raises_or_folds_and_plays_more_hands_on_the_button(cards, first, on_the_button):
    early = deal("badugi", STACKS * 3, ("", "", cards))
    late = play(deal("badugi", STACKS * 3, ("",) * 5 + (cards,)), "fold fold fold")
    assert [advise(turn(hand)).best.action for hand in (early, late)] == [first, on_the_button]


@pytest.mark.parametrize("game", ["badugi", "badugi-single"])
def test_heads_up_the_discard_hinted_at_the_bet_is_the_one_advised_at_the_draw_and_seldom_unlike_the_table(
    game,
):
    rng = Random(1)
    usual = []
    for _ in range(150):
        hand = new_hand(game, STACKS, rng)
        hinted = {}
        while not hand.is_over:
            view = turn(hand)
            strategy = badugi_strategy(view)
            discards = suggested_discards(view)
            moment = view.seat, view.draws_left(view.seat), pat_rivals(view)
            assert hinted.setdefault(moment, discards) == discards
            if view.is_drawing:
                usual.append(any(len(action.cards) == len(discards) for action in strategy))
            hand.act(*rng.choices(list(strategy), strategy.values()))
    assert sum(usual) > 0.9 * len(usual)


def test_a_trained_spot_shows_the_mix_and_no_usual_play_or_suggested_discard_is_a_mistake():
    rng = Random(1)
    for _ in range(15):
        hand = new_hand("badugi-single", STACKS, rng)
        while not hand.is_over:
            view = turn(hand)
            strategy = badugi_strategy(view)
            [action] = rng.choices(list(strategy), strategy.values())
            advice = advise(view, action, care=0.03)
            played = judge_by(advice, action).played
            assert played.frequency == strategy[action]
            assert played.grade is not Grade.MISTAKE or strategy[action] < 0.1
            assert f"{strategy[action]:.0%}" in say_frequencies(advice)
            if view.is_drawing:
                assert advice.best.action.cards == suggested_discards(view)
            else:
                assert advice.best.frequency == max(strategy.values())
            hand.act(action)


def test_a_play_that_the_razz_table_often_makes_is_no_mistake():
    rng = Random(5)
    unadvised = 0
    for _ in range(40):
        hand = new_hand("razz", STACKS, rng)
        while not hand.is_over:
            view = turn(hand)
            strategy = razz_strategy(view)
            [action] = rng.choices(list(strategy), strategy.values())
            played = judge_by(advise(view, action, care=0.03), action).played
            if strategy[action] >= 0.1 and played.reason is not Idea.PREMIUM:
                assert played.grade is not Grade.MISTAKE
            unadvised += played.grade is Grade.CLOSE
            hand.act(action)
    assert unadvised > 10


def test_limping_with_the_best_razz_hand_is_a_mistake_though_the_table_traps_with_it():
    view = turn(play(deal("razz", STACKS, ("Tc Td Ks", "Ac 2d 3h")), "bring"))
    assert razz_strategy(view)[CALL] >= 0.1
    assert judge(view, CALL).mistake is Mistake.PASSIVE_START


def test_a_play_that_the_razz_table_never_makes_is_still_a_mistake():
    view = turn(play(deal("razz", STACKS, ("Qc Jd Ks", "Ac 2d 3h")), "bring 10"))
    assert judge(view, CALL).mistake is Mistake.LOOSE_START


def test_betting_a_hand_that_is_far_ahead_is_not_called_thin_where_the_table_checks():
    hand = play(deal("badugi", STACKS, ("2d Kd Qd Td 6s Jd 9d Ah 9c", "")), "call check")
    for own, theirs, betting in ((3, 2, "check 10 call"), (2, 1, "")):
        hand.act(draw(hand.cards_of(0)[-own:]))
        hand.act(draw(hand.cards_of(1)[-theirs:]))
        play(hand, betting)
    advice, played = judge(turn(hand), raise_to(20))
    assert advice.best.action == CALL and advice.best.equity > 0.75
    assert (played.grade, played.reason) == (Grade.CLOSE, advice.best.reason)
