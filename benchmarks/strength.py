"""How much the strong player wins on duplicate deals, and how long it thinks."""

from argparse import ArgumentParser
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.opponents import OPPONENTS
from games.deck import Deck
from games.hand import Hand
from games.players import PLAYERS, Player
from games.stakes import set_up, stakes_for
from games.variants import VARIANTS

EVERYONE = PLAYERS | OPPONENTS
STACK_IN_SMALL_BETS = 100
TRICKS = {"badugi": ("pat-and-bet", "pat-and-give-up"), "razz": ("best-board",), "baseball": ()}
# A closer match needs more hands to tell skill from luck.
HANDS = {"random": 600, "caller": 600, "tight": 6000, "casual": 6000, "best-board": 6000}
USUAL_HANDS = 1500


class Match(NamedTuple):
    game: str
    seats: int
    opponent: str


def matches() -> Iterator[Match]:
    for game, tricks in TRICKS.items():
        for seats in (2, 6):
            for opponent in ("random", "caller", "always-raise", "tight", "casual", *tricks):
                yield Match(game, seats, opponent)
    for game in VARIANTS:
        if game not in TRICKS:
            yield from (Match(game, 2, "random"), Match(game, 2, "caller"))


def play(match: Match, player: Player, deals: int, seed: int, thinking: list[float]) -> list[float]:
    """Each deal's big bets per 100 hands, with `player` taking every seat in turn against the same cards."""
    variant, opponent = VARIANTS[match.game], EVERYONE[match.opponent]
    stakes = stakes_for(variant)
    stack = STACK_IN_SMALL_BETS * stakes.small_bet
    setup, results = set_up(variant, stakes, [stack] * match.seats), []
    for deal in range(deals):
        won, name = 0, f"{seed} {match.game} {match.seats} {match.opponent} {deal}"
        for hero in range(match.seats):
            hand = Hand(setup, Deck.shuffled(Random(name)))
            rngs = [Random(f"{name} {seat}") for seat in range(match.seats)]
            while (seat := hand.actor) is not None:
                view, started = hand.view(seat), process_time()
                action = (player if seat == hero else opponent)(view, rngs[seat])
                if seat == hero:
                    thinking.append(1000 * (process_time() - started))
                hand.act(action)
            won += hand.stacks[hero] - stack
        results.append(100 * won / match.seats / stakes.big_bet)
    return results


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the usual hands")
    parser.add_argument("--player", choices=EVERYONE, default="strong")
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=VARIANTS)
    parser.add_argument("--seats", nargs="+", type=int, choices=(2, 6), default=(2, 6))
    parser.add_argument("--opponents", nargs="+", choices=EVERYONE, default=EVERYONE)
    arguments = parser.parse_args()
    thinking: dict[str, list[float]] = {}
    print("| Game | Seats | Opponent | Hands | Big bets per 100 hands | Verdict |\n|---|---|---|---|---|---|")
    for match in matches():
        game, seats, opponent = match
        if game in arguments.games and seats in arguments.seats and opponent in arguments.opponents:
            deals = max(30, round(arguments.scale * HANDS.get(opponent, USUAL_HANDS) / seats))
            times = thinking.setdefault(game, [])
            results = play(match, EVERYONE[arguments.player], deals, arguments.seed, times)
            mean, margin = fmean(results), 1.96 * stdev(results) / sqrt(deals)
            verdict = "wins" if mean > margin else "loses" if mean < -margin else "not shown"
            row = (
                f"{game} | {seats} | {opponent} | {deals * seats:,} | {mean:+.1f} ± {margin:.1f} | {verdict}"
            )
            print(f"| {row} |", flush=True)
    print("\n| Game | Decisions | Mean CPU ms | p99 | Slowest |\n|---|---|---|---|---|")
    for game, times in thinking.items():
        p99 = quantiles(times, n=100)[-1]
        print(f"| {game} | {len(times):,} | {fmean(times):.1f} | {p99:.1f} | {max(times):.0f} |")


if __name__ == "__main__":
    main()
