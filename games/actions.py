"""What a player may do, and what they do."""

from enum import StrEnum
from typing import NamedTuple

from games.cards import Cards
from games.errors import IllegalAction


class Move(StrEnum):
    """A kind of action."""

    FOLD = "fold"
    CALL = "call"  # A check is a call of nothing.
    RAISE = "raise"  # Also a bet or a completion. The amount is the total for the round.
    BRING_IN = "bring-in"
    DRAW = "draw"
    PAY = "pay"  # Match the pot, to stay in with an upcard that demands it.
    BUY = "buy"  # Take the extra card that an upcard offers, at its price.
    DECLINE = "decline"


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
PAY = Action(Move.PAY)
BUY = Action(Move.BUY)
DECLINE = Action(Move.DECLINE)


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
    """The choices of the player to act. `cost` is what it takes to call, bring in, pay or buy."""

    moves: tuple[Move, ...]
    cost: int = 0
    raise_to: range = range(0)
    wager: Wager = Wager.RAISE

    @property
    def can_check(self) -> bool:
        return Move.CALL in self.moves and not self.cost

    @property
    def passive(self) -> Action:
        """Stay in the hand for as little as possible: stand pat, bring in, check, call, pay or decline."""
        if Move.CALL in self.moves:
            return CALL
        return next((action for action in (BRING_IN, PAY, DECLINE) if action.move in self.moves), STAND_PAT)

    @property
    def check_or_fold(self) -> Action:
        """Put in nothing that is not forced."""
        return FOLD if Move.FOLD in self.moves and self.cost else self.passive


NOTHING = Legal(())
DRAWING = Legal((Move.DRAW,))


def refuse_amount(amount: object, allowed: range) -> IllegalAction:
    refused = "You cannot make it {amount:,}. " if type(amount) is int else "You cannot make it {amount!r}. "
    choices = (
        "{least:,} to {most:,}" if allowed[2:] else "{least:,} or {most:,}" if allowed[1:] else "{least:,}"
    )
    sentence = refused + "The betting allows " + choices + "."
    return IllegalAction(sentence, amount=amount, least=allowed[0], most=allowed[-1])
