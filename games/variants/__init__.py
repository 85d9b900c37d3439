"""The registry. Commands, help and menus list the games in this order."""

import copyreg
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from games.errors import SetupError, excerpt
from games.house_rules import read_house_rules
from games.variant import Game, HouseRules, Variant
from games.variants import (
    acefive,
    badacey,
    badeucy,
    badugi,
    baseball,
    fivecard,
    holdem,
    lowball,
    omaha,
    razz,
    stud,
)

GAMES: tuple[Game, ...] = (
    badugi.GAME,
    razz.GAME,
    baseball.GAME,
    holdem.GAME,
    omaha.GAME,
    stud.GAME,
    lowball.GAME,
    fivecard.GAME,
    badacey.GAME,
    badeucy.GAME,
    acefive.GAME,
)
VARIANTS: dict[str, Variant] = {variant.key: variant for game in GAMES for variant in game.variants.values()}


def variant_of(key: str, house_rules: HouseRules | Mapping[str, str] = ()) -> Variant:
    """Finds the variant with these house rules, which may be as typed, in any order, and include defaults."""
    if key not in VARIANTS:
        raise no_such_game(key)
    stock = VARIANTS[key]
    if not house_rules:
        return stock
    chosen = read_house_rules(stock.name, game_of(stock).house_rules_for(stock), dict(house_rules))
    return _with_house_rules(stock, tuple(sorted(chosen.items()))) if chosen else stock


def game_of(variant: Variant) -> Game:
    return next(game for game in GAMES if VARIANTS[variant.key] in game.variants.values())


@lru_cache(256)
def _with_house_rules(stock: Variant, house_rules: HouseRules) -> Variant:
    game = game_of(stock)
    rules = {rule.name: rule for rule in game.house_rules}
    values = {name: rule.default for name, rule in rules.items()} | dict(house_rules)
    labels = tuple(rules[name].label_for(value) for name, value in house_rules)
    return replace(game.apply_house_rules(stock, values), house_rules=house_rules, house_rule_labels=labels)


def no_such_game(name: str) -> SetupError:
    return SetupError(
        "There is no game called “{typed}”. Choose from {choices}.",
        typed=excerpt(name.strip()),
        choices=", ".join(VARIANTS),
    )


def _unpickled(key: str, house_rules: HouseRules, followed_rank: int | None) -> Variant:
    return variant_of(key, house_rules).following(followed_rank)


# A view sent to another process finds the same variant there, with its warm caches.
copyreg.pickle(
    Variant, lambda variant: (_unpickled, (variant.key, variant.house_rules, variant.followed_rank))
)
