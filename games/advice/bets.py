"""Advice on betting, from the figures by which the strong player decides."""

from random import Random

from games.actions import CALL, FOLD, Action, Move, raise_to
from games.advice.boards import better_board
from games.advice.discards import suggested_keep
from games.advice.margins import least_cost, least_margin, margin
from games.advice.plays import (
    Grade,
    Play,
    Rationale,
    chips_put_in,
    equity_needed,
    is_mixed,
    is_usually_folded,
    pot_to_win,
    reason_to_fold,
)
from games.advice.starting import advised_start, grade_start
from games.events import Kind
from games.players.reading.equity import Forecast
from games.players.rounds import has_cards_to_come, last_bettor
from games.players.sizing import wager_size
from games.players.strong.drawing import best_keep
from games.players.strong.weighing import weigh

_SIZE = 0.7  # Of the pot, outside fixed limit.
_CLEAR_EDGE = 1.2  # With this many times an even share of the pot, a wager is for value.
_BLUFF = 0.8  # With less than this part of an even share, a wager is a bluff.
_KEPT_FOR_FREE = 0.7  # The part of its equity that a hand keeps if it pays no later bet.
_TOO_GOOD_TO_TRAP = 0.75
# The estimate overrates a call from behind in stud. This brings it into line with published Razz strategy.
_AGAINST_A_BETTER_BOARD = 0.2  # In big bets.
_OFTEN = 0.2  # How often the table must make a wager for it to be advised in place of a trap.


class Bets:
    """Grades the checks, calls, raises and folds of one spot. `other` may be a raise of another size."""

    def __init__(self, forecast: Forecast, strategy: dict[Action, float], other: Action | None) -> None:
        view = forecast.view
        legal = view.legal
        kept = suggested_keep(view)
        # A made hand can still be broken, so it is worth at least the draw in it.
        outcomes = best_keep(forecast)[1] if kept == view.cards else forecast.outcomes(kept)
        total = wager_size(view, forecast.seat, _SIZE) if legal.raise_to else 0
        self._view = view
        self._strategy = strategy
        self._equity = forecast.equity(outcomes)
        weighing = weigh(forecast, outcomes, total, Random(0))
        self._weighing = weighing
        self._wagers = {raise_to(total): weighing.wager} if weighing.wager else {}
        self._start = advised_start(view, strategy)
        if self._start:
            self._best = self._start.action(view)
        else:
            self._best = self._choose_trained() if strategy else self._choose(raise_to(total))
        if other and other.move is Move.RAISE and other not in self._wagers:
            self._wagers[other] = weigh(forecast, outcomes, other.amount, Random(0)).wager or weighing.call

    def plays(self) -> list[Play]:
        """The advised play comes first."""
        legal = self._view.legal
        actions = [self._best]
        if Move.FOLD in legal.moves:
            actions.append(FOLD)
        actions += [legal.passive, *self._wagers]
        values = {action: self._chips(action) for action in actions}
        return [self._play(action, values) for action in values]

    def _play(self, action: Action, values: dict[Action, float]) -> Play:
        if self._start:
            grade, reason, cost = grade_start(
                self._start, self._view, action, values, self._frequency(action)
            )
        else:
            grade, reason, cost = self._grade(action)
        return Play(action, grade, reason, cost, self._equity, self._frequency(action))

    def _choose_trained(self) -> Action:
        """Follows the table, without its traps."""
        strategy = self._strategy
        if is_usually_folded(strategy):
            return FOLD
        staying = [action for action in strategy if action != FOLD]
        wagers = [action for action in staying if action.move is Move.RAISE and strategy[action] >= _OFTEN]
        if wagers and self._equity > _TOO_GOOD_TO_TRAP:
            return wagers[0]
        return max(staying, key=strategy.__getitem__)

    def _choose(self, wager: Action) -> Action:
        """Picks what the strong player does most, without its traps or its occasional bluffs."""
        view = self._view
        legal = view.legal
        weighing = self._weighing
        if Move.BRING_IN in legal.moves:
            return legal.passive
        stays = self._chips(CALL) > 0 or (weighing.stays and not self._is_chasing_a_board())
        if weighing.wager is None:
            return CALL if stays else legal.check_or_fold
        is_for_value = self._is_for_value(wager)
        is_raised = last_bettor(view) is not None
        # The first player in raises or folds, unless a weak hand does clearly better by calling.
        is_first_in = legal.cost and not is_raised and all(event.kind is not Kind.CALL for event in view.log)
        is_as_good = weighing.call.chips - weighing.wager.chips < least_margin(view) / 2
        may_press = has_cards_to_come(view) and (len(view.live) == 2 or not (view.street or is_raised))
        if (
            (is_first_in and weighing.stays and (is_as_good or is_for_value))
            or (weighing.wager_chance(view) > 0.5 and (may_press or self._is_ahead(wager)))
            or (is_for_value and self._equity > _TOO_GOOD_TO_TRAP)
        ):
            return wager
        return CALL if stays else legal.check_or_fold

    def _grade(self, action: Action) -> tuple[Grade, Rationale, float]:
        view = self._view
        best = self._best
        why = self._reason()
        if action == best:
            return Grade.BEST, why, 0.0
        if action == FOLD and view.legal.can_check:
            return Grade.MISTAKE, Rationale.FREE_CHECK, max(self._chips(best), self._chips(CALL))
        # What a bluff gains rests on a guess at who folds, so the measure is then the best quiet play.
        measure = (FOLD, view.legal.passive) if why is Rationale.PRESSURE else (best,)
        cost = max(0.0, max(map(self._chips, measure)) - self._chips(action))
        is_usual = is_mixed(self._frequency(action))
        is_mistake = cost > margin(view, best, action) and not is_usual
        if why is Rationale.VALUE and self._gives_a_free_card(action) and not is_usual:
            return Grade.MISTAKE, why, max(cost, least_cost(view))
        if is_mistake and why is Rationale.PRESSURE and action == CALL:
            return Grade.MISTAKE, Rationale.RAISE_OR_FOLD, cost
        if action not in self._wagers:
            return Grade.MISTAKE if is_mistake else Grade.CLOSE, why, cost
        if best in self._wagers:
            is_too_large = is_mistake and action.amount > best.amount
            return (Grade.MISTAKE, Rationale.TOO_LARGE, cost) if is_too_large else (Grade.BEST, why, 0.0)
        if self._is_ahead(action):
            is_trap_advised = view.legal.can_check and self._equity > _TOO_GOOD_TO_TRAP
            return Grade.CLOSE, why if is_trap_advised else Rationale.THIN_VALUE, cost
        if is_mistake:
            return Grade.MISTAKE, why if why is Rationale.WEAK_START else Rationale.TOO_WEAK_TO_RAISE, cost
        is_bluff = self._equity * len(view.live) < _BLUFF
        return Grade.CLOSE, Rationale.BLUFF if is_bluff else Rationale.THIN_VALUE, cost

    def _chips(self, action: Action) -> float:
        """Counts the chips that an action gains over folding."""
        if action == FOLD:
            return 0.0
        chips = self._weighing.call.chips
        defence = self._weighing.defence
        if action in self._wagers:
            chips = self._wagers[action].chips
        elif defence is not None:
            chips = min(0.0, max(chips, defence))  # A call that only catches bluffs about breaks even.
        # The later bets are not owed: a player can give up, and some hands are checked down.
        pot = pot_to_win(self._view) + self._view.legal.cost
        chips = max(chips, _KEPT_FOR_FREE * self._equity * pot - chips_put_in(self._view, action))
        if self._is_chasing_a_board():
            chips -= _AGAINST_A_BETTER_BOARD * self._view.setup.stakes.big_bet
        return chips

    def _is_chasing_a_board(self) -> bool:
        view = self._view
        is_behind = self._equity * len(view.live) < 1 and bool(better_board(view))
        return is_behind and view.legal.cost > 0 and has_cards_to_come(view) and not self._strategy

    def _gives_a_free_card(self, action: Action) -> bool:
        """The estimate trusts a rival to bet after a check, but where cards are not shared, few do."""
        view = self._view
        is_check = action == CALL and view.legal.can_check
        return is_check and has_cards_to_come(view) and not view.variant.board_cards

    def _reason(self) -> Rationale:
        view = self._view
        best = self._best
        equity = self._equity
        called = self._weighing.call.chips
        is_crowded_start = not view.street and len(view.live) > 2
        is_priced_in = equity >= equity_needed(view)
        if best.move is Move.BRING_IN:
            return Rationale.BRING_IN
        if best.move is Move.RAISE:
            if not self._is_for_value(best):
                return Rationale.PRESSURE
            return Rationale.STRONG_START if is_crowded_start else Rationale.VALUE
        if best == FOLD:
            if is_priced_in and self._is_chasing_a_board():
                return Rationale.BETS_TO_COME
            is_weak_start = is_crowded_start and not is_priced_in
            return Rationale.WEAK_START if is_weak_start else reason_to_fold(view, equity, called)
        if view.legal.can_check:
            return self._reason_to_check()
        if is_priced_in:
            return Rationale.GOOD_PRICE
        if called <= 0:
            return Rationale.CATCH_BLUFFS
        return Rationale.PLAYABLE_START if is_crowded_start else Rationale.MORE_TO_WIN

    def _reason_to_check(self) -> Rationale:
        wager = self._weighing.wager
        if self._equity * len(self._view.live) < 1:
            return Rationale.NOT_AHEAD
        if wager and wager.edge < 1:
            return Rationale.CALLERS_AHEAD
        if wager and self._strategy and wager.chips > self._weighing.call.chips:
            return Rationale.TRAINED_CHECK
        return Rationale.LITTLE_TO_GAIN

    def _is_ahead(self, wager: Action) -> bool:
        return self._wagers[wager].edge >= 1 and self._equity * len(self._view.live) >= 1

    def _is_for_value(self, wager: Action) -> bool:
        return self._wagers[wager].edge >= 1 and self._equity * len(self._view.live) >= _CLEAR_EDGE

    def _frequency(self, action: Action) -> float | None:
        return self._strategy.get(action, 0.0) if self._strategy else None
