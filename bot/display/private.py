"""What only one player sees: their DM and their panel. Both are drawn from that player's view alone."""

from typing import NamedTuple

from bot.display import buttons, seats
from bot.display.choices import action_buttons, label, time_bank_buttons
from bot.display.frame import Button, Frame, button, rows
from bot.display.pictures import hand_picture
from bot.display.showdown import counts_as, special_cards
from bot.display.table import pot_line, review_button, turn_clock
from bot.display.words import code_cards, sentence, signed
from bot.tables.state.seat import PreAction, PreActionKind, Turn, marked_cards
from bot.tables.view import OwnSeat, TableView
from games.actions import draw
from games.advice.coach import coach
from games.cards import UNKNOWN, known, spell
from games.compare import rank_cards
from games.players.discards import sensible_discards
from games.view import View

PRE_ACTIONS: tuple[PreActionKind, ...] = tuple(PreActionKind)  # In the order of `buttons.AheadKind`.


class Picker(NamedTuple):
    """What a player has half done in their panel."""

    draw: tuple[int, int] = (0, 0)  # The hand, and the draws they had taken, when they began to pick.
    marks: int = 0  # The cards to throw, as bits by position.
    folding: Turn | None = None  # The turn on which they were asked if they really fold.


def next_draw(hand_number: int, view: View) -> tuple[int, int]:
    return hand_number, len(view.draw_counts(view.seat or 0))


def dm_frame(table: TableView, view: View) -> Frame:
    link = f"https://discord.com/channels/{table.server_id}/{table.channel_id}"
    lines = [
        f"**{view.variant.name}** · hand {table.hand_number} in <#{table.channel_id}>",
        code_cards(f"{_own_cards(view)}\n{_counts_as(view)}"),
        f"[Go to table {table.id}](<{link}>)",
    ]
    return Frame("\n".join(lines), picture=hand_picture(view))


def panel_frame(table: TableView, picker: Picker) -> Frame:
    own, view = table.own, table.hand
    if own is None:
        return Frame("This table has closed." if table.is_closed else "You are no longer at this table.")
    seat = own.public
    back = [
        button(
            "I'm back" if seat.stack else "Rebuy",
            buttons.Sit(table.id, buttons.SitLabel.BACK),
            style="success",
        )
    ] * seat.is_out
    if view is None or view.seat is None:
        waiting = (
            "You are sitting out." if seat.is_out else "Your cards will show here when you are dealt in."
        )
        return Frame(waiting, rows=rows(back))
    title = f"**{view.variant.name}** · hand {table.hand_number}"
    if view.seat not in view.live:
        lines = [title, f"You folded {spell(view.cards)}. Your next hand will show here."]
        return Frame(code_cards("\n".join(lines)), rows=rows([review_button(table)] * view.is_over + back))
    hints = seat.player in table.people and table.people[seat.player].hints
    lines = [title, _own_cards(view), coach(view) if hints and not view.is_over else _counts_as(view)]
    text, picking = "", picker.draw == next_draw(table.hand_number, view)
    if view.is_over:
        lines.append(f"Your result: {signed(view.stacks[view.seat] - view.setup.stacks[view.seat])}.")
        offered = [[review_button(table)]]
    elif view.actor == view.seat:
        prompt, offered = _on_turn(table, view, picker.marks if picking else 0, picker.folding, hints)
        lines.append(f"{prompt} {turn_clock(table)}")
        text = "\n".join([pot_line(view), *seats.hand_lines(table, view)])
    elif picking and view.draws_left(view.seat):
        lines.append(f"**Your next draw.** {_what_is_left(view, picker.marks)}")
        offered = _picker_buttons(table, view, picker.marks, hints)
    else:
        offered = [_pre_action_buttons(table, view, own)]
    return Frame(
        code_cards("\n".join(lines)), text=text, rows=rows(*offered, back), picture=hand_picture(view)
    )


def _on_turn(
    table: TableView, view: View, marks: int, folding: Turn | None, hints: bool
) -> tuple[str, list[list[Button]]]:
    if view.is_drawing:
        return f"**Your draw.** {_what_is_left(view, marks)}", _picker_buttons(table, view, marks, hints)
    if folding == table.turn:
        check = button("Check", buttons.Call(table.id, *table.turn), style="primary")
        fold = button("Fold anyway", buttons.FoldAnyway(table.id, *table.turn), style="danger")
        return "**Checking is free.** Do you really want to fold?", [[check, fold]]
    plain, sizes = action_buttons(table, view)
    return "**Your turn.**", [plain + time_bank_buttons(table), sizes]


def _picker_buttons(table: TableView, view: View, marks: int, hints: bool) -> list[list[Button]]:
    hand, taken = next_draw(table.hand_number, view)
    on_turn = view.is_drawing and view.actor == view.seat

    def throw(marks: int) -> buttons.Command:
        if on_turn:
            return buttons.Draw(table.id, *table.turn, marks)
        return buttons.ChooseAhead(table.id, hand, buttons.AheadKind.DRAW, taken, marks)

    cards = [
        button(f"✕ {card}", buttons.Mark(table.id, hand, taken, place, False), style="primary")
        if marks >> place & 1
        else button(str(card), buttons.Mark(table.id, hand, taken, place, True))
        for place, card in enumerate(view.cards)
    ]
    confirm = f"Draw {marks.bit_count()}" if marks else "Stand pat"
    choices = [button(confirm, throw(marks), style="success")]
    if hints:
        discards = sensible_discards(view)
        suggested = sum(1 << view.cards.index(card) for card in discards)
        if suggested != marks:
            advice = label(draw(discards), view.legal)
            choices.append(button(f"Suggested: {advice[0].lower()}{advice[1:]}", throw(suggested)))
    choices += time_bank_buttons(table) if on_turn else [button("Back", buttons.MyCards(table.id))]
    return [cards, choices]


def _pre_action_buttons(table: TableView, view: View, seat: OwnSeat) -> list[Button]:
    assert view.seat is not None
    offers = {}
    if view.stacks[view.seat] and not seat.is_leaving:
        cost = view.to_call(view.seat)
        offers["Check/fold"] = PreAction(PreActionKind.CHECK_FOLD, view.street)
        offers[f"Call {cost:,}" if cost else "Check"] = PreAction(PreActionKind.CALL, view.street, cost)
    for chosen in (choice for choice in seat.pre_actions if choice.is_draw):
        offers[label(draw(marked_cards(view.cards, chosen.value)), view.legal)] = chosen
    offered = [
        button(f"✓ {text}", buttons.UndoAhead(table.id, table.hand_number, offer.is_draw), style="success")
        if offer in seat.pre_actions
        else button(
            f"Next: {text.lower()}",
            buttons.ChooseAhead(
                table.id,
                table.hand_number,
                buttons.AheadKind(PRE_ACTIONS.index(offer.kind)),
                offer.moment,
                offer.value,
            ),
        )
        for text, offer in offers.items()
    ]
    if view.draws_left(view.seat):
        offered.append(
            button("Choose discards", buttons.PickAhead(table.id, *next_draw(table.hand_number, view)))
        )
    return offered


def _own_cards(view: View) -> str:
    faces = view.exposed[view.seat or 0]
    hidden = [card for card, face in zip(view.cards, faces, strict=True) if face == UNKNOWN]
    text = spell(view.cards)
    if view.variant.bring_in and hidden:
        text = f"Hidden {spell(hidden)} · up {spell(known(faces))}"
    text += special_cards(view, view.cards)
    return f"{text} · board {spell(view.board)}" if view.board else text


def _counts_as(view: View) -> str:
    return sentence(counts_as(view.variant, view.cards, view.board))


def _what_is_left(view: View, marks: int) -> str:
    kept = marked_cards(view.cards, ~marks)
    if not marks:
        return "Tap the cards to throw."
    return f"You keep {spell(kept)}: {rank_cards(view.variant, kept)}." if kept else "You keep nothing."
