"""Work out each typed hand's share of the pot."""

from argparse import ArgumentParser, Namespace

from games.cards import parse_cards, spell
from games.compare import parse_hands
from games.odds import odds
from games.variants import VARIANTS, find_variant


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"one of {', '.join(VARIANTS)}")
    parser.add_argument(
        "hands",
        metavar="HAND",
        nargs="+",
        help="the cards so far, or those kept in a draw game: As2d3c KhQsJd9c, or As 2d 3c vs Kh Qs Jd 9c",
    )
    parser.add_argument("--board", default="", metavar="CARDS", help="the shared cards so far")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that can no longer come")
    parser.add_argument("--draws", type=int, metavar="N", help="draws left (default: all of them)")


def run(arguments: Namespace) -> int:
    variant = find_variant(arguments.game)
    # With a "vs" among them, the arguments are one line that the shell split at its spaces.
    line = " ".join(arguments.hands)
    hands = parse_hands(line if "v" in line.lower() else " vs ".join(arguments.hands))
    board, dead = parse_cards(arguments.board), parse_cards(arguments.dead)
    result = odds(variant, hands, board=board, dead=dead, draws=arguments.draws)
    width = max(len(spell(hand)) for hand in hands)
    for hand, share in zip(hands, result.shares, strict=True):
        print(f"{spell(hand):<{width}}  {share:6.1%}")
    if result.exact:
        print(f"{variant.name}: exact.")
    else:
        print(f"{variant.name}: ±{result.margin:.1%} at 95%, from {result.trials:,} sampled deals.")
    return 0
