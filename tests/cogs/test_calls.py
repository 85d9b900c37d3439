"""The budget of calls to Discord."""

from tests.support.calls import checked_down


async def test_a_check_or_call_on_the_table_is_one_call(server):
    await server.start("badugi", "Ann", "Bob", "Cy")
    for label in ("Call 10", "Call 5", "Check"):
        before = len(server.env.http_requests)
        await server.act(label)
        [request] = server.env.http_requests[before:]
        assert request.path.endswith("/callback")


async def test_a_stud_picture_is_uploaded_only_when_its_cards_change(server):
    await server.start("razz", "Ann", "Bob", "Cy")
    picture = server.table().attachments[0].id
    await server.act("Bring in", "Call")
    assert server.table().attachments[0].id == picture
    await server.act("Call")
    assert server.table().attachments[0].id != picture


async def test_a_six_handed_hand_keeps_to_its_budget(server):
    calls, actions = await checked_down(server)
    assert actions == 6 * 7
    assert 1 < calls.total <= 2
    assert 0 < calls.globally_limited <= 0.5
    assert 0 < calls.uploads <= 0.5
