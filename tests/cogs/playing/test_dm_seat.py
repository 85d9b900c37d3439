"""Playing from a DM, and slow games."""

import logging

import pytest

from tools.calls import count
from tools.simulated_server import PASSIVE, buttons, said, text

HOUR = 3_600
NAMES = ("Ann", "Bob", "Cy")


@pytest.fixture
async def hand(server):
    server.stack_deck("7c 4d As 4h", "Kd Qd 9s 2s", "8h 5c 3d Js", then="Ks 2h")
    await server.start("badugi", *NAMES, clock=600)
    for name in NAMES:
        await server.slash(name, "settings", ping="never")
        await server.click(name, "Play here", server.dms(name)[0])
    return server


def on_turn(server, name):
    return [dm for dm in server.dms(name) if dm.content.startswith(("**Your turn", "**Your draw"))]


async def play_by_dm(server, turns, names=NAMES):
    for _ in range(turns):
        [(name, dm)] = [(name, dm) for name in names for dm in on_turn(server, name)]
        await server.click(name, next(label for label in buttons(dm) if label.startswith(PASSIVE)), dm)


def limited_calls(server, since):
    return [call for call in server.env.http_requests[since:] if count([call]).globally_limited]


async def test_a_dm_seat_has_all_that_a_decision_needs(hand):
    await hand.click("Ann", "Raise to 20", hand.dms("Ann")[0])
    seat = text(hand.dms("Bob")[0])
    assert seat.startswith("Your turn: 15 to call, 10 minutes\nBadugi · pot 35\n")
    assert all(
        part in seat for part in ("Ann 480 bet 20", "Ann raises to 20", "7♣ 4♦ A♠ 4♥", "Three-card 7-4-A")
    )
    assert list(buttons(hand.dms("Bob")[0]))[:3] == ["Fold", "Call 15", "Raise to 30"]
    assert "J♠" not in seat


async def test_whole_hands_are_played_by_dm_at_no_cost_to_the_global_limit(hand):
    before = len(hand.env.http_requests)
    await play_by_dm(hand, 21)
    assert "Your result: +20" in text(hand.dms("Ann")[0])
    assert "an estimate" in said(await hand.click("Ann", "Review", hand.dms("Ann")[0])).lower()
    await hand.next_hand()
    await play_by_dm(hand, 3)
    assert [len(hand.dms(name)) for name in NAMES] == [2, 2, 2]
    assert {call.path.split("/")[2] for call in limited_calls(hand, before)} == {str(hand.channel.id)}


async def test_with_no_token_the_table_follows_by_one_edit_every_five_seconds(hand):
    await hand.act("Fold", "Fold")
    await hand.next_hand()  # Nobody has tapped this hand's message.
    for name in NAMES:
        await hand.click(name, "More", hand.dms(name)[-1])
    before = len(hand.env.http_requests)
    await play_by_dm(hand, 3)
    assert len(limited_calls(hand, before)) == 1
    assert "to draw" not in text(hand.table())
    await hand.wait(5)
    assert len(limited_calls(hand, before)) == 2
    assert "to draw" in text(hand.table())


async def test_a_seat_whose_token_has_expired_still_shows_its_turn(hand):
    for _ in range(2):
        await hand.wait(500)
        await hand.act("Call")
    before = len(hand.env.http_requests)
    await hand.act("Check", "Stand pat")
    assert "Your draw" in text(hand.dms("Cy")[0])
    edited = {int(call.path.split("/")[2]) for call in limited_calls(hand, before)}
    assert hand.dms("Ann")[0].channel.id not in edited, "nothing has happened that concerns her"
    await play_by_dm(hand, 2)


async def test_the_choice_lasts_through_a_restart_and_my_cards_takes_it_back(hand):
    await hand.restart()
    await play_by_dm(hand, 1)
    assert on_turn(hand, "Bob")
    await hand.click("Bob", "My cards")
    assert list(buttons(hand.dms("Bob")[0])) == ["Play here"]
    assert "Call 5" in buttons(hand.seat("Bob"))


async def test_one_person_plays_at_two_tables_by_dm(hand):
    downstairs, hand.channel = hand.channel, hand.guild.create_text_channel("upstairs")
    await hand.start("holdem", "Ann", "Dee")
    badugi, holdem = on_turn(hand, "Ann")
    assert (f"<#{downstairs.id}>" in badugi.content, f"<#{hand.channel.id}>" in holdem.content) == (
        True,
        True,
    )
    await hand.click("Ann", "Call 5", holdem)
    assert (hand.to_act(downstairs), hand.to_act()) == ("Ann", "Dee")
    await hand.click("Ann", "Fold", badugi)
    assert (hand.to_act(downstairs), hand.to_act()) == ("Bob", "Dee")
    assert ["You folded" in text(dm) for dm in hand.dms("Ann")] == [True, False]


async def test_a_player_tops_up_sits_out_comes_back_and_leaves_by_dm(hand):
    async def more(label):
        menu = (await hand.click("Bob", "More", hand.dms("Bob")[-1])).response
        return text((await hand.click("Bob", label, menu)).response)

    assert "You add 5 chips after this hand" in await more("Top up")
    assert "You sit out" in await more("Sit out")
    assert "Welcome back" in said(await hand.click("Bob", "I'm back", hand.dms("Bob")[0]))
    assert "You leave after this hand" in await more("Leave")
    await hand.act("Fold")
    assert await hand.wallet("Bob") == 9_995


async def test_the_ping_goes_to_the_dm_and_is_removed(hand):
    await hand.slash("Bob", "settings", ping="soon")
    await play_by_dm(hand, 1)
    await hand.wait(300)  # Bob has just tapped, so he has half his clock.
    assert (hand.pings(), text(hand.dms("Bob")[1])) == (
        [],
        f"It is your turn at Badugi in <#{hand.channel.id}>.",
    )
    await play_by_dm(hand, 1)
    assert len(hand.dms("Bob")) == 1


async def test_in_a_slow_game_each_turn_is_a_new_dm_and_a_restart_sends_no_other(server):
    await server.start("badugi", "Ann", "Bob", clock=24 * HOUR)
    assert server.table().content.startswith("**Ann** to act: 5 to call, 24 hours")
    [dealt] = server.dms("Bob")
    await server.wait(20 * HOUR)
    await play_by_dm(server, 1, NAMES[:2])
    [turn] = server.dms("Bob")
    assert (turn.id > dealt.id, on_turn(server, "Bob"), server.pings()) == (True, [turn], [])
    await server.restart()
    await server.wait(20 * HOUR)
    assert server.dms("Bob") == [turn]
    await play_by_dm(server, 3, NAMES[:2])


async def test_in_a_slow_game_a_player_with_no_dms_is_pinged_at_once(server):
    await server.slash("Ann", "settings", dms=False)
    await server.start("badugi", "Ann", "Bob", clock=HOUR)
    assert [server.notified_by(ping) for ping in server.pings()] == [["Ann"]]


async def test_a_quarantine_tells_each_player_once_and_warns_the_operator(server, caplog):
    server.fail("POST", "/users/@me/channels", 400, 20026, times=None)
    await server.start("badugi", "Ann", "Bob")
    for _ in range(2):
        await server.act("Fold")
        await server.next_hand()
    told = [server.notified_by(message) for message in server.public() if "refuses my DMs" in message.content]
    assert sorted(told) == [["Ann"], ["Bob"]]
    assert [record.levelno for record in caplog.records if "quarantined" in record.message] == [
        logging.WARNING
    ]


@pytest.mark.parametrize(("given", "dms"), [({}, "on"), ({"dms": False}, "off")])
async def test_a_seat_in_dms_turns_them_on_unless_they_are_turned_off_with_it(server, given, dms):
    await server.slash("Ann", "settings", dms=False)
    assert f"DMs: {dms}" in said(await server.slash("Ann", "settings", seat="dm", **given))


async def test_after_a_move_to_another_table_dms_notify_until_the_player_taps_there(server):
    async def alerts_after_a_hand():
        for channel in (server.channel, thread):
            await server.play_hand(channel, "Fold", "Check")
        await server.wait(16)
        return len([one for one in server.notifications("Di") if "Badugi" in one])

    await server.start("badugi", "Ann", "Bob", "Cy", seats=3, deal=False)
    await server.click("Di", "Wait for a seat")
    await server.click("Ann", "Deal")
    await server.click("Ann", "Split table")
    [thread] = server.threads()
    assert await alerts_after_a_hand() == 1
    await server.click("Di", "My cards", server.table(thread))
    assert await alerts_after_a_hand() == 1
    assert len(server.dms("Di")) == 2
