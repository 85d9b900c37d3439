"""The games that homes play, on the page."""

from random import Random

import pytest

from bot.tables import commands
from games.cards import parse_cards
from tools.browser.served import LEARNER

HOME_GAMES = ("badugi-korean", "follow-queen", "chicago", "baseball-night")


async def test_the_last_hand_of_chicago_counts_only_the_spades_that_were_face_down(tables):
    # One player has the king of spades face down, and the other the ace of spades face up.
    tables.rng.tops = [parse_cards("Ks 2c 3d 4h 7c As 2s 8d 9c 3s Th Jd 4s 5c 6d 5s Qh Qd")]
    await tables.deal("AB", "chicago")
    await tables.call_down()
    story = await (await tables.page("A")).open("last-hand")
    headings = story.partition("Third street")[0]
    assert headings.count("; the king of spades face down") == 1
    assert "ace of spades face down" not in headings
    assert "; no spade face down" in headings


async def test_each_player_of_night_baseball_is_told_about_their_own_pile(tables):
    tables.rng.tops = [parse_cards("5c 2d Kh 7c 7d")]
    await tables.deal("ABC", "night baseball")
    pages = {name: await tables.page(name) for name in "ABC"}
    await tables.play("check")
    for name, page in pages.items():
        await page.catch_up()
        has_turned = name == tables.name(tables.table.deal.players[0])
        assert ("All your cards are still to be turned" in page.text("hand")) is not has_turned


async def test_turning_is_told_aloud_and_the_result_says_who_ran_out_of_cards(tables):
    tables.rng.tops = [parse_cards("Ac 2c Ad 5d Ah 6h As 8s Kc Tc Kd Jd Kh Qh")]
    await tables.deal("AB", "night baseball")
    first, second = map(tables.name, tables.table.deal.players)
    page = await tables.page(first)
    assert page.text("latest").startswith(f"{first} turns A♣. {first} leads")
    await tables.call_down()
    await page.catch_up()
    assert f"{second} has no cards left and is out." in page.text("felt")


async def test_the_result_of_follow_the_queen_says_what_was_wild(tables):
    tables.rng.tops = [parse_cards("2c 2d 3c 3d Qc 7h 4s 5c 5d 4h 6c 6d 4d 8c 8d")]
    await tables.deal("AB", "follow the queen")
    await tables.call_down()
    assert "Wild: queens and sevens." in (await tables.page("A")).text("felt")


@pytest.mark.parametrize(("game", "buttons"), [("badugi-korean", 1), ("baseball-night", 1), ("chicago", 0)])
async def test_the_button_is_shown_wherever_play_opens_on_its_left(tables, game, buttons):
    await tables.deal("ABC", game)
    assert (await tables.page("A")).regions["felt"].count('class="dealer"') == buttons


def commands_on(page, kind):
    return [one for one in page.buttons.values() if one.get("command", {}).get("type") == kind]


@pytest.mark.parametrize("game", HOME_GAMES)
async def test_private_practice_is_played_and_reviewed_from_the_pages_own_buttons(tables, game):
    rng = Random(game)
    link = await tables.practice_link()
    await tables.practice.submit(LEARNER, commands.ChangePractice(game, opponents=2))
    page = await tables.page_with(await tables.redeem(link))
    first = (await tables.practice.view(LEARNER)).hand_number
    for number in range(first, first + 2):
        while (table := await tables.practice.view(LEARNER)).playing:
            turn = f'data-turn="{table.id}-{number}-{table.turn.decision}"'
            await page.until(lambda turn=turn: turn in page.regions["heading"])
            await page.send(**rng.choice(commands_on(page, "act")))
            await page.catch_up()
        assert f"hand {number}" in await page.open("last-hand")
        await page.until(lambda: "Review" in page.buttons)
        await page.tap("Next hand")
    assert page.notices == []
    assert f"hand {number}" in await page.open("review")


@pytest.mark.parametrize("game", HOME_GAMES)
async def test_a_tournament_is_played_to_its_winner_from_the_pages_own_buttons(tables, game):
    rng = Random(game)
    await tables.deal("ABC", game, level_hands=1, clock=600)
    pages = {name: await tables.page(name) for name in "ABC"}
    while tables.card_tables:
        if not tables.table.playing:
            await tables.wait_for_deal()
            continue
        page = pages[tables.actor]
        await page.catch_up()
        moves = commands_on(page, "act")
        turn = tables.table.turn
        await page.send(**rng.choice(moves[1:] or moves))
        await page.until(lambda turn=turn: not tables.card_tables or tables.table.turn != turn)
        assert page.notices == []
    for page in pages.values():
        await page.until_closed()
    assert sum("You finished 1st" in page.farewell for page in pages.values()) == 1
    assert sum(await tables.wallets("ABC")) == 30_000
