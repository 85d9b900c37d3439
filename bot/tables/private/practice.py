"""Opens, resumes and plays each person's private table.

No table stays in memory. Each command reads one row, plays on until its owner is asked again, and saves it.
"""

import logging
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from copy import copy
from random import Random
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.ids import NO_SERVER, Computer, PlayerId, ServerId, UserId
from bot.person import Person
from bot.scheduler import Clock
from bot.storage import records
from bot.storage.database import Database
from bot.storage.people import private_tables
from bot.storage.people.private_tables import HandToReview, StoredPractice
from bot.tables import dispatch
from bot.tables.commands import ChangePractice, Command, StartLesson
from bot.tables.errors import NoTable, TableError
from bot.tables.private.habits import Habits
from bot.tables.private.puzzles import Puzzles
from bot.tables.private.shares import share
from bot.tables.rules import restoring, turns
from bot.tables.rules.by_format import rules_for
from bot.tables.rules.private import changes, hands
from bot.tables.rules.step import Step
from bot.tables.state import snapshot
from bot.tables.state.private import OWNER
from bot.tables.state.table import Table
from bot.tables.subscriptions import Subscriptions
from bot.tables.terms import Pace, Terms
from bot.tables.view import PlayerView
from bot.tables.viewing import TableViews
from bot.tables.workers import Worker, computer_action
from games.advice.adviser import advise
from games.advice.plays import Advice
from games.advice.review import Judgement, decisions_of, judge
from games.language import Phrase
from games.view import View

log = logging.getLogger(__name__)

_NO_PRACTICE = Phrase("You have no practice game. Start one with /practice.")


class Owner(NamedTuple):
    """Whose table it is. The front end vouches for this, and only the id is stored."""

    user_id: UserId
    name: str
    hints: bool = True


class HandReview(NamedTuple):
    """The adviser's view of a player's last decisions in a hand."""

    number: int
    judgements: list[Judgement]
    decisions: int  # How many they made in all.


class FinishedPractice(NamedTuple):
    """A finished hand, as its owner saw it."""

    number: int
    players: list[PlayerId]
    view: View


class _Followers(Subscriptions):
    """One table's subscribers."""

    lead_up: Sequence[PlayerView] = ()  # The latest change, as it stood before each computer's move.


class Practice:
    """The way in to private tables and the way out. It shares no lock or listener with real tables."""

    def __init__(
        self, database: Database, clock: Clock, rng: Random, worker: Worker, adviser: Worker
    ) -> None:
        """The computers think in `worker`, and the slower coach, review, puzzle and habits in `adviser`."""
        self.puzzles = Puzzles(database, clock, adviser)
        self.habits = Habits(database, clock, adviser)
        self._database = database
        self._clock = clock
        self._rng = rng
        self._worker = worker
        self._adviser = adviser
        self._playing: set[UserId] = set()
        self._asking: set[UserId] = set()
        self._subscriptions: WeakValueDictionary[UserId, _Followers] = WeakValueDictionary()

    async def open(self, owner: Owner, change: ChangePractice | None = None) -> PlayerView:
        """Resume the owner's practice, or deal. It leaves a lesson, which only `view` resumes."""
        table = await self._load(owner)
        terms = table.terms if table else changes.first_terms()
        if change:
            terms = changes.changed_terms(terms, change)
        if table and terms == table.terms and not _view(table).lesson:
            return _view(table)
        return await self.begin(owner, terms)

    async def begin(self, owner: Owner, terms: Terms) -> PlayerView:
        """Deal on these terms, with a computer in every other seat. The running result goes on."""
        return await self._change(owner, lambda step: hands.set_up(step, terms), may_create=True)

    async def view(self, owner: Owner) -> PlayerView | None:
        table = await self._load(owner)
        return _view(table) if table else None

    async def submit(self, owner: Owner, command: Command) -> PlayerView:
        """Carry out one of the commands that `offered` lists. The view already has the computers' answers."""
        deals_afresh = isinstance(command, ChangePractice | StartLesson)
        return await self._change(owner, lambda step: dispatch.apply_in_private(step, command), deals_afresh)

    async def subscribe(self, owner: Owner) -> AsyncGenerator[PlayerView, None]:
        """Yield the owner's view now and whenever it changes, through whichever front end.

        A change comes a computer's move at a time. What is left of that is skipped when another comes.
        """
        table = await self._load(owner)
        if table is None:
            raise NoTable(_NO_PRACTICE)
        subscriptions = self._subscriptions.setdefault(owner.user_id, _Followers())
        async with aclosing(subscriptions.follow(lambda: TableViews(table), OWNER)) as views:
            yield await anext(views)
            async for view in views:
                lead_up = subscriptions.lead_up
                for moment in (*lead_up, view):
                    if subscriptions.lead_up is lead_up:
                        yield moment

    async def show_again(self, owner: Owner) -> None:
        """Subscribers miss a change that was saved although its commit reported a failure."""
        table = await self._load(owner)
        if table and (subscriptions := self._subscriptions.get(owner.user_id)):
            subscriptions.lead_up = []
            subscriptions.tell(TableViews(table))

    async def last_hand(self, owner: Owner) -> FinishedPractice | None:
        last = await private_tables.last_hand(self._database, owner.user_id)
        if last is None:
            return None
        view = last.record.replay(Random(0)).view(last.seat)
        from_owner = [OWNER, *(computer.player for computer in Computer)]
        seats = len(view.stacks)
        players = [from_owner[(seat - last.seat) % seats] for seat in range(seats)]
        return FinishedPractice(last.number, players, view)

    async def coach(self, owner: Owner) -> Advice:
        """Advise the owner on their turn."""
        table = await self.view(owner)
        if table is None or table.playing is None:
            raise TableError("The coach advises during a hand. Deal the next one first.")
        with share(self._asking, owner.user_id):
            return await self._adviser.run(NO_SERVER, advise, table.playing)

    async def review(self, owner: Owner, most: int) -> HandReview:
        """Judge up to `most` of the owner's last decisions in their last finished hand."""
        last = await private_tables.last_hand(self._database, owner.user_id)
        if last is None:
            raise TableError("You have not finished a practice hand yet. Start one with /practice.")
        with share(self._asking, owner.user_id):
            return await review_hand(self._adviser, last, most)

    async def _change(
        self, owner: Owner, rule: Callable[[Step], None], may_create: bool = False
    ) -> PlayerView:
        with share(self._playing, owner.user_id):
            table = await self._load(owner)
            is_new = table is None
            if table is None:
                if not may_create:
                    raise NoTable(_NO_PRACTICE)
                table = _with_owner(hands.new_table(changes.first_terms(), self._clock.now()), owner)
            step = self._step(table)
            rule(step)
            lead_up = await self._play_computers(step)
            await self._save(owner, step, is_new)
        if subscriptions := self._subscriptions.get(owner.user_id):
            subscriptions.lead_up = lead_up
            subscriptions.tell(TableViews(table))
        return _view(table)

    async def _play_computers(self, step: Step) -> list[PlayerView]:
        """Return what the owner would have seen before each move."""
        table = step.table
        lead_up = []
        while (actor := table.actor) and actor.strategy:
            lead_up.append(replace(_view(table), format=copy(step.private)))
            action = await computer_action(self._worker, table, actor.strategy, self._rng)
            turns.act(step, actor.player, table.turn, action)
        return lead_up

    async def _load(self, owner: Owner) -> Table | None:
        stored = await private_tables.load(self._database, owner.user_id)
        if stored is None:
            return None
        try:
            table = snapshot.load(stored.state, stored.room, self._rng)
        except snapshot.UNREADABLE as error:
            log.warning("A private table cannot be read, so it starts afresh (%s)", type(error).__name__)
            return None
        if stored.is_restored:
            restoring.discard_decks(self._step(table))
        return _with_owner(table, owner)

    async def _save(self, owner: Owner, step: Step, is_new: bool) -> None:
        step.table.active_at = step.now
        stored = StoredPractice(snapshot.dump(step.table), snapshot.dump_room(step.room))
        if is_new:
            await private_tables.create(self._database, owner.user_id, stored, step.now)
        if not await private_tables.update(self._database, owner.user_id, stored, step.now):
            raise NoTable(_NO_PRACTICE)
        is_guided = step.private.lesson is not None
        for hand in step.effects.hands:
            if OWNER in hand.players:
                finished = HandToReview(hand.number, hand.players.index(OWNER), records.record_of(hand.hand))
                await private_tables.add_hand(self._database, owner.user_id, finished, is_guided, step.now)

    def _step(self, table: Table) -> Step:
        return Step(table, self._clock.now(), self._rng, Pace(), rules_for)


async def review_hand(
    adviser: Worker, hand: HandToReview, most: int, server_id: ServerId = NO_SERVER
) -> HandReview:
    """The decisions are judged one at a time, so that others get a turn in between."""
    decisions = decisions_of(*hand.record.play(Random(0)), hand.seat, skipped=hand.record.timeouts)
    judgements = [await adviser.run(server_id, judge, *decision) for decision in decisions[-most:]]
    return HandReview(hand.number, judgements, len(decisions))


def _with_owner(table: Table, owner: Owner) -> Table:
    table.room.people = {OWNER: Person(OWNER, NO_SERVER, owner.user_id, owner.name, hints=owner.hints)}
    return table


def _view(table: Table) -> PlayerView:
    return TableViews(table).of(OWNER)
