"""What a hand is played for, and who starts with what."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.errors import SetupError
from games.language import ListPhrase
from games.variant import Limit, Variant

DEFAULT_CAP = 3
_DEFAULT_BETS = (10, 20)
_DEFAULT_BLINDS = (5, 10)
_ANTES_IN_A_SMALL_BET = 10


class Stakes(NamedTuple):
    """The sizes of the bets. `small_bet` is also the big blind or unit. Only fixed limit uses `big_bet`."""

    limit: Limit
    small_bet: int
    big_bet: int
    small_blind: int = 0
    ante: int = 0
    bring_in: int = 0
    cap: int | None = DEFAULT_CAP  # Raises after the bet, in a fixed-limit round.


def stakes_for(
    variant: Variant,
    limit: Limit | None = None,
    amounts: tuple[int, int] | None = None,
    *,
    ante: int | None = None,
    bring_in: int | None = None,
    cap: int | None = DEFAULT_CAP,
) -> Stakes:
    """`amounts` are as players say them: the two bets in fixed limit, otherwise the two blinds."""
    limit = limit or variant.limits[0]
    if limit not in variant.limits:
        # Translators: as in "Omaha is played pot limit or fixed limit, not no limit."
        raise SetupError(
            "{game} is played {limits}, not {limit}.",
            game=variant.name,
            limits=ListPhrase(*(offered.label for offered in variant.limits), style="or"),
            limit=limit.label if isinstance(limit, Limit) else limit,
        )
    limit = Limit(limit)  # Its text compares equal to it, but would fail every `is`.
    small, big = amounts or (_DEFAULT_BETS if limit is Limit.FIXED else _DEFAULT_BLINDS)
    if not 0 < small <= big:
        raise SetupError(
            "Stakes of {small}/{big} cannot be dealt. Give the smaller first, like 10/20.",
            small=small,
            big=big,
        )
    if min(ante or 0, cap or 0) < 0:
        raise SetupError("The ante and the cap cannot be less than 0.")
    if limit is not Limit.FIXED and variant.antes_only:
        return Stakes(limit, big, 2 * big, ante=ante or big, cap=None)
    if limit is not Limit.FIXED:
        return Stakes(limit, big, 2 * big, small_blind=small, ante=ante or 0, cap=None)
    if small < 2:
        raise SetupError("The small bet must be at least 2, so that the forced bets are whole chips.")
    usual_ante = max(1, small // _ANTES_IN_A_SMALL_BET)
    if variant.antes_only:  # Without an ante there would be nothing to play for.
        return Stakes(limit, small, big, ante=ante or usual_ante, cap=cap)
    if not variant.bring_in:
        return Stakes(limit, small, big, small_blind=small // 2, ante=ante or 0, cap=cap)
    if bring_in is None:
        bring_in = max(1, small * variant.bring_in.percent_of_small_bet // 100)
    if not 0 < bring_in < small:
        raise SetupError(
            "The bring-in must be at least 1 and less than the small bet of {small:,}.", small=small
        )
    if ante is None:
        ante = usual_ante
    return Stakes(limit, small, big, ante=ante, bring_in=bring_in, cap=cap)


class Setup(NamedTuple):
    """A hand before the deal. With a button, seat 0 is on its left and the last seat has it."""

    variant: Variant
    stakes: Stakes
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    blinds: tuple[int, ...]  # A negative one is posted out of turn. Only histories have them.
    posts: tuple[int, ...] = ()  # Seats that post a live big blind out of turn.
    dead_antes: bool = False  # Antes all go to the main pot, as with a big-blind ante.
    mucks: tuple[int, ...] = ()  # Seats that give up at showdown, in order. Only histories have them.

    @property
    def last_blind(self) -> int:
        """This seat has the largest blind, or the later of two equal ones, so it is the last to act."""
        blinds = self.blinds
        return len(blinds) - 1 - blinds[::-1].index(max(blinds))


def check_seats(variant: Variant, seats: int) -> None:
    if not 2 <= seats <= variant.max_seats:
        raise SetupError(
            "{game} seats 2 to {most} players, not {seats}.",
            game=variant.name,
            most=variant.max_seats,
            seats=seats,
        )


def set_up(
    variant: Variant,
    stakes: Stakes,
    stacks: Sequence[int],
    posts: Collection[int] = (),
    *,
    dead_small_blind: bool = False,
) -> Setup:
    """With a dead small blind and more than two players, seat 0 has the big blind."""
    seats = len(stacks)
    check_seats(variant, seats)
    if min(stacks) < 1:
        raise SetupError("Every player needs at least one chip.")
    if not variant.has_blinds:
        blinds = (0,) * seats
        posts = ()
    elif seats == 2:
        # Heads-up, the button posts the small blind.
        blinds = (stakes.small_bet, stakes.small_blind)
        posts = ()
    elif dead_small_blind:
        blinds = (stakes.small_bet,) + (0,) * (seats - 1)
    else:
        blinds = (stakes.small_blind, stakes.small_bet) + (0,) * (seats - 2)
    posting = tuple(seat for seat in sorted(posts) if blinds[seat] < stakes.small_bet)
    return Setup(variant, stakes, tuple(stacks), (stakes.ante,) * seats, blinds, posting)
