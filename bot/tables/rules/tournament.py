"""A single-table sit-and-go. Entries wait in seat accounts until the end; the stacks are not chips at all."""

from collections.abc import Mapping
from itertools import groupby

from bot.storage import ledger
from bot.storage.hands import HandKind
from bot.storage.ledger import Reason
from bot.storage.totals import Tally
from bot.tables.errors import NoLastOrbit, TableError
from bot.tables.rules.step import Step
from bot.tables.state.formats import Finish, Tournament, prizes
from bot.tables.state.news import AnswerKind, NewsKind
from bot.tables.state.phase import Bank, Closed, CloseReason
from bot.tables.state.seat import Seat
from games.pots import split


class TournamentRules:
    """The `FormatRules` of a tournament."""

    hand_kind = HandKind.TOURNAMENT
    end_reason = CloseReason.TOURNAMENT_CANCELLED

    def __init__(self, step: Step, tournament: Tournament) -> None:
        self._step = step
        self._table = step.table
        self._tournament = tournament

    def admit(self, seat: Seat, has_room: bool, wallet: int, buy_in: int | None) -> None:
        if self._table.has_started:
            raise TableError("This tournament has started, so nobody else can enter.")
        if not has_room:
            raise TableError("The table is full.")
        self.give_free_stack(seat)

    def give_free_stack(self, seat: Seat) -> None:
        tournament, entry = self._tournament, self._table.terms.buy_in
        account = ledger.seat(tournament.id, seat.player)
        self._step.transfer(ledger.wallet(seat.player), account, entry, Reason.ENTRY)
        tournament.entries = {**tournament.entries, seat.player: entry}
        seat.stack = tournament.starting_stack

    def rebuy(self, seat: Seat, wallet: int, amount: int | None) -> None:
        raise TableError("A tournament has no rebuys.")

    def sit_out(self) -> None:
        self._step.answer(AnswerKind.AWAY)

    def release(self, seat: Seat) -> None:
        self._refund(seat.player)

    def before_hand(self) -> None:
        level, number = self._tournament.level, self._table.hand_number
        if level(number) > level(number - 1):
            self._step.announce(NewsKind.NEW_LEVEL, level=level(number) + 1)

    def after_hand(self, results: Mapping[int, int]) -> None:
        """Place those who busted by the stacks they began the hand with. Equal stacks share their places."""
        table = self._table

        def began_with(seat: Seat) -> int:
            return -results[seat.player]

        busted = sorted((seat for seat in table.seats if not seat.stack), key=began_with)
        for _, level_stacks in groupby(busted, key=began_with):
            self._place(list(level_stacks))
        if len(table.seats) == 1:
            self._place(table.seats.copy())
            self._pay()
            table.phase = Closed(CloseReason.TOURNAMENT_OVER)
        elif busted and table.last_hand is not None:  # Or cancelling would be a way out of a lost all-in.
            table.last_hand = None
            self._step.announce(NewsKind.NOT_CANCELLED)

    def last_orbit(self, hands: int) -> None:
        raise NoLastOrbit

    def end(self) -> None:
        self._step.answer(AnswerKind.CANCELLED_AFTER_HAND if self._table.playing else AnswerKind.CANCELLED)

    def close(self) -> None:
        for player in self._tournament.entries:
            self._refund(player)
        if self._table.bank is Bank.LEDGER:  # With entries refunded, the places and prizes no longer stand.
            self._tournament.finishes = ()

    def _refund(self, player: int) -> None:
        tournament, entries = self._tournament, dict(self._tournament.entries)
        account = ledger.seat(tournament.id, player)
        self._step.transfer(account, ledger.wallet(player), entries.pop(player, 0), Reason.REFUND)
        tournament.entries = entries

    def _place(self, seats: list[Seat]) -> None:
        table, tournament = self._table, self._tournament
        last = len(table.seats)
        first = last - len(seats) + 1
        entry = table.terms.buy_in if table.bank is Bank.LEDGER else 0
        shared = sum(prizes(len(tournament.entries), entry)[first - 1 : last])
        for seat, prize in zip(seats, split(shared, len(seats)), strict=True):
            table.seats.remove(seat)
            tournament.finishes += (Finish(seat.player, first, prize),)
            if first > 1:
                self._step.announce(NewsKind.KNOCKED_OUT, seat.player, place=first)

    def _pay(self) -> None:
        """All at the end, so that until then everyone can be refunded."""
        step, tournament = self._step, self._tournament
        if self._table.bank is Bank.FREE:
            return
        pool = ledger.pool(tournament.id)
        for player, entry in tournament.entries.items():
            step.transfer(ledger.seat(tournament.id, player), pool, entry, Reason.PRIZE_POOL)
        for player, place, prize in tournament.finishes:
            step.transfer(pool, ledger.wallet(player), prize, Reason.PRIZE)
            net = prize - tournament.entries[player]
            step.effects.tournament_results[player] = Tally(hands=1, net=net, wins=place == 1)
