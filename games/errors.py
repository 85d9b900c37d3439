"""Refusals. Each carries a sentence that a player can act on."""


class PokerError(Exception):
    """Something was refused, and nothing changed."""


class CardError(PokerError):
    """Typed cards that do not make a hand."""


class IllegalAction(PokerError):
    """An action that the rules do not allow now."""


class SetupError(PokerError):
    """A game, stakes or seating that cannot be dealt."""


class HistoryError(PokerError):
    """A hand history that cannot be read, or that breaks the rules."""
