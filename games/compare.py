"""Ranking typed hands, and saying which wins and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from games.cards import DECK, Cards, refuse_repeats, spell
from games.errors import CardError, UserText
from games.language import Phrase, tr
from games.ranking.base import HandRank, Ranking
from games.typed.hands import read_showdown
from games.typed.names import read_game
from games.variant import Variant

# A result is drawn for each viewer, and again until it fits, and an Omaha hand has 60 ways to be ranked.
_RANKS_REMEMBERED = 256


@dataclass(frozen=True, order=True)
class Rank:
    """A hand in one game. A split game has two `halves`, and the first one orders hands first."""

    halves: tuple[HandRank, ...]

    def __str__(self) -> str:
        return "; ".join(map(str, self.halves))


class Verdict(NamedTuple):
    """Who takes the pot, or one half of it. There are no winners when nobody qualifies."""

    ranking: Ranking
    ranks: tuple[HandRank, ...]
    winners: tuple[int, ...]

    @property
    def reason(self) -> str:
        """Says what decides it, in the current language."""
        if not self.winners:
            # Translators: {ranking} is "low", or another half of a split pot.
            return tr("nobody has a {ranking}", ranking=self.ranking.name)
        runner_up, best = sorted(rank.strength for rank in self.ranks)[-2:]
        return self.ranking.why(best, runner_up)


def rank_hand(
    game: str, cards: str, board: str = "", *, house_rules: Mapping[str, str] | None = None
) -> Rank:
    """Rank typed cards. The better hand compares greater, and `str()` describes it."""
    variant = read_game(game, house_rules).variant
    (hole,), shared = read_showdown(variant, [cards], board)
    if variant.board_cards and not shared:
        hole, shared = hole[: variant.hole_cards], hole[variant.hole_cards :]
    _check_showdown(variant, hole, shared)
    return rank_cards(as_typed(variant, [hole]), hole, shared)


def as_typed(variant: Variant, hands: Sequence[Cards]) -> Variant:
    """Changing wilds are those that the hands' own upcards make, unless the followed rank was given."""
    return variant if variant.followed_rank else variant.after_upcards(variant.upcards_of(hands))


@lru_cache(_RANKS_REMEMBERED)
def rank_cards(variant: Variant, hole: Cards, board: Cards = ()) -> Rank:
    return Rank(tuple(ranking.rank(hole, board) for ranking in variant.rankings))


def compare(variant: Variant, hands: Sequence[Cards], board: Cards = ()) -> tuple[Verdict, ...]:
    """Judge typed hands. Two may hold the same card, since they need not come from one deal."""
    for hole in hands:
        _check_showdown(variant, hole, board)
    return tuple(judge(ranking, hands, board) for ranking in as_typed(variant, hands).rankings)


def judge(ranking: Ranking, hands: Sequence[Cards], board: Cards) -> Verdict:
    ranks = tuple(ranking.rank(hole, board) for hole in hands)
    best = max(rank.strength for rank in ranks)
    if not best:
        return Verdict(ranking, ranks, ())
    winners = tuple(place for place, rank in enumerate(ranks) if rank.strength == best)
    return Verdict(ranking, ranks, winners)


def _check_showdown(variant: Variant, hole: Cards, board: Cards) -> None:
    refuse_repeats(hole + board)
    extras = sum(map(variant.earns_extra_card, DECK)) if variant.earns_extra_card else 0
    most = variant.hole_cards + extras
    if variant.goes_by_deal_order and not variant.followed_rank and len(hole) != most:
        raise CardError(
            "In {game} it matters which cards are face up. Type all {most} of “{hand}” in the order dealt.",
            game=variant.name,
            most=most,
            hand=UserText(spell(hole)),
        )
    if variant.has_upcards:
        # A stud hand can be judged from its best five cards alone, and may use one shared card.
        least = 5
        count = len(hole + board)
    else:
        least = most
        count = len(hole)
    if not least <= count <= most:
        raise CardError(
            Phrase("A hand of {game} has {least} to {most} cards, but “{hand}” has {count}.")
            if least < most
            else Phrase("A hand of {game} has {most} cards, but “{hand}” has {count}."),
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
