"""Cutting the next hand's deck. docs/shuffle.md says why there is only one cut."""

from bot.tables.errors import OutOfTurn, TableError
from bot.tables.rules.step import Step
from bot.tables.state.sealed_deck import SealedDeck
from bot.tables.state.table import Table


def deck_to_cut(table: Table, player: int | None) -> SealedDeck:
    """Or a refusal that says why this player cannot cut it."""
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


def cut(step: Step, player: int | None, hand_number: int, word: str) -> None:
    """`hand_number` is that of the hand whose seal the player was shown."""
    table = step.table
    if hand_number != table.hand_number + 1:
        raise OutOfTurn("Hand {hand} was dealt before your cut, so nothing changed.", hand=hand_number)
    deck = deck_to_cut(table, player)
    table.next_deck = SealedDeck(deck.shuffle.cut(word), deck.digest, player)
