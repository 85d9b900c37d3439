"""Calling enough that a bet does not pay with any cards.

A read assumes how often a rival bluffs, and a player who trusts it folds whatever it says is beaten. A rival
who bluffs more then wins every such pot. So only the bottom of a range trusts the read.
"""

from games.events import WAGERS, Kind
from games.players.reading.equity import Forecast
from games.players.reading.holdings import own_rating
from games.players.rounds import has_cards_to_come, has_stood_pat, last_bettor, this_round
from games.variant import Limit
from games.view import View

DOUBT = 0.6  # The chance that a doubted bet was made whatever the cards.
_HITS = 0.2  # How often a draw gets there. It loses little by calling a pat hand, so fewer draws fold.
# A snow has already paid with its draw and its earlier bets, so this many times more hands can fold to it.
_PAT_ON_THE_END = 2.8
# Heads-up outside fixed limit, only this part of the usual folds is made before the last street, because a
# bluff that is called can improve or bluff again.
_FOLDS_WITH_CARDS_TO_COME = 0.45
_MOST_DEFENDERS = 3  # More than this are seldom all weak, so a bluff into them fails by itself.


def bettor_to_doubt(forecast: Forecast) -> int | None:
    """Names the bettor, if the viewer's hand is among those that must stand up to the bet."""
    view = forecast.view
    bettor = last_bettor(forecast.view)
    folds = most_folds(forecast.view)
    if bettor is None or folds >= 1:
        return None
    if has_stood_pat(view, bettor):
        folds = (folds - _HITS) / (1 - _HITS) if view.draws_left(bettor) else folds * _PAT_ON_THE_END
    elif view.setup.stakes.limit is not Limit.FIXED and len(view.stacks) == 2 and has_cards_to_come(view):
        folds *= _FOLDS_WITH_CARDS_TO_COME
    own = forecast.ranges[forecast.seat]
    mine = own_rating(view, forecast.seat)
    ratings = [held.ratings[view.street] for held in own.holdings]
    weaker = 0.0
    for fit, rating in zip(own.fit, ratings, strict=True):
        if rating < mine:
            weaker += fit
        elif rating == mine:
            weaker += fit / 2
    return bettor if weaker >= folds else None


def most_folds(view: View) -> float:
    """Says how often the viewer may fold before the bet that they face profits with any cards."""
    bets: dict[int, int] = {}
    answers: list[Kind] = []
    risked = 0
    for kind, seat, amount, _, _ in this_round(view):
        if kind in WAGERS:
            risked = amount - bets.get(seat, 0)
            bets[seat] = amount
            answers = []
        if kind in (Kind.FOLD, Kind.CALL):
            answers.append(kind)
        if kind in (Kind.BLIND, Kind.BRING_IN, Kind.CALL):
            bets[seat] = bets.get(seat, 0) + amount
    defenders = len(view.live) - 1 + len(answers)
    is_all_in_already = any(not view.stacks[seat] and view.bets[seat] < view.price for seat in view.live)
    if not risked or Kind.CALL in answers or defenders > _MOST_DEFENDERS or is_all_in_already:
        return 1.0
    # A bluff needs everyone to fold, so they share the duty.
    return float((risked / view.pot) ** (1 / defenders))
