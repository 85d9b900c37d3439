"""A scheduled night's invitation and reminder, and the table that it opens."""

import json
import re

import pytest

from bot.storage import nights
from tests.support.nights import (
    DAY,
    HOUR,
    START,
    invitation,
    invite,
    listed,
    posts,
    schedule,
    until,
    utc,
)
from tools.simulated_server import buttons, said, text


async def test_a_night_invites_reminds_and_opens_with_nobody_bought_in(server):
    await invite(server, game="Razz", stakes="20/40", buy_in=800)
    await server.click("Eve", "In", invitation(server))
    await server.click("Eve", "Out", invitation(server))
    shown = text(invitation(server))
    assert f"Razz night\n<t:{START}:F>" in shown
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


@pytest.mark.parametrize("options", [{"format": "tournament"}, {"format": "tournament", "level_hands": 3}])
async def test_a_tournament_opens_with_its_options(server, options):
    await schedule(server, games="pot limit badugi, razz", stakes="€20", buy_in=70, clock=90, **options)
    assert "€" not in (await nights.last_night(server.database, server.guild.id)).setup
    assert "Badugi, Razz tournament" in text(invitation(server))
    await until(server, START)
    [table] = server.bot.manager.tables
    assert table.tournament.structure.level_hands == options.get("level_hands", 6)
    assert (table.terms.buy_in, table.terms.clock, table.terms.lineup[0].limit) == (70, 90, "pot limit")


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
    server.member("Mod", manager=True)
    question = (await server.slash("Mod", "table end")).response
    if options:
        await server.click("Mod", "End and pay", question)
    await until(server, START + 37 * DAY)
    assert [len(posts(server, words)) for words in ("is starting", "has stopped")] == [6, 1]


async def test_two_hundred_of_the_worst_names_fit_and_each_is_pinged_once(server):
    await schedule(server)
    names = [f"{'@' * 29}{number}" for number in range(201)]
    for number, name in enumerate(names):
        last = await server.click(name, ("In", "Maybe", "Out")[number % 3], invitation(server))
    assert "200 answers" in said(last)
    named, more = re.search(r"Out \(66\) (.*) and (\d+) more", text(invitation(server))).groups()
    assert len(named.split(", ")) + int(more) == 66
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


async def test_an_invitation_names_the_house_rules_as_they_stand(server):
    await server.slash("Mod", "admin baseball", wilds="2")
    await invite(server, games="baseball, razz")
    assert "House rules: Baseball (wilds: 2)" in text(invitation(server))
    await server.slash("Mod", "admin baseball", wilds="J")
    assert "House rules: Baseball (wilds: J)" in text(invitation(server))
    assert "In (1) Bob" in text(invitation(server))
