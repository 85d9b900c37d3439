"""From the mistakes in many hands to the habits that cost most. Hands are listed newest first."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from games.habits.kinds import Habit
from games.habits.slips import Slip

HANDS_WEIGHED = 50
FEWEST_HANDS = 10
MOST_NAMED = 3
_FEWEST_TIMES = 3  # Any player, and any estimate, slips once or twice.
_EXAMPLES_TRIED = 2


class Leak(NamedTuple):
    """A habit, and what it has cost."""

    habit: Habit
    times: int
    big_bets: float
    examples: tuple[tuple[int, int], ...]  # The places of a hand and of a decision in it, costliest first.


class _Found(NamedTuple):
    """A slip, and where it was made. The costliest sorts last."""

    big_bets: float
    hand: int
    decision: int


def find_leaks(hands: Sequence[Sequence[Slip]]) -> list[Leak]:
    """Lists the costliest first."""
    by_habit: dict[Habit, list[_Found]] = defaultdict(list)
    for place, slips in enumerate(hands[:HANDS_WEIGHED]):
        for slip in slips:
            by_habit[slip.habit].append(_Found(slip.big_bets, place, slip.decision))
    leaks = []
    for habit, found in by_habit.items():
        if len(found) >= _FEWEST_TIMES:
            worst = sorted(found, reverse=True)[:_EXAMPLES_TRIED]
            examples = tuple((one.hand, one.decision) for one in worst)
            leaks.append(Leak(habit, len(found), sum(one.big_bets for one in found), examples))
    return sorted(leaks, key=lambda leak: -leak.big_bets)[:MOST_NAMED]
