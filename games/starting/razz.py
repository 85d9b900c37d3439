"""Razz on third street.

Three cards to an eight, better with the eight hidden and worse when its outs are showing, follows "Starting
Hands and Dead Cards in Razz" at pokernews.com. Stealing by the upcards that are left follows "A Stealing
Situation in Razz" at countingouts.com. The exact lines are our own.
"""

from collections.abc import Iterable
from typing import NamedTuple

from games.cards import KING, Cards
from games.starting.first_round import FirstRound, Raiser
from games.starting.ideas import Idea

_LOW = 8  # A card up to this is a low one.
_ROUGH = 9  # A hand with this top card plays only in a good spot.
_ROUGHEST = 10  # This plays only in a steal, or against one.
_MISSING = KING + 1  # It stands for the card that a paired hand lacks.
_PREMIUM = 6
_WHEEL = 5
_DEAD = 3  # This many more outs than pairing cards are showing when a hand is dead.
# The highest card that opens, by the dangerous upcards still in the hand: none, one, two, more.
_OPENS = (10, 9, 9, 8)
_WORST_RERAISE = (7, 5)  # These are its two highest cards.
_HIGHEST_DOOR_TO_BLUFF = 9


class _Low(NamedTuple):
    """A starting hand by its ranks."""

    top: int  # It is `_MISSING` in a paired hand.
    second: int  # The higher of its two best cards.
    door: int
    is_dead: bool


def razz_idea(spot: FirstRound) -> Idea:
    hand = _read(spot)
    if spot.raiser:
        return _against_a_raise(spot, hand, spot.raiser)
    return _unraised(spot, hand)


def _unraised(spot: FirstRound, hand: _Low) -> Idea:
    threats = _threats(hand.door, spot.rivals)
    if hand.top <= _PREMIUM:
        return Idea.PREMIUM
    if hand.top == _LOW and hand.is_dead and threats >= 2:
        return Idea.DEAD_CARDS
    if hand.top <= _LOW:
        return Idea.SOLID
    if spot.entered:
        is_close = hand.top <= _ROUGH and not hand.is_dead
        if is_close and not threats:
            return Idea.SOLID
        return Idea.CHEAP_CARD if is_close else _flaw(hand)
    if hand.top <= _OPENS[min(threats, len(_OPENS) - 1)]:
        return Idea.SOLID
    if _can_steal(hand, threats):
        return Idea.STEAL
    return Idea.TOO_EARLY if hand.top <= _ROUGH else _flaw(hand)


def _can_steal(hand: _Low, threats: int) -> bool:
    if not threats:
        return hand.door <= _HIGHEST_DOOR_TO_BLUFF or hand.second <= _ROUGHEST
    return threats == 1 and hand.door < _LOW and hand.second < _LOW


def _against_a_raise(spot: FirstRound, hand: _Low, raiser: Raiser) -> Idea:
    their_door = raiser.upcards[0].low_rank
    may_be_stealing = spot.raises == 1 and len(spot.entered) == 1 and _threats(their_door, raiser.faced) <= 1
    if hand.top <= _WHEEL and not hand.is_dead:
        return Idea.PREMIUM if spot.raises == 1 or len(spot.entered) > 1 else Idea.WORTH_A_CALL
    if spot.raises == 1:
        best_door = min(upcards[0].low_rank for upcards in spot.entered)
        is_smooth = (hand.top, hand.second) <= _WORST_RERAISE and not hand.is_dead
        if is_smooth or hand.top < best_door or (may_be_stealing and hand.top < _LOW):
            return Idea.RERAISE
    if spot.is_priced_in and hand.second <= _LOW:
        return Idea.PRICED_IN
    if hand.top < _LOW:
        return Idea.WORTH_A_CALL
    if hand.top == _LOW and hand.is_dead and not may_be_stealing:
        return Idea.DEAD_CARDS
    if spot.raises == 1:
        if hand.top <= max(_LOW, their_door) or (may_be_stealing and hand.top <= _ROUGH):
            return Idea.WORTH_A_CALL
        if may_be_stealing and spot.is_forced_in and _can_defend(hand, their_door):
            return Idea.DEFEND
    return Idea.RAISED_AHEAD if hand.top <= _ROUGH else _flaw(hand)


def _can_defend(hand: _Low, their_door: int) -> bool:
    return hand.top <= _ROUGHEST or (hand.top != _MISSING and hand.second <= max(_PREMIUM, their_door))


def _threats(door: int, rivals: Iterable[Cards]) -> int:
    """Counts the rivals who show a low card, or one that is no higher than this door card."""
    return sum(upcards[0].low_rank <= max(_LOW, door) for upcards in rivals)


def _flaw(hand: _Low) -> Idea:
    if hand.door > _ROUGH:
        return Idea.WRONG_DOOR
    return Idea.PAIRED if hand.top == _MISSING else Idea.TOO_ROUGH


def _read(spot: FirstRound) -> _Low:
    ranks = sorted({card.low_rank for card in spot.cards})
    showing = [card.low_rank for upcards in (*spot.rivals, spot.folded) for card in upcards]
    pairing = sum(rank in ranks for rank in showing)
    outs = sum(rank <= _LOW and rank not in ranks for rank in showing)
    second, top = [*ranks, _MISSING, _MISSING][1:3]
    return _Low(top, second, spot.upcards[0].low_rank, is_dead=outs - pairing >= _DEAD)
