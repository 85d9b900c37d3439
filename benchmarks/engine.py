"""The engine beside PokerKit: hands a second, evaluations a second, and the time to import.

    python -m benchmarks.engine

Rates are per second of this process's CPU time. Exits with 1 if a target is missed.
"""

import os
import platform
import subprocess
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import harmonic_mean, median
from time import process_time
from typing import Any

import pokerkit

from games import hand
from games.betting import rounds as betting
from games.cards import DECK, Cards, encode
from games.deck import Deck
from games.hand import Hand
from games.players.simple import random_player
from games.ranking import badugi, high, low
from games.stakes import set_up, stakes_for
from games.variants import VARIANTS

# The two take turns, so that a busy spell on the machine slows both.
ROUNDS = 5
PLAY_ROUNDS = 40
STACKS = (1000,) * 6
OUR_HANDS = 300
PEER_HANDS = 40
OUR_EVALUATIONS = 100_000
PEER_EVALUATIONS = 1500

_AUTOMATIONS = tuple(pokerkit.Automation)
_CASH = pokerkit.Mode.CASH_GAME
PEER_GAMES = {
    "badugi": pokerkit.FixedLimitBadugi(_AUTOMATIONS, True, 0, (5, 10), 10, 20, mode=_CASH),
    "razz": pokerkit.FixedLimitRazz(_AUTOMATIONS, True, 1, 3, 10, 20, mode=_CASH),
}
PLAY_TARGETS = {"badugi": 10, "razz": 9}
PEER_RANKINGS = {"badugi": pokerkit.BadugiHand, "razz": pokerkit.RegularLowHand}


def play_ours(key: str, rng: Random) -> None:
    """Shuffles, deals, builds the actor's view for every decision, and pays out."""
    variant = VARIANTS[key]
    game = Hand(set_up(variant, stakes_for(variant), STACKS), Deck.shuffled(rng))
    while game.actor is not None:
        game.act(random_player(game.view(game.actor), rng))


def play_peer(key: str, rng: Random) -> None:
    """Plays as ours does: evenly among the legal moves, with 0 to 4 discards."""
    state = PEER_GAMES[key](STACKS, len(STACKS))
    while state.status:
        if (seat := state.stand_patter_or_discarder_index) is not None:
            state.stand_pat_or_discard(rng.sample(state.hole_cards[seat], rng.randint(0, 4)))
            continue
        moves: list[Callable[[], object]]
        moves = [state.post_bring_in] if state.bring_in_status else [state.fold, state.check_or_call]
        if state.can_complete_bet_or_raise_to():
            moves.append(state.complete_bet_or_raise_to)
        rng.choice(moves)()


def rate(work: Callable[[Any], object], inputs: Sequence[object]) -> float:
    start = process_time()
    for each in inputs:
        work(each)
    return len(inputs) / (process_time() - start)


def empty_caches() -> None:
    for module in (betting, hand, badugi, high, low):
        for cached in vars(module).values():
            if hasattr(cached, "cache_clear"):
                cached.cache_clear()


def distinct_hands(size: int, count: int, rng: Random) -> list[Cards]:
    hands: dict[frozenset[int], Cards] = {}
    while len(hands) < count:
        cards = tuple(rng.sample(DECK, size))
        hands[frozenset(cards)] = cards
    return list(hands.values())


def measure_play(rng: Random) -> dict[str, list[float]]:
    """Times each game from empty caches, and PokerKit's too if it has the game."""
    empty_caches()
    rates: dict[str, tuple[list[float], list[float]]] = {key: ([], []) for key in (*PEER_GAMES, "baseball")}
    for _ in range(PLAY_ROUNDS):
        for key, (ours, peer) in rates.items():
            ours.append(rate(partial(play_ours, key), [rng] * OUR_HANDS))
            if key in PEER_GAMES:
                peer.append(rate(partial(play_peer, key), [rng] * PEER_HANDS))
    return {key: [harmonic_mean(each) for each in both if each] for key, both in rates.items()}


def measure_evaluation(key: str, rng: Random) -> list[float]:
    """Times ours from empty caches, then ours on as many other hands, and then PokerKit's."""
    variant = VARIANTS[key]
    hands = distinct_hands(variant.hole_cards, 2 * OUR_EVALUATIONS, rng)
    parsed = [tuple(pokerkit.Card.parse(encode(cards))) for cards in hands[:PEER_EVALUATIONS]]
    rounds = []
    for _ in range(ROUNDS):
        empty_caches()
        cold = rate(variant.rankings[0].strength, hands[:OUR_EVALUATIONS])
        warm = rate(variant.rankings[0].strength, hands[OUR_EVALUATIONS:])
        rounds.append((cold, warm, rate(PEER_RANKINGS[key].from_game, parsed) if key in PEER_RANKINGS else 0))
    return [median(rates) for rates in zip(*rounds, strict=True)]


def import_seconds(package: str) -> float:
    code = f"from time import process_time as t; start = t(); import {package}; print(t() - start)"
    return median(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(ROUNDS))


def row(name: str, ours: float, beside: float, target: float) -> bool:
    met = ours / beside >= target
    verdict = f"{target:.3g}x {'met' if met else 'MISSED'}"
    print(f"{name:<46}{ours:>11,.0f}{beside:>11,.0f}{ours / beside:>8.2f}x  {verdict}", flush=True)
    return met


def main() -> int:
    warnings.simplefilter("ignore")  # PokerKit warns of every fold that could have been a check.
    rng = Random(1)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"Evaluations: {OUR_EVALUATIONS:,} distinct hands from empty caches (cold), then as many new ones.")
    print(f"{'Per CPU second':<46}{'Ours':>11}{'Beside':>11}{'Ratio':>9}  Target")
    play = measure_play(rng)
    met = [
        row(f"{key} hands, beside PokerKit", play[key][0], play[key][1], PLAY_TARGETS[key])
        for key in PEER_GAMES
    ]
    met.append(row("baseball hands, beside our razz", play["baseball"][0], play["razz"][0], 1 / 3))
    ranking = {key: measure_evaluation(key, rng) for key in (*PEER_RANKINGS, "baseball")}
    for place, caches in enumerate(("cold", "warm")):
        for key in PEER_RANKINGS:
            name = f"{key} evaluations, {caches}, beside PokerKit"
            met.append(row(name, ranking[key][place], ranking[key][2], 30))
        name = f"baseball evaluations, {caches}, beside our razz"
        met.append(row(name, ranking["baseball"][place], ranking["razz"][place], 1 / 3))
    ours = import_seconds("games")
    peer = import_seconds("pokerkit")
    met.append(ours < 0.15)
    print(
        f"import games: {ours:.3f} s (pokerkit: {peer:.3f} s); under 0.15 s {'met' if met[-1] else 'MISSED'}"
    )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
