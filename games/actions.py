"""What a player may do, and what they do."""

from enum import StrEnum
from typing import NamedTuple

from games.cards import Cards


class Move(StrEnum):
    """A kind of action."""

    FOLD = "fold"
    CALL = "call"  # A check is a call of nothing.
    RAISE = "raise"  # Also a bet or a completion. The amount is the total for the round.
    BRING_IN = "bring-in"
    DRAW = "draw"


class Action(NamedTuple):
    """A move, with the amount of a raise or the discards of a draw."""

    move: Move
    amount: int = 0
    cards: Cards = ()

    def __repr__(self) -> str:
        # Discards are secret, and a repr can end up in a log.
        return f"Action({self.move}, {self.amount or len(self.cards)})"


FOLD = Action(Move.FOLD)
CALL = Action(Move.CALL)
BRING_IN = Action(Move.BRING_IN)
STAND_PAT = Action(Move.DRAW)


def raise_to(amount: int) -> Action:
    return Action(Move.RAISE, amount)


def draw(discards: Cards) -> Action:
    return Action(Move.DRAW, cards=tuple(discards))


class Wager(StrEnum):
    """What poker calls a raise in this spot."""

    BET = "bet"
    COMPLETE = "complete"
    RAISE = "raise"


class Legal(NamedTuple):
    """The choices of the player to act. `cost` is what the call or the bring-in takes from their stack."""

    moves: tuple[Move, ...]
    cost: int = 0
    raise_to: range = range(0)
    wager: Wager = Wager.RAISE

    @property
    def can_check(self) -> bool:
        return Move.CALL in self.moves and not self.cost

    @property
    def passive(self) -> Action:
        """Stay in the hand for as little as possible: stand pat, bring in, check or call."""
        if Move.CALL in self.moves:
            return CALL
        return STAND_PAT if Move.DRAW in self.moves else BRING_IN

    @property
    def check_or_fold(self) -> Action:
        """Put in nothing that is not forced."""
        return FOLD if Move.CALL in self.moves and self.cost else self.passive


NOTHING = Legal(())
DRAWING = Legal((Move.DRAW,))
