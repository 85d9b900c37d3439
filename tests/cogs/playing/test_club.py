"""Nights that outgrow one table, and the ways in which a tournament stops."""

import discord
import pytest

from tools.night_host import post_night
from tools.simulated_server import buttons, said, text

FIELD = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max", "Ned")
NO_LIMIT = {"games": "no limit holdem", "buy_in": 100, "clock": 600}


def calls(server, channel=None):
    """What each mention says, and whom it notified."""
    mentions = (message for message in server.public(channel) if "\n<@" in message.content)
    return [(text(message).splitlines()[0], server.notified_by(message)) for message in mentions]


async def play_round(server, *labels):
    for thread in server.threads():
        await server.play_hand(thread, *labels)
    await server.wait(16)


async def test_a_scheduled_night_of_fourteen_is_played_from_the_invitation_to_the_league_table(server):
    server.member("Ann", manager=True)
    await post_night(
        server,
        "Ann",
        format="tournament",
        day="today",
        time="1am",
        late_entry=2,
        level_minutes=10,
        break_every=5,
        **NO_LIMIT,
    )
    invitation = server.public()[-1]
    structure = (
        "every 10 minutes.\nLevels: 5/10, 7/15, 10/20, 15/30, 20/40, 30/60 and so on.\n"
        "Entry is open through level 2.\nA 5-minute break every 5 minutes."
    )
    assert structure in text(invitation)
    for name in FIELD[1:]:
        await server.click(name, "In", invitation)
    await server.wait(3_601)
    assert "0 entered" in text(server.table())
    for name in FIELD[:-1]:
        await server.click(name, "Sit")
    await server.click("Ann", "Deal")
    assert [thread.name for thread in server.threads()] == [f"Table {n} · Hold'em" for n in (1, 2, 3)]
    assert sorted(name for thread in server.threads() for name in calls(server, thread)[0][1]) == sorted(
        FIELD[:-1]
    )
    await server.wait(16)

    late = await server.click("Ned", "Enter")
    assert f"Your seat is at <#{server.threads()[1].id}>" in said(late)
    assert "14 of 14 left" in text(server.table())
    assert "Prizes 1st 630, 2nd 378, 3rd 238, 4th 154" in text(server.table())

    lost = server.threads()[0]
    await server.click(server.to_act(lost), "Call", server.table(lost))
    waiting = server.to_act(lost)
    await server.delete(lost)
    assert server.to_act(server.threads()[-1]) == waiting
    assert waiting in calls(server, server.threads()[-1])[0][1]

    await server.wait(300)
    await play_round(server, "Check", "Fold")
    assert "Break. Play goes on" in text(server.table())
    await server.restart()
    await server.wait(240)
    assert calls(server)[-1] == ("Take your seats: the tournament goes on in a minute.", list(FIELD))
    await server.wait(60)

    for _ in range(3):
        await play_round(server, "Check", "Fold")
    for _ in range(60):
        if "The tournament is over" in text(server.table()):
            break
        await play_round(server, "All in", "Call", "Check")
    live = [message for message in server.tables() if "Hold'em tournament" in message.content]
    assert len(live) == 1
    assert "The tournament is over" in text(live[0])
    assert server.bot.manager.tables == []
    wallets = {name: await server.wallet(name) for name in FIELD}
    winner = max(wallets, key=wallets.get)
    assert (sum(wallets.values()), wallets[winner]) == (14 * 10_000, 10_000 - 100 + 630)
    assert f"1st {winner} · wins 630" in text(live[0])
    league = text((await server.slash("Ann", "leaderboard", board="league")).response)
    assert f"🥇 {winner} · 14 points" in league


async def test_a_moved_player_is_called_to_their_new_table_and_the_old_one_links_to_it(server):
    server.stack_deck("As Ah", "Ks Kh", "Qs Qh", "7d 2c", then="3c 4d 9h Ts 3d 5c 3h Jd")
    await server.start("tournament", *FIELD[:7], **NO_LIMIT)
    first, second = server.threads()
    await server.wait(16)
    await server.click("Cy", "My cards", server.table(first))
    for label in ("Fold", "All in", "Call", "Fold"):  # Ann loses to Cy.
        await server.click(server.to_act(first), label, server.table(first))
    assert f"Cy, Eve, Gus move to <#{second.id}>" in text(server.table(first))
    assert calls(server, second)[-1] == ("Your seat is here, at table 2.", ["Cy", "Eve", "Gus"])
    assert f"You have moved to <#{second.id}>" in text(first.history(viewer=server.member("Cy"))[-1])
    assert f"<#{second.id}>" in said(await server.click("Eve", "My table"))
    assert "not in this tournament" in said(await server.click("Ann", "My table"))


async def test_the_missing_thread_permission_is_named_before_the_deal(server):
    denied = discord.PermissionOverwrite(create_public_threads=False)
    server.channel = server.guild.create_text_channel("flat", overwrites={server.bot.user: denied})
    assert "Create Public Threads" in said(
        await server.slash("Ann", "tournament start", seats=3, late_entry=1)
    )
    for name in FIELD[1:4]:
        await server.click(name, "Sit")
    assert "Create Public Threads" in said(await server.click("Ann", "Deal"))
    await server.slash("Dee", "table leave")
    await server.click("Ann", "Deal")
    assert "Create Public Threads" in said(await server.click("Dee", "Enter"))
    assert await server.wallet("Dee") == 10_000


async def test_a_tournament_whose_threads_cannot_be_opened_waits_and_says_so(server):
    server.fail("POST", f"/channels/{server.channel.id}/threads", 403, 50013, times=1_000)
    await server.start("tournament", *FIELD[:7])
    await server.wait(200)
    assert "Paused, as I cannot show a table" in text(server.table())
    await server.restart()
    server.mend()
    await server.wait(10)
    await server.click("Ann", "Play on")
    await server.wait(70)
    assert [server.to_act(thread) for thread in server.threads()] == ["Gus", "Bob"]


async def test_a_late_entry_to_a_full_table_moves_play_to_threads_and_leaves_the_live_message(server):
    await server.start("tournament", *FIELD[:3], seats=3, late_entry=1)
    await server.click("Dee", "Enter")
    await server.act("Fold", "Fold")
    assert "Cy wins" in text(server.table())
    await server.wait(17)
    assert "4 of 4 left" in text(server.table())
    assert all(server.to_act(thread) for thread in server.threads())
    assert len(server.threads()) == 2


async def test_a_tournament_in_a_thread_opens_its_tables_beside_it_and_outlives_it(server):
    home = await server.add_thread("Friday")
    await server.slash("Ann", "tournament start", channel=home, seats=3)
    for name in FIELD[1:4]:
        await server.click(name, "Sit", server.table(home))
    await server.click("Ann", "Deal", server.table(home))
    await server.delete(home)
    assert len(server.threads()) == 3
    assert "4 of 4 left" in text(server.table(server.threads()[-1]))


@pytest.fixture
async def uneven(server):
    """Ann is out, Bob has 1,010 chips and Cy 490. They play for 300."""
    server.stack_deck("As Ah", "Ks Kh", "7d 2c", then="3c 4d 9h Ts 3d 5c 3h Jd")
    await server.start("tournament", *FIELD[:3], **NO_LIMIT)
    await server.act("All in", "Call", "Fold")
    return server


async def test_ending_early_asks_first_and_pays_what_it_showed(uneven):
    assert "Only the host" in said(await uneven.slash("Cy", "table end"))
    assert "those who are still in agree" in said(await uneven.slash("Ann", "table end"))
    uneven.member("Mod", manager=True)
    question = (await uneven.slash("Mod", "table end")).response
    assert "Bob · 1,010 → 202\nCy · 490 → 98" in text(question)
    assert await uneven.wallet("Bob") == 9_900
    await uneven.click("Mod", "End and pay", question)
    assert "1st Bob · wins 202\n2nd Cy · wins 98\n3rd Ann" in text(uneven.table())
    assert "Mod ended a tournament of 3" in said(await uneven.slash("Mod", "admin log"))


async def test_a_host_who_is_still_in_can_only_offer_to_end_it(server):
    await server.start("tournament", *FIELD[:2], **NO_LIMIT)
    await server.act("Fold")
    await server.click("Ann", "Accept", (await server.slash("Ann", "table end")).response)
    assert "A chop is on offer: 1 of 2" in text(server.table())


async def test_ending_a_table_from_the_menu_asks_first(server):
    await server.start("badugi", *FIELD[:2], deal=False)
    menu = (await server.click("Ann", "More")).response
    await server.click("Ann", "End table", menu)
    assert await server.wallet("Ann") == 9_500
    await server.click("Ann", "End it", menu)
    assert await server.wallet("Ann") == 10_000


async def test_a_chop_is_offered_to_those_who_are_left_and_paid_when_all_accept(uneven):
    assert "still in the tournament" in said(await uneven.slash("Ann", "tournament chop"))
    await uneven.click("Cy", "Accept", (await uneven.slash("Cy", "tournament chop")).response)
    assert calls(uneven)[-1][1] == ["Bob"]
    assert "A chop is on offer: 1 of 2" in text(uneven.table())
    await uneven.click("Bob", "Accept", (await uneven.click("Bob", "Chop?")).response)
    assert [await uneven.wallet(name) for name in FIELD[:3]] == [9_900, 10_102, 9_998]


async def test_a_refund_needs_a_manager_and_is_logged(uneven):
    uneven.member("Mod", manager=True)
    assert "Manage Server" in said(await uneven.slash("Ann", "tournament refund"))
    await uneven.click("Mod", "Refund everyone", (await uneven.slash("Mod", "tournament refund")).response)
    assert [await uneven.wallet(name) for name in FIELD[:3]] == [10_000] * 3
    assert "Mod refunded a tournament of 3" in said(await uneven.slash("Mod", "admin log"))


async def test_an_empty_room_is_called_once_and_its_players_start_it_again(uneven):
    for name in ("Bob", "Cy"):
        await uneven.slash(name, "table sitout")
    await uneven.wait(3 * 86_400)
    await uneven.restart()
    assert [who for _, who in calls(uneven)] == [["Bob", "Cy"]]
    assert "1 of the 2 players needed" in said(await uneven.click("Bob", "Play on"))
    await uneven.click("Cy", "Play on")
    assert "goes on in a minute" in calls(uneven)[-1][0]
    await uneven.wait(80)
    assert uneven.to_act()


async def test_the_players_can_end_a_cash_tables_pause(server):
    await server.start("badugi", *FIELD[:3])
    await server.slash("Ann", "table pause")
    assert "Play goes on" in said(await server.click("Bob", "Play on"))


async def test_one_tap_splits_a_cash_table_and_the_night_has_one_recap(server):
    await server.start("badugi", *FIELD[:4], seats=4)
    await server.slash("Eve", "table join", buy_in=700)
    assert "Only the host" in said(await server.click("Eve", "Split table"))
    await server.click("Ann", "Split table")
    await server.act("Fold", "Fold", "Fold")
    [thread] = server.threads()
    assert calls(server, thread) == [("Your seat is here, at table 2.", [name]) for name in ("Eve", "Dee")]
    assert f"Eve, Dee move to <#{thread.id}>" in text(server.table())
    await server.wait(16)
    await server.slash("Ann", "table end")
    await server.act("Fold", "Fold")
    assert not any("recap" in text(message) for message in server.public())
    await server.play_hand(thread, "Fold")
    [recap] = [text(one) for one in (*server.public(), *server.public(thread)) if "recap" in text(one)]
    assert recap == text(server.public()[-1])
    assert "3 hands" in recap
    assert "Eve · bought 700 · −5" in recap


async def test_if_the_second_cash_table_gets_no_thread_nobody_loses_their_place(server):
    server.fail("POST", f"/channels/{server.channel.id}/threads", 400, 160006, times=1_000)
    await server.start("badugi", *FIELD[:4], seats=4, clock=600)
    await server.slash("Eve", "table join")
    await server.click("Ann", "Split table")
    await server.wait(200)
    assert "could not open a thread" in text(server.table())
    assert "Waiting list: Eve" in text(server.table())
    assert len(server.bot.manager.tables) == 1


async def test_a_computer_is_taken_away_with_a_tap_and_the_table_plays_for_chips_again(server):
    await server.start("badugi", *FIELD[:2], deal=False)
    await server.click("Ann", "Add computer")
    assert await server.wallet("Bob") == 10_000
    assert "Only the host" in said(await server.click("Bob", "Remove computer"))
    await server.click("Ann", "Remove computer")
    assert await server.wallet("Bob") == 9_500
    assert "2 of 6 seats" in text(server.table())


async def test_the_host_runs_a_cash_table_with_slash_commands(server):
    await server.start("badugi", *FIELD[:4])
    await server.slash("Ann", "table cohost", player=server.member("Bob"))
    await server.slash("Bob", "table change", stakes="20/40", games="razz", clock=30)
    assert "From the next hand: Razz, fixed limit 20/40, ante 2, 30 s a turn." in text(server.table())
    await server.slash("Bob", "table sitout", player=server.member("Cy"))
    await server.slash("Ann", "table kick", player=server.member("Dee"))
    await server.slash("Ann", "table unkick", player=server.member("Dee"))
    await server.slash("Ann", "table cohost", player=server.member("Bob"), remove=True)
    assert "Only the host" in said(await server.slash("Bob", "table pause"))
    await server.act("Fold", "Fold", "Fold")
    await server.next_hand()
    [table] = server.bot.manager.tables
    assert sorted(table.people[player].name for player in table.deal.players) == ["Ann", "Bob", "Dee"]
    assert "20/40, ante 2" in text(server.table())


async def test_a_hand_of_an_earlier_night_can_be_replayed(server):
    for game in ("badugi", "razz"):
        await server.start(game, *FIELD[:2])
        await server.slash("Ann", "table end")
        await server.play_hand(server.channel, "Fold", "Bring in")
    assert "Razz" in text((await server.slash("Ann", "hand")).response)
    assert "Badugi" in text((await server.slash("Ann", "hand", earlier=1, number=1)).response)
    assert "kept for this channel: 1" in said(await server.slash("Ann", "hand", earlier=2))


async def test_a_player_by_dm_waits_out_a_lost_thread_and_plays_on_from_a_new_dm(server):
    await server.start("tournament", *FIELD[:7], **NO_LIMIT)
    await server.wait(16)
    await server.click("Bob", "Play here", server.dms("Bob")[-1])
    server.fail("POST", f"/channels/{server.channel.id}/threads", 503, 0)
    await server.delete(server.threads()[1])
    await server.wait(5)
    assert f"<#{server.threads()[1].id}>" in text(server.dms("Bob")[-1])
    await server.click("Bob", "Call", server.dms("Bob")[-1])
    assert server.to_act(server.threads()[1]) == "Dee"


async def test_a_large_field_is_shown_its_shares_and_paid_them(server):
    await server.start("tournament", *FIELD, **NO_LIMIT)
    server.member("Mod", manager=True)
    question = (await server.slash("Mod", "table end")).response
    assert "· 500 → 100" in text(question)
    await server.click("Mod", "End and pay", question)
    assert [await server.wallet(name) for name in FIELD] == [10_000] * 14
    assert server.bot.manager.tables == []


async def test_a_tournament_of_several_tables_ends_with_a_new_message_that_names_the_winner(server):
    await server.start("tournament", *FIELD[:4], seats=3, **NO_LIMIT)
    standings = server.table()
    await server.wait(16)
    for _ in range(10):
        for table in server.bot.manager.tables:
            if table.playing:
                [thread] = [one for one in server.threads() if one.id == table.channel_id]
                await server.play_hand(thread, "All in", "Call")
        await server.wait(16)
    [winner] = [name for name in FIELD[:4] if await server.wallet(name) == 9_900 + 260]
    [message] = [one for one in server.public() if "wins the tournament" in text(one)]
    assert f"{winner} wins the tournament!" in text(message)
    assert message.id > standings.id


async def test_a_players_seat_says_where_they_finished_in_a_tournament(server):
    server.stack_deck("As Ah", "Ks Qh", then="2c 2d 7h 9s 2h 4c 2s 5d")
    await server.start("tournament", "Ann", "Bob", game="holdem")
    await server.act("All in", "Call")
    await server.next_hand()
    assert sorted(text(server.private(name)[0]) for name in ("Ann", "Bob")) == [
        "You finished 1st. You win 1,000.",
        "You finished 2nd.",
    ]
    assert "No earlier night" in said(await server.slash("Ann", "hand", earlier=1))


async def test_an_entrant_sent_to_a_thread_is_shown_the_way_to_it(server):
    await server.start("tournament", *FIELD[:8], **NO_LIMIT)
    await server.wait(16)
    [thread] = [one for one in server.threads() if "Bob" in calls(server, one)[0][1]]
    assert text(server.private("Bob")[-1]).startswith("Your seat is in a thread. My table")
    overview = next(message for message in server.public() if "My table" in buttons(message))
    assert said(await server.click("Bob", "My table", overview)) == f"Your seat is at <#{thread.id}>."


async def test_a_lobby_names_a_rotation_as_its_invitation_does(server):
    await server.slash("Ann", "tournament start", game="HORSE")
    assert text(server.table()).startswith("HORSE tournament\n")


async def test_a_change_to_a_mix_names_each_limit_that_is_not_fixed(server):
    await server.start("badugi", "Ann", "Bob")
    await server.slash("Ann", "table change", games="razz, nl holdem")
    assert "From the next hand: Razz, no limit Hold'em, " in text(server.table())


async def test_the_first_level_has_all_its_hands_to_come_before_and_during_the_first(server):
    await server.start("tournament", *FIELD[:8], level_hands=6, **NO_LIMIT)
    for _ in range(2):
        assert "Level 2 after 6 hands" in text(server.table(server.threads()[0]))
        await server.wait(16)
