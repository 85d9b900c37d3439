"""Bets as people type them: in chips, in big blinds, as part of the pot, or by name."""

import re
import unicodedata
from fractions import Fraction

from games.errors import AmountError, IllegalAction, NotAnAmount, excerpt
from games.named_sizes import NamedSize, named_sizes
from games.typed.amounts import plain_amount, read_chips, read_number, within_limit
from games.typed.names import nearest
from games.typed.other_languages import bet_in_english
from games.variant import Limit
from games.view import View

_VERB = re.compile(r"^(?:(?:re-?)?raise|bet|make it|[rb])?(?![a-z]) ?(?:to(?![a-z]))? ?|^to ")
_WORD_BREAK = re.compile(r"(?<=\w)[ -](?=\w)")
_MORE = re.compile(r"(?:by |\+ ?)(.+)|(.+) more")
_POT = re.compile(r"(.*?) ?(x|times)? ?(?:of )?(?:the )?pot(?:[ -]?sized?)?(?: bet| raise)?")
_BIG_BLINDS = re.compile(r"(.+?) ?(?:x|times)? ?(?:the )?(bbs?|bigs|big blinds?|blinds)")
_TIMES = re.compile(r"(.+?) ?(?:x|times)|x ?(.+)")
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "full": 1, "double": 2, "twice": 2}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5}
_LEAST = ("min", "minimum", "min bet", "min raise")
_MOST = ("max", "maximum", "max bet", "max raise")
_ALL_IN = ("all in", "all", "ai", "shove", "jam", "push")
_NAMED = {
    NamedSize.PING: ("ping", "삥"),
    NamedSize.DOUBLE: ("double", "따당", "doble"),
    NamedSize.FULL: ("full",),
}
_MOST_POTS = 5  # A greater number before “pot” may be a percentage.


def pot_raise(view: View, share: Fraction) -> int:
    """Call, then raise by this share of the pot, kept within what is legal."""
    allowed = view.legal.raise_to
    total = view.price + int((view.pot + view.legal.cost) * share)
    return min(max(total, allowed[0]), allowed[-1])


def read_bet(typed: str, view: View) -> int:
    """Reads the total to bet or raise to. The hand judges whether that is legal."""
    allowed = view.legal.raise_to
    if not allowed or view.actor is None:
        raise IllegalAction("You cannot raise now.")
    text = _VERB.sub("", bet_in_english(plain_amount(typed)), count=1)
    everything = view.stacks[view.actor] + view.bets[view.actor]
    for names, total in ((_LEAST, allowed[0]), (_MOST, allowed[-1]), (_ALL_IN, everything)):
        if _WORD_BREAK.sub("", text) in (name.replace(" ", "") for name in names):
            return total
    for total, size in named_sizes(view).items():
        if text in _NAMED.get(size, ()):
            return total
    more = _MORE.fullmatch(text)
    if more:
        text = more[1] or more[2]
    if share := _share_of_pot(text):
        return pot_raise(view, share)
    if (chips := _multiple(text, view)) is None:
        chips = _chips(text, typed)
    return within_limit(chips + (view.price if more else 0))


def _chips(text: str, typed: str) -> int:
    try:
        return read_chips(text)
    except NotAnAmount:
        is_a_word = not re.search(r"\d", text)
        if is_a_word and (meant := nearest(text, ("pot", "half pot", "all in", "min", "max", "shove"))):
            raise AmountError(
                "“{typed}” is not an amount. Did you mean {meant}?", typed=excerpt(typed.strip()), meant=meant
            ) from None
        raise NotAnAmount(
            "“{typed}” is not an amount. Type one like 150, 3bb, 3/4 pot or all in.",
            typed=excerpt(typed.strip()),
        ) from None


def _share_of_pot(text: str) -> Fraction | None:
    pot = _POT.fullmatch(text)
    size = re.sub(r"(?<=\w)-$", "", pot[1]) if pot else text
    if percent := re.fullmatch(r"(.+?) ?(?:%|percent)", size):
        return (_quantity(percent[1]) or Fraction(0)) / 100
    if not pot:
        return _fraction(size)
    if not size:
        return None if pot[2] else Fraction(1)
    share = _quantity(size)
    if share and share > _MOST_POTS and not pot[2]:
        raise AmountError(
            "“{typed}” could be {number:g}% of the pot or {number:g}x the pot. Type the one that you mean.",
            typed=excerpt(text),
            number=float(share),
        )
    return share


def _multiple(text: str, view: View) -> int | None:
    """Reads a multiple of the big blind, or of the bet to match. Part of a chip is dropped."""
    stakes = view.setup.stakes
    if (blinds := _BIG_BLINDS.fullmatch(text)) and (count := _quantity(blinds[1])):
        if not view.variant.has_blinds:
            raise AmountError("{game} has no blinds. Type the amount in chips.", game=view.variant.name)
        if stakes.limit is Limit.FIXED and "blind" not in blinds[2]:
            raise AmountError(
                "“{typed}” could be {blinds:,} in big blinds or {bets:,} in big bets. Type it in chips.",
                typed=excerpt(text),
                blinds=int(count * stakes.small_bet),
                bets=int(count * stakes.big_bet),
            )
        return int(count * stakes.small_bet)
    if (times := _TIMES.fullmatch(text)) and (count := _quantity(times[1] or times[2])):
        if not view.price:
            raise AmountError(
                "Nobody has bet, so “{typed}” could be {count:g}x pot or {count:g}bb. "
                "Type the one that you mean.",
                typed=excerpt(text),
                count=float(count),
            )
        return int(count * view.price)
    return None


def _quantity(text: str) -> Fraction | None:
    if text in _COUNTS:
        return Fraction(_COUNTS[text])
    return _fraction(text) or read_number(text, is_multiplier=True)


def _fraction(text: str) -> Fraction | None:
    """Reads `3/4`, `¾`, `1 1/2`, `1½`, `half` or `two thirds`."""
    # The space keeps 1½ from becoming 11/2.
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text).strip()
    if (digits := re.fullmatch(r"(?:(\d+) +)?(\d+) ?[/⁄] ?(\d+)(?:rds?|ths?)?", text)) and int(digits[3]):
        return int(digits[1] or 0) + Fraction(int(digits[2]), int(digits[3]))
    words = re.fullmatch(rf"(?:({'|'.join(_COUNTS)})[ -]?)?({'|'.join(_PARTS)})s?(?: a)?", text)
    return Fraction(_COUNTS[words[1] or "one"], _PARTS[words[2]]) if words else None
