"""What a new installation does by itself, and how its operator learns whether it works."""

import asyncio
import os
import sqlite3
import ssl
import time
from contextlib import closing
from unittest.mock import Mock

import aiohttp
import discord as library
import pytest

from bot.chat.screens.cards import EVERY_EMOJI
from bot.chat.serving import Unreachable, token_owner
from tools.loopback.game import Game, told
from tools.loopback.process import BotProcess
from tools.loopback.scenarios import GRANT, running_bot
from tools.loopback.server import Loopback, until

EMOJI = "/applications/*/emojis"


async def test_emoji_are_made_through_a_long_rate_limit_and_a_restart_while_play_goes_on_in_text(tmp_path):
    async with Loopback(emoji=EVERY_EMOJI[:40]) as discord:
        discord.fault("POST", EMOJI, times=10)  # These go through.
        limit = discord.fault("POST", EMOJI, times=1, status=429, retry_after=3600)
        async with BotProcess(discord, "run", cwd=tmp_path) as bot:
            await until(lambda: limit.hits)
            game = await Game(discord).start("razz")
            await game.act()
            assert ("<:" in game.table.content, len(discord.emoji)) == (False, 50)
            assert len(discord.calls_to("POST", EMOJI)) == 11

            await bot.kill()
            cut_off = discord.fault("POST", EMOJI, times=1, reply_delay=600)
            await bot.start()
            await until(lambda: cut_off.hits)
            await bot.kill()
            await bot.start()
            await until(lambda: len(discord.emoji) == len(EVERY_EMOJI))
            await game.act()
            assert "<:turn:" in game.table.content
            assert [call for call in discord.calls_to("POST", EMOJI) if call.status == 400] == []


async def test_health_is_good_only_while_a_running_bot_hears_from_discord(tmp_path):
    beat = tmp_path / "poker.db.health"
    async with Loopback(heartbeat_seconds=1) as discord, BotProcess(discord, "run", cwd=tmp_path) as bot:
        first = await until(lambda: beat.exists() and beat.stat().st_mtime)
        await until(lambda: beat.stat().st_mtime > first, what="the next heartbeat")
        assert (await bot.command("health"))[0] == 0

        discord.gateway.go_silent()
        long_ago = int(time.time()) - 121
        while beat.stat().st_mtime != long_ago:  # The last heartbeat may not have been noted yet.
            os.utime(beat, (long_ago, long_ago))
            await asyncio.sleep(2.5)
        status, output = await bot.command("health")
        assert (status, "last heard from Discord" in output) == (1, True)

        discord.gateway.restore()
        await until(lambda: beat.stat().st_mtime > time.time() - 5)
        await bot.kill()
        assert await bot.command("health") == (1, "pokerbot: The bot that used poker.db is not running.\n")


async def test_a_stop_with_replies_in_flight_is_quiet_and_old_hands_are_dropped_at_the_next_start(tmp_path):
    async with running_bot(tmp_path) as (discord, bot):
        game = await Game(discord).start()
        await told(game.host.slash(game.channel, "table end"))
        await game.actor.click(game.table, "Fold")
        await until(lambda: "recap" in game.channel.messages[-1].text)
        other = await Game(discord).open()
        slow = discord.fault("POST", "/interactions/*", times=3, delay=0.5)
        discord.add_user("Carol").click(other.table, "Sit")
        game.host.slash(game.channel, "badugi start")
        game.host.slash(game.channel, "odds", game="razz", hands="As2d3h vs Kc4d5h")
        await until(lambda: slow.hits >= 2)
        assert await bot.terminate() == 0
        assert ("Traceback" in bot.output, "Unclosed" in bot.output) == (False, False)

        with closing(sqlite3.connect(tmp_path / "poker.db")) as connection:
            with connection:
                assert connection.execute("UPDATE hands SET ended_at = ended_at - 31 * 86400").rowcount == 1
            bot.env["KEEP_HANDS_DAYS"] = "30"
            await bot.start()
            await until(
                lambda: not connection.execute("SELECT 1 FROM hands").fetchall(), what="the hand to go"
            )
        assert (await game.wallets())[1] == GRANT + 5
        assert "+5" in (await game.host.slash(game.channel, "leaderboard")).message.text


async def test_missing_certificates_are_named(monkeypatch):
    error = aiohttp.ClientConnectorCertificateError(Mock(), ssl.SSLCertVerificationError())
    monkeypatch.setattr(library.Client, "login", Mock(side_effect=error))
    with pytest.raises(Unreachable, match=r"Install Certificates\.command"):
        await token_owner("unused")
