"""Scheduling a night, and cancelling it."""

import pytest

from tests.support.nights import (
    DAY,
    HOUR,
    START,
    cancel,
    invitation,
    invite,
    listed,
    posts,
    schedule,
    until,
    utc,
)
from tools.night_host import draft_night
from tools.simulated_server import buttons, said, text


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"buy_in": 5}, "must be at least 20"),
        ({"format": "cash", "hours": 3}, "is for tournaments"),
        ({"day": "@everyone"}, "as a day"),
        ({"time": "late"}, "as a time"),
    ],
)
async def test_what_could_not_be_dealt_or_read_is_refused_at_once(server, options, refusal):
    assert refusal in said(await draft_night(server, "Ann", **{"day": "today", "time": "8pm"} | options))
    assert server.public() == []
    assert "has not scheduled" in said(await server.slash("Ann", "night again"))


async def test_a_question_keeps_the_options_through_a_restart_and_is_answered_once(server):
    await server.slash("Mod", "admin settings", timezone="Berlin")
    question = (
        await draft_night(server, "Ann", day="fri", time="8.30", game="HORSE", repeat="weekly")
    ).response
    offered = buttons(question)
    assert list(offered) == ["Fri 2 Jan, 8:30 am CET", "Fri 2 Jan, 8:30 pm CET", "Another time"]
    assert "Nothing is scheduled" in await listed(server)
    await server.restart()
    draft = (await server.click("Ann", "Fri 2 Jan, 8:30 pm", question)).response
    assert f"<t:{utc(2, 19, 30)}:F>, and every week" in said(await server.click("Ann", "Post", draft))
    assert "has been used" in said(
        await server.click_stale("Ann", question.message, offered["Fri 2 Jan, 8:30 am CET"])
    )
    assert [text(message).splitlines()[0] for message in server.public()] == ["HORSE night"]


async def test_a_draft_whose_time_has_passed_is_not_posted(server):
    draft = (await draft_night(server, "Ann", time="1am")).response
    await server.wait(HOUR + 1)
    assert "That time has passed" in said(await server.click("Ann", "Post", draft))
    assert server.public() == []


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
    assert name not in said(await schedule(server, day="sat"))
    assert name not in said(await schedule(server, day="sun", format="tournament", seats=2))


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
        assert f"HORSE tournament\n<t:{start}:F>" in text(invitation(server))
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


async def test_the_channel_is_not_told_of_cancelling_a_week_that_it_was_never_invited_to(server):
    await schedule(server, repeat="weekly")
    await cancel(server, "Ann", "Skip it for a week")
    await cancel(server, "Ann", "Cancel it for good")
    assert [f"<t:{START}:F> is cancelled" in text(post) for post in posts(server, "is cancelled")] == [True]
