"""Whole hands of Badugi, by slash command and button."""

import re
from unittest.mock import patch

import discord
import pytest

from bot.chat.screens.buttons.ids import custom_id
from tools.simulated_server import TEXT_STYLE, buttons, said, text

# Dealt from the left of the button, which the host has in the first hand.
BOB, CY, ANN = "7c 4d As 4h", "Kd Qd 9s 2s", "8h 5c 3d Js"


@pytest.fixture
async def hand(server):
    server.stack_deck(BOB, CY, ANN, then="Ks 2h")
    await server.start("badugi", "Ann", "Bob", "Cy")
    return server


async def test_start_with_no_options_seats_the_host_at_the_default_table(server):
    await server.slash("Ann", "badugi start")
    lobby = text(server.table())
    assert "Buy-in 500 · fixed limit 10/20 · 1 of 6 seats · 60 s a turn" in lobby
    assert {"Sit", "Deal"} <= set(buttons(server.table()))
    assert await server.wallet("Ann") == 9_500


async def test_sitting_buys_in_and_says_that_cards_come_by_dm(server):
    await server.slash("Ann", "badugi start")
    await server.without_seats("Bob")
    assert "come by DM" in said(await server.click("Bob", "Sit"))
    assert await server.wallet("Bob") == 9_500


async def test_a_hand_with_a_draw_reaches_the_leaderboard(hand):
    assert list(buttons(hand.table()))[:3] == ["Fold", "Call 10", "Raise to 20"]
    await hand.act("Raise to 20", "Call 15", "Fold", "Draw")
    await hand.click("Bob", "Choose…", hand.seat("Bob"))
    await hand.click("Bob", "4♥", hand.seat("Bob"))
    assert "You keep 7♣ 4♦ A♠: three-card 7-4-A" in text(hand.seat("Bob"))
    await hand.click("Bob", "Draw 1", hand.seat("Bob"))
    assert "■ ■ ■ □ Bob 480 · drew 1" in text(hand.table())
    await hand.act("Stand pat", "Bet 10", "Call 10")
    await hand.check_down()

    result = text(hand.table())
    assert "🏆 Bob wins 70\n7 beats J" in result
    assert "7♣ 4♦ 2♥ A♠ Bob 540\nseven badugi 7-4-2-A" in result
    assert "J♠ 8♥ 5♣ 3♦ Ann 470\njack badugi J-8-5-3" in result
    assert "K♦" not in result
    board = text((await hand.slash("Cy", "leaderboard")).response)
    assert re.findall(r"(\w+) · ([+−]\d+)", board) == [("Bob", "+40"), ("Cy", "−10"), ("Ann", "−30")]


async def test_each_player_gets_one_dm_a_hand_with_only_their_cards(hand):
    await hand.check_down("first draw")
    await hand.act("Draw")
    await hand.click("Bob", "Throw 4♥", hand.seat("Bob"))
    [dm] = hand.dms("Bob")
    assert set(re.findall(r"\w+[♠♥♦♣]", text(dm))) == {"7♣", "4♦", "A♠", "2♥"}
    assert "Seven badugi 7-4-2-A" in text(dm)
    assert f"<#{hand.channel.id}>" in dm.content
    assert dm.content.replace(TEXT_STYLE, "").startswith("7♣ 4♦ A♠ 2♥ · Badugi\n"), (
        "what a notification shows"
    )
    assert list(buttons(dm)) == ["Play here"]
    await hand.check_down()
    await hand.next_hand()
    assert len(hand.dms("Bob")) == 2


async def test_no_hidden_card_is_ever_public(hand):
    await hand.click("Bob", "My cards")
    await hand.check_down("third draw")
    assert not re.search("[♠♥♦♣]", "".join(map(text, hand.public())))
    assert not hand.private("Cy")[1:], "Cy sees only the note that came with sitting down"


async def test_the_result_stays_and_the_next_hand_gets_a_new_message(hand):
    await hand.act("Fold", "Fold")
    await hand.next_hand()
    first, second = hand.public()
    assert text(first) == "🏆 Cy wins 10\nEveryone else folded.\nBadugi, hand 1"
    assert list(buttons(first)) == ["Replay", "Review"]
    assert "Hand 2" in text(second)
    assert hand.to_act() == "Bob"


async def test_three_all_ins_pay_each_pot_to_its_own_contenders(server):
    server.stack_deck("As 2d 3h 5c", "8c 6d 4h 2s", "Kh Kc 7c 5d")
    await server.start("badugi", "Ann", limit="no limit", stakes="1/2", buy_in=100, deal=False)
    await server.slash("Bob", "table join", buy_in=30)
    await server.slash("Cy", "table join", buy_in=70)
    await server.click("Ann", "Deal")
    await server.act("All in 100", "Call 29", "Call 68")
    assert server.to_act() == "Bob", "all-in players still draw"
    await server.check_down()
    assert "Main pot of 90 to Bob" in text(server.table())
    assert "Side pot 1 of 80 to Cy" in text(server.table())
    await server.slash("Ann", "table end")
    assert [await server.wallet(name) for name in ("Ann", "Bob", "Cy")] == [9_930, 10_060, 10_010]


@pytest.mark.parametrize(
    ("typed", "total"), [("1,500", "1,500"), ("1.5k", "1,500"), (" Pot ", "350"), ("all in", "5,000")]
)
async def test_a_typed_amount_raises(server, typed, total):
    await server.start("badugi", "Ann", "Bob", "Cy", limit="no limit", stakes="50/100")
    await server.member("Ann").submit_modal(await server.click("Ann", "Amount…"), {"amount": typed})
    assert f"Ann raises to {total}" in text(server.table())


@pytest.mark.parametrize(
    ("typed", "why"), [("**lots**", r"\*\*lots\*\*"), ("15", "20 to 35"), ("all in", "20 to 35")]
)
async def test_a_bad_typed_amount_is_refused_and_the_turn_stays(server, typed, why):
    await server.start("badugi", "Ann", "Bob", "Cy", limit="pot limit")
    result = await server.member("Ann").submit_modal(await server.click("Ann", "Amount…"), {"amount": typed})
    assert why in said(result)
    assert server.to_act() == "Ann"


async def test_half_pot_single_draw_uses_its_options(server):
    await server.start(
        "badugi", "Ann", "Bob", "Cy", limit="half-pot limit", draws="single", clock=20, seats=3
    )
    assert {"Raise to 20", "½ pot 22"} <= set(buttons(server.table()))
    await server.check_down("· the draw")
    await server.act(*["Stand pat"] * 3, *["Check"] * 3)
    assert "🏆" in server.table().content


async def test_the_cap_ends_the_raising(server):
    await server.start("badugi", "Ann", "Bob", cap=1)
    await server.act("Raise to 20")
    assert not any(label.startswith("Raise") for label in buttons(server.table()))


async def test_a_timeout_folds_to_a_bet_checks_when_free_and_stands_pat(hand):
    await hand.wait(60)
    assert "Ann folds" in text(hand.table())
    await hand.act("Call 5")
    await hand.wait(60)
    assert "Cy checks" in text(hand.table())
    await hand.wait(60)
    assert "Bob stands pat" in text(hand.table())


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (400, 50007), (403, 50278)])
async def test_closed_dms_are_told_once_and_stop_nobody(server, status, code):
    server.fail(
        "POST", f"/channels/{server.member('Bob').user.dm_channel.id}/messages", status, code, times=None
    )
    server.stack_deck(BOB, ANN)
    await server.start("badugi", "Ann", "Bob")
    assert "7♣ 4♦ A♠ 4♥" in said(await server.click("Bob", "My cards"))
    await server.check_down()
    await server.next_hand()
    assert len([message for message in server.public() if "cannot DM you" in message.content]) == 1
    assert (len(server.dms("Ann")), len(server.dms("Bob"))) == (2, 0)


async def test_a_restart_resumes_the_hand_and_old_buttons_work(hand):
    await hand.act("Raise to 20")
    before = hand.table()
    await hand.wait(25)
    await hand.restart()
    assert hand.table().id == before.id
    assert text(hand.table()).partition("⏳")[0] == text(before).partition("⏳")[0]
    await hand.wait(55)
    assert hand.to_act() == "Bob", "the clock starts afresh"
    await hand.click("Bob", "Call 15", before)
    assert "7♣ 4♦ A♠ 4♥" in said(await hand.click("Bob", "My cards"))
    assert len(hand.dms("Bob")) == 1


async def test_an_upgrade_redraws_the_table_and_a_button_from_before_it_says_that_it_is_out_of_date(hand):
    with patch("bot.chat.screens.frame.custom_id", lambda command: custom_id(command) + ":0"):
        await hand.act("Raise to 20")
    before = hand.table()
    old_call = buttons(before)["Call 15"]
    await hand.restart()
    assert hand.table().id == before.id
    assert "out of date" in said(await hand.click_stale("Bob", before, old_call))
    assert hand.to_act() == "Bob"
    await hand.click("Bob", "Call 15")
    assert "Bob calls 15" in text(hand.table())


async def test_a_click_out_of_turn_or_from_a_spectator_changes_nothing(hand):
    before = text(hand.table())
    assert "not your turn" in said(await hand.click("Bob", "Call 10"))
    assert "not at this table" in said(await hand.click("Dee", "Fold"))
    assert "not at this table" in said(await hand.click("Dee", "My cards"))
    assert text(hand.table()) == before


async def test_a_doubled_click_pays_once(hand):
    call = buttons(hand.table())["Call 10"]
    await hand.act("Call 10")
    assert "already been played" in said(await hand.click_stale("Ann", hand.table(), call))
    assert "pot 25" in text(hand.table())


async def test_a_call_that_arrives_after_a_raise_is_refused_with_the_new_price(hand):
    call = buttons(hand.table())["Call 10"]
    await hand.act("Call 10", "Raise to 20", "Raise to 30")
    assert "now 20 to call" in said(await hand.click_stale("Ann", hand.table(), call))
    assert "pot 60" in text(hand.table())


async def test_a_button_of_a_closed_table_says_so(hand):
    call = buttons(hand.table())["Call 10"]
    await hand.slash("Ann", "table end")
    await hand.act("Fold", "Fold")
    assert "has closed" in said(await hand.click_stale("Ann", hand.table(), call))


async def test_a_button_never_reaches_a_table_in_another_channel(hand):
    sit = buttons(hand.table())["Sit"]
    upstairs = hand.guild.create_text_channel("upstairs")
    elsewhere = (await hand.slash("Dee", "leaderboard", channel=upstairs)).response.message
    assert "has closed" in said(await hand.click_stale("Dee", elsewhere, sit))
    assert await hand.wallet("Dee") == 10_000


async def test_start_names_the_missing_permissions(server):
    denied = discord.PermissionOverwrite(send_messages=False, embed_links=False)
    channel = server.guild.create_text_channel("quiet", overwrites={server.bot.user: denied})
    refusal = said(await server.slash("Ann", "badugi start", channel=channel))
    assert "Embed Links and Send Messages" in refusal
    assert await server.wallet("Ann") == 10_000


async def test_play_goes_on_where_files_cannot_be_attached(server):
    denied = discord.PermissionOverwrite(attach_files=False)
    server.channel = server.guild.create_text_channel("plain", overwrites={server.bot.user: denied})
    server.stack_deck(BOB, ANN)
    await server.start("badugi", "Ann", "Bob")
    await server.click("Bob", "My cards")
    await server.check_down()
    assert "7♣ 4♦ A♠ (4♥)" in text(server.table())
    assert not server.table().attachments
    assert not server.seat("Bob").attachments


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"stakes": "20/10"}, "smaller first"),
        ({"stakes": "ten"}, "not an amount"),
        ({"buy_in": 5}, "at least 20"),
        ({"stakes": "5k/10k"}, "have 10,000. Try /daily"),
        ({"seats": 3, "computers": 3}, "room for 2"),
    ],
)
async def test_a_table_that_cannot_be_dealt_is_refused_and_leaves_the_channel_free(server, options, why):
    assert why in said(await server.slash("Ann", "badugi start", **options))
    await server.slash("Ann", "badugi start")
    assert await server.wallet("Ann") == 9_500


async def test_a_wallet_short_of_the_buy_in_sits_with_what_it_has(server):
    await server.slash("Ann", "badugi start", buy_in=20_000)
    assert "Ann 10,000" in text(server.table())
    assert "You need 15,000 chips" in said(await server.slash("Bob", "table join", buy_in=15_000))


async def test_a_channel_has_one_table_and_each_dm_names_its_own(server):
    await server.start("badugi", "Ann", "Bob")
    assert "already a table" in said(await server.slash("Cy", "razz start"))
    first, server.channel = server.channel, server.guild.create_text_channel("upstairs")
    await server.start("razz", "Ann", "Bob")
    assert [dm.content.splitlines()[-2] for dm in server.dms("Bob")] == [
        f"-# Hand 1 in <#{first.id}>",
        f"-# Hand 1 in <#{server.channel.id}>",
    ]
    assert await server.wallet("Bob") == 9_000
