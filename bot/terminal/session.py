"""One player and some computers, at the same private table as `/practice` has."""

import asyncio
import threading
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.ids import UserId
from bot.scheduler import Clock
from bot.storage.database import open_database
from bot.tables import commands
from bot.tables.lineup import Offer
from bot.tables.private.practice import Owner, Practice
from bot.tables.terms import Options, agree_terms
from bot.tables.view import PlayerView
from bot.tables.workers import Worker
from bot.terminal.answers import prompt, read_answer
from bot.terminal.narrator import Narrator
from bot.words.phrases import signed
from games.actions import Action
from games.errors import PokerError
from games.players import PLAYERS
from games.view import View

_COACH = ("h", "hint", "coach")
_REVIEW = ("v", "review")
_RULES = ("?", "help", "rules")
_QUIT = ("q", "quit", "exit")


async def play(
    lineup: tuple[Offer, ...], options: Options, rng: Random, unattended_hands: int | None
) -> None:
    """With `unattended_hands`, a computer takes the player's seat for that many hands."""
    terms = agree_terms(lineup, options._replace(seats=options.computers + 1))
    owner = Owner(UserId(1), "Stand-in" if unattended_hands else "Player")
    with TemporaryDirectory() as folder:
        async with open_database(Path(folder, "practice.db")) as database:
            practice = Practice(database, Clock(), rng, Worker(), Worker())
            table = await practice.begin(owner, terms)
            await _Session(practice, owner, table, rng, unattended_hands).run()


class _Session:
    """Asks the player for each turn and each next hand, until they quit."""

    def __init__(
        self, practice: Practice, owner: Owner, table: PlayerView, rng: Random, unattended_hands: int | None
    ) -> None:
        self._practice = practice
        self._owner = owner
        self._table = table
        self._rng = rng
        self._unattended_hands = unattended_hands
        self._narrator = Narrator()
        self._decisions: list[tuple[View, Action]] = []  # The player's own, in this hand.

    async def run(self) -> None:
        goes_on = True
        while goes_on:
            self._narrator.changed(self._table)
            view = self._table.playing
            goes_on = await (self._take_turn(view) if view else self._next_hand())
        self._say_result()

    async def _submit(self, command: commands.Command) -> None:
        self._table = await self._practice.submit(self._owner, command)

    async def _take_turn(self, view: View) -> bool:
        if not self._unattended_hands:
            self._narrator.show_turn(self._table, view)
        while True:
            try:
                if self._unattended_hands:
                    action = PLAYERS["casual"](view, self._rng)
                elif (typed := await self._ask(prompt(view))) is None:
                    return False
                else:
                    action = read_answer(typed, view)
                await self._submit(commands.Act(self._table.turn, action))
                self._decisions.append((view, action))
                return True
            except PokerError as refusal:
                self._narrator.say(str(refusal), "red")

    async def _next_hand(self) -> bool:
        table = self._table
        if table.hand_number == self._unattended_hands:
            return False
        assert table.own
        question = f"\nYou have {table.own.public.stack:,}.  [Enter] Next hand  [v] Review  [q] Quit"
        if not self._unattended_hands and await self._ask(question) is None:
            return False
        self._decisions.clear()
        await self._submit(commands.NextHand(table.hand_number))
        return True

    def _say_result(self) -> None:
        """Quitting in a hand gives up what is already in the pot."""
        table = self._table
        assert table.private
        net = table.private.net
        if (view := table.playing) and view.seat is not None:
            net += view.stacks[view.seat] - view.setup.stacks[view.seat]
        hands = "1 hand" if table.hand_number == 1 else f"{table.hand_number:,} hands"
        self._narrator.say(f"\n{self._owner.name}: {signed(net)} after {hands}.", "bold")

    async def _ask(self, question: str) -> str | None:
        """None means quit."""
        while (typed := await self._read_line(question)) is not None:
            word = typed.strip().lower()
            if word in _RULES:
                self._narrator.explain(self._table.game.variant)
            elif word in _COACH and self._table.playing:
                self._narrator.advise(self._table.playing)
            elif word in _REVIEW and not self._table.playing:
                self._narrator.review(self._decisions)
            else:
                break
        return typed

    async def _read_line(self, question: str) -> str | None:
        self._narrator.say(question)
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[str] = loop.create_future()

        def read() -> None:
            typed = _QUIT[0]
            with suppress(EOFError, UnicodeError):
                typed = input("> ")
            if not loop.is_closed():  # After Ctrl-C, nobody is waiting.
                loop.call_soon_threadsafe(lambda: None if answer.done() else answer.set_result(typed))

        # A daemon, so that Ctrl-C need not wait for a line.
        threading.Thread(target=read, daemon=True).start()
        return None if (typed := await answer).strip().lower() in _QUIT else typed
