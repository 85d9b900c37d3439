"""How the strong player draws: by equity, breaking a made hand that is beaten, and now and then snowing."""

from random import Random

from games.cards import Cards
from games.events import WAGERS, Kind
from games.players.discards import keep
from games.players.equity import Forecast
from games.players.runout import Strengths
from games.view import View

_CLEARLY_BETTER = 0.04  # The equity by which another draw must beat the plain one, given sampling noise.
_SNOW_RATE = 0.12
_SNOW_BELOW = 0.33  # A draw with more equity than this is too good to give up.


def best_keep(forecast: Forecast) -> tuple[Cards, list[Strengths]]:
    """The cards to go on with, and how they finish in each trial."""
    plain = forecast.sensible_keep
    best, outcomes = plain, forecast.outcomes(plain)
    if others := _other_keeps(forecast, plain):
        to_beat = forecast.equity(outcomes) + _CLEARLY_BETTER
        for kept in others:
            finishes = forecast.outcomes(kept)
            if (equity := forecast.equity(finishes)) > to_beat:
                best, outcomes, to_beat = kept, finishes, equity
    return best, outcomes


def is_snowing(forecast: Forecast) -> bool:
    """Whether the viewer stood pat on a hand that needs cards, and nobody has yet shown a real one."""
    view = forecast.view
    if view.seat is None or view.draw_counts(view.seat)[-1:] != (0,) or not _can_be_bluffed(forecast):
        return False
    return _is_bust(view) and not _was_bet_into(view)


def starts_snow(forecast: Forecast, equity: float, rng: Random) -> bool:
    """Only late, against one player who is still drawing, and with a draw that is worth little."""
    return (
        len(forecast.rivals) == 1
        and forecast.draws_left <= 2
        and equity < _SNOW_BELOW
        and _can_be_bluffed(forecast)
        and rng.random() < _SNOW_RATE
    )


def _other_keeps(forecast: Forecast, plain: Cards) -> list[Cards]:
    view, variant = forecast.view, forecast.view.variant
    is_pat = len(plain) == len(view.cards)
    # While betting, the only choice that changes a hand's worth much is whether to break it.
    if not forecast.draws_left or not (view.is_drawing or is_pat):
        return []
    keeps = []
    if len(plain) > 1:
        keeps.append(
            max((plain[:out] + plain[out + 1 :] for out in range(len(plain))), key=variant.strengths)
        )
    if spare := [card for card in view.cards if card not in plain]:
        keeps.append(max(((*plain, card) for card in spare), key=variant.strengths))
    return keeps


def _can_be_bluffed(forecast: Forecast) -> bool:
    view = forecast.view
    has_chips = all(view.stacks[seat] for seat in view.live)
    return has_chips and not any(view.draw_counts(seat)[-1:] == (0,) for seat in forecast.rivals)


def _is_bust(view: View) -> bool:
    return len(keep(view.variant, view.cards, 1)) < len(view.cards)


def _was_bet_into(view: View) -> bool:
    """Since the viewer's last draw."""
    for event in reversed(view.log):
        if event.seat == view.seat and event.kind is Kind.DRAW:
            break
        if event.seat != view.seat and event.kind in WAGERS:
            return True
    return False
