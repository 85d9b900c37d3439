import pytest

from bot.tables.lineup import parse_lineup
from games.errors import PokerError
from games.typed.lists import complete_games, read_games
from games.typed.names import read_game
from games.variant import Limit
from games.variants import VARIANTS

CALLED = {
    "holdem": "NLHE; nlh; LHE; Texas Hold 'Em; holdem no limit; no-limit hold’em poker; ＮＬＨＥ",
    "omaha": "PLO; PLO4; omaha high; pot limit omaha; omaha (PL)",
    "omaha-hilo": "PLO8; O8; LO8; FLO/8; PLO hi lo; Omaha H/L; hi-lo omaha; "
    "omaha eight or better; Omaha high-low split",
    "omaha-five": "PLO5; 5 card PLO; 5-card omaha; 5cPLO",
    "big-o": "BigO; PLO5 hi/lo; five card omaha 8",
    "stud": "7 card stud; seven-card stud high; 7CS; 7stud",
    "stud-hilo": "stud8; Stud/8; Stud 8 or better; 7 card stud hi-lo 8 or better; stud H/L",
    "razz": "seven card razz; stud low",
    "lowball": "2-7 TD; 27td; deuce to seven; 2/7; deuce-to-seven triple draw; "
    "NL 2-7 triple; no limit lowball",
    "lowball-single": "2-7 SD; NL27SD; single draw deuce to seven; no limit single draw",
    "acefive": "A-5; A5 TD; ace to five lowball",
    "fivecard": "5CD; 5 card draw; draw poker; five card",
    "badugi": "padooki; triple draw badugi",
    "badugi-single": "badugi SD; badugi single draw",
    "baseball-five": "5 card baseball",
    "badeucy": "badeucey; baducey",
}


@pytest.mark.parametrize(("key", "names"), CALLED.items(), ids=list(CALLED))
def test_a_game_is_read_by_the_names_that_players_use_alone_or_in_a_list(key, names):
    for name in names.split("; "):
        assert read_game(name).variant.key == key, name
        assert read_games(f"razz, {name}")[1:] == (read_game(name),), name


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_every_game_takes_each_limit_before_or_after_its_name(variant):
    for name in (variant.key, variant.name):
        assert read_games(name) == ((variant, None),)
        for limit in Limit:
            for typed in (f"{limit} {name}", f"{name} {limit}", f"{name}, {limit}"):
                assert read_games(typed) == ((variant, limit),), typed


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("triple draw", "“2-7 triple draw” or “A-5 triple draw”"),
        ("NL 2-7", "“no limit 2-7 single draw” or “no limit 2-7 triple draw”"),
        ("no limit PLO", "“no limit Omaha” or “pot limit Omaha”"),
        ("badugi no limit holdem", "“Badugi, no limit Hold'em” or “no limit Badugi, Hold'em”"),
        ("bdugi", "Did you mean Badugi"),
        ("no limit holdm", "“no limit holdm”. Did you mean no limit Hold'em"),
        ("Omha hi lo", "“Omha hi lo”. Did you mean Omaha hi-lo"),
        ("hoarse", "Did you mean HORSE"),
        ("five card stud", "no game called"),
        ("limit five card stud", "no game called"),
        ("2-7 razz", "no game called"),
        ("A-5 single draw", "no game called"),
        ("hilo" * 200, "no game called"),
    ],
    ids=lambda value: value[:16],
)
def test_two_readings_get_a_question_and_a_near_miss_a_suggestion(typed, says):
    with pytest.raises(PokerError, match=says):
        read_games(typed)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", "Badugi"),
        ("razz, base", "razz, Baseball"),
        ("razz, stud", "razz, Stud"),
        ("stud/8, PLO8", "stud/8, pot limit Omaha hi-lo"),
        ("hor", "HORSE"),
        ("pl bad", "pot limit Badugi"),
        ("no limit ho", "no limit Hold'em"),
        ("razz, bdugi", "razz, Badugi"),
    ],
)
def test_completing_a_list_keeps_its_start_and_offers_only_what_can_be_read(typed, first):
    offered = complete_games(typed)
    assert offered[0] == first
    assert all(map(read_games, offered))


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
        ("HORSE, badugi", "holdem omaha-hilo razz stud stud-hilo badugi"),
        ("NLHE PLO8 2-7 TD razz", "holdem omaha-hilo lowball razz"),
        ("omaha hi / lo, stud / 8", "omaha-hilo stud-hilo"),
        ("razz/HOE", "razz holdem omaha-hilo stud-hilo"),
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
