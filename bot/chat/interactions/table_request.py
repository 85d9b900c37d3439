"""A tap, a form or a slash command that is known to be for one table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

import discord

from bot.chat.interactions.request import Request
from bot.chat.messages.channel_seat import ChannelSeat
from bot.chat.messages.dms import DirectMessages
from bot.chat.screens.frame import Frame
from bot.chat.screens.news import answer_text
from bot.chat.screens.table.seat_buttons import Picker
from bot.ids import PlayerId, TableId, UserId
from bot.person import Person, SeatPlace
from bot.tables.commands import Command
from bot.tables.view import PlayerView


class TableRequest:
    """Knows who is asking, sends their command to the table, and redraws what they tapped."""

    def __init__(self, request: Request, table_id: TableId) -> None:
        self.request = request
        self.reply = request.reply
        self.views = request.manager.views(table_id)
        self.messages = request.messages_of(table_id)
        self.player = self.views.player_of(request.user_id)
        self._is_manager = request.is_manager

    @classmethod
    def here(cls, request: Request) -> Self:
        """A slash command is about the table in its channel."""
        return cls(request, request.manager.views_in(request.channel_id).id)

    @property
    def table(self) -> PlayerView:
        """The table as the person saw it when they asked."""
        return self.views.of(self.player, is_manager=self._is_manager)

    @property
    def is_on_seat(self) -> bool:
        return self.reply.is_in_dm or self.reply.is_on_private_message

    def player_of(self, member: discord.User) -> PlayerId | None:
        return self.views.player_of(UserId(member.id))

    async def enrol(self) -> Person:
        """A newcomer needs a player's id before they can sit down or be named in the log."""
        person = await self.request.enrol()
        self.player = person.id
        return person

    async def submit(self, command: Command) -> Frame:
        """Return what to tell the person."""
        manager = self.request.manager
        answers = await manager.submit(self.views.id, self.player, command, is_manager=self._is_manager)
        return Frame(answer_text(answers))

    async def submit_and_redraw(self, command: Command) -> None:
        async with self.redrawing():
            await self.submit(command)

    async def check(self, command: Command) -> None:
        await self.request.manager.check(self.views.id, self.player, command, is_manager=self._is_manager)

    @asynccontextmanager
    async def redrawing(self) -> AsyncIterator[None]:
        """After the change made inside, the response redraws the message that was tapped."""
        tapped = self._tapped_seat() or self.messages.publisher
        with tapped.updater.held():
            yield
            await tapped.answer(self.reply)

    async def show_seat(self, picker: Picker, place: SeatPlace | None = None) -> None:
        """Redraw the seat that was tapped, or open one in the channel. A `place` is remembered."""
        seat = self._tapped_seat() or self.messages.channel_seat(self.player)
        assert self.player is not None  # Only a player has a seat.
        with seat.updater.held():
            self.messages.frames.pickers.keep(self.player, picker)
            person = self.views.people[self.player]
            if place is SeatPlace.DM and not person.plays_by_dm:
                await self.request.manager.update_person(person, seat=place, dms=True)
            elif place and place is not person.seat:
                await self.request.manager.update_person(person, seat=place)
            await seat.answer(self.reply)

    def _tapped_seat(self) -> ChannelSeat | DirectMessages | None:
        if self.reply.is_in_dm:
            return self.messages.dms_of(self.player)
        return self.messages.channel_seat(self.player) if self.is_on_seat else None
