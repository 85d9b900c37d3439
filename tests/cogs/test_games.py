"""Razz, Baseball and the other games, through their own commands."""

import pytest

from games.variants import GAMES
from tests.support.simulated_server import buttons, said, text

EVERY_VARIANT = [(game, choice) for game in GAMES for choice in game.variants]


@pytest.mark.parametrize(
    ("game", "choice"), EVERY_VARIANT, ids=lambda value: getattr(value, "command", value)
)
async def test_every_variant_plays_to_a_showdown_with_a_picture_history_and_review(server, game, choice):
    options = {game.option[0]: choice} if game.option and game.variants[choice] is not game.default else {}
    await server.start(game.command, "Ann", "Bob", **options)
    assert game.variants[choice].name in server.table().embeds[0].title
    await server.click("Ann", "My cards")
    await server.check_down()
    assert "🏆" in server.table().content
    assert server.table().attachments[0].description.startswith("Showdown")
    assert "Your result" in text(server.panel("Ann"))
    assert "equity about" in said(await server.click("Bob", "Review"))
    assert (await server.slash("Bob", "history")).response.attachments[0].filename == "hands.phhs"


async def test_in_razz_the_highest_upcard_brings_in_or_completes(server):
    server.stack_deck("As 2d Jc", "3s 4d Jh", "5s 6d 7c")
    await server.start("razz", "Ann", "Bob", "Cy")
    assert server.to_act() == "Bob"
    assert list(buttons(server.table()))[:2] == ["Bring in 3", "Complete to 10"]
    assert "J♥" in text(server.table())
    assert "3♠" not in text(server.table())
    assert "Hidden 3♠ 4♦ · up J♥" in text(server.dms("Bob")[0])
    await server.wait(60)
    assert "Bob brings in for 3" in text(server.table())


async def test_ante_and_bring_in_are_options(server):
    await server.start("razz", "Ann", "Bob", ante=2, bring_in=4)
    assert "Pot 4" in text(server.table())
    assert "Bring in 4" in buttons(server.table())


async def test_eight_handed_razz_ends_with_a_shared_card(server):
    await server.start("razz", *"ABCDEFGH", seats=8)
    await server.check_down("seventh street")
    assert "board" in text(server.table())
    await server.check_down()
    assert text(server.table()).count("↳") == 8


async def test_in_baseball_the_spade_brings_in_and_wilds_and_extras_are_labelled(server):
    # A burn, two rounds down, then the upcards: Ann's four earns a king, and Bob's a seven.
    server.stack_deck(then="2d 9h Qc Ks Qh 4c Kd 4s 7s")
    await server.start("baseball", "Ann", "Bob")
    assert server.to_act() == "Bob"
    assert "Bring in 5" in buttons(server.table())
    assert "Ann 4♣ K♦ (extra K♦)" in text(server.table())
    assert "Hidden 9♥ K♠ · up 4♣ K♦ (wild 9♥, extra K♦)" in text(server.dms("Ann")[0])


async def test_an_eleven_card_baseball_showdown_says_what_each_wild_stood_for(server):
    server.stack_deck(then="2d Ks 8c 9h Qh 4c 4d Kd 7s 2h 4h 3s Jc 2s 4s Td 5h 2c 6d 9c 5d Ah 5s")
    await server.start("baseball", "Ann", "Bob")
    await server.check_down()
    assert "K♠ 9♥ 4♣ 4♦ K♦ 4♥ 3♠ 4♠ 10♦ 6♦ A♥\n↳ five fours" in text(server.table())
    assert "three fives with Q-J (wild 9♣ as 5)" in text(server.table())
    assert "five of a kind beats three of a kind" in text(server.table())


async def test_an_open_pair_in_stud_offers_both_bets(server):
    server.stack_deck("As 2d Jc", "3s 4d 5h", then="9c Jd 8s")
    await server.start("stud", "Ann", "Bob")
    await server.check_down("fourth street")
    assert {"Bet 10", "Bet 20"} <= set(buttons(server.table()))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.command)
async def test_rules_fit_one_screen_and_have_a_worked_example(server, game):
    rules = said(await server.slash("Ann", f"{game.command} rules"))
    assert "Hand 1: " in rules
    assert " wins the " in rules
    assert len(rules) < 1_200
