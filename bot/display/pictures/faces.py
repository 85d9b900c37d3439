"""How each card is to look: bright or dimmed, and with which marks."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from games.cards import Card, Cards
from games.compare import Rank
from games.variant import Variant


class Face(NamedTuple):
    """One card as it is drawn."""

    card: Card
    dim: bool = False
    wild: bool = False
    stands_for: str = ""
    extra: bool = False
    hidden: bool = False

    def __str__(self) -> str:
        wild = f"wild as {self.stands_for}" if self.stands_for else "wild"
        marks = ", ".join([wild] * self.wild + ["extra"] * self.extra + ["hidden"] * self.hidden)
        return f"{self.card} ({marks})" if marks else str(self.card)


def faces_of(
    cards: Cards,
    variant: Variant,
    counting: Collection[Card] | None = None,
    rank: Rank | None = None,
    extras: Cards = (),
    hidden: Cards = (),
) -> tuple[Face, ...]:
    """With no `counting` cards given, all are bright."""
    stand_ins = dict(rank.halves[0].stand_ins) if rank else {}
    return tuple(
        Face(
            card,
            dim=counting is not None and card not in counting,
            wild=card in variant.wilds,
            stands_for=stand_ins.get(card, ""),
            extra=card in extras,
            hidden=card in hidden,
        )
        for card in cards
    )


def counting_cards(rank: Rank) -> frozenset[Card]:
    return frozenset(card for half in rank.halves for card in half.cards)


def spell_faces(faces: Iterable[Face]) -> str:
    return " ".join(map(str, faces))


def board_name(variant: Variant) -> str:
    return "Board" if variant.board_cards else "Shared"
