"""What a pass opens: a seat in a room, or its holder's private practice. A page treats the two alike."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import NamedTuple

from bot.ids import PlayerId, TableId, UserId
from bot.storage import hands
from bot.storage.people import passes, players
from bot.storage.people.passes import Pass, PracticeHolder, SeatHolder
from bot.storage.people.private_tables import HandToReview
from bot.tables.commands import Command
from bot.tables.errors import NoTable, OutOfTurn, TableError
from bot.tables.manager import TableManager
from bot.tables.private.practice import HandReview, Owner, Practice, review_hand
from bot.tables.state.news import Answer
from bot.tables.view import PlayerView
from bot.tables.workers import Worker
from bot.web.limits import Limits
from bot.web.page.sheets import PastHandStory
from bot.web.sign_in import SignIn
from games.advice.adviser import advise
from games.advice.plays import Advice
from games.events import reveal
from games.language import Phrase, tr

_DECISIONS_REVIEWED = 20


class Services(NamedTuple):
    """The parts of the program that pages use."""

    manager: TableManager
    practice: Practice
    adviser: Worker
    sign_in: SignIn
    limits: Limits


class PassEnded(TableError):
    """The page has outlived its pass."""

    def __init__(self) -> None:
        super().__init__(Phrase("You are no longer at this table."))


class NoPastHand(TableError):
    """There is nothing to look back on."""

    def __init__(self) -> None:
        super().__init__(Phrase("No hand has finished yet."))


class Access(ABC):
    """Everything that one page may do. Each `table` is the last view that the page was given."""

    @abstractmethod
    def views(self) -> AsyncGenerator[PlayerView, None]:
        """Yield the holder's view whenever it changes, until the pass ends."""

    @abstractmethod
    async def submit(self, table: PlayerView, command: Command) -> list[Answer]: ...

    @abstractmethod
    async def coach(self, table: PlayerView) -> Advice: ...

    @abstractmethod
    async def review(self, table: PlayerView) -> HandReview: ...

    @abstractmethod
    async def last_hand(self, table: PlayerView) -> PastHandStory: ...

    @abstractmethod
    async def user(self) -> UserId:
        """Find whose pass it is, if it still holds."""

    @abstractmethod
    def note_attention(self, is_in_front: bool) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


def access_for(held: Pass, services: Services) -> Access:
    if isinstance(held.holder, SeatHolder):
        return _SeatAccess(held, held.holder, services)
    return _PracticeAccess(held, held.holder, services)


class _SeatAccess(Access):
    """It follows its player from table to table within their room."""

    def __init__(self, held: Pass, holder: SeatHolder, services: Services) -> None:
        self._pass = held
        self._player = holder.player
        self._room = holder.room
        self._manager = services.manager
        self._screen = services.manager.watchers.open(holder.player, holder.room)
        self._services = services

    async def views(self) -> AsyncGenerator[PlayerView, None]:
        while (table_id := self._own_table()) is not None:
            async with aclosing(self._manager.subscribe(table_id, self._player)) as views:
                async for view in views:
                    has_seat = view.own is not None and not view.is_kicked
                    if has_seat and not self._services.sign_in.is_seated(self._pass):
                        return
                    yield view  # Somebody who is moved or knocked out sees the hand that did it.
                    if not has_seat:
                        break
            if view.hand and self._own_table() is not None:
                await asyncio.sleep(self._services.limits.time_before_moving)

    async def submit(self, table: PlayerView, command: Command) -> list[Answer]:
        if self._own_table() != table.id:
            raise PassEnded
        self._screen.tapped_at = self._manager.scheduler.monotonic()
        return await self._manager.submit(table.id, self._player, command)

    async def coach(self, table: PlayerView) -> Advice:
        if not (table.is_coached and table.playing and table.awaited == self._player):
            raise TableError("The coach advises only somebody who is alone with computers.")
        return await self._services.adviser.run(table.server_id, advise, table.playing)

    async def review(self, table: PlayerView) -> HandReview:
        found = await hands.played_by(self._manager.database, self._player, _last_finished(table))
        if found is None:
            raise TableError("You were not in that hand.")
        hand = HandToReview(*found)
        return await review_hand(self._services.adviser, hand, _DECISIONS_REVIEWED, table.server_id)

    async def last_hand(self, table: PlayerView) -> PastHandStory:
        database = self._manager.database
        past = await hands.seen_by(database, table.server_id, _last_finished(table), self._player)
        if past is None or past.ending is None:
            raise NoPastHand
        people = await players.people(database, past.players)
        names = {player: people[player].name if player in people else None for player in past.players}
        return PastHandStory(past.number, names, past.history.events, past.ending)

    async def user(self) -> UserId:
        found = await players.people(self._manager.database, [self._player])
        if not found or self._own_table() is None:
            raise PassEnded
        return found[self._player].user_id

    def note_attention(self, is_in_front: bool) -> None:
        self._screen.is_in_front = is_in_front

    def close(self) -> None:
        self._manager.watchers.close(self._screen)

    def _own_table(self) -> TableId | None:
        if not self._services.sign_in.is_seated(self._pass):
            return None
        return self._manager.table_of(self._player, self._room)


class _PracticeAccess(Access):
    """The computers have all moved by the time that a command is saved, so it shows them one by one."""

    def __init__(self, held: Pass, holder: PracticeHolder, services: Services) -> None:
        self._pass = held
        self._user = holder.user
        self._practice = services.practice
        self._services = services

    @property
    def _owner(self) -> Owner:
        return Owner(self._user, "")  # No name is stored, so the page says Player.

    async def views(self) -> AsyncGenerator[PlayerView, None]:
        pause = self._services.limits.time_for_a_computer
        with suppress(NoTable, PassEnded):
            async with aclosing(self._practice.subscribe(self._owner)) as views:
                async for view in views:
                    await self._require_pass()
                    yield view
                    if view.playing and view.awaited != view.viewer:
                        has_folded = view.playing.seat not in view.playing.live
                        await asyncio.sleep(pause / 2 if has_folded else pause)

    async def submit(self, table: PlayerView, command: Command) -> list[Answer]:
        await self._require_pass()
        try:
            await self._practice.submit(self._owner, command)
        except OutOfTurn:
            await self._practice.show_again(self._owner)
            raise
        return []

    async def coach(self, table: PlayerView) -> Advice:
        await self._require_pass()
        return await self._practice.coach(self._owner)

    async def review(self, table: PlayerView) -> HandReview:
        await self._require_pass()
        return await self._practice.review(self._owner, _DECISIONS_REVIEWED)

    async def last_hand(self, table: PlayerView) -> PastHandStory:
        await self._require_pass()
        past = await self._practice.last_hand(self._owner)
        if past is None:
            raise NoPastHand
        names: dict[PlayerId, str | None] = dict.fromkeys(past.players, tr("Player"))
        return PastHandStory(past.number, names, reveal(past.view.log, past.view.secrets), past.view)

    async def user(self) -> UserId:
        await self._require_pass()
        return self._user

    def note_attention(self, is_in_front: bool) -> None:
        """Practice has no clock, so nobody is called to their turn."""

    def close(self) -> None:
        """Nothing is held for a page of practice."""

    async def _require_pass(self) -> None:
        """It is deleted with the rest of its holder's data."""
        if await passes.find(self._services.manager.database, self._pass.digest) is None:
            raise PassEnded


def _last_finished(table: PlayerView) -> tuple[TableId, int]:
    return table.id, table.hand_number - 1 if table.playing else table.hand_number
