"""Kill the bot in mid-play and check the promise: `python -m tools.loopback.kills --kills N`.

The seed chooses the moves and the waits. The cards and the order of events are the real process's own.
"""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from copy import copy
from itertools import cycle
from pathlib import Path
from random import Random

import aiohttp

from bot.tables.commands import ChangeTerms
from bot.tables.state.private import PRIVATE_TABLE
from games.variants import VARIANTS
from tools.browser.served import PageClient, loopback_address
from tools.loopback.evidence import Evidence, seated_tables
from tools.loopback.game import Game, told
from tools.loopback.pages import PagePlayer
from tools.loopback.process import PATIENCE_SECONDS
from tools.loopback.resuming import is_resumed, next_second
from tools.loopback.scenarios import running_bot, stored, together
from tools.loopback.server import until
from tools.loopback.tappers import Tappers
from tools.loopback.world import ALL_PERMISSIONS

CASH_GAMES = {"badugi": {}, "baseball": {}, "mixed": {"games": "razz, badugi, fixed limit holdem"}}
CASH_PLAYERS = 3
DEEP_BUY_IN = 5_000
# They are listed by how many enter. Seven need three threads, and are moved between them as people go out.
TOURNAMENTS = {3: {"game": "Badugi"}, 7: {"game": "Razz", "seats": 3}}
IN_BROWSER_A_TOURNAMENT = 2
BROWSER_TABLES = 2  # They are heads up, and change their game after each kill.
BROWSER_BUY_IN = 1_000
NAMES = ("Alice", "Bob", "Carol", "Dan", "Erin", "Frank", "Grace")
LONGEST_WAIT_SECONDS = 2  # A kill comes within this once every table has played on.
POLL_SECONDS = 0.01
DATABASE_POLL_SECONDS = 0.1


class KillRun:
    """Keeps cash games, tournaments and private practice going, and checks the disk after each kill."""

    def __init__(self, discord, bot, client, seed):
        self._client = client
        self._pages = {}  # Each player in a browser gives the task in which they play.
        self._browser_hosts = []
        self._next_games = cycle(VARIANTS.values())
        self._room_of = {}  # Each table that was seated at the last kill gives its room.
        self._discord = discord
        self._bot = bot
        self._rng = Random(seed)
        self._tappers = Tappers(self._rng)
        self._cash_games = []
        self._tournaments = {}
        self._people = 0
        self._acknowledged = {}  # Every decision that the bot has ever confirmed gives its move.
        self._tally = Counter({f"kills at a table of {game}": 0 for game in VARIANTS})

    async def run(self, kills, report):
        for command, options in CASH_GAMES.items():
            game = self._new_game(CASH_PLAYERS)
            self._cash_games.append(await game.start(command, buy_in=DEEP_BUY_IN, **options))
        await self._open_in_browser()
        for kill in range(1, kills + 1):
            await self._play_until(self._kill_during_a_click())
            killed_at = await next_second()
            evidence = Evidence(self._bot)
            self._check(evidence)
            await self._restart(killed_at, evidence)
            report(f"kill {kill}: {len(self._acknowledged):,} actions so far")
        await self._bot.kill()
        await asyncio.gather(*self._pages.values())
        self._tally["hands finished"] = evidence.hands_finished
        self._tally["tournaments paid"] = evidence.tournaments_paid
        self._tally["acknowledged actions found on disk"] = len(self._acknowledged)
        return self._tally

    async def _open_in_browser(self):
        for _ in range(BROWSER_TABLES):
            game = await self._new_game(2).start(buy_in=BROWSER_BUY_IN)
            host, _guest = [await self._sit_in_browser(one, game) for one in game.players]
            self._browser_hosts.append(host)
        await self._change_games()
        learner = self._discord.add_user("Lee")
        await self._sign_in(learner, await told(learner.slash(game.channel, "practice")), PRIVATE_TABLE)

    async def _sit_in_browser(self, user, game):
        return await self._sign_in(user, game.table, stored(self._bot, game)["id"])

    async def _sign_in(self, user, message, table_id):
        self._tappers.in_browser.add(user)
        page = await PagePlayer(self._client, self._rng).sign_in(user, message, table_id)
        self._pages[page] = asyncio.create_task(page.play())
        return page

    async def _change_games(self):
        for host in self._browser_hosts:
            await host.submit(ChangeTerms(games=str(next(self._next_games).full_name)))

    def _new_game(self, people):
        self._people += people
        game = Game(self._discord, names=NAMES[:people])
        game.channel.app_permissions = ALL_PERMISSIONS
        return game

    def _games(self):
        """Each thread of a tournament counts as a game with the same people."""
        yield from self._cash_games
        for game in self._tournaments.values():
            yield game
            for channel in game.channel.guild.channels:
                if channel.parent is game.channel:
                    in_thread = copy(game)
                    in_thread.channel = channel
                    yield in_thread

    async def _play_until(self, end):
        async with asyncio.TaskGroup() as tasks:
            playing = tasks.create_task(self._play())
            await end
            playing.cancel()

    async def _play(self):
        while self._bot.running:
            for game in self._games():
                self._tappers.tap(game)
            await asyncio.sleep(POLL_SECONDS)

    async def _kill_during_a_click(self):
        await self._replace_finished_tournaments()
        await asyncio.sleep(self._rng.uniform(0, LONGEST_WAIT_SECONDS))
        unanswered = await until(self._tappers.count_unanswered, what="a click in flight")
        await self._bot.kill()
        self._tally["kills"] += 1
        self._tally["clicks in flight at a kill"] += unanswered
        self._tally["browser moves in flight at a kill"] += sum(bool(page.unanswered) for page in self._pages)
        await asyncio.gather(*self._pages.values())

    async def _replace_finished_tournaments(self):
        channels_in_use = {room["parent_id"] for room in Evidence(self._bot).open_rooms.values()}
        for entrants, options in TOURNAMENTS.items():
            last = self._tournaments.get(entrants)
            if last is None or last.channel.id not in channels_in_use:
                game = self._new_game(entrants)
                await game.open("tournament", level_hands=1, **options)
                for player in game.players[-IN_BROWSER_A_TOURNAMENT:]:
                    await self._sit_in_browser(player, game)
                self._tournaments[entrants] = game
                self._tally["tournaments opened"] += 1

    def _check(self, evidence):
        assert not evidence.mismatches, f"The audit failed: {evidence.mismatches}"
        self._check_pages(evidence)
        self._check_moves(evidence)
        evidence.check_chips(self._people)
        unpaid = self._tally["tournaments opened"] - evidence.tournaments_paid
        assert len(evidence.open_rooms) == len(CASH_GAMES) + BROWSER_TABLES + unpaid, "A game ended too soon"
        self._tally.update(f"kills at a table of {game}" for game in evidence.games)
        for table, room in self._room_of.items():
            self._tally["tournament tables merged"] += (
                table != room and table not in evidence.room_of and room in evidence.open_rooms
            )
        self._room_of = evidence.room_of

    def _check_pages(self, evidence):
        """Only the latest hands of practice are kept, so its moves are looked for just once."""
        for page in self._pages:
            for decision, move in page.confirmed.items():
                evidence.check_move(decision, move)
                if decision.table == PRIVATE_TABLE:
                    self._tally["acknowledged practice moves found on disk"] += 1
                else:
                    self._acknowledged[decision] = move
                    self._tally["acknowledged actions that came from a browser"] += 1
            if page.asked:
                evidence.check_reached(page.asked)
            page.confirmed.clear()

    def _check_moves(self, evidence):
        """Every move that the bot confirmed is on disk, and so is all that led to a turn that it showed."""
        for game in self._games():
            self._tappers.look(game)
        confirmed = self._tappers.confirmed()
        self._acknowledged |= confirmed
        for decision, move in self._acknowledged.items():
            evidence.check_move(decision, move)
        for decision in self._tappers.shown.values():
            evidence.check_reached(decision)
        for table, hand, number in self._tappers.clicks.keys() - confirmed:
            if len(evidence.moves[table, hand]) > number:
                self._tally["clicks saved but never acknowledged"] += 1

    async def _restart(self, killed_at, evidence):
        interrupted = seated_tables(self._bot)
        self._tappers.start_afresh(killed_at, evidence.moves)
        self._discord.forget_history()
        await self._bot.start()
        await self._reopen_pages()
        await together(*(is_resumed(game, self._bot, killed_at) for game in self._cash_games))
        await self._play_until(self._have_played_on(interrupted))

    async def _reopen_pages(self):
        """A pass outlives the restart. Only somebody whose tournament is over for them has lost theirs."""
        self._pages = {page: asyncio.create_task(page.play()) for page in self._pages if not page.farewell}
        self._tally["pages opened again after a restart"] += len(self._pages)
        await self._change_games()

    async def _have_played_on(self, tables):
        """Wait until each has taken a move, unless its players have all gone out or to other tables."""
        waiting = {*tables, PRIVATE_TABLE}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while stuck := waiting & {*seated_tables(self._bot), PRIVATE_TABLE}:
            assert time.monotonic() < deadline, f"Tables {sorted(stuck)} did not play on"
            await asyncio.sleep(DATABASE_POLL_SECONDS)
            waiting -= {decision.table for decision in self._tappers.confirmed()}
            waiting -= {decision.table for page in self._pages for decision in page.confirmed}
        self._tally["tables that played on after a restart"] += len(tables) - len(waiting)
        self._tally["tables that broke up or ended instead"] += len(waiting)


async def kill_at_random_moments(folder, kills, seed, report=lambda line: None):
    """Return a tally of what happened, or raise. The bot keeps its real time limits."""
    address = loopback_address()
    settings = {
        "HAND_PAUSE_SECONDS": "0",
        "LOOPBACK_PATIENT": "",
        "WEB_URL": address.url,
        "WEB_LISTEN": address.listen,
    }
    async with running_bot(folder, **settings) as (discord, bot), aiohttp.ClientSession() as http:
        return await KillRun(discord, bot, PageClient(http, address), seed).run(kills, report)


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.loopback.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=200, choices=range(1, 10_001), metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(kill_at_random_moments(Path(folder), arguments.kills, arguments.seed, print))
    for what, count in sorted(tally.items()):
        print(f"{count:>12,}  {what}")
    seconds = (time.monotonic() - started) / arguments.kills
    print(f"The promise held through {arguments.kills:,} kills, at {seconds:.1f} s a kill.")


if __name__ == "__main__":
    main()
