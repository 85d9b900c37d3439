"""How the strong player draws: by equity, breaking a made hand that is beaten, and now and then snowing."""

from random import Random

from games.cards import Cards
from games.events import WAGERS, Kind
from games.players.discards import has_made_hand, keep, other_cards, without_worst_card
from games.players.reading.equity import Forecast
from games.players.reading.runout import Strengths
from games.players.rounds import has_stood_pat
from games.view import View

_CLEARLY_BETTER = 0.03  # The equity by which another draw must beat the plain one, given sampling noise.
_SNOW_RATE = 0.22
_SNOW_BELOW = 0.36  # A draw with more equity than this is too good to give up.


def choose_keep(view: View, seat: int, rng: Random) -> Cards:
    if is_snowing(view, seat):
        return view.cards
    plain = keep(view.variant, view.cards, view.draws_left(seat))
    is_tempted = _could_snow(view, seat) and rng.random() < _SNOW_RATE
    if not is_tempted and not _other_keeps(view, seat, plain):
        return plain
    forecast = Forecast(view, seat, rng)
    kept, outcomes = best_keep(forecast)
    return view.cards if is_tempted and forecast.equity(outcomes) < _SNOW_BELOW else kept


def best_keep(forecast: Forecast) -> tuple[Cards, list[Strengths]]:
    """Returns the cards to go on with, and how they finish in each trial."""
    view = forecast.view
    seat = forecast.seat
    best = keep(view.variant, view.cards, view.draws_left(seat))
    outcomes = forecast.outcomes(best)
    if others := _other_keeps(view, seat, best):
        to_beat = forecast.equity(outcomes) + _CLEARLY_BETTER
        for kept in others:
            finishes = forecast.outcomes(kept)
            if (equity := forecast.equity(finishes)) > to_beat:
                best = kept
                outcomes = finishes
                to_beat = equity
    return best, outcomes


def is_snowing(view: View, seat: int) -> bool:
    """A snow is standing pat on a hand that needs cards. It lasts until somebody fights back."""
    if not has_stood_pat(view, seat) or not _can_be_bluffed(view, seat):
        return False
    return not has_made_hand(view) and not _was_bet_into(view, seat)


def _could_snow(view: View, seat: int) -> bool:
    """A snow is tried only late, and against one player."""
    return (
        len(view.live) == 2
        and view.draws_left(seat) <= 2
        and not has_made_hand(view)
        and _can_be_bluffed(view, seat)
    )


def _other_keeps(view: View, seat: int, plain: Cards) -> list[Cards]:
    """A pat hand may break by its worst card, and the last draw may take a card more or fewer."""
    variant = view.variant
    draws = view.draws_left(seat)
    spare = other_cards(view, plain)
    is_last_draw = view.is_drawing and draws == 1
    keeps = []
    if (draws and not spare) or (is_last_draw and len(spare) == 1):
        keeps.append(without_worst_card(variant, plain))
    if is_last_draw and spare:
        more = max(((*plain, card) for card in spare), key=variant.strengths)
        # A card that does not count is never worth holding.
        if len(variant.rankings[0].rank(more).cards) == len(more):
            keeps.append(more)
    return keeps


def _can_be_bluffed(view: View, seat: int) -> bool:
    """Everyone has chips to bet, and no rival has stood pat."""
    return all(
        view.stacks[other] and (other == seat or not has_stood_pat(view, other)) for other in view.live
    )


def _was_bet_into(view: View, seat: int) -> bool:
    """Only wagers since the viewer's last draw count."""
    for event in reversed(view.log):
        if event.seat == seat and event.kind is Kind.DRAW:
            break
        if event.seat != seat and event.kind in WAGERS:
            return True
    return False
