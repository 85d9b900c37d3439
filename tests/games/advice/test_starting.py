"""The seat's hint, the coach, the review and the charts give one opinion of a starting hand."""

from random import Random

import pytest

from games import new_hand
from games.actions import CALL, FOLD, Move, raise_to
from games.advice.adviser import advise
from games.advice.mistakes import Mistake
from games.advice.plays import Grade
from games.advice.review import judge
from games.advice.words import say_starting_hand
from games.advice.words.charts import say_chart
from games.cards import DECK
from games.players.casual import casual
from games.variants import VARIANTS
from tools.dealing import deal, play

pytestmark = pytest.mark.usefixtures("quick_advice")
SIX = (1000,) * 6


def first_in_badugi(cards, folds=0):
    hand = play(deal("badugi", SIX, ("",) * (2 + folds) + (cards,)), "fold " * folds)
    return hand.view(hand.actor)


def first_after_the_bring_in(game, cards):
    """The four players behind show low cards in Razz, and nothing wild in Baseball."""
    bring_in = "Tc Td Ks" if game == "razz" else "Tc Td 2s"
    behind = ("Js Th 7c", "Qc Ts 7d", "Qd 9h 8c", "Qs 9s 8d")
    return play(deal(game, SIX, (bring_in, cards, *behind)), "bring").view(1)


@pytest.mark.parametrize("cards", ["Ac 2h 3s Kd", "8c 5h 4s Kd"])
def test_a_king_badugi_with_a_good_draw_in_it_raises_from_the_first_seat(cards):
    view = first_in_badugi(cards)
    assert advise(view).best.action == raise_to(20)
    assert judge(view, FOLD).mistake is Mistake.TIGHT_START


def test_a_king_badugi_is_given_at_least_the_equity_of_the_best_draw_in_it():
    made, draw = (advise(first_in_badugi(cards), care=10).best for cards in ("Ac 2h 3s Kd", "Ac 2h 3s Ks"))
    assert made.equity > draw.equity - 0.05 > 1 / 6


@pytest.mark.parametrize(
    ("game", "cards"), [("razz", "Kc Jd 3h"), ("razz", "Kc Qh Jd"), ("baseball", "4c 5d 6h")]
)
def test_calling_the_bring_in_with_a_poor_hand_is_a_mistake(game, cards):
    judged = judge(first_after_the_bring_in(game, cards), CALL)
    assert (judged.advice.best.action, judged.mistake) == (FOLD, Mistake.LOOSE_START)
    assert judged.played.cost > 0


def test_the_best_razz_hand_completes_and_only_calling_is_a_mistake():
    judged = judge(first_after_the_bring_in("razz", "Ac 2d 3h"), CALL)
    assert (judged.advice.best.action, judged.mistake) == (raise_to(10), Mistake.PASSIVE_START)


def test_a_small_loss_on_entering_is_a_mistake_in_a_game_without_a_chart_too():
    hand = deal("stud", SIX, ("Tc Td 2c", "3d 8h 6s", "Js Th Ac", "Qc Ts Kd", "Qd 9h Kc", "Qs 9s Ad"))
    assert judge(play(hand, "bring").view(1), CALL).mistake is Mistake.LOOSE_START


def test_the_hint_for_one_hand_depends_on_the_seat():
    assert say_starting_hand(first_in_badugi("Ac 4d Kc Qd")) == "A weak starting hand here."
    assert say_starting_hand(first_in_badugi("Ac 4d Kc Qd", folds=3)) == "A playable starting hand here."


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("game", ["badugi", "razz", "baseball"])
def test_the_coach_folds_just_the_hands_that_the_hint_calls_weak_and_the_review_agrees(game, seats):
    rng = Random(f"{game} {seats}")
    weak = []
    while len(weak) < 12:
        hand = new_hand(game, (1000,) * seats, rng)
        have_entered = set()
        while not hand.is_over and not (view := hand.view(hand.actor)).street:
            if view.seat not in have_entered and view.legal.cost and Move.CALL in view.legal.moves:
                advised = advise(view).best.action
                weak.append("weak" in say_starting_hand(view))
                assert weak[-1] == (advised == FOLD)
                assert judge(view, advised).played.grade is Grade.BEST
            hand.act(casual(view, rng))
            if hand.actions[-1].move in (Move.CALL, Move.RAISE):
                have_entered.add(view.seat)
                assert say_starting_hand(hand.view(view.seat)) == ""
    assert any(weak) and not all(weak)


def test_the_badugi_chart_shows_what_the_coach_says_in_each_seat():
    chart = say_chart(VARIANTS["badugi"])
    assert chart.columns == (5, 4, 3, 2, 1)
    for hands in chart.groups.values():
        cards, moves = hands[-1]
        repeats = [card for card in DECK if card.suit == cards[0].suit and card.low_rank > 11]
        dealt = " ".join(map(repr, [*cards, *repeats][:4]))
        assert (
            tuple(advise(first_in_badugi(dealt, folds)).best.action.move for folds in range(4)) == moves[:4]
        )
