"""Cards as people type them, with or without their suits."""

import re

from games.cards import DECK, Cards, not_a_card, plain_cards, plural, rank_word
from games.errors import CardError, excerpt
from games.odds.hand_range import Places
from games.typed.signs import plain_signs
from games.variant import Variant

RANKS = "23456789tjqka"
# These three are patterns. A suit's symbol is kept apart from its letter, since s may also mean suited.
RANK = f"[{RANKS}]"
SUIT = "[cdhs♣♦♥♠]"
CARD = f"{RANK}(?: ?{SUIT})?"

_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
_RANK_WORDS = {"deuce": "2", "deuces": "22", "trey": "3", "treys": "33"} | {
    word: letter * count
    for rank, letter in enumerate(RANKS, 2)
    for word, count in ((rank_word(rank), 1), (plural(rank), 2))
}
_PLACE = re.compile(rf"({RANK})(?: ?([cdhs]))? ?")
_WRAPPED = re.compile(r"\(([^()]+)\)|\[([^\[\]]+)\]|\{([^{}]+)\}|\"([^\"]+)\"|`([^`]+)`|(?<!\w)'([^']+)'")
# Each space can match in only one place. Otherwise every card would double the time that a refusal takes.
_CARD_LIST = re.compile(rf"{CARD}(?:(?: ?[,.-])? ?{CARD})*")


def tidy(typed: str) -> str:
    """Drops capitals, extra spaces and a phone's full stops, and writes each suit's symbol in one way."""
    plain_cards(typed)  # It refuses what is too long.
    text = re.sub(
        r":[a-z]+:|[^\w\s]", lambda sign: _SYMBOLS.get(plain_cards(sign[0]), sign[0]), plain_signs(typed)
    )
    return " ".join(re.sub(r"(?<=[^\s.,-])\.(?=\s|$)", " ", text).split())


def unwrap(text: str) -> str:
    """Brackets and quotation marks only group cards. One without its partner stays, to be refused."""
    return " ".join(_WRAPPED.sub(lambda match: f" {match[match.lastindex or 0]} ", text).split())


def ranks_in_letters(text: str) -> str:
    return re.sub(r"[a-z]+", lambda word: _RANK_WORDS.get(word[0], word[0]), text).replace("10", "t")


def read_cards(typed: str) -> Places:
    return places_of(ranks_in_letters(unwrap(tidy(typed))))


def places_of(text: str) -> Places:
    """The text is tidy, and its ranks are letters."""
    letters = plain_cards(text)
    places = []
    start = 0
    while start < len(letters):
        match = _PLACE.match(letters, start)
        if not match:
            raise not_a_card(letters[letters.rfind(" ", 0, start) + 1 :])
        cards = cards_of_rank(match[1])
        places.append((cards["cdhs".index(match[2])],) if match[2] else cards)
        start = match.end()
    if text and not _CARD_LIST.fullmatch(text):
        raise CardError(
            "“{typed}” has a sign that is not between two cards. Type cards like As 10h K♦.",
            typed=excerpt(capitals(text)),
        )
    return tuple(places)


def cards_of_rank(letter: str) -> Cards:
    rank = RANKS.index(letter) + 2
    return tuple(card for card in DECK if card.rank == rank)


def capitals(text: str) -> str:
    """Puts ranks in capitals, as players write them. Other words stay as they are."""
    notation = r"(?<![a-z])[2-9tjqkaxcdhsor]+(?![a-z])"
    return re.sub(notation, lambda word: word[0].translate(str.maketrans("tjqka", "TJQKA")), text)


def ignores_suits(variant: Variant) -> bool:
    return all(ranking.ignores_suits for ranking in variant.rankings)


def needs_suits(variant: Variant, typed: str) -> CardError:
    return CardError(
        "Suits matter in {game}, so give each card of “{typed}” its suit, like As or 10h.",
        game=variant.name,
        typed=excerpt(typed.strip()),
    )
