"""The registry. Commands, help and menus list the games in this order."""

from games.errors import SetupError
from games.variant import Game, Variant
from games.variants import badacey, badeucy, badugi, baseball, fivecard, holdem, lowball, omaha, razz, stud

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
)
VARIANTS: dict[str, Variant] = {variant.key: variant for game in GAMES for variant in game.variants.values()}


def find_variant(name: str) -> Variant:
    """By key or by name, ignoring case, spaces and punctuation."""
    wanted = _letters(name)
    for variant in VARIANTS.values():
        if wanted in (_letters(variant.key), _letters(variant.name)):
            return variant
    raise SetupError(f"There is no game called “{name.strip()[:40]}”. Choose from {', '.join(VARIANTS)}.")


def game_of(variant: Variant) -> Game:
    return next(game for game in GAMES if variant in game.variants.values())


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
