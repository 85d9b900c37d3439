import pytest

from bot.tables.amounts import parse_chips, parse_stakes, parse_wager
from bot.tables.lineup import parse_lineup
from games.errors import PokerError
from games.variant import Limit
from tests.support.dealing import deal


@pytest.mark.parametrize(
    "typed",
    [
        *("1500", " 1500 ", "1,500", "1 500", "1\u00a0500", "1\u202f500", "1'500", "1_500", "１５００"),
        *("1.5k", "1.5K", "1,5k", "1.5 k", "1.500k", "$1,500", "1500 chips", "1500.", "1500.00", "1,500.00"),
    ],
)
def test_an_amount_is_read_however_it_is_typed(typed):
    assert parse_chips(typed) == 1_500


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not an amount"),
        ("lots", "not an amount"),
        ("-5", "not an amount"),
        ("1e3", "not an amount"),
        ("1,50,0", "not an amount"),
        ("²", "not an amount"),
        ("9" * 5_000, "not an amount"),
        ("1.500", "thousands or a fraction"),
        ("12.5", "whole numbers"),
        ("1001m", "The most"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_not_an_amount_is_refused_with_the_cause(typed, cause):
    with pytest.raises(PokerError, match=cause):
        parse_chips(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "10/20",
        "10 / 20",
        "10-20",
        "10–20",
        "10 20",
        "$10/$20",
        "10 to 20",
        "10:20",
        "10\\20",
        "10, 20",
        "10,20",
        "$10 $20",
    ],
)
def test_stakes_are_read_however_they_are_typed(typed):
    assert parse_stakes(typed, Limit.FIXED) == (10, 20)


def test_one_number_is_the_small_bet_in_fixed_limit_and_otherwise_the_big_blind():
    assert parse_stakes("1k", Limit.FIXED) == parse_stakes("1,000", Limit.FIXED) == (1_000, 2_000)
    assert parse_stakes("10", Limit.NO_LIMIT) == (5, 10)


@pytest.mark.parametrize(
    ("typed", "cause"), [("50 100", "one number or two"), ("10/", "two numbers"), ("1/2/4", "two numbers")]
)
def test_unclear_stakes_are_refused_with_the_cause(typed, cause):
    with pytest.raises(PokerError, match=cause):
        parse_stakes(typed, Limit.FIXED)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        *[(text, 500) for text in ("all in", "All-In!", "allin", "max", "shove")],
        *[(text, 35) for text in ("pot", "Pot.", "raise pot", "35", "raise to 35", "Bet 35", "to 35")],
        *[(text, 22) for text in ("half pot", "half", "1/2 pot", "½ pot")],
        ("min", 20),
    ],
)
def test_a_wager_is_read_however_it_is_typed(typed, total):
    hand = deal("holdem", [500, 500, 500])
    assert parse_wager(typed, hand.view(hand.actor)) == total


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("Badugi, Razz, Baseball", "badugi razz baseball"),
        ("badugi razz baseball", "badugi razz baseball"),
        (" badugi,razz and baseball, ", "badugi razz baseball"),
        ("badugi + razz / Hold’em.", "badugi razz holdem"),
        ("horse", "holdem omaha-hilo razz stud stud-hilo"),
        ("H.O.R.S.E.", "holdem omaha-hilo razz stud stud-hilo"),
        ("8 game", "lowball holdem omaha-hilo razz stud stud-hilo holdem omaha"),
        ("Omaha Hi/Lo; stud8; 2-7 triple draw", "omaha-hilo stud-hilo lowball"),
        ("Omaha/8, Stud/8", "omaha-hilo stud-hilo"),
        ("no limit texas hold'em, limit 2-7", "holdem lowball"),
    ],
)
def test_a_list_of_games_is_read_however_it_is_typed(typed, keys):
    assert [game.key for game in parse_lineup(typed)] == keys.split()


def test_a_listed_game_may_name_its_limit():
    limits = [
        game.limit for game in parse_lineup("NLHE, limit holdem, pot-limit badugi, half pot badugi, plo")
    ]
    assert limits == [Limit.NO_LIMIT, Limit.FIXED, Limit.POT, Limit.HALF_POT, Limit.POT]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("razz, snap", "no game called “snap”"), (",", "List 1 to"), ("razz," * 16, "List 1 to")],
)
def test_a_list_that_cannot_be_dealt_is_refused_with_the_cause(typed, cause):
    with pytest.raises(PokerError, match=cause):
        parse_lineup(typed)
