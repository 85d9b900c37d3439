"""The open tables, one a channel, and the requests that span tables or wallets."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from random import Random
from typing import Any, Concatenate, ParamSpec

from bot.scheduler import Clock, Scheduler
from bot.storage import erasures, journal, players, privacy
from bot.storage.database import Database
from bot.storage.files import StorageError
from bot.storage.person import Person
from bot.tables.dealer import RETRY_SECONDS, Dealer, DealerServices, Freeze
from bot.tables.errors import Kicked, NoTable, TableError
from bot.tables.rules import flow, seating
from bot.tables.rules.step import Pace, Step
from bot.tables.state import snapshot
from bot.tables.state.formats import Cash, Tournament
from bot.tables.state.news import Answer
from bot.tables.state.phase import Bank, CloseReason, Lobby
from bot.tables.state.table import Table
from bot.tables.terms import Options, Terms
from bot.tables.workers import Worker

log = logging.getLogger(__name__)
P = ParamSpec("P")

TABLES_A_HOST = 5
TABLES_A_SERVER = 100


class TableManager:
    """The way in to every table, for Discord and for the terminal."""

    def __init__(self, database: Database, clock: Clock, rng: Random, pace: Pace, worker: Worker) -> None:
        self.database = database
        self.scheduler = Scheduler(clock)
        # Called after each commit. Must not block.
        self.on_change: Callable[[Table], None] = lambda table: None
        # Asked before a player is timed out. False gives them their turn again.
        self.is_reachable: Callable[[Table], Awaitable[bool]] = lambda table: asyncio.sleep(0, True)
        self._services = DealerServices(
            database,
            self.scheduler,
            rng,
            pace,
            worker,
            is_reachable=lambda table: self.is_reachable(table),
            on_commit=self._committed,
            on_never_opened=self._drop,
        )
        self._dealers: dict[int, Dealer] = {}
        self._by_channel: dict[int, int] = {}
        self._last_id = 0

    async def resume(self) -> None:
        """Load the stored tables. Each takes clicks at once, and stays frozen until it is thawed."""
        self._last_id = await journal.last_table_id(self.database)
        tables, unreadable = await snapshot.stored_tables(self.database, self._services.rng)
        for table in tables:
            self._add(table).freeze(Freeze.UNSEEN)
        for table_id in unreadable:
            await journal.dissolve(self.database, table_id, self.scheduler.now())

    async def stop(self) -> None:
        await self.scheduler.stop()
        for dealer in list(self._dealers.values()):
            await dealer.stop()

    @property
    def tables(self) -> list[Table]:
        """With those that have closed but are not yet forgotten."""
        return [dealer.table for dealer in self._dealers.values() if dealer.table.version]

    def get(self, table_id: int) -> Table:
        return self._dealer(table_id).table

    def in_channel(self, channel_id: int) -> Table:
        if channel_id not in self._by_channel:
            raise NoTable
        return self.get(self._by_channel[channel_id])

    async def open(self, host: Person, channel_id: int, terms: Terms, options: Options) -> Table:
        wallet = (await players.balance(self.database, host)).wallet
        return await self._open(
            host, channel_id, terms, options, lambda step: seating.join(step, host, wallet)
        )

    async def open_empty(self, host: Person, channel_id: int, terms: Terms, options: Options) -> Table:
        """A lobby for a scheduled night. The host is named, but nobody is seated or bought in."""

        def name_host(step: Step) -> None:
            step.table.phase, step.table.people = Lobby(step.now), {host.id: host}

        return await self._open(host, channel_id, terms, options, name_host)

    async def _open(
        self, host: Person, channel_id: int, terms: Terms, options: Options, begin: Callable[[Step], None]
    ) -> Table:
        if channel_id in self._by_channel:
            raise TableError("There is already a table here. Use /table show to see it, or open a thread.")
        self._require_fair_share(host)
        self._last_id += 1
        hands = options.level_hands
        format_ = Tournament(self._last_id, hands, terms.starting_stack) if hands else Cash()
        bank = Bank.FREE if options.computers else Bank.LEDGER
        table = Table(
            self._last_id, host.server_id, channel_id, terms, format_, bank, host.id, self.scheduler.now()
        )
        dealer = self._add(table)

        def seat_everyone(step: Step) -> None:
            begin(step)
            for _ in range(options.computers):
                seating.add_computer(step, options.strategy)

        await dealer.change(seat_everyone)
        return dealer.table

    async def change(
        self, table_id: int, rule: Callable[Concatenate[Step, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> list[Answer]:
        """Apply `rule` to the table. All of it is saved, or a PokerError says why none of it was."""

        def requested(step: Step) -> None:
            step.table.active_at = step.now
            rule(step, *args, **kwargs)

        return await self._dealer(table_id).change(requested)

    async def join(self, table_id: int, person: Person, buy_in: int | None = None) -> list[Answer]:
        wallet = (await players.balance(self.database, person)).wallet
        if await erasures.was_kicked(self.database, person, self.get(table_id).kicked, self.scheduler.now()):
            raise Kicked
        return await self.change(table_id, seating.join, person, wallet, buy_in)

    async def rebuy(self, table_id: int, person: Person, amount: int | None = None) -> list[Answer]:
        wallet = (await players.balance(self.database, person)).wallet
        return await self.change(table_id, seating.rebuy, person.id, wallet, amount)

    def abandon(self, table_id: int, why: CloseReason) -> None:
        """Close a table that can no longer be played, trying until that has been saved."""

        async def close() -> None:
            try:
                await self.change(table_id, flow.close, why)
            except NoTable:
                pass
            except StorageError:
                self.scheduler.call_later(RETRY_SECONDS, lambda: self.abandon(table_id, why))

        self.scheduler.spawn(close())

    async def forget(self, table_id: int) -> None:
        """Let go of a closed table once its end has been shown."""
        self._dealers.pop(table_id, None)
        with suppress(StorageError):  # The next start shows the end again, and forgets it then.
            await journal.forget(self.database, table_id)

    def freeze(self, table_id: int, why: Freeze) -> None:
        """Stop the clocks while players cannot see the table or reach it."""
        if dealer := self._dealers.get(table_id):
            dealer.freeze(why)

    def is_frozen(self, table_id: int, why: Freeze | None = None) -> bool:
        frozen = self._dealers[table_id].frozen if table_id in self._dealers else set()
        return why in frozen if why else bool(frozen)

    async def thaw(self, table_id: int, *whys: Freeze) -> None:
        if dealer := self._dealers.get(table_id):
            await dealer.thaw(*whys)

    async def update_person(self, person: Person, **preferences: Any) -> None:
        await players.save_preferences(self.database, person, preferences)
        await self._change_person(
            person.id,
            lambda people: {
                player: known._replace(**preferences) if player == person.id else known
                for player, known in people.items()
            },
        )

    async def erase(self, person: Person) -> int:
        for table in self.tables:
            has_entered = table.tournament and person.id in table.tournament.entries
            if not table.is_closed and (has_entered or table.find_seat(person.id)):
                raise privacy.StillSeated
        is_kicked = any(person.id in table.kicked for table in self.tables)
        burnt = await privacy.erase(self.database, person, self.scheduler.now(), is_kicked=is_kicked)
        await self._change_person(
            person.id,
            lambda people: {player: known for player, known in people.items() if player != person.id},
        )
        return burnt

    async def _change_person(
        self, player: int, change: Callable[[Mapping[int, Person]], Mapping[int, Person]]
    ) -> None:
        for dealer in [dealer for dealer in self._dealers.values() if player in dealer.table.people]:
            await dealer.change_people(change)
            if dealer.table.id in self._dealers:
                self._tell(dealer.table)

    def _require_fair_share(self, host: Person) -> None:
        tables = (self._dealers[table_id].table for table_id in self._by_channel.values())
        hosts = [table.host for table in tables if table.server_id == host.server_id]
        if hosts.count(host.id) >= TABLES_A_HOST:
            raise TableError(
                "You are hosting {most} tables, which is the most. Try again once you end or leave one.",
                most=TABLES_A_HOST,
            )
        if len(hosts) >= TABLES_A_SERVER:
            raise TableError(
                "This server has {most} tables open, which is the most. Try again once one has closed.",
                most=TABLES_A_SERVER,
            )

    def _add(self, table: Table) -> Dealer:
        self._dealers[table.id] = Dealer(table, self._services)
        if not table.is_closed:
            self._by_channel[table.channel_id] = table.id
        return self._dealers[table.id]

    def _drop(self, table: Table) -> None:
        del self._dealers[table.id], self._by_channel[table.channel_id]

    def _dealer(self, table_id: int) -> Dealer:
        dealer = self._dealers.get(table_id)
        if not (dealer and dealer.is_open):
            raise NoTable("That table has closed. Start a new one with /badugi start.")
        return dealer

    def _committed(self, table: Table) -> None:
        if table.is_closed:
            del self._by_channel[table.channel_id]
        self._tell(table)

    def _tell(self, table: Table) -> None:
        try:
            self.on_change(table)
        except Exception:  # The step is saved, so it must not be reported as failed.
            log.exception("Table %d: a change could not be shown", table.id)
