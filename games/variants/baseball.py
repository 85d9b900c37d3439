from dataclasses import replace

from games.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card
from games.ranking.high import High
from games.variant import BringIn, Game, Limit, Street, Variant
from games.variants.streets import seven_card_stud

THREES_AND_NINES_WILD = High(wild_ranks=(3, 9))
_GOAL = "The best high hand wins. Every 3 and 9 is wild, and a face-up 4 earns an extra card."


def lowest_card(card: Card) -> tuple[int, int]:
    """At its printed rank, wild or not, and by this game's own suit order."""
    return -card.rank, (DIAMONDS, HEARTS, CLUBS, SPADES).index(card.suit)


def is_four(card: Card) -> bool:
    return card.rank == 4


SEVEN_CARD = Variant(
    key="baseball",
    name="Baseball",
    reminder=(_GOAL, "Two cards down, four up, one down. The lowest upcard brings in."),
    max_seats=6,
    streets=seven_card_stud(),
    rankings=(THREES_AND_NINES_WILD,),
    codes={Limit.FIXED: "F7BB"},
    bring_in=BringIn(upcard=lowest_card, board=THREES_AND_NINES_WILD, percent_of_small_bet=50),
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
)
