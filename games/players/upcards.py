"""How the strong player decides to match the pot or to buy a card: by what each is worth in chips."""

from random import Random

from games.actions import BUY, DECLINE, FOLD, PAY, Action, Move
from games.cards import known
from games.players.equity import Forecast
from games.players.lookahead import Lookahead
from games.upcards import moves_for, price_to_match
from games.view import View

_EFFORT = 3  # A card's worth is the difference of two equities, and a payment can be five big bets.


def choose_for_upcard(view: View, seat: int, rng: Random) -> Action:
    forecast, cost = Forecast(view, seat, rng, _EFFORT), view.legal.cost
    as_dealt = Lookahead(forecast, forecast.outcomes(view.cards), rng)
    if Move.PAY in view.legal.moves:
        return PAY if as_dealt.value_of_paying(cost, _pot_after(view, seat, cost)) > 0 else FOLD
    with_card = Lookahead(forecast, forecast.outcomes_with_extra_card(), rng)
    bought = with_card.value_of_paying(cost, _pot_after(view, seat, cost))
    # After declining, the viewer can still fold.
    return BUY if bought > max(0.0, as_dealt.value_of_paying(0, _pot_after(view, seat, 0))) else DECLINE


def _pot_after(view: View, seat: int, cost: int) -> int:
    """Equity assumes that nobody folds, so the rivals who have yet to match the pot do."""
    added = cost
    for rival in view.live:
        if rival > seat and Move.PAY in moves_for(view.variant, known(view.exposed[rival])[-1]):
            added += min(view.stacks[rival], price_to_match(view.pot + added, view.setup.stakes))
    return view.pot_for(seat) + added
