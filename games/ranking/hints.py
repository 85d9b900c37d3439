"""The phrases in which a ranking tells a newcomer about their cards."""

from collections.abc import Callable, Iterable

from games.cards import Card, Cards, spell

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def count_outs(unseen: Cards, helps: Callable[[Card], bool]) -> int:
    return sum(map(helps, unseen))


def say_outs(outs: int, unseen: Cards, verb: str, rest: str) -> str:
    return f"{outs} of {len(unseen)} unseen cards {verb}{'s' * (outs == 1)} {rest}."


def say_repeats(spare: Cards, what: str) -> str:
    return f"; your {listed(spare)} repeat{'s' * (len(spare) == 1)} {what}" if spare else ""


def say_draw(kept: Cards, cards: Cards) -> str:
    if not kept:
        return f"Nothing is worth keeping: draw {NUMBERS[len(cards)]}."
    return f"Keep {spell(card for card in cards if card in kept)} and draw {NUMBERS[len(cards) - len(kept)]}."


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last
