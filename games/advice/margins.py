"""How many chips a play must lose to be a mistake. A smaller loss may be only an error in the estimate."""

from games.actions import FOLD, Action, Move
from games.advice.plays import chips_put_in, pot_to_win
from games.view import View

_OF_THE_POT = 0.05  # This applies where the question is whether to stay in.
_OF_THE_WAGER = 0.2  # This applies where it is whether to put in more.
_OF_A_BIG_BET = 0.2
_OF_A_BIG_BET_TO_ENTER = 0.03  # Whether to play is asked in every hand, so a small loss adds up.
_LEAST_COST = 0.1  # In big bets.
_CROWD = 4  # Players.


def margin(view: View, advised: Action, played: Action) -> float:
    if not view.street and advised == FOLD:
        return _OF_A_BIG_BET_TO_ENTER * view.setup.stakes.big_bet
    is_wager = played.move is Move.RAISE
    chips = _OF_THE_WAGER * (max(played.amount, advised.amount) - view.price)
    if played == FOLD:
        chips = max(chips, margin_of_the_pot(view))
    elif is_wager and len(view.live) >= _CROWD:
        chips /= 4  # A crowd does not fold, so little rests on the guess at who does.
    elif advised == FOLD or is_wager:
        chips = max(chips, min(margin_of_the_pot(view), chips_put_in(view, played) / 2))
    return max(chips, least_margin(view))


def margin_of_the_pot(view: View) -> float:
    return max(_OF_THE_POT * (pot_to_win(view) + view.legal.cost), least_margin(view))


def least_margin(view: View) -> float:
    return _OF_A_BIG_BET * view.setup.stakes.big_bet


def least_cost(view: View) -> float:
    """A play that breaks a rule of thumb costs at least this, since the figures are too rough to price it."""
    return _LEAST_COST * view.setup.stakes.big_bet
