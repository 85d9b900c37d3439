"""Playing cards, as a page draws and names them."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from markupsafe import Markup

from bot.web.page.rendering import render
from bot.words.seat import hole_cards
from games.cards import UNKNOWN, Card, Cards, rank_label, rank_word
from games.language import Language, Phrase, current_language, tr
from games.variant import Variant
from games.view import View

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_NAMES = (
    # Translators: this and its like are read aloud by a screen reader. {rank} is a word, such as "king".
    Phrase("{rank} of clubs"),
    Phrase("{rank} of diamonds"),
    Phrase("{rank} of hearts"),
    Phrase("{rank} of spades"),
)


class CardLook(StrEnum):
    """What is special about a card. The values are classes in the style sheet."""

    WILD = "wild"
    PRIVATE = "private"  # In stud, only its owner can see it.
    UNUSED = "unused"
    DRAWN = "drawn"


_REMARKS = {
    # Translators: this and its like are read aloud by a screen reader, after the name of a card.
    CardLook.WILD: Phrase("wild card"),
    CardLook.PRIVATE: Phrase("hidden from the others"),
    CardLook.UNUSED: Phrase("does not play"),
    CardLook.DRAWN: Phrase("just drawn"),
}


def card_html(card: Card, *looks: CardLook) -> Markup:
    return _card_html(card, looks, current_language())


def cards_html(
    variant: Variant, cards: Iterable[Card], *, private: Cards = (), playing: Cards | None = None
) -> tuple[Markup, ...]:
    """If the cards that are `playing` are given, the rest are dimmed."""
    wilds = variant.wilds
    language = current_language()
    drawn = []
    for card in cards:
        looks = []
        if card in wilds:
            looks.append(CardLook.WILD)
        if card in private:
            looks.append(CardLook.PRIVATE)
        if playing is not None and card not in playing:
            looks.append(CardLook.UNUSED)
        drawn.append(_card_html(card, tuple(looks), language))
    return tuple(drawn)


def own_cards_html(view: View) -> tuple[Markup, ...]:
    """The hidden cards are marked only in a game that also has upcards."""
    private = hole_cards(view)
    return cards_html(view.variant, view.cards, private=() if private == view.cards else private)


@lru_cache(1024)
def _card_html(card: Card, looks: tuple[CardLook, ...], language: Language) -> Markup:
    """The language is part of the cache's key, since a card's name is translated."""
    remarks = [tr(_REMARKS[look]) for look in looks]
    if card == UNKNOWN:
        return render("card", looks=looks, name=", ".join([tr("face-down card"), *remarks]), rank="")
    name = ", ".join([tr(_NAMES[card.suit], rank=rank_word(card.rank)), *remarks])
    return render(
        "card", looks=looks, name=name, rank=rank_label(card.rank), suit=_SUITS[card.suit], code=repr(card)
    )
