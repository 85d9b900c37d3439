"""The promise under faults, and proof that the simulator notices when it is broken."""

import asyncio
from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from bot.chat.screens.reports import history as history_screen
from bot.storage import hands, journal, ledger
from bot.storage.database import Database
from bot.storage.people import private_tables
from bot.tables import dealer, timer
from bot.tables.dealer import Dealer
from bot.tables.rules import clocks, dealing, moving, seating, turns
from bot.tables.rules.cash.rules import CashRules
from bot.tables.rules.tournament import balancing, ranking
from bot.tables.state import snapshot
from bot.tables.state.news import NewsKind
from bot.tables.state.table import Table
from bot.tables.subscriptions import Subscriptions
from bot.tables.terms import Terms
from bot.web import visit
from games.cards import decode
from games.events import Event, Kind
from tools.simulator.fault_run import FaultRun
from tools.simulator.promise import Broken

BUGS = {}


async def test_the_promise_holds_through_a_calm_night_and_a_stormy_one(tmp_path):
    tally = await FaultRun(tmp_path / "calm.db", seed=1, looks=0.1).run(hands=300)
    tally += await FaultRun(tmp_path / "stormy.db", seed=2, trouble=8, looks=0.1).run(hands=200)
    plays = ("cash hands", "tournament hands", "practice hands", "timeouts", "refusals", "frames read")
    plays += ("cash tables merged", "changes of terms", "private practice hands")
    plays += ("moves tapped in a browser", "pages that came back after a restart")
    faults = ("cancelled tasks", "errors at a commit", "late errors at a commit", "freezes", "restarts")
    assert [kind for kind in plays + faults if not tally[kind]] == []


async def test_the_promise_holds_through_tournaments_of_sixty_with_crashes_during_moves(tmp_path):
    wanted, tally = (
        (
            "tournaments of 60",
            "tournaments paid",
            "tournament tables merged",
            "cuts during a move",
            "threads lost",
        ),
        Counter(),
    )
    for seed in range(1, 5):  # Until each has come up.
        tally += await FaultRun(tmp_path / f"{seed}.db", seed=seed, trouble=3, field=60).run(hands=400)
        if all(tally[kind] for kind in wanted):
            break
    assert [kind for kind in wanted if not tally[kind]] == []


async def test_a_seed_reproduces_a_night(tmp_path):
    first, second = [await FaultRun(tmp_path / name, seed=3, trouble=8).run(hands=15) for name in "ab"]
    assert first == second


def caught_as(symptom):
    return lambda plant: BUGS.setdefault(plant.__name__, (plant, symptom))


def wrap(patch, owner, name, wrapper):
    """`wrapper` is given the real function first."""
    real = getattr(owner, name)
    patch.setattr(owner, name, lambda *arguments: wrapper(real, *arguments))


@caught_as("made or destroyed")
def a_cash_out_is_a_chip_short(patch):
    def short(real, rules, seat):
        seat.stack -= seat.stack > 0
        real(rules, seat)

    wrap(patch, CashRules, "release", short)


@caught_as("Terms changed in a hand")
def new_terms_do_not_wait_for_the_next_hand(patch):
    def hasty(real, rules):
        for table in rules._step.tables:
            if table.next_terms:
                table.terms = replace(table.terms, clock=table.next_terms.clock)
        real(rules)

    wrap(patch, CashRules, "advance", hasty)


@caught_as("made or destroyed")
def a_prize_is_a_chip_short(patch):
    wrap(patch, ranking, "prizes", lambda real, room: [prize - 1 for prize in real(room)])


@caught_as("made or destroyed unasked")
def a_buy_in_comes_from_the_mint(patch):
    def from_mint(real, connection, server, key, transfers, at):
        free = [
            t._replace(source=ledger.mint(server), target=t.source) for t in transfers if t.reason == "buy-in"
        ]
        return real(connection, server, key, free + list(transfers), at)

    wrap(patch, ledger, "post", from_mint)


@caught_as("Shown before it was saved")
def a_step_is_shown_before_its_commit(patch):
    def show_first(real, self, step):
        self._services.on_commit(self, [replace(step.table, version=step.table.version + 1)])
        return real(self, step)

    wrap(patch, Dealer, "_save", show_first)


@caught_as("Resumed differently|shown action was lost")
def a_resumed_hand_forgets_its_last_action(patch):
    wrap(
        patch,
        snapshot,
        "_replay",
        lambda real, rng, kind, hand: real(rng, kind, hand | {"actions": hand["actions"][:-1]}),
    )


@caught_as("Not resumed")
def a_restart_skips_a_table(patch):
    async def all_but_one(real, database, table_id):
        return (await real(database, table_id))[table_id is None :]

    wrap(patch, journal, "states", all_but_one)


@caught_as("made or destroyed|Hands were lost|audit failed")
def a_failed_transaction_is_committed_half_made(patch):
    def commit_anyway(real, self, work):
        self._writer.rollback = lambda: self._writer.execute("COMMIT")
        return real(self, work)

    wrap(patch, Database, "_transact", commit_anyway)


@caught_as("Stalled")
def a_commit_in_doubt_is_never_looked_into(patch):
    patch.setattr(Dealer, "_catch_up", lambda self: asyncio.sleep(0))
    patch.setattr(dealer, "RETRY_SECONDS", 100_000)


@caught_as("stale click")
def a_late_click_plays_the_next_decision(patch):
    wrap(patch, turns, "own_turn", lambda real, table, player, turn: real(table, player, table.turn))


@caught_as("Timed out early")
def an_outage_does_not_restart_the_clocks(patch):
    patch.setattr(clocks, "restart_clocks", lambda step: None)


@caught_as("a hand vanished")
def leaving_escapes_the_pot(patch):
    def escape(real, step, player):
        dealing.void_hand(step, NewsKind.VOID_BY_FAULT)
        return real(step, player)

    wrap(patch, seating, "leave", escape)


@caught_as("Stalled|never closed")
def an_idle_table_stays_open(patch):
    patch.setattr(Terms, "idle_seconds", 10**9)


@caught_as("never closed")
def an_unseen_table_has_no_deadline(patch):
    patch.setattr(timer, "GIVE_UP_SECONDS", 10**9)


@caught_as("hidden card was shown to the channel")
def the_channels_view_has_the_first_seats_cards(patch):
    def peek(real, self, who=None):
        view = real(self, who)
        return view and view._replace(exposed=(self.deal.hand.view(0).cards, *view.exposed[1:]))

    wrap(patch, Table, "view", lambda real, self, who=None: (real if who else partial(peek, real))(self, who))


@caught_as("hidden card was shown to [0-9]")
def a_panel_has_the_neighbours_cards(patch):
    wrap(
        patch,
        Table,
        "view",
        lambda real, self, who=None: real(self, who and self.deal and self.deal.players[0]),
    )


@caught_as("hidden card was exported")
def a_history_has_a_card_that_was_never_seen(patch):
    def with_aces(real, histories):
        aces = Event(Kind.BOARD, cards=decode("AsAhAdAc"))
        return real([history._replace(events=(*history.events, aces)) for history in histories])

    wrap(patch, history_screen, "write_phhs", with_aces)


@caught_as("hidden card was on the page")
def a_page_has_a_card_that_was_never_seen(patch):
    wrap(patch, visit, "regions", lambda real, *view: real(*view) | {"latest": "A♠ A♥ A♦ A♣"})


@caught_as("page fell behind|was on the page")
def a_page_is_drawn_only_once(patch):
    patch.setattr(Subscriptions, "follow", first_view_only)


async def first_view_only(_, views, player):
    yield views().of(player)
    await asyncio.Event().wait()


@caught_as("shown action was lost: the practice")
def a_practice_move_is_not_saved(patch):
    patch.setattr(private_tables, "update", lambda *_: asyncio.sleep(0, result=True))


@caught_as("An error was logged")
def saving_a_hand_crashes(patch):
    patch.setattr(hands, "_chose_to_play", None)


@caught_as("in one place|Resumed differently|Tournament chips changed|made or destroyed")
def a_move_is_saved_a_table_at_a_time(patch):
    async def apart(real, database, server, tables, effects, now):
        for table in tables[:0:-1]:
            await real(database, server, [table], journal.Effects(), now)
        await real(database, server, tables[:1], effects, now)

    wrap(patch, journal, "commit", apart)


@caught_as("Tournament chips changed")
def a_move_costs_a_chip(patch):
    def with_toll(real, step, seat, *where):
        seat.stack -= seat.stack > 1
        real(step, seat, *where)

    wrap(patch, moving, "move", with_toll)


@caught_as("out of balance")
def a_move_is_never_made(patch):
    patch.setattr(balancing, "_tables_to_balance", lambda step: None)


@pytest.mark.parametrize("bug", BUGS)
async def test_the_simulator_catches_a_planted_bug(tmp_path, monkeypatch, bug):
    plant, symptom = BUGS[bug]
    plant(monkeypatch)
    looks = 0.5 if "shown to" in symptom else 0
    field = 20 if "a_move" in bug else 0
    with pytest.raises(Broken, match=symptom):
        for seed in (4, 5, 6):  # A short run may end with no table in the state that the bug needs.
            await FaultRun(tmp_path / f"{seed}.db", seed=seed, trouble=5, looks=looks, field=field).run(
                hands=20 if "never closed" in symptom else 1_000
            )
