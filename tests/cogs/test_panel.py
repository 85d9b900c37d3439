"""The private panel, the coach, and choices made ahead."""

import pytest

from tests.support.simulated_server import PASSIVE, buttons, said, text


@pytest.fixture
async def hand(server):
    server.stack_deck("7c 4d As 4h", "Kd Qd 9s 2s", "8h 5c 3d Js", then="Ks 2h")
    await server.start("badugi", "Ann", "Bob", "Cy")
    await server.click("Bob", "My cards")
    return server


async def test_a_whole_hand_can_be_played_from_the_panel_and_it_carries_on_to_the_next(hand):
    for name in ("Ann", "Cy"):
        await hand.click(name, "My cards")
    panel = hand.panel("Bob")
    while name := hand.to_act():
        label = next(label for label in buttons(hand.panel(name)) if label.startswith(PASSIVE))
        await hand.click(name, label, hand.panel(name))
    assert "Your result: +20" in text(hand.panel("Ann"))
    await hand.next_hand()
    assert hand.panel("Bob").id == panel.id
    assert "hand 2" in text(hand.panel("Bob"))


async def test_an_expired_panel_comes_back_with_one_tap_and_only_one_is_kept(server):
    await server.start("badugi", "Ann", "Bob", clock=600)
    await server.click("Bob", "My cards")
    await server.click("Bob", "My cards")
    assert len([message for message in server.private("Bob") if "· hand" in message.content]) == 1
    for _ in range(2):
        await server.wait(500)
        await server.act("Call" if server.to_act() == "Ann" else "Check")
    assert "Your draw" not in text(server.panel("Bob"))
    await server.click("Bob", "My cards")
    assert "Your draw" in text(server.panel("Bob"))


async def test_the_coach_counts_outs_and_can_be_turned_off(hand):
    coaching = "Three-card 7-4-A; your 4♥ repeats a rank. 10 of 48 unseen cards make a badugi."
    assert coaching in text(hand.panel("Bob"))
    await hand.slash("Bob", "settings", hints=False)
    assert "Three-card 7-4-A." in text(hand.panel("Bob"))
    await hand.check_down("first draw")
    assert not any("Suggested" in label for label in buttons(hand.panel("Bob")))


async def test_dms_can_be_turned_off_and_on(server):
    await server.slash("Bob", "settings", dms=False)
    await server.start("badugi", "Ann", "Bob")
    assert not server.dms("Bob")
    await server.slash("Bob", "settings", dms=True)
    assert len(server.dms("Bob")) == 1


async def test_quick_taps_on_several_cards_all_count_and_a_mark_can_be_undone(hand):
    await hand.check_down("first draw")
    panel = hand.panel("Bob")
    for card in ("7♣", "4♦", "4♥"):
        await hand.click_stale("Bob", panel, buttons(panel)[card])
    await hand.click("Bob", "✕ 4♦", hand.panel("Bob"))
    assert "You keep 4♦ A♠" in text(hand.panel("Bob"))
    await hand.click("Bob", "Draw 2", hand.panel("Bob"))
    assert "Bob draws 2" in text(hand.table())


async def test_a_fold_is_asked_once_when_checking_is_free(hand):
    await hand.act("Call", "Call")
    assert "Checking is free" in said(await hand.click("Cy", "Fold"))
    assert hand.to_act() == "Cy"
    await hand.click("Cy", "Fold anyway", hand.panel("Cy"))
    assert "Cy folds" in text(hand.table())


async def test_a_pre_action_is_secret_until_it_is_played(hand):
    before = hand.table()
    await hand.click("Bob", "Next: call 5", hand.panel("Bob"))
    assert (text(hand.table()), hand.table().edited_at) == (text(before), before.edited_at)
    assert "✓ Call 5" in buttons(hand.panel("Bob"))
    await hand.act("Call 10")
    assert hand.to_act() == "Cy"


async def test_a_call_made_ahead_lapses_when_the_price_changes(hand):
    await hand.click("Bob", "Next: call 5", hand.panel("Bob"))
    await hand.act("Raise to 20")
    assert hand.to_act() == "Bob"
    assert "Call 15" in buttons(hand.panel("Bob"))


async def test_check_fold_folds_to_a_raise_and_can_be_taken_back(hand):
    await hand.click("Cy", "My cards")
    for name in ("Bob", "Cy"):
        await hand.click(name, "Next: check/fold", hand.panel(name))
    await hand.click("Cy", "✓ Check/fold", hand.panel("Cy"))
    await hand.act("Raise to 20")
    assert "Bob folds" in text(hand.table())
    assert hand.to_act() == "Cy"


async def test_discards_chosen_ahead_are_thrown_at_the_draw(hand):
    for label in ("Choose discards", "4♥", "Draw 1"):
        await hand.click("Bob", label, hand.panel("Bob"))
    assert "✓ Throw 4♥" in buttons(hand.panel("Bob"))
    await hand.act("Call", "Call", "Check")
    assert "Bob draws 1" in text(hand.table())
    assert "7♣ 4♦ A♠ 2♥" in text(hand.panel("Bob"))


async def test_a_panel_from_before_a_restart_still_plays(hand):
    await hand.act("Call")
    panel = hand.panel("Bob")
    await hand.restart()
    await hand.click("Bob", "Call 5", panel)
    await hand.act("Check")
    assert "Your draw" in text(hand.panel("Bob"))
