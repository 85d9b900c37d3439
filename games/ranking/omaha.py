"""Omaha's rule: exactly two hole cards and three from the board."""

from itertools import combinations

from games.cards import Card, Cards
from games.ranking.base import Ranking


class ExactlyTwo(Ranking):
    def __init__(self, ranking: Ranking) -> None:
        self.name = ranking.name
        self.wilds = ranking.wilds
        self.five_cards = ranking

    def strength(self, hole: Cards, board: Cards = ()) -> int:
        return max(map(self.five_cards.strength, self._hands(hole, board)))

    def read(self, strength: int) -> tuple[str, tuple[int, ...]]:
        return self.five_cards.read(strength)

    def describe(self, strength: int) -> str:
        return self.five_cards.describe(strength)

    def stand_ins(self, cards: Cards, strength: int) -> tuple[tuple[Card, str], ...]:
        return self.five_cards.stand_ins(cards, strength)

    def counting_cards(self, hole: Cards, board: Cards, strength: int) -> Cards:
        return max(self._hands(hole, board), key=self.five_cards.strength)

    @staticmethod
    def _hands(hole: Cards, board: Cards) -> list[Cards]:
        shared = list(combinations(board, min(3, len(board))))
        return [two + three for two in combinations(hole, 2) for three in shared]
