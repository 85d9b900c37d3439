"""How much a player wins on duplicate deals, and how long it thinks."""

from argparse import ArgumentParser
from collections.abc import Iterator
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import NamedTuple

from benchmarks.matches import Outcome, play_deal, remembering, summarise, table_for
from benchmarks.opponents import OPPONENTS
from games.actions import Action
from games.players import PLAYERS, Player
from games.players.strong.player import sampler, untrained
from games.variant import Limit
from games.variants import VARIANTS
from games.view import View

EVERYONE = PLAYERS | OPPONENTS | {"sampler": sampler, "untrained": untrained}
TRICKS = {"badugi": ("pat-and-bet", "pat-and-give-up"), "razz": ("best-board",), "baseball": ()}
# A closer match needs more hands to tell skill from luck, and so do big bets.
HANDS = {
    2: {"tight": 12000, "casual": 8000, "best-board": 2000},
    6: {
        "tight": 9000,
        "sampler": 9000,
        "casual": 2400,
        "best-board": 2400,
        "caller": 360,
        "always-raise": 600,
        "pat-and-bet": 600,
    },
}
USUAL_HANDS = 300
BIG_BET_HANDS = 600
FULL_TABLE_DEALS = 10


class Match(NamedTuple):
    game: str
    seats: int
    opponent: str


def matches() -> Iterator[Match]:
    for game, tricks in TRICKS.items():
        for seats in (2, 6):
            for opponent in ("random", "caller", "always-raise", "tight", "casual", "sampler", *tricks):
                yield Match(game, seats, opponent)
    for game in VARIANTS:
        if game not in TRICKS:
            yield from (Match(game, 2, "random"), Match(game, 2, "caller"))


def play(match: Match, player: Player, deals: int, seed: int, thinking: list[float]) -> list[Outcome]:
    """Returns each deal's outcome, and adds each decision's CPU ms to `thinking`."""

    def timed(view: View, rng: Random) -> Action:
        started = process_time()
        action = player(view, rng)
        thinking.append(1000 * (process_time() - started))
        return action

    setup = table_for(match.game, match.seats)
    name = " ".join(map(str, (seed, *match)))
    opponent = EVERYONE[match.opponent]
    return [
        play_deal(setup, [timed], remembering(opponent), f"{name} {deal}")[timed] for deal in range(deals)
    ]


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the usual hands")
    parser.add_argument("--player", choices=EVERYONE, default="untrained")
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
            result = summarise(play(match, player, deals, arguments.seed, times))
            print(
                f"| {game} | {seats} | {opponent} | {deals * seats:,} | {result} | {result.verdict} |",
                flush=True,
            )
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
