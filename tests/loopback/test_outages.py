"""An outage folds nobody. The connection is real, and the bot's time passes only when a test says so."""

import time

import pytest

from bot.chat import client
from bot.chat.api import probe
from bot.tables.timer import Freeze
from tools.loopback.game import Game
from tools.loopback.server import until
from tools.simulator.machine import FakeClock

TURN_SECONDS = 60


@pytest.fixture
def clock(monkeypatch):
    stopped = FakeClock(time.time())
    monkeypatch.setattr(client, "Clock", lambda now: stopped)
    return stopped


@pytest.fixture
def let_pass(bot, clock):
    """The bot finishes what each timer starts before the next one rings."""

    async def comes_to_rest():
        await until(lambda: not bot.client.manager.scheduler._running, what="the bot to rest")

    async def let_pass(seconds):
        end = clock.time + seconds
        await comes_to_rest()
        while clock.ring(end):
            await comes_to_rest()
        clock.time = end

    return let_pass


@pytest.fixture
async def game(discord):
    return await Game(discord).start(clock=TURN_SECONDS)


def table_of(bot):
    [table] = bot.client.manager.tables
    return table


async def has_a_whole_turn_again(game, turn, clock):
    deadline = int(clock.time) + TURN_SECONDS
    await until(lambda: game.turn == turn and game.deadline >= deadline, what="a fresh clock")
    assert "ran out of time" not in game.table.text
    await game.act()


async def test_an_absent_player_is_pinged_and_then_timed_out_once_the_link_is_probed(game, let_pass):
    await let_pass(TURN_SECONDS - 1)
    [ping] = [message for message in game.channel.messages if "your turn" in message.text]
    assert game.turn == (1, 0)
    await let_pass(2)
    assert game.turn == (2, 0)
    assert ping.deleted
    assert game.discord.gateway.member_requests == 1


async def test_a_table_that_cannot_be_shown_waits(game, bot, clock, let_pass):
    seat = await game.seat(game.actor)
    refusal = game.fault("PATCH", status=403, code=50013)
    await game.tap(seat)
    await let_pass(2 * TURN_SECONDS)
    assert refusal.hits
    assert table_of(bot).turn == (1, 1)
    refusal.lift()
    game.discord.permissions_changed(game.channel)
    await has_a_whole_turn_again(game, (1, 1), clock)


async def test_a_dropped_gateway_stops_the_clock(game, bot, clock, let_pass):
    gateway = game.discord.gateway
    gateway.stall_reconnects()
    await until(lambda: bot.client.manager.is_frozen(table_of(bot).id, Freeze.OFFLINE))
    await let_pass(2 * TURN_SECONDS)
    assert table_of(bot).turn == (1, 0)
    assert not gateway.member_requests
    gateway.restore()
    await has_a_whole_turn_again(game, (1, 0), clock)


async def test_a_silently_dead_gateway_stops_the_clock(game, bot, clock, let_pass, monkeypatch):
    monkeypatch.setattr(probe, "PROBE_SECONDS", 0.01)  # No answer can come, however long it waits.
    game.discord.gateway.go_silent()
    await let_pass(TURN_SECONDS)
    assert table_of(bot).turn == (1, 0)
    game.discord.gateway.restore()
    await has_a_whole_turn_again(game, (1, 0), clock)
