"""Reactions to Discord's errors that take minutes to play out. The rest are in tests/process."""

from tests.support.simulated_server import text


def calls(server, method, path):
    return [call for call in server.env.http_requests if call.method == method and call.path.endswith(path)]


async def test_dms_opened_too_fast_are_left_for_a_minute_while_play_goes_on(server):
    server.fail("POST", "/users/@me/channels", 400, 40003, times=2)
    await server.start("badugi", "Ann", "Bob", clock=600)
    await server.act("Call")
    opened = len(calls(server, "POST", "/users/@me/channels"))
    for _ in range(5):
        await server.wait(10)
    assert len(calls(server, "POST", "/users/@me/channels")) == opened
    server.mend()
    for _ in range(6):
        await server.wait(10)
    assert [len(server.dms(name)) for name in ("Ann", "Bob")] == [1, 1]


async def test_a_table_that_stays_forbidden_makes_one_call_and_closes_after_half_an_hour(server):
    await server.start("badugi", "Ann", "Bob")
    await server.act("Fold")
    path = f"/channels/{server.channel.id}/messages"
    server.fail("POST", path, 403, 50013, times=1000)
    posts = len(calls(server, "POST", path))
    await server.next_hand()
    for _ in range(29):
        await server.wait(60)
    assert [await server.wallet(name) for name in ("Ann", "Bob")] == [9_500, 9_500]
    await server.wait(120)
    assert [await server.wallet(name) for name in ("Ann", "Bob")] == [9_995, 10_005]
    assert len(calls(server, "POST", path)) == posts + 1


async def test_a_long_outage_is_retried_twice_a_minute_and_folds_nobody(server):
    await server.start("badugi", "Ann", "Bob")
    await server.act("Fold")
    path = f"/channels/{server.channel.id}/messages"
    server.fail("POST", path, 503, 0, times=1000)
    await server.next_hand()
    await server.wait(60)
    posts = len(calls(server, "POST", path))
    for _ in range(20):
        await server.wait(30)
    assert 18 <= len(calls(server, "POST", path)) - posts <= 21
    server.mend()
    await server.wait(30)
    assert "hand 2" in text(server.table())
    assert server.to_act() == "Bob"
    assert "ran out of time" not in text(server.table())
