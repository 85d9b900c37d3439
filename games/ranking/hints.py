"""The phrases in which a ranking tells a newcomer about their cards."""

from collections.abc import Callable

from games.cards import Card, Cards, spell
from games.language import Phrase, listed, tr, tr_plural

NUMBERS = (
    "no",
    # Translators: a count of cards, as in "draw one". "two" to "nine" are both counts and ranks.
    Phrase("one"),
    Phrase("two"),
    Phrase("three"),
    Phrase("four"),
    Phrase("five"),
    Phrase("six"),
    Phrase("seven"),
    Phrase("eight"),
    Phrase("nine"),
)


def count_outs(unseen: Cards, helps: Callable[[Card], bool]) -> int:
    return sum(map(helps, unseen))


def say_outs(outs: int, unseen: Cards, hand: str) -> str:
    # Translators: {hand} is a kind of hand, such as "a flush" or "a badugi".
    return tr_plural(
        "{count} of {unseen} unseen cards makes {hand}.",
        "{count} of {unseen} unseen cards make {hand}.",
        outs,
        unseen=len(unseen),
        hand=hand,
    )


def say_repeated_ranks(hand: str, spare: Cards) -> str:
    if not spare:
        return f"{hand}."
    return tr_plural(
        "{hand}; your {cards} repeats a rank.",
        "{hand}; your {cards} repeat a rank.",
        len(spare),
        hand=hand,
        cards=listed(spare),
    )


def say_draw(kept: Cards, cards: Cards) -> str:
    if not kept:
        # Translators: {number} is a count of cards, from "one" to "five".
        return tr("Nothing is worth keeping: draw {number}.", number=NUMBERS[len(cards)])
    # Translators: {number} is a count of cards, from "one" to "five".
    return tr(
        "Keep {cards} and draw {number}.",
        cards=spell(card for card in cards if card in kept),
        number=NUMBERS[len(cards) - len(kept)],
    )
