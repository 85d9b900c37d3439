"""One class of hands in players' notation: `AKs`, `AAxx`, `AAKKds`, `7532`."""

import re
from itertools import permutations

from games.cards import DECK, Cards
from games.errors import CardError, excerpt
from games.odds.hand_range import BADUGI_SIZE, Pattern, Places, RangePart
from games.typed.cards import (
    RANK,
    RANKS,
    SUIT,
    capitals,
    ignores_suits,
    needs_suits,
    places_of,
)
from games.variant import Variant

# How many suits a hand has two or more of.
_SUITED = {"o": 0, "r": 0, "s": 1, "ss": 1, "ds": 2}
_SUITED_WORDS = {
    "ds": "double[ -]?suited|ds",
    "ss": "single[ -]?suited|ss",
    "s": "suited|(?<= )s",
    "o": "off(?:[ -]?suit(?:ed)?)?|unsuited|o",
    "r": "rainbow|r",
}
SUITEDNESS = "|".join(_SUITED)  # As a pattern.
_CLASS = re.compile(rf"([{RANKS}x]{{2,}})({SUITEDNESS})")
_ONE_SUIT = re.compile(rf"({RANK})({RANK})({SUIT})\3")
_UNKNOWN_CARD = re.compile(rf"x({SUIT})?")
_LETTERED_CARD = re.compile(rf"({RANK})([xyzw]) ?")


def join_suitedness(text: str) -> str:
    """`ak suited` becomes `aks`, and `a k suited` does too."""
    ranks = rf"(?<![a-z\d])((?:[{RANKS}x][ -])+[{RANKS}x]|[{RANKS}x]{{2,}})"
    endings = "|".join(f"(?P<{letters}>{words})" for letters, words in _SUITED_WORDS.items())
    return re.sub(
        rf"{ranks}[ -]?(?:{endings})(?![a-z])",
        lambda match: re.sub("[ -]", "", match[1]) + str(match.lastgroup),
        text,
    )


def read_lettered_suits(variant: Variant, text: str) -> RangePart | None:
    """In `AxKxQyJy`, each letter stands for a suit of its own. Any other text gives None."""
    cards = _LETTERED_CARD.findall(text)
    if not variant.board_cards or _LETTERED_CARD.sub("", text) or len(set(cards)) < max(2, len(cards)):
        return None
    letters = sorted({letter for _, letter in cards})
    if letters == ["x"] and len(cards) < variant.hole_cards:  # Each x could be a card.
        return None
    if variant.hole_cards == 2:
        ending = "s" if len(letters) == 1 else "o"
        pattern = read_pattern(variant, "".join(rank for rank, _ in cards) + ending)
        return RangePart(pattern_name(variant, pattern), (pattern,))
    patterns = []
    for suits in permutations("cdhs", len(letters)):
        suit_of = dict(zip(letters, suits, strict=True))
        patterns.append(read_pattern(variant, " ".join(rank + suit_of[letter] for rank, letter in cards)))
    return RangePart("".join(rank.upper() + letter for rank, letter in cards), tuple(patterns))


def read_pattern(variant: Variant, text: str) -> Pattern:
    """The text is tidy, and its ranks are letters."""
    if variant.hole_cards == 2 and (one_suit := _ONE_SUIT.fullmatch(text)):
        text = one_suit.expand(r"\1\3 \2\3")
    suited = None
    # In “A Ks” the s is a spade, and in “AKs” it is not.
    if match := _CLASS.fullmatch(text):
        text = match[1]
        suited = _SUITED[match[2]]
        if suited and (not variant.board_cards or len(text) < variant.hole_cards):
            raise CardError(
                "I cannot tell which cards of “{typed}” share a suit. Give their suits, like As Ks.",
                typed=excerpt(capitals(match[0])),
            )
    places, unknown = _read_places(variant, text)
    count = len(places) + unknown
    if count > variant.hole_cards and not variant.earns_extra_card:
        raise CardError(
            "A hand of {game} has {most} cards, but “{hand}” has {count}.",
            game=variant.name,
            most=variant.hole_cards,
            hand=excerpt(" ".join([*map(_place_name, places), *"x" * unknown])),
            count=count,
        )
    if variant.board_cards:
        return Pattern(places, variant.hole_cards - len(places), suited)
    if suited is not None and ignores_suits(variant):
        raise not_a_range(match[0] if match else text)
    pattern = Pattern(places, 0, suited)
    if not pattern.is_exact and any(ranking.wants_every_suit for ranking in variant.rankings):
        if len(places) > BADUGI_SIZE or any(len(place) == 1 for place in places):
            raise needs_suits(variant, capitals(text))
        # By A23, a Badugi player means three suits.
        return Pattern(places, 0, suited=0)
    return pattern


def _read_places(variant: Variant, text: str) -> tuple[Places, int]:
    """Returns the cards of which something is known, and how many others were typed as x."""
    if re.fullmatch(rf"(?:{RANK}x ?){{2,}}", text):
        # To ProPokerTools an x after a rank is a suit, and to most players it is a card.
        raise CardError(
            "The x in “{typed}” could be a suit or a card. Type AKs for one suit, or AKxx for other cards.",
            typed=excerpt(capitals(text)),
        )
    # Each x is read as a deuce, so that the signs round it are checked as those round any card are.
    typed_ranks = re.findall(rf"[{RANKS}x]", text)
    try:
        read = places_of(_UNKNOWN_CARD.sub(r"2\1", text))
    except CardError:
        places_of(text)  # Its refusal quotes what was typed.
        raise
    places: list[Cards] = []
    unknown = 0
    for rank, place in zip(typed_ranks, read, strict=True):
        if rank != "x":
            if unknown and variant.earns_extra_card:
                # An unknown card would move the later ones, and only some places are face up.
                raise not_a_range(text)
            places.append(place)
        elif len(place) == 1 and not ignores_suits(variant):
            places.append(tuple(card for card in DECK if card.suit == place[0].suit))
        else:
            unknown += 1
    if not places and not variant.board_cards:
        raise not_a_range(text)
    return tuple(places), unknown


def pattern_name(variant: Variant, pattern: Pattern) -> str:
    """It reads back as the same pattern."""
    names = [*map(_place_name, pattern.places), *"x" * pattern.others]
    if any(len(name) > 1 for name in names):
        return " ".join(names).replace("T", "10")
    ranks = "".join(names)
    if pattern.suited is None or any(ranking.wants_every_suit for ranking in variant.rankings):
        return ranks
    endings = ("o", "s", "ds") if len(ranks) == 2 else ("r", "ss", "ds")
    return ranks + endings[pattern.suited]


def _place_name(place: Cards) -> str:
    rank = RANKS[place[0].rank - 2].upper()
    suit = str(place[0])[-1]
    if len(place) == 1:
        return rank + suit
    return rank if place[0].rank == place[-1].rank else "x" + suit


def ambiguous_hand(text: str, first: str, second: str) -> CardError:
    return CardError(
        "“{typed}” could be “{first}” or “{second}”. Type the one that you mean.",
        typed=excerpt(capitals(text)),
        first=excerpt(capitals(first)),
        second=excerpt(capitals(second)),
    )


def not_a_range(text: str) -> CardError:
    return CardError(
        "“{typed}” is not a range. Type one like QQ+, ATs+, 77-TT or A2s-A5s.", typed=excerpt(capitals(text))
    )
