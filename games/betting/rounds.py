"""The chips of one hand, a betting round at a time."""

from bisect import bisect_left
from functools import lru_cache
from typing import Self

from games.actions import Legal, Move, Wager
from games.stakes import Stakes
from games.variant import Limit


class Betting:
    """The stacks and the pot of one hand, and whose turn it is to bet what."""

    def __init__(self, stakes: Stakes, stacks: tuple[int, ...]) -> None:
        self.stakes = stakes
        self._is_fixed = stakes.limit is Limit.FIXED
        self._is_korean = stakes.limit is Limit.KOREAN
        self.stacks = list(stacks)
        self.live = list(range(len(stacks)))  # Seats that have not folded.
        self.paid = [0] * len(stacks)  # Over the whole hand; side pots are cut from this.
        self.pot = 0  # With this round's bets.
        self.start_round(stakes.small_bet, stakes.small_bet)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.stakes = self.stakes
        twin._is_fixed = self._is_fixed
        twin._is_korean = self._is_korean
        twin.stacks = self.stacks.copy()
        twin.live = self.live.copy()
        twin.paid = self.paid.copy()
        twin.pot = self.pot
        twin.bets = self.bets.copy()
        twin.price = self.price
        twin.waiting = self.waiting.copy()
        twin.aggressor = self.aggressor
        twin.bring_in_due = self.bring_in_due
        twin._size = self._size
        twin._largest_size = self._largest_size
        twin._wagered = self._wagered
        twin._wagers = self._wagers
        twin._acted_at = self._acted_at.copy()
        twin._called = self._called
        return twin

    def start_round(self, size: int, largest_size: int) -> None:
        self.bets = [0] * len(self.stacks)
        self.price = 0
        self.waiting: list[int] = []
        self.aggressor: int | None = None
        self.bring_in_due = False
        self._size = size  # Of a fixed-limit bet, or else of the least raise.
        self._largest_size = largest_size  # Above the size only when a stud pair offers a choice.
        self._wagered = 0  # The last wager that counted as a bet or raise.
        self._wagers = 0
        self._acted_at: dict[int, int] = {}  # The price when each seat last acted, since the last full raise.
        self._called: tuple[int, ...] = ()  # These seats may not raise, having checked or called.

    def clear_round(self) -> None:
        """No bet stands and nobody is to act, until the next round starts."""
        self.start_round(0, 0)

    def put_in_pot(self, seat: int, amount: int, dead: bool) -> int:
        """These chips count toward no call. `dead` ones all go to the main pot."""
        amount = min(amount, self.stacks[seat])
        self.stacks[seat] -= amount
        if not dead:
            self.paid[seat] += amount
        self.pot += amount
        return amount

    def blind(self, seat: int, amount: int) -> int:
        # A short blind does not lower the price, and the big blind is the round's bet.
        self.price = self._wagered = max(self.price, amount)
        self._wagers = 1
        return self._pay_up_to(seat, amount)

    def open(self, first: int) -> None:
        self.waiting = self.with_chips_from(first)

    def open_with_bring_in(self, seat: int) -> None:
        self.open(seat)
        self.price = self.stakes.bring_in
        self.bring_in_due = self.stacks[seat] > 0

    def actor(self) -> int | None:
        """Returns the seat to act, or None when the round is over."""
        waiting = self.waiting
        if len(waiting) != 1:
            return waiting[0] if waiting else None
        # The last player with chips has nothing to decide once they cover every bet.
        seat = waiting[0]
        stacks = self.stacks
        bets = self.bets
        for other in self.live:
            if other != seat and (stacks[other] or bets[other] > bets[seat]):
                return seat
        return None

    def legal(self, seat: int) -> Legal:
        price = self.price
        bet = self.bets[seat]
        stack = self.stacks[seat]
        if bet + stack <= price:
            return _choices(self.bring_in_due, stack, price, self._is_incomplete())
        if not self._may_raise(seat):
            return _choices(self.bring_in_due, price - bet, price, self._is_incomplete())
        if self._is_fixed:
            least, most = self._wagered + self._size, self._wagered + self._largest_size
        elif self.stakes.limit is Limit.NO_LIMIT:
            least, most = price + self._size, bet + stack
        else:
            pot = self.pot + price - bet  # Call, and then raise by the pot.
            least = price + self._size
            most = max(least, price + (pot // 2 if self.stakes.limit is Limit.HALF_POT else pot))
        if most >= bet + stack:
            least, most = min(least, bet + stack), bet + stack
        # Fixed limit allows the two sizes and nothing between them.
        step = most - least if self._is_fixed and most > least else 1
        return _choices(self.bring_in_due, price - bet, price, self._is_incomplete(), least, most, step)

    def fold(self, seat: int) -> None:
        del self.waiting[:1]  # The actor is first, unless the round has yet to open.
        self.live.remove(seat)

    def call(self, seat: int) -> int:
        """Check, call or bring in. A bring-in that is only called gets no further option."""
        self.waiting.remove(seat)
        self.bring_in_due = False
        if self._is_korean:
            self._called += (seat,)
        # A bring-in is no bet, so an all-in after it is measured from nothing.
        self._acted_at[seat] = self._wagered if self.aggressor is None else self.price
        return self._pay_up_to(seat, self.price)

    def raise_to(self, seat: int, amount: int) -> None:
        is_fixed = self._is_fixed
        increase = amount - (self._wagered if is_fixed else self.price)
        if increase >= self._size:
            self._acted_at.clear()
            # In the Korean limit the least raise stays one unit.
            sets_size = increase == self._largest_size if is_fixed else not self._is_korean
            if sets_size:
                self._size = increase
        if 2 * increase >= self._size:  # Half a bet or more counts as a wager.
            self._wagered = amount
            self._wagers += 1
        self.price = self._acted_at[seat] = amount
        self.aggressor = seat
        self.bring_in_due = False
        self.waiting = self.with_chips_from(seat)[1:]
        self._pay_up_to(seat, amount)

    def refund_uncalled(self) -> tuple[int, int]:
        """Give back what nobody matched, and say to whom and how much."""
        second, most = sorted(self.paid)[-2:]
        seat = self.paid.index(most)
        excess = most - second
        self.paid[seat] -= excess
        self.stacks[seat] += excess
        self.pot -= excess
        return seat, excess

    def is_all_in(self) -> bool:
        """There can be no more betting once fewer than two players have chips."""
        return len([seat for seat in self.live if self.stacks[seat]]) < 2

    def with_chips_from(self, first: int) -> list[int]:
        """Lists the live seats that have chips, clockwise from `first`."""
        seats = self.live if 0 not in self.stacks else [seat for seat in self.live if self.stacks[seat]]
        place = bisect_left(seats, first)
        return seats[place:] + seats[:place]

    def _is_incomplete(self) -> bool:
        """The price is a bring-in or a short all-in, so the next wager completes it."""
        return self._is_fixed and self.price > self._wagered

    def _may_raise(self, seat: int) -> bool:
        price = self.price
        cap = self.stakes.cap
        if self._is_fixed and cap is not None and self._wagers > cap:
            return False
        if self._is_korean and (seat in self._called or seat in self._acted_at):
            return False
        if seat in self._acted_at:
            # In fixed limit half a bet or more reopens the raising. Otherwise it takes a full raise.
            faced = price - self._acted_at[seat]
            if (2 * faced if self._is_fixed else faced) < self._size:
                return False
        # Somebody must be able to answer.
        for other in self.live:  # noqa: SIM110 (any() is several times slower)
            if other != seat and self.stacks[other] + self.bets[other] > price:
                return True
        return False

    def _pay_up_to(self, seat: int, total: int) -> int:
        amount = total - self.bets[seat]
        if amount > self.stacks[seat]:
            amount = self.stacks[seat]
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        self.paid[seat] += amount
        self.pot += amount
        return amount


@lru_cache(4096)  # The same few spots come up hand after hand.
def _choices(
    bring_in_due: bool,
    cost: int,
    price: int,
    is_incomplete: bool,
    least: int = 0,
    most: int = -1,
    step: int = 1,
) -> Legal:
    amounts = range(least, most + 1, step)
    passive = (Move.BRING_IN,) if bring_in_due else (Move.FOLD, Move.CALL)
    if is_incomplete:
        wager = Wager.COMPLETE
    elif price:
        wager = Wager.RAISE
    else:
        wager = Wager.BET
    return Legal((*passive, Move.RAISE) if amounts else passive, cost, amounts, wager)
