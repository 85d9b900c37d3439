"""Which games a table deals: one, a rotation, or the dealer's choice."""

from functools import cache
from typing import NamedTuple

from bot.tables.errors import TableError
from games.house_rules import letters
from games.language import Phrase, tr
from games.typed.lists import read_games
from games.typed.names import one_limit
from games.variant import HouseRules, Limit, Variant
from games.variants import GAMES, VARIANTS, game_of, variant_of
from games.variants.nicknames import ROTATIONS

HOUSE_RULES = {rule.name: rule for game in GAMES for rule in game.house_rules}
DEALERS_CHOICE = Phrase("dealer's choice")


class Offer(NamedTuple):
    """A game at one limit."""

    key: str
    limit: Limit
    house_rules: HouseRules = ()

    @property
    def variant(self) -> Variant:
        return variant_of(self.key, self.house_rules)


def offer(variant: Variant, limit: Limit | None = None) -> Offer:
    return Offer(variant.key, limit or variant.limits[0], variant.house_rules)


def with_house_rules(variant: Variant, rules: HouseRules) -> Variant:
    """Under those of the rules that are its game's. Of two values for one rule, the later counts."""
    own = {rule.name for rule in game_of(variant).house_rules_for(variant)}
    return variant_of(
        variant.key, {name: value for name, value in (*variant.house_rules, *rules) if name in own}
    )


def games_that_fit(seats: int) -> tuple[Offer, ...]:
    return tuple(offer(variant) for variant in VARIANTS.values() if variant.max_seats >= seats)


def parse_lineup(text: str) -> tuple[Offer, ...]:
    """A named rotation, or a list like `badugi, razz, no limit hold'em`."""
    return tuple(offer(*game) for game in read_games(text))


def rotation_of(lineup: tuple[Offer, ...]) -> str | None:
    """Name the rotation that has these games at these limits, whatever their house rules."""
    games = [(game.key, game.limit) for game in lineup]
    for name in ROTATIONS:
        if games == [(game.key, game.limit) for game in _rotation(name)]:
            return name
    return None


@cache
def _rotation(name: str) -> tuple[Offer, ...]:
    return parse_lineup(name)


def read_lineup(text: str) -> tuple[Offer, ...] | None:
    """Unlike `parse_lineup`, this takes dealer's choice, which has no lineup."""
    if letters(text) in (letters(DEALERS_CHOICE), letters(tr(DEALERS_CHOICE))):
        return None
    return parse_lineup(text)


def at_limit(games: tuple[Offer, ...], limit: Limit | None) -> tuple[Offer, ...]:
    """A limit that was typed with the stakes takes the place of one game's usual limit."""
    if len(games) > 1:
        if limit not in (None, Limit.FIXED):
            raise TableError(
                "A mix's stakes are its fixed-limit bets, so leave {limit} out of them.", limit=Phrase(limit)
            )
        return games
    (game,) = games
    chosen = None if game == offer(game.variant) else game.limit
    return (offer(game.variant, one_limit(chosen, limit)),)
