"""Setting a night up in its draft."""

import pytest

from bot.languages import LANGUAGES
from bot.nights.fields import BOXES
from tests.support.nights import START, invitation, listed, schedule, until, utc
from tools.night_host import boxes, draft_night, fill
from tools.simulated_server import buttons, said, text


async def test_a_night_is_planned_with_buttons_and_forms_and_shown_before_it_is_posted(server):
    draft = (await server.slash("Mod", "night schedule")).response
    assert "Post the invitation" not in buttons(draft)
    draft = (await fill(server, "Mod", "When", draft, day="every thursday", time="8pm")).response
    draft = (await server.click("Mod", "Make it a tournament", draft)).response
    draft = (await fill(server, "Mod", "Games", draft, games="razz", buy_in="1k")).response
    draft = (await fill(server, "Mod", "Length", draft, stack="3,000", level_minutes="12")).response
    draft = (await fill(server, "Mod", "Prizes", draft, prizes="70/30")).response
    facts = (
        "Razz tournament",
        "every week",
        "Entry 1,000",
        "Stacks of 3,000",
        "every 12 minutes",
        "70%, 30%",
    )
    assert [fact for fact in (*facts, "League night") if fact not in text(draft)] == []
    assert server.public() == []
    assert "Nothing is scheduled" in await listed(server)
    await server.click("Mod", "Post", draft)
    assert [fact for fact in facts if fact not in text(invitation(server))] == []
    await until(server, START)
    [table] = server.bot.manager.tables
    assert (table.tournament.starting_stack, table.terms.buy_in) == (3_000, 1_000)


async def test_the_draft_says_that_a_night_will_not_count(server):
    assert "No league points" in said(await draft_night(server, "Ann", time="8pm"))


@pytest.mark.parametrize("time", ["in 3 hours", f"<t:{utc(1, 3)}:F>", "3am"])
async def test_a_time_needs_no_day(server, time):
    assert f"<t:{utc(1, 3)}:F>" in said(await draft_night(server, "Ann", time=time))


async def test_a_refused_form_opens_again_with_what_was_typed(server):
    draft = (await draft_night(server, "Ann", time="8pm")).response
    assert "cannot be dealt" in said(await fill(server, "Ann", "Games", draft, games="razz", stakes="20/10"))
    held = boxes(await server.click("Ann", "Games", draft))
    assert (held["games"], held["stakes"]) == ("razz", "20/10")


async def test_a_second_tap_on_post_schedules_nothing_more(server):
    draft = (await draft_night(server, "Ann", time="8pm")).response
    post = buttons(draft)["Post the invitation"]
    await server.click("Ann", "Post", draft)
    assert "has been used" in said(await server.click_stale("Ann", draft.message, post))
    assert len(server.public()) == 1


async def test_a_refusal_to_post_keeps_the_draft(server):
    await schedule(server, "Bob")
    draft = (await draft_night(server, "Ann", time="8pm", game="razz")).response
    assert "within an hour" in said(await server.click("Ann", "Post", draft))
    draft = (await fill(server, "Ann", "When", draft, day="tomorrow")).response
    await server.click("Ann", "Post", draft)
    assert f"Razz night\n<t:{utc(2, 20)}:F>" in text(invitation(server))


async def test_the_forms_take_what_the_start_commands_take(server):
    starts = [server.bot.tree.get_command(group).get_command("start") for group in ("mixed", "tournament")]
    options = {option.name: option for start in starts for option in start.parameters}
    fields = {box.name: box for form in BOXES.values() for box in form}
    assert options.keys() - fields.keys() == {"game", "rotation", "level"}
    for name, box in fields.items():
        if box.limits:
            assert box.limits == (options[name].min_value, options[name].max_value), name


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_form_is_within_discords_limits(server, language):
    await schedule(server, format="tournament")
    await server.slash("Ann", "settings", language=language)
    draft = (await server.slash("Ann", "night edit")).response
    labels = [label for label, custom_id in buttons(draft).items() if "draft-form:" in custom_id]
    assert len(labels) == 6
    for label in labels:
        form = (await server.click("Ann", label, draft)).modal
        assert len(form["title"]) <= 45
        for row in form["components"]:
            assert len(row["label"]) <= 45
            assert len(row.get("description", "")) <= 100
