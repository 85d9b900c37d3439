"""Sealing and cutting the next hand's deck. docs/shuffle.md says why there is only one cut."""

from bot.ids import PlayerId
from bot.tables.errors import OutOfTurn, TableError
from bot.tables.rules.step import Step
from bot.tables.state.phase import Overview
from bot.tables.state.sealed_deck import SealedDeck
from bot.tables.state.table import Table


def seal_next_deck(step: Step) -> None:
    """A table whose players all leave for new ones hands its deck on, to the cutter's if it was cut."""
    table = step.table
    deck = table.next_deck
    if not isinstance(table.phase, Overview):
        table.next_deck = deck or SealedDeck.new(step.rng)
    elif deck:
        new = [other for other in step.card_tables if other.next_deck is None]
        with_cutter = [other for other in new if other.find_seat(deck.cutter)]
        if new:
            (with_cutter or new)[0].next_deck = deck
        table.next_deck = None


def deck_to_cut(table: Table, player: PlayerId | None) -> SealedDeck:
    """Return the next deck, or refuse with the reason why this player cannot cut it."""
    if isinstance(table.phase, Overview):
        raise TableError("Each table has its own deck. Tap “My table”, and cut there.")
    if table.seat_of(player).position is None:
        raise TableError("You can cut once you have a seat.")
    if table.is_last_hand or table.next_deck is None:
        raise TableError("There is no next hand to cut.")
    if table.next_deck.cutter is not None:
        raise TableError("The next deck has already been cut, and the first cut stands.")
    if table.deck and table.deck.cutter == player:
        raise TableError(
            "You cut for hand {hand}, and nobody cuts two hands running.", hand=table.hand_number
        )
    return table.next_deck


def cut(step: Step, player: PlayerId | None, hand_number: int, word: str) -> None:
    """`hand_number` is that of the hand whose seal the player was shown."""
    table = step.table
    if hand_number != table.hand_number + 1:
        raise OutOfTurn("Hand {hand} was dealt before your cut, so nothing changed.", hand=hand_number)
    deck = deck_to_cut(table, player)
    table.next_deck = SealedDeck(deck.shuffle.cut(word), deck.digest, player)
