"""Advice on a starting hand. The seat's hint and the adviser both take it from here, so they agree."""

from games.actions import FOLD, Action, Move
from games.advice.margins import least_cost
from games.advice.plays import Grade, Rationale, is_mixed, is_usually_folded
from games.players.trained import badugi_strategy
from games.starting import Idea, StartingPlay, Tier, starting_play
from games.view import View


def starting_tier(view: View) -> Tier | None:
    """Rates the hand for its seat and the betting so far. The adviser pays to play all but a weak one."""
    start = starting_play(view)
    if start is None:
        return None
    strategy = (badugi_strategy(view) or {}) if view.seat == view.actor else {}
    if not _is_overruled(start, view, strategy):
        return start.tier
    return Tier.WEAK if is_usually_folded(strategy) else Tier.PLAYABLE


def advised_start(view: View, strategy: dict[Action, float]) -> StartingPlay | None:
    """The rules for starting hands decide, unless a trained table seldom makes their play."""
    start = starting_play(view)
    return None if start is None or _is_overruled(start, view, strategy) else start


def grade_start(
    start: StartingPlay, view: View, action: Action, values: dict[Action, float], frequency: float | None
) -> tuple[Grade, Rationale | Idea, float]:
    """Gives a play's grade, reason and cost. `values` has the chips that each action is thought to gain."""
    advised = start.action(view)
    if action == advised:
        return Grade.BEST, start.idea, 0.0
    cost = max(0.0, values[advised] - values[action])
    if action == FOLD and view.legal.can_check:
        return Grade.MISTAKE, Rationale.FREE_CHECK, max(cost, least_cost(view))
    if _is_close(start, action) or is_mixed(frequency):
        return Grade.CLOSE, start.idea, cost
    return Grade.MISTAKE, start.idea, max(cost, least_cost(view))


def _is_overruled(start: StartingPlay, view: View, strategy: dict[Action, float]) -> bool:
    return bool(strategy) and not is_mixed(strategy.get(start.action(view)))


def _is_close(start: StartingPlay, action: Action) -> bool:
    if start.idea in (Idea.BRING_IN, Idea.FREE_CARD):
        return action.move is Move.RAISE and start.tier is not Tier.WEAK
    return action.move in start.idea.close_moves
