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
from games.variant import Limit
from games.variants import VARIANTS

EVERYONE = PLAYERS | OPPONENTS
STACK_IN_SMALL_BETS = 100
TRICKS = {"badugi": ("pat-and-bet", "pat-and-give-up"), "razz": ("best-board",), "baseball": ()}
# A closer match needs more hands to tell skill from luck, and so do big bets.
HANDS = {
    2: {"tight": 19200, "casual": 19200, "best-board": 4800},
    6: {
        "tight": 21600,
        "casual": 9000,
        "best-board": 6000,
        "caller": 1200,
        "always-raise": 2400,
        "pat-and-bet": 1200,
    },
}
USUAL_HANDS, BIG_BET_HANDS = 600, 1600
FULL_TABLE_DEALS = 10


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


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the usual hands")
    parser.add_argument("--player", choices=EVERYONE, default="strong")
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=VARIANTS)
    parser.add_argument("--seats", nargs="+", type=int, choices=(2, 6), default=(2, 6))
    parser.add_argument("--opponents", nargs="+", choices=EVERYONE, default=EVERYONE)
    arguments = parser.parse_args()
    player = EVERYONE[arguments.player]
    thinking: dict[str, list[float]] = {}
    print("| Game | Seats | Opponent | Hands | Big bets per 100 hands | Verdict |\n|---|---|---|---|---|---|")
    for match in matches():
        game, seats, opponent = match
        if game in arguments.games and seats in arguments.seats and opponent in arguments.opponents:
            usual = USUAL_HANDS if VARIANTS[game].limits[0] is Limit.FIXED else BIG_BET_HANDS
            deals = max(30, round(arguments.scale * HANDS[seats].get(opponent, usual) / seats))
            times = thinking.setdefault(game, [])
            results = play(match, player, deals, arguments.seed, times)
            mean, margin = fmean(results), 1.96 * stdev(results) / sqrt(deals)
            verdict = "wins" if mean > margin else "loses" if mean < -margin else "not shown"
            row = (
                f"{game} | {seats} | {opponent} | {deals * seats:,} | {mean:+.1f} ± {margin:.1f} | {verdict}"
            )
            print(f"| {row} |", flush=True)
    print("\n| Game | Decisions | Mean CPU ms | p99 | Slowest | p99 at a full table of callers |")
    print("|---|---|---|---|---|---|")
    for game, times in thinking.items():
        crowded: list[float] = []
        play(
            Match(game, VARIANTS[game].max_seats, "caller"), player, FULL_TABLE_DEALS, arguments.seed, crowded
        )
        usually = f"{len(times):,} | {fmean(times):.1f} | {p99(times):.1f} | {max(times):.0f}"
        print(f"| {game} | {usually} | {p99(crowded):.1f} |", flush=True)


if __name__ == "__main__":
    main()
