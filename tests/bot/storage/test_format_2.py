"""A file from version 1.1 still opens, balances and plays on. Everyone in it began with 10,000 chips.

A, who manages the server, took a daily, granted C 250 and scheduled a night. A sixth player was erased.
Table 1 was a cash night of two hands, in which A won 5 from B. Table 2 is a tournament for 100, dealt at
tables 3 and 4, in which C has knocked out E. Table 5 is Baseball, with a deck that B cut.
"""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.nights import schedule
from bot.nights.setup import NightSetup
from bot.person import PingTime, SeatPlace
from bot.storage import admin, hands, journal, nights, servers
from bot.storage.admin import AdminAction
from bot.storage.attendance import Attendance
from bot.storage.league import results, seasons, settings, standings
from bot.storage.league.scoring import LeagueStatus
from bot.storage.nights import Stage
from bot.storage.people import daily, players, practice
from bot.tables.state.phase import Closed, CloseReason, Overview
from bot.tables.terms import Structure
from games.advice.drill_kinds import DrillKind
from games.cards import parse_cards
from games.history.check import ShuffleVerdict, check_shuffle
from tests.support.stored_samples import finish_tournament, resumed, write_sample
from tests.support.table_harness import SERVER, TableHarness
from tools.simulator.machine import START

TOURNAMENT, BASEBALL = 2, 5
SEAL_SHOWN = "d43968d43913463be2f22e022dff2a218a69745a8d528308354a3b456133eafe"
WALLETS = [10_000 + 1_000 + 5 - 100 - 500, 10_000 - 5 - 100 - 500, 10_000 + 250 - 100, 9_900, 9_900]


@pytest.fixture
async def harness(tmp_path):
    async with resumed(write_sample(2, tmp_path / "poker.db"), START + 3_600) as harness:
        yield harness


async def test_wallets_points_and_drills_are_kept(harness):
    assert await harness.wallets("ABCDE") == WALLETS
    harness.table_id = BASEBALL
    assert await harness.points() == {"A": 2, "B": 1}
    drills = await practice.drill_results(harness.database, harness.id("A"))
    assert drills == [(DrillKind.BADUGI_DRAW, True), (DrillKind.RAZZ_START, False)]


async def test_neither_a_daily_nor_an_erased_players_starting_chips_are_paid_again(harness):
    with pytest.raises(daily.AlreadyClaimed):
        await daily.claim(harness.database, harness.people["A"], harness.clock.now())
    returned = await players.enrol(harness.database, SERVER, 1_005, "F", harness.clock.now())
    assert (returned.id, (await players.balance(harness.database, returned)).wallet) == (7, 0)


@pytest.mark.parametrize(
    ("table", "channel", "cards", "stacks", "turn"),
    [
        (3, 100, {"A": "As 7s", "C": "7c Th"}, {"A": 500, "C": 1_000}, ("A", 30 - 10)),
        (4, 101, {"B": "8h 3s", "D": "2c Kc"}, {"B": 500, "D": 500}, ("B", 10 - 5)),
        (BASEBALL, 3, {"A": "5s Jc As 9c", "B": "6d 5h 2s Qh"}, {"A": 500, "B": 500}, ("A", 10)),
    ],
)
async def test_a_table_resumes_with_its_cards_stacks_and_turn(harness, table, channel, cards, stacks, turn):
    harness.table_id = harness.manager.in_channel(channel).id
    assert (harness.table_id, harness.stacks()) == (table, stacks)
    assert (harness.actor, harness.table.deal.hand.legal.cost) == turn
    for name, held in cards.items():
        assert harness.table.view(harness.id(name)).cards == parse_cards(held)


async def test_finished_hands_keep_their_results_and_proofs(harness):
    past = await hands.recent(harness.database, harness.id("A"), 9)
    assert [(hand.kind, hand.net) for hand in past] == [("tournament", 0), ("cash", 10), ("cash", -5)]
    assert [check_shuffle(hand.history).verdict for hand in past] == [ShuffleVerdict.PROVED] * 3
    knock_out = await hands.seen_by(harness.database, SERVER, (3, 1), None)
    assert (knock_out.ending.pot, await hands.latest_in(harness.database, 1, None)) == (1_000, (1, 2))


async def test_the_sealed_hand_plays_out_by_its_house_rules_and_proves_its_shuffle(harness):
    harness.table_id = BASEBALL
    assert dict(harness.table.game.house_rules) == {"fours": "bought", "wilds": "2"}
    await harness.call_down()
    # B's wild 2 makes a straight. With the usual wilds, A's two nines would have made a flush.
    assert harness.stacks() == {"A": 500 - 1 - 5 - 10, "B": 500 + 1 + 5 + 10}
    past = await hands.seen_by(harness.database, SERVER, (BASEBALL, 1), harness.id("A"))
    check = check_shuffle(past.history)
    assert (check.verdict, len(check.proved)) == (ShuffleVerdict.PROVED, 14)
    assert (check.proof.seal, check.proof.word) == (SEAL_SHOWN, "río")
    await harness.wait_for_deal()
    assert (harness.table.deck.shuffle.word, harness.table.deck.cutter) == ("강", harness.id("A"))


async def test_the_tournament_plays_to_its_end_and_pays_the_entries(harness):
    harness.table_id = TOURNAMENT
    assert harness.table.phase == Overview()
    await finish_tournament(harness, TOURNAMENT)
    assert harness.table.phase == Closed(CloseReason.TOURNAMENT_OVER)
    finishes = harness.table.tournament.finishes
    assert [finish[1:] for finish in finishes] == [(5, 0), (4, 0), (3, 0), (2, 175), (1, 325)]
    won = {harness.name(player): prize for player, _, prize in finishes}
    assert finishes[0].player == harness.id("E")
    assert await harness.wallets("ABCDE") == [
        chips + won[name] for name, chips in zip("ABCDE", WALLETS, strict=True)
    ]


async def test_the_weekly_night_is_kept_with_its_answers(harness):
    start = datetime(2027, 1, 20, 11, tzinfo=UTC).timestamp()  # 8 pm in Seoul.
    [night] = await nights.due(harness.database, start - 3_600)
    assert (night.starts_at, night.stage, night.host_id) == (start, Stage.REMIND, harness.id("A"))
    assert (night.channel_id, night.message_id, night.zone) == (4, 900, "Asia/Seoul")
    assert schedule.next_week(night, start).starts_at == start + 7 * 86_400
    assert list((await nights.answers(harness.database, night)).items()) == [
        (harness.id("C"), Attendance.MAYBE),
        (harness.id("B"), Attendance.IN),
        (harness.id("D"), Attendance.OUT),
    ]
    for stored in (night, await nights.last_night(harness.database, SERVER)):
        setup = NightSetup.load(stored.setup)
        terms = setup.terms()
        assert [game.key for game in terms.lineup] == ["baseball", "razz"]
        assert (terms.amounts, terms.buy_in) == ((20, 40), 70)
        assert setup.options.structure == Structure(level_hands=3, late_levels=3, reentries=1)


async def test_those_stored_without_a_seat_move_to_the_channel(harness):
    seats = {name: person.seat for name, person in harness.people.items()}
    assert (seats["A"], seats["B"]) == (SeatPlace.CHANNEL, SeatPlace.DM)


async def test_settings_messages_and_the_admin_log_are_kept(harness):
    server, person = await servers.settings_of(harness.database, SERVER), harness.people["B"]
    assert (server.language, server.zone, server.house_rules) == ("ko", "Asia/Seoul", (("wilds", "2"),))
    assert (person.language, person.seat, person.ping) == ("es", SeatPlace.DM, PingTime.AT_ONCE)
    assert await journal.messages(harness.database) == {BASEBALL: {str(person.id): (901, 1, 2)}}
    by_a = harness.id("A"), START
    assert await admin.recent_entries(harness.database, SERVER, 9) == [
        admin.LogEntry(*by_a, AdminAction.GRANT, 250, harness.id("C")),
        admin.LogEntry(*by_a, AdminAction.HOUSE_RULES),
        admin.LogEntry(*by_a, AdminAction.LANGUAGE, language="ko"),
        admin.LogEntry(*by_a, AdminAction.ZONE, zone="Asia/Seoul"),
    ]


async def test_a_tournament_from_before_the_upgrade_keeps_its_ladder(harness):
    assert harness.manager.get(TOURNAMENT).tournament.ladder[:6] == (100, 200, 300, 500, 800, 1_200)


async def test_a_knock_out_from_before_the_upgrade_keeps_its_place_at_an_early_end(harness):
    harness.table_id = TOURNAMENT
    await harness.end_as_manager()
    for table in harness.card_tables[:2]:
        harness.table_id = table.id
        await harness.fold_round()
    finishes = harness.table.tournament.finishes
    assert (len(finishes), finishes[0]) == (5, (harness.id("E"), 5, 0))


async def test_a_night_with_one_table_turned_to_practice_becomes_two_rooms(tmp_path):
    with closing(sqlite3.connect(write_sample(2, tmp_path / "poker.db"))) as connection:
        connection.executescript("""
            INSERT INTO tables SELECT 6, server_id, version, json_set(
                state, '$.id', 6, '$.channel_id', 102, '$.bank', 'free', '$.host', 3, '$.deal', NULL,
                '$.seats[0].player', 3, '$.seats[1].player', 4, '$.dealt_in', json('[3, 4]')
            ) FROM tables WHERE id = 5;
            UPDATE rooms
            SET format = json_set(format, '$.channels.6', 102, '$.bought.3', 500, '$.bought.4', 500)
            WHERE id = 5;
        """)
    harness = TableHarness(tmp_path / "poker.db")
    await harness.restart()
    rooms = [harness.manager.in_channel(channel).room for channel in (3, 102)]
    assert [(room.channels, room.is_practice, room.host, list(room.format.bought)) for room in rooms] == [
        ({5: 3}, False, 1, [1, 2]),
        ({6: 102}, True, 3, [3, 4]),
    ]
    assert harness.mismatches() == []
    harness.disk.close()


async def test_earlier_points_stay_in_their_season_and_a_weekly_host_becomes_a_league_host(harness):
    season = await standings.of_season(harness.database, SERVER, 1)
    assert [line[1:] for line in season.lines] == [(harness.id("A"), 2, 1, 1), (harness.id("B"), 1, 1, 0)]
    assert await settings.hosts(harness.database, SERVER) == [harness.id("A")]


async def test_a_tournament_in_play_at_the_upgrade_still_counts_in_the_season_in_which_it_began(harness):
    await seasons.end(harness.database, harness.people["A"], 1, harness.clock.time)
    harness.manager.abandon(TOURNAMENT, CloseReason.CHANNEL_DELETED)
    await harness.wait(0)
    [result] = await results.in_season(harness.database, SERVER, 1)
    assert (result.status, result.field) == (LeagueStatus.COUNTS, 5)
