"""Advice on a draw: the suggested discard, and what each other one gives up."""

from games.actions import Action, draw
from games.advice.discards import pat_rivals, suggested_keep
from games.advice.plays import Grade, Play, Rationale, is_mixed, pot_to_win
from games.cards import Cards
from games.players.discards import has_made_hand, other_cards, without_worst_card
from games.players.reading.equity import Forecast
from games.ranking.badugi import BADUGI
from games.view import View

_MARGIN = 0.04  # Of equity.
_POOR_DRAW = 0.4  # A draw with less equity than this may be given up for a bluff.
_MOST_OFFERED = 3  # A draw of more cards than this is graded only when a player makes it.


def drawing_plays(forecast: Forecast, strategy: dict[Action, float], other: Action | None) -> list[Play]:
    """Lists the advised draw, then the best way to draw each other number of cards, and `other`."""
    view = forecast.view
    advised = suggested_keep(view)
    keeps = [advised, *(kept for kept in _best_keeps(view, advised) if len(kept) != len(advised))]
    if other and not any(is_same_draw(view, other, draw(other_cards(view, kept))) for kept in keeps):
        keeps.append(other_cards(view, other.cards))
    # The winner also collects a bet or so in each round to come.
    bet = min(view.setup.stakes.big_bet, view.stacks[forecast.seat])
    stake = pot_to_win(view) + view.draws_left(forecast.seat) * bet
    reason = _reason_for_advice(view, advised)
    plays: list[Play] = []
    for kept in keeps:
        action = draw(other_cards(view, kept))
        equity = forecast.equity(forecast.outcomes(kept))
        frequency = _frequency(strategy, action, plays)
        play = Play(action, Grade.BEST, reason, 0.0, equity, frequency)
        plays.append(_against_advice(view, play, plays[0], stake) if plays else play)
    return plays


def _reason_for_advice(view: View, advised: Cards) -> Rationale:
    if len(advised) == len(view.cards):
        return Rationale.MADE_HAND
    return Rationale.BREAK if has_made_hand(view) else Rationale.BEST_DRAW


def _frequency(strategy: dict[Action, float], action: Action, better: list[Play]) -> float | None:
    """The trained player chooses how many cards to throw, and then keeps the best."""
    if not strategy:
        return None
    count = len(action.cards)
    if any(len(play.action.cards) == count for play in better):
        return 0.0
    return sum(part for made, part in strategy.items() if len(made.cards) == count)


def _against_advice(view: View, play: Play, best: Play, stake: int) -> Play:
    """Gives a draw that was not advised its grade, reason and cost."""
    thrown = play.action.cards
    kept = other_cards(view, thrown)
    lost = max(0.0, best.equity - play.equity)
    grade = Grade.CLOSE if lost < _MARGIN else Grade.MISTAKE
    reason = best.reason
    if not thrown and not has_made_hand(view):
        reason = Rationale.UNMADE_HAND
        if _may_snow(view, play, best):
            grade = Grade.CLOSE  # Equity says nothing of a snow, which wins by betting.
            reason = Rationale.SNOW
    elif grade is Grade.MISTAKE and is_mixed(play.frequency):
        grade = Grade.CLOSE
    elif view.variant.rankings == (BADUGI,) and len(BADUGI.playing_cards(kept)) < len(kept):
        reason = Rationale.KEPT_A_REPEAT
    elif grade is Grade.MISTAKE and reason is Rationale.BEST_DRAW and len(thrown) != len(best.action.cards):
        reason = Rationale.KEPT_TOO_MUCH if len(thrown) < len(best.action.cards) else Rationale.THREW_TOO_MUCH
    cost = min(lost * stake, pot_to_win(view))  # No draw loses more than folding next would.
    return play._replace(grade=grade, reason=reason, cost=cost)


def _may_snow(view: View, standing_pat: Play, best: Play) -> bool:
    if standing_pat.frequency is not None:
        return is_mixed(standing_pat.frequency)
    can_bluff = len(view.live) == 2 and not pat_rivals(view) and all(view.stacks[seat] for seat in view.live)
    return can_bluff and best.equity < _POOR_DRAW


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
        kept = without_worst_card(view.variant, kept)
        keeps.append(kept)
    return keeps
