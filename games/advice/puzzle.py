"""The puzzle of the day: one drill, which the date alone decides."""

from datetime import date
from itertools import chain, islice
from zlib import crc32

from games.advice.drill_kinds import DrillKind
from games.advice.drills import Drill, first_confirmed, likely_spots
from games.advice.plays import Advice
from games.cards import encode

# No game comes two days running. Which cards to throw is left out, since a clear answer is an obvious one.
_KINDS = (
    DrillKind.BADUGI_START,
    DrillKind.RAZZ_CALL,
    DrillKind.BADUGI_BREAK,
    DrillKind.BASEBALL_START,
    DrillKind.BADUGI_CALL,
    DrillKind.RAZZ_BET,
    DrillKind.BASEBALL_CALL,
    DrillKind.RAZZ_START,
    DrillKind.BADUGI_BET,
    DrillKind.BASEBALL_BET,
)
_SPOTS_COMPARED = 12


def deal_puzzle(day: date) -> Drill:
    """Takes the least obvious of many spots with one answer. It is a few times as slow as `deal_drill`."""
    number = day.toordinal()
    kind = _KINDS[number % len(_KINDS)]
    spots = likely_spots(kind, number)
    compared = list(islice(spots, _SPOTS_COMPARED))
    move = compared[0].best.action.move
    hardest_first = sorted((spot for spot in compared if spot.best.action.move is move), key=_obviousness)
    return first_confirmed(kind, number, chain(hardest_first, spots))


def _obviousness(advice: Advice) -> float:
    """It is hardest to hold back with a good hand, and to put chips in with a poor one."""
    view = advice.view
    best, *others = advice.plays
    if view.is_drawing:
        return best.equity - max(play.equity for play in others)
    strength = best.equity * len(view.live)
    return -strength if best.action == view.legal.check_or_fold else strength


def checksum(puzzle: Drill) -> int:
    """An upgrade can change a day's spot, and this tells an answer to the old one from one to the new."""
    return crc32(f"{encode(puzzle.view.cards)} {puzzle.view.pot} {len(puzzle.choices)}".encode())
