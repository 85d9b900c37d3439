"""Work out each typed hand's share of the pot."""

from argparse import ArgumentParser, Namespace

from bot.cli.house_rules import add_house_rule_flags, house_rules_from
from bot.display.study import odds_lines, odds_method
from games.advice.odds import odds
from games.cards import Cards, parse_cards
from games.compare import BETWEEN_HANDS, parse_hands
from games.errors import CardError
from games.variants import VARIANTS, find_variant


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"one of {', '.join(VARIANTS)}")
    parser.add_argument(
        "hands",
        metavar="HAND",
        nargs="+",
        help="the cards so far, or in a draw game the cards kept or a whole hand: "
        "As2d3c KhQsJd9c, or As 2d 3c vs Kh Qs Jd 9c",
    )
    parser.add_argument("--board", default="", metavar="CARDS", help="the shared cards so far, like 2h7s9h")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that can no longer come")
    parser.add_argument("--draws", type=int, metavar="N", help="draws left (default: all of them)")
    add_house_rule_flags(parser)


def run(arguments: Namespace) -> int:
    variant = find_variant(arguments.game, house_rules_from(arguments))
    hands = _read_hands(arguments.hands)
    board, dead = parse_cards(arguments.board), parse_cards(arguments.dead)
    result = odds(variant, hands, board=board, dead=dead, draws=arguments.draws)
    print(*odds_lines(hands, board, dead, result), odds_method(result), sep="\n")
    return 0


def _read_hands(words: list[str]) -> tuple[Cards, ...]:
    line = " ".join(words)
    if len(words) == 1 or BETWEEN_HANDS.search(line):  # One line, which the shell may have split.
        return parse_hands(line)
    hands = tuple(map(parse_cards, words))
    if any(len(hand) == 1 for hand in hands):
        raise CardError("I cannot tell where each hand ends. Put vs between hands, and quotes round a board.")
    return hands
