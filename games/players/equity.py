"""A hand dealt to the end many times from one seat's view, against the ranges that it reads."""

from random import Random

from games.cards import Cards
from games.players.discards import keep
from games.players.holdings import unseen_cards
from games.players.ranges import read_ranges
from games.players.runout import Strengths, deal, deal_out, draw_out, faces_to_come, pot_share, ranking_work
from games.view import View

# The work of one decision, in hands ranked. It is shared among the live seats.
_HOLDINGS, _SHOWDOWNS = 200, 600
_FEWEST_HOLDINGS, _FEWEST_SHOWDOWNS = 16, 50


class Forecast:
    """In trial `t`, rival `seat` has holding `picks[seat][t]` of their range and shows `shown[seat][t]`."""

    def __init__(self, view: View, rng: Random, effort: int = 1) -> None:
        variant, seats = view.variant, len(view.live)
        slowness = ranking_work(variant) ** 0.5
        self.view, self._rng, self._unseen = view, rng, unseen_cards(view)
        self.rivals = [seat for seat in view.live if seat != view.seat]
        self.trials = effort * max(_FEWEST_SHOWDOWNS, int(_SHOWDOWNS / (1 + seats / 2) / slowness))
        size = effort * max(_FEWEST_HOLDINGS, int(_HOLDINGS / seats / slowness))
        self.ranges = read_ranges(view, size, self._unseen, rng)
        self.picks = {
            seat: rng.choices(range(size), self.ranges[seat].weights, k=self.trials) for seat in self.rivals
        }
        self._boards = self._deal_boards()
        self.shown = {seat: self._show(seat) for seat in self.rivals}

    def outcomes(self, kept: Cards) -> list[Strengths]:
        """The viewer's hand in each trial, if they go on with these cards."""
        view, variant = self.view, self.view.variant
        if not variant.draws:
            return self._finish([kept] * self.trials)
        if len(kept) == len(view.cards):
            return [variant.strengths(kept)] * self.trials
        draws = self.draws_left
        hands = [draw_out(variant, kept, draws, self._unseen, self._rng) for _ in range(self.trials)]
        return list(map(variant.strengths, hands))

    def equity(self, outcomes: list[Strengths]) -> float:
        """The viewer's share of the pot if nobody folds."""
        return sum(map(pot_share, outcomes, zip(*self.shown.values(), strict=True))) / self.trials

    @property
    def draws_left(self) -> int:
        return 0 if self.view.seat is None else self.view.draws_left(self.view.seat)

    @property
    def sensible_keep(self) -> Cards:
        return keep(self.view.variant, self.view.cards, self.draws_left)

    def _deal_boards(self) -> list[Cards]:
        view = self.view
        count = sum(street.board for street in view.variant.streets[view.street + 1 :])
        if not count:
            return [view.board] * self.trials
        held = zip(*map(self._cards_of, self.rivals), strict=True)
        return [view.board + deal(count, self._unseen, sum(hands, ()), self._rng) for hands in held]

    def _cards_of(self, seat: int) -> list[Cards]:
        holdings = self.ranges[seat].holdings
        return [holdings[pick].cards for pick in self.picks[seat]]

    def _show(self, seat: int) -> list[Strengths]:
        if self.view.variant.draws:
            holdings = self.ranges[seat].holdings
            return [holdings[pick].showdown for pick in self.picks[seat]]
        return self._finish(self._cards_of(seat))

    def _finish(self, hands: list[Cards]) -> list[Strengths]:
        variant = self.view.variant
        if faces := faces_to_come(variant, self.view.street):
            hands = [deal_out(variant, hole, faces, self._unseen, self._rng) for hole in hands]
        deals = list(zip(hands, self._boards, strict=True))
        ranked = {dealt: variant.strengths(*dealt) for dealt in set(deals)}
        return [ranked[dealt] for dealt in deals]
