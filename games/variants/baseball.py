from collections.abc import Mapping
from dataclasses import replace

from games.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, parse_ranks, rank_label
from games.errors import SetupError, excerpt
from games.house_rules import HouseRule
from games.ranking.high import High
from games.variant import BringIn, Game, Limit, Street, Variant
from games.variants.streets import seven_card_stud

THREES_AND_NINES_WILD = High(wild_ranks=(3, 9))
_MOST_WILD_RANKS = 3


def lowest_card(card: Card) -> tuple[int, int]:
    """At its printed rank, wild or not, and by this game's own suit order."""
    return -card.rank, (DIAMONDS, HEARTS, CLUBS, SPADES).index(card.suit)


def is_four(card: Card) -> bool:
    return card.rank == 4


def read_wilds(typed: str) -> str:
    ranks = parse_ranks(typed)
    if not 1 <= len(ranks) <= _MOST_WILD_RANKS:
        raise SetupError(
            "The house rule wilds cannot be “{typed}”. Choose one to three ranks, like 2 or 3 9 or J Q K.",
            typed=excerpt(typed),
        )
    return " ".join(map(rank_label, ranks))


def apply_house_rules(variant: Variant, values: Mapping[str, str]) -> Variant:
    ranking = High(wild_ranks=parse_ranks(values["wilds"]))
    return replace(
        variant,
        reminder=(_goal(values["wilds"]), variant.reminder[1]),
        rankings=(ranking,),
        bring_in=replace(_BRING_IN, board=ranking),
    )


def _goal(wilds: str) -> str:
    *first, last = wilds.split()
    ranks = f"{', '.join(first)} and {last}" if first else last
    return f"The best high hand wins. Every {ranks} is wild, and a face-up 4 earns an extra card."


WILDS = HouseRule("wilds", "One to three wild ranks (default: 3 9)", "3 9", parse=read_wilds)
_GOAL = _goal(WILDS.default)
_BRING_IN = BringIn(upcard=lowest_card, board=THREES_AND_NINES_WILD, percent_of_small_bet=50)

SEVEN_CARD = Variant(
    key="baseball",
    name="Baseball",
    reminder=(_GOAL, "Two cards down, four up, one down. The lowest upcard brings in."),
    max_seats=6,
    streets=seven_card_stud(),
    rankings=(THREES_AND_NINES_WILD,),
    codes={Limit.FIXED: "F7BB"},
    bring_in=_BRING_IN,
    burns_first=True,
    earns_extra_card=is_four,
)
FIVE_CARD = replace(
    SEVEN_CARD,
    key="baseball-five",
    name="Five-card Baseball",
    reminder=(_GOAL, "One card down and four up. The lowest upcard brings in."),
    streets=(
        Street("second street", down=1, up=1),
        Street("third street", up=1),
        Street("fourth street", up=1, big_bet=True),
        Street("fifth street", up=1, big_bet=True),
    ),
    codes={Limit.FIXED: "F5BB"},
)
GAME = Game(
    command="baseball",
    name="Baseball",
    option=("cards", "Seven-card or five-card stud (default: seven)"),
    variants={"seven": SEVEN_CARD, "five": FIVE_CARD},
    rules=(
        "Everyone antes. The lowest upcard must bring in, or may complete to the small bet.",
        "Later the best hand showing acts first. The bet doubles in the third round.",
        "Your best five cards play. Five of a kind beats a straight flush; the rest rank as usual.",
    ),
    rulings=(
        "Wilds and extra cards are free, and an extra card that is a 4 earns another.",
        "Only your first upcard counts for the bring-in, at its printed rank. Lowest suit: ♠, then ♣, ♥, ♦.",
        "A flush holds no rank twice. Five wilds are five aces. Wilds tie with natural cards.",
    ),
    example=("6c 7d 8h 3s Td Kc 2h", "Ac Ad 9s Jh 5c 2d Qs"),
    house_rules=(WILDS,),
    apply_house_rules=apply_house_rules,
)
