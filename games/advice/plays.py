"""Advice as values. `games.advice.words` puts them into words."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from games.actions import FOLD, Action, Move
from games.players.rounds import has_cards_to_come
from games.starting import Idea
from games.view import View

_MIXED_IN = 0.1


class Grade(StrEnum):
    """How a play compares with the advice."""

    BEST = "best"
    CLOSE = "close"  # Within what the estimate can tell apart, or a play that is right some of the time.
    MISTAKE = "mistake"


class Rationale(Enum):
    """Why the advice is what it is, or what to make of another play."""

    # To fold.
    WEAK_START = auto()
    PRICE_TOO_HIGH = auto()
    BETS_TO_COME = auto()  # The price alone says to stay in, here and in the next two.
    PLAYERS_TO_COME = auto()
    TRAINED_FOLD = auto()
    # To check, call or pay.
    PLAYABLE_START = auto()
    GOOD_PRICE = auto()
    MORE_TO_WIN = auto()  # The price alone says to fold, here and in the next one.
    CATCH_BLUFFS = auto()
    NOT_AHEAD = auto()
    CALLERS_AHEAD = auto()  # The hand is ahead, here and in the next two.
    LITTLE_TO_GAIN = auto()
    TRAINED_CHECK = auto()
    BRING_IN = auto()
    # To bet or raise.
    STRONG_START = auto()
    VALUE = auto()
    PRESSURE = auto()
    # About an extra card.
    CARD_WORTH_IT = auto()
    CARD_TOO_DEAR = auto()
    # To draw.
    MADE_HAND = auto()
    BREAK = auto()
    BEST_DRAW = auto()
    # Of other plays.
    FREE_CHECK = auto()
    TOO_WEAK_TO_RAISE = auto()
    RAISE_OR_FOLD = auto()
    TOO_LARGE = auto()
    THIN_VALUE = auto()
    BLUFF = auto()
    SNOW = auto()
    UNMADE_HAND = auto()
    KEPT_A_REPEAT = auto()
    KEPT_TOO_MUCH = auto()
    THREW_TOO_MUCH = auto()


class Play(NamedTuple):
    """One thing that a player could do, and what the adviser makes of it."""

    action: Action
    grade: Grade
    reason: Rationale | Idea  # It is an `Idea` where the rules for starting hands decide.
    cost: float  # About how many chips it gives up to the advice, on average.
    equity: float  # The share of the pot that it goes on with, if nobody folds.
    frequency: float | None = None  # How often the trained player makes it, in a spot that it knows.


class Advice(NamedTuple):
    """The plays in one spot, with the advised one first."""

    view: View
    plays: tuple[Play, ...]

    @property
    def best(self) -> Play:
        return self.plays[0]


def is_mixed(frequency: float | None) -> bool:
    """A play is no mistake if the trained player makes it often enough."""
    return frequency is not None and frequency >= _MIXED_IN


def is_usually_folded(strategy: dict[Action, float]) -> bool:
    """A fold is set against calling and raising together."""
    return strategy.get(FOLD, 0) >= 0.5


def pot_to_win(view: View) -> int:
    assert view.seat is not None
    return view.pot_for(view.seat)


def chips_put_in(view: View, action: Action) -> int:
    """The action is a call or a wager."""
    raised_by = action.amount - view.price if action.move is Move.RAISE else 0
    return view.legal.cost + raised_by


def equity_needed(view: View) -> float:
    """The price breaks even at this share of the pot, if no more is bet."""
    return view.legal.cost / (pot_to_win(view) + view.legal.cost)


def reason_to_fold(view: View, equity: float, gain_by_staying: float) -> Rationale:
    if equity < equity_needed(view):
        return Rationale.PRICE_TOO_HIGH
    if gain_by_staying > 0:
        return Rationale.TRAINED_FOLD
    return Rationale.BETS_TO_COME if has_cards_to_come(view) else Rationale.PLAYERS_TO_COME
