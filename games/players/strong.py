"""The player that reads ranges, counts its equity and weighs each bet in chips."""

from random import Random

from games.actions import FOLD, Action, Move, draw, raise_to
from games.players.drawing import best_keep, choose_keep, is_snowing
from games.players.equity import Forecast
from games.players.holdings import quick_standing
from games.players.lookahead import Lookahead, Value
from games.players.runout import ranking_work
from games.players.sizing import wager_size
from games.players.upcards import choose_for_upcard
from games.view import View

_SIZES = (0.5, 0.7, 1.0)  # Parts of the pot. Picked at random, so that a size gives nothing away.
_SURE_BLUFF = 0.15  # A bluff that gains this part of the pot is always made, and a thinner one less often.
_MOST_BLUFFS, _MOST_BLUFF_RAISES = 0.7, 0.1  # On the last street, where a bluff has no way to improve.
_BUILD_THE_POT = 0.25  # People call more than they should, so a big edge is bet even if a trap looks as good.
_CROWD = 0.05  # The part of the pot that a bluff must gain for each rival after the first.
_JUNK = 0.35  # In a crowd, a starting hand that is ahead of fewer hands than this is not worth a thought.


def strong(view: View, rng: Random) -> Action:
    seat, legal = view.seat, view.legal
    assert seat is not None
    if view.is_drawing:
        kept = choose_keep(view, seat, rng)
        return draw(tuple(card for card in view.cards if card not in kept))
    if view.is_choosing:
        return choose_for_upcard(view, seat, rng)
    if Move.BRING_IN in legal.moves:
        # Completing with good hands would tell the table that the other bring-ins are weak.
        return legal.passive
    total = wager_size(view, seat, rng.choice(_SIZES)) if legal.raise_to else 0
    if total and is_snowing(view, seat):
        return raise_to(total)
    in_crowd = not view.street and len(view.live) > 2
    if in_crowd and 8 * legal.cost > view.pot and quick_standing(view, seat, 80, rng) < _JUNK:
        return FOLD
    # Edges are thinnest on entering a crowded pot, so that choice gets more trials if they are cheap.
    effort = 1 + 2 * in_crowd / ranking_work(view.variant)
    call, wager = _weigh(Forecast(view, seat, rng, effort), total, rng)
    if total and _is_worth_wagering(view, call, wager, rng):
        return raise_to(total)
    return legal.passive if call.chips > 0 else legal.check_or_fold


def _is_worth_wagering(view: View, call: Value, wager: Value, rng: Random) -> bool:
    gain = (wager.chips - max(0.0, call.chips)) / view.pot
    if wager.edge >= 1:
        return gain + _BUILD_THE_POT * max(0.0, wager.edge - 1.2) > 0
    rate = (gain - _CROWD * (len(view.live) - 2)) / _SURE_BLUFF
    if view.street == len(view.variant.streets) - 1:
        rate = min(rate, _MOST_BLUFF_RAISES if view.legal.cost else _MOST_BLUFFS)
    return rng.random() < rate


def _weigh(forecast: Forecast, total: int, rng: Random) -> tuple[Value, Value]:
    """A call, and a raise to `total`. Where no raise is allowed, the call stands for both."""
    view, lookahead = forecast.view, Lookahead(forecast, best_keep(forecast)[1], rng)
    call = lookahead.value(view.bets[forecast.seat] + view.legal.cost)
    return call, lookahead.value(total) if total else call
