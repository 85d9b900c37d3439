"""What the player at the terminal may type, and what it means."""

import re

from bot.tables.errors import TableError
from bot.words.actions import is_free_size, label, named_choices, plain_choices
from games.actions import STAND_PAT, Action, Move, draw, raise_to
from games.advice.discards import suggested_discards
from games.cards import parse_cards
from games.errors import NotAnAmount
from games.typed.bets import read_bet
from games.view import View

_KEYS = {
    Move.FOLD: "f",
    Move.CALL: "c",
    Move.BRING_IN: "b",
    Move.RAISE: "r",
    Move.PAY: "p",
    Move.BUY: "b",
    Move.DECLINE: "n",
}
_WORDS = {
    "fold": "f",
    "check": "c",
    "call": "c",
    "bring in": "b",
    "bet": "r",
    "raise": "r",
    "complete": "r",
    "pay": "p",
    "buy": "b",
    "no": "n",
}


def prompt(view: View) -> str:
    if view.is_drawing:
        cards = "  ".join(f"[{place}] {card}" for place, card in enumerate(view.cards, start=1))
        advice = label(draw(suggested_discards(view)), view.legal)
        return (
            f"Throw which?  {cards}  [p] Stand pat  [s] Suggested: {advice}  [h] Coach  [?] Rules  [q] Quit"
        )
    menu = "  ".join(f"[{key}] {text}" for key, (text, _) in _menu(view).items())
    allowed = view.legal.raise_to
    sizes = f"  or type {allowed[0]:,} to {allowed[-1]:,}" if is_free_size(view.legal) else ""
    if named := named_choices(view):
        sizes += f", or {', '.join(text for text, _ in named)}"
    return f"{menu}{sizes}  [h] Coach  [?] Rules  [q] Quit"


def read_answer(typed: str, view: View) -> Action:
    typed = " ".join(typed.lower().split())
    if view.is_drawing:
        return _read_draw(typed, view)
    for key, (text, action) in _menu(view).items():
        if key == _WORDS.get(typed, typed) or typed == text.lower():
            return action
    if not view.legal.raise_to:
        raise TableError("Type one of the letters in brackets.")
    try:
        return raise_to(read_bet(typed, view))
    except NotAnAmount:
        raise TableError(
            "Type one of the letters in brackets, or an amount like 150, 3bb or 3/4 pot."
        ) from None


def _menu(view: View) -> dict[str, tuple[str, Action]]:
    menu: dict[str, tuple[str, Action]] = {}
    for text, action in plain_choices(view.legal):
        key = _KEYS[action.move]
        menu[key * 2 if key in menu else key] = text, action
    return menu


def _read_draw(typed: str, view: View) -> Action:
    if typed in ("p", "pat", "stand pat"):
        return STAND_PAT
    if typed == "s":
        return draw(suggested_discards(view))
    if not re.fullmatch(r"[\d ,]*", typed):
        return draw(parse_cards(typed))
    places = {int(digit) for digit in typed if digit.isdigit()}
    if not places or not places <= set(range(1, len(view.cards) + 1)):
        raise TableError("Type the numbers of the cards to throw, like 1 3, or p to stand pat.")
    return draw(tuple(view.cards[place - 1] for place in sorted(places)))
