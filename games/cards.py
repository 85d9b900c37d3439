"""Cards, and reading them as people type them."""

import re
from collections.abc import Iterable, Sequence

from games.errors import CardError, UserText
from games.language import Phrase

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
MAX_TYPED_LENGTH = 500

_RANK_LETTERS = "23456789TJQKA"
_RANK_WORDS = (
    # Translators: "ace" to "king" are ranks, as in "king-high straight" and "seven-low". Use no article.
    Phrase("ace"),
    Phrase("two"),
    Phrase("three"),
    Phrase("four"),
    Phrase("five"),
    Phrase("six"),
    Phrase("seven"),
    Phrase("eight"),
    Phrase("nine"),
    Phrase("ten"),
    Phrase("jack"),
    Phrase("queen"),
    Phrase("king"),
)
_RANK_PLURALS = (
    # Translators: "aces" to "kings" are ranks, as in "pair of kings" and "three sixes". Use no article.
    Phrase("aces"),
    Phrase("twos"),
    Phrase("threes"),
    Phrase("fours"),
    Phrase("fives"),
    Phrase("sixes"),
    Phrase("sevens"),
    Phrase("eights"),
    Phrase("nines"),
    Phrase("tens"),
    Phrase("jacks"),
    Phrase("queens"),
    Phrase("kings"),
)
_SUIT_LETTERS = "cdhs"
_SUIT_SYMBOLS = "♣♦♥♠"


class Card(int):
    """A card as a number from 0 (2♣) to 51 (A♠), so that it can index a lookup table."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self // 4 + 2

    @property
    def low_rank(self) -> int:
        """This is the rank in games where aces are low."""
        return 1 if self.rank == ACE else self.rank

    @property
    def suit(self) -> int:
        return self % 4

    def __repr__(self) -> str:
        return "??" if self == UNKNOWN else _RANK_LETTERS[self.rank - 2] + _SUIT_LETTERS[self.suit]

    def __str__(self) -> str:
        return "??" if self == UNKNOWN else rank_label(self.rank) + _SUIT_SYMBOLS[self.suit]


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(number) for number in range(52))
UNKNOWN = Card(52)
_BY_CODE = {repr(card): card for card in (*DECK, UNKNOWN)}
_CODES = tuple(_BY_CODE)


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 2) % 13 * 4 + suit]


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else _RANK_LETTERS[(rank - 2) % 13]


def rank_word(rank: int) -> Phrase:
    return _RANK_WORDS[(rank - 1) % 13]


def plural(rank: int) -> Phrase:
    return _RANK_PLURALS[(rank - 1) % 13]


def known(cards: Iterable[Card]) -> Cards:
    return tuple([card for card in cards if card != UNKNOWN])


def spell(cards: Iterable[Card]) -> str:
    """Writes cards for people to read, as `A♠ 10♥`."""
    return " ".join(map(str, cards))


def encode(cards: Iterable[Card]) -> str:
    """Writes cards for a file, as `AsTh`."""
    return "".join([_CODES[card] for card in cards])


def decode(text: str) -> Cards:
    """Reads what `encode` writes. Unlike `parse_cards`, it is strict and allows `??`."""
    try:
        return tuple(_BY_CODE[text[start : start + 2]] for start in range(0, len(text), 2))
    except KeyError as error:
        raise CardError(
            "{typed!r} is not a card. Write cards like As, Th or ??.", typed=UserText(error.args[0])
        ) from None


# Phones add a variation selector to a suit, and Discord may send an emoji by its name.
_SUIT_SPELLINGS = {
    "c": r"[♣♧]|:clubs:",
    "d": r"[♦♢]|:diamonds:",
    "h": r"[♥♡❤]|:hearts?:",
    "s": r"[♠♤]|:spades:",
}
_SEPARATORS = re.compile(r"[\s,.\-\[\]()\"'“”‘’`\u200b\ufe0e\ufe0f]+")
_TYPED_CARD = re.compile(r"(10|[2-9tjqka]) ?([cdhs]) ?")


def plain_cards(text: str) -> str:
    """Rewrites typed cards in lower case, with suits as letters and single spaces for separators."""
    if len(text) > MAX_TYPED_LENGTH:
        raise CardError(
            "That is too long to be cards: the limit is {limit} characters.", limit=MAX_TYPED_LENGTH
        )
    plain = text.lower()
    for letter, spellings in _SUIT_SPELLINGS.items():
        plain = re.sub(spellings, letter, plain)
    return _SEPARATORS.sub(" ", plain).strip()


def not_a_card(text: str) -> CardError:
    """The refusal names the first word of the text."""
    return CardError(
        "“{typed}” is not a card. Type cards like As, 10h or K♦.", typed=UserText(text.split()[0][:12])
    )


def parse_cards(text: str) -> Cards:
    """Read `As`, `as`, `A♠`, `10h`, `Th` or emoji suits, with spaces, commas or nothing between."""
    plain = plain_cards(text)
    cards = []
    while plain:
        match = _TYPED_CARD.match(plain)
        if not match:
            raise not_a_card(plain)
        cards.append(_BY_CODE[match[1].replace("10", "t").upper() + match[2]])
        plain = plain[match.end() :]
    refuse_repeats(cards)
    return tuple(cards)


_RANK_SPELLINGS = {"t": 10, "deuce": 2, "deuces": 2, "trey": 3, "treys": 3} | {
    spelling: rank
    for rank in range(2, ACE + 1)
    for spelling in (rank_label(rank).lower(), f"{rank_label(rank).lower()}s", rank_word(rank), plural(rank))
}
_TYPED_RANK = re.compile("|".join(sorted(_RANK_SPELLINGS, key=len, reverse=True)))


def parse_ranks(text: str) -> tuple[int, ...]:
    """Reads `3 9`, `3s & 9s`, `J,Q,K` or `deuces`, lowest first. If any part is no rank, it returns none."""
    plain = re.sub(r"['’]|\b(and|wild)\b", "", text.lower())
    words = re.findall(r"\w+", plain)
    if len(text) > MAX_TYPED_LENGTH or any(_TYPED_RANK.sub("", word) for word in words):
        return ()
    return tuple(sorted({_RANK_SPELLINGS[rank] for word in words for rank in _TYPED_RANK.findall(word)}))


def refuse_repeats(cards: Sequence[Card]) -> None:
    for position, card in enumerate(cards):
        if card != UNKNOWN and card in cards[:position]:
            raise CardError("{card} is there twice, and a deck has only one.", card=card)
