"""Advice on the choice that an upcard asks for."""

from random import Random

from games.actions import BUY, DECLINE, FOLD, PAY, Move
from games.advice.margins import margin_of_the_pot
from games.advice.plays import Grade, Play, Rationale, equity_needed, reason_to_fold
from games.players.reading.equity import Forecast
from games.players.strong.upcards import value_of_buying, value_of_matching
from games.view import View


def upcard_plays(forecast: Forecast) -> list[Play]:
    """Grades matching the pot against folding, or buying a card against declining it."""
    view = forecast.view
    rng = Random(0)
    equity = forecast.equity(forecast.outcomes(view.cards))
    if Move.PAY in view.legal.moves:
        gain = value_of_matching(forecast, rng)
        equities = {PAY: equity, FOLD: equity}
        why = _reason_to_stay(view, equity) if gain > 0 else reason_to_fold(view, equity, gain)
    else:
        gain = value_of_buying(forecast, rng)
        equities = {BUY: forecast.equity(forecast.outcomes_with_extra_card()), DECLINE: equity}
        why = Rationale.CARD_WORTH_IT if gain > 0 else Rationale.CARD_TOO_DEAR
    paying, refusing = equities
    best, other = (paying, refusing) if gain > 0 else (refusing, paying)
    grade = Grade.MISTAKE if abs(gain) > margin_of_the_pot(view) else Grade.CLOSE
    return [
        Play(best, Grade.BEST, why, 0.0, equities[best]),
        Play(other, grade, why, abs(gain), equities[other]),
    ]


def _reason_to_stay(view: View, equity: float) -> Rationale:
    return Rationale.GOOD_PRICE if equity >= equity_needed(view) else Rationale.MORE_TO_WIN
