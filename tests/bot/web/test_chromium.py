"""The page in a real browser. The tests share one Chromium, and wait only for what they expect to see."""

import asyncio
import os
import re

import pytest
import pytest_asyncio

from bot.languages import LANGUAGES
from bot.tables import commands
from bot.tables.state.lessons import LESSONS
from bot.words.lessons import lesson_page
from games.language import in_language
from tools.browser.chromium import CHROMIUM, DESKTOP, PHONE, launched, new_page
from tools.browser.scenes import SCENES
from tools.browser.served import LEARNER, loopback_address, serving
from tools.loopback.embedded import EmbeddedBot, keep_library_addresses
from tools.loopback.game import Game, told
from tools.loopback.server import Loopback, until

pytestmark = [
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.skipif(
        not CHROMIUM and not os.environ.get("REQUIRE_CHROMIUM"),
        reason="the browser tests were skipped, since Chromium is not installed",
    ),
]
PASSIVE = re.compile("^(Check|Call|Bring in)")
# The page's own script cannot be told to lose its socket, so the test keeps hold of each one.
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); window.sockets.push(this); }
};
"""
LOSE_THE_SOCKET = """() => new Promise((closed) => {
  sockets.at(-1).addEventListener("close", () => closed());
  sockets.at(-1).close();
})"""
STOP_THE_GUARDS_TIMER = "() => { window.setTimeout = () => 0; }"
HIDDEN_HEIGHT = "(panel) => panel.scrollHeight - panel.clientHeight"
OUT_OF_PLACE = """() => {
  const drawn = [...document.querySelectorAll(".card, .plate, button, .pot, .result h2")]
    .filter((one) => one.checkVisibility() && !one.matches(".back, .pick"))
    .map((one) => [one.ariaLabel ?? one.textContent, one.getBoundingClientRect(), one.matches(".card")]);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return drawn.filter(([, box, isCard]) =>
    box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight ||
    (isCard && box.width < 12) || drawn.some(([, other]) => other !== box && overlap(box, other))
  ).map(([name]) => name);
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browsers():
    assert CHROMIUM, "Chromium is required, and is not installed."
    async with launched() as browser:
        pages = [await new_page(browser, PHONE), await new_page(browser, DESKTOP)]
        for page in pages:
            await page.add_init_script(KEEP_SOCKETS)
        yield pages


@pytest_asyncio.fixture(loop_scope="module")
async def pages(browsers):
    """A test fails if a script throws, or if the security policy blocks anything."""
    faults = []
    for page in browsers:
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    yield browsers
    for page in browsers:
        await page.goto("about:blank")
    assert faults == []


async def own_cards(page):
    await page.wait_for_selector("#hand .card")
    return await page.locator("#hand .card").evaluate_all("(cards) => cards.map((card) => card.dataset.key)")


async def test_two_browsers_and_a_discord_player_share_a_hand_through_every_interruption(
    pages, tmp_path, monkeypatch
):
    keep_library_addresses(monkeypatch)
    async with Loopback() as discord:
        discord.add_guild()
        bot = EmbeddedBot(discord, tmp_path / "poker.db", loopback_address())
        try:
            await bot.start()
            game = await Game(discord, names=("Alice", "Bob", "Carol")).start("holdem", clock=600)
            page_of = dict(zip(game.players, pages, strict=False))
            for player, page in page_of.items():
                answer = await told(player.click(await game.seat(player), "Open table"))
                await page.goto(re.search(r"<(http.*?)>", answer.content)[1])
            dealt = [await own_cards(page) for page in pages]
            assert len({*dealt[0], *dealt[1]}) == 4

            async def play_a_round():
                for _ in game.players:
                    before = game.turn
                    if page := page_of.get(game.actor):
                        await page.locator(".row .main", has_text=PASSIVE).click()
                    else:
                        await game.tap()
                    await game.moves_on_from(before)

            await play_a_round()
            await pages[0].reload()
            await pages[1].evaluate(LOSE_THE_SOCKET)
            await play_a_round()
            await bot.stop()
            for page in pages:
                await page.get_by_text("The connection is lost").wait_for()
            await bot.start()
            await play_a_round()
            for page, cards in zip(pages, dealt, strict=True):
                await page.locator(".board .card").nth(4).wait_for()
                assert await page.locator(".pot b").inner_text() == "30"
                assert await own_cards(page) == cards
            await until(lambda: "pot 30" in game.table.text)
        finally:
            await bot.stop()


async def test_a_page_follows_its_player_to_another_tournament_table(pages, tmp_path):
    phone, _ = pages
    async with serving(tmp_path / "poker.db") as tables:
        await tables.open("ABCDEF", "razz", seats=3, level_hands=10)
        await phone.goto(tables.link("A"))
        await phone.locator(".seat").nth(5).wait_for()
        await tables.as_host(commands.StartPlay())
        await tables.open_threads()
        await tables.wait(20)
        tables.go_to("A")
        assert await own_cards(phone) == [repr(card) for card in tables.table.cards_of(tables.id("A"))]
        assert tables.table.id != tables.table.room.first_table
        assert await phone.locator(".seat").count() == 3


async def test_cards_are_thrown_by_keys_and_a_changed_button_ignores_a_hasty_tap(pages, tmp_path):
    _, desktop = pages
    async with serving(tmp_path / "poker.db") as tables:
        await tables.deal("AB")
        await tables.play("call check")
        drawer = tables.id(tables.actor)
        await desktop.goto(tables.link(tables.actor))
        held = await own_cards(desktop)
        assert (await desktop.title()).startswith("● Your turn")
        await desktop.keyboard.press("2")
        await desktop.locator(".row .main").wait_for()
        await desktop.keyboard.press("d")
        await desktop.get_by_role("button", name="Check/fold").wait_for()
        assert set(held) - set(map(repr, tables.table.cards_of(drawer))) == {held[1]}

        # This taps Bet in the very moment that it appears, where Stand pat was offered for the next draw.
        await desktop.evaluate("""() => new MutationObserver((_, observer) => {
          const bet = document.querySelector("[aria-keyshortcuts=R]");
          if (bet) { observer.disconnect(); bet.click(); }
        }).observe(document.body, { childList: true, subtree: true })""")
        await tables.play("pat")
        await desktop.get_by_role("button", name="Check", exact=True).click()
        await until(lambda: tables.table.actor.player != drawer)
        assert tables.last().endswith("check")


async def test_a_doubled_tap_does_not_play_the_next_round(pages, tmp_path):
    phone, _ = pages
    async with serving(tmp_path / "poker.db") as tables:
        await tables.deal("AB", "holdem")
        await tables.play("call")
        await phone.goto(tables.link(tables.actor))
        await own_cards(phone)
        await phone.evaluate(STOP_THE_GUARDS_TIMER)
        await phone.get_by_role("button", name="Check", exact=True).click()
        await phone.locator(".board .card").first.wait_for()
        assert await phone.get_by_role("button", name="Check", exact=True).is_disabled()


async def test_the_fullest_tables_fit_with_nothing_covered(pages, tmp_path):
    for scene in ("stud_showdown", "baseball", "going_all_in", "no_limit"):
        async with serving(tmp_path / f"{scene}.db") as tables:
            viewer = await SCENES[scene](tables)
            await asyncio.gather(*(page.goto(tables.link(viewer)) for page in pages))
            for page in pages:
                await own_cards(page)
                assert await page.evaluate(OUT_OF_PLACE) == [], scene


async def test_a_lessons_pages_of_examples_fit_a_phone_in_every_language(pages, tmp_path):
    phone, _ = pages
    async with serving(tmp_path / "poker.db") as tables:
        for code, language in LANGUAGES.items():
            await phone.goto("about:blank")
            await phone.goto(await tables.practice_link(language))
            for game, lesson in LESSONS.items():
                view = await tables.practice.submit(LEARNER, commands.StartLesson(game))
                for step in lesson.readings:
                    with in_language(language):
                        await phone.locator("h1", has_text=lesson_page(view).progress).wait_for()
                    assert await phone.locator("#lesson").evaluate(HIDDEN_HEIGHT) == 0, (code, step)
                    view = await tables.practice.submit(LEARNER, commands.ContinueLesson(step))


async def test_a_key_meant_for_the_puzzle_does_not_play_the_practice_hand(pages, tmp_path, quick_advice):
    _, desktop = pages
    async with serving(tmp_path / "poker.db") as tables:
        await desktop.goto(await tables.practice_link())
        await desktop.get_by_role("button", name="More").click()
        await desktop.get_by_role("button", name="Today's puzzle").click()
        await desktop.locator(".spot").wait_for()
        await desktop.keyboard.press("f")
        assert await desktop.locator(".spot").is_visible()
        await desktop.keyboard.press("Escape")
        await desktop.keyboard.press("f")
        await desktop.get_by_role("button", name="Next hand").wait_for()


async def test_a_sheet_makes_way_for_the_choice_of_a_game(pages, tmp_path):
    async with serving(tmp_path / "poker.db") as tables:
        await tables.open("AB", None)
        page_of = dict(zip("AB", pages, strict=True))
        for name, page in page_of.items():
            await page.goto(tables.link(name))
            await page.get_by_role("button", name="More").click()
            await page.locator("#sheet").wait_for()
        await tables.as_host(commands.StartPlay())
        chooser = page_of.pop(tables.name(tables.table.chooser))
        await chooser.locator("#choice").wait_for()
        assert not await chooser.locator("#sheet").is_visible()
        [other] = page_of.values()
        await other.get_by_text("is choosing the game").wait_for()
        assert await other.locator("#sheet").is_visible()
