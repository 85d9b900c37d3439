"""The people. Each of their habits looks at what was last delivered, and returns the request it makes."""

from collections import deque

from bot.chat.screens.reports.history import history_frame
from bot.storage import admin, hands
from bot.storage.league.scoring import LeagueTerms
from bot.storage.people import daily, players
from bot.tables import commands
from bot.tables.errors import TableError
from bot.tables.lineup import offer, parse_lineup
from bot.tables.state.seat import PreAction
from bot.tables.terms import Options, agree_terms
from games.actions import FOLD, Move, draw, raise_to
from games.variants import VARIANTS
from games.variants.nicknames import ROTATIONS
from tools.dealing import HOUSE_VARIANTS
from tools.simulator.learners import Learners

SERVERS = 2
MEMBERS = 12  # Of each server. They are few, so that one wallet is often at several tables.
CHANNELS = 6
_OUTSIDER = 999  # A manager who never plays.
_LINEUPS = [
    *((offer(variant, limit),) for variant in VARIANTS.values() for limit in variant.limits),
    *((offer(variant),) for variant in HOUSE_VARIANTS),
    *[parse_lineup(name) for name in ROTATIONS] * 3,
    *[None] * 4,
]


class RandomPlayers:
    def __init__(self, run, field):
        self._field = field
        self._run, self._rng, self._checker = run, run.rng, run.checker
        self._known = {}  # As last enrolled. An erased person's lingers, like a command already on its way.
        self._absent = set()
        self._old_clicks = deque(maxlen=20)
        learners = Learners(run, list(filter(None, _LINEUPS)))
        odds = {
            self.play: 700, self.pre_act: 30, self.click_again: 15, self.more_time: 4, self.open: 12,
            self.join: 25, self.rebuy: 8, self.leave: 4, self.sit_out: 2, self.wander: 0.7, self.run_table: 5,
            self.void: 0.5, self.adjust: 2, self.daily: 2, self.erase: 5, self.history: 1,
            self.show: 10, self.cut: 10, self.stop_tournament: 0.5, self.end_pause: 10,
            self.change_terms: 4, self.open_page: 5, self.tap_page: 40,
            learners.practise: 0 if field else 60,
        }  # fmt: skip
        self._requests = [request for request, weight in odds.items() for _ in range(round(weight * 2))]

    @property
    def _manager(self):
        return self._run.manager

    def request(self):
        """A coroutine, or None if nobody had anything to do."""
        request, screens = self._rng.choice(self._requests), self._run.screens
        if not screens or request == self.open:
            return self.open()
        return request(self._rng.choice(list(screens.values())))

    def cut(self, table):
        player = self._rng.choice(table.seats).player if table.seats else None
        return self._click(table.id, player, commands.Cut(table.hand_number + 1, "a word"))

    def play(self, table):
        rng, actor = self._rng, table.actor
        if actor is None:
            return self._between_hands(table)
        if actor.is_computer or actor.player in self._absent:
            return None
        if self._run.browsers.has_page(table, actor.player):
            return self._run.browsers.tap(table, actor.player)
        hand, roll = table.deal.hand, rng.random()
        legal = hand.legal
        if Move.DRAW in legal.moves:
            cards = hand.view(hand.actor).cards
            action = draw(rng.sample(cards, rng.choice((0, 1, 2, len(cards)))))
        elif roll < (0.5 if legal.cost else 0.1) and Move.FOLD in legal.moves:
            action = FOLD
        elif roll > 0.7 and legal.raise_to:
            action = raise_to(rng.choice((legal.raise_to[0], legal.raise_to[-1], rng.choice(legal.raise_to))))
        else:
            action = legal.passive
        return self._click(table.id, actor.player, commands.Act(table.turn, action))

    def open_page(self, table):
        return self._run.browsers.open(table, self._seated(table))

    def tap_page(self, table):
        player = self._seated(table)
        return self._run.browsers.tap(table, player) if self._run.browsers.has_page(table, player) else None

    def _between_hands(self, table):
        if table.chooser and table.chooser not in self._absent:
            choice = self._rng.randrange(len(table.terms.lineup))
            if self._rng.random() < 0.3:
                return self._click(table.id, table.chooser, commands.ChooseGame(table.hand_number, choice))
            limit = self._rng.randrange(len(table.terms.lineup[choice].variant.limits))
            return self._click(table.id, table.chooser, commands.ChooseGame(table.hand_number, choice, limit))
        if table.deadline:
            return None
        if self._field and not table.has_started and len(table.seats) < self._wanted(table):
            return self.join(table)
        if table.are_seats_fixed and self._rng.random() < 0.9:
            return None
        if not table.has_started and self._rng.random() < 0.3:
            return self._click(table.id, table.host, commands.StartPlay())
        return self.join(table)

    def _wanted(self, table):
        """Some tournaments are dealt short, which leaves room for late entries."""
        return min(table.capacity, self._field if table.id % 3 else self._field * 2 // 3)

    def end_pause(self, table):
        if table.paused_until:
            return self._click(
                table.id, self._rng.choice((table.host, self._seated(table))), commands.Resume()
            )
        return None

    async def stop_tournament(self, table):
        roll = self._rng.random() * (8 if self._field else 1)
        if not table.tournament or roll > 1:
            return
        if roll < 0.3:
            await self._as_outsider(table, commands.End(is_confirmed=True))
        elif roll < 0.7:
            for player in table.tournament.standings:
                await self._send(table.id, player, commands.AcceptChop())
        else:
            self._checker.may_close.add(table.room.id)
            await self._as_outsider(table, commands.Refund(is_confirmed=True))

    async def _as_outsider(self, table, command):
        database, now = self._manager.database, self._run.clock.time
        self._checker.asked_of_mint["starting grant", None] += 1
        manager = await players.enrol(database, table.server_id, _OUTSIDER, "Manager", now)
        await self._send(table.id, manager.id, command, True)

    def pre_act(self, table):
        player = self._seated(table)
        view = table.view(player)
        if view is None or view.seat is None:
            return None
        if self._rng.random() < 0.25:
            return self._click(
                table.id, player, commands.UndoAhead(table.hand_number, self._rng.random() < 0.5)
            )
        choices = (
            PreAction("check-fold", view.street),
            PreAction("call", view.street, view.to_call(view.seat)),
            PreAction("draw", len(view.draw_counts(view.seat)), self._rng.randrange(16)),
        )
        return self._click(
            table.id, player, commands.ChooseAhead(table.hand_number, self._rng.choice(choices))
        )

    def click_again(self, _):
        if not self._old_clicks:
            return None
        return self._send(*self._rng.choice((self._old_clicks[-1], self._rng.choice(self._old_clicks))))

    def more_time(self, table):
        actor = table.actor
        if actor is None or actor.is_computer:
            return None
        return self._click(table.id, actor.player, commands.MoreTime(table.turn, actor.time_bank))

    async def open(self, _=None):
        rng = self._rng
        channel, lineup = 1 + rng.randrange(1 if self._field else CHANNELS), rng.choice(_LINEUPS)
        most = min(game.variant.max_seats for game in lineup) if lineup else 8
        seats, is_tournament = rng.choice((2, 3, 3, 4, 6, most)), rng.random() < 0.35
        if self._field:
            seats, is_tournament = rng.choice((3, 6, 6, most)), True
        options = Options(
            stakes=rng.choice((None, None, "2/4", "25/50", "7/13")),
            seats=seats,
            buy_in=rng.choice((None, 50, 333, 50 if self._field else 4_000)),
            cap=rng.choice((3, 3, 1, 0)),
            clock=rng.choice((15, 15, 30, 60)),
            computers=rng.randrange(1, seats) if rng.random() < 0.2 else 0,
            strategy=rng.choice(("random", "random", "caller")),
            level_hands=rng.choice((1, 2, 6)) if is_tournament else None,
        )
        if is_tournament and rng.random() < 0.6:
            options = options._replace(
                late_entry=rng.choice((2, 5)), reentries=rng.randrange(3), break_every=rng.choice((0, 1, 10))
            )
            if rng.random() < 0.3:
                options = options._replace(level_hands=6, level_minutes=1)
        host = await self._member(1 + channel % SERVERS)
        terms = agree_terms(lineup, options)
        if self._field or rng.random() < 0.7:
            await self._manager.open(host, channel, terms, options)
            return
        coming = list(
            {person.id: person for person in [await self._member(host.server_id) for _ in range(6)]}.values()
        )
        lobby = await self._manager.open_empty(host, channel, terms, options, LeagueTerms(), coming=coming)
        for person in coming[1:]:
            await self._send(lobby.id, person.id, commands.Join())

    async def join(self, table):
        away = [
            table.people[seat.player] for seat in table.seats if seat.is_out and seat.player in table.people
        ]
        person = self._rng.choice(away) if away and self._rng.random() < 0.7 else None
        person = person or await self._member(table.server_id)
        self._absent.discard(person.id)
        await self._send(table.id, person.id, commands.Join(self._rng.choice((None, None, None, 60, 1_500))))

    def show(self, table):
        player = self._seated(table)
        self._checker.may_show.add((table.id, table.hand_number, player))
        return self._click(table.id, player, commands.Show(table.hand_number))

    def rebuy(self, table):
        return self._send(
            table.id, self._seated(table), commands.TopUp(self._rng.choice((None, 1, 200, 9_000)))
        )

    def leave(self, table):
        return self._click(table.id, self._seated(table), commands.Leave())

    def sit_out(self, table):
        return self._click(table.id, self._seated(table), commands.SitOut())

    def wander(self, table):
        self._absent.add(self._seated(table))

    def run_table(self, table):
        rng = self._rng
        player, is_manager = rng.choice(((table.host, False), (self._seated(table), False), (None, True)))
        if self._field and not table.has_started:
            return None
        command = rng.choice(
            (
                commands.Kick(self._seated(table)),
                commands.HandOver(self._seated(table)),
                commands.AddComputer("random", table.computers),  # Only a program can ask for this quick one.
                commands.Resume() if table.paused_until else commands.Pause(),
                commands.Resume(),
                commands.Split(),
                commands.Split(),
                commands.RemoveComputer(table.computers),
                commands.Readmit(rng.choice(table.room.kicked or (None,))),
                commands.SitPlayerOut(self._seated(table)),
                commands.SetCoHost(self._seated(table), rng.random() < 0.7),
                commands.LastOrbit(),
                commands.End(),
            )
        )
        return self._click(table.id, player, command, is_manager)

    def change_terms(self, table):
        rng = self._rng
        change = commands.ChangeTerms(
            stakes=rng.choice((None, None, "2/4", "25/50")),
            games=rng.choice((None, None, "razz", "no limit holdem", "HORSE", "dealer's choice")),
            clock=rng.choice((None, 15, 60)),
            seats=rng.choice((None, 2, 3, 6)),
        )
        return self._click(table.id, table.host, change)

    async def void(self, table):
        manager = await self._member(table.server_id)
        self._checker.voids_asked[table.id] += 1
        try:
            await self._send(table.id, manager.id, commands.VoidHand(), True)
        except TableError:  # After a fault in storage it may still have been saved, but not after a refusal.
            self._checker.voids_asked[table.id] -= 1
            raise

    async def adjust(self, table):
        manager, person = await self._member(table.server_id), await self._member(table.server_id)
        chips = self._rng.choice((-20_000, -100, 777, 5_000, 5_000))
        self._checker.asked_of_mint["admin grant" if chips > 0 else "admin take", person.id] += 1
        await admin.adjust_chips(self._manager.database, manager, person, chips, self._run.clock.time)

    async def daily(self, table):
        person = await self._member(table.server_id)
        self._checker.asked_of_mint["daily grant", person.id] += 1
        await daily.claim(self._manager.database, person, self._run.clock.time)

    async def erase(self, table):
        person = await self._member(table.server_id)
        self._checker.asked_of_mint["erasure", person.id] += 1  # The wallet is burnt, and later any prizes.
        self._checker.asked_of_mint["erasure", person.id] += self._checker.rooms.entered_by(person.id)
        await self._manager.erase(person)

    async def history(self, table):
        player = self._seated(table)
        past = await hands.recent(self._manager.database, player, 1)
        self._checker.check_history(player, past, history_frame(past, table.people))

    def _seated(self, table):
        return self._rng.choice([seat.player for seat in table.seats if not seat.is_computer] or [table.host])

    async def _member(self, server):
        user = self._rng.randrange(MEMBERS + self._field)
        if (server, user) not in self._known or self._rng.random() < 0.8:
            database, now = self._manager.database, self._run.clock.time
            if not await players.find(database, server, user):
                self._checker.asked_of_mint["starting grant", None] += 1
            self._known[server, user] = await players.enrol(database, server, user, f"Member {user}", now)
        return self._known[server, user]

    def _click(self, *click):
        self._old_clicks.append(click)
        return self._send(*click)

    async def _send(self, table_id, player, command, is_manager=False):
        is_stale = isinstance(command, commands.Act) and command.turn < self._manager.get(table_id).turn
        await self._manager.submit(table_id, player, command, is_manager=is_manager)
        if is_stale:
            self._run.faults.append(f"A stale click was played at table {table_id}")
