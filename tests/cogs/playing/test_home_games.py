"""The home games, as players meet them in Discord."""

import pytest

from bot.languages import LANGUAGES
from cogs.mixed import TOURNAMENT_OPTIONS, chosen_lineup
from games import rank_hand
from games.language import in_language
from tools.simulated_server import buttons, said, text

(GAME_OPTION,) = (option for option in TOURNAMENT_OPTIONS if option.name == "game")


async def test_korean_bets_are_the_buttons_and_a_checker_cannot_raise(server):
    await server.start("badugi", "Ann", "Bob", "Cy", "Di", "Ed", draws="korean")
    assert server.to_act() == "Bob"
    offered = [label for label in buttons(server.table()) if label[-1].isdigit()]
    assert offered == ["Ping 10", "Quarter 12", "Half 25", "Full 50"]
    await server.act("Check", "Half")
    offered = [label for label in buttons(server.table()) if label[-1].isdigit()]
    assert offered == ["Call 25", "Double 50", "Half 75", "Full 125"]
    await server.act("Call", "Call", "Call")
    assert [label for label in buttons(server.table()) if label[-1].isdigit()] == ["Call 25"]


async def test_a_server_can_make_korean_badugi_its_usual_one(server):
    server.member("Boss", manager=True)
    assert "deals Korean Badugi" in said(await server.slash("Boss", "admin badugi", usual="korean"))
    assert "Korean Badugi rules" in said(await server.slash("Ann", "badugi rules"))
    assert "Korean Badugi rules" not in said(await server.slash("Ann", "badugi rules", draws="triple"))
    assert "one number" in said(await server.slash("Ann", "badugi start", stakes="10/20"))
    await server.start("badugi", "Ann", "Bob", stakes="20")
    assert "Korean Badugi · pot 40" in text(server.table())


async def test_the_table_says_what_is_wild_now(server):
    server.stack_deck("As 2d Qc", "3s 4d 7h", then="9c Jd Qh 8s 5c 6c")
    await server.start("stud", "Ann", "Bob", game="follow the queen")
    assert "Wild now: queens and sevens." in text(server.table())
    await server.check_down("fourth street")
    assert "Wild now: queens, and soon the rank of the next upcard." in text(server.table())
    await server.check_down("fifth street")
    assert "Wild now: queens and fives." in text(server.table())


@pytest.mark.parametrize(
    ("hole", "explained"),
    [
        ("Ks", "(spade) of 4 to Bob: only one hand has a spade face down"),
        ("Kd", "nobody had a spade face down, so the best hand takes both halves"),
    ],
)
async def test_a_chicago_result_explains_both_halves(server, hole, explained):
    later = "2s Ah 9c 3s 5d 8h 4s 6c Jd 5s Tc 2h"
    server.stack_deck("Ac Ad 7c", f"{hole} 4d 3h", then=later)
    await server.start("stud", "Ann", "Bob", game="chicago")
    await server.check_down()
    assert "hree of a kind beats a high card" in text(server.table())
    assert explained in text(server.table())


async def test_night_baseball_tells_the_turning_with_no_tap(server):
    server.stack_deck(then="8c 2d Kd 5h Ks Tc")
    await server.start("baseball", "Ann", "Bob", cards="night")
    assert "Bob turns 8♣.\nBob leads: eight-high 8." in text(server.table())
    await server.act("Check", "Check")
    assert "Ann turns 2♦ 5♥ 10♣.\nAnn leads: ten-high 10-5-2." in text(server.table())
    assert "K♦" not in said(await server.click("Bob", "My cards"))


async def test_a_night_result_tells_who_went_out_and_to_what(server):
    server.stack_deck(then="Ac 2c Ad 5d Ah 7h As 8s Kc Tc Kd Jd Ks Qh")
    await server.start("baseball", "Ann", "Bob", cards="night")
    await server.act("Check", "Check")
    assert "Ann has no cards left and is out.\nBob has A♣: ace-high A." in text(server.table())
    assert "Show" not in buttons(server.table())


async def test_compare_takes_the_followed_rank_and_marks_wilds(server):
    hands = "7c 7d Kh 2s 4d vs Ac Ad 9h 5s 3d"
    answer = text((await server.slash("Ann", "compare", game="follow-queen", hands=hands, wild="7")).response)
    assert "Wild: queens and sevens." in answer
    assert "7♣* 7♦* K♥" in answer
    assert "Hand 1 wins" in answer


def test_a_tournaments_game_completes_to_what_it_accepts():
    offered = GAME_OPTION.complete("")
    assert len(offered) == 25
    assert {"Badugi", "Home game", "dealer's choice"} <= set(offered)
    assert GAME_OPTION.complete("Badugi")[0] == "Badugi"
    assert "Night Baseball" in GAME_OPTION.complete("night")
    assert chosen_lineup({"game": "dealer's choice"}) is None
    home = [game.key for game in chosen_lineup({"game": "Home game"})]
    assert home == ["baseball", "follow-queen", "chicago", "baseball-night"]


@pytest.mark.parametrize(
    ("cards", "name"),
    [("4c 3d 2h As", "골프"), ("5c 3d 2h As", "세컨드"), ("5c 4d 2h As", "서드"), ("6c 4d 2h As", "6탑")],
)
def test_badugis_have_their_korean_names(cards, name):
    with in_language(LANGUAGES["ko"]):
        assert str(rank_hand("badugi", cards)).startswith(name)


async def test_the_order_of_hands_marks_no_wild_but_the_one_that_makes_five_of_a_kind(server):
    rules = said(await server.slash("Ann", "stud rules", game="follow the queen"))
    assert "A♠ A♥ A♦ A♣ Q♣* five of a kind" in rules
    assert "7♠ 7♥ 7♣ K♦ 2♠ three of a kind" in rules
