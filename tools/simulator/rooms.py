"""Checks what spans a room's tables. It counts a tournament's entries itself, from who it sees sit down."""

from collections import Counter

from bot.tables.state.phase import Bank, Closed, CloseReason
from tools.simulator.promise import require


class Rooms:
    def __init__(self, tally):
        self._tally = tally
        self._latest = {}  # Each room's tables, by id.
        self._entries = {}  # For each open tournament, how often each player has entered.
        self._undealt = {}  # For each, the players whose latest entry has yet to be dealt a hand.

    def entries(self):
        """The real chips that each player has in tournaments."""
        paid = Counter()
        for room_id, entries in self._entries.items():
            first = self._latest[room_id][room_id]
            if first.room.bank is Bank.LEDGER:
                paid.update({player: times * first.terms.buy_in for player, times in entries.items()})
        return paid

    def entered_by(self, player):
        return sum(player in entries for entries in self._entries.values())

    def follow(self, tables):
        """After one commit. Returns what each player has won by it, or None if no entry or prize moved."""
        room_id = tables[0].room.id
        before = self._latest.get(room_id, {})
        now = self._latest[room_id] = {table.id: table for table in tables}
        was_at, is_at = _whereabouts(before.values()), _whereabouts(tables)
        require(len(is_at) == sum(len(table.seats) for table in tables), "Not in one place: room", room_id)
        self._tally["moves"] += sum(was_at.get(player, table) != table for player, table in is_at.items())
        self._tally["splits"] += not tables[0].tournament and len(now.keys() - before.keys()) and bool(before)
        if not tables[0].tournament:
            self._check_cash(tables, before, was_at, is_at)
        if not tables[0].tournament or room_id not in now:
            return None
        first, was = now[room_id], self._entries.get(room_id)
        undealt = self._undealt.setdefault(room_id, set())
        undealt |= is_at.keys() - was_at.keys()
        for table in tables:
            if table.deal and (table.id not in before or table.hand_number > before[table.id].hand_number):
                undealt -= set(table.deal.players)
        if first.is_closed:
            return (
                None if was is None else self._results(first, self._entries.pop(room_id) - Counter(undealt))
            )
        if not first.has_started:
            self._entries[room_id] = Counter(is_at.keys())
            undealt &= is_at.keys()
        else:
            self._entries[room_id] = entries = was + Counter(is_at.keys() - was_at.keys())
            self._tally["late entries"] += entries.total() - was.total()
            self._tally["tournaments of 60"] += len(entries) == 60 and (
                len(was) < 60 or not before[room_id].has_started
            )
            self._check_play(first, [table for table in tables if table.seats], entries)
            self._check_balance(tables, before)
            self._tally["tournament tables merged"] += sum(
                _has_just_broken(table, before) for table in tables
            )
        return (
            {} if self._entries[room_id] != was or first.room.bank is not before[room_id].room.bank else None
        )

    def _check_cash(self, tables, before, was_at, is_at):
        for table in (table for table in tables if table.id in before):
            was = before[table.id]
            self._tally["cash tables merged"] += _has_just_broken(table, before)
            self._tally["changes of terms"] += table.terms != was.terms
            is_same_hand = was.playing and table.hand_number == was.hand_number
            require(table.terms == was.terms or not is_same_hand, "Terms changed in a hand: table", table.id)
        room = tables[0].room
        if was_at.get(room.host) == room.first_table and before[room.first_table].host == room.host:
            require(is_at.get(room.host) in (room.first_table, None), "The host was moved: room", room.id)

    def _check_play(self, first, tables, entries):
        tournament, seats = first.tournament, [seat for table in tables for seat in table.seats]
        # Somebody can enter again before they have been placed.
        unplaced = tournament.busted.keys() - {seat.player for seat in seats}
        everyone = [*(seat.player for seat in (*seats, *tournament.finishes)), *unplaced]
        require(sorted(everyone) == sorted(entries), "Not in one place: tournament", first.id)
        chips = entries.total() * tournament.starting_stack
        require(sum(seat.stack for seat in seats) == chips, "Tournament chips changed in", first.id)
        _check_places(tournament.finishes, len(entries))

    def _check_balance(self, tables, before):
        """A table that deals is no more than one larger than any other that can be seen."""
        seen = [table for table in tables if table.seats and table.has_channel]
        for table in seen:
            was = before.get(table.id)
            if was and table.playing and table.hand_number > was.hand_number:
                is_level = len(table.seats) <= min(len(other.seats) for other in seen) + 1
                require(
                    is_level or table.tournament.hand_for_hand is not None, "Tables out of balance:", table.id
                )
                self._tally["hands for hand"] += table.tournament.hand_for_hand is not None

    def _results(self, first, entries):
        finishes = first.tournament.finishes
        if not finishes or first.room.bank is Bank.FREE:
            return {}
        require(
            sorted(finish.player for finish in finishes) == sorted(entries), "Not in one place at the end"
        )
        _check_places(finishes, len(entries))
        results = {player: prize - entries[player] * first.terms.buy_in for player, _, prize in finishes}
        require(sum(results.values()) == 0, "Chips were made or destroyed in prizes at table", first.id)
        self._tally.update(("tournaments paid", f"tournaments paid: {first.phase.reason}"))
        return results


def _has_just_broken(table, before):
    return table.phase == Closed(CloseReason.BROKEN) and table.id in before and bool(before[table.id].seats)


def _whereabouts(tables):
    return {seat.player: table.id for table in tables for seat in table.seats}


def _check_places(finishes, entrants):
    """A place is one more than the number of people ahead of it."""
    for finish in finishes:
        level_or_behind = sum(other.place >= finish.place for other in finishes)
        require(finish.place == entrants - level_or_behind + 1, "A place is wrong:", finish)
