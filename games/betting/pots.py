"""Side pots, and who is paid from each."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    """The main pot or a side pot, and the seats that can win it."""

    amount: int
    contenders: tuple[int, ...]


class Award(NamedTuple):
    """The chips that one seat wins from one pot, or from one half of it."""

    pot: int  # 0 is the main pot.
    ranking: int | None  # Which of the variant's rankings won it. None when it was not contested.
    seat: int
    amount: int


def form_pots(
    paid: Sequence[int], live: Sequence[int], dead: int = 0, still_betting: Collection[int] = ()
) -> tuple[Pot, ...]:
    """Cut the chips at the total of each live player who can add no more. `dead` ones go to the main pot."""
    if len(live) == 1:
        return (Pot(sum(paid) + dead, tuple(live)),)
    covers = {seat: max(paid) if seat in still_betting else paid[seat] for seat in live}
    totals = sorted(set(covers.values()))
    pots = []
    in_earlier_pots = 0
    for total in totals:
        matched = sum(paid) if total == totals[-1] else sum(min(chips, total) for chips in paid)
        if amount := dead + matched - in_earlier_pots:
            pots.append(Pot(amount, tuple(seat for seat in live if covers[seat] >= total)))
        in_earlier_pots += amount
    return tuple(pots)


def split(amount: int, ways: int) -> list[int]:
    """Divides chips equally. The first shares get one odd chip each."""
    share, odd = divmod(amount, ways)
    return [share + 1] * odd + [share] * (ways - odd)


def award_pot(number: int, pot: Pot, strengths: Mapping[int, tuple[int, ...]]) -> list[Award]:
    """`strengths` has each shown hand by every ranking, in the order in which odd chips are given."""
    hands = {seat: hand for seat, hand in strengths.items() if seat in pot.contenders}
    # A half for which no contender of this pot qualifies goes to the other half.
    best_by_half = map(max, zip(*hands.values(), strict=True))
    halves = [(half, best) for half, best in enumerate(best_by_half) if best]
    awards = []
    for (half, best), chips in zip(halves, split(pot.amount, len(halves)), strict=True):
        winners = [seat for seat, hand in hands.items() if hand[half] == best]
        for seat, share in zip(winners, split(chips, len(winners)), strict=True):
            awards.append(Award(number, half, seat, share))
    return awards


def award_pots(
    pots: Sequence[Pot], strengths: Mapping[int, tuple[int, ...]], mucks: Sequence[int]
) -> tuple[Award, ...]:
    """A pot that nobody shows down for goes to its only contender, or to the last to give it up."""
    awards = []
    for number, pot in enumerate(pots):
        if len(pot.contenders) > 1 and not strengths.keys().isdisjoint(pot.contenders):
            awards += award_pot(number, pot, strengths)
        else:
            last = max(pot.contenders, key=lambda seat: mucks.index(seat) if seat in mucks else len(mucks))
            awards.append(Award(number, None, last, pot.amount))
    return tuple(awards)
