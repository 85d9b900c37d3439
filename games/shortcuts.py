"""The library's ways in, which take a game by its name and cards as typed."""

from collections.abc import Mapping, Sequence
from random import Random

from games.deck import Deck
from games.errors import SetupError
from games.hand import Hand
from games.odds.shares import Odds, odds
from games.stakes import DEFAULT_CAP, set_up, stakes_for
from games.typed.hands import read_deal
from games.typed.names import one_limit, read_game
from games.typed.stakes import read_stakes
from games.variant import Limit


def new_hand(
    game: str,
    stacks: Sequence[int],
    rng: Random,
    *,
    limit: Limit | None = None,
    stakes: tuple[int, int] | str | None = None,
    ante: int | None = None,
    bring_in: int | None = None,
    cap: int | None = DEFAULT_CAP,
    house_rules: Mapping[str, str] | None = None,
) -> Hand:
    """Shuffle and deal. `stakes` are the two bets in fixed limit, and otherwise the two blinds."""
    variant, named_limit = read_game(game, house_rules)
    limit = one_limit(limit, named_limit)
    if isinstance(stakes, str):
        typed = read_stakes(stakes, [variant])
        limit = one_limit(limit, typed.limit)
        stakes = typed.amounts(limit or variant.limits[0])
    for number in (*stacks, *(stakes or ()), ante or 0, bring_in or 0, cap or 0):
        if not isinstance(number, int):
            raise SetupError("Chips are whole numbers, and {number!r} is not one.", number=number)
    agreed = stakes_for(variant, limit, stakes, ante=ante, bring_in=bring_in, cap=cap)
    return Hand(set_up(variant, agreed, stacks), Deck.shuffled(rng))


def hand_odds(
    game: str,
    hands: Sequence[str],
    *,
    board: str = "",
    dead: str = "",
    draws: int | None = None,
    seed: int = 0,
    house_rules: Mapping[str, str] | None = None,
) -> Odds:
    """Finds each hand's share of the pot: exactly where that is quick, or else by sampling from `seed`."""
    variant = read_game(game, house_rules).variant
    deal = read_deal(variant, hands, board, dead)
    return odds(variant, deal.hands, board=deal.board, dead=deal.dead, draws=draws, seed=seed)
