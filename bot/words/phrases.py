"""The small pieces that sentences are made of: amounts, durations and stakes."""

from datetime import date

from babel.dates import format_skeleton

from games.language import Phrase, capitalised, current_language, number, tr, tr_plural
from games.stakes import Stakes
from games.variant import Limit, Variant

# Translators: how well a computer plays.
STRATEGY_NAMES = {"casual": Phrase("casual"), "strong": Phrase("strong")}
_MINUTE = 60
_HOUR = 60 * _MINUTE


def sentence(clause: str) -> str:
    # Translators: Ends a clause, such as the name of a hand, that stands by itself.
    return tr("{clause}.", clause=capitalised(clause))


def game_and_hand(variant: Variant, hand_number: int) -> str:
    return tr("{game}, hand {number}", game=variant.name, number=hand_number)


def game_in_a_mix(variant: Variant, limit: Limit) -> str:
    """Fixed limit goes without saying, and Korean Badugi's name has said its own."""
    if limit in (Limit.FIXED, Limit.KOREAN):
        return variant.full_name
    return tr("{limit} {game}", limit=tr(limit.label), game=variant.full_name)


def day_and_month(day: date) -> str:
    return format_skeleton("MMMd", day, locale=current_language().locale)


def signed(chips: int) -> str:
    return number(chips, "+,").replace("-", "−") if chips else "0"


def duration(seconds: float) -> str:
    """Writes `45 s`, `10 minutes` or `24 hours`, in the largest unit that does not round much away."""
    if seconds >= 2 * _HOUR or seconds == _HOUR:
        return tr_plural("{count:,} hour", "{count:,} hours", round(seconds / _HOUR))
    if seconds >= 3 * _MINUTE:
        return tr_plural("{count:,} minute", "{count:,} minutes", round(seconds / _MINUTE))
    return tr("{seconds} s", seconds=round(seconds))


def stakes_text(stakes: Stakes) -> str:
    if stakes.limit is not Limit.FIXED:
        return short_stakes_text(stakes)
    # Translators: For example, fixed limit 10/20, ante 1.
    return tr("fixed limit {stakes}", stakes=short_stakes_text(stakes))


def bets_text(stakes: Stakes) -> str:
    """Only the numbers: the bets in fixed limit, the Korean unit, or the blinds."""
    if stakes.limit is Limit.KOREAN:
        return number(stakes.small_bet)
    if stakes.limit is Limit.FIXED:
        return f"{number(stakes.small_bet)}/{number(stakes.big_bet)}"
    return f"{number(stakes.small_blind)}/{number(stakes.small_bet)}"


def short_stakes_text(stakes: Stakes) -> str:
    """Fixed limit goes without saying."""
    if stakes.limit is Limit.KOREAN:
        # Translators: the ante and the least bet of Korean Badugi.
        return tr("unit {unit:,}", unit=stakes.small_bet)
    if stakes.limit is Limit.FIXED:
        text = bets_text(stakes)
    else:
        text = tr(
            "{limit}, blinds {small:,}/{big:,}",
            limit=tr(stakes.limit.label),
            small=stakes.small_blind,
            big=stakes.small_bet,
        )
    return text + ", " + tr("ante {ante:,}", ante=stakes.ante) if stakes.ante else text
