"""`/table`, the pace of play, and a table that follows the chat."""

import re

import pytest

from tools.simulated_server import buttons, said, text


@pytest.fixture
async def hand(server):
    await server.start("badugi", "Ann", "Bob", "Cy")
    return server


def deadline(server):
    return int(re.search(r"<t:(\d+):R>", server.table().content)[1]) - server.env.now().timestamp()


async def test_every_turn_shows_its_countdown_and_pings_nobody(hand):
    assert deadline(hand) == pytest.approx(60, abs=1)
    assert hand.table().content.startswith("**Ann** to act: 10 to call, 60 s\n")
    await hand.act("Call")
    assert hand.notified_by(hand.table()) == []


@pytest.mark.parametrize(("ping", "pinged_at"), [("soon", 30), ("at-once", 0), ("never", None)])
async def test_a_player_is_pinged_once_when_they_choose_and_the_ping_is_removed(hand, ping, pinged_at):
    await hand.slash("Bob", "settings", ping=ping)
    await hand.act("Call")
    seen = []
    for seconds in (0, 4.95, 5.05, 40):
        await hand.wait(seconds)
        seen.append([hand.notified_by(message) for message in hand.pings()])
    assert seen == [[["Bob"]] * (pinged_at is not None and pinged_at <= at) for at in (0, 4.95, 10, 50)]
    await hand.act("+30 s")
    await hand.wait(20)
    assert len(hand.pings()) == (pinged_at is not None)
    await hand.act("Call")
    assert not hand.pings()


async def test_the_time_bank_adds_thirty_seconds_twice(hand):
    await hand.act("+30 s", "+30 s")
    assert deadline(hand) == pytest.approx(120, abs=1)
    assert "+30 s" not in buttons(hand.table())


async def time_ann_out_twice(server):
    await server.act("Call", "Call", "Check", "Stand pat", "Stand pat")
    await server.wait(60)
    await server.act("Check", "Check")
    await server.wait(60)
    assert "Ann timed out twice and is sitting out" in text(server.table())


async def test_two_timeouts_sit_a_player_out_and_one_tap_returns_them(hand):
    await time_ann_out_twice(hand)
    await hand.check_down()
    await hand.next_hand()
    assert "Sitting out: Ann" in text(hand.table())
    await hand.click("Ann", "I'm back")
    assert "In the next hand: Ann" in text(hand.table())


async def test_a_player_who_disappears_is_cashed_out_after_ten_minutes(hand):
    await time_ann_out_twice(hand)
    await hand.act("Stand pat", "Stand pat", "Bet", "Fold")
    await hand.slash("Bob", "table sitout")
    await hand.wait(590)
    assert await hand.wallet("Ann") == 9_500
    await hand.wait(15)
    assert await hand.wallet("Ann") == 9_990


async def test_a_table_that_everyone_walks_away_from_closes_and_returns_every_chip(hand):
    for _ in range(30):
        await hand.wait(120)
    assert "Every chip is back" in hand.table().content
    assert sum([await hand.wallet(name) for name in ("Ann", "Bob", "Cy")]) == 30_000


async def test_a_lobby_that_nobody_deals_closes(server):
    await server.start("badugi", "Ann", "Bob", deal=False)
    await server.wait(900)
    assert not buttons(server.table())
    assert await server.wallet("Bob") == 10_000


async def test_leaving_mid_hand_folds_in_turn_and_leaves_the_blind_in_the_pot(hand):
    await hand.slash("Cy", "table leave")
    assert await hand.wallet("Cy") == 9_500
    await hand.act("Raise", "Fold")
    assert "Ann wins 25" in hand.table().content
    assert await hand.wallet("Cy") == 9_990


async def test_buying_in_elsewhere_cannot_reach_chips_in_a_pot(server):
    await server.start("badugi", "Ann", "Bob", stakes="100/200", buy_in=10_000)
    await server.slash("Bob", "table leave")
    upstairs = server.guild.create_text_channel("upstairs")
    assert "have 0" in said(await server.slash("Bob", "razz start", channel=upstairs))


async def test_only_the_host_or_a_manager_ends_a_table_and_the_pot_is_played_first(hand):
    assert "Only the host" in said(await hand.slash("Bob", "table end"))
    hand.member("Mod", manager=True)
    assert "after this hand" in said(await hand.slash("Mod", "table end"))
    await hand.act("Raise", "Fold", "Fold")
    assert [await hand.wallet(name) for name in ("Ann", "Bob", "Cy")] == [10_015, 9_995, 9_990]


async def test_only_the_host_deals_and_it_takes_two(server):
    await server.slash("Ann", "badugi start")
    assert "takes two" in said(await server.click("Ann", "Deal"))
    await server.click("Bob", "Sit")
    assert "Only the host" in said(await server.click("Bob", "Deal"))


async def test_joining_and_rebuying_mid_hand_take_effect_after_it(hand):
    await hand.slash("Dee", "table join")
    assert "after this hand" in said(await hand.slash("Ann", "table rebuy", amount=100))
    assert "■ Ann 500" in text(hand.table())
    await hand.act("Fold", "Fold")
    assert "Ann 600" in text(hand.table())
    await hand.next_hand()
    assert len(hand.dms("Dee")) == 1


async def test_sitting_again_after_the_big_blind_has_passed_posts_one(hand):
    await hand.act("Fold", "Fold")
    await hand.more("Ann", "Leave")
    await hand.next_hand()
    assert "post a big blind" in said(await hand.click("Ann", "Sit"))


async def test_a_full_table_has_a_waiting_list(server):
    await server.start("badugi", "Ann", "Bob", seats=2)
    assert "number 1 on the waiting list" in await server.more("Cy", "Wait for a seat")
    await server.slash("Ann", "table leave")
    assert "Bob is now the host" in text(server.table())
    await server.next_hand()
    assert len(server.dms("Cy")) == 1


async def test_a_kicked_player_plays_the_hand_out_and_cannot_come_back(hand):
    await hand.slash("Ann", "table kick", player=hand.member("Cy"))
    await hand.act("Fold", "Fold")
    assert await hand.wallet("Cy") == 10_005
    assert "removed you" in said(await hand.click("Cy", "Sit"))


async def test_a_pause_stops_the_clock_for_ten_minutes_at_most(hand):
    await hand.slash("Ann", "table pause")
    await hand.wait(590)
    assert "paused" in hand.table().content
    await hand.wait(10)
    assert (hand.to_act(), deadline(hand)) == ("Ann", pytest.approx(60, abs=1))
    assert "once a hand" in said(await hand.slash("Ann", "table pause"))


async def test_the_host_hands_over_and_the_new_one_resumes(hand):
    await hand.slash("Ann", "table pause")
    await hand.slash("Ann", "table host", player=hand.member("Bob"))
    assert "Only the host" in said(await hand.slash("Ann", "table end"))
    await hand.slash("Bob", "table resume")
    assert "paused" not in hand.table().content


async def test_after_thirty_chat_messages_the_one_live_table_is_at_the_bottom(hand):
    await hand.without_seats("Ann", "Bob", "Cy")
    await hand.slash("Ann", "settings", ping="never")
    await hand.act("+30 s", "+30 s")
    for _ in range(30):
        await hand.member("Dee").send(hand.channel, "hello")
    await hand.wait(30)
    assert [message.id for message in hand.tables()] == [hand.channel.last_message.id]
    await hand.act("Call")
    assert hand.to_act() == "Bob"


async def test_reposts_that_follow_the_chat_are_thirty_seconds_apart(server):
    await server.start("badugi", "Ann", "Bob", clock=600)
    copies = set()
    for _ in range(12):
        for _ in range(10):
            await server.member("Dee").send(server.channel, "hello")
        await server.wait(5)
        copies.add(server.table().id)
    assert len(copies) == 3


async def test_a_deleted_table_is_posted_again(hand):
    await hand.wait(10)
    hand.env.backend.delete_message(hand.channel.id, hand.table().id)
    await hand.env.settle()
    assert hand.to_act() == "Ann"


async def test_a_table_message_is_replaced_before_it_is_an_hour_old(server):
    await server.without_seats("Ann", "Bob")
    await server.start("badugi", "Ann", "Bob", clock=600)
    first = server.table().id
    for label in ("Call", "Check", "Stand pat", "Stand pat", "Check", "Check"):
        assert server.table().id == first
        await server.wait(560)
        await server.act(label)
    assert [message.id > first for message in server.tables()] == [True]


async def test_show_brings_the_table_down(hand):
    await hand.wait(9)
    await hand.member("Dee").send(hand.channel, "hello")
    await hand.slash("Dee", "table show")
    assert [message.id for message in hand.tables()] == [hand.channel.history()[-1].id]


@pytest.mark.parametrize("command", ["join", "leave", "sitout", "rebuy", "show", "end", "pause"])
async def test_table_commands_say_when_there_is_no_table(server, command):
    assert "no table here" in said(await server.slash("Ann", f"table {command}"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "\u200b@\u200beveryone"),
        ("**x**", r"\*\*x\*\*"),
        ("=1+1", "=1+1"),
        ("<@1> {name}", "\\<\u200b@\u200b1\\> {name}"),
        ("[a](p://b.c)", "\\[a\\](p\\:\u200b/\u200b\u200b/\u200bb\\.c)"),
        ("漢" * 32, "漢" * 5),
        ("\u202eevil", "evil"),
    ],
)
async def test_a_name_is_shown_as_text_everywhere(server, name, shown):
    await server.start("razz", name, "Bob")
    await server.slash(name, "table end")
    await server.check_down()
    await server.slash(name, "leaderboard")
    for message in server.public():
        assert shown in message.content + "".join(embed.description for embed in message.embeds)
        assert not message.mention_everyone
        assert message.mentions == []


async def test_a_player_shows_their_own_cards_and_only_by_choice(server):
    server.stack_deck("7c 4d As 4h", "Kd Qd 9s 2s", "8h 5c 3d Js")
    await server.start("badugi", "Ann", "Bob", "Cy")
    await server.act("Fold", "Fold")
    assert "not in that hand" in said(await server.click("Dee", "Show"))
    assert not re.search("[♠♥♦♣]", text(server.table()))
    await server.click("Cy", "Show")
    await server.next_hand()
    assert re.findall(r"\w+[♠♥♦♣]|\w+ shows", text(server.tables()[0])) == [
        "K♦",
        "Q♦",
        "9♠",
        "2♠",
        "Cy shows",
    ]


async def test_a_newcomer_to_a_running_table_gets_the_goal_and_the_rules(server):
    await server.start("razz", "Ann", "Bob")
    [welcome] = (await server.click("Cy", "Sit")).followups
    assert "Razz: Make the lowest five cards of seven." in text(welcome)
    assert "Razz rules" in said(await server.click("Cy", "Rules", welcome))


async def test_more_offers_each_person_what_they_can_do(hand):
    menus = {name: list(buttons((await hand.click(name, "More")).response)) for name in ("Ann", "Bob", "Dee")}
    assert menus["Dee"] == ["Rules", "Sit"]
    assert menus["Bob"] == ["Rules", "Sit out", "Top up", "Leave", "Cut the deck"]
    assert menus["Ann"] == [*menus["Bob"], "Pause", "Last orbit", "End table"]
    assert "clocks are stopped" in await hand.more("Ann", "Pause")
    assert "Play goes on" in await hand.more("Ann", "Play on")
    assert "ends after hand 4" in await hand.more("Ann", "Last orbit")


async def test_a_lobby_has_one_add_computer_which_follows_the_level_option(server):
    await server.slash("Ann", "badugi start", level="strong")
    assert list(buttons(server.table())) == ["Sit", "Deal", "Add computer", "Rules", "More"]
    await server.click("Ann", "Add computer")
    await server.more("Ann", "Casual computer")
    assert "🤖 Abacus 500 (strong)\n• 🤖 Bolt 500 (casual)" in text(server.table())


async def test_the_table_and_the_charts_legend_call_everyone_by_the_same_name_of_their_own(server):
    names = ("김민준", "Sam", "sam", "\u3164", "PokerNightPlayer_One", "PokerNightPlayer_Two")
    await server.start("razz", *names)
    rows = re.findall(r"(?m)[♠♥♦♣] (\S+(?: 2)?) \d+$", text(server.table()))
    assert rows == ["김민준", "Sam", "sam 2", "Player", "PokerNi…\\_One", "PokerNi…\\_Two"]
    await server.slash(names[0], "table end")
    await server.check_down()
    legend = dict(re.findall(r"(?m)^(\S) (.+) · bought", text(server.public()[-1])))
    assert len(legend) == len(set(legend.values())) == 6
    assert set(rows[:4]) <= set(legend.values())


async def test_a_tap_that_is_kept_for_its_token_does_not_keep_its_message(hand):
    taps = []

    async def note(interaction):
        taps.append(interaction)

    hand.bot.add_listener(note, "on_interaction")
    await hand.act("Call")
    assert [tap.message for tap in taps] == [None]
