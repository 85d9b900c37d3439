"""The background jobs of a bot that runs for a long time."""

import asyncio
import gc
import logging
import time
from math import isfinite
from pathlib import Path

import discord

from bot.storage import hands, health
from bot.storage.database import Database
from bot.storage.files import StorageError
from games.ranking.base import forget_evaluations

log = logging.getLogger(__name__)

_HEALTH_SECONDS = 2
_DROP_SECONDS = 3600
_FORGET_SECONDS = 15
_COLLECT_SECONDS = 45
_BETWEEN_BATCHES_SECONDS = 0.2
_DAY_SECONDS = 24 * 60 * 60


async def report_health(client: discord.AutoShardedClient, database_path: Path) -> None:
    """A shard's latency is measured afresh at each heartbeat that Discord answers."""
    latencies: dict[int, float] = {}
    heard_at: dict[int, float] = {}
    recorded = None
    while True:
        for shard, latency in client.latencies:
            if isfinite(latency) and latency != latencies.get(shard):
                latencies[shard] = latency
                heard_at[shard] = time.time()
        oldest = min(heard_at.values(), default=0)
        if len(heard_at) == client.shard_count and oldest != recorded:
            recorded = oldest
            try:
                health.record(database_path, oldest)
            except OSError as error:
                log.warning("The health file cannot be written: %s", error.strerror)
        await asyncio.sleep(_HEALTH_SECONDS)


async def drop_old_hands(database: Database, days: int) -> None:
    while True:
        try:
            while await hands.drop_before(database, time.time() - days * _DAY_SECONDS):
                await asyncio.sleep(_BETWEEN_BATCHES_SECONDS)  # Tables come first.
        except StorageError:
            log.warning("Old hands could not be dropped. That is tried again in an hour.")
        await asyncio.sleep(_DROP_SECONDS)


async def forget_old_evaluations() -> None:
    """The workers do the sampling, so here a hand is seldom ranked again."""
    while True:
        await asyncio.sleep(_FORGET_SECONDS)
        forget_evaluations()


async def collect_garbage() -> None:
    """Closed tables and old interactions refer to themselves, and the collector seldom looks at them."""
    while True:
        await asyncio.sleep(_COLLECT_SECONDS)
        gc.collect()
