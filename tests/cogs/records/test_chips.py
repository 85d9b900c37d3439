"""Wallets, boards, statistics, and what managers and players may do about them."""

import json

import pytest

from tools.league_nights import end_season
from tools.simulated_server import buttons, said, text


async def bob_wins_five(server, command="badugi"):
    await server.start(command, "Ann", "Bob")
    await server.slash("Ann", "table end")
    await server.act("Fold")


async def board(server, name="Ann", **options):
    return text((await server.slash(name, "leaderboard", **options)).response)


@pytest.fixture
def mod(server):
    server.member("Mod", manager=True)
    return "Mod"


async def test_daily_pays_once_a_day_and_never_counts_as_winnings(server):
    assert "1,000" in said(await server.slash("Ann", "daily"))
    assert "had today's chips" in said(await server.slash("Ann", "daily"))
    await server.wait(86_400)
    await server.slash("Ann", "daily")
    assert await server.wallet("Ann") == 12_000
    assert "Nobody is on this board" in await board(server)


async def test_a_broke_player_who_has_had_the_daily_is_told_when_more_comes_and_offered_practice(server, mod):
    await server.slash("Bob", "daily")
    await server.slash(mod, "admin take", player=server.member("Bob"), chips=99_999)
    refusals = [await server.slash("Bob", "badugi start")]
    await server.slash("Ann", "badugi start")
    refusals.append(await server.click("Bob", "Sit"))
    midnight = 1_767_312_000  # The clock starts on 1 January 2026.
    for refusal in refusals:
        assert f"have 0. Your next /daily chips come <t:{midnight}:R>. Until then, /practice" in said(refusal)


async def test_daily_is_enough_for_a_broke_player_to_sit_again(server, mod):
    await server.slash(mod, "admin take", player=server.member("Bob"), chips=99_999)
    await server.slash("Ann", "badugi start")
    assert "You need 200 chips for that and have 0. Try /daily." in said(await server.click("Bob", "Sit"))
    await server.slash("Bob", "daily")
    assert "500 chips" in said(await server.click("Bob", "Sit"))


async def test_chips_are_per_server(server):
    await bob_wins_five(server)
    other = server.env.create_guild("Elsewhere")
    bob = other.add_member(server.member("Bob").user)
    assert "10,000" in said(await bob.slash(other.create_text_channel("poker"), "balance"))


async def test_the_leaderboard_filters_by_game_and_period(server):
    await bob_wins_five(server)
    await server.wait(86_400)
    await bob_wins_five(server, "holdem")
    assert "🥇 Bob · +10 · 2 hands" in await board(server)
    assert "🥇 Bob · +5 · 1 hand" in await board(server, period="day")
    assert "🥇 Bob · +5 · 1 hand" in await board(server, game="badugi")
    assert "Nobody" in await board(server, game="badugi", period="day")
    assert "🥇 Bob · 10,010" in await board(server, board="balance")


async def test_the_leaderboard_is_paged_with_the_callers_place_last(server, mod):
    for number in range(1, 13):
        await server.slash(mod, "admin grant", player=server.member(f"P{number}"), chips=number)
    first = (await server.slash("P1", "leaderboard", board="balance")).response
    assert first.embeds[0].description.splitlines()[-1] == "Your place: 12th P1 · **10,001**"
    assert list(buttons(first)) == ["Next"]
    second = (await server.click("P1", "Next", first)).response
    assert "11th P2" in text(second)
    assert text(second).count("12th P1") == 1
    assert "Page 2 of 2" in text(second)


async def test_a_closed_season_stays_viewable(server, mod):
    await bob_wins_five(server)
    await end_season(server, mod)
    assert "Nobody" in await board(server, period="season")
    assert "🥇 Bob · +5" in await board(server, season=1)
    assert "in season 2" in await board(server, season=3)


async def test_stats_count_play_and_showdowns_by_game(server):
    server.stack_deck("As 2d 3h 4c", "Kh Kc Qh Qc")
    await server.start("badugi", "Ann", "Bob")
    await server.check_down()
    await server.next_hand()
    await server.act("Fold")
    stats = (await server.slash("Ann", "stats", player=server.member("Bob"))).response
    # Bob checked his big blind and won 10, then folded his small blind: a quarter of a big bet in two hands.
    assert "Badugi · 2 hands · +5\n↳ +12 BB/100 · plays 0% · wins 100% of 1 showdown" in text(stats)
    assert stats.attachments


async def test_admin_commands_check_manage_server_themselves(server):
    server.bot.tree.get_command("admin").default_permissions = None
    await server.bot.tree.sync()
    ann = server.member("Ann")
    for command, options in {
        "grant": {"player": ann, "chips": 5},
        "take": {"player": ann, "chips": 5},
        "void": {},
        "settings": {"daily_chips": 5},
        "channels": {"action": "allow"},
        "boards": {"action": "off", "player": "Ann"},
        "baseball": {"wilds": "2"},
        "newseason": {},
        "log": {},
    }.items():
        assert "Manage Server" in said(await server.slash("Ann", f"admin {command}", **options))
    assert await server.wallet("Ann") == 10_000


async def test_server_settings_apply_and_every_action_is_recorded(server, mod):
    await server.slash(mod, "admin settings", starting_chips=700, daily_chips=50)
    await server.slash("Ann", "daily")
    await server.slash(mod, "admin grant", player=server.member("Ann"), chips=250)
    assert await server.wallet("Ann") == 1_000
    lounge = server.guild.create_text_channel("lounge")
    await server.slash(mod, "admin channels", action="allow", channel=lounge)
    assert f"<#{lounge.id}>" in said(await server.slash("Ann", "badugi start"))
    await server.slash("Ann", "badugi start", channel=lounge)
    assert "Sit" in buttons(server.table(lounge))
    log = said(await server.slash(mod, "admin log"))
    for action in (
        "set starting chips to 700",
        "set daily chips to 50",
        "granted 250 chips to Ann",
        "allowed tables in",
    ):
        assert f"Mod {action}" in log


async def test_a_manager_voids_only_a_hand_that_they_are_not_in(server, mod):
    server.member("Boss", manager=True)
    await server.start("badugi", "Boss", "Bob")
    await server.act("Raise")
    assert "dealt into" in said(await server.slash("Boss", "admin void"))
    await server.slash(mod, "admin void")
    assert "Hand 1 is void" in text(server.table())
    assert "Stacks: Boss 500, Bob 500" in text(server.table())
    assert "voided hand 1" in said(await server.slash(mod, "admin log"))
    await server.next_hand()
    assert "Hand 1 is void" in text(server.public()[0])
    assert "Hand 2" in text(server.table())


async def test_privacy_stores_nothing_about_a_stranger(server):
    for command in ("leaderboard", "history", "stats", "help", "review"):
        await server.slash("Ann", command)
    assert "Nothing is stored" in said(await server.slash("Ann", "privacy"))


async def test_privacy_exports_a_players_own_data(server):
    server.stack_deck("As 2d 3h 4c", "Kh Kc Qh Qc")
    await bob_wins_five(server)
    page = (await server.slash("Bob", "privacy")).response
    exported = await (await server.click("Bob", "Export", page)).response.attachments[0].read()
    assert json.loads(exported)["balance"] == {"wallet": 10_005, "at_tables": 0}
    assert b"As2d3h4c" in exported
    assert b"Kh" not in exported


async def test_erasing_needs_a_confirmation_and_an_empty_seat(server):
    await server.start("badugi", "Ann", "Bob")
    page = (await server.slash("Bob", "privacy")).response
    confirm = (await server.click("Bob", "Erase me", page)).response
    assert "still at a table" in said(await server.click("Bob", "Yes", confirm))
    await server.act("Fold")
    await server.slash("Bob", "table leave")
    assert "10,005 chips were burnt" in said(await server.click("Bob", "Yes", confirm))
    assert "Bob" not in text(server.table())
    assert (await board(server)).splitlines()[1:] == ["🥇 Ann · −5 · 1 hand"]
    assert "Nothing is stored" in said(await server.slash("Bob", "privacy"))
