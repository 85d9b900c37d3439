"""Heads-up Hold'em with less luck: scripts play many hands against one hand and one board.

The target cannot see which, so it thinks once about each line. How its hand ranks among them is pure luck.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from benchmarks.matches import Outcome, average, per_hundred, play_hand
from games.cards import DECK, Cards
from games.hand import Hand
from games.history.script import ScriptedDeck
from games.players import Player
from games.players.reading.rating import rating
from games.stakes import Setup

_HANDS = 12  # That each script plays.
_HANDS_TO_RANK = 20
_POWERS = (1, 3, 10)  # Of the target's rank. Only the best few hands win large pots.


def play_redealt(setup: Setup, scripts: Sequence[Player], target: Player, name: str) -> dict[Player, Outcome]:
    variant = setup.variant
    outcomes: dict[Player, list[Outcome]] = {script: [] for script in scripts}
    for place in range(2):
        seed = f"{name} {place}"
        cards = iter(Random(seed).sample(DECK, len(DECK)))
        board = tuple(next(cards) for _ in range(variant.board_cards))
        theirs, *hands = [
            tuple(next(cards) for _ in range(variant.hole_cards)) for _ in range(_HANDS_TO_RANK + 1)
        ]
        luck = _luck(setup, theirs, hands, board)
        for mine in hands[:_HANDS]:
            deck = ScriptedDeck({place: list(mine), 1 - place: list(theirs), None: list(board)})
            for alike, hand in play_hand(Hand(setup, deck), place, scripts, target, seed):
                outcome = Outcome(per_hundred(hand, place), luck)
                for script in alike:
                    outcomes[script].append(outcome)
    return {script: average(played) for script, played in outcomes.items()}


def _luck(setup: Setup, theirs: Cards, hands: list[Cards], board: Cards) -> list[float]:
    """Measures the target's rank on each street. Equal hands share the worth of their ranks."""
    rate = rating(setup.variant)
    luck = []
    dealt = 0
    for street in setup.variant.streets:
        dealt += street.board
        own, *others = (rate(hand, board[:dealt], len(board) - dealt) for hand in (theirs, *hands))
        beaten = sum(other < own for other in others)
        for power in _POWERS:
            worth = [(rank / len(hands)) ** power for rank in range(len(hands) + 1)]
            luck.append(fmean(worth[beaten : beaten + others.count(own) + 1]) - fmean(worth))
    return luck
