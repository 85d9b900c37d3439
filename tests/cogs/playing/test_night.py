"""Whole evenings: rotations, tournaments and practice tables."""

import re

import pytest

from tools.simulated_server import buttons, options, said, text

WHEEL, EIGHT, TRASH = "As 2d 3h 4c", "8c 6d 4h 2s", "Kh Kc Qh Qc"


def game(server):
    return re.search(r"### (.+) · pot", server.table().content)[1]


async def play_hand(server):
    await server.check_down()
    await server.next_hand()


async def test_a_night_from_start_to_recap_with_a_late_joiner_a_bust_and_a_restart(server):
    server.stack_deck(TRASH, WHEEL)
    await server.start("mixed", "Ann", "Bob", buy_in=40)
    await server.slash("Cy", "table join")
    await server.act("Raise to 20", "Raise to 30", "Raise to 40", "Call 10")
    await server.check_down()
    assert "Out of chips: Bob" in text(server.table())
    await server.click("Bob", "Rebuy")
    await server.next_hand()

    games = []
    for number in range(2, 9):
        games.append(game(server))
        if number == 3:
            assert "Make the lowest five cards of seven" in text(server.table())
            await server.restart()
        if number == 6:
            await server.slash("Ann", "table lastorbit")
        await server.check_down()
        for name in ("Ann", "Bob", "Cy") if "Rebuy" in buttons(server.table()) else ():
            await server.click(name, "Sit")
        await server.next_hand()
    assert games == ["Badugi", *["Razz"] * 3, *["Baseball"] * 3]
    await play_hand(server)

    recap = server.public()[-1]
    rows = re.findall(r"(\w+) · bought (\d+) · ([+−]?\d+)", text(recap))
    nets = {name: int(net.replace("−", "-")) for name, _, net in rows}
    assert "9 hands" in text(recap)
    assert sum(nets.values()) == 0
    assert nets == {name: await server.wallet(name) - 10_000 for name in ("Ann", "Bob", "Cy")}
    assert int(next(bought for name, bought, _ in rows if name == "Bob")) >= 80
    assert "Biggest pot 80, to Ann in hand 1" in text(recap)
    assert re.search(r"Best Badugi hand · Ann\n.+\n↳ four badugi 4-3-2-A", text(recap))
    assert "Best Razz" in text(recap)
    assert "Best Baseball" in text(recap)
    assert recap.attachments[0].description.startswith("Line chart")


@pytest.mark.parametrize(
    ("given", "orbits"),
    [
        ({"rotation": "HORSE"}, ["Hold'em", "Omaha hi-lo", "Razz", "Stud", "Stud hi-lo", "Hold'em"]),
        ({"games": "Badacey,  PLO ; razz"}, ["Badacey", "Omaha", "Razz", "Badacey"]),
    ],
)
async def test_the_game_changes_each_orbit(server, given, orbits):
    await server.start("mixed", "Ann", "Bob", **given)
    dealt = []
    for _ in range(2 * len(orbits)):
        dealt.append(game(server))
        await server.act(*["Bring in"] * ("Fold" not in buttons(server.table())), "Fold")
        await server.next_hand()
    assert dealt[::2] == dealt[1::2] == orbits


async def test_a_rotation_that_cannot_be_dealt_is_refused(server):
    assert "can seat 2 to 8" in said(await server.slash("Ann", "mixed start", seats=9))
    assert "no game called “gin rummy”" in said(
        await server.slash("Ann", "mixed start", games="razz, gin rummy")
    )


async def test_in_dealers_choice_the_button_picks_from_every_game(server):
    await server.start("mixed", "Ann", "Bob", rotation="dealer's choice", seats=8)
    assert text(server.table()).startswith("Dealer's choice")
    menu = options(server.table())
    assert menu["Razz · fixed limit"].startswith("Make the lowest five cards of seven")
    assert menu["Korean Badugi"].startswith("Everyone antes")
    assert menu["Omaha · pot limit or another"] == "The best high hand wins. Four cards each and five shared"
    assert "Baseball · fixed limit" in options(server.table())
    assert "on the button chooses" in said(await server.choose("Bob", "Razz"))
    await server.choose("Ann", "Hold'em")
    await server.click("Ann", "No limit")
    for _ in range(3):
        assert game(server) == "Hold'em"
        await server.act("Fold")
        await server.next_hand()
    await server.choose("Bob", "Razz")
    assert game(server) == "Razz"


async def test_a_tournament_plays_through_a_restart_to_its_payouts(server):
    await server.start(
        "tournament", "Ann", "Bob", "Cy", "Dee", games="no limit badugi", buy_in=1_000, deal=False
    )
    assert "Prizes with 4 players: 1st 2,600, 2nd 1,400" in text(server.table())
    await server.click("Ann", "Deal")
    assert "has started" in said(await server.slash("Eve", "table join"))
    await server.act("Fold", "Fold", "Fold")  # Bob loses the small blind to Cy.
    await server.restart()
    server.stack_deck("Js Jd Ts Td", TRASH, WHEEL, EIGHT)  # Cy, Dee, Ann, Bob.
    await server.next_hand()
    await server.act("All in", "Call", "Fold", "Call")
    await server.check_down()
    assert "Bob is out in place 4" in text(server.table())
    assert "Dee is out in place 3" in text(server.table())
    server.stack_deck(WHEEL, TRASH)
    await server.next_hand()
    await server.act("All in", "Call")
    await server.check_down()
    assert "1st Ann · wins 2,600\n2nd Cy · wins 1,400\n3rd Dee\n4th Bob" in text(server.table())
    wallets = [await server.wallet(name) for name in ("Ann", "Cy", "Dee", "Bob")]
    assert wallets == [11_600, 10_400, 9_000, 9_000]
    assert "🥇 Ann · +1,600 · won 1 of 1" in text(
        (await server.slash("Bob", "leaderboard", board="tournaments")).response
    )
    assert "Nobody is on this board" in text((await server.slash("Bob", "leaderboard")).response)


async def test_a_tournament_raises_its_stakes_and_ending_it_pays_by_the_stacks(server):
    await server.start("tournament", "Ann", "Bob", level_hands=1)
    await server.act("Fold")
    await server.next_hand()
    assert "level 2 · 15/30" in text(server.table())
    assert "Level 3 after 1 hand: 20/40 · Prizes: 1st 1,000" in text(server.table())
    for name in ("Ann", "Bob"):
        await server.click(name, "Accept", (await server.slash(name, "tournament chop")).response)
    await server.act("Fold")  # Ann has lost 5 and won 7.
    assert [await server.wallet(name) for name in ("Ann", "Bob")] == [10_002, 9_998]


@pytest.mark.parametrize("command", ["badugi", "mixed", "tournament"])
async def test_a_lone_member_plays_computers_for_free(server, command):
    await server.start(command, "Ann", computers=2, level="strong")
    await server.check_down()
    assert "🏆" in server.table().content
    assert "practice table" in text(server.table())
    assert "🤖 Abacus" in text(server.table())
    assert await server.wallet("Ann") == 10_000
    assert "Nobody is on this board" in text((await server.slash("Ann", "leaderboard")).response)


async def test_adding_a_computer_returns_the_buy_ins_and_it_yields_its_seat_to_a_person(server):
    await server.slash("Ann", "badugi start", seats=2)
    await server.click("Ann", "Add computer")
    assert await server.wallet("Ann") == 10_000
    await server.click("Bob", "Sit")
    assert "No computer is left, so this table now plays for chips" in text(server.table())
    assert [await server.wallet(name) for name in ("Ann", "Bob")] == [9_500, 9_500]


async def test_computers_stop_when_no_person_is_playing(server):
    await server.start("badugi", "Ann", computers=3)
    await server.slash("Ann", "table sitout")
    await server.check_down()
    await server.wait(120)
    assert "hand 1" in text(server.table())
    assert "Waiting for players" in server.table().content
