"""Wallets, boards, statistics, and what managers and players may do about them."""

import json

import pytest

from tests.support.club import buttons, said, text


async def bob_wins_five(club, command="badugi"):
    await club.start(command, "Ann", "Bob")
    await club.slash("Ann", "table end")
    await club.act("Fold")


async def board(club, name="Ann", **options):
    return text((await club.slash(name, "leaderboard", **options)).response)


@pytest.fixture
def mod(club):
    club.member("Mod", manager=True)
    return "Mod"


async def test_daily_pays_once_a_day_and_never_counts_as_winnings(club):
    assert "1,000" in said(await club.slash("Ann", "daily"))
    assert "had today's chips" in said(await club.slash("Ann", "daily"))
    await club.wait(86_400)
    await club.slash("Ann", "daily")
    assert await club.wallet("Ann") == 12_000
    assert "Nobody is on this board" in await board(club)


async def test_daily_is_enough_for_a_broke_player_to_sit_again(club, mod):
    await club.slash(mod, "admin take", player=club.member("Bob"), chips=99_999)
    await club.slash("Ann", "badugi start")
    assert "You need 200 chips for that and have 0. Try /daily." in said(await club.click("Bob", "Sit"))
    await club.slash("Bob", "daily")
    assert "500 chips" in said(await club.click("Bob", "Sit"))


async def test_chips_are_per_server(club):
    await bob_wins_five(club)
    other = club.env.create_guild("Elsewhere")
    bob = other.add_member(club.member("Bob").user)
    assert "10,000" in said(await bob.slash(other.create_text_channel("poker"), "balance"))


async def test_the_leaderboard_filters_by_game_and_period(club):
    await bob_wins_five(club)
    await club.wait(86_400)
    await bob_wins_five(club, "holdem")
    assert "🥇 Bob · +10 · 2 hands" in await board(club)
    assert "🥇 Bob · +5 · 1 hand" in await board(club, period="today")
    assert "🥇 Bob · +5 · 1 hand" in await board(club, game="badugi")
    assert "Nobody" in await board(club, game="badugi", period="today")
    assert "🥇 Bob · 10,010" in await board(club, board="balance")


async def test_the_leaderboard_is_paged_with_the_callers_place_last(club, mod):
    for number in range(1, 13):
        await club.slash(mod, "admin grant", player=club.member(f"P{number}"), chips=number)
    first = (await club.slash("P1", "leaderboard", board="balance")).response
    assert first.embeds[0].description.splitlines()[-1] == "Your place: 12th P1 · **10,001**"
    assert list(buttons(first)) == ["Next"]
    second = (await club.click("P1", "Next", first)).response
    assert "11th P2" in text(second)
    assert "Page 2 of 2" in text(second)


async def test_a_closed_season_stays_viewable(club, mod):
    await bob_wins_five(club)
    await club.slash(mod, "admin newseason")
    assert "Nobody" in await board(club, period="this season")
    assert "🥇 Bob · +5" in await board(club, season=1)
    assert "in season 2" in await board(club, season=3)


async def test_stats_count_play_and_showdowns_by_game(club):
    club.stack_deck("As 2d 3h 4c", "Kh Kc Qh Qc")
    await club.start("badugi", "Ann", "Bob")
    await club.check_down()
    await club.next_hand()
    await club.act("Fold")
    stats = (await club.slash("Ann", "stats", player=club.member("Bob"))).response
    # Bob checked his big blind and won 10, then folded his small blind: a quarter of a big bet in two hands.
    assert "Badugi · 2 hands · +5\n↳ +12 BB/100 · plays 0% · wins 100% of 1 showdown" in text(stats)
    assert stats.attachments


async def test_admin_commands_check_manage_server_themselves(club):
    club.bot.tree.get_command("admin").default_permissions = None
    await club.bot.tree.sync()
    ann = club.member("Ann")
    for command, options in {
        "grant": {"player": ann, "chips": 5},
        "take": {"player": ann, "chips": 5},
        "void": {},
        "settings": {"daily_chips": 5},
        "channels": {"action": "allow"},
        "newseason": {},
        "log": {},
    }.items():
        assert "Manage Server" in said(await club.slash("Ann", f"admin {command}", **options))
    assert await club.wallet("Ann") == 10_000


async def test_server_settings_apply_and_every_deed_is_recorded(club, mod):
    await club.slash(mod, "admin settings", starting_chips=700, daily_chips=50)
    await club.slash("Ann", "daily")
    await club.slash(mod, "admin grant", player=club.member("Ann"), chips=250)
    assert await club.wallet("Ann") == 1_000
    lounge = club.guild.create_text_channel("lounge")
    await club.slash(mod, "admin channels", action="allow", channel=lounge)
    assert f"<#{lounge.id}>" in said(await club.slash("Ann", "badugi start"))
    await club.slash("Ann", "badugi start", channel=lounge)
    assert "Sit" in buttons(club.table(lounge))
    log = said(await club.slash(mod, "admin log"))
    for deed in (
        "set starting chips to 700",
        "set daily chips to 50",
        "granted 250 chips to Ann",
        "allowed tables in",
    ):
        assert f"Mod {deed}" in log


async def test_a_manager_voids_only_a_hand_that_they_are_not_in(club, mod):
    club.member("Boss", manager=True)
    await club.start("badugi", "Boss", "Bob")
    await club.act("Raise")
    assert "dealt into" in said(await club.slash("Boss", "admin void"))
    await club.slash(mod, "admin void")
    assert "Hand 1 is void" in text(club.table())
    assert "Boss 500 (host) · Bob 500" in text(club.table())
    assert "voided hand 1" in said(await club.slash(mod, "admin log"))
    await club.next_hand()
    assert "Hand 1 is void" in text(club.public()[0])
    assert "hand 2" in text(club.table())


async def test_privacy_stores_nothing_about_a_stranger(club):
    for command in ("leaderboard", "history", "stats", "help", "review"):
        await club.slash("Ann", command)
    assert "Nothing is stored" in said(await club.slash("Ann", "privacy"))


async def test_privacy_exports_a_players_own_data(club):
    club.stack_deck("As 2d 3h 4c", "Kh Kc Qh Qc")
    await bob_wins_five(club)
    page = (await club.slash("Bob", "privacy")).response
    exported = await (await club.click("Bob", "Export", page)).response.attachments[0].read()
    assert json.loads(exported)["balance"] == {"wallet": 10_005, "at_tables": 0}
    assert b"As2d3h4c" in exported
    assert b"Kh" not in exported


async def test_erasing_needs_a_confirmation_and_an_empty_seat(club):
    await club.start("badugi", "Ann", "Bob")
    page = (await club.slash("Bob", "privacy")).response
    confirm = (await club.click("Bob", "Erase me", page)).response
    assert "still at a table" in said(await club.click("Bob", "Yes", confirm))
    await club.act("Fold")
    await club.slash("Bob", "table leave")
    assert "10,005 chips were burnt" in said(await club.click("Bob", "Yes", confirm))
    assert "Bob" not in text(club.table())
    assert "🥇 Erased player · +5" in await board(club)
    assert "Nothing is stored" in said(await club.slash("Bob", "privacy"))
