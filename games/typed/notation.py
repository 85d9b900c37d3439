"""A range in words or in another program's style, rewritten in the one notation that is read."""

import re

from games.typed.cards import RANK, tidy, unwrap
from games.typed.classes import ambiguous_hand
from games.typed.other_languages import range_in_english

NUMBER = r"(?:\d*\.)?\d+"  # Digits can match in only one way, so a long number is quick to refuse.
# Flopzilla and GTO+ put a weight round several hands: [50]AKs, AQs[/50].
_WEIGHTED_GROUP = re.compile(rf"\[({NUMBER})%?\]([^\[\]]+)\[/\1%?\]")
_DECIMAL_COMMA = re.compile(r"(?:(?<=[:@]0)|(?<=[:@] 0)),(?=\d+(?![\w+-]))|(?<=\d),(?=\d ?%)")
_PAIR_WORDS = (
    r"(?:aces|kings|queens|jacks|tens|nines|eights|sevens|sixes|fives|fours|threes|twos|deuces|treys)"
)
# These apply in order. “Pocket jacks or better” becomes “jacks+”, and “77 to TT” becomes “77-TT”.
_REWRITES = {
    rf"\b({RANK})\*({RANK})\*(?![\w*])": r"\1\2",  # These stars are any suits, but AxKx has one suit.
    r"\*": "x",
    r" ?percent\b| %": "%",
    r" (?:or|and) better\b| \+| plus\b": "+",
    r" (?:or|and) worse\b": "-",
    r" ?([:@]) ?": r"\1",
    r" (?:to|through|thru|-) |(?<=\w)(?:~|\.\.)(?=\w)| -$": "-",
    r" -(?=,)": "-",
    r"\+(?=\w)": "+ ",
    rf"\b(?:pocket|(?:a )?pair of) (?={_PAIR_WORDS}\b|(\w|10)\1)": "",
    r"\b(?:any |all )?(?:pocket )?pairs?\b(?! of)": "22+",
    r"\bany (ace|king|queen|jack|ten)\b(?![ -]\w)": r"\1-x",
}


def in_notation(typed: str) -> str:
    text = range_in_english(tidy(typed))
    if unclear := re.search(r"(?<![\w.:@])([2-9]{2}),(\d) ?%", text):
        raise ambiguous_hand(unclear[0], f"{unclear[1]}.{unclear[2]}%", f"{unclear[1]}, {unclear[2]}%")
    text = _DECIMAL_COMMA.sub(".", text)
    text = _WEIGHTED_GROUP.sub(
        lambda group: ",".join(f"{item.strip()}:{group[1]}%" for item in group[2].split(",")), text
    )
    # The first two cards of a stud hand are bracketed, and are no item of a list.
    text = re.sub(r"\((\w{1,2}), ?(\w{1,2})\)(?= ?\w)", r"(\1 \2)", text)
    text = unwrap(re.sub(r"^\((\w+)\) ?(?=\w)", r"\1", text))
    for words, notation in _REWRITES.items():
        text = re.sub(words, notation, text)
    return text
