import json

import pytest

from bot.storage import files, removals
from games.variants import GAMES
from tools.practice_player import PracticePlayer
from tools.simulated_server import buttons, options, said, text


@pytest.fixture
def ann(server):
    return PracticePlayer(server, "Ann")


@pytest.fixture
async def ann_in_dm(server):
    return PracticePlayer(server, "Ann", in_dm=True)


async def test_practice_is_one_private_message_that_leaves_the_channels_table_alone(server, ann):
    await server.start("razz", "Bob", "Cat")
    before = [message.content for message in server.public()]
    await ann.slash("practice")
    for _ in range(3):
        await ann.finish_hand()
        await ann.tap("Next hand")
    assert "after 3 hands" in ann.text
    assert len(server.private("Ann")) == 1 and server.dms("Ann") == []
    assert [message.content for message in server.public()] == before
    assert "Nothing is stored about you in this server" in said(await server.slash("Ann", "privacy"))


async def test_in_a_dm_it_is_an_ordinary_message_that_days_later_is_resumed(server, ann_in_dm):
    ann = ann_in_dm
    await ann.slash("practice", game="razz", opponents=1)
    shown = ann.text
    assert not ann.message.flags.ephemeral
    await server.restart()
    await server.wait(3 * 24 * 3600)
    await ann.slash("practice")
    assert ann.text == shown and len(server.dms("Ann")) == 2
    await ann.finish_hand()
    assert "after 1 hand" in ann.text


async def test_a_fold_goes_straight_to_the_result(server, ann):
    await ann.slash("practice", opponents=2)
    await ann.tap("Fold")
    assert "🏆" in ann.text and "Your result: 0" in ann.text
    assert list(buttons(ann.message)) == ["Next hand", "Review", "Change game"]


async def test_the_answer_to_a_tap_tells_what_the_computers_did(server, ann):
    server.stack_deck("As 2d 3h 4c", "Kd Qd 9s 2s")
    await ann.slash("practice", opponents=1)
    await ann.tap("Raise")
    assert "Abacus raises to 30." in ann.text and "10 to call" in ann.text


async def test_quick_taps_on_cards_all_count_toward_the_draw(server, ann):
    server.stack_deck("8s 7d 5h Kh", "Kd Qd 9s 2s")
    await ann.slash("practice", opponents=1)
    await ann.finish_hand(until="Your draw")
    await ann.tap("Choose")
    picker = buttons(ann.message)
    for card in ("K♦", "9♠"):
        await server.click_stale("Ann", ann.message, picker[card])
    assert "You keep Q♦ 2♠" in ann.text
    await ann.tap("Draw 2")
    assert "K♦" not in ann.text and "9♠" not in ann.text and "Q♦" in ann.text


async def test_a_late_tap_on_a_card_of_the_last_draw_marks_nothing_in_the_next(server, ann):
    server.stack_deck("8s 7d 5h Kh", "Kd Qd 9s 2s")
    await ann.slash("practice", opponents=1)
    await ann.finish_hand(until="Your draw")
    await ann.tap("Choose")
    late = buttons(ann.message)["2♠"]
    await ann.tap("Stand pat")
    await ann.finish_hand(until="Your draw")
    shown = ann.text
    await server.click_stale("Ann", ann.message, late)
    assert ann.text == shown


async def test_a_bet_of_any_size_can_be_typed(server, ann):
    server.stack_deck("As Ad", "7c 2d")
    await ann.slash("practice", game="no limit holdem", opponents=1)
    await server.member("Ann").submit_modal(await ann.tap("Amount"), {"amount": "37"})
    log = (await ann.table()).hand.log
    assert ("raise", 37) in [(event.kind, event.amount) for event in log]


async def test_a_doubled_tap_plays_once_and_shows_the_present_hand(server, ann):
    await ann.slash("practice", opponents=1)
    call = buttons(ann.message)["Call 5"]
    await ann.tap("Call")
    shown = ann.text
    await server.click_stale("Ann", ann.message, call)
    assert ann.text == shown and len(server.private("Ann")) == 1


async def test_coach_rules_and_review_use_the_same_message_and_lead_back(server, ann):
    await ann.slash("practice", opponents=1)
    turn = ann.text
    await ann.tap("Rules")
    assert "Our rulings" in ann.text
    await ann.tap("Back")
    assert ann.text == turn
    await ann.tap("Coach")
    assert "💡" in ann.text
    await ann.tap("Fold")
    await ann.tap("Review")
    assert "Review of Badugi hand 1" in ann.text
    await ann.tap("All decisions")
    assert "equity about" in ann.text
    await ann.tap("Next hand")
    assert "after " in ann.text and len(server.private("Ann")) == 1


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.command)
async def test_every_form_and_limit_of_a_game_can_be_chosen_without_typing(server, ann, game):
    await ann.slash("practice", opponents=1)
    await ann.tap("Change game")
    assert game.name in options(ann.message)
    await server.choose("Ann", game.name, ann.message)
    for variant in game.variants.values():
        if len(game.variants) > 1:
            await ann.tap(variant.name)
        for limit in variant.limits:
            if len(variant.limits) > 1:
                await ann.tap(limit.label.capitalize())
            chosen = (await ann.table()).game
            assert (chosen.key, chosen.limit) == (variant.key, limit)
    await ann.tap("2 🤖")
    await ann.tap("Play")
    assert "Your result" in ann.text or variant.reminder[0].replace("*", "") in ann.text
    await ann.finish_hand()
    assert len((await ann.table()).seats) == 3


async def test_a_game_named_in_a_server_follows_its_house_rules(server, ann):
    server.member("Boss", manager=True)
    await server.slash("Boss", "admin baseball", wilds="2")
    await ann.slash("practice", game="baseball")
    assert (await ann.table()).game.house_rules == (("wilds", "2"),)


async def test_a_newcomer_goes_from_a_lesson_to_the_end_of_a_practice_hand_by_taps(server, ann):
    await ann.learn("Badugi")
    for label in ("Got it", "Deal me in", "Fold"):
        await ann.tap(label)
    assert "Folding gives up the hand" in ann.text
    for label in ("Call", "Throw A♠"):
        await ann.tap(label)
    assert "Only K♦ is no use" in ann.text
    for label in ("Throw K♦", "Bet", "Throw Q♥", "Raise", "Stand pat", "Bet"):
        await ann.tap(label)
    assert "Ann wins" in ann.text and "step 10 of 10" in ann.text
    await ann.tap("Play Badugi")
    await ann.finish_hand()
    assert "after 1 hand" in ann.text


async def test_a_start_command_in_a_dm_offers_practice_at_that_game(server, ann_in_dm):
    await ann_in_dm.slash("razz start")
    assert "needs a channel in a server" in ann_in_dm.text
    assert "Razz · pot" in text((await ann_in_dm.tap("Practice")).response)
    assert server.bot.manager.tables == []


async def test_the_study_commands_work_in_a_dm_and_make_no_wallet(server, ann_in_dm):
    ann = ann_in_dm
    hands = {"game": "badugi", "hands": "As 2d 3h 4c vs Kc Qd 9h 2s"}
    for command, given, expected in [
        ("help", {}, "How to play"),
        ("razz rules", {}, "Our rulings"),
        ("compare", hands, "4-3-2-A"),
        ("odds", hands | {"draws": 0}, "100"),
        ("review", {}, "not finished a practice hand"),
    ]:
        await ann.slash(command, **given)
        assert expected in ann.text
    await ann.slash("drill")
    await ann.tap(next(iter(buttons(ann.message))))
    assert " of 1. The kinds" in ann.text
    await ann.slash("practice", opponents=1)
    await ann.tap("Fold")
    await ann.slash("review")
    assert "Review of Badugi hand 1" in ann.text
    assert await server.database.read("SELECT * FROM accounts") == []
    await removals.note_present(server.database, [server.guild.id], 0)
    with files.reading(server.path) as connection:
        assert removals.listed(connection) == []


async def test_privacy_in_a_dm_exports_only_what_was_seen_and_erases_all(server, ann_in_dm):
    ann = ann_in_dm
    await ann.slash("privacy")
    assert "nothing is stored about you" in ann.text
    await ann.slash("drill")
    await ann.tap(next(iter(buttons(ann.message))))
    server.stack_deck("8s 7d 5h Kh", "Kd Qd 9s 2s")
    await ann.slash("practice", opponents=1)
    await ann.slash("privacy")
    exported = await ann.tap("Export practice")
    [attachment] = (exported.followups or [exported.response])[-1].message.attachments
    raw = await attachment.read()
    assert len(json.loads(raw)["drills"]) == 1
    assert b'"Kd"' in raw and b'"Kh"' not in raw
    await ann.tap("Erase practice")
    for table in ("players", "drills", "private_tables", "erasures"):
        assert await server.database.read(f"SELECT * FROM {table}") == []


async def test_erasing_oneself_from_a_server_erases_practice_too(server, ann):
    await server.wallet("Ann")
    await ann.slash("practice")
    await ann.slash("privacy")
    assert "Practice belongs to no server" in text(ann.message)
    await ann.tap("Erase me")
    await ann.tap("Yes, erase me")
    assert await server.database.read("SELECT * FROM private_tables") == []
