"""The real bot under load on a loopback Discord, beside a bare discord.py bot. It needs Linux.

This process plays Discord and all the people, so the bot has one core and the load has the other.
"""

import argparse
import asyncio
import gc
import time
from collections import defaultdict
from statistics import median

from benchmarks.load import crowd as moves
from benchmarks.load.crowd import GAMES, NAMES, Crowd, Measure, bare_room, card_room, fill, until_quiet
from tools.loopback.process import POKERBOT
from tools.loopback.scenarios import together
from tools.loopback.server import until

TABLES = 200
RATE = 100
MOST_CPU_RATIO = 3
MOST_P99_MS = 100
# This is the pace of people.
SECONDS_A_TURN = 5
HAND_PAUSE = 8


async def become_the_product(discord, bot):
    """Tables are filled by a bot that does not pace its calls. What is measured is `pokerbot run` itself."""
    await bot.terminate()
    bot.module = POKERBOT
    await bot.start()
    await asyncio.sleep(3)
    await until_quiet(discord)
    discord.calls.clear()


def compare(ours, peer, calls, seat):
    ratio = ours.cpu_ms / peer.cpu_ms
    print(f"  {ratio:.2f} times the bare bot's CPU, {len(calls) / len(ours.latencies):.2f} calls a click")
    if seat != "table":  # The target is for the table's buttons.
        return
    is_met = ratio <= MOST_CPU_RATIO and ours.percentile_ms(0.99) < MOST_P99_MS
    verdict = "met" if is_met else "MISSED"
    print(f"  The target of {MOST_CPU_RATIO} times, with p99 under {MOST_P99_MS} ms, is {verdict}.")


async def clicks(arguments):
    """Measures clicks that change no cards, at 200 six-handed tables."""
    async with bare_room(TABLES) as (bare, bare_games), card_room() as (discord, bot):
        games = await fill(discord, TABLES, ["badugi"], arguments.seat)
        # A hand checked down has 42 decisions. Spread the tables over it, short of the showdown.
        await together(*(game.play_to((1, number % 26)) for number, game in enumerate(games)))
        await become_the_product(discord, bot)
        peer = Measure()
        ours = Measure()
        for _ in range(3):  # In turns, so that both meet the same noise.
            await Crowd(RATE).measure(bare, bare_games, moves.call_bare, 5, peer)
            await Crowd(RATE).measure(bot, games, moves.check, 5, ours)
        assert all(game.turn[0] == 1 for game in games)
        print(f"  bare bot  {peer}\n  pokerbot  {ours}")
        compare(ours, peer, discord.calls, arguments.seat)


async def hands(arguments):
    """Measures whole hands with DMs, of Razz and then of Badugi."""
    for command in ("razz", "badugi"):
        # Unpaced, since at this rate DMs would queue up behind Discord's limit, and not be counted.
        async with bare_room(TABLES) as (bare, bare_games), card_room() as (discord, bot):
            games = await fill(discord, TABLES, [command], arguments.seat)
            await together(*(play_turns(game, number % 30) for number, game in enumerate(games)))
            await Crowd(RATE).play(games, moves.play_poker, 3)
            discord.calls.clear()
            peer = Measure()
            ours = Measure()
            cpu_before = bot.cpu_seconds()
            for _ in range(6):  # In turns, so that both meet the same noise. A long one would bring pings.
                await Crowd(RATE).measure(bare, bare_games, moves.call_bare, 1, peer)
                await Crowd(RATE).measure(bot, games, moves.play_poker, 6, ours)
            ours.cpu_seconds = bot.cpu_seconds() - cpu_before  # It deals during the bare bot's turns too.
            print(f"  bare bot       {peer}\n  {command:14} {ours}")
            compare(ours, peer, discord.calls, arguments.seat)


async def practice(arguments):
    """Measures whole hands of all three games with DMs, alone and then beside 50 practice tables."""
    async with card_room() as (discord, bot):
        games = await fill(discord, TABLES, GAMES, arguments.seat)
        await together(*(play_turns(game, number % 30) for number, game in enumerate(games)))
        await become_the_product(discord, bot)
        await Crowd(RATE).play(games, moves.play_poker, 3)
        print(f"  alone          {await Crowd(RATE).measure(bot, games, moves.play_poker, 30)}")
        await beside_practice(arguments, discord, bot, games, moves.play_poker, 30)


async def beside_practice(arguments, discord, bot, games, move, seconds):
    """Each practice table has one person and five strong computers."""
    tables = await fill(discord, 50, GAMES, arguments.seat, NAMES[:1], computers=5, level="strong")
    discord.calls.clear()
    measure, _ = await asyncio.gather(
        Crowd(RATE).measure(bot, games, move, seconds), Crowd(10).play(tables, moves.check, seconds)
    )
    channels = {game.channel for game in tables}
    edits = sum(call.method == "PATCH" and call.channel in channels for call in discord.calls)
    print(f"  with practice  {measure}  {traffic(discord, measure)}")
    print(f"  That CPU includes the computers, who made about {edits / measure.seconds:.0f} moves a second.")


async def play_turns(game, count):
    crowd = Crowd(seed=game.channel.id)
    for _ in range(count):
        await moves.play_poker(crowd, game)


def traffic(discord, measure):
    return f"{sum(call.is_global for call in discord.calls) / measure.seconds:.0f} global calls/s"


async def saturation(arguments):
    """Plays at rising rates, with no limit on calls, until p99 passes 250 ms or the rate is not met."""
    async with bare_room(TABLES) as (bare, bare_games), card_room() as (discord, bot):
        games = await fill(discord, TABLES, GAMES, arguments.seat)
        for name, *who in (
            ("bare bot", bare, bare_games, moves.call_bare),
            ("pokerbot", bot, games, moves.play_poker),
        ):
            for rate in (
                (200, 300, 400, 600, 800, 1600) if who[0] is bare else (150, 185, 220, 260, 300, 400, 500)
            ):
                measure = await Crowd(rate).measure(*who, 8)
                print(f"  {name} offered {rate:4}: {measure}")
                if measure.percentile_ms(0.99) > 250 or measure.rate < 0.8 * rate:
                    break


async def limit(arguments):
    """Checks Razz down at people's pace, with DMs, under Discord's limit of 50 requests a second."""
    async with card_room(HAND_PAUSE) as (discord, bot):
        games = await fill(discord, arguments.stud_tables, ["razz"], arguments.seat)
        await together(*(game.play_to((1, number % 30)) for number, game in enumerate(games)))
        await become_the_product(discord, bot)
        discord.limit_requests(50)
        crowd = Crowd()
        waits = defaultdict(list)
        began = time.monotonic()
        cpu_before = bot.cpu_seconds()

        async def check_down(game, delay):
            await asyncio.sleep(delay)
            while (now := time.monotonic()) < began + 60 * arguments.minutes:
                hand = game.turn[0]
                await moves.check(crowd, game)
                if game.turn is None:
                    due = time.monotonic() + HAND_PAUSE
                    await asyncio.sleep(HAND_PAUSE)
                    await until(lambda hand=hand: _is_dealt(game, hand + 1), 120)
                    now = time.monotonic()
                    waits[int(due - began) // 60].append(now - due)
                await asyncio.sleep(now + SECONDS_A_TURN - time.monotonic())

        await asyncio.gather(*(check_down(game, crowd.rng.uniform(0, SECONDS_A_TURN)) for game in games))
        measure = Measure()
        measure.add(crowd.clicks, time.monotonic() - began, bot.cpu_seconds() - cpu_before)
        refused = sum(call.status == 429 for call in discord.calls)
        print(f"  {len(games)} tables: {measure}  {traffic(discord, measure)}, {refused} refused with a 429")
        print("  Seconds from when a hand is due until the table and all six DMs show it:")
        for minute, seconds in sorted(waits.items()):
            print(f"  minute {minute + 1}: median {median(seconds):.1f}, worst {max(seconds):.1f}")


async def seats(arguments):
    """Checks Badugi down from seats in the channel, at people's pace and under Discord's limit."""
    async with card_room(HAND_PAUSE) as (discord, bot):
        games = await fill(discord, arguments.seat_tables, ["badugi"], "channel")
        await together(*(game.play_to((1, number % 40)) for number, game in enumerate(games)))
        await become_the_product(discord, bot)
        await together(*(game.seat(player) for game in games for player in game.players))
        discord.limit_requests(50)

        async def move(crowd, game):
            await asyncio.sleep(crowd.rng.uniform(0, 2 * SECONDS_A_TURN))
            await moves.check_from_seat(crowd, game)

        for minute in range(1, arguments.minutes + 1):
            discord.calls.clear()
            measure = await Crowd(seed=minute).measure(bot, games, move, 60)
            refused = sum(call.status == 429 for call in discord.calls)
            print(f"  minute {minute}: {measure}  {traffic(discord, measure)}, {refused} refused", flush=True)


def _is_dealt(game, hand):
    return game.turn and all(len(player.dm.messages) >= hand for player in game.players)


async def restart(arguments):
    """Measures memory and a restart after SIGKILL, with many six-handed tables each in a hand."""
    async with card_room() as (discord, bot):
        games = await fill(discord, arguments.tables, GAMES, arguments.seat)
        await together(*(play_turns(game, number % 4) for number, game in enumerate(games)))
        await until_quiet(discord)
        print(f"  {len(games):,} tables opened and dealt: {bot.memory_megabytes():.0f} MB")
        await bot.kill()
        edits = [game.table.edits for game in games]
        bot.module = POKERBOT
        began = time.monotonic()
        await bot.start()
        await games[-1].act()  # The last to be redrawn.
        print(f"  A click was played {time.monotonic() - began:.1f} s after the restart.")
        measure = await Crowd(RATE).measure(bot, games[::-5], moves.check, 5)
        print(f"  During the redraws: {measure}")
        for game, before in zip(games, edits, strict=True):
            await until(lambda game=game, before=before: game.table.edits != before, 120)
        print(f"  All were redrawn after {time.monotonic() - began:.0f} s: {bot.memory_megabytes():.0f} MB")


async def memory(arguments):
    """Measures memory over many heads-up hands with DMs. Most end in a fold, to save time."""

    async def move(crowd, game):
        is_played_out = game.turn and game.turn[0] % 25 == 0
        await (moves.play_poker if is_played_out else moves.fold)(crowd, game)

    async with card_room(hand_pause=0) as (discord, bot):
        games = await fill(discord, 21, GAMES, arguments.seat, NAMES[:2])
        for tenth in range(1, 11):
            while (dealt := sum(len(game.channel.messages) for game in games)) < arguments.hands * tenth / 10:
                await Crowd(seed=dealt).play(games, move, 1)
            discord.forget_history()
            print(f"  {dealt:6,} hands: {bot.memory_megabytes():5.1f} MB")


async def crowded(arguments):
    """Measures memory over time at many six-handed tables, which play whole hands with DMs."""
    async with card_room() as (discord, bot):
        games = await fill(discord, arguments.tables, GAMES, arguments.seat)
        for minute in range(1, arguments.minutes + 1):
            measure = await Crowd(2 * RATE, seed=minute).measure(bot, games, moves.play_poker, 60)
            discord.forget_history()
            print(f"  minute {minute}: {bot.memory_megabytes():5.1f} MB  {measure}", flush=True)


PARTS = {
    part.__name__: part
    for part in (clicks, hands, practice, saturation, limit, seats, restart, memory, crowded)
}


async def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--tables", type=int, default=1000, help="for restart and crowded")
    parser.add_argument("--stud-tables", type=int, default=450, help="for limit")
    parser.add_argument("--seat-tables", type=int, default=300, help="for seats")
    parser.add_argument("--seat", choices=("channel", "table"), default="channel", help="of every player")
    parser.add_argument("--minutes", type=int, default=10, help="for limit, seats and crowded")
    parser.add_argument("--hands", type=int, default=10_000, help="for memory")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    gc.disable()  # This process holds the stopwatch, so its own pauses would count as the bot's.
    for name in arguments.parts or PARTS:
        print(f"{name}: {PARTS[name].__doc__}", flush=True)
        began = time.monotonic()
        await PARTS[name](arguments)
        gc.collect()
        print(f"  ({time.monotonic() - began:.0f} s)\n", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
