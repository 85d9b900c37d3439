"""What a page says, offers and gives away, read from its HTML."""

import html
import json
import re

from games.cards import DECK

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
# These are the three ways in which a page can name a card: by its code, its spelling, and aloud.
_CARDS = {
    name: card
    for card in DECK
    for name in (f'"{card!r}"', str(card), f"{_RANKS[card.rank - 2]} of {_SUITS[card.suit]}")
}
_NAMED = re.compile("|".join(map(re.escape, _CARDS)))
_STAND_IN = re.compile(r" as \w+[♠♥♦♣]")  # A wild card can stand for any other, dealt or not.
_BUTTON = re.compile(r'data-send="([^"]*)"[^>]*>(.*?)</button>', re.DOTALL)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def cards_on(markup):
    return {_CARDS[name] for name in _NAMED.findall(_STAND_IN.sub("", markup))}


def buttons_on(markup):
    """Map each label to its message."""
    return {text_of(label): json.loads(html.unescape(message)) for message, label in _BUTTON.findall(markup)}


def commands_on(regions):
    """List the messages of the buttons that send the table a command."""
    buttons = buttons_on(regions.get("controls", "") + regions.get("choice", ""))
    return [message for message in buttons.values() if message["type"] == "submit"]
