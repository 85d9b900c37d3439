"""Reactions to Discord's errors that take minutes to play out. The rest are in tests/process."""

from tests.support.club import text


def calls(club, method, path):
    return [call for call in club.env.http_requests if call.method == method and call.path.endswith(path)]


async def test_dms_opened_too_fast_are_left_for_a_minute_while_play_goes_on(club):
    club.fail("POST", "/users/@me/channels", 400, 40003, times=2)
    await club.start("badugi", "Ann", "Bob", clock=600)
    await club.act("Call")
    opened = len(calls(club, "POST", "/users/@me/channels"))
    for _ in range(5):
        await club.wait(10)
    assert len(calls(club, "POST", "/users/@me/channels")) == opened
    club.mend()
    for _ in range(6):
        await club.wait(10)
    assert [len(club.dms(name)) for name in ("Ann", "Bob")] == [1, 1]


async def test_a_table_that_stays_forbidden_makes_one_call_and_closes_after_half_an_hour(club):
    await club.start("badugi", "Ann", "Bob")
    await club.act("Fold")
    path = f"/channels/{club.channel.id}/messages"
    club.fail("POST", path, 403, 50013, times=1000)
    posts = len(calls(club, "POST", path))
    await club.next_hand()
    for _ in range(29):
        await club.wait(60)
    assert [await club.wallet(name) for name in ("Ann", "Bob")] == [9_500, 9_500]
    await club.wait(120)
    assert [await club.wallet(name) for name in ("Ann", "Bob")] == [9_995, 10_005]
    assert len(calls(club, "POST", path)) == posts + 1


async def test_a_long_outage_is_retried_twice_a_minute_and_folds_nobody(club):
    await club.start("badugi", "Ann", "Bob")
    await club.act("Fold")
    path = f"/channels/{club.channel.id}/messages"
    club.fail("POST", path, 503, 0, times=1000)
    await club.next_hand()
    await club.wait(60)
    posts = len(calls(club, "POST", path))
    for _ in range(20):
        await club.wait(30)
    assert 18 <= len(calls(club, "POST", path)) - posts <= 21
    club.mend()
    await club.wait(30)
    assert "hand 2" in text(club.table())
    assert club.to_act() == "Bob"
    assert "ran out of time" not in text(club.table())
