"""One game and its limit, by any name that players use and in any order: `PLO8`, `holdem no limit`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from games.errors import SetupError, UserText, excerpt
from games.house_rules import letters
from games.language import alternatives, tr
from games.typed.signs import has_stray_sign
from games.variant import Limit, Variant
from games.variants import VARIANTS, no_such_game, variant_of
from games.variants.nicknames import DESCRIPTIONS, NAMES, SHORT_FORMS, SPELLINGS

_LONGEST_NAME = 60
_NEAR = 0.75  # How alike a misspelling must be, from 0 to 1.
_SHORTEST_MENDED = 4  # A shorter word is near too many others.
_LIMITS = {
    "nl": Limit.NO_LIMIT,
    "pl": Limit.POT,
    "hpl": Limit.HALF_POT,
    "fl": Limit.FIXED,
    "kl": Limit.KOREAN,
}
_LIMIT_SPELLINGS = {
    "nl": "nl nolimit 노리밋 노리미트 sinlímite sinlimite",
    "pl": "pl pot potlimit 팟 팟리밋 팟리미트 límitedebote limitedebote",
    "hpl": "hpl halfpot halfpotlimit 하프팟 하프팟리밋",
    "fl": "fl limit fixed fixedlimit 리밋 리미트 픽스드리밋 límitefijo limitefijo",
    "kl": "koreanbetting",
}
_Words = frozenset[str]
_WORDS: dict[str, _Words] = {
    spelling: frozenset([word])
    for word, spellings in (SPELLINGS | _LIMIT_SPELLINGS).items()
    for spelling in spellings.split()
} | {short: frozenset(words.split()) for short, words in SHORT_FORMS.items()}


class NamedGame(NamedTuple):
    """A game, and its limit if one was named."""

    variant: Variant
    limit: Limit | None = None

    def __str__(self) -> str:
        if not self.limit:
            return tr(self.variant.name)
        # Translators: as in "pot limit Omaha". Players type it back, so only reorder the two.
        return tr("{limit} {game}", limit=tr(self.limit.label), game=self.variant.name)


def read_game(typed: str, house_rules: Mapping[str, str] | None = None) -> NamedGame:
    games = games_called(typed)
    if len(games) > 1:
        raise ambiguous_game(typed, games[0], games[1])
    if not games:
        raise unknown_game(typed, games_like(typed))
    return games[0]._replace(variant=variant_of(games[0].variant.key, house_rules or ()))


def games_called(typed: str) -> list[NamedGame]:
    """Lists every reading of a name."""
    if has_stray_sign(typed):
        return []
    text = letters(typed)
    if len(text) > _LONGEST_NAME:
        return []
    readings = [
        (variant, [limit for word, limit in _LIMITS.items() if word in words])
        for words in _split(text, _own_spellings())
        for variant in VARIANTS.values()
        if _is_name_of(variant, words)
    ]
    # “Pot limit” can also be split into two limits, which is not what was meant.
    fewest = min((len(limits) for _, limits in readings), default=0)
    games = {
        NamedGame(variant, limit)
        for variant, limits in readings
        if len(limits) == fewest
        for limit in limits or (None,)
    }
    return sorted(games, key=str)


def games_like(typed: str) -> list[NamedGame]:
    """Guesses what a misspelt name may have meant."""
    spellings = [*_WORDS, *(spelling for spelling, _ in _own_spellings())]
    words = re.findall(r"[^\s-]+", typed[:_LONGEST_NAME])
    mended = ""
    for word in words:
        meant = nearest(word, spellings) if len(word) >= _SHORTEST_MENDED else None
        mended += meant or word
    return games_called(mended) or games_called(nearest(typed, spellings) or "")


def may_describe_another(typed: str) -> bool:
    """Such a name, like “triple draw”, is no game of its own when another name stands beside it."""
    return any(
        words <= {*description.split(), *_LIMITS}
        for words in _split(letters(typed)[:_LONGEST_NAME], ())
        for description in DESCRIPTIONS
    )


def limit_called(typed: str) -> Limit | None:
    """Finds the limit, if that is all that the text names."""
    if has_stray_sign(typed):
        return None
    text = letters(typed)
    for word, limit in _LIMITS.items():
        if text in (*_LIMIT_SPELLINGS[word].split(), letters(tr(limit.label))):
            return limit
    return None


def one_limit(first: Limit | None, second: Limit | None) -> Limit | None:
    """A limit can be named in two places, and they must agree."""
    if first and second and first != second:
        raise SetupError(
            "That asks for both {first} and {second}. Choose one.", first=tr(first), second=tr(second)
        )
    return first or second


def nearest(typed: str, spellings: Iterable[str]) -> str | None:
    """Finds the spelling that a slip of the finger would explain."""
    by_letters = {letters(spelling): spelling for spelling in spellings}
    close = get_close_matches(letters(typed[:_LONGEST_NAME]), by_letters, 1, _NEAR)
    return by_letters[close[0]] if close else None


def ambiguous_game(typed: str, first: object, second: object) -> SetupError:
    return SetupError(
        "“{typed}” could be “{first}” or “{second}”. Type the one that you mean.",
        typed=excerpt(typed.strip()),
        first=UserText(first),
        second=UserText(second),
    )


def unknown_game(typed: str, guesses: Sequence[object]) -> SetupError:
    if has_stray_sign(typed):
        return SetupError(
            "“{typed}” has a sign that I cannot read. Name a game like badugi or pot limit Omaha.",
            typed=excerpt(typed.strip()),
        )
    if guesses:
        return SetupError(
            "There is no game called “{typed}”. Did you mean {meant}?",
            typed=excerpt(typed.strip()),
            meant=alternatives(guesses),
        )
    return no_such_game(typed)


def _own_spellings() -> tuple[tuple[str, str], ...]:
    """Whatever is shown for a game or a limit, in English or the current language, can be typed back."""
    games = ((name, key) for key, one in VARIANTS.items() for name in (key, one.name, tr(one.name)))
    limits = ((tr(limit.label), word) for word, limit in _LIMITS.items())
    return tuple(dict.fromkeys((letters(name), word) for name, word in (*games, *limits)))


@lru_cache(1 << 12)
def _split(text: str, own: tuple[tuple[str, str], ...]) -> frozenset[_Words]:
    """Finds every set of words that these letters spell. `own` has more spellings, of keys and limits."""
    if not text:
        return frozenset([frozenset()])
    return frozenset(
        words | rest
        for spelling, words in (*_WORDS.items(), *((name, frozenset([key])) for name, key in own))
        if text.startswith(spelling)
        for rest in _split(text[len(spelling) :], own)
    )


def _is_name_of(variant: Variant, words: _Words) -> bool:
    names, optional = NAMES.get(variant.key, (variant.key, ""))
    return any(
        needed <= words <= {*needed, *optional.split(), *_LIMITS, "poker"}
        for needed in map(set, map(str.split, [variant.key, *names.split("|")]))
    )
