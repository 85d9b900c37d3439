"""The rules that differ between a cash game and a tournament."""

from collections.abc import Mapping
from typing import Protocol

from bot.storage.hands import HandKind
from bot.tables.rules.cash import CashRules
from bot.tables.rules.step import Step
from bot.tables.rules.tournament import TournamentRules
from bot.tables.state.formats import Cash
from bot.tables.state.phase import CloseReason
from bot.tables.state.seat import Seat
from bot.tables.state.table import Orbit


class FormatRules(Protocol):
    """What one format does at each point of a step. Any of them may refuse."""

    hand_kind: HandKind
    end_reason: CloseReason

    def admit(self, seat: Seat, has_room: bool, wallet: int, buy_in: int | None) -> None:
        """Give a new seat its chips."""

    def give_free_stack(self, seat: Seat) -> None:
        """At a practice table, fill an empty seat."""

    def rebuy(self, seat: Seat, wallet: int, amount: int | None) -> None: ...

    def sit_out(self) -> None:
        """Say what sitting out means here."""

    def release(self, seat: Seat) -> None:
        """Return the chips of a seat that is going."""

    def next_orbit(self, players: int) -> Orbit | None:
        """In a rotation, the orbit that begins with the next hand, if one does."""

    def before_hand(self) -> None: ...

    def after_hand(self, results: Mapping[int, int]) -> None:
        """`results` is what each player won or lost. The seats already have their new stacks."""

    def last_orbit(self, hands: int) -> None: ...

    def end(self) -> None:
        """The host has asked to stop. A tournament in play is stopped by `ending` instead."""

    def close(self) -> None:
        """Return what is left once every seat has gone."""


def format_rules(step: Step) -> FormatRules:
    state = step.table.format
    return CashRules(step, state) if isinstance(state, Cash) else TournamentRules(step, state)
