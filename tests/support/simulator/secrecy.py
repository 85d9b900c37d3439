"""Which cards a viewer may see, by the rules, and which cards a frame names."""

import re

from bot.display.private import Picker, dm_frame, next_draw, panel_frame
from bot.display.table import table_frame
from bot.tables.viewing import view_table
from games.cards import DECK, decode

_SPELT = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
_STAND_IN = re.compile(rf" as `?{_SPELT.pattern}")  # What a wild plays as is no dealt card.
_CODED = re.compile(r"\b(?:[2-9TJQKA][cdhs]|\?\?)+(?=\")")
_BY_SPELLING = {str(card): card for card in DECK}


def public_cards(hand):
    """Upcards and the board, and the hands that are tabled at a showdown."""
    rail = hand.view()
    variant, live = rail.variant, rail.live
    tabled = live if len(live) > 1 and hand.is_over else ()
    cards = set(rail.board)
    for seat in range(len(rail.stacks)):
        held = hand.view(seat).cards
        cards.update(held if seat in tabled else _upcards(variant, held))
    return cards


def own_cards(hand, seat):
    """With those thrown away."""
    view = hand.view(seat)
    drawers = [event.seat for event in view.log if event.kind == "draw"]
    draws = [action for action in hand.actions if action.move == "draw"]
    thrown = (
        card for who, action in zip(drawers, draws, strict=True) if who == seat for card in action.cards
    )
    return {*view.cards, *thrown}


def _upcards(variant, held):
    place = 0
    for street in variant.streets:
        place += street.down
        for _ in range(street.up):
            while place < len(held):
                yield held[place]
                place += 1
                if not (variant.earns_extra_card and variant.earns_extra_card(held[place - 1])):
                    break


def cards_named(frame):
    labels = [button.label for row in frame.rows for button in row]
    alt = frame.picture.alt if frame.picture else ""
    text = "\n".join([frame.content, frame.title, frame.text, frame.footer, alt, *labels])
    spelt = {_BY_SPELLING[name] for name in _SPELT.findall(_STAND_IN.sub("", text))}
    coded = _CODED.findall(frame.document[1]) if frame.document else []
    return spelt | (set(decode("".join(coded))) & set(DECK))


def frames_for(table, player):
    """All that is drawn for one player, or with None for the channel."""
    table = view_table(table, player)
    if player is None:
        return [table_frame(table)]
    frames, view = [panel_frame(table, Picker())], table.hand
    if view and view.seat is not None:
        frames.append(dm_frame(table, view))
        if view.variant.draws:
            frames.append(panel_frame(table, Picker(next_draw(table.hand_number, view), marks=0b101)))
    return frames


def may_see(deal, player):
    if deal is None:
        return set()
    own = own_cards(deal.hand, deal.players.index(player)) if player in deal.players else set()
    shown = (deal.hand.view(deal.players.index(volunteer)).cards for volunteer in deal.volunteers)
    return public_cards(deal.hand).union(own, *shown)
