"""What a page shows, and what its buttons do."""

import re

import pytest

from bot.languages import for_locale
from bot.tables import commands
from bot.tables.state.lessons import LESSONS, LessonGame
from bot.words.practice import computer_styles
from games.actions import Move
from games.cards import parse_cards
from games.events import Kind
from tools.browser.scenes import SCENES
from tools.browser.served import LEARNER


async def practice_page(tables):
    return await tables.page_with(await tables.redeem(await tables.practice_link()))


async def test_the_marked_cards_are_thrown_and_the_page_says_what_that_leaves(tables):
    tables.rng.tops = [parse_cards("As Kc 2h Kd 3d Kh Js Ks")]
    await tables.deal("AB")
    await tables.play("call check")
    drawer = tables.actor
    page = await tables.page(drawer)
    await page.send(type="mark", draw=f"{tables.table_id}-1-0", marks=0b1000)
    await page.catch_up()
    assert "You keep A♠ 2♥ 3♦: three-card 3-2-A." in page.text("hand")
    await page.tap("Throw J♠", marks=0b1000)
    held = set(tables.table.cards_of(tables.id(drawer)))
    assert held & set(parse_cards("As 2h 3d Js")) == set(parse_cards("As 2h 3d"))
    assert "drew 1" in page.text("felt")


async def test_a_raise_is_for_the_amount_that_was_set(tables):
    await tables.deal("AB", "no limit holdem")
    page = await tables.page(tables.actor)
    await page.tap("Raise to 20", amount=137)
    assert tables.table.view().price == 137


async def test_a_doubled_tap_plays_once(tables):
    await tables.deal("AB")
    page = await tables.page(tables.actor)
    call = page.buttons["Call 5"]
    await page.send(**call)
    await page.send(**call)
    await page.catch_up()
    assert [event.kind for event in tables.table.view().log].count(Kind.CALL) == 1
    assert len(page.notices) == 1


async def test_a_tap_is_noted_so_that_the_next_ping_can_wait(tables):
    await tables.deal("AB")
    who = (tables.id(tables.actor), tables.table.room.id)
    await (await tables.page(tables.actor)).tap("Call 5")
    assert tables.manager.watchers.tapped_at(*who) == tables.manager.scheduler.monotonic()


async def test_a_choice_made_ahead_is_played_at_the_turn(tables):
    await tables.deal("AB")
    waiting = "B" if tables.actor == "A" else "A"
    await (await tables.page(waiting)).tap("Check/fold")
    await tables.play("20")
    assert tables.last() == f"{waiting} fold"


async def test_the_menu_sits_out_comes_back_tops_up_and_leaves(tables):
    await tables.open("AB")
    page = await tables.page("B")
    await page.open("menu")
    await page.tap("Sit out")
    assert tables.seat("B").is_out
    await page.tap("I'm back")
    assert not tables.seat("B").is_out
    await page.tap("Top up", amount=70)
    assert tables.seat("B").stack == 570
    await page.send(**page.buttons["Leave"])
    await page.until_closed()
    assert tables.seat("B") is None


async def test_the_dealer_chooses_a_game_and_then_its_limit(tables):
    await tables.deal("AB", None)
    page = await tables.page(tables.name(tables.table.chooser))
    await page.tap("Badugi")
    await page.tap("Pot limit")
    assert (tables.table.game.key, tables.table.game.limit) == ("badugi", "pot limit")


async def test_side_pots_and_their_winners_are_shown(tables):
    await tables.open("A", "no limit holdem")
    await tables.join("B", 100)
    await tables.join("C", 300)
    tables.rig_holdem("As Ah", "Ks Kh", "Qs Qh")
    await tables.as_host(commands.StartPlay())
    page = await tables.page("A")
    await tables.play("500 call call")
    await page.catch_up()
    assert "Main pot of 300 to B" in page.text("felt")
    assert "Side pot 1 of 400 to C" in page.text("felt")


async def test_somebody_who_is_knocked_out_sees_the_hand_and_their_place(tables):
    tables.rig_holdem("As Ah", "Ks Kh")
    await tables.deal("AB", "no limit holdem", level_hands=10)
    loser = tables.name(tables.table.deal.players[1])
    page = await tables.page(loser)
    await tables.play("500 call")
    await page.until_closed()
    assert "wins 1,000" in page.text("felt")
    assert page.farewell == "The tournament is over. You finished 2nd."


async def test_each_page_is_in_its_own_language_and_remembers_a_change(tables):
    await tables.deal("AB")
    english, korean = await tables.page("A"), await tables.page("B", for_locale("ko"))
    assert "Pot" in english.text("felt")
    assert "팟" in korean.text("felt")
    await english.open("menu")
    await english.tap("Español")
    assert "Bote" in (await tables.page_with(english.secret)).text("felt")


@pytest.mark.parametrize(
    ("header", "language"),
    [("es-MX,es;q=0.9", "es-MX"), ("ko", "ko"), ("es-/en", "es"), ("*", "en"), ("fr", "en")],
)
async def test_a_page_with_no_pass_is_in_its_browsers_language(tables, header, language):
    response = await tables.http.get(tables.address.url, headers={"Accept-Language": header})
    assert f'<html lang="{language}">' in await response.text()


async def test_a_page_follows_a_player_whom_a_knock_out_moves_to_the_final_table(tables):
    await tables.deal("ABCD", "no limit holdem", seats=3, level_hands=10)
    await tables.open_threads()
    await tables.wait(20)
    tables.go_to("A")
    pages = {name: await tables.page(name) for name in "ABCD"}
    while len(tables.card_tables) > 1:
        for table in tables.card_tables:
            tables.table_id = table.id
            if tables.table.playing:
                await tables.play("500 call")
                break
        await tables.wait(20)
    [final] = tables.card_tables
    for name in tables.seating()[0]:
        await pages[name].catch_up()
        assert f'data-hand="{final.id}-{final.hand_number}"' in pages[name].regions["heading"]
    assert len(final.seats) == 3


async def test_a_page_follows_a_cash_player_to_a_new_table_and_back_when_the_two_merge(tables):
    await tables.deal("ABCD", seats=4, clock=3_600)
    await tables.join("E")
    pages = {name: await tables.page(name) for name in "ABCDE"}

    async def tables_shown():
        for page in pages.values():
            await page.catch_up()
        return [re.search(r'data-hand="(\d+)', page.regions["heading"])[1] for page in pages.values()]

    await tables.as_host(commands.Split())
    await tables.open_threads()
    await tables.fold_round()
    await tables.wait(20)
    assert await tables_shown() == ["1", "1", "1", "2", "2"]
    for name in "BC":
        await tables.submit(name, commands.Leave())
        del pages[name]
    for table in tables.card_tables:
        tables.table_id = table.id
        await tables.fold_round()
    await tables.wait(20)
    [merged] = tables.card_tables
    assert await tables_shown() == [str(merged.id)] * 3
    tables.table_id = merged.id
    actor = tables.actor
    await pages[actor].tap("Fold")
    assert tables.last() == f"{actor} fold"


@pytest.mark.parametrize("scene", [scene for scene in SCENES if not scene.startswith("lesson")])
async def test_every_scene_has_a_seat_for_each_player_with_the_viewers_at_the_bottom(tables, scene):
    viewer = await SCENES[scene](tables)
    felt = (await tables.page(viewer)).regions["felt"]
    assert felt.count('class="seat ') == len(tables.table.seated)
    assert f'class="seat bottom" data-key="{tables.id(viewer)}"' in felt


async def test_practice_shows_each_computers_move_and_offers_no_turn_meanwhile(tables):
    page = await practice_page(tables)
    before = await tables.practice.view(LEARNER)
    await page.send(**page.buttons["Fold"])
    await page.until(lambda: "Review" in page.buttons)
    after = await tables.practice.view(LEARNER)
    assert sum('"felt"' in frame for frame in page.frames[1:]) == after.turn.decision - before.turn.decision
    assert not any("&#34;act&#34;" in frame for frame in page.frames[1:])
    assert "Player folds" in await page.open("last-hand")
    await page.tap("Next hand")
    assert (await tables.practice.view(LEARNER)).hand_number == 2


async def test_practice_has_the_coach_and_the_review(tables):
    page = await practice_page(tables)
    assert "Coach" in await page.open("coach")
    await page.tap("Fold")
    assert "Review of Badugi hand 1" in await page.open("review")


async def test_the_rules_and_the_menu_lead_to_the_chart_of_starting_hands(tables):
    page = await practice_page(tables)
    assert "Starting hands" in await page.open("rules")
    assert "Starting hands" in await page.open("menu")
    assert "Three cards that count" in await page.open("starting-hands")


async def test_the_rules_say_how_a_hand_goes_and_what_beats_what_before_the_details(tables):
    await tables.deal("AB", "razz")
    rules = await (await tables.page("A")).open("rules")
    parts = ["How a hand goes", "Everyone puts in", "What beats what", "5 4 3 2 A", "In detail", "Open pair:"]
    assert sorted(parts, key=rules.index) == parts


async def test_the_menu_says_how_each_casual_computer_plays(tables):
    page = await practice_page(tables)
    styles = computer_styles(await tables.practice.view(LEARNER))
    menu = await page.open("menu")
    assert styles
    assert all(style in menu for style in styles)


async def test_the_menu_offers_lessons_in_practice_and_computers_in_a_lobby(tables):
    await tables.open("AB")
    in_a_lobby = await (await tables.page("A")).open("menu")
    assert "Add computer Casual computer Strong computer" in in_a_lobby
    assert "Learn to play" not in in_a_lobby
    assert "Learn to play" in await (await practice_page(tables)).open("menu")


async def test_a_practice_page_catches_up_with_a_move_that_was_saved_in_spite_of_an_error(tables):
    page = await practice_page(tables)
    tables.disk.fault = lambda sql: "late error" if sql == "COMMIT" else None
    await page.tap("Fold")
    tables.disk.fault = lambda sql: None
    assert not (await tables.practice.view(LEARNER)).playing
    await page.tap("Fold")
    await page.until(lambda: "Next hand" in page.buttons)


async def test_practice_calls_its_owner_player_in_their_language_whichever_front_end_moved(tables):
    page = await tables.page_with(await tables.redeem(await tables.practice_link(for_locale("es"))))
    assert "Jugador" in page.text("felt")
    await tables.practice.submit(LEARNER, commands.ChangePractice("razz"))
    await page.until(lambda: "Razz" in page.text("heading"))
    assert "Jugador" in page.text("felt")


async def test_there_is_no_coach_against_people(tables):
    await tables.deal("AB")
    page = await tables.page(tables.actor)
    await page.send(type="open", sheet="coach")
    await page.until(lambda: len(page.notices) == 2)
    assert page.notices[-1] == "The coach advises only somebody who is alone with computers."


async def test_every_button_that_changes_practice_deals(tables):
    page = await practice_page(tables)
    await tables.practice.submit(LEARNER, commands.ChangePractice("baseball", opponents=1))
    await page.until(lambda: "Baseball" in page.text("heading"))
    await page.open("games")
    changes = [
        one for one in page.buttons.values() if one.get("command", {}).get("type") == "change-practice"
    ]
    assert len(changes) > 20
    for change in changes:
        await tables.practice.submit(LEARNER, commands.ChangePractice("baseball", opponents=1))
        await page.send(**change)
        await page.catch_up()
    assert page.notices == []


@pytest.mark.parametrize("game", LessonGame)
async def test_a_guided_hand_can_be_played_to_its_end(tables, game):
    page = await practice_page(tables)
    await tables.practice.submit(LEARNER, commands.StartLesson(game))
    lesson = LESSONS[game]
    for number, step in enumerate(lesson.steps[:-1], start=1):
        await page.until(lambda n=number: f"step {n} of" in page.text("heading") and _commands(page))
        if step in lesson.readings:
            await page.send(**_commands(page)[0])
            continue
        assert 'class="main"' not in page.regions["controls"], "A move stands out, as if it were the answer."
        choice = lesson.choices[step]
        if choice.moves == (Move.DRAW,):
            held = (await tables.practice.view(LEARNER)).hand.cards
            marks = sum(1 << held.index(card) for card in parse_cards(choice.discards))
            await page.send(**page.buttons["Stand pat"], marks=marks)
        else:
            await page.send(
                **next(one for one in _commands(page) if one["command"]["action"][0] in choice.moves)
            )
    await page.until(lambda: "Learn another" in page.buttons)
    assert "You win" in page.text("felt")


def _commands(page):
    return [message for message in page.buttons.values() if message["type"] == "submit"]
