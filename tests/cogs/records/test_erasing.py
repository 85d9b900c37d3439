"""Erasing is real, and gives no new chips, clean season or seat."""

import pytest

from tools.league_nights import end_season
from tools.simulated_server import said, text

DAY = 86_400


async def erase(server, name):
    page = (await server.slash(name, "privacy")).response
    confirm = (await server.click(name, "Erase me", page)).response
    warning = text(confirm)
    assert "were burnt" in said(await server.click(name, "Yes", confirm))
    return warning


async def board(server, name="Ann", **options):
    return text((await server.slash(name, "leaderboard", **options)).response)


async def bob_wins_five(server):
    await server.start("badugi", "Ann", "Bob")
    await server.slash("Ann", "table end")
    await server.act("Fold")


@pytest.fixture(autouse=True)
async def at_one_in_the_morning(server):
    await server.wait(DAY - server.env.now().timestamp() % DAY + 3_600)


async def test_erasing_again_and_again_gives_no_starting_chips_and_no_second_daily(server):
    await server.slash("Bob", "daily")
    for _ in range(3):
        assert "For at most 90 days I keep keyed hashes" in await erase(server, "Bob")
        assert "had today's chips" in said(await server.slash("Bob", "daily"))
        assert await server.wallet("Bob") == 0
    await server.wait(DAY)
    await server.slash("Bob", "daily")
    assert await server.wallet("Bob") == 1_000


async def test_someone_who_returns_may_take_a_first_daily_that_day(server):
    await server.wallet("Bob")
    await erase(server, "Bob")
    await server.slash("Bob", "daily")
    assert await server.wallet("Bob") == 1_000


async def test_an_erasure_holds_in_its_own_server_and_for_its_own_person(server):
    await server.wallet("Bob")
    await erase(server, "Bob")
    other = server.env.create_guild("Elsewhere")
    bob = other.add_member(server.member("Bob").user)
    assert "10,000" in said(await bob.slash(other.create_text_channel("poker"), "balance"))
    assert await server.wallet("Ann") == 10_000


async def test_the_hashes_outlast_a_restart_and_leave_the_file_within_ninety_days(server):
    for name in ("Ann", "Bob"):
        await server.wallet(name)
        await erase(server, name)
    kept = await server.database.read("SELECT * FROM erasures")
    assert {(len(row), len(row[0])) for row in kept} == {(2, 32)}
    await server.restart()
    await server.wait(89 * DAY)
    assert await server.wallet("Ann") == 0
    assert "on no board" in await board(server, board="balance")
    await server.wait(DAY)
    stored = b"".join(file.read_bytes() for file in server.path.parent.glob("poker.db*"))
    assert [hashed for hashed, _ in kept if hashed in stored] == []
    assert await server.wallet("Bob") == 10_000
    assert "🥈 Ann · 0" in await board(server, board="balance")


async def test_someone_who_returns_is_on_no_board_of_that_season_even_after_it_closes(server):
    server.member("Mod", manager=True)
    await server.wallet("Bob")
    await erase(server, "Bob")
    await server.slash("Bob", "daily")
    await bob_wins_five(server)
    for options in ({}, {"period": "day"}, {"period": "season"}, {"board": "balance"}):
        shown = await board(server, "Bob", **options)
        assert "🥇 Ann" in shown
        assert "Bob" not in shown
        assert "You erased your record this season" in shown
    await end_season(server, "Mod")
    await bob_wins_five(server)
    assert "Bob" not in await board(server, season=1)
    assert "🥇 Bob · +5" in await board(server, season=2)


async def test_a_kick_outlasts_erasures_and_a_restart_and_bars_nobody_else(server):
    await server.start("badugi", "Ann", "Bob", "Cy", deal=False)
    await server.slash("Ann", "table kick", player=server.member("Bob"))
    await server.slash("Cy", "table leave")
    for name in ("Bob", "Bob", "Cy"):
        await erase(server, name)
        await server.slash(name, "daily")
    await server.restart()
    assert "The host has removed you" in said(await server.click("Bob", "Sit"))
    assert "500 chips" in said(await server.click("Cy", "Sit"))


@pytest.mark.parametrize("has_come_back", [False, True])
async def test_a_host_can_undo_the_kick_of_somebody_who_has_erased_their_data(server, has_come_back):
    await server.start("badugi", "Ann", "Bob", "Cy", deal=False)
    for name in ("Bob", "Cy"):
        await server.slash("Ann", "table kick", player=server.member(name))
        await erase(server, name)
    if has_come_back:
        await server.click("Bob", "Sit")
    await server.slash("Ann", "table unkick", player=server.member("Bob"))
    await server.slash("Bob", "daily")
    assert "500 chips" in said(await server.click("Bob", "Sit"))
    assert "The host has removed you" in said(await server.click("Cy", "Sit"))


async def test_someone_taken_off_the_boards_stays_off_for_ninety_days_after_erasing(server):
    server.member("Mod", manager=True)
    await server.wallet("Bob")
    await server.slash("Mod", "admin boards", action="off", player="Bob")
    await erase(server, "Bob")
    await end_season(server, "Mod")
    await server.wallet("Bob")
    await server.wait(89 * DAY)
    assert "A manager has taken you off" in await board(server, "Bob", board="balance")
    await server.wait(DAY)
    assert "Bob · 0" in await board(server, board="balance")


async def test_someone_put_back_on_the_boards_is_not_taken_off_by_erasing_again(server):
    server.member("Mod", manager=True)
    await server.wallet("Bob")
    for action in ("off", "on"):
        await server.slash("Mod", "admin boards", action=action, player="Bob")
        await erase(server, "Bob")
        await server.wallet("Bob")
    assert "already" not in said(await server.slash("Mod", "admin boards", action="off", player="Bob"))
