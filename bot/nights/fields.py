"""The forms of a night's draft: what each box holds, and how what is typed there is read."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.nights.choices import Form, Repeat
from bot.nights.phrases import Delay, read_as_time
from bot.nights.setup import NightSetup
from bot.storage.nights import NightError
from bot.tables.lineup import DEALERS_CHOICE, Offer, offer, read_lineup, rotation_of
from bot.tables.state.formats import MAX_ENTRANTS
from bot.tables.terms import DEFAULT_LEVEL_HANDS, LONGEST_CLOCK, Options, most_seats
from games.errors import excerpt
from games.language import Phrase, tr
from games.typed.amounts import MAX_CHIPS, read_chips
from games.typed.names import NamedGame
from games.variants import VARIANTS

_MOST_SEATS = most_seats(VARIANTS.values())
_SECONDS_AN_HOUR = 3_600


class Box(NamedTuple):
    """A box of a form. Its name is that of the option which it sets."""

    name: str
    label: str
    hint: str
    limits: tuple[float, float] | None = None  # Only a number has them.


REPEATS = {Repeat.ONCE: Phrase("once"), Repeat.WEEKLY: Phrase("weekly")}
# Translators: Give your own examples: 금요일, 내일, 1월 15일; viernes, mañana, 15 ene.
DAY_HINT = Phrase("Like friday, tomorrow or 15 Jan")
# Translators: Give your own examples: 오후 8시; 20:30, 8 de la tarde.
TIME_HINT = Phrase("Like 8pm, 20:30, 8pm EST or in 3 hours")
FORM_TITLES = {
    # Translators: This and the next five are short buttons, and the titles of the forms that they open.
    Form.WHEN: Phrase("When"),
    Form.GAMES: Phrase("Games and stakes"),
    Form.TABLE: Phrase("Seats and clock"),
    Form.LENGTH: Phrase("Length"),
    Form.ENTRY: Phrase("Prizes, entry, breaks"),
    Form.PEOPLE: Phrase("People"),
}
# Translators: Each label has at most 45 characters, and each hint 100.
BOXES = {
    Form.GAMES: (
        Box("games", Phrase("Games"), Phrase("Like razz, HORSE, or badugi, no limit holdem")),
        Box(
            "stakes", Phrase("Stakes"), Phrase("The two bets in fixed limit, or else the blinds, like 10/20")
        ),
        Box("buy_in", Phrase("Buy-in"), Phrase("Chips to sit with, or a tournament's entry"), (1, MAX_CHIPS)),
        Box(
            "ante",
            Phrase("Ante"),
            Phrase("In the stud games. Empty is a tenth of the small bet"),
            (0, MAX_CHIPS),
        ),
        Box(
            "bring_in",
            Phrase("Bring-in"),
            Phrase("The forced opening bet, below the small bet"),
            (1, MAX_CHIPS),
        ),
    ),
    Form.TABLE: (
        Box("seats", Phrase("Seats at a table"), Phrase("More people get more tables"), (2, _MOST_SEATS)),
        Box(
            "clock",
            Phrase("Seconds a turn"),
            Phrase("For a slow game by DM, 3600 is an hour"),
            (15, LONGEST_CLOCK),
        ),
        Box("cap", Phrase("Raises a round"), Phrase("In fixed limit. 0 is no cap"), (0, 20)),
        Box(
            "computers",
            Phrase("Computer opponents"),
            Phrase("They make it a practice night"),
            (0, _MOST_SEATS - 1),
        ),
    ),
    Form.LENGTH: (
        Box(
            "hours",
            Phrase("Hours"),
            Phrase("How long it should last. I choose the stack and levels"),
            (0.5, 12),
        ),
        Box("players", Phrase("Players expected"), Phrase("Give this with the hours"), (2, MAX_ENTRANTS)),
        Box("stack", Phrase("Starting stack"), Phrase("Leave it empty and I choose"), (1, MAX_CHIPS)),
        Box("level_minutes", Phrase("Minutes a level"), Phrase("In place of the hours"), (1, 1440)),
        Box("level_hands", Phrase("Hands a level"), Phrase("In place of the hours"), (1, 100)),
    ),
    Form.ENTRY: (
        Box("prizes", Phrase("Prize shares"), Phrase("The prizes in percent, like 50/30/20")),
        Box("late_entry", Phrase("Late entry"), Phrase("People can enter until this level ends"), (0, 12)),
        Box("reentries", Phrase("Re-entries"), Phrase("For each player, while entry is open"), (0, 5)),
        Box("break_every", Phrase("Minutes between breaks"), Phrase("Empty is no breaks"), (5, 240)),
        Box("break_minutes", Phrase("Minutes a break"), Phrase("Empty is the usual length"), (2, 60)),
    ),
}
_IN_CHIPS = ("buy_in", "ante", "bring_in", "stack")
_EMPTY = Options(level_hands=DEFAULT_LEVEL_HANDS)


def shown_in(box: Box, setup: NightSetup) -> str:
    """A box opens empty while its option is unset, and with its value otherwise."""
    if box.name == "games":
        return _typed_games(setup.lineup)
    value = getattr(setup.options, box.name)
    if value == getattr(_EMPTY, box.name) and box.name not in ("clock", "cap"):
        return ""
    return f"{value:g}" if isinstance(value, float) else str(value)


def filled_in(setup: NightSetup, form: Form, typed: Mapping[str, str]) -> NightSetup:
    """A box that was emptied goes back to its default. The games stay unless others are typed."""
    lineup = setup.lineup
    changes: dict[str, Any] = {}
    for box in BOXES[form]:
        text = typed[box.name].strip()
        if box.name != "games":
            changes[box.name] = _read(box, text) if text else getattr(_EMPTY, box.name)
        elif text and text != _typed_games(lineup):
            lineup = read_lineup(text)
    if form in (Form.LENGTH, Form.ENTRY) and not setup.options.is_tournament:
        raise NightError("This is a cash game now. Tap “Make it a tournament” first.")
    if "level" in typed:
        changes["strategy"] = typed["level"]
    return NightSetup.drafted(lineup, setup.options._replace(**changes))


def _typed_games(lineup: tuple[Offer, ...] | None) -> str:
    if lineup is None:
        return tr(DEALERS_CHOICE)
    if rotation := rotation_of(lineup):
        return tr(rotation)
    return ", ".join(map(_typed_game, lineup))


def _typed_game(game: Offer) -> str:
    limit = None if game == offer(game.variant) else game.limit
    return str(NamedGame(game.variant, limit))


def _read(box: Box, text: str) -> str | float:
    if box.limits is None:
        return text
    value = _number(box, unicodedata.normalize("NFKC", text))
    least, most = box.limits
    if value is None or not least <= value <= most:
        raise NightError(
            "{label}: type a number from {least:,} to {most:,}, not “{typed}”.",
            label=box.label,
            least=least,
            most=most,
            typed=excerpt(text),
        )
    return value


def _number(box: Box, text: str) -> float | None:
    if box.name == "hours":
        return _hours(text)
    if box.name in _IN_CHIPS:
        return read_chips(text)
    return int(text) if re.fullmatch("[0-9]+", text) else None


def _hours(text: str) -> float | None:
    """Read `2`, `1,5`, `2h30` or `90 minutes`. A length with units is read as a delay of that long."""
    if re.fullmatch("[0-9]+([.,][0-9]+)?", text):
        return float(text.replace(",", "."))
    match read_as_time(f"in {text}") or read_as_time(f"{text} 후"):
        case [Delay() as delay]:
            return delay.length.total_seconds() / _SECONDS_AN_HOUR
    return None
