"""While a shard is not connected, clicks are lost. So its tables' clocks stop until it is back."""

import asyncio
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.chat.room import Room
from bot.tables.manager import UNSEEN
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.chat.client import PokerBot

OFFLINE = "offline"
_REDRAWS_A_SECOND = 25
_PROBE_SECONDS = 3
_LONGEST_SILENCE = 180  # The library notices a dead link well within this, so after it the probe is at fault.


class GatewayWatch:
    def __init__(self, bot: "PokerBot") -> None:
        self._bot = bot
        self._outages: dict[int, int] = {}  # How many each shard has had.
        self._heard_at: dict[int, float] = {}
        self._silent_since: dict[int, float] = {}
        self._probes: dict[int, asyncio.Task[bool]] = {}
        # Discord echoes each edit of a table. Nothing listens, and no intent turns these off by themselves.
        bot._connection.parsers["MESSAGE_UPDATE"] = lambda event: None

    def heard(self, server_id: int) -> None:
        shard = self._shard_of(server_id)
        self._heard_at[shard] = self._bot.clock.now()
        self._silent_since.pop(shard, None)

    def went_down(self, shard: int) -> None:
        self._outages[shard] = self._outages.get(shard, 0) + 1
        self._silent_since.pop(shard, None)
        for room in self._rooms(shard):
            self._bot.manager.freeze(room.table.id, OFFLINE)

    async def came_up(self, shard: int) -> None:
        """Redraw each table with a fresh clock, paced, and hands in progress first."""
        if (link := self._bot.get_shard(shard)) and link.is_closed():
            return  # The library reports a shard as ready some seconds late, even if it has dropped since.
        outage = self._outages.get(shard)
        for place, room in enumerate(sorted(self._rooms(shard), key=lambda room: not room.table.playing)):
            if place:
                await asyncio.sleep(1 / _REDRAWS_A_SECOND)
            if self._outages.get(shard) != outage:
                return
            if self._bot.get_guild(room.table.server_id) is None:  # Even one in an outage is listed.
                room.publisher.abandon("The bot was removed from the server.")
                continue
            room.publisher.try_again()
            await self._bot.manager.thaw(room.table.id, OFFLINE, UNSEEN)
            room.changed(room.table)

    async def is_alive(self, table: Table) -> bool:
        """A link can be dead for a minute before the library notices, so ask it for something and see."""
        shard, now = self._shard_of(table.server_id), self._bot.clock.now()
        server, me = self._bot.get_guild(table.server_id), self._bot.user
        if server is None or me is None or now - self._heard_at.get(shard, 0) < _PROBE_SECONDS:
            return True
        # Tables share a probe, since a connection may send only 120 things a minute.
        if shard not in self._probes or self._probes[shard].done():
            self._probes[shard] = asyncio.create_task(self._probe(server, me.id))
        if await asyncio.shield(self._probes[shard]):
            return True
        return now - self._silent_since.setdefault(shard, now) > _LONGEST_SILENCE

    async def _probe(self, server: discord.Guild, user_id: int) -> bool:
        try:
            await asyncio.wait_for(server.query_members(user_ids=[user_id], cache=False), _PROBE_SECONDS)
        except (OSError, RuntimeError, aiohttp.ClientError, discord.DiscordException):
            return False
        self.heard(server.id)
        return True

    def _shard_of(self, server_id: int) -> int:
        return (server_id >> 22) % (self._bot.shard_count or 1)

    def _rooms(self, shard: int) -> list[Room]:
        return [room for room in self._bot.rooms.values() if self._shard_of(room.table.server_id) == shard]
