"""Watches what the bot shows, keeps its own account of everyone's chips, and checks the promise."""

import sqlite3
from collections import Counter

from msgspec.structs import asdict, replace

from bot.storage.audit import audit
from bot.storage.files import read_only_uri
from bot.tables.state.news import NewsKind
from bot.tables.state.phase import Bank, Closed, CloseReason
from bot.tables.state.snapshot import chips_held
from bot.words.names import name_of
from games.events import WAGERS, Kind
from tools.simulator.promise import require
from tools.simulator.rooms import Rooms
from tools.simulator.secrecy import cards_named, frames_for, may_see

_HANDS_REMEMBERED = 300
_EARLY = 0.1


class Checker:
    def __init__(self, path, clock):
        self._stored = sqlite3.connect(read_only_uri(path), uri=True, isolation_level=None)
        self._clock = clock
        self.shown = {}  # The latest of each table, until it is forgotten.
        self.shown_at = {}
        self.finished = {}  # Recent hands, by table and number.
        self.voids_asked = Counter()  # Managers' requests that were not refused, by table.
        self.may_show = set()  # The table, hand and player of each request to show cards.
        self.may_close = set()  # Rooms whose hands in progress may be void.
        self.clock_started = {}  # The earliest that each table's present turn can have begun.
        self.asked_of_mint = Counter()  # By reason and player.
        self.tally = Counter()
        self.rooms = Rooms(self.tally)
        self._worth = Counter()  # Each player's wallet and stakes, from grants and results alone.
        self._last_transfer = 0
        self._chips_moved = False
        self._unchecked = []
        self._unchecked_rooms = []

    def close(self):
        self._stored.close()

    def see(self, table, tables):
        """This is called after each commit. What it finds is raised later, where the bot cannot catch it."""
        stored = self._stored.execute("SELECT version FROM tables WHERE id = ?", (table.id,)).fetchone()
        self._unchecked.append((table, stored[0] if stored else 0, self._clock.time))
        room = [other for other in tables if other.room.id == table.room.id]
        self._unchecked_rooms.append(room)

    def check(self):
        for table, stored_version, when in self._unchecked:
            require(stored_version >= table.version, "Shown before it was saved: table", table.id)
            self._follow(table, when)
        for room in self._unchecked_rooms:
            if (results := self.rooms.follow(room)) is not None:
                self._worth.update(results)
                self._chips_moved = True
        self._unchecked.clear()
        self._unchecked_rooms.clear()
        if self._chips_moved:
            self.check_chips()

    def check_restart(self, tables):
        resumed = {table.id: table for table in tables}
        known = {table.id: table.version for table in self.shown.values()}
        moved_on = {table.room.id for table in tables if table.version != known.get(table.id)}
        for before in self.shown.values():
            after = resumed.get(before.id)
            require(after or before.is_closed, "Not resumed: table", before.id)
            if after and after.version == before.version:
                was, now = _comparable(before), _comparable(after)
                if before.is_closed or before.room.id in moved_on:  # Its room went on without it.
                    del was["room"], now["room"]
                require(was == now, "Resumed differently:", before.id, *(k for k in was if was[k] != now[k]))
        self.shown = {table_id: table for table_id, table in self.shown.items() if table_id in resumed}
        for table in tables:
            self.see(table, tables)
        self.check()
        channels = [table.channel_id for table in tables if table.has_channel and not table.is_closed]
        require(len(channels) == len(set(channels)), "Two tables in one channel")

    def check_chips(self):
        versions = self._stored.execute("SELECT id, version FROM tables WHERE state IS NOT NULL")
        self._chips_moved = True
        if any(
            table not in self.shown or self.shown[table].version != version for table, version in versions
        ):
            return  # A commit in doubt has yet to be shown.
        self._chips_moved = False
        self._read_grants()
        wallets = "SELECT player_id, balance FROM accounts WHERE name > 'wallet:' AND balance"
        held = Counter(dict(self._stored.execute(wallets)))
        for table in self.shown.values():
            for player, chips in _stakes(table):
                held[player] += chips
        held.update(self.rooms.entries())
        if held != self._worth:
            held.subtract(self._worth)
            require(False, "Chips were made or destroyed:", {player: n for player, n in held.items() if n})

    def check_cards(self, table, player):
        for volunteer in table.deal.volunteers if table.deal else ():
            is_asked = (table.id, table.hand_number, volunteer) in self.may_show and not table.playing
            require(is_asked, "A hidden card was shown unasked at table", table.id)
        for frame in frames_for(table, player):
            leaked = cards_named(frame) - may_see(table.deal, player)
            require(not leaked, "A hidden card was shown to", player or "the channel", "at table", table.id)
            self.tally["frames read"] += 1

    def check_history(self, player, past, frame):
        if past and (deal := self.finished.get((past[0].table_id, past[0].number))):
            require(cards_named(frame) <= may_see(deal, player), "A hidden card was exported to", player)
            self.tally["histories read"] += 1

    def check_books(self):
        """At the end of a run, when every table has closed."""
        self.check_chips()
        require(not self._chips_moved, "A stored table was never shown")
        mismatches = audit(self._stored, chips_held).mismatches
        require(not mismatches, "The audit failed:", *mismatches[:3])
        (kept,) = self._stored.execute("SELECT count(*) FROM hands").fetchone()
        require(kept == self.tally["hands"], "Hands were lost:", kept, "stored of", self.tally["hands"])

    def _read_grants(self):
        query = "SELECT id, source, target, amount, reason FROM transfers WHERE id > ?"
        for number, source, target, amount, reason in self._stored.execute(query, (self._last_transfer,)):
            self._last_transfer = number
            if source.startswith("mint") or target.startswith("mint"):
                wallet, chips = (target, amount) if source.startswith("mint") else (source, -amount)
                player = int(wallet.removeprefix("wallet:"))
                asked = reason, None if reason == "starting grant" else player
                require(self.asked_of_mint[asked] > 0, "Chips were made or destroyed unasked:", *asked)
                self.asked_of_mint[asked] -= 1
                self._worth[player] += chips
                self.tally[reason] += 1

    def _follow(self, table, when):
        before = self.shown.get(table.id)
        self.shown[table.id], self.shown_at[table.id] = table, when
        if before and table.version == before.version:
            return
        require(not before or table.version > before.version, "A shown action was lost: table", table.id)
        self._chips_moved |= not before or _stakes(before) != _stakes(table)
        deal, was = table.deal, before and before.playing
        if was and not (deal and table.hand_number == before.hand_number):
            is_voided = any(news.kind is NewsKind.VOID_BY_MANAGER for news in table.news)
            allowed = (is_voided and self.voids_asked[table.id] > 0) or table.room.id in self.may_close
            allowed |= table.phase == Closed(CloseReason.PAUSED_TOO_LONG)
            require(allowed, "A shown action was lost: a hand vanished at table", table.id)
            self.tally["voids"] += 1
            was = None
        if was:
            log = was.hand.view().log
            kept = deal.hand.view().log[: len(log)] == log and deal.hand.deck.order == was.hand.deck.order
            require(kept, "A shown action was lost: table", table.id)
            if len(deal.timeouts) > len(was.timeouts) and _ran_out_of_time(before, table):
                waited = when - self.clock_started[table.id]
                require(waited > table.terms.clock - _EARLY, "Timed out early: table", table.id)
                self.tally["timeouts"] += 1
        if not before or table.turn != before.turn:
            self.clock_started[table.id] = when if self._is_prompt(table, when) else 0
        if deal and deal.hand.is_over and (was or (before and table.hand_number > before.hand_number)):
            self._count_result(table, deal)
        self.tally["tables closed"] += table.is_closed and not (before and before.is_closed)
        positions = [seat.position for seat in table.seats if seat.position is not None]
        require(len(set(positions)) == len(positions) <= table.capacity, "Two in a seat: table", table.id)

    @staticmethod
    def _is_prompt(table, when):
        """A step in doubt is shown after it was taken, and its clock has been running."""
        return table.active_at >= when or not table.deadline or table.deadline >= when + table.terms.clock

    def _count_result(self, table, deal):
        nets = nets_of(deal.hand.view().log, len(deal.players))
        require(sum(nets) == 0, "Chips were made or destroyed in a hand at table", table.id)
        kind = "practice" if table.room.bank is Bank.FREE else "tournament" if table.tournament else "cash"
        if kind == "cash":
            self._chips_moved = True
            for player, net in zip(deal.players, nets, strict=True):
                self._worth[player] += net
        self.tally.update(("hands", f"{kind} hands", f"hands of {deal.hand.setup.variant.key}"))
        self.finished[table.id, table.hand_number] = deal
        if len(self.finished) > _HANDS_REMEMBERED:
            del self.finished[next(iter(self.finished))]


def _ran_out_of_time(before, table):
    """A hand's timeouts include the turns of those who are away, but a seat's count does not."""
    seat = table.find_seat(before.actor.player)
    return seat is not None and seat.timeouts > before.actor.timeouts


def _stakes(table):
    """The real chips that each player has on a cash table."""
    if table.room.bank is Bank.FREE or table.is_closed or table.tournament:
        return []
    return [(seat.player, seat.stack + seat.rebuy) for seat in table.seats]


def nets_of(log, seats):
    """Each seat's result, from what the channel was told."""
    nets, bets = [0] * seats, [0] * seats
    for kind, seat, amount, _, _ in log:
        if kind is Kind.STREET and amount:
            bets = [0] * seats
        elif kind in (Kind.WIN, Kind.REFUND):
            nets[seat] += amount
        elif kind in (Kind.ANTE, Kind.PAY, Kind.BUY):
            nets[seat] -= amount
        elif kind in WAGERS or kind in (Kind.BLIND, Kind.BRING_IN, Kind.CALL):
            paid = amount - bets[seat] if kind in WAGERS else amount
            nets[seat] -= paid
            bets[seat] += paid
    return nets


def _comparable(table):
    deal = table.deal
    views = deal and [deal.hand.view(seat) for seat in range(len(deal.players))]
    # Whoever is erased in the instant that they take a free seat is nameless only from the restart.
    names = [name_of(seat.player, table.people) for seat in table.seats if table.room.bank is Bank.LEDGER]
    room = replace(table.room, people=names)
    return asdict(table) | {"deal": deal and (deal.players, deal.timeouts, views), "room": room}
