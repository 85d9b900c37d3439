"""Badugi before the first draw.

The opening ranges from the first seat to the button are those of "Mastering Badugi", part 3, at
countingouts.com. Answering a raise with a reraise or a fold follows Kevin Haney, "Badugi: Playing Against A
Raise", Card Player, 2020. The other ranges are our own.
"""

from itertools import combinations
from typing import NamedTuple

from games.cards import JACK, KING, QUEEN, Cards
from games.starting.first_round import FirstRound, Position, Raiser
from games.starting.ideas import Idea

_Ranks = tuple[int, ...]  # The highest comes first, so the lower tuple is the better hand.
_NO_HAND = (KING + 1,)
_BEST_TWO_CARDS = (2, 1)
# A queen or king badugi can stand pat or break, so it plays with a rougher draw than would play alone.
_WORST_DRAW_TO_BREAK_TO = (8, 5, 4)


class _Parts(NamedTuple):
    """The best four, three and two cards of a hand that repeat no rank or suit."""

    four: _Ranks
    three: _Ranks
    two: _Ranks


class _Range(NamedTuple):
    """A range, as its worst hand of each size. A hand is in it if any of its parts is."""

    badugi: int
    three: _Ranks
    two: _Ranks = ()

    def includes(self, hand: _Parts) -> bool:
        return hand.four[0] <= self.badugi or hand.three <= self.three or hand.two <= self.two


_PREMIUM = _Range(9, (5, 4, 3))
_OPENS = {
    Position.EARLY: _Range(JACK, (7, 5, 4)),
    Position.MIDDLE: _Range(QUEEN, (8, 4, 1)),
    Position.CUTOFF: _Range(KING, (8, 7, 6), (3, 1)),
    Position.BUTTON: _Range(KING, (9, 8, 7), (4, 1)),
    Position.SMALL_BLIND: _Range(KING, (10, 9, 8), (5, 4)),
}
_OPENS_HEADS_UP = _Range(KING, (QUEEN, JACK, 10), (8, 7))
_RAISES_CALLERS = _Range(JACK, (7, 5, 4))
# The next two tables go by the raiser's position.
_RERAISES = {
    Position.EARLY: _Range(10, (6, 4, 3)),
    Position.MIDDLE: _Range(10, (6, 5, 4)),
    Position.CUTOFF: _Range(JACK, (7, 5, 4)),
    Position.BUTTON: _Range(QUEEN, (7, 6, 5)),
    Position.SMALL_BLIND: _Range(QUEEN, (7, 6, 5)),
    Position.BIG_BLIND: _Range(10, (6, 4, 3)),
}
_DEFENDS = {
    Position.EARLY: _Range(QUEEN, (8, 6, 5), (3, 2)),
    Position.MIDDLE: _Range(QUEEN, (8, 7, 6), (4, 2)),
    Position.CUTOFF: _Range(KING, (9, 6, 5), (5, 2)),
    Position.BUTTON: _Range(KING, (9, 8, 7), (5, 4)),
    Position.SMALL_BLIND: _Range(KING, (JACK, 10, 9), (7, 6)),
}
_DEFENDS_HEADS_UP = _Range(KING, (KING, QUEEN, JACK), (9, 8))
_CAPS = _Range(8, (4, 3, 2))
_CALLS_TWO_BETS = _Range(9, (6, 4, 3))


def badugi_idea(spot: FirstRound) -> Idea:
    hand = _Parts(_best(spot.cards, 4), _best(spot.cards, 3), _best(spot.cards, 2))
    if spot.raiser:
        return _against_a_raise(spot, hand, spot.raiser)
    if spot.entered or spot.position is Position.BIG_BLIND:
        return _behind_callers(spot, hand)
    return _first_in(spot, hand)


def _first_in(spot: FirstRound, hand: _Parts) -> Idea:
    """A call would invite a crowd, in which a marginal hand does worst, so it raises or folds."""
    if _PREMIUM.includes(hand):
        return Idea.PREMIUM
    if QUEEN <= hand.four[0] <= KING and hand.three <= _WORST_DRAW_TO_BREAK_TO:
        return Idea.BREAKABLE
    if _opens(spot).includes(hand):
        return Idea.SOLID if _OPENS[Position.CUTOFF].includes(hand) else Idea.STEAL
    if hand.four == _NO_HAND and _OPENS[Position.BUTTON].includes(hand):
        return Idea.TOO_EARLY
    return _flaw(hand)


def _behind_callers(spot: FirstRound, hand: _Parts) -> Idea:
    if _PREMIUM.includes(hand):
        return Idea.PREMIUM
    if _RAISES_CALLERS.includes(hand):
        return Idea.SOLID
    if len(spot.rivals) == 1 and _OPENS[Position.CUTOFF].includes(hand):
        return Idea.SOLID
    return Idea.CHEAP_CARD if _opens(spot).includes(hand) else _flaw(hand)


def _against_a_raise(spot: FirstRound, hand: _Parts, raiser: Raiser) -> Idea:
    if _CAPS.includes(hand):
        return Idea.PREMIUM
    if spot.raises == 1 and _RERAISES[raiser.position].includes(hand):
        return Idea.RERAISE
    if spot.is_priced_in:
        return Idea.PRICED_IN
    if _CALLS_TWO_BETS.includes(hand) or (spot.has_entered and _OPENS[Position.EARLY].includes(hand)):
        return Idea.WORTH_A_CALL
    if spot.raises == 1 and spot.is_forced_in:
        defends = _DEFENDS_HEADS_UP if spot.seats == 2 else _DEFENDS[raiser.position]
        if defends.includes(hand):
            return Idea.DEFEND
    is_steal = spot.raises == 1 and raiser.position is Position.BUTTON
    if is_steal and spot.position is Position.SMALL_BLIND and hand.two == _BEST_TWO_CARDS:
        return Idea.DEFEND
    return Idea.RAISED_AHEAD if _OPENS[Position.CUTOFF].includes(hand) else _flaw(hand)


def _opens(spot: FirstRound) -> _Range:
    return _OPENS_HEADS_UP if spot.seats == 2 else _OPENS[max(spot.position, Position.SMALL_BLIND)]


def _flaw(hand: _Parts) -> Idea:
    if hand.four != _NO_HAND:
        return Idea.ROUGH_BADUGI
    return Idea.LONG_DRAW if hand.three == _NO_HAND else Idea.TOO_ROUGH


def _best(cards: Cards, size: int) -> _Ranks:
    best: _Ranks = _NO_HAND
    for part in combinations(cards, size):
        ranks = {card.low_rank for card in part}
        if len(ranks) == len({card.suit for card in part}) == size:
            best = min(best, tuple(sorted(ranks, reverse=True)))
    return best
