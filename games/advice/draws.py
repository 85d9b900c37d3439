"""Advice on a draw: the suggested discard, and what each other one gives up."""

from games.actions import Action, draw
from games.advice.discards import pat_rivals, suggested_keep
from games.advice.plays import Grade, Play, Rationale, is_mixed, pot_to_win
from games.cards import Cards
from games.players.discards import keep, other_cards
from games.players.reading.equity import Forecast
from games.ranking.badugi import BADUGI
from games.view import View

_MARGIN = 0.04  # Of equity.
_POOR_DRAW = 0.4  # A draw with less equity than this may be given up for a bluff.
_MOST_OFFERED = 3  # Cards thrown, among the plays that are graded unasked.


def drawing_plays(forecast: Forecast, strategy: dict[Action, float], other: Action | None) -> list[Play]:
    """Lists the advised draw, then the best way to draw each other number of cards, and `other`."""
    view = forecast.view
    advised = suggested_keep(forecast.view)
    cards = view.cards
    is_made = len(keep(view.variant, view.cards, 1)) == len(view.cards)
    keeps = [advised, *(kept for kept in _best_keeps(view, advised) if len(kept) != len(advised))]
    if other and not any(is_same_draw(view, other, draw(other_cards(view, kept))) for kept in keeps):
        keeps.append(other_cards(view, other.cards))
    equities = [forecast.equity(forecast.outcomes(kept)) for kept in keeps]
    if len(advised) == len(cards):
        why = Rationale.MADE_HAND
    else:
        why = Rationale.BREAK if is_made else Rationale.BEST_DRAW
    # The winner also collects a bet or so in each round to come.
    bet = min(view.setup.stakes.big_bet, view.stacks[forecast.seat])
    stake = pot_to_win(view) + view.draws_left(forecast.seat) * bet
    can_bluff = len(view.live) == 2 and not pat_rivals(view) and all(view.stacks[seat] for seat in view.live)
    plays: list[Play] = []
    for kept, equity in zip(keeps, equities, strict=True):
        action = draw(other_cards(view, kept))
        lost = max(0.0, equities[0] - equity)
        # The trained player chooses how many cards to throw, and then keeps the best.
        is_repeated = any(len(play.action.cards) == len(action.cards) for play in plays)
        parts = [part for made, part in strategy.items() if len(made.cards) == len(action.cards)]
        frequency = 0.0 if is_repeated else sum(parts)
        grade = Grade.BEST
        if plays:
            grade = Grade.CLOSE if lost < _MARGIN else Grade.MISTAKE
        reason = why
        if plays and len(kept) == len(cards) and not is_made:
            is_snow = is_mixed(frequency) if strategy else can_bluff and equities[0] < _POOR_DRAW
            reason = Rationale.SNOW if is_snow else Rationale.UNMADE_HAND
            if is_snow:
                grade = Grade.CLOSE  # Equity says nothing of a snow, which wins by betting.
        elif grade is Grade.MISTAKE and is_mixed(frequency):
            grade = Grade.CLOSE
        elif plays and view.variant.rankings == (BADUGI,) and len(BADUGI.playing_cards(kept)) < len(kept):
            reason = Rationale.KEPT_A_REPEAT
        elif grade is Grade.MISTAKE and why is Rationale.BEST_DRAW and len(kept) != len(advised):
            reason = Rationale.KEPT_TOO_MUCH if len(kept) > len(advised) else Rationale.THREW_TOO_MUCH
        cost = min(lost * stake, pot_to_win(view))  # No draw loses more than folding next would.
        plays.append(Play(action, grade, reason, cost, equity, frequency if strategy else None))
    return plays


def is_same_draw(view: View, one: Action, other: Action) -> bool:
    """Two draws are the same if they keep hands of equal worth, as when either card of a pair can go."""
    kept = other_cards(view, one.cards)
    also = other_cards(view, other.cards)
    if set(kept) == set(also):
        return True
    variant = view.variant
    return (
        len(kept) == len(also)
        and sorted(card.rank for card in kept) == sorted(card.rank for card in also)
        and variant.strengths(kept) == variant.strengths(also)
    )


def _best_keeps(view: View, advised: Cards) -> list[Cards]:
    """Starts from the advised cards, and adds the best of the rest or drops the worst, one at a time."""
    strengths = view.variant.strengths
    keeps = []
    kept = advised
    while len(kept) < len(view.cards):
        kept = max(((*kept, card) for card in view.cards if card not in kept), key=strengths)
        keeps.append(kept)
    kept = advised
    while len(view.cards) - len(kept) < _MOST_OFFERED:
        kept = max((kept[:out] + kept[out + 1 :] for out in range(len(kept))), key=strengths)
        keeps.append(kept)
    return keeps
