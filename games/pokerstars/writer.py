"""One whole hand, or the reason why the format cannot hold it."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from games.cards import UNKNOWN
from games.errors import PokerError
from games.events import Kind
from games.history.amounts import UNKNOWN_STACK
from games.history.occasion import Occasion
from games.history.record import History
from games.history.writer import write_phh
from games.language import ENGLISH, in_language, tr
from games.pokerstars.games import GAMES, LIMITS
from games.pokerstars.play import play_lines
from games.pokerstars.result import result_lines
from games.pokerstars.seats import NamedSeats
from games.variant import Limit

# Trackers tell hands apart by their numbers, so the table's id goes in front of the hand's own.
_HANDS_PER_TABLE = 1_000_000
_MOST_TABLES = 10**12
_DIGEST_BYTES = 6  # A tracker keeps a number in 64 bits.
_UNDATED = datetime(2000, 1, 1, 12, tzinfo=UTC)
_CLOCK = "%Y/%m/%d %H:%M:%S"


class NotInFormat(PokerError):
    """A hand that PokerStars' format cannot hold."""


def write_pokerstars(history: History) -> str:
    """The text includes the blank lines that end a hand."""
    _refuse_unwritable(history)
    seats = NamedSeats.of(history)
    with in_language(ENGLISH):
        lines = [*_head_lines(seats), *play_lines(seats), *result_lines(seats)]
    return "\n".join(lines) + "\n\n\n\n"


def _refuse_unwritable(history: History) -> None:
    variant = history.setup.variant
    limit = history.setup.stakes.limit
    if variant.key not in GAMES:
        raise NotInFormat("PokerStars' format has no {game}.", game=tr(variant.name))
    if limit not in LIMITS:
        raise NotInFormat("PokerStars' format has no {limit} games.", limit=tr(limit.label))
    if history.final_chips is None:
        raise NotInFormat("The hand has no result.")
    if UNKNOWN_STACK in history.setup.stacks:
        raise NotInFormat("A starting stack is unknown.")
    if any(event.kind is Kind.BOARD and UNKNOWN in event.cards for event in history.events):
        raise NotInFormat("A card on the board is unknown.")


def _head_lines(seats: NamedSeats) -> Iterator[str]:
    setup = seats.history.setup
    occasion = seats.history.occasion
    stakes = setup.stakes
    game = f"{GAMES[setup.variant.key].name} {LIMITS[stakes.limit]}"
    if stakes.limit is Limit.FIXED:
        amounts = f"{seats.chips(stakes.small_bet)}/{seats.chips(stakes.big_bet)}"
    else:
        # A hand whose small blind is dead may not say what it would have been.
        small_blind = stakes.small_blind if seats.small_blind is not None else stakes.small_bet // 2
        amounts = f"{seats.chips(small_blind)}/{seats.chips(stakes.small_bet)}"
    yield f"PokerStars Hand #{_number(seats.history)}:  {game} ({amounts}) - {_moment(occasion)}"
    table = occasion.table if isinstance(occasion.table, int) else 1
    line = f"Table 'Table {table}' {setup.variant.max_seats}-max (Play Money)"
    yield line if seats.button is None else f"{line} Seat #{seats.button + 1} is the button"
    for seat, name in enumerate(seats.names):
        yield f"Seat {seat + 1}: {name} ({seats.chips(setup.stacks[seat])} in chips)"


def _number(history: History) -> int:
    """A tracker drops a hand whose number it has seen, so a hand from elsewhere is numbered by a hash."""
    match history.occasion:
        case Occasion(int(table), int(hand)) if 0 < table < _MOST_TABLES and 0 <= hand < _HANDS_PER_TABLE:
            return table * _HANDS_PER_TABLE + hand
        case _:
            return int.from_bytes(hashlib.sha256(write_phh(history).encode()).digest()[:_DIGEST_BYTES])


def _moment(occasion: Occasion) -> str:
    """The format always gives the time in New York too, and that is the one that trackers read."""
    played = occasion.played or _UNDATED
    if not isinstance(played, datetime):
        played = datetime.combine(played, _UNDATED.timetz())
    in_new_york = played.astimezone(ZoneInfo("America/New_York"))
    return f"{played.astimezone(UTC):{_CLOCK}} UTC [{in_new_york:{_CLOCK}} ET]"
