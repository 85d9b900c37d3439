"""Duplicate deals: one player takes each seat in turn against the same cards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np

from benchmarks.luck import DealtLuck
from games.actions import Action
from games.cards import DECK, Card
from games.deck import Deck
from games.hand import Hand
from games.players import Player
from games.stakes import Setup, set_up, stakes_for
from games.variants import VARIANTS
from games.view import View

_ERRORS_IN_95_PERCENT = 1.96
STACK_IN_SMALL_BETS = 100


class Result(NamedTuple):
    """Big bets per 100 hands, with a 95% interval."""

    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:+.1f} ± {self.margin:.1f}"

    @property
    def verdict(self) -> str:
        return "wins" if self.mean > self.margin else "loses" if self.mean < -self.margin else "not shown"


class Outcome(NamedTuple):
    """What a player won on a deal, in big bets per 100 hands, and measures of luck whose mean is 0."""

    won: float
    luck: list[float]


class SeatedDeck(Deck):
    """A pile for each seat and the board, so that one seat's draw or fold does not change another's cards."""

    def __init__(self, order: Sequence[Card], seats: int) -> None:
        super().__init__(order, Random(0))
        self._piles = [list(order[seat::seats]) for seat in range(seats)]

    def copy(self) -> Self:
        twin = super().copy()
        twin._piles = [pile.copy() for pile in self._piles]
        return twin

    def deal(self, seat: int | None) -> Card:
        return self._piles[0].pop(0) if seat is None else self._piles[seat].pop()

    def burn(self) -> None:
        pass


def table_for(game: str, seats: int) -> Setup:
    stakes = stakes_for(VARIANTS[game])
    return set_up(VARIANTS[game], stakes, [STACK_IN_SMALL_BETS * stakes.small_bet] * seats)


def deal_hand(setup: Setup, name: str) -> Hand:
    """The same name deals the same cards."""
    seats = len(setup.stacks)
    variant = setup.variant
    extra_cards = 4 if variant.earns_extra_card else 0  # Each of the four fours can earn one.
    # Where a pile could run out, the real deck and its reshuffles deal.
    most = variant.hole_cards * (1 + variant.draws) + variant.board_cards + extra_cards
    deck = Deck.shuffled(Random(name))
    return Hand(setup, SeatedDeck(deck.order, seats) if most <= len(DECK) // seats else deck)


def play_deal(setup: Setup, heroes: Sequence[Player], others: Player, name: str) -> dict[Player, Outcome]:
    """Each hero plays every seat of the deal that `name` seeds."""
    luck = DealtLuck(deal_hand(setup, name), name)
    outcomes: dict[Player, list[Outcome]] = {hero: [] for hero in heroes}
    for place in range(len(setup.stacks)):
        for alike, hand in play_hand(deal_hand(setup, name), place, heroes, others, name):
            outcome = Outcome(per_hundred(hand, place), luck.of_seat(place, hand.actions))
            for hero in alike:
                outcomes[hero].append(outcome)
    return {hero: average(by_seat) for hero, by_seat in outcomes.items()}


def play_hand(
    hand: Hand, place: int, heroes: Sequence[Player], others: Player, name: str
) -> Iterator[tuple[Sequence[Player], Hand]]:
    """Plays until the heroes' seat is out of the hand. Heroes who act alike share the hand that results."""
    while (seat := hand.actor) is not None and place in (view := hand.view(seat)).live:
        # A player meets the same luck at the same turn, whatever it sampled before.
        seed = f"{name} {len(hand.actions)}"
        if seat != place:
            hand.act(others(view, Random(seed)))
            continue
        rng = Random(seed)
        choices = defaultdict(list)
        for hero in heroes:
            choices[hero(view, rng)].append(hero)
        action, heroes = choices.popitem()
        for other_action, alike in choices.items():
            branch = hand.copy()
            branch.act(other_action)
            yield from play_hand(branch, place, alike, others, name)
        hand.act(action)
    yield heroes, hand


def per_hundred(hand: Hand, place: int) -> float:
    """Returns the seat's result in big bets per 100 hands."""
    return 100 * (hand.stacks[place] - hand.setup.stacks[place]) / hand.setup.stakes.big_bet


def average(outcomes: Sequence[Outcome]) -> Outcome:
    luck = np.mean([outcome.luck for outcome in outcomes], axis=0)
    return Outcome(fmean(outcome.won for outcome in outcomes), list(luck))


def remembering(player: Player) -> Player:
    """Wraps a player for one deal, so that it thinks once about a spot that several hands reach."""
    decided: dict[object, Action] = {}

    def decide(view: View, rng: Random) -> Action:
        spot = (view.cards, view.log)
        if spot not in decided:
            decided[spot] = player(view, rng)
        return decided[spot]

    return decide


def summarise(deals: Sequence[Outcome]) -> Result:
    """Takes out what luck explains of the results, by least squares. The constant term is what remains."""
    won = np.array([deal.won for deal in deals])
    terms = np.array([[1, *deal.luck] for deal in deals])
    weights = np.linalg.lstsq(terms, won)[0]
    spread = np.std(won - terms @ weights, ddof=np.linalg.matrix_rank(terms))
    error = spread * np.linalg.norm(np.linalg.pinv(terms)[0])
    return Result(float(weights[0]), _ERRORS_IN_95_PERCENT * float(error))
