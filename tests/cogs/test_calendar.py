"""Scheduled nights. The simulated clock starts at midnight UTC on Thursday 1 January 2026."""

import json
import sqlite3
from datetime import UTC, datetime
from unittest.mock import AsyncMock, patch

import pytest

from bot.storage import nights
from bot.storage.files import StorageError
from tests.support.simulated_server import buttons, said, text

HOUR, DAY = 3_600, 86_400


def utc(day, hour, minute=0, month=1):
    return int(datetime(2026, month, day, hour, minute, tzinfo=UTC).timestamp())


START = utc(1, 20)


@pytest.fixture(autouse=True)
def mod(server):
    server.member("Mod", manager=True)


async def until(server, moment):
    while (left := moment + 1 - server.env.now().timestamp()) > 0.01:
        await server.wait(min(left, 6 * HOUR))


async def down_until(server, moment):
    await server.bot.manager.stop()
    await until(server, moment)
    await server.restart()


async def schedule(server, name="Ann", **options):
    return await server.slash(name, "night schedule", **{"day": "today", "time": "8pm"} | options)


def invitation(server, channel=None):
    return [message for message in server.public(channel) if "Hosted by" in text(message)][-1]


async def invite(server, **options):
    await schedule(server, **options)
    for name, answer in (("Bob", "In"), ("Cy", "Maybe"), ("Di", "Out")):
        await server.click(name, answer, invitation(server))


def posts(server, words):
    return [message for message in server.public() if words in text(message)]


async def listed(server):
    return said(await server.slash("Ann", "night list"))


async def cancel(server, name, label):
    return await server.click(name, label, (await server.slash(name, "night cancel")).response)


async def test_a_night_invites_reminds_and_opens_with_nobody_bought_in(server):
    await invite(server, game="Razz", stakes="20/40", buy_in=800)
    await server.click("Eve", "In", invitation(server))
    await server.click("Eve", "Out", invitation(server))
    shown = text(invitation(server))
    assert f"Poker night · Razz\n<t:{START}:F>" in shown
    assert "Buy-in 800 · fixed limit 20/40" in shown
    assert "In (1) Bob\nMaybe (1) Cy\nOut (2) Di, Eve" in shown
    await until(server, START - HOUR - 10)
    assert len(server.public()) == 1
    await until(server, START - 10)
    assert [server.notified_by(message) for message in server.public()] == [[], ["Bob", "Cy"]]
    assert server.bot.manager.tables == []
    await until(server, START)
    assert server.notified_by(posts(server, "is starting")[0]) == ["Bob", "Cy"]
    assert "The table has opened" in text(invitation(server))
    assert buttons(invitation(server)) == {}
    assert [await server.wallet(name) for name in ("Ann", "Bob", "Cy")] == [10_000] * 3
    for name in ("Ann", "Di"):
        assert "800 chips" in said(await server.click(name, "Sit"))
    await server.click("Ann", "Deal")
    assert "Razz" in text(server.table())
    assert server.to_act()
    assert "Nothing is scheduled" in await listed(server)


@pytest.mark.parametrize("options", [{"format": "tournament"}, {"level_hands": 3}])
async def test_a_tournament_opens_with_its_options(server, options):
    await schedule(server, games="pot limit badugi, razz", buy_in=70, clock=90, **options)
    assert "Tournament · Badugi, Razz" in text(invitation(server))
    await until(server, START)
    [table] = server.bot.manager.tables
    assert table.tournament.structure.level_hands == options.get("level_hands", 6)
    assert (table.terms.buy_in, table.terms.clock, table.terms.lineup[0].limit) == (70, 90, "pot limit")


async def test_schedule_has_every_option_of_a_tournament_and_a_mixed_table(server):
    def options(group, name):
        return {one.name for one in server.bot.tree.get_command(group).get_command(name).parameters}

    offered = options("night", "schedule")
    assert (options("tournament", "start") | options("mixed", "start")) - offered == {"rotation"}
    assert len(offered) <= 25


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"stakes": "20/10"}, "cannot be dealt"),
        ({"format": "cash game", "level_hands": 3}, "is for tournaments"),
        ({"day": "@everyone"}, "as a day"),
        ({"time": "late"}, "as a time"),
    ],
)
async def test_what_could_not_be_dealt_or_read_is_refused_at_once(server, options, refusal):
    assert refusal in said(await schedule(server, **options))
    assert server.public() == []
    assert "has not scheduled" in said(await server.slash("Ann", "night again"))


async def test_a_question_keeps_the_options_through_a_restart_and_is_answered_once(server):
    await server.slash("Mod", "admin settings", timezone="Berlin")
    question = (await schedule(server, day="fri", time="8.30", game="HORSE", repeat="weekly")).response
    offered = buttons(question)
    assert list(offered) == ["Fri 2 Jan, 8:30 am CET", "Fri 2 Jan, 8:30 pm CET"]
    assert "Nothing is scheduled" in await listed(server)
    await server.restart()
    assert f"<t:{utc(2, 19, 30)}:F>, and every week" in said(
        await server.click("Ann", "Fri 2 Jan, 8:30 pm", question)
    )
    assert "has been answered" in said(
        await server.click_stale("Ann", question.message, offered["Fri 2 Jan, 8:30 am CET"])
    )
    assert [text(message).splitlines()[0] for message in server.public()] == ["Poker night · HORSE"]


async def test_an_unanswered_question_lapses(server):
    question = (await schedule(server, time="8")).response
    await server.wait(HOUR + 1)
    assert "lapsed" in said(await server.click("Ann", "Thu 1 Jan, 8:00 pm", question))
    assert server.public() == []


async def test_restarts_at_every_stage_repeat_nothing(server):
    await invite(server)
    for moment in (START - 2 * HOUR, START - HOUR, START - 60, START, START + 60):
        await until(server, moment)
        await server.restart()
    assert [len(posts(server, words)) for words in ("Hosted by", "starts here", "is starting")] == [1, 1, 1]
    assert len(server.bot.manager.tables) == 1


async def test_a_night_that_stopped_just_after_opening_its_table_does_not_open_another(server):
    await invite(server)
    with patch.object(nights, "end_week", AsyncMock(side_effect=StorageError)):
        await until(server, START)
    await server.restart()
    await server.wait(31)
    await server.click("Ann", "Sit")
    await server.slash("Ann", "table end")
    await server.wait(120)
    assert server.bot.manager.tables == []
    assert (len(posts(server, "is starting")), posts(server, "has a table")) == (1, [])


async def test_a_night_opens_late_after_a_short_outage(server):
    await invite(server)
    await down_until(server, START + 50 * 60)
    assert "Sit" in buttons(server.table())
    assert posts(server, "starts here") == []


async def test_a_long_outage_misses_one_night_and_the_series_goes_on(server):
    await invite(server, repeat="weekly")
    await down_until(server, START + 16 * DAY)
    [notice] = posts(server, "is off: I was offline")
    assert f"The next is on <t:{START + 21 * DAY}:F>" in text(notice)
    assert f"<t:{START + 21 * DAY}:F>" in text(invitation(server))
    assert server.bot.manager.tables == []


async def test_a_weekly_night_invites_afresh_and_keeps_its_hour_when_the_clocks_change(server):
    await until(server, utc(5, 0, month=3))
    await server.slash("Mod", "admin settings", timezone="New York")
    await invite(server, day="fri", repeat="weekly")
    await server.slash("Mod", "admin settings", timezone="Tokyo")
    old, last_weeks = invitation(server), buttons(invitation(server))["In"]
    await until(server, utc(8, 2, month=3))
    assert f"<t:{utc(14, 0, month=3)}:F>" in text(invitation(server))
    assert "has started or been cancelled" in said(await server.click_stale("Di", old, last_weeks))
    assert "In (0)\nMaybe (0)\nOut (0)" in text(invitation(server))
    await until(server, utc(14, 0, month=3))
    assert [server.notified_by(call) for call in posts(server, "is starting")] == [["Bob", "Cy"], []]
    assert "Sit" in buttons(server.table())


async def test_a_busy_channel_is_told_once_and_the_night_opens_when_it_is_free(server):
    await invite(server, game="Razz")
    await until(server, START - 60)
    await server.slash("Eve", "holdem start")
    await until(server, START + 300)
    assert [server.notified_by(notice) for notice in posts(server, "has a table")] == [["Bob", "Cy"]]
    await server.slash("Eve", "table end")
    await server.wait(31)
    assert "Razz" in text(server.table())


async def test_a_channel_that_stays_busy_for_an_hour_loses_the_night(server):
    await invite(server)
    await until(server, START - 60)
    await server.slash("Eve", "holdem start")
    for number in range(7):
        await server.wait(600)
        await server.slash(f"P{number}", "table join")
    assert len(posts(server, "is off: another table stayed open")) == 1
    assert "is off" in text(server.dms("Ann")[-1])
    assert "could not be held" in text(invitation(server))


async def test_a_deleted_channel_ends_the_series_and_its_host_is_told(server):
    lounge = server.guild.create_text_channel("lounge")
    await schedule(server, channel=lounge, repeat="weekly")
    server.env.backend.delete_channel(lounge.id)
    await server.env.settle()
    assert ["channel was deleted" in text(message) for message in server.dms("Ann")] == [True]
    assert "Off: its channel was deleted" in await listed(server)
    await until(server, START + 7 * DAY)
    assert "Nothing is scheduled" in await listed(server)
    assert len(server.dms("Ann")) == 1


async def test_a_channel_deleted_while_the_bot_was_down_is_found_out(server):
    lounge = server.guild.create_text_channel("lounge")
    await schedule(server, channel=lounge)
    await server.bot.manager.stop()
    server.env.backend.delete_channel(lounge.id)
    await down_until(server, START)
    assert "channel was deleted" in text(server.dms("Ann")[-1])


@pytest.mark.parametrize("permission", ["send_messages", "view_channel", "embed_links"])
async def test_a_forbidden_channel_opens_no_table_and_its_host_is_told(server, permission):
    await invite(server)
    server.deny(permission)
    await until(server, START + 60)
    assert "is off: I need View Channel, Send Messages and Embed Links" in text(server.dms("Ann")[-1])
    assert await server.database.read("SELECT * FROM tables") == []


async def test_a_permission_that_is_mended_after_the_warning_saves_the_night(server):
    await invite(server)
    server.deny("send_messages")
    await until(server, START - 60)
    assert ["could not be announced" in text(message) for message in server.dms("Ann")] == [True]
    server.deny()
    await until(server, START)
    assert "Sit" in buttons(server.table())


async def test_a_weekly_night_stops_after_three_misses_running(server):
    lounge = server.guild.create_text_channel("lounge")
    await schedule(server, repeat="weekly")
    await server.slash("Mod", "admin channels", action="allow", channel=lounge)
    await until(server, START + 22 * DAY)
    notices = posts(server, "no longer allows tables")
    assert ["will not repeat" in text(notice) for notice in notices] == [False, False, True]
    assert "Nothing is scheduled" in await listed(server)


async def test_a_weekly_night_stops_after_three_empty_weeks_and_its_host_is_told(server):
    await schedule(server, repeat="weekly")
    await until(server, START + 14 * DAY)
    await server.click("Bob", "Sit")
    await server.restart()
    await until(server, START + 16 * DAY)
    assert "Off: nobody has played it for 3 weeks running" in await listed(server)
    await until(server, START + 29 * DAY)
    assert [len(posts(server, words)) for words in ("Hosted by", "is starting", "has stopped")] == [3, 3, 1]
    assert ["has stopped" in text(message) for message in server.dms("Ann")] == [True]


@pytest.mark.parametrize("options", [{}, {"format": "tournament", "seats": 3}])
async def test_a_week_that_is_played_starts_the_count_of_empty_weeks_again(server, options):
    await schedule(server, repeat="weekly", **options)
    await until(server, START + 14 * DAY)
    for name in ("Ann", "Bob", "Cy", "Di"):
        await server.click(name, "Sit")
    await server.click("Ann", "Deal")
    question = (await server.slash("Ann", "table end")).response
    if options:
        await server.click("Ann", "End and pay", question)
    await until(server, START + 37 * DAY)
    assert [len(posts(server, words)) for words in ("is starting", "has stopped")] == [6, 1]


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_missing_thread_permission_is_named_when_a_tournament_is_scheduled(server, permission, name):
    server.deny(permission)
    assert name in said(await schedule(server, format="tournament"))
    question = (await schedule(server, format="tournament", day="tomorrow", time="8:30")).response
    assert name in said(await server.click("Ann", next(iter(buttons(question))), question))
    assert name not in said(await schedule(server, day="sat"))
    assert name not in said(await schedule(server, day="sun", format="tournament", seats=2))


async def test_a_thread_permission_that_goes_later_is_named_in_the_reminder_and_the_call(server):
    assert "Threads" not in said(await schedule(server, format="tournament"))
    server.deny("create_public_threads")
    await until(server, START)
    reminder, call = posts(server, "for up to 6. Further tables open in threads, so I need Create Public")
    assert ("starts here" in text(reminder), "is starting" in text(call)) == (True, True)


async def test_an_invitation_is_tried_ten_times_and_then_in_place_of_the_reminder(server):
    server.fail("POST", f"/channels/{server.channel.id}/messages", 500, 0, times=11)
    await schedule(server)
    await until(server, START - 2 * HOUR)
    assert (server.public(), len(server.dms("Ann"))) == ([], 1)
    await until(server, START - HOUR + 30)
    assert "In" in buttons(invitation(server))


async def test_a_database_that_cannot_be_written_delays_a_night_and_pings_nobody_twice(server):
    await invite(server)
    await until(server, START - 60)
    with patch.object(nights, "_replace", AsyncMock(side_effect=sqlite3.OperationalError)):
        await server.wait(300)
    await server.wait(31)
    assert len(posts(server, "is starting")) == 1
    assert "Sit" in buttons(server.table())


async def test_a_host_with_too_many_tables_is_told_why_the_night_is_off(server):
    await schedule(server)
    await until(server, START - 60)
    for number in range(5):
        await server.slash("Ann", "razz start", channel=server.guild.create_text_channel(f"room{number}"))
    await until(server, START)
    assert "too many tables" in text(server.public()[-1])


async def test_only_the_host_or_a_manager_cancels_and_those_coming_are_told(server):
    await invite(server)
    assert "Only a night's host" in said(await server.slash("Bob", "night cancel"))
    await cancel(server, "Mod", "Cancel it")
    assert server.notified_by(posts(server, "is cancelled")[0]) == ["Bob", "Cy"]
    assert buttons(invitation(server)) == {}
    assert f"cancelled a night in <#{server.channel.id}>, hosted by Ann" in said(
        await server.slash("Mod", "admin log")
    )
    await until(server, START + 60)
    assert len(server.public()) == 2


async def test_a_weekly_night_can_skip_one_week_or_stop_for_good(server):
    await invite(server, repeat="weekly")
    assert f"The next is on <t:{START + 7 * DAY}:F>" in said(
        await cancel(server, "Ann", "Skip it for a week")
    )
    await until(server, START + DAY)
    assert "In" in buttons(invitation(server))
    await cancel(server, "Ann", "Cancel it for good")
    await until(server, START + 8 * DAY)
    assert posts(server, "is starting") == []


async def test_again_repeats_the_last_set_up_on_the_next_free_week(server):
    await schedule(server, format="tournament", game="HORSE", buy_in=70)
    await until(server, START + DAY)
    for options, start in (
        ({}, utc(8, 20)),
        ({}, utc(15, 20)),
        ({"day": "sat"}, utc(3, 20)),
        ({"time": "6pm"}, utc(10, 18)),
    ):
        await server.slash("Bob", "night again", **options)
        assert f"Tournament · HORSE\n<t:{start}:F>" in text(invitation(server))
        assert "Hosted by Bob\nEntry 70" in text(invitation(server))


async def test_two_nights_cannot_share_a_channel_and_an_hour(server):
    await schedule(server, day="8 jan", repeat="weekly")
    for options in ({"day": "22 jan", "time": "8:30pm"}, {"repeat": "weekly"}):
        assert "within an hour" in said(await schedule(server, "Bob", **options))
    for options in (
        {},
        {"day": "8 jan", "time": "9pm"},
        {"day": "8 jan", "channel": server.guild.create_text_channel("b")},
    ):
        assert "Scheduled" in said(await schedule(server, "Bob", **options))


async def test_a_host_has_five_nights_and_a_server_ten(server):
    for day in range(1, 11):
        await schedule(
            server, "Ann" if day <= 5 else "Bob", day=f"{day} feb", repeat="weekly", time=f"{day}pm"
        )
    assert "You are hosting 5" in said(await schedule(server))
    assert "has 10 nights" in said(await schedule(server, "Cy"))
    await cancel(server, "Mod", "Cancel #2 for good")
    shown = await listed(server)
    assert (shown.count("Invitation"), f"<t:{utc(2, 14, month=2)}:F>" in shown) == (9, False)


async def test_two_hundred_of_the_worst_names_fit_and_each_is_pinged_once(server):
    await schedule(server)
    names = [f"{'@' * 29}{number}" for number in range(201)]
    for number, name in enumerate(names):
        last = await server.click(name, ("In", "Maybe", "Out")[number % 3], invitation(server))
    assert "200 answers" in said(last)
    assert "Out (66)" in text(invitation(server))
    await until(server, START - HOUR)
    pinged = [name for message in server.public() for name in server.notified_by(message)]
    assert pinged == [name for number, name in enumerate(names) if number % 3 < 2]


async def test_export_and_erasure_cover_answers_and_hosted_nights(server):
    async def use_privacy(name, *labels):
        result = await server.slash(name, "privacy")
        for label in labels:
            result = await server.click(name, label, result.response)
        return result.response

    await invite(server, repeat="weekly")
    ann, cy = [
        json.loads(await (await use_privacy(name, "Export")).attachments[0].read()) for name in ("Ann", "Cy")
    ]
    assert ([night["starts_at"] for night in ann["nights_hosted"]], ann["invitations"]) == ([START], [])
    assert ([answer["answer"] for answer in cy["invitations"]], cy["nights_hosted"]) == (["maybe"], [])
    await use_privacy("Cy", "Erase me", "Yes")
    assert len(await server.database.read("SELECT * FROM attendance")) == 2
    await use_privacy("Ann", "Erase me", "Yes")
    assert server.notified_by(posts(server, "is cancelled")[0]) == ["Bob"]
    assert "Ann" not in text(invitation(server))
    assert await server.database.read("SELECT * FROM nights") == []


async def test_a_host_who_takes_no_dms_learns_of_a_missed_night_from_the_list(server):
    await server.slash("Ann", "settings", dms=False)
    await schedule(server)
    server.deny("send_messages")
    await until(server, START)
    assert server.dms("Ann") == []
    assert "Off: I need View Channel" in await listed(server)


async def test_a_night_opens_in_a_thread_that_has_been_archived(server):
    backend = server.env.backend
    created = backend.create_thread(server.channel.id, "Fridays", server.member("Ann").id)
    await server.env.settle()
    [thread] = server.channel.threads
    await server.slash("Mod", "admin channels", action="allow")
    await schedule(server, channel=thread)
    await until(server, START - 60)
    created.thread_metadata.archived = True
    backend.announce_channel_update(created.id)
    await server.env.settle()
    assert server.bot.get_channel(thread.id) is None
    await until(server, START)
    assert "Sit" in buttons(server.table(thread))


async def test_a_night_deals_the_baseball_that_the_server_plays_when_it_opens(server):
    await schedule(server, games="baseball")
    await server.slash("Mod", "admin baseball", wilds="2")
    await until(server, START)
    assert "Every 2 is wild" in text(server.table())
