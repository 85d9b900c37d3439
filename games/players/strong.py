"""The player that reads ranges, counts its equity and weighs each bet in chips."""

from random import Random

from games.actions import STAND_PAT, Action, Move, draw, raise_to
from games.players.drawing import best_keep, is_snowing, starts_snow
from games.players.equity import Forecast
from games.players.lookahead import Lookahead
from games.players.sizing import wager_size
from games.view import View

_SIZES = (0.5, 0.7, 1.0)  # Parts of the pot. Picked at random, so that a size gives nothing away.
_SURE_BLUFF = 0.15  # A bluff that gains this part of the pot is always made, and a thinner one less often.


def strong(view: View, rng: Random) -> Action:
    return decide(Forecast(view, rng), rng)


def decide(forecast: Forecast, rng: Random) -> Action:
    return _draw(forecast, rng) if forecast.view.is_drawing else _bet(forecast, rng)


def _draw(forecast: Forecast, rng: Random) -> Action:
    if is_snowing(forecast):
        return STAND_PAT
    kept, outcomes = best_keep(forecast)
    if starts_snow(forecast, forecast.equity(outcomes), rng):
        return STAND_PAT
    return draw(tuple(card for card in forecast.view.cards if card not in kept))


def _bet(forecast: Forecast, rng: Random) -> Action:
    view, legal = forecast.view, forecast.view.legal
    seat = view.seat
    assert seat is not None
    total = wager_size(view, seat, rng.choice(_SIZES)) if legal.raise_to else None
    if total and is_snowing(forecast):
        return raise_to(total)
    if Move.BRING_IN in legal.moves:
        # Completing would tell the table which bring-ins are weak.
        return legal.passive
    lookahead = Lookahead(forecast, seat, best_keep(forecast)[1], rng)
    call = lookahead.prospect(view.bets[seat] + legal.cost)
    if total:
        wager = lookahead.prospect(total)
        gain = wager.chips - max(0.0, call.chips)
        if gain > 0 and (wager.edge >= 1 or rng.random() * _SURE_BLUFF * view.pot < gain):
            return raise_to(total)
    return legal.passive if call.chips > 0 else legal.check_or_fold
