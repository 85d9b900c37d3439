"""Every frame that each socket receives is recorded, and searched for cards that its player has not seen."""

import json
from random import Random

import pytest

from bot.tables import commands
from bot.tables.offers import offered
from games.actions import Move, draw
from games.cards import known
from games.variants import VARIANTS
from tools.browser.reading import cards_on

HANDS = 2


def cards_in(frames):
    named = set()
    for frame in frames:
        update = json.loads(frame)
        for text in (*update.get("regions", {}).values(), update.get("sheet", ""), update.get("notice", "")):
            named |= cards_on(text)
    return named


def may_know(tables, name):
    """This is read from the engine's own log, and not from the view that the page was drawn from."""
    deal = tables.table.deal
    view = deal.hand.view(deal.players.index(tables.id(name)))
    public = {card for event in view.log for card in known(event.cards)}
    return public | {card for _, cards in view.secrets for card in cards}


def random_action(tables, rng):
    offers = offered(tables.manager.views(tables.table_id).of(tables.id(tables.actor)))
    actions = [command.action for command in offers.of(commands.Act)]
    weights = [1 if action.move is Move.FOLD else 6 for action in actions]
    [action] = rng.choices(actions, weights)
    return draw(rng.sample(offers.discards, rng.randrange(3))) if action.move is Move.DRAW else action


async def check_frames(tables, pages):
    for name, page in pages.items():
        await page.catch_up()
        assert cards_in(page.frames) <= may_know(tables, name)
        page.frames.clear()
        if tables.table.playing:
            assert cards_in([json.dumps({"regions": page.regions})]) >= set(
                tables.table.view(tables.id(name)).cards
            )


@pytest.mark.parametrize("game", VARIANTS)
async def test_no_frame_holds_a_card_that_its_player_may_not_see(tables, game):
    rng = Random(game)
    await tables.deal("ABC", game)
    pages = {name: await tables.page(name) for name in "ABC"}
    for _ in range(HANDS):
        while tables.table.playing:
            await check_frames(tables, pages)
            await tables.act(random_action(tables, rng))
        for page in pages.values():
            await page.open("last-hand")
        await check_frames(tables, pages)
        for name in "ABC":
            if not tables.seat(name).stack:
                await tables.join(name)
        await tables.wait(10)


async def test_a_choice_made_ahead_sends_the_others_nothing(tables):
    await tables.deal("ABC")
    pages = {name: await tables.page(name) for name in "ABC"}
    chooser = pages.pop(next(name for name in "ABC" if name != tables.actor))
    await chooser.send(type="mark", draw=f"{tables.table_id}-1-0", marks=1)
    await chooser.tap("Stand pat", marks=1)
    assert 'aria-pressed="true"' in chooser.regions["controls"]
    for page in pages.values():
        await page.catch_up()
        assert page.frames[1:] == ["{}"]
