"""Changing a scheduled night, and who is told of it each week."""

import json

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.support.nights import (
    DAY,
    HOUR,
    START,
    cancel,
    change,
    edit,
    invitation,
    invite,
    listed,
    posts,
    schedule,
    until,
    utc,
)
from tools.night_host import draft_night, fill
from tools.simulated_server import buttons, said, text


def allow_every_mention(server, user_id, is_allowed=True):
    allowed = discord.Permissions(mention_everyone=True).value
    overwrite = Overwrite(user_id, OverwriteType.MEMBER, **{"allow" if is_allowed else "deny": allowed})
    server.env.backend.set_overwrite(server.channel.id, overwrite)


async def with_role(server, role):
    draft = await draft_night(server, "Ann", time="8pm", repeat="weekly")
    return await fill(server, "Ann", "People", draft.response, role=[role])


async def test_a_moved_night_keeps_its_answers_tells_those_coming_and_opens_at_the_new_time(server):
    await invite(server)
    await change(server, "Ann", "When", day="tomorrow")
    [notice] = posts(server, f"has moved from <t:{START}:F> to <t:{START + DAY}:F>")
    assert server.notified_by(notice) == ["Bob", "Cy"]
    await server.click("Eve", "In", invitation(server))
    assert "In (2) Bob, Eve\nMaybe (1) Cy\nOut (1) Di" in text(invitation(server))
    await until(server, START + DAY - HOUR - 10)
    assert len(server.public()) == 2
    await until(server, START + DAY)
    assert [len(posts(server, words)) for words in ("starts here", "is starting")] == [1, 1]


@pytest.mark.parametrize(
    ("day", "confirm", "starts"),
    [
        ("fri", "Move this week", [utc(2, 20), utc(10, 20)]),
        ("sun", "Move this week", [utc(4, 20), utc(10, 20)]),
        ("fri", "Move every week", [utc(2, 20), utc(9, 20)]),
    ],
)
async def test_a_weekly_night_moves_for_one_week_or_for_good(server, day, confirm, starts):
    await schedule(server, day="sat", repeat="weekly")
    await change(server, "Ann", "When", confirm, day=day)
    await until(server, utc(11, 0))
    assert [int(call.created_at.timestamp()) // 60 * 60 for call in posts(server, "is starting")] == starts


async def test_a_week_that_was_moved_holds_its_new_hour_and_frees_its_old_one(server):
    await schedule(server, day="sat", repeat="weekly")
    await change(server, "Ann", "When", "Move this week", day="fri")
    assert "within an hour" in said(await schedule(server, "Bob", day="fri"))
    assert "Scheduled" in said(await schedule(server, "Bob", day="sat"))
    assert "within an hour" in said(await change(server, "Bob", "When", day="10 jan"))


async def test_a_new_set_up_is_told_and_dealt_and_a_managers_change_is_logged(server):
    await invite(server)
    assert "Only a night's host" in said(await server.slash("Bob", "night edit"))
    await change(server, "Mod", "Games", games="razz")
    assert server.notified_by(posts(server, "new set-up")[0]) == ["Ann", "Bob", "Cy"]
    assert "Razz night" in text(invitation(server))
    assert "changed a night" in said(await server.slash("Mod", "admin log"))
    await until(server, START)
    assert "Razz" in text(server.table())


async def test_a_change_does_not_undo_one_that_was_saved_meanwhile(server):
    await schedule(server)
    slow = await fill(server, "Ann", "When", await edit(server), day="tomorrow")
    await change(server, "Mod", "Games", games="razz")
    assert "changed since" in said(await server.click("Ann", "Save", slow.response))
    assert f"Razz night\n<t:{START}:F>" in await listed(server)


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_an_invitation_is_posted_again_with_its_answers(server, is_deleted):
    await invite(server)
    old = invitation(server).id
    if is_deleted:
        server.env.backend.delete_message(server.channel.id, old)
    await server.click("Ann", "Post the invitation again", await edit(server))
    [new] = server.public()
    assert new.id != old
    assert "In (1) Bob" in text(new)
    await until(server, START)
    assert buttons(invitation(server)) == {}


async def test_saving_a_change_brings_back_a_deleted_invitation(server):
    await invite(server)
    server.env.backend.delete_message(server.channel.id, invitation(server).id)
    await change(server, "Ann", "When", time="9pm")
    assert "In (1) Bob" in text(invitation(server))


async def test_a_co_host_can_move_a_night_but_not_name_its_hosts(server):
    await schedule(server)
    await change(server, "Ann", "People", cohost=[server.member("Bob")])
    assert "Hosted by Ann and Bob" in text(invitation(server))
    assert server.notified_by(server.public()[-1]) == ["Bob"]
    assert "Saved" in said(await change(server, "Bob", "When", time="9pm"))
    assert "Only its host" in said(await server.click("Bob", "People", await edit(server, "Bob")))


async def test_a_co_host_has_the_hosts_powers_at_the_table(server):
    await schedule(server)
    await change(server, "Ann", "People", cohost=[server.member("Bob")])
    await until(server, START)
    for name in ("Cy", "Bob"):
        await server.click(name, "Sit")
    assert "Only the host" in said(await server.click("Cy", "Deal"))
    await server.click("Bob", "Deal")
    assert server.to_act()


async def test_a_night_that_is_handed_over_is_no_longer_its_old_hosts(server):
    await schedule(server)
    await change(server, "Ann", "People", host=[server.member("Bob")])
    assert "Hosted by Bob" in text(invitation(server))
    assert "Only a night's host" in said(await server.slash("Ann", "night edit"))


async def test_handing_a_night_to_a_league_host_does_not_make_it_count(server):
    await server.slash("Mod", "league settings", add_host=server.member("Bob"))
    await schedule(server)
    refused = await fill(server, "Ann", "People", await edit(server), host=[server.member("Bob")])
    assert "only a manager" in said(refused)
    await change(server, "Mod", "People", host=[server.member("Bob")])
    assert "League night" in text(invitation(server))


async def test_next_week_tells_those_who_answered_and_says_in_for_the_regulars(server):
    await invite(server, repeat="weekly")
    for name in ("Eve", "Fay", "Fay", "Gil"):
        await server.click(name, "In every week", invitation(server))
    await server.click("Gil", "Out", invitation(server))
    await until(server, START + DAY)
    assert "In (2) Eve, Gil\nMaybe (0)" in text(invitation(server))
    await server.click("Cy", "In", invitation(server))
    await until(server, START + 8 * DAY)
    told = [sorted(server.notified_by(post)) for post in posts(server, "is back on")]
    assert told == [["Bob", "Cy", "Di", "Eve", "Fay", "Gil"], ["Cy", "Eve", "Gil"]]


async def test_whoever_played_without_answering_is_told_of_next_week_only(server):
    await invite(server, repeat="weekly")
    await until(server, START)
    for name in ("Bob", "Eve"):
        await server.click(name, "Sit")
    await server.click("Ann", "Deal")
    await server.slash("Ann", "table end")
    await server.act("Fold")
    await until(server, START + 8 * DAY)
    told = [sorted(server.notified_by(post)) for post in posts(server, "is back on")]
    assert told == [["Bob", "Cy", "Di", "Eve"]]


async def test_a_tournaments_invitation_and_lobby_both_call_its_price_the_entry(server):
    await schedule(server, format="tournament", buy_in=200)
    await until(server, START)
    assert "Entry 200" in text(invitation(server))
    assert "Entry 200" in text(server.table())


async def test_a_skipped_week_forgets_nobody(server):
    await invite(server, repeat="weekly")
    await until(server, START + DAY)
    await cancel(server, "Ann", "Skip it")
    await until(server, START + 8 * DAY)
    assert server.notified_by(posts(server, "is back on")[1]) == ["Bob", "Cy", "Di"]


async def test_each_invitation_notifies_a_role_that_anyone_may_mention(server):
    draft = await with_role(server, await server.add_role("Poker", mentionable=True))
    await server.click("Ann", "Post", draft.response)
    assert server.roles_notified_by(invitation(server)) == ["Poker"]
    await until(server, START + DAY)
    assert server.roles_notified_by(invitation(server)) == ["Poker"]


async def test_another_role_is_notified_only_while_both_the_host_and_the_bot_may(server):
    role = await server.add_role("Staff")
    host, bot = server.member("Ann").id, server.bot.user.id
    for allowed, denied in ((host, bot), (bot, host)):
        allow_every_mention(server, allowed)
        allow_every_mention(server, denied, False)
        assert "must be allowed to mention" in said(await with_role(server, role))
    allow_every_mention(server, host)
    await server.click("Ann", "Post", (await with_role(server, role)).response)
    assert server.roles_notified_by(invitation(server)) == ["Staff"]
    allow_every_mention(server, host, False)
    await until(server, START + DAY)
    assert server.roles_notified_by(invitation(server)) == []


async def test_export_and_erasure_cover_a_co_host_a_regular_and_a_draft(server):
    await schedule(server, repeat="weekly")
    await change(server, "Ann", "People", cohost=[server.member("Bob")])
    await server.click("Bob", "In every week", invitation(server))
    await edit(server, "Bob")
    menu = (await server.slash("Bob", "privacy")).response
    export = json.loads(await (await server.click("Bob", "Export", menu)).response.attachments[0].read())
    assert [len(export[kind]) for kind in ("nights_hosted", "weekly_nights", "night_drafts")] == [1, 1, 1]
    question = await server.click("Bob", "Erase me", (await server.slash("Bob", "privacy")).response)
    await server.click("Bob", "Yes", question.response)
    left = "SELECT player_id FROM regulars UNION ALL SELECT player_id FROM night_drafts"
    assert await server.database.read(left) == []
    assert "Hosted by Ann · every week" in text(await edit(server))
