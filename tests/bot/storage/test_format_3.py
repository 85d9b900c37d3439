"""A file from version 1.2 still opens, balances and plays on. Every table of its schema has rows.

It began as a restored copy of the sample of format 2, whose games were ended and refunded. F, who had been
erased, came back with no chips. C won the weekly night, a tournament for 100 in which A and B tied. A, who
manages the server, struck it, undid that, gave E 7 points and ended the season. G won 1 from D at table 7 and
was erased. A granted F 2,000 and took D off the boards, and B took a daily.

Table 8 is a tournament for 50, dealt at tables 9 and 10. Tables 11 and 12 are a cash night of Follow the
Queen, and 13 is Korean Badugi. Table 14 is Badugi from a deck that A cut: A has drawn and topped up by 200,
and B has chosen a discard ahead. A is in the third hand of private practice, and B is in a lesson.
"""

from datetime import UTC, date, datetime

import pytest

from bot.chat.messages import play_again
from bot.nights import schedule
from bot.nights.setup import NightSetup
from bot.storage import admin, files, hands, journal, night_drafts, nights, removals, restores, servers
from bot.storage.admin import AdminAction
from bot.storage.attendance import Attendance
from bot.storage.boards import totals, unranked
from bot.storage.boards.unranked import Unranked
from bot.storage.league import corrections, results, seasons, settings, standings
from bot.storage.league.corrections import CorrectionKind
from bot.storage.league.scoring import LeagueStatus
from bot.storage.league.settings import League, SeasonLength
from bot.storage.nights import EndedInvitation, Outcome, Stage
from bot.storage.people import daily, players, practice, private_tables, puzzles
from bot.storage.people.passes import PracticeHolder, SeatHolder
from bot.tables.commands import Act, End
from bot.tables.private.practice import Owner, Practice
from bot.tables.state.lessons import LessonGame, LessonPlace, LessonStep
from bot.tables.state.phase import Closed, CloseReason, Overview
from bot.tables.workers import Worker
from bot.web.sign_in import SignIn
from games.actions import CALL, FOLD, Move
from games.advice.drill_kinds import DrillKind
from games.cards import parse_cards
from games.history.check import ShuffleVerdict, check_shuffle
from tests.support.stored_samples import finish_tournament, resumed, write_sample
from tests.support.table_harness import SERVER
from tools.simulator.machine import START

HOUR, WEEK = 3_600, 7 * 86_400
FIRST_NIGHT = datetime(2027, 1, 20, 11, tzinfo=UTC).timestamp()  # 8 pm in Seoul.
NOW = datetime(2027, 1, 22, 12, tzinfo=UTC).timestamp()  # The file was last saved an hour before.
NIGHT_BASEBALL, TOURNAMENT, CASH_NIGHT, KOREAN, BADUGI = 7, 8, 11, 13, 14
A, B, C, D, E, F, G = 1, 2, 3, 4, 5, 7, 8
USER_A, USER_B, USER_G = 1_000, 1_001, 1_006
WALLETS = {
    "A": 11_005 - 100 + 45 - 50 - 500 - 200,
    "B": 9_995 - 100 + 45 + 1_000 - 50 - 500,
    "C": 10_250 - 100 + 210 - 50 - 500 - 500,
    "D": 10_000 - 1 - 50 - 500,
    "E": 10_000 - 500 - 500,
    "F": 2_000 - 500 - 500,
}
# People were given these before the file was saved.
SEAL = "a01c84f7e097210f2324dad469f11d7e96c22845ed4906ef0a591ef5e4f0fa3a"
NEXT_SEAL = "7ebf62ec85379760ef94d1bc13aac6cce973bd79ef06339ef6a865c8c15b7b1a"
SEAT_PASS = "9RBkdqwer91VJCr9C13NJcosAlhijQpqgjVrZLFX5uo"
PRACTICE_PASS = "-r6U6ag_s3PiM1MszPsHi9O7PZgVg7B882vPMuuIBV8"
BUTTON_TAG = "baa327"


@pytest.fixture
async def harness(tmp_path):
    async with resumed(write_sample(3, tmp_path / "poker.db"), NOW) as harness:
        yield harness


@pytest.fixture
def private(harness):
    return Practice(harness.database, harness.clock, harness.rng, Worker(), Worker())


async def test_wallets_are_kept_and_no_grant_is_paid_again(harness):
    assert sorted(harness.people) == list(WALLETS)
    assert await harness.wallets(WALLETS) == list(WALLETS.values())
    with pytest.raises(daily.AlreadyClaimed):
        await daily.claim(harness.database, harness.people["B"], NOW - 86_400)
    returned = await players.enrol(harness.database, SERVER, USER_G, "G", NOW)
    assert (returned.id, (await players.balance(harness.database, returned)).wallet) == (G + 1, 0)


@pytest.mark.parametrize(
    ("table", "channel", "cards", "stack", "turn"),
    [
        (9, 100, {"A": "3h Js", "C": "4d 8c"}, 1_000, ("C", 0)),
        (10, 101, {"B": "Ah 6d", "D": "Js 5s"}, 1_000, ("D", 0)),
        (11, 6, {"C": "9c 2c 7s 8c", "D": "8h 6d 4c 5s"}, 500, ("C", 0)),
        (12, 102, {"E": "2d Qc 4d 6h", "F": "8d 3d Jc 9s"}, 500, ("F", 0)),
        (KOREAN, 7, {"E": "7h Tc Kd 2c", "F": "3d 4s Ad Js"}, 500, ("E", 10)),
        (BADUGI, 3, {"A": "Th 8h 5d 5h", "B": "7c 2c 4h Ad", "C": "Jc Jd 3c 8s"}, 500, ("C", 0)),
    ],
)
async def test_a_table_resumes_with_its_cards_stacks_and_turn(harness, table, channel, cards, stack, turn):
    harness.table_id = harness.manager.in_channel(channel).id
    assert (harness.table_id, harness.stacks()) == (table, dict.fromkeys(cards, stack))
    assert (harness.actor, harness.table.deal.hand.legal.cost) == turn
    for name, held in cards.items():
        assert harness.table.view(harness.id(name)).cards == parse_cards(held)


async def test_the_draw_goes_on_as_chosen_ahead_and_both_seals_hold(harness):
    harness.table_id = BADUGI
    await harness.play("pat")
    assert harness.table.view(B).cards == parse_cards("2c 4h Ad Ks")
    await harness.call_down()
    # B has the only badugi.
    assert harness.stacks() == {"A": 500 - 10 + 200, "B": 500 + 20, "C": 500 - 10}
    check = check_shuffle((await hands.seen_by(harness.database, SERVER, (BADUGI, 1), B)).history)
    assert (check.verdict, check.proof.seal, check.proof.word) == (ShuffleVerdict.PROVED, SEAL, "río")
    await harness.wait_for_deal()
    assert (harness.table.hand_number, harness.table.deck.shuffle.seal) == (2, NEXT_SEAL)


async def test_korean_badugi_keeps_its_betting_and_plays_out(harness):
    harness.table_id = KOREAN
    # A raise is from one unit to the pot after calling, which is two antes and two bets of 10.
    assert harness.table.deal.hand.legal.raise_to == range(10 + 10, 10 + 40 + 1)
    await harness.call_down()
    assert harness.stacks() == {"E": 500 + 20, "F": 500 - 20}  # E has three cards that play, and F has two.


async def test_the_cash_night_plays_out_at_both_tables_and_is_one_result(harness):
    harness.table_id = CASH_NIGHT
    assert (harness.table.host, harness.table.room.cohosts, harness.table.opens_tables) == (C, (E,), True)
    await harness.submit("E", End())
    for table in (11, 12):
        harness.table_id = table
        await harness.call_down()
    # C makes a flush. With a queen each, F's straight is to the jack and E's is to the seven.
    result = await results.of_room(harness.database, SERVER, CASH_NIGHT)
    assert (result.number, result.season, result.variant) == (3, 2, "follow-queen")
    assert {one.player_id: one.chips for one in result.placings} == {C: 4, D: -4, E: -4, F: 4}
    assert await harness.wallets("CD") == [WALLETS["C"] + 504, WALLETS["D"] + 496]


async def test_the_tournament_plays_to_its_end_and_pays_the_entries(harness):
    harness.table_id = TOURNAMENT
    structure = harness.table.tournament.structure
    assert (harness.table.phase, structure.level_minutes, structure.reentries) == (Overview(), 10, 1)
    await finish_tournament(harness, TOURNAMENT)
    assert harness.table.phase == Closed(CloseReason.TOURNAMENT_OVER)
    finishes = harness.table.tournament.finishes
    assert [finish[1:] for finish in finishes] == [(4, 0), (3, 0), (2, 70), (1, 130)]
    won = {harness.name(player): prize for player, _, prize in finishes}
    assert await harness.wallets("ABCD") == [WALLETS[name] + won[name] for name in "ABCD"]


async def test_finished_hands_keep_their_results_and_proofs(harness):
    for player, expected in ((C, ("tournament", 2 * 2_000)), (D, ("cash", -1))):
        [past] = await hands.recent(harness.database, player, 1)
        assert (past.kind, past.net) == expected
        assert check_shuffle(past.history).verdict is ShuffleVerdict.PROVED
    replayed = await hands.seen_by(harness.database, SERVER, (NIGHT_BASEBALL, 1), None)
    assert (replayed.players, replayed.ending.stacks) == ((G, D), (501, 499))
    terms, options = await play_again.recall(harness.database, SERVER, NIGHT_BASEBALL)
    assert ([game.key for game in terms.lineup], options.computers) == (["baseball-night"], 0)


async def test_the_weekly_night_is_kept_with_its_regulars_and_its_one_moved_week(harness):
    start = FIRST_NIGHT + WEEK + HOUR
    [night] = await nights.due(harness.database, start - HOUR)
    assert (night.starts_at, night.stage, night.message_id) == (start, Stage.REMIND, 902)
    assert (night.hosts, night.role_id) == ([A, B], 77)
    assert schedule.next_week(night, start).starts_at == FIRST_NIGHT + 2 * WEEK
    assert await nights.answers(harness.database, night) == {B: Attendance.IN, E: Attendance.MAYBE}
    assert sorted(await nights.regulars(harness.database, night)) == [A, B, C, D]
    assert not await nights.switch_every_week(harness.database, night, harness.people["B"])
    setup = NightSetup.load(night.setup)
    assert (setup.terms().buy_in, setup.tournament.starting_stack) == (100, 2_000)
    assert setup.tournament.shares == (70, 30)
    assert await nights.ended_invitations(harness.database) == [
        EndedInvitation(900, SERVER, 4, FIRST_NIGHT, Outcome.OPENED)
    ]


async def test_a_draft_is_kept_and_can_be_booked(harness):
    draft = await night_drafts.load(harness.database, 3, C)
    assert (draft.has_time, draft.refused) == (False, {"day": "someday"})
    night = schedule.booked(draft.night, int(NOW) + HOUR, NOW)
    await night_drafts.book(harness.database, draft, night, schedule.require_room)
    [booked] = await nights.in_channel(harness.database, 8)
    terms = NightSetup.load(booked.setup).terms()
    assert (booked.id, booked.host_id, terms.lineup[0].key, terms.buy_in) == (2, C, "razz", 300)


async def test_the_ended_season_keeps_its_results_corrections_and_earlier_points(harness):
    [night] = await results.in_season(harness.database, SERVER, 1)
    assert night.status is LeagueStatus.COUNTS
    assert night.placings == ((C, 1, 210 - 100, 3), (A, 2, 45 - 100, 1), (B, 2, 45 - 100, 1))
    [other] = await results.other_games(harness.database, SERVER, 0, 9)
    assert (other.season, other.status, other.players) == (2, LeagueStatus.UNSCHEDULED, [G, D])
    points, strike = await corrections.recent(harness.database, SERVER, 0, 9)
    assert (points.player_id, points.points, points.reason) == (E, 7, "Brought the snacks")
    assert (strike.kind, strike.number, strike.undone_by) == (CorrectionKind.STRUCK, 1, A)
    season = await standings.of_season(harness.database, SERVER, 1)
    assert {line.player_id: line.chips for line in season.lines} == {E: 7, C: 3, A: 2 + 1, B: 1 + 1}
    assert (season.best_nights, await seasons.to_announce(harness.database)) == (5, [])


async def test_the_league_keeps_its_settings_its_hosts_and_those_left_off_the_boards(harness):
    league = await settings.league_of(harness.database, SERVER)
    assert league == League(SERVER, 3, 5, SeasonLength.QUARTER, date(2027, 4, 1))
    assert await settings.hosts(harness.database, SERVER) == [A, C]
    former_f = 6
    left_off = {D: Unranked.BY_MANAGER, former_f: Unranked.ERASED, G: Unranked.ERASED}
    assert await unranked.in_server(harness.database, SERVER) == left_off
    assert await unranked.in_period(harness.database, SERVER, totals.season_key(1)) == {*left_off, F}


async def test_private_practice_keeps_its_hands_and_plays_on(harness, private):
    owner = Owner(USER_A, "A")
    assert len(await private_tables.export_hands(harness.database, USER_A)) == 2
    last = await private.last_hand(owner)
    assert (last.number, last.view.cards) == (2, parse_cards("8d 9h 6d Tc 5s 2c Js"))
    table = await private.view(owner)
    assert (table.hand_number, table.playing.cards) == (3, parse_cards("7s 2d Qs"))
    assert (table.format.hands, table.format.net) == (2, 24 + 14)
    while table.playing:
        legal = table.playing.legal
        table = await private.submit(
            owner, Act(table.turn, FOLD if Move.FOLD in legal.moves else legal.passive)
        )
    assert (table.format.hands, (await private.last_hand(owner)).number) == (3, 3)


async def test_a_lesson_goes_on_from_its_step(private):
    owner = Owner(USER_B, "B")
    table = await private.view(owner)
    assert table.lesson == LessonPlace(LessonGame.BADUGI, LessonStep.BADUGI_CALL, Move.FOLD)
    table = await private.submit(owner, Act(table.turn, CALL))
    assert table.lesson == LessonPlace(LessonGame.BADUGI, LessonStep.BADUGI_DRAW)


async def test_puzzle_answers_and_drills_are_kept(harness):
    await puzzles.save_answer(harness.database, USER_A, date(2027, 1, 23), is_right=True)
    assert await puzzles.answers(harness.database, USER_A) == {
        "2027-01-21": 1,
        "2027-01-22": 2,
        "2027-01-23": 3,
    }
    assert await puzzles.answers(harness.database, USER_B) == {"2027-01-22": 0}
    assert await practice.drill_results(harness.database, B) == [(DrillKind.BADUGI_BREAK, True)]


async def test_browsers_keep_their_passes(harness):
    sign_in = SignIn(harness.manager)
    await sign_in.resume()
    assert (await sign_in.find(SEAT_PASS))[1:] == (SeatHolder(A, BADUGI), "ko")
    assert (await sign_in.find(PRACTICE_PASS))[1:] == (PracticeHolder(USER_A), None)


async def test_what_is_known_of_discord_is_kept(harness):
    assert await restores.button_tag(harness.database) == BUTTON_TAG
    assert await journal.messages(harness.database) == {BADUGI: {str(B): (903, 1, 2)}}
    assert await servers.synced_commands(harness.database) == "0123abcd"
    assert not await servers.mark_welcomed(harness.database, 2)
    with files.reading(harness.path) as connection:
        assert removals.listed(connection) == [(2, START + HOUR)]


async def test_the_admin_log_is_kept(harness):
    entries = await admin.recent_entries(harness.database, SERVER, 11)
    assert [(entry.admin_id, entry.action, entry.number, entry.player_id) for entry in entries[::-1]] == [
        (F, AdminAction.REFUND_TOURNAMENT, 5, None),  # It had five entrants.
        (A, AdminAction.LEAST_FIELD, 3, None),
        (A, AdminAction.BEST_NIGHTS, 5, None),
        (A, AdminAction.QUARTERLY_SEASONS, None, None),
        (A, AdminAction.ADD_LEAGUE_HOST, None, C),
        (A, AdminAction.STRIKE_GAME, 1, None),
        (A, AdminAction.UNDO_CORRECTION, 1, None),
        (A, AdminAction.LEAGUE_POINTS, 7, E),
        (A, AdminAction.SEASON, 2, None),
        (A, AdminAction.GRANT, 2_000, F),
        (A, AdminAction.OFF_BOARDS, None, D),
    ]
