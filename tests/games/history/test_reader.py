import json
import tomllib
from pathlib import Path

import pytest

from games.cards import DECK, UNKNOWN, encode
from games.errors import HistoryError
from games.events import Kind
from games.history.lines import Code, Line
from games.history.reader import read_phh
from games.history.tracker import CardTracker
from games.history.writer import write_phh

PUBLIC_HANDS = Path(__file__).parents[3].parent / "shared" / "hands"
# Two files record no result. One is given beside the files; in the other p3's straight wins 1,109,500.
UNRECORDED = {
    "alice-carol-wikipedia": [196, 220, 200, 184],
    "dwan-ivey-2009": [1_125_600 - 553_500, 2_000_000 - 2_500, 2 * 553_500 + 2_500],
}

HOLDEM = {
    "variant": "NT",
    "antes": [0, 0, 0],
    "blinds_or_straddles": [5, 10, 0],
    "min_bet": 10,
    "starting_stacks": [100, 100, 100],
}
LIMIT = {"variant": "FT", "small_bet": 10, "big_bet": 20}
BADUGI = LIMIT | {"variant": "FB1D"}
RAZZ = LIMIT | {"variant": "FR", "antes": [1, 1, 1], "bring_in": 3}
DEAL = "d dh p1 AcAd, d dh p2 KcKd, d dh p3 ????, "
BOARD = "d db 2c7d9h, d db Js, d db 3c"
ALL_IN = DEAL + "p3 cbr 100, p1 cc, p2 f, "
DRAW = "d dh p1 Ac2d3hKh, d dh p2 ????????, d dh p3 5c6c7c8c, p3 f, p1 cc, p2 cc, "


def phh(actions, **changes):
    fields = HOLDEM | changes | {"actions": [each.strip() for each in actions.split(",") if each.strip()]}
    return "".join(f"{name} = {json.dumps(value)}\n" for name, value in fields.items() if value is not None)


def stacks(actions, **changes):
    (history,) = read_phh(phh(actions, **changes))
    return history.finishing_stacks


@pytest.mark.skipif(not PUBLIC_HANDS.is_dir(), reason="the public hand histories are not in ../shared/hands")
@pytest.mark.parametrize("path", sorted(PUBLIC_HANDS.rglob("*.phh")) or [None], ids=lambda p: p and p.stem)
def test_a_public_hand_replays_to_its_recorded_stacks(path):
    text = path.read_text(encoding="utf-8")
    (history,) = read_phh(text)
    assert list(history.finishing_stacks) == (
        tomllib.loads(text).get("finishing_stacks") or UNRECORDED[path.stem]
    )
    assert read_phh(write_phh(history)) == [history]


def test_a_show_reveals_unknown_cards_even_before_the_last_card():
    assert stacks(ALL_IN + "p3 sm JcJd, p1 sm -, " + BOARD) == (0, 90, 210)
    assert stacks(ALL_IN + BOARD + ", p3 sm QcQd, p1 sm AdAc") == (210, 90, 0)


def test_a_discard_reveals_an_unknown_card_and_replacements_may_come_in_either_order():
    showdown = "p1 cc, p2 cc, p1 sm Ac2d3h4s, p2 sm 9c9d9h9s"
    for draws in ("p1 sd Kh, p2 sd Qs, d dh p1 4s, d dh p2 ??, ", "p1 sd Kh, d dh p1 4s, p2 sd, "):
        assert stacks(DRAW + draws + showdown, **BADUGI) == (110, 90, 100)


def test_a_reshuffle_brings_back_earlier_discards_but_never_ones_own():
    hands = [encode(DECK[start : start + 4]) for start in range(0, 32, 4)]
    actions = [f"d dh p{seat} {cards}" for seat, cards in enumerate(hands, 1)]
    actions += [f"p{seat} cc" for seat in (3, 4, 5, 6, 7, 8, 1, 2)]
    actions += [f"p{seat} sd {cards}" for seat, cards in enumerate(hands, 1)]
    table = BADUGI | {"antes": [0] * 8, "blinds_or_straddles": [5, 10] + [0] * 6, "starting_stacks": [99] * 8}
    assert stacks(",".join([*actions, f"d dh p8 {hands[0]}"]), **table) is None
    with pytest.raises(HistoryError, match="just thrown"):
        stacks(",".join([*actions, f"d dh p8 {hands[7]}"]), **table)


def test_a_mucked_hand_loses_even_when_it_is_the_best_and_the_winner_need_not_show():
    assert stacks(ALL_IN + BOARD + ", p3 sm QcQd, p1 sm") == (0, 90, 210)
    assert stacks(ALL_IN + BOARD + ", p1 sm") == (0, 90, 210)


def test_a_side_pot_goes_to_the_last_of_its_contenders_to_muck():
    actions = DEAL + "p3 cbr 100, p1 cc, p2 cc, " + BOARD + ", p1 sm -, p3 sm, p2 sm"
    assert stacks(actions, starting_stacks=[20, 100, 100]) == (60, 160, 0)


@pytest.mark.parametrize(
    "actions",
    [
        "",
        "d dh p1 AcAd",
        DEAL,
        DEAL + "p3 f, p1 cc, p2 cc",
        ALL_IN + "p3 sm QcQd, d db 2c7d9h",
        ALL_IN + BOARD,
    ],
)
def test_a_history_that_stops_early_has_no_result_and_nothing_is_made_up(actions):
    (history,) = read_phh(phh(actions))
    assert history.finishing_stacks is None
    assert not any(event.kind is Kind.WIN for event in history.events)
    written = [action for action in tomllib.loads(write_phh(history))["actions"] if " sm " not in action]
    assert written == [action for action in tomllib.loads(phh(actions))["actions"] if " sm " not in action]


def test_a_big_blind_ante_is_dead_money_in_the_main_pot():
    actions = DEAL + "p3 f, p1 cbr 20, p2 cc, " + BOARD
    assert stacks(actions, antes=[0, 15, 0], starting_stacks=[20, 100, 100]) == (55, 65, 100)


def test_heads_up_the_forced_bets_are_listed_in_reverse():
    forced = {"antes": [0, 3], "blinds_or_straddles": [5, 10], "starting_stacks": [100, 100]}
    assert stacks("d dh p1 ????, d dh p2 ????, p2 cbr 30, p1 f", **forced) == (87, 113)


def test_the_player_after_a_straddle_acts_first():
    assert stacks(DEAL + "p1 f, p2 f", blinds_or_straddles=[5, 10, 20]) == (95, 90, 115)


def test_a_limit_raise_may_be_written_as_the_opponents_whole_stack():
    actions = DEAL + "p3 f, p1 cbr 14, p2 cc, " + BOARD
    assert stacks(actions, **LIMIT, starting_stacks=[100, 14, 100]) == (114, 0, 100)


def test_there_is_no_cap_unless_the_file_gives_one():
    actions = DEAL + "p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 f, p2 f"
    assert stacks(actions, **LIMIT) == (70, 60, 170)
    with pytest.raises(HistoryError, match="action 7"):
        stacks(actions, **LIMIT, _raise_cap=3)


def test_a_check_by_the_last_player_with_chips_may_be_written_or_left_out():
    for check in ("p2 cc, ", ""):
        actions = DEAL + "p3 f, p1 cc, " + check + BOARD
        assert stacks(actions, starting_stacks=[8, 100, 100]) == (16, 92, 100)


def test_an_unknown_upcard_is_passed_over_for_the_bring_in():
    actions = "d dh p1 ??????, d dh p2 ????Kc, d dh p3 ????2c, p2 pb, p3 f, p1 f"
    assert stacks(actions, **RAZZ) == (99, 102, 99)


def test_comments_blank_actions_and_whole_decimals_are_fine():
    actions = DEAL + "# Preflop, p3  cbr 30.0 # a raise, p1 f, p2 f"
    assert stacks(actions, starting_stacks=[100.0, 100, 100], event="Friday") == (95, 90, 115)


def test_reading_ahead_stops_when_a_player_holds_more_than_a_deck():
    tracker = CardTracker(folds_return=False)
    tracker.follow(Line(Code.DEAL, 0, cards=DECK), reshuffled=False)
    with pytest.raises(HistoryError, match="more cards than a deck"):
        tracker.follow(Line(Code.DEAL, 0, cards=(UNKNOWN,)), reshuffled=False)


def test_the_stacks_are_computed_and_not_copied():
    assert stacks(DEAL + "p3 f, p1 f", finishing_stacks=[1, 2, 3]) == (95, 105, 100)


@pytest.mark.parametrize(
    ("actions", "changes", "cause"),
    [
        (DEAL + "p1 cc", {}, "It is p3's turn, not p1's"),
        (DEAL + "p3 cbr 15", {}, "allows 20 to 100"),
        (DEAL + "p3 cbr 101", {}, "allows 20 to 100"),
        (DEAL + "p3 cbr 15", LIMIT, "allows 20"),
        (DEAL + "p3 cbr 19.5", {}, "make it 19.50. The betting allows 20.00 to 100.00"),
        (DEAL + "p3 cbr 20.0000001", {}, "a multiple of 0.000001"),
        (DEAL + "p3 cbr lots", {}, "must be a plain number"),
        (DEAL + "p3 pb", {}, "cannot bring in"),
        (DEAL + "p4 f", {}, "no player “p4”"),
        (DEAL + "p3 folds", {}, "not a PHH action"),
        (DEAL + "p3 f, p1 f, p2 cc", {}, "already over"),
        (ALL_IN + "p3 cc", {}, "already over"),
        (DEAL + "p3 f, p1 cc, d db 2c7d9h", {}, "No cards are due to the board here. It is p2's turn"),
        (DEAL + "p3 f, p1 cc, p2 cc, p1 cc", {}, "3 cards are still to be dealt to the board"),
        (DEAL + "p3 f, p1 cc, p2 cc, d db 2c7d9hJs", {}, "3 cards are due"),
        ("d dh p1 AcAd, d dh p2 Kc, d dh p3 ????, p3 f", {}, "1 card is still to be dealt to p2"),
        ("d dh p1 AcAx", {}, "not a card"),
        ("d dh p1 AcAc", {}, "twice"),
        ("d dh p1 AcAd, d dh p2 KcAc", {}, "Ac is dealt twice"),
        (ALL_IN + "d db Kc7d9h", {}, "Kc is dealt twice"),
        (ALL_IN + BOARD + ", p3 sm JsJd", {}, "Js is dealt twice"),
        (ALL_IN + "p1 sm AcAh", {}, "does not hold Ah"),
        (ALL_IN + "p3 sm QcQd, p3 sm QcQh", {}, "does not hold Qh"),
        (ALL_IN + "p3 sm QcQdQh", {}, "holds 2"),
        (ALL_IN + "p2 sm KcKd", {}, "p2 has already given up"),
        (ALL_IN + "p1 sm, p1 sm AcAd", {}, "p1 has already given up"),
        (DEAL + "p3 sm", {}, "too early"),
        (DRAW + "p1 sd Qs", BADUGI, "does not hold Qs"),
        (DRAW + "p1 sd ??", BADUGI, "does not hold ??"),
        (DRAW + "p1 sd Kh, p2 sd, d dh p1 5c", BADUGI, "5c is dealt twice"),
        (DRAW + "p1 sd Kh, p2 sd, p1 cc", BADUGI, "still to be dealt to p1"),
        (DRAW + "p1 cc", BADUGI, "You can draw"),
        ("d dh p1 ????Kc, d dh p2 ????2c, d dh p3 ????3c, p2 pb", RAZZ, "It is p1's turn"),
        ("d dh p1 ????Kc, d dh p2 ????2c, d dh p3 ????3c, p1 f", RAZZ, "cannot fold"),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else "",
)
def test_a_wrong_action_is_named_with_its_cause(actions, changes, cause):
    *before, last = actions.split(", ")
    with pytest.raises(HistoryError) as refusal:
        stacks(actions, **changes)
    assert str(refusal.value).startswith(f"Hand 1, action {len(before) + 1} “{last}”: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no hand"),
        ("variant = ", "not valid TOML"),
        ("a = " + "[" * 5000, "more than 8 deep"),
        (phh("", variant="NS"), "variant “NS” is unknown"),
        (phh("", variant=["NT"]), "is unknown"),
        (phh("", min_bet=None), "min_bet is missing"),
        (phh("", min_bet=0), "min_bet must be from 1"),
        (phh("", min_bet="10"), "min_bet must be a plain number"),
        (phh("", min_bet=10**30), "min_bet must be from 1"),
        (phh("", blinds_or_straddles=[0.1 + 0.2, 1, 0]), "a multiple of 0.000001"),
        (phh("", **LIMIT, _raise_cap=1.5), "_raise_cap must be a multiple of 1,"),
        (phh("", antes=[0, 0]), "antes has 2 amounts"),
        (phh("", antes=[0, -1, 0]), "antes must be from 0"),
        (phh("", antes=0), "antes must be a list"),
        (phh("", ante_trimming_status="yes"), "true or false"),
        (phh("", players=["Ann"]), "players has 1 names"),
        (phh("", starting_stacks=[100, 0, 100]), "at least one chip"),
        (phh("").replace("[100,", "[-inf,"), "starting_stacks must be a plain number"),
        (phh("").replace("[100,", "[nan,"), "starting_stacks must be a plain number"),
        (phh("").replace("[5,", "[inf,"), "blinds_or_straddles must be a plain number"),
        (phh("").replace("[100,", "[1e999999999,"), "starting_stacks must be from"),
        (phh("").replace("[100,", "[1e-999999999,"), "starting_stacks must be a multiple"),
        (phh("", **RAZZ | {"bring_in": 10}), "less than small_bet"),
        (phh("#," * 10_001), "10,000 actions"),
        (f"[1]\n{phh('')}[2]\n{phh('p9 f')}", "Hand 2, action 1"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_wrong_field_is_named(text, cause):
    with pytest.raises(HistoryError, match=cause):
        read_phh(text)
