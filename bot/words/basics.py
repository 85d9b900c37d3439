"""What a newcomer needs before a game's finer points: how a hand goes, what beats what, and the words."""

from typing import NamedTuple

from games.cards import Cards, parse_cards
from games.language import tr, tr_plural
from games.ranking.badugi import BADUGI, BADUGI_ACES_HIGH
from games.ranking.base import Ranking
from games.ranking.high import High
from games.ranking.low import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER
from games.ranking.omaha import ExactlyTwo
from games.variant import Limit, Variant

_HIGH_HANDS = (
    "8h 7h 6h 5h 4h",
    "10s 10h 10d 10c 4s",
    "Js Jh Jd 6c 6s",
    "Kd Jd 8d 5d 2d",
    "8c 7d 6s 5h 4c",
    "7s 7h 7c Kd 2s",
    "Ks Kh 5d 5c 8s",
    "As Ad Jc 8h 4s",
    "Ac Jd 8s 6h 2c",
)
_FOURS = ("As Ah Ad Ac", "Ks Kh Kd Kc", "Js Jh Jd Jc", "8s 8h 8d 8c")  # At most three ranks are wild.
_LOW_HANDS: dict[Ranking, tuple[str, ...]] = {
    BADUGI: ("4s 3h 2d Ac", "Kd Jc 9s 4h", "3c 2d Ah As", "2h As 7s Ks"),
    BADUGI_ACES_HIGH: ("5s 4h 3d 2c", "Ad Jc 9s 4h", "4c 3d 2h 2s", "3h 2s 7s Ks"),
    ACE_TO_FIVE: ("5c 4d 3h 2s Ac", "8d 6c 4s 3h 2d", "Ks 7h 4c 2d As", "2c 2h 5d 4s 3c"),
    EIGHT_OR_BETTER: ("5c 4d 3h 2s Ac", "7d 6c 4s 3h Ad", "8s 7h 6c 5d 4s"),
    DEUCE_TO_SEVEN: (
        "7c 5d 4h 3s 2c",
        "9d 7c 5s 3h 2d",
        "As 5h 4c 3d 2s",
        "2c 2h 7d 4s 3c",
        "6c 5h 4d 3s 2h",
    ),
}


class Rung(NamedTuple):
    """One hand to look at, and what it counts as."""

    cards: Cards
    name: str
    wilds: Cards = ()  # The other cards count at their printed ranks, even those that can be wild.


class Ladder(NamedTuple):
    """Hands in the order of one ranking, best first."""

    name: str
    rungs: list[Rung]


def how_a_hand_goes(variant: Variant) -> list[str]:
    return [
        _forced_bets(variant),
        *_dealing(variant),
        tr("If all but one fold, that player wins the pot. Otherwise hands are shown, and the best wins."),
    ]


def ladders(variant: Variant) -> list[Ladder]:
    """A half of the pot that goes to a single card has no ladder."""
    found = [Ladder(tr(ranking.name), _rungs(ranking)) for ranking in variant.rankings]
    return [ladder for ladder in found if ladder.rungs]


def glossary(variant: Variant) -> list[str]:
    """Explain the words that this game's rules and buttons use."""
    words = [
        tr("Check: stay in for nothing. Call: match a bet. Raise: make it bigger. Fold: give up the hand."),
        tr("All-in: having bet all your chips. Rank: a card's number or letter. Suit: its sign."),
        tr("Straight: five ranks in a row. Flush: five cards of one suit."),
    ]
    if Limit.FIXED in variant.limits:
        words.append(tr("Fixed limit: bets have a set size, the small bet at first and the big bet later."))
    if variant.draws:
        words.append(tr("Stand pat: keep all your cards at a draw."))
    if variant.bring_in:
        words.append(tr("Complete: raise the bring-in to a whole bet. Board: a player's upcards."))
        words.append(tr("Fifth street: the round in which you get your fifth card."))
        words.append(tr("Open pair: two upcards of one rank."))
    elif not variant.turning:
        words.append(tr("Button: the D that marks the dealer, and moves on every hand."))
    if variant.bring_in or variant.board_cards:
        words.append(tr("Hole card: a face-down card that only you see."))
    if variant.wilds:
        words.append(tr("Wild: a card that stands for any other. The rest are natural."))
    return words


def _forced_bets(variant: Variant) -> str:
    if variant.has_blinds:
        return tr("Two players put in forced bets, the blinds. They start the pot, which everyone plays for.")
    return tr("Everyone puts in a few chips, the ante. They start the pot, which everyone plays for.")


def _dealing(variant: Variant) -> list[str]:
    first, *later = variant.streets
    if variant.turning:
        return [tr(variant.reminder[1])]
    if variant.bring_in:
        return [
            tr_plural(
                "You get {count} card face down, and one face up: your upcard.",
                "You get {count} cards face down, and one face up: your upcard.",
                first.down,
            ),
            tr("The worst upcard must make a small opening bet, the bring-in. Then everyone bets in turn."),
            tr(
                "More cards come one at a time until you have {count}, with bets after each.",
                count=variant.hole_cards,
            ),
        ]
    dealt = tr("You get {count} cards that only you see, and everyone bets in turn.", count=first.down)
    if variant.draws:
        drawing = tr_plural(
            "There is {count} draw, where you may swap cards for new ones. Bets follow it.",
            "There are {count} draws, where you may swap cards for new ones. Bets follow each.",
            len(later),
        )
        return [dealt, drawing]
    return [
        dealt,
        tr("Five shared cards, the board, are turned up: three, one and one, with bets after each."),
    ]


def _rungs(ranking: Ranking) -> list[Rung]:
    if isinstance(ranking, ExactlyTwo):
        ranking = ranking.five_cards
    if isinstance(ranking, High):
        return _high_rungs(ranking)
    hands = map(parse_cards, _LOW_HANDS.get(ranking, ()))
    return [Rung(cards, ranking.describe(ranking.strength(cards))) for cards in hands]


def _high_rungs(ranking: High) -> list[Rung]:
    """Cards are read at their printed ranks, except in five of a kind, which needs a wild one."""
    natural = High()
    rungs = []
    for cards in map(parse_cards, _HIGH_HANDS):
        category, _ = natural.read(natural.strength(cards))
        rungs.append(Rung(cards, tr(natural.category_names[category])))
    if ranking.wilds:
        wild = min(ranking.wilds)
        kind = next(four for four in map(parse_cards, _FOURS) if ranking.wilds.isdisjoint(four))
        rungs.insert(0, Rung((*kind, wild), tr(ranking.category_names[-1]), (wild,)))
    return rungs
