"""Where a game's further tables open."""

import sqlite3
from contextlib import closing

import discord as library
import pytest

from bot.storage import files
from tests.support.stored_samples import write_sample
from tools.loopback.game import Game, told
from tools.loopback.server import until
from tools.loopback.world import BOT_ID

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
MAKE_THREAD = "POST", "/channels/*/threads"


def made(discord):
    return [channel for channel in discord.guilds[0].channels if channel.owner_id == BOT_ID]


def private_thread(discord, may_make_more):
    thread = discord.add_thread(discord.add_channel(), is_private=True)
    if may_make_more:
        thread.app_permissions |= library.Permissions(create_private_threads=True).value
    return thread


async def start_two_tables(discord, channel):
    game = await Game(discord, channel, NAMES).open("tournament", seats=3)
    await game.host.click(game.table, "Deal")
    return game


async def both_are_playing(discord):
    await until(lambda: sum(bool(Game(discord, thread).turn) for thread in made(discord)) == 2)


@pytest.mark.parametrize("is_private", [False, True])
async def test_further_tables_are_as_private_as_the_thread_where_the_game_began(discord, is_private):
    began = private_thread(discord, True) if is_private else discord.add_thread(discord.add_channel())
    await start_two_tables(discord, began)
    await both_are_playing(discord)
    assert [(one.parent, one.is_private) for one in made(discord)] == [(began.parent, is_private)] * 2


async def test_a_cash_table_that_splits_in_a_private_thread_opens_a_private_one(discord):
    began = private_thread(discord, True)
    game = await Game(discord, began, NAMES[:4]).open(seats=4)
    await told(discord.add_user("Ed").click(game.table, "Wait for a seat"))
    await until(lambda: "Split table" in game.table.labels)
    await game.host.click(game.table, "Split table")
    await game.host.click(game.table, "Deal")
    await until(lambda: made(discord))
    assert [(one.parent, one.is_private) for one in made(discord)] == [(began.parent, True)]


async def test_a_private_game_that_cannot_have_private_threads_is_told_why(discord):
    game = await Game(discord, private_thread(discord, False), NAMES).open("tournament", seats=3)
    assert "**Create Private Threads**" in (await told(game.host.click(game.table, "Deal"))).text
    assert made(discord) == []


async def test_an_empty_thread_left_by_a_kill_is_used_at_the_next_start(discord, bot):
    discord.fault(*MAKE_THREAD, times=1, reply_delay=600)
    await start_two_tables(discord, discord.add_channel())
    await until(lambda: made(discord))
    await bot.restart()
    await both_are_playing(discord)
    assert len(made(discord)) == 2


async def test_a_table_that_the_first_release_left_in_a_thread_gets_its_real_parent(discord, bot):
    thread = discord.add_thread(discord.add_channel())
    await bot.stop()
    bot.path = write_sample(1, bot.path.with_name("old.db"))
    with closing(sqlite3.connect(bot.path)) as connection, connection:
        connection.execute(
            "UPDATE tables SET state = json_set(state, '$.channel_id', ?, '$.server_id', ?) WHERE id = 3",
            (thread.id, thread.guild.id),
        )
    await bot.start()
    await until(lambda: bot.client.manager.get(3).room.parent_id == thread.parent.id)
    await bot.stop()
    with files.reading(bot.path) as connection:
        assert str(thread.parent.id) in str(connection.execute("SELECT * FROM rooms").fetchall())
