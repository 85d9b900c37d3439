"""Every reader uses all that it is given: a stray word or sign changes the answer or is refused."""

import re
from random import Random

import pytest

from games import CALL, PokerError, raise_to
from games.typed.amounts import read_chips
from games.typed.bets import read_bet
from games.typed.hands import read_deal, read_showdown, split_hands
from games.typed.lists import read_games
from games.typed.names import read_game
from games.typed.stakes import read_stakes
from games.variants import VARIANTS
from tools.dealing import deal

# A star is missing, since it stands for an unknown card.
STRAYS = [*"+-/%#@&=<>?~^|\\_()[]{}\"':", "🙂", "not", "except", "maybe", "only", "q7z", "아니"]


def odds_in(game):
    return lambda typed: read_deal(VARIANTS[game], split_hands(typed))


def showdown_in(game):
    return lambda typed: read_showdown(VARIANTS[game], split_hands(typed))


def facing_a_bet():
    hand = deal("holdem", [500, 500, 500])
    for action in (raise_to(20), CALL, CALL, raise_to(10)):
        hand.act(action)
    return hand.view(hand.actor)


VIEW = facing_a_bet()
READERS = {
    "holdem": (odds_in("holdem"), ["AsKs vs QQ+, AKo:0.5", "TT- vs the best 15%", "A5s-2s vs random"]),
    "omaha": (odds_in("omaha"), ["AAKK ds vs A2,A3", "AsKsQdJd vs TT-AA"]),
    "razz": (odds_in("razz"), ["A23 vs A24,A25", "(xx)K vs 456"]),
    "badugi": (odds_in("badugi"), ["As2d3c vs a king badugi", "A23 vs three-card seven"]),
    "showdown": (showdown_in("razz"), ["A2345 vs 8-6-4-3-2", "As2d3c4h5s vs KQJT9"]),
    "amount": (read_chips, ["1500", "1.5k", "$1,500", "1500 chips", "1만 칩"]),
    "bet": (
        lambda typed: read_bet(typed, VIEW),
        ["raise to 150", "3bb", "by pot", "max", "min", "shove", "by 75%"],
    ),
    "stakes": (
        lambda typed: read_stakes(typed, [VARIANTS["holdem"]]),
        ["10/20", "10/20 NL", "blinds of 10/20", "NLHE at $1/$2"],
    ),
    "name": (read_game, ["badugi", "PLO8", "omaha hi-lo", "2-7 TD"]),
    "list": (read_games, ["HORSE", "razz, stud8", "badugi, PLO, 8-game"]),
}
# Between two words these only join them, as in “hi-lo” and “stud/8”.
JOINING = {"-", "/", ":"}


def with_strays(typed, rng):
    gaps = [gap.start() for gap in re.finditer(" ", typed)]
    for stray in STRAYS:
        space = " " if stray[0].isalpha() else rng.choice(["", " "])
        yield stray + space + typed
        yield typed + space + stray
        if gaps and stray not in JOINING:
            gap = rng.choice(gaps)
            yield f"{typed[:gap]} {stray}{typed[gap:]}"


@pytest.mark.parametrize(("reader", "examples"), READERS.values(), ids=list(READERS))
def test_a_stray_word_or_sign_never_silently_gives_the_same_answer(reader, examples):
    rng = Random(0)
    ignored = []
    for typed in examples:
        clean = reader(typed)
        for spoilt in with_strays(typed, rng):
            try:
                if reader(spoilt) == clean:
                    ignored.append(spoilt)
            except PokerError:
                continue
    assert not ignored, " ; ".join(ignored)


@pytest.mark.parametrize("typed", ["1$500", "1 chips 500", "$", "1,$500"])
def test_money_inside_a_number_is_refused(typed):
    with pytest.raises(PokerError):
        read_chips(typed)


def test_jumbled_notation_is_read_or_refused_and_never_crashes():
    rng = Random(0)
    pieces = [*"AKT952xsohd+-,:%@ ()", "10", "ds", "0.5", " or ", "badugi", "three-card ", "♠"]
    read = 0
    for _ in range(4000):
        typed = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            read += len(read_deal(rng.choice(list(VARIANTS.values())), [typed]).hands)
        except PokerError:
            continue
    assert read > 100


@pytest.mark.parametrize(
    "typed",
    [
        "7 " * 200 + "`",
        "3c " * 150 + "[]",
        "A, " * 150 + "'",
        "1" * 240 + "-" + "1" * 240,
        f"[{'1' * 100}]{'AK,' * 90}AK[/{'1' * 100}]",
    ],
    ids=["ranks", "cards", "commas", "numbers", "weights"],
)
def test_a_long_repeated_text_is_refused_without_trying_every_way_to_split_it(typed):
    for read in (showdown_in("razz"), odds_in("razz"), odds_in("holdem")):
        with pytest.raises(PokerError):
            read(f"{typed} vs random")
