import pytest

from bot.chat.screens.cards import TEXT
from bot.chat.screens.reports.advice import chart_frame, decisions_frame, drill_frame, review_frame
from games.actions import BRING_IN, CALL, FOLD, raise_to
from games.advice.drill_kinds import DrillKind
from games.advice.drills import Drill
from games.advice.plays import Advice, Grade, Play, Rationale
from games.advice.review import Judgement
from games.variants import VARIANTS
from tools.dealing import deal


def test_a_review_says_that_it_has_only_the_last_decisions_just_when_some_are_left_out():
    hand, call = deal("holdem", (500, 500)), Play(CALL, Grade.BEST, Rationale.GOOD_PRICE, 0, 0.4)
    judgements = [Judgement(Advice(hand.view(hand.actor), (call,)), call)] * 2
    assert "your last" not in decisions_frame(1, judgements, made=2).footer
    assert "your last 2 decisions" in decisions_frame(1, judgements, made=3).footer


def advice_to(action, hand):
    return Advice(hand.view(hand.actor), (Play(action, Grade.BEST, Rationale.VALUE, 0, 0.6),))


def review_of(action, hand):
    advice = advice_to(action, hand)
    return decisions_frame(1, [Judgement(advice, advice.best)], made=1).text


@pytest.mark.parametrize(
    ("game", "action", "figures"),
    [
        ("badugi", CALL, "(5 into 15 needs 25%)"),
        ("badugi", raise_to(20), "(pot 15)"),
        ("razz", BRING_IN, "(pot 2)"),
    ],
)
def test_a_raise_or_a_bring_in_has_no_pot_odds(game, action, figures):
    assert figures in review_of(action, deal(game, (500, 500)))


def test_wilds_are_marked_in_reviews_and_drills():
    hand = deal("baseball", (500, 500), ("9c Kd 2h", "Qc Jd 8h"))
    drill = Drill(DrillKind.BASEBALL_START, 0, advice_to(BRING_IN, hand))
    for text in (review_of(BRING_IN, hand), drill_frame(drill, "", TEXT).text):
        assert "`9♣* K♦" in text.replace("\ufe0e", "")
        assert "marks a wild" in text


def test_a_review_opens_with_one_lesson_however_long_the_hand_was():
    advice = advice_to(CALL, deal("badugi", (500, 500)))
    folded = Judgement(advice, Play(FOLD, Grade.MISTAKE, Rationale.GOOD_PRICE, 9, 0.6))
    frame = review_frame(1, 1, [*[Judgement(advice, advice.best)] * 19, folded])
    assert frame.title == "Play your good starting hands"
    assert frame.text == review_frame(1, 1, [folded]).text
    assert len(frame.text) < 200 and "%" not in frame.text
    assert frame.footer.endswith("✅ 19 · ❌ 1")


def test_a_chart_has_a_square_for_each_seat_beside_each_hand():
    text = chart_frame(VARIANTS["razz"], TEXT).text.replace("\ufe0e", "")
    assert "🟩🟩🟩🟩 `6♣ 5♦ 4♥`" in text
    assert "⬛⬛⬛🟩 `K♣ J♦ 6♥`" in text


@pytest.mark.parametrize(("frequency", "is_told"), [(1.0, False), (0.6, True)])
def test_a_review_gives_the_strong_computers_choice_only_where_it_adds_to_the_advice(frequency, is_told):
    hand = deal("badugi", (500, 500))
    call = Play(CALL, Grade.BEST, Rationale.GOOD_PRICE, 0, 0.4, frequency)
    text = decisions_frame(1, [Judgement(Advice(hand.view(hand.actor), (call,)), call)], made=1).text
    assert ("strong computer's choice" in text) is is_told
