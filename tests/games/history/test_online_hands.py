"""What online sites write: cents, unknown stacks, unshown losers and posts of any size."""

from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from games import read_phh, write_phh
from games.cards import DECK, encode
from games.errors import HistoryError

CASES = Path(__file__).parents[3].parent / "shared" / "cases"
BOARD = "d db 2c7d9h, d db Js, d db 3s"


def replay(actions, stacks="100, 100, 100", blinds="1, 2, 0"):
    seats = range(1, stacks.count(",") + 2)
    lines = [f"d dh p{seat} ????" for seat in seats] + actions.split(", ")
    (history,) = read_phh(
        f"variant = 'NT'\nantes = {[0] * len(seats)}\nblinds_or_straddles = [{blinds}]\nmin_bet = 2\n"
        f"starting_stacks = [{stacks}]\nactions = {lines}"
    )
    (again,) = read_phh(write_phh(history))
    assert (again.setup, again.net) == (history.setup, history.net)
    return history


def amounts(text):
    return tuple(map(Decimal, text.split()))


@pytest.mark.skipif(not CASES.is_dir(), reason="the reported files are not in ../shared/cases")
@pytest.mark.parametrize(
    ("name", "stacks", "net"),
    [
        ("cents", amounts("99.5 101 100"), (-1, 1, 0)),
        ("unknown-stacks", None, (-1, 1, 0)),
        ("unshown-loser", (102, 98, 100), (2, -2, 0)),
        ("post-both", (99, 98, 100, 103), (-1, -2, 0, 3)),
    ],
)
def test_a_reported_file_gives_its_known_result(name, stacks, net):
    (history,) = read_phh((CASES / f"{name}.phh").read_text(encoding="utf-8"))
    assert (history.finishing_stacks, history.net) == (stacks, net)


def test_cents_are_exact_even_when_only_a_bet_has_them():
    assert replay("p3 cbr 4.1, p1 cbr 8.2, p2 f, p3 f").finishing_stacks == amounts("106.1 98 95.9")


def test_a_pot_with_any_fraction_is_split_to_the_cent_and_any_other_to_the_chip():
    tie = f"p3 cbr 100, p1 f, p2 cc, p2 sm AcKd, p3 sm AdKc, {BOARD}"
    assert replay(tie, blinds="0.5, 2, 0").net == amounts("-0.5 0.25 0.25")
    assert replay(tie, blinds="0.05, 2, 0").net == amounts("-0.05 0.03 0.02")
    assert replay(tie, blinds="1.00, 2, 0").net == (-1, 1, 0)


def test_an_unknown_stack_covers_any_bet_and_a_known_one_beside_it_can_be_all_in():
    showdown = f"{BOARD}, p1 sm AcAd, p3 sm KcKd"
    history = replay(f"p3 cbr {10**15}, p1 cc, p2 f, {showdown}", stacks="30.5, inf, inf")
    assert (history.finishing_stacks, history.net) == (None, amounts("32.5 -2 -30.5"))
    with pytest.raises(HistoryError, match=r"allows 4 or more\.$"):
        replay("p3 cbr 3", stacks="inf, inf, inf")


@pytest.mark.parametrize(
    ("showdown", "net"),
    [
        ("p1 sm ????, p2 sm 4c5d, p3 sm ????", (-20, 120, -100)),
        ("p1 sm AcAd, p2 sm 4c5d, p3 sm Kc??", (40, 60, -100)),
        ("p1 sm AcAd, p2 sm, p3 sm ????", (40, -100, 60)),
        ("p1 sm AcAd, p2 sm ????, p3 sm ????", None),  # Nobody can say who won the side pot.
        ("p1 sm ????, p2 sm ????, p3 sm ????", None),
        ("p1 sm AcAd, p2 sm 4c5d", None),  # The file may have been cut short.
    ],
)
def test_a_hand_shown_as_unknown_loses_each_pot_to_a_known_one(showdown, net):
    assert replay(f"p3 cbr 100, p1 cc, p2 cc, {BOARD}, {showdown}", stacks="20, 100, 100").net == net


def test_an_unknown_show_decides_nothing_before_the_last_card_and_a_later_show_replaces_it():
    all_in = "p3 cbr 100, p1 cc, p2 f, p1 sm 4c5d, p3 sm ????"
    assert replay(f"{all_in}, d db 2c7d9h").net is None
    assert replay(f"{all_in}, {BOARD}, p3 sm AcAd").net == (-100, -2, 102)


@pytest.mark.parametrize(
    ("post", "net"), [(-1, (-2, -2, -2, 6)), (-2, (-2, -2, -2, 6)), (-3, (-3, -3, -3, 9))]
)
def test_a_post_of_any_size_is_live_and_does_not_move_the_first_turn(post, net):
    actions = "p3 cc, p4 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, p3 cc, p4 cbr 2, p1 f, p2 f, p3 f"
    assert replay(actions, stacks="100, 100, 100, 100", blinds=f"1, 2, 0, {post}").net == net


def pokerkit_hand(rng):
    """With cents and posts. Stacks are deep and a player never folds for nothing, as the two differ there."""
    seats, small, big = rng.randint(3, 9), Decimal("0.25"), Decimal("0.50")
    blinds = [small, big, *(-rng.choice((0, 0, 0, small, big, small + big)) for _ in range(seats - 2))]
    by_hand = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
    game = NoLimitTexasHoldem(
        [a for a in Automation if a not in by_hand], False, 0, blinds, big, mode=Mode.CASH_GAME
    )
    state = game([Decimal(rng.randint(10**6, 10**7)) / 100 for _ in range(seats)], seats)
    deck = rng.sample(DECK, len(DECK))
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif state.hole_dealee_index is not None:
            state.deal_hole(encode([deck.pop(), deck.pop()]))
        elif count := state.board_dealing_count:
            state.deal_board(encode(deck.pop() for _ in range(count)))
        elif (roll := rng.random()) < 0.3 and state.checking_or_calling_amount:
            state.fold()
        elif roll > 0.85:
            least = state.min_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(least + Decimal(rng.choice((0, rng.randint(1, 300)))) / 100)
        else:
            state.check_or_call()
    return HandHistory.from_game_state(game, state).dumps(), state.payoffs


@pytest.mark.filterwarnings("ignore:A card being dealt")
def test_pokerkits_hands_with_cents_and_posts_give_its_results_to_within_an_odd_cent():
    for seed in range(60):
        text, payoffs = pokerkit_hand(Random(seed))
        (history,) = read_phh(text)
        assert sum(history.net) == 0
        assert max(abs(ours - theirs) for ours, theirs in zip(history.net, payoffs, strict=True)) < Decimal(
            "0.01"
        )
