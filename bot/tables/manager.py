"""Opening tables, and the one way in to them and out of them."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Concatenate, ParamSpec

from bot.ids import ChannelId, PlayerId, RoomId, TableId, UserId
from bot.person import Person
from bot.scheduler import Clock, Scheduler
from bot.storage import journal, restores
from bot.storage.database import Database
from bot.storage.files import StorageError
from bot.storage.league.scoring import LeagueTerms
from bot.storage.ledger import Erased
from bot.storage.people import daily, players
from bot.tables import dispatch, erasing
from bot.tables.commands import Command, Join
from bot.tables.dealer import RETRY_SECONDS, Dealer, DealerServices
from bot.tables.directory import Directory
from bot.tables.errors import NoTable
from bot.tables.planning.first_table import first_table
from bot.tables.rules import channels, lobby, restoring, seating
from bot.tables.rules.hosting import Caller
from bot.tables.rules.step import Step
from bot.tables.rules.tournament import places
from bot.tables.state import snapshot
from bot.tables.state.news import Answer
from bot.tables.state.phase import CloseReason
from bot.tables.state.table import Table
from bot.tables.subscriptions import Listener, Subscriptions, Watchers
from bot.tables.terms import Options, Pace, Terms
from bot.tables.timer import Freeze
from bot.tables.view import PlayerView
from bot.tables.viewing import TableViews
from bot.tables.workers import Worker
from games.errors import PokerError

P = ParamSpec("P")


class _WouldSucceed(PokerError):
    """Throws away a step that was only tried."""


class TableManager:
    """The way in to every table and the way out, for every front end."""

    def __init__(self, database: Database, clock: Clock, rng: Random, pace: Pace, worker: Worker) -> None:
        self.database = database
        self.scheduler = Scheduler(clock)
        # This is asked before a player is timed out. False gives them their turn again.
        self.is_reachable: Callable[[PlayerView], Awaitable[bool]] = lambda view: asyncio.sleep(0, True)
        self._services = DealerServices(
            database,
            self.scheduler,
            rng,
            pace,
            worker,
            new_id=self._new_id,
            is_reachable=lambda table: self.is_reachable(self._directory.views_of(table).public),
            on_commit=self._committed,
            on_never_opened=lambda table: self._directory.forget(table.id),
        )
        self._directory = Directory()
        self._last_id = 0
        self._subscriptions = Subscriptions()
        self.watchers = Watchers()

    async def resume(self) -> None:
        """Load the stored tables. Each takes clicks at once, and stays frozen until it is thawed."""
        self._last_id = await journal.last_table_id(self.database)
        tables, unreadable = await snapshot.stored_tables(self.database, self._services.rng)
        rooms: dict[RoomId, list[Table]] = {}
        for table in tables:
            rooms.setdefault(table.room.id, []).append(table)
        for room in rooms.values():
            dealer = self._add(room)
            for table in room:
                dealer.timers[table.id].lost_time = True
                dealer.freeze(table.id, Freeze.UNSEEN)
        for table_id in unreadable:
            await journal.dissolve(self.database, table_id, self.scheduler.now())
        if await restores.has_seen_decks(self.database):
            await self._discard_decks()

    async def stop(self) -> None:
        await self.scheduler.stop()
        for dealer in dict.fromkeys(self._directory.dealers.values()):
            await dealer.stop()

    @property
    def tables(self) -> list[Table]:
        """The whole state, hidden cards included, of every table not yet forgotten. No front end reads it."""
        return [table for table in map(self._directory.table, self._directory.dealers) if table.version]

    def get(self, table_id: TableId) -> Table:
        return self._directory.open_dealer(table_id).tables[table_id]

    def in_channel(self, channel_id: ChannelId) -> Table:
        return self.get(self._directory.id_in(channel_id))

    def views(self, table_id: TableId) -> TableViews:
        """Return the views of an open table as it is now."""
        return self._directory.views_of(self.get(table_id))

    def views_in(self, channel_id: ChannelId) -> TableViews:
        return self._directory.views_of(self.in_channel(channel_id))

    def all_views(self) -> list[TableViews]:
        """List every table, including closed ones whose end is still to be shown."""
        return [self._directory.views_of(table) for table in self.tables]

    def table_of(self, player: PlayerId, room: RoomId) -> TableId | None:
        """Find the table of this room at which a player has a seat, or waits for one."""
        for table in self._directory.tables_in(room):
            if not table.is_closed and TableViews(table).has_seat_for(player):
                return table.id
        return None

    def subscribe(self, table_id: TableId, player: PlayerId | None) -> AsyncGenerator[PlayerView, None]:
        """Yield this player's view now and whenever it changes, until the table closes.

        A subscriber who falls behind skips to the latest view, and holds nobody up.
        """
        return self._subscriptions.follow(lambda: self.views(table_id), player)

    def subscribe_to_all(self, listener: Listener) -> None:
        """The listener is called after every saved change, before `submit` returns, so it must not block."""
        self._subscriptions.listen(listener)

    async def submit(
        self, table_id: TableId, player: PlayerId | None, command: Command, *, is_manager: bool = False
    ) -> list[Answer]:
        """Carry out a person's command. All of it is saved, or a PokerError says why none of it was.

        The front end vouches for who is asking. `player` is None for somebody whom the table has not seen.
        """
        account = await self._account(table_id, player, command)
        caller = Caller(player, is_manager)
        if account is None:
            return await self.change(table_id, dispatch.apply, caller, None, command)
        async with daily.saying_when_chips_come(self.database, account.person, self.scheduler.now()):
            return await self.change(table_id, dispatch.apply, caller, account, command)

    async def check(
        self, table_id: TableId, player: PlayerId | None, command: Command, *, is_manager: bool = False
    ) -> None:
        """Raise the refusal that `submit` would, and change nothing. Ask this before opening a form."""
        account = await self._account(table_id, player, command)

        def try_out(step: Step) -> None:
            dispatch.apply(step, Caller(player, is_manager), account, command)
            raise _WouldSucceed("")

        with suppress(_WouldSucceed):
            await self.change(table_id, try_out)

    def payouts(self, table_id: TableId) -> dict[PlayerId, int]:
        """Say what each player would be paid if a running tournament ended now, largest stack first."""
        return places.payouts(self.get(table_id))

    async def give_thread(self, table_id: TableId, channel_id: ChannelId) -> None:
        await self.change(table_id, channels.give_thread, channel_id)

    async def set_parent(self, table_id: TableId, parent_id: ChannelId) -> None:
        """Have the further tables of this table's room open under another channel."""
        await self.change(table_id, channels.set_parent, parent_id)

    async def open(
        self,
        host: Person,
        channel_id: ChannelId,
        terms: Terms,
        options: Options,
        parent_id: ChannelId | None = None,
    ) -> PlayerView:
        """`parent_id` is given when the channel is a thread. Further tables open under it."""
        wallet = (await players.balance(self.database, host)).wallet
        table = self._new_table(host, channel_id, terms, options, parent_id)
        async with daily.saying_when_chips_come(self.database, host, self.scheduler.now()):
            return await self._open(table, options, lambda step: lobby.seat_host(step, host, wallet))

    async def open_empty(
        self,
        host: Person,
        channel_id: ChannelId,
        terms: Terms,
        options: Options,
        league: LeagueTerms,
        parent_id: ChannelId | None = None,
        cohosts: Sequence[Person] = (),
        coming: Sequence[Person] = (),
    ) -> PlayerView:
        """Open a lobby that deals by itself. Places are held for those `coming`, and nobody is bought in."""
        table = self._new_table(host, channel_id, terms, options, parent_id)
        return await self._open(
            table, options, lambda step: lobby.schedule(step, host, cohosts, coming, league)
        )

    async def change(
        self, table_id: TableId, rule: Callable[Concatenate[Step, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> list[Answer]:
        """Apply a rule to the table. Front ends cannot import rules, and use `submit`."""

        def requested(step: Step) -> None:
            step.table.active_at = step.now
            rule(step, *args, **kwargs)

        return await self._directory.open_dealer(table_id).change(table_id, requested)

    def abandon(self, table_id: TableId, why: CloseReason) -> None:
        """A table can no longer be played where it is. This tries until that has been saved."""
        if table_id in self._directory.dealers:
            self.scheduler.spawn(
                self._lose_channel(table_id, self._directory.table(table_id).channel_id, why)
            )

    async def forget(self, table_id: TableId) -> None:
        """Let go of a closed table once its end has been shown."""
        self._directory.forget(table_id)
        with suppress(StorageError):  # The next start shows the end again, and forgets it then.
            await journal.forget(self.database, table_id)

    def freeze(self, table_id: TableId, why: Freeze) -> None:
        """Stop the clocks while players cannot see the table or reach it."""
        if dealer := self._directory.dealers.get(table_id):
            dealer.freeze(table_id, why)

    def is_frozen(self, table_id: TableId, why: Freeze | None = None) -> bool:
        dealer = self._directory.dealers.get(table_id)
        frozen = dealer.timers[table_id].frozen if dealer else set()
        return why in frozen if why else bool(frozen)

    async def thaw(self, table_id: TableId, *whys: Freeze) -> None:
        if dealer := self._directory.dealers.get(table_id):
            await dealer.thaw(table_id, *whys)

    async def update_person(self, person: Person, **preferences: Any) -> None:
        await players.save_preferences(self.database, person, preferences)
        await self._change_person(
            person.id,
            lambda people: {
                player: known._replace(**preferences) if player == person.id else known
                for player, known in people.items()
            },
        )

    async def cash_out(self, person: Person) -> None:
        """Take a person from their seats at once. Nobody can be taken from a running tournament."""
        seats = [table for table in self.tables if not table.is_closed and table.find_seat(person.id)]
        if not any(table.are_seats_fixed for table in seats):
            for table in seats:
                await self.change(table.id, seating.remove_at_once, person.id)

    async def erase(self, person: Person) -> int:
        burnt = await erasing.erase(self.database, person, self.tables, self.scheduler.now())
        await self._change_person(
            person.id,
            lambda people: {player: known for player, known in people.items() if player != person.id},
        )
        return burnt

    async def kicked_as(self, table_id: TableId, user_id: UserId) -> PlayerId | None:
        return await erasing.kicked_as(self.database, user_id, self.get(table_id).room, self.scheduler.now())

    async def _account(
        self, table_id: TableId, player: PlayerId | None, command: Command
    ) -> dispatch.CallerAccount | None:
        if player is None or not dispatch.needs_account(command):
            return None
        person = (await players.people(self.database, [player])).get(player)
        if person is None:
            raise Erased
        if person.server_id != self.get(table_id).server_id:
            return None
        wallet = (await players.balance(self.database, person)).wallet
        room = self.get(table_id).room
        await erasing.require_not_erased_entrant(self.database, person, room, self.scheduler.now())
        if isinstance(command, Join):
            await erasing.require_not_kicked(self.database, person, room, self.scheduler.now())
        return dispatch.CallerAccount(person, wallet)

    async def _discard_decks(self) -> None:
        one_table_a_room = {table.room.id: table.id for table in self.tables if not table.is_closed}
        for table_id in one_table_a_room.values():
            await self.change(table_id, restoring.discard_decks)
        await restores.note_decks_replaced(self.database)

    async def _change_person(
        self, player: PlayerId, change: Callable[[Mapping[PlayerId, Person]], Mapping[PlayerId, Person]]
    ) -> None:
        knowing = [self._directory.dealers[table.id] for table in self.tables if player in table.people]
        for dealer in dict.fromkeys(knowing):
            await dealer.change_people(change)
            for table in list(dealer.tables.values()):
                self._subscriptions.tell(self._directory.views_of(table))

    async def _lose_channel(self, table_id: TableId, channel_id: ChannelId, why: CloseReason) -> None:
        try:
            await self.change(table_id, channels.lose, channel_id, why)
        except NoTable:
            pass
        except PokerError:
            self.scheduler.call_later(
                RETRY_SECONDS, lambda: self.scheduler.spawn(self._lose_channel(table_id, channel_id, why))
            )

    def _new_table(
        self, host: Person, channel_id: ChannelId, terms: Terms, options: Options, parent_id: ChannelId | None
    ) -> Table:
        self._directory.require_room_for(host, channel_id)
        return first_table(self._new_id(), host, channel_id, parent_id, terms, options, self.scheduler.now())

    async def _open(self, table: Table, options: Options, begin: Callable[[Step], None]) -> PlayerView:
        def seat_everyone(step: Step) -> None:
            begin(step)
            for _ in range(options.computers):
                seating.add_computer(step, options.strategy)

        dealer = self._add([table])
        await dealer.change(table.id, seat_everyone)
        return self._directory.views_of(dealer.tables[table.id]).of(table.host)

    def _new_id(self) -> TableId:
        self._last_id += 1
        return TableId(self._last_id)

    def _add(self, room: list[Table]) -> Dealer:
        dealer = Dealer(room, self._services)
        self._directory.update(dealer, room)
        return dealer

    def _committed(self, dealer: Dealer, tables: list[Table]) -> None:
        self._directory.update(dealer, tables)
        for table in tables:
            self._subscriptions.tell(self._directory.views_of(table))
