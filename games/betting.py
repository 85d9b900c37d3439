"""The chips of one hand, a betting round at a time."""

from copy import copy
from typing import Self

from games.actions import Legal, Move, Wager
from games.stakes import Stakes
from games.variant import Limit

_CALL_ONLY = (Move.FOLD, Move.CALL)
_CALL_OR_RAISE = (Move.FOLD, Move.CALL, Move.RAISE)
_NO_RAISE = range(0)


class Betting:
    def __init__(self, stakes: Stakes, stacks: tuple[int, ...]) -> None:
        self.stakes = stakes
        self.stacks = list(stacks)
        self.live = list(range(len(stacks)))  # Seats that have not folded.
        self.paid = [0] * len(stacks)  # Over the whole hand; side pots are cut from this.
        self.pot = 0  # With this round's bets.
        self.start_round(stakes.small_bet, stakes.small_bet)

    def copy(self) -> Self:
        twin = copy(self)
        vars(twin).update(
            {name: held.copy() for name, held in vars(self).items() if type(held) in (list, dict)}
        )
        return twin

    def start_round(self, size: int, largest_size: int) -> None:
        self.bets = [0] * len(self.stacks)
        self.price = 0
        self.waiting: list[int] = []
        self.aggressor: int | None = None
        self.bring_in_due = False
        self._size = size  # Of a fixed-limit bet, or else of the least raise.
        self._largest_size = largest_size  # Above the size only when a stud pair offers a choice.
        self._level = 0  # The last wager that counted as a bet or raise.
        self._wagers = 0
        self._acted_at: dict[int, int] = {}  # The price when each seat last acted, since the last full raise.

    def ante(self, seat: int, amount: int, dead: bool) -> int:
        amount = min(amount, self.stacks[seat])
        self.stacks[seat] -= amount
        self.paid[seat] += 0 if dead else amount
        self.pot += amount
        return amount

    def blind(self, seat: int, amount: int) -> int:
        # A short blind does not lower the price, and the big blind is the round's bet.
        self.price = self._level = max(self.price, amount)
        self._wagers = 1
        if self.stakes.limit is not Limit.FIXED:
            self._size = max(self._size, amount)
        return self._pay_up_to(seat, amount)

    def open(self, first: int) -> None:
        self.waiting = self._with_chips_from(first)

    def open_with_bring_in(self, seat: int) -> None:
        self.open(seat)
        self.price = self.stakes.bring_in
        self.bring_in_due = self.stacks[seat] > 0

    def actor(self) -> int | None:
        """Who is to act, or None when the round is over."""
        if not self.waiting:
            return None
        seat = self.waiting[0]
        if len(self.waiting) == 1:
            # The last player with chips has nothing to decide once they cover every bet.
            stacks, bets = self.stacks, self.bets
            if not any(stacks[other] or bets[other] > bets[seat] for other in self.live if other != seat):
                return None
        return seat

    def legal(self, seat: int) -> Legal:
        cost = min(self.price - self.bets[seat], self.stacks[seat])
        amounts = self._raise_amounts(seat)
        if self.bring_in_due:
            moves: tuple[Move, ...] = (Move.BRING_IN, Move.RAISE) if amounts else (Move.BRING_IN,)
        else:
            moves = _CALL_OR_RAISE if amounts else _CALL_ONLY
        if not self.price:
            return Legal(moves, cost, amounts, Wager.BET)
        return Legal(moves, cost, amounts, Wager.COMPLETE if self._is_incomplete() else Wager.RAISE)

    def fold(self, seat: int) -> None:
        self.waiting.remove(seat)
        self.live.remove(seat)

    def call(self, seat: int) -> int:
        """Check, call or bring in. A bring-in that is only called gets no further option."""
        self.waiting.remove(seat)
        self.bring_in_due = False
        self._acted_at[seat] = self.price
        return self._pay_up_to(seat, self.price)

    def raise_to(self, seat: int, amount: int) -> None:
        fixed = self.stakes.limit is Limit.FIXED
        increase = amount - (self._level if fixed else self.price)
        if increase >= self._size:
            self._acted_at.clear()
            if not fixed or increase == self._largest_size:
                self._size = increase
        if 2 * increase >= self._size:
            self._level = amount
            self._wagers += 1
        self.price = self._acted_at[seat] = amount
        self.aggressor = seat
        self.bring_in_due = False
        self.waiting = self._with_chips_from(seat)[1:]
        self._pay_up_to(seat, amount)

    def refund_uncalled(self) -> tuple[int, int]:
        """Give back what nobody matched, and say to whom and how much."""
        second, most = sorted(self.paid)[-2:]
        seat, excess = self.paid.index(most), most - second
        self.paid[seat] -= excess
        self.stacks[seat] += excess
        self.pot -= excess
        return seat, excess

    def is_all_in(self) -> bool:
        """Whether there can be no more betting in this hand."""
        return sum([self.stacks[seat] > 0 for seat in self.live]) < 2

    def _is_incomplete(self) -> bool:
        return self.price > self._level and self.stakes.limit is Limit.FIXED

    def _raise_amounts(self, seat: int) -> range:
        stacks, bets, price, size = self.stacks, self.bets, self.price, self._size
        everything = stacks[seat] + bets[seat]
        if everything <= price:
            return _NO_RAISE
        for other in self.live:
            if other != seat and stacks[other] + bets[other] > price:
                break
        else:
            return _NO_RAISE
        faced = price - self._acted_at[seat] if seat in self._acted_at else size
        limit = self.stakes.limit
        if limit is Limit.FIXED:
            # Half a bet or more reopens the raising.
            if 2 * faced < size or (self.stakes.cap is not None and self._wagers > self.stakes.cap):
                return _NO_RAISE
            least = min(self._level + size, everything)
            most = min(self._level + self._largest_size, everything)
            return range(least, most + 1, most - least or 1)
        if faced < size:
            return _NO_RAISE
        most = everything
        if limit is not Limit.NO_LIMIT:
            pot_after_call = self.pot + price - bets[seat]
            most = price + max(size, pot_after_call if limit is Limit.POT else pot_after_call // 2)
        return range(min(price + size, everything), min(most, everything) + 1)

    def _with_chips_from(self, first: int) -> list[int]:
        able = [seat for seat in self.live if self.stacks[seat]]
        return [seat for seat in able if seat >= first] + [seat for seat in able if seat < first]

    def _pay_up_to(self, seat: int, total: int) -> int:
        amount = min(total - self.bets[seat], self.stacks[seat])
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        self.paid[seat] += amount
        self.pot += amount
        return amount
