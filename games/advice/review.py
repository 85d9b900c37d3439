"""A look back at one player's decisions, from what they could see at the time."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from games.actions import Action, Legal
from games.cards import Cards
from games.deck import Deck
from games.hand import Hand
from games.players.drawing import best_keep
from games.players.equity import Forecast
from games.players.strong import strong
from games.stakes import Setup
from games.view import View

_EFFORT = 3  # A figure that a person reads gets more trials than a decision at the table.


class Decision(NamedTuple):
    """One turn of a reviewed hand: what the player did, and what the strong player makes of it."""

    street: str
    action: Action
    legal: Legal
    pot: int  # The part of it that the player can win.
    cards: Cards
    equity: float  # The estimated share of the pot if nobody folds.
    advice: Action  # What the strong player would do.


def decisions_of(setup: Setup, deck: Deck, actions: Iterable[Action], seat: int) -> list[tuple[View, Action]]:
    """Deal a hand again from the top of `deck`, which is left as it is, and collect one seat's turns."""
    hand = Hand(setup, Deck(deck.order, Random(0), deck.reshuffles))
    decisions = []
    for action in actions:
        if hand.actor == seat:
            decisions.append((hand.view(seat), action))
        hand.act(action)
    return decisions


def review(decisions: Iterable[tuple[View, Action]], seed: int = 0) -> list[Decision]:
    rng, reviewed = Random(seed), []
    for view, action in decisions:
        assert view.seat is not None
        forecast = Forecast(view, view.seat, rng, _EFFORT)
        equity, advice = forecast.equity(best_keep(forecast)[1]), strong(view, rng)
        street, pot = view.variant.streets[view.street].name, view.pot_for(view.seat)
        reviewed.append(Decision(street, action, view.legal, pot, view.cards, equity, advice))
    return reviewed
