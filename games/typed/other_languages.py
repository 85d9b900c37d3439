"""The Korean and Spanish words for amounts, bets and ranges, which are read as their English ones."""

import re
from collections.abc import Mapping
from functools import cache

from games.language import ENGLISH, current_language

_AMOUNT_WORDS = {"k": "천", "chips": "fichas?"}
_BET_WORDS = {
    "all in": "올인|todo|el resto",
    "half pot": "하프 ?팟|하프|반 ?팟",
    "quarter pot": "쿼터 ?팟|쿼터",
    "pot": "풀 ?팟|팟|풀|(?:el )?(?:bote|pozo)",
    "half": "medio|(?:la )?mitad",
    "of": "del?",
    "min": "최소|m[ií]nim[oa]|mín",
    "max": "최대|맥스|m[aá]xim[oa]|máx",
    "big blinds": "빅 ?블라인드|빅블|ciegas?(?: grandes?)?",
    "raise to": "(?:subir|subo) a",
    "raise by": "(?:subir|subo) en",
    "bet": "apostar|apuesto",
    "x": "배|veces",
}
_RANGE_WORDS = {
    r"best \1": r"(?:el )?([\d.,]+ ?%) mejor",
    "best": "상위|(?:el )?mejor",
    "badugi": "바둑이|바두기",
    "or": "또는",
    "suited": "수딧|수티드|del mismo palo",
    "offsuit": "오프(?:수딧|수트)?|de (?:distinto|diferente) palo",
}
_TEN_THOUSANDS_AND_THOUSANDS = re.compile(r"(?<![\d.,])(\d+)만 ?(\d)천")


def amount_in_english(text: str) -> str:
    """`text` is in lower case. A lone 만, ten thousand, has no English word, and stays."""
    text = _TEN_THOUSANDS_AND_THOUSANDS.sub(r"\1\2k", text.replace("칩", " chips "))
    if current_language() is not ENGLISH:  # In English a mil is a million.
        text = replace_words({"k": "mil"}, text)
    return replace_words(_AMOUNT_WORDS, text)


def bet_in_english(text: str) -> str:
    """This is only for a bet, since the names of the limits have some of the same words."""
    return replace_words(_BET_WORDS, text)


def range_in_english(text: str) -> str:
    return replace_words(_RANGE_WORDS, text)


def replace_words(words: Mapping[str, str], text: str) -> str:
    """Put English for each whole word that fits its pattern. A digit may touch a word, as in 5천."""
    if not _whole_words("|".join(words.values())).search(text):  # One look is enough for most texts.
        return text
    for english, others in words.items():
        text = _whole_words(others).sub(english, text)
    return text


@cache
def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d])(?:{pattern})(?![^\W\d])")
