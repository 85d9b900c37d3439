"""A list of games and rotations, like `HORSE, badugi`, and completing one as it is typed."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain

from games.errors import SetupError
from games.house_rules import letters
from games.language import tr
from games.typed.names import (
    NamedGame,
    ambiguous_game,
    games_called,
    games_like,
    limit_called,
    may_describe_another,
    nearest,
    unknown_game,
)
from games.typed.signs import has_stray_sign
from games.variants import VARIANTS
from games.variants.nicknames import OTHER_ROTATIONS, ROTATIONS

MAX_GAMES = 15
_LONGEST_LIST = 1000
_MOST_WORDS_IN_A_NAME = 10
_MOST_WORDS_IN_A_LIST = 4 * MAX_GAMES
_ROTATIONS = ROTATIONS | OTHER_ROTATIONS
_SLASH_IN_A_NAME = r"(?<=hi)/lo|(?<=high)/lo|(?<=h)/l\b|/8(?!\W*game)|(?<=\b2)/7|(?<=\ba)/5"
_BETWEEN_GAMES = re.compile(rf"(?i)[,;+&|\n，、]|\b(?:and|then)\b|(?!{_SLASH_IN_A_NAME})/")
_DOUBLED_BREAK = re.compile(r"(?i),\s*(?:and then|and|then)\b|\band then\b|[,;]?\s*\n\s*")
_Games = tuple[NamedGame, ...]


def read_games(typed: str) -> _Games:
    games: _Games = ()
    if len(typed) <= _LONGEST_LIST:
        games = tuple(game for part in _parts(typed) for game in _read_part(part))
    if not 1 <= len(games) <= MAX_GAMES:
        raise SetupError(
            "List 1 to {most} games with commas between, like badugi, razz, stud.", most=MAX_GAMES
        )
    return games


def complete_games(typed: str) -> list[str]:
    """Finishes the list's last name in each way that fits, the likeliest first."""
    *earlier, last = _BETWEEN_GAMES.split(typed[:_LONGEST_LIST])
    start = [part.strip() for part in earlier if letters(part)]
    return [", ".join([*start, name]) for name in dict.fromkeys(_completions(last))]


def _completions(typed: str) -> list[str]:
    english = [*(one.name for one in VARIANTS.values()), *(one for one in ROTATIONS if "," not in one)]
    names = [tr(name) for name in english]
    if not letters(typed):
        return names
    games = [NamedGame(one, limit) for one in VARIANTS.values() for limit in one.limits]
    names += [*english, *map(str, games), *(f"{limit} {variant.name}" for variant, limit in games)]
    spelt_out = " ".join(map(_spell_out_limit, typed.split()))
    begun = [name for name in names if letters(name).startswith(letters(spelt_out))]
    within = [name for name in names if all(_begins_a_word(word, name) for word in spelt_out.split())]
    # Pressing Enter takes the first, so what is already whole must stay what it is.
    whole = [typed.strip()] if _rotation(typed) else [_listed(games) for games in _readings(typed)]
    return [*whole, *begun, *within] or _guesses(typed)


def _spell_out_limit(word: str) -> str:
    """`pl` becomes `pot limit`, and any other word stays as it is."""
    limit = limit_called(word) if len(word) == 2 else None
    return limit or word


def _begins_a_word(typed: str, name: str) -> bool:
    return any(letters(word).startswith(letters(typed)) for word in (*name.split(), *re.split("[ -]", name)))


def _parts(typed: str) -> list[str]:
    parts: list[str] = []
    # A list may end in a comma, and have “and” after one. Any other empty place has lost a name.
    text = _DOUBLED_BREAK.sub(",", typed.strip()).removesuffix(",").removesuffix(";")
    for part in _BETWEEN_GAMES.split(text):
        if not part.strip():
            return []
        # As in “Hold'em, no limit” and “Omaha hi / lo”.
        goes_on = parts and not _readings(part) and games_called(f"{parts[-1]} {part}")
        if goes_on:
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _read_part(typed: str) -> _Games:
    readings = _readings(typed)
    if len(readings) > 1:
        raise ambiguous_game(typed, _listed(readings[0]), _listed(readings[1]))
    if not readings:
        raise unknown_game(typed, _guesses(typed))
    return readings[0]


def _readings(typed: str) -> list[_Games]:
    """Finds up to two ways to read names that only spaces part, among those with the fewest names."""
    if has_stray_sign(typed):
        return []
    words = [word for word in re.sub(r'[()"`“”]', " ", typed.lower()).split() if letters(word)]
    if all(word in VARIANTS for word in words):
        return [tuple(NamedGame(VARIANTS[word]) for word in words)]
    if len(words) > _MOST_WORDS_IN_A_LIST:
        return []

    @cache
    def from_word(start: int) -> list[tuple[_Games, ...]]:
        if start == len(words):
            return [()]
        found = []
        for end in range(start + 1, min(start + _MOST_WORDS_IN_A_NAME, len(words)) + 1):
            name = " ".join(words[start:end])
            is_whole_text = end - start == len(words)
            for first in _one_name(name):
                if is_whole_text or not may_describe_another(name):
                    found += [(first, *rest) for rest in from_word(end)]
        fewest = min(map(len, found), default=0)
        return [names for names in dict.fromkeys(found) if len(names) == fewest][:2]

    return [tuple(chain.from_iterable(names)) for names in from_word(0)]


def _one_name(typed: str) -> list[_Games]:
    rotation = _rotation(typed)
    return [read_games(rotation)] if rotation else [(game,) for game in games_called(typed)]


def _rotation(typed: str) -> str | None:
    wanted = letters(typed).removesuffix("mix")
    return next(
        (games for name, games in _ROTATIONS.items() if wanted in map(letters, (name, tr(name)))), None
    )


def _guesses(typed: str) -> list[str]:
    rotation = nearest(typed, _ROTATIONS)
    return [str(game) for game in games_like(typed)] or ([rotation] if rotation else [])


def _listed(games: Sequence[NamedGame]) -> str:
    return ", ".join(map(str, games))
