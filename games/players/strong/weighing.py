"""One betting decision in chips, as the strong player and the adviser both see it."""

from itertools import dropwhile
from random import Random
from typing import NamedTuple

from games.events import WAGERS, Kind
from games.players.reading.equity import Forecast
from games.players.reading.lookahead import Lookahead, Value
from games.players.reading.runout import Strengths
from games.players.rounds import has_cards_to_come, last_bettor, this_round
from games.players.strong.defence import DOUBT, bettor_to_doubt
from games.variant import Limit
from games.view import View

_SURE_BLUFF = 0.15  # A bluff that gains this part of the pot is always made, and a thinner one less often.
_MOST_BLUFFS = 0.7  # This and the next hold on the last street, where a bluff has no way to improve.
_MOST_BLUFF_RAISES = 0.1
_BUILD_THE_POT = 0.25  # People call more than they should, so a big edge is bet even if a trap looks as good.
_BIG_EDGE = 1.2  # Times a fair share of the pot.
_KEPT_BY_A_FLOAT = 0.8  # The part of its equity that a hand keeps if it pays no later bet.
_CROWD = 0.05  # The part of the pot that a bluff must gain for each rival after the first.
# The rest hold in big-bet flop games, such as no-limit Hold'em, where one mistake can cost a stack.
_MOST_BLUFFS_INTO_A_HAND = 0.05  # Against a rival who has just bet, or who has called since the flop.
_EDGE_TO_RAISE = 1.3  # Times a fair share of the pot, since only the better hands call a raise.
_STABS = 0.4  # Most hands miss a flop, so heads-up any cards bet this often when nobody has shown interest.
_KEPT_BY_A_BIG_BET_FLOAT = 0.7
_GAIN_TO_CALL = 0.3  # The part of its cost that a call must gain, since larger bets may follow.
# A small raise with cards to come is stronger than it is read to be, so a call must gain its own cost.
_SMALL_RAISE = 0.3  # Calling one puts in less than this part of the pot.


class Weighing(NamedTuple):
    """What a check or call is worth, and a wager."""

    call: Value
    wager: Value | None
    defence: float | None  # The chips that a losing call gains if the bet is doubted, where it should be.
    stays: bool

    def wager_chance(self, view: View) -> float:
        if self.wager is None:
            return 0.0
        gain = (self.wager.chips - max(0.0, self.call.chips)) / view.pot
        edge_for_value = _EDGE_TO_RAISE if _is_big_bet_after_flop(view) and view.legal.cost else 1
        if self.wager.edge >= edge_for_value:
            gain += _BUILD_THE_POT * max(0.0, self.wager.edge - _BIG_EDGE)
            chance = 1.0 if gain > 0 else 0.0
        else:
            chance = min((gain - _CROWD * (len(view.live) - 2)) / _SURE_BLUFF, _most_bluffs(view))
        return max(chance, _STABS if _can_stab(view) else 0.0)


def weigh(forecast: Forecast, outcomes: list[Strengths], total: int, rng: Random) -> Weighing:
    """Weighs a call, and a raise to `total` unless that is 0."""
    view = forecast.view
    lookahead = Lookahead(forecast, outcomes, rng)
    called = view.bets[forecast.seat] + view.legal.cost
    call = lookahead.value(called)
    wager = lookahead.value(total) if total else None
    cost = view.legal.cost
    if _faces_small_raise(view):
        return Weighing(call, wager, None, stays=call.chips > cost)
    stays = call.chips > (_GAIN_TO_CALL * cost if _is_big_bet_after_flop(view) else 0)
    defence = None
    if not stays and (bettor := bettor_to_doubt(forecast)) is not None:
        doubted = forecast.doubting(bettor, DOUBT)
        kept = _KEPT_BY_A_BIG_BET_FLOAT if _is_big_bet_flop_game(view) else _KEPT_BY_A_FLOAT
        # The later bets are not owed. A hand can call this one and give up if it does not improve.
        floated = kept * doubted.equity(outcomes) * (view.pot_for(forecast.seat) + cost) - cost
        defence = max(floated, Lookahead(doubted, outcomes, rng).value(called).chips)
        stays = defence > 0
    return Weighing(call, wager, defence, stays)


def _faces_small_raise(view: View) -> bool:
    """Only a raise on the flop or the turn counts, and only if a call leaves chips for later bets."""
    assert view.seat is not None
    cost = view.legal.cost
    return (
        _is_big_bet_after_flop(view)
        and has_cards_to_come(view)
        and sum(event.kind in WAGERS for event in this_round(view)) > 1
        and cost < min(view.stacks[view.seat], _SMALL_RAISE * (view.pot + cost))
    )


def _most_bluffs(view: View) -> float:
    if _is_big_bet_flop_game(view) and _is_contested(view):
        return _MOST_BLUFFS_INTO_A_HAND
    if has_cards_to_come(view):
        return 1.0
    return _MOST_BLUFF_RAISES if view.legal.cost else _MOST_BLUFFS


def _can_stab(view: View) -> bool:
    return (
        _is_big_bet_after_flop(view)
        and len(view.live) == 2
        and has_cards_to_come(view)
        and not _is_contested(view)
    )


def _is_contested(view: View) -> bool:
    """A rival has bet in this round, or has called a bet since the flop."""
    since_flop = dropwhile(lambda event: event.kind is not Kind.BOARD, view.log)
    has_called = any(event.kind is Kind.CALL and event.seat != view.seat for event in since_flop)
    return has_called or last_bettor(view) is not None


def _is_big_bet_flop_game(view: View) -> bool:
    return view.variant.board_cards > 0 and view.setup.stakes.limit is not Limit.FIXED


def _is_big_bet_after_flop(view: View) -> bool:
    return _is_big_bet_flop_game(view) and view.street > 0
