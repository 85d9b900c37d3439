"""Ranking typed hands, and saying which wins and why."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.cards import DECK, Cards, parse_cards, refuse_repeats, spell
from games.errors import CardError, UserText
from games.ranking.base import HandRank, Ranking
from games.variant import Variant
from games.variants import find_variant

MAX_HANDS = 10
BETWEEN_HANDS = re.compile(r"(?i)versus|vs?\.?|[/|;\n]")


@dataclass(frozen=True, order=True)
class Rank:
    """A hand in one game. A split game has two `halves`, and the first one orders hands first."""

    halves: tuple[HandRank, ...]

    def __str__(self) -> str:
        return " and ".join(map(str, self.halves))


class Verdict(NamedTuple):
    """Who takes the pot, or one half of it. There are no winners when nobody qualifies."""

    ranking: Ranking
    ranks: tuple[HandRank, ...]
    winners: tuple[int, ...]
    reason: str


def rank_hand(
    game: str, cards: str, board: str = "", *, house_rules: Mapping[str, str] | None = None
) -> Rank:
    """Rank typed cards. The better hand compares greater, and `str()` describes it."""
    variant, hole, shared = find_variant(game, house_rules), parse_cards(cards), parse_cards(board)
    if variant.board_cards and not shared:
        hole, shared = hole[: variant.hole_cards], hole[variant.hole_cards :]
    _check_showdown(variant, hole, shared)
    return rank_cards(variant, hole, shared)


def rank_cards(variant: Variant, hole: Cards, board: Cards = ()) -> Rank:
    return Rank(tuple(ranking.rank(hole, board) for ranking in variant.rankings))


def parse_hands(text: str) -> tuple[Cards, ...]:
    """Two or more typed hands, separated by `vs`, a slash, a bar, a semicolon or a new line."""
    typed = [part for part in BETWEEN_HANDS.split(text) if part.strip(" ,\r")]
    if not 2 <= len(typed) <= MAX_HANDS:
        raise CardError(
            "Give 2 to {most} hands with “vs” between them, like As 2d 3h 4c vs Kc Qd 9h 2s.", most=MAX_HANDS
        )
    return tuple(map(parse_cards, typed))


def compare(variant: Variant, hands: Sequence[Cards], board: Cards = ()) -> tuple[Verdict, ...]:
    """Judge typed hands. Two may hold the same card, since they need not come from one deal."""
    for hole in hands:
        _check_showdown(variant, hole, board)
    return tuple(judge(ranking, hands, board) for ranking in variant.rankings)


def judge(ranking: Ranking, hands: Sequence[Cards], board: Cards) -> Verdict:
    ranks = tuple(ranking.rank(hole, board) for hole in hands)
    runner_up, best = sorted(rank.strength for rank in ranks)[-2:]
    if not best:
        return Verdict(ranking, ranks, (), f"nobody has a {ranking.name}")
    winners = tuple(place for place, rank in enumerate(ranks) if rank.strength == best)
    return Verdict(ranking, ranks, winners, ranking.why(best, runner_up))


def _check_showdown(variant: Variant, hole: Cards, board: Cards) -> None:
    refuse_repeats(hole + board)
    extras = sum(map(variant.earns_extra_card, DECK)) if variant.earns_extra_card else 0
    most = variant.hole_cards + extras
    # A stud hand can be judged from its best five cards alone, and may use one shared card.
    least, count = (5, len(hole + board)) if variant.bring_in else (most, len(hole))
    if not least <= count <= most:
        raise CardError(
            "A hand of {game} has {least} to {most} cards, but “{hand}” has {count}."
            if least < most
            else "A hand of {game} has {most} cards, but “{hand}” has {count}.",
            game=variant.name,
            least=least,
            most=most,
            hand=UserText(spell(hole)),
            count=count,
        )
    if variant.board_cards and not 3 <= len(board) <= variant.board_cards:
        raise CardError(
            "{game} needs a board of 3 to {most} cards, not {count}.",
            game=variant.name,
            most=variant.board_cards,
            count=len(board),
        )
    if variant.draws and board:
        raise CardError("{game} has no board.", game=variant.name)
