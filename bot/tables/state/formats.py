"""What a room keeps for its format. The rules of each are in `rules/cash` and `rules/tournament`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar, NamedTuple

from msgspec import Struct

from bot.ids import PlayerId, TableId
from bot.tables.state.phase import CloseReason
from bot.tables.terms import Structure

MAX_ENTRANTS = 60
CALL_BACK_SECONDS = 60
# Each level's stakes, in percent of the first's. None is more than half as large again as the one before,
# and the last puts every stack all in.
LADDER = tuple(step * 10**power for power in range(6) for step in (100, 150, 200, 300, 400, 600, 800))
_PERCENTS = {  # Each key is the least number of entrants for those prizes.
    50: (30, 20, 13, 10, 8, 6, 5, 4, 4),
    41: (32, 20, 14, 10, 8, 6, 5, 5),
    33: (34, 22, 14, 10, 8, 7, 5),
    25: (37, 23, 15, 11, 8, 6),
    18: (40, 25, 16, 11, 8),
    12: (45, 27, 17, 11),
    7: (50, 30, 20),
    4: (65, 35),
    0: (100,),
}


class CashOut(NamedTuple):
    """What a player took from a cash game, and when."""

    chips: int
    at: float


class Format(Struct, kw_only=True):
    """What the common rules ask of a room's state. These answers suit any game that has no levels."""

    deals_to_absent: ClassVar[bool] = False

    def table_number(self, opened_before: int) -> int:
        return opened_before + 1

    def level_at(self, table_id: TableId) -> int:
        return 0

    def holds(self, table_id: TableId) -> bool:
        return False

    def is_behind(self, table_id: TableId) -> bool:
        return False

    def skip_to(self, now: float) -> None:
        """Only a tournament keeps time of its own."""

    def note_decision(self, player: PlayerId) -> None:
        """Only in a tournament does taking part go by decisions."""


class Cash(Format, tag="cash", kw_only=True):
    """A cash game: a stack is chips, bought and cashed out at any time."""

    bought: Mapping[PlayerId, int] = {}  # This is the sum of each player's buy-ins.
    cash_outs: Mapping[PlayerId, CashOut] = {}  # Only a player's latest is kept.
    opens_tables: bool = False  # It opens and merges tables as people come and go.
    last_table: TableId | None = None  # Once every table has closed, this is the one that closed last.


class Finish(NamedTuple):
    """Where a player came in a tournament."""

    player: PlayerId
    place: int
    prize: int


class Standing(NamedTuple):
    """Where a player who is still in a tournament sits, and their stack before the hand in progress."""

    table: TableId
    stack: int


class TableProgress(NamedTuple):
    """How far one of a tournament's tables has got."""

    level: int = 0  # Its present or last hand was dealt at this level.
    hands: int = 0  # The highest of these counts is `Tournament.hands`.


class Estimate(NamedTuple):
    """How long a tournament that was planned for a length should last."""

    players: int
    minutes: int


class PauseKind(StrEnum):
    """Why all of a tournament's tables are stopped."""

    HOST = "host"
    EMPTY = "empty"  # Everyone is away.
    UNSEEN = "unseen"  # One of its tables cannot be shown.
    BREAK = "break"
    CALL_BACK = "call-back"  # Each of the others ends with a minute of this.

    @property
    def is_timed(self) -> bool:
        """The rest last until somebody ends them, and end the tournament after a week."""
        return self in (PauseKind.BREAK, PauseKind.CALL_BACK)


class Tournament(Format, tag="tournament", kw_only=True):
    """Play until one player has every chip."""

    deals_to_absent: ClassVar[bool] = True

    structure: Structure
    starting_stack: int
    ladder: tuple[int, ...] = LADDER  # It is stored, so that an upgrade changes no tournament in play.
    shares: tuple[int, ...] = ()  # The host's own prizes, in percent.
    estimate: Estimate | None = None
    entries: Mapping[PlayerId, int] = {}  # This is the sum of each player's entries.
    undealt: tuple[PlayerId, ...] = ()  # Their latest entries have yet to be dealt a hand.
    yet_to_act: tuple[PlayerId, ...] = ()  # Until they decide something, they have not taken part.
    standings: Mapping[PlayerId, Standing] = {}
    busted: Mapping[PlayerId, int] = {}  # They have yet to be placed, by the stacks that they lost.
    knock_outs: Mapping[PlayerId, int] = {}  # The order in which players last went out. Equal numbers tie.
    finishes: tuple[Finish, ...] = ()  # Last place comes first.
    progress: Mapping[TableId, TableProgress] = {}
    hands: int = 0  # The fastest table has dealt this many.
    game: int = 0  # The present game's place in a rotation.
    game_until: int = 0  # The last of `hands` in which it is dealt.
    played: float = 0  # Seconds of play up to `clock_at`. Pauses and outages are left out.
    clock_at: float = 0
    breaks: int = 0
    pause: PauseKind | None = None
    hand_for_hand: tuple[TableId, ...] | None = None  # The tables that have yet to deal this round's hand.
    chop: tuple[PlayerId, ...] = ()  # These players accept one.
    chop_called_in: int | None = None  # The players are called about a chop at most once a hand.
    ending: CloseReason | None = None  # It is paid once no hand is in progress.

    @property
    def level(self) -> int:
        """The first level is 0."""
        if self.structure.level_minutes:
            level = int(self.played // (60 * self.structure.level_minutes))
        else:
            level = max(self.hands - 1, 0) // self.structure.level_hands
        return min(level, len(self.ladder) - 1)

    @property
    def pool(self) -> int:
        return sum(self.entries.values())

    @property
    def prizes(self) -> list[int]:
        return prizes(len(self.entries), self.pool, self.shares)

    @property
    def takes_entries(self) -> bool:
        """Whether people can still enter, now that play has started."""
        return self.level < self.structure.late_levels and not self.ending

    @property
    def is_break_due(self) -> bool:
        seconds_apart = 60 * self.structure.break_every
        return seconds_apart > 0 and self.played >= seconds_apart * (self.breaks + 1)

    def table_number(self, opened_before: int) -> int:
        """The first table is not counted, since it holds no players once there are others."""
        return max(1, opened_before)

    def progress_at(self, table_id: TableId) -> TableProgress:
        return self.progress.get(table_id, TableProgress())

    def set_progress(self, table_id: TableId, progress: TableProgress) -> None:
        self.progress = {**self.progress, table_id: progress}

    def level_at(self, table_id: TableId) -> int:
        """A new level starts with each table's next hand."""
        return self.progress_at(table_id).level

    def holds(self, table_id: TableId) -> bool:
        """Whether this table must wait for the others before its next hand."""
        has_dealt = self.hand_for_hand is not None and table_id not in self.hand_for_hand
        return has_dealt or self.is_break_due or self.ending is not None

    def is_behind(self, table_id: TableId) -> bool:
        """Whether this table has a hand to deal that another has dealt, or that the others wait for."""
        return self.hand_for_hand is not None or self.progress_at(table_id).hands < self.hands

    def run_clock(self, now: float) -> None:
        if not self.pause:
            self.played += max(0, now - self.clock_at)
        self.clock_at = now

    def skip_to(self, now: float) -> None:
        """The time since the clock last ran was not play."""
        self.clock_at = now

    def note_decision(self, player: PlayerId) -> None:
        self.yet_to_act = tuple(entrant for entrant in self.yet_to_act if entrant != player)

    def withdraw(self, player: PlayerId, chips: int) -> None:
        """Take chips that a player paid back out of the prizes. With none left there, they never entered."""
        entries = {**self.entries, player: self.entries.get(player, 0) - chips}
        self.entries = {entrant: paid for entrant, paid in entries.items() if paid}
        self.undealt = tuple(entrant for entrant in self.undealt if entrant != player)


def most_entrants(seats: int) -> int:
    """A heads-up tournament has only the one table."""
    return MAX_ENTRANTS if seats > 2 else seats


def prizes(entrants: int, pool: int, shares: tuple[int, ...] = ()) -> list[int]:
    """If the host's `shares` pay more places than there are entrants, the rest grow in proportion."""
    percents = shares[:entrants] or next(usual for least, usual in _PERCENTS.items() if entrants >= least)
    lower = [pool * percent // sum(percents) for percent in percents[1:]]
    return [pool - sum(lower), *lower]
