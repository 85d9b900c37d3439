"""Every command, and every kind of message at its largest, against Discord's size limits."""

import re
from functools import cache
from itertools import count

import pytest

from bot.chat.api.translator import CommandTranslator
from bot.chat.screens import admin, guides, privacy
from bot.chat.screens.buttons.table import Tool
from bot.chat.screens.calls import call_text
from bot.chat.screens.frame import Frame
from bot.chat.screens.nights import lists
from bot.chat.screens.reports import charts, history, standings, study
from bot.chat.screens.reports.advice import DECISIONS_REVIEWED, decisions_frame
from bot.chat.screens.reports.history import FileFormat, history_frame
from bot.chat.screens.table.public import table_frame
from bot.chat.screens.table.tournament import payout_frame
from bot.languages import LANGUAGES
from bot.nights.schedule import NIGHTS_A_SERVER
from bot.nights.setup import NightSetup
from bot.person import Person
from bot.storage.admin import AdminAction, LogEntry
from bot.storage.boards.totals import ALL, TOURNAMENT, Board, BoardLine, Tally
from bot.storage.hands import BestHand, HandKind, Night, PastHand
from bot.storage.nights import ScheduledNight, Stage, Trouble
from bot.storage.people.players import Balance
from bot.storage.servers import MAX_CHANNELS, Server
from bot.tables.lineup import offer
from bot.tables.planning.structure import new_tournament
from bot.tables.rules import channels, dealing, flow, lobby, seating, turns
from bot.tables.rules.by_format import rules_for
from bot.tables.rules.cash.chips import MAX_WAITING
from bot.tables.rules.hosting import Caller
from bot.tables.rules.step import Step
from bot.tables.rules.tournament import ending, places, stopping
from bot.tables.state.formats import Cash, PauseKind
from bot.tables.state.news import CallKind, NewsKind
from bot.tables.state.phase import Bank, CloseReason
from bot.tables.state.room import Room
from bot.tables.state.table import Table
from bot.tables.terms import Options, Pace, agree_terms
from bot.tables.viewing import TableViews
from games.actions import CALL, draw, raise_to
from games.advice.plays import Advice, Grade, Play, Rationale
from games.advice.review import Judgement
from games.cards import DECK, known, parse_cards
from games.history import writer
from games.history.record import history_of
from games.language import in_language
from games.odds.shares import HandSummary, Odds
from games.typed.amounts import MAX_CHIPS
from games.typed.hands import MAX_HANDS
from games.typed.lists import MAX_GAMES
from games.variant import Limit
from games.variants import GAMES, VARIANTS
from tools.dealing import deal
from tools.simulated_server import StackedRandom
from tools.simulator.secrecy import EMOJI, cards_named, frames_for

SNOWFLAKE = 2**63 - 1
HUGE = 40 * MAX_CHIPS
# The name that grows most when it is escaped.
PEOPLE = {player: Person(player, SNOWFLAKE, SNOWFLAKE - player, "@" * 32) for player in range(1, 60)}
ELEVEN = parse_cards("Ks 9h 4c 4d 9d 4h 3s 4s 3d 3c 9c")


@pytest.fixture(params=LANGUAGES)
def language(request):
    with in_language(LANGUAGES[request.param]):
        yield


def assert_fits(frame):
    buttons = [button for row in frame.rows for button in row]
    assert frame.content or frame.text
    assert len(frame.content.encode("utf-16-le")) <= 2 * 2000
    assert len(frame.title) <= 256
    assert len(frame.text) <= 4096
    assert len(frame.footer) <= 2048
    assert len(frame.title + frame.text + frame.footer) <= 6000
    assert len(frame.rows) + bool(frame.menu) <= 5
    assert not frame.menu or len(frame.menu.options) <= 25
    assert not frame.menu or all(1 <= len(words) <= 100 for option in frame.menu.options for words in option)
    assert all(1 <= len(row) <= 5 for row in frame.rows)
    # Discord allows 80, and a label that had been cut to fit would be near that.
    assert all(1 <= len(button.label) <= 70 and len(button.custom_id) <= 100 for button in buttons)
    assert len({button.custom_id for button in buttons}) == len(buttons)
    assert not frame.picture or 1 <= len(frame.picture.alt) <= 1024
    assert not frame.document or len(frame.document[1].encode()) <= 10 * 2**20


def crowded(lineup, seats, seed=1, **options):
    """A full table and waiting list at the highest stakes, with stacks that make a side pot each."""
    stakes = "20m" if lineup and lineup[0].limit is Limit.KOREAN else "10m/20m"
    options = Options(stakes=stakes, seats=seats, buy_in=MAX_CHIPS, **options)
    terms = agree_terms(lineup, options)
    format_ = new_tournament(terms, options) or Cash()
    room = Room(
        id=10**9,
        server_id=SNOWFLAKE,
        parent_id=SNOWFLAKE,
        channels={10**9: SNOWFLAKE},
        format=format_,
        bank=Bank.LEDGER,
        host=1,
    )
    step = Step(
        Table(id=10**9, room=room, channel_id=SNOWFLAKE, terms=terms, active_at=0, hand_number=10**6),
        2e9,
        StackedRandom(seed),
        Pace(),
        rules_for,
        new_id=count(10**9 + 1).__next__,
    )
    for player in range(1, seats + 1 + (0 if options.is_tournament else MAX_WAITING)):
        seating.join(step, PEOPLE[player], HUGE, MAX_CHIPS - player)
    for player in range(4):
        step.announce(NewsKind.CASHED_OUT, player + 1)
    return step


def assert_table_fits(table):
    for viewer in (None, 1, table.awaited):
        for frame in frames_for(table, viewer):
            assert_fits(frame)
    if view := table.view():
        showing = {card for seat in view.live for card in known(view.exposed[seat])} | set(view.board)
        assert cards_named(table_frame(TableViews(table).public, EMOJI, 60)) >= (
            showing if view.shown or table.playing else set()
        )


def everyone_all_in(variant, seed, on_each_turn):
    step = crowded(
        (offer(variant, variant.limits[-1] if variant.draws or len(variant.rankings) > 1 else None),),
        variant.max_seats,
        seed,
    )
    table = step.table
    if variant.turning:  # Only those who are all in at once are sure to reach the showdown.
        for seat in table.seats:
            seat.stack = 21_000_000 - seat.player
    lobby.start_play(step, Caller(1))
    while table.playing:
        flow.advance(step)
        on_each_turn(table)
        view = table.view(table.actor.player)
        shove = raise_to(view.legal.raise_to[-1]) if view.legal.raise_to else view.legal.passive
        turns.act(step, table.actor.player, table.turn, draw(view.cards) if view.is_drawing else shove)
    flow.advance(step)
    assert len(table.view().shown) == variant.max_seats
    return step


@pytest.mark.parametrize(
    ("key", "seeds"), [("omaha-hilo", 60), ("big-o", 15), ("baseball", 15), ("stud-hilo", 15)]
)
def test_a_showdown_with_a_side_pot_each_fits_with_every_card_whatever_the_deal(key, seeds):
    variant = VARIANTS[key]
    for seed in range(seeds):
        assert_table_fits(everyone_all_in(variant, seed, lambda table: None).table)


@pytest.mark.parametrize("name", ["@" * 32, "𝕬\U0001d165\U0001d165" * 10], ids=["escaped", "astral"])
@pytest.mark.parametrize("seats", [3, 10])
def test_a_tournament_of_sixty_fits_from_its_lobby_to_its_results(name, seats, language):
    options = {"level_hands": 6, "late_entry": 12, "reentries": 5, "break_every": 240}
    step = crowded((offer(VARIANTS["holdem"]),), seats, **options)
    first, tournament = step.table, step.tournament
    first.hand_number = 0
    for player in range(seats + 1, 61):
        seating.join(step, PEOPLE[1]._replace(id=player), HUGE)
    people = {player: person._replace(name=name) for player, person in first.people.items()}

    def assert_room_fits():
        for table in step.all_tables:
            table.room.people = people
            assert_table_fits(table)

    assert_room_fits()
    lobby.start_play(step, Caller(1))
    flow.advance(step)
    assert_room_fits()
    for table in step.card_tables:
        channels.give_thread(step.at(table), SNOWFLAKE)
        dealing.begin_hand(step.at(table))
    ending.accept_chop(step, 1)
    stopping.stop(step, PauseKind.UNSEEN)
    assert_room_fits()
    for kind in CallKind:
        assert len(call_text(TableViews(first).public, kind, [SNOWFLAKE] * 60)) <= 2000
    shares = dict.fromkeys(tournament.standings, HUGE)
    assert_fits(payout_frame(TableViews(first).public, shares, Tool.ACCEPT_CHOP, 60))
    for table in step.card_tables[:2]:  # All in, which breaks a table.
        while table.playing:
            legal = table.deal.hand.legal
            action = raise_to(legal.raise_to[-1]) if legal.raise_to else legal.passive
            turns.act(step.at(table), table.actor.player, table.turn, action)
    flow.advance(step)
    assert any(table.is_closed and table.moves for table in step.all_tables)
    assert_room_fits()
    places.end_now(step, CloseReason.PAUSED_TOO_LONG)
    places.pay(step, CloseReason.PAUSED_TOO_LONG)
    assert_room_fits()


def test_what_is_too_long_is_cut_between_words_before_it_is_sent():
    frame = Frame("😀 " * 900, title="t" * 300, text="word " * 1_000, footer="f " * 2_000).clipped()
    assert_fits(frame)
    assert (frame.content[-2:], frame.text[-5:]) == ("😀…", "word…")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_fullest_table_of_each_game_fits(variant, language, monkeypatch):
    # The files hold one hand 200 times, which need not be written afresh each time.
    monkeypatch.setattr(writer, "write_phh", cache(writer.write_phh))
    monkeypatch.setattr(history, "write_pokerstars", cache(history.write_pokerstars))
    step = everyone_all_in(variant, 1, lambda table: table.turn.decision % 5 or assert_table_fits(table))
    table = step.table
    assert_table_fits(table)
    past = PastHand(
        10**9,
        10**6,
        HandKind.TOURNAMENT,
        2 * 10**9,
        0,
        -HUGE,
        table.deal.players,
        history_of(table.deal.hand, [0]),
    )
    for file_format in FileFormat:
        assert_fits(history_frame([past] * 200, PEOPLE, EMOJI, file_format))
    step.rules.close(CloseReason.NEVER_SHOWN)
    assert_table_fits(table)


def test_the_longest_lobbies_and_the_choice_of_every_game_fit(language):
    longest = offer(max(VARIANTS.values(), key=lambda variant: len(variant.name)))
    assert_table_fits(crowded((longest,) * MAX_GAMES, 6, level_hands=100).table)
    step = crowded(None, 6)
    table = step.table
    for player in range(6, 7 + MAX_WAITING):
        seating.unseat(step, table.seat_of(player))
    table.room.bank = Bank.FREE
    lobby.start_play(step, Caller(1))
    table.seats[1].out_since, table.seats[2].out_since, table.seats[2].stack = 1, 1, 0
    assert len(table.terms.lineup) == len(VARIANTS)
    assert table.chooser
    assert_table_fits(table)


def test_every_report_fits_at_its_largest(language):
    baseball, standing = VARIANTS["baseball"], BoardLine(10**6, 1, -HUGE, 10**7, 10**7)
    tallies = dict.fromkeys(
        [ALL, TOURNAMENT, *(game.command for game in GAMES)], Tally(10**7, -HUGE, -1e9, 1, 10**7, 1)
    )
    table = crowded((offer(baseball),), 6).table
    table.room.people, table.hand_number, table.room.format.bought = PEOPLE, 2, dict.fromkeys(PEOPLE, HUGE)
    best = [BestHand(baseball, 1, ELEVEN, ())] * len(VARIANTS)
    night = Night(
        [(1, player, HUGE, 0) for player in PEOPLE], dict.fromkeys(PEOPLE, -HUGE), (HUGE, 2, 1), best
    )
    view = deal("baseball", (HUGE, HUGE)).view(0)._replace(cards=ELEVEN, pot=HUGE)
    best = Play(CALL, Grade.BEST, Rationale.GOOD_PRICE, 0, 1.0, 0.5)
    worst = Play(raise_to(HUGE), Grade.MISTAKE, Rationale.CATCH_BLUFFS, HUGE, 1.0, 0.5)
    decisions = [
        Judgement(Advice(view._replace(street=turn % 5), (best, worst)), worst)
        for turn in range(DECISIONS_REVIEWED)
    ]
    for frame in (
        guides.commands_frame(),
        *(guides.rules_frame(variant, EMOJI) for variant in VARIANTS.values()),
        privacy.privacy_frame(Balance(HUGE, HUGE), 10**7),
        standings.board_frame(
            "x" * 60,
            standings.BoardKind.WINNINGS,
            Board((standing,) * 10, standing, 10**5, 10**5),
            PEOPLE,
            [],
        ),
        charts.stats_frame(PEOPLE[1], tallies, [HUGE] * 2000),
        charts.recap_frame(TableViews(table).public, night, EMOJI),
        study.compare_frame(baseball, [ELEVEN] * MAX_HANDS, (), EMOJI),
        study.odds_frame(
            baseball,
            [ELEVEN] * MAX_HANDS,
            (),
            DECK,
            Odds(
                (0.1,) * MAX_HANDS,
                0.01,
                False,
                10**6,
                3,
                ((),) * MAX_HANDS,
                (HandSummary(1, 1, {}),) * MAX_HANDS,
            ),
            EMOJI,
        ),
        decisions_frame(10**6, decisions, 200, EMOJI),
        admin.admin_log_frame(
            [LogEntry(1, 2 * 10**9, AdminAction.VOID_HAND, 10**6, 2, SNOWFLAKE)] * 15, PEOPLE
        ),
    ):
        assert_fits(frame)
    assert (
        len(admin.server_settings_text(Server(1, MAX_CHIPS, MAX_CHIPS, (SNOWFLAKE,) * MAX_CHANNELS))) <= 2000
    )


def characters(node, locale):
    """Checks a command, subcommand or option, and returns what it counts toward the command's 8,000."""
    options, choices = node.get("options", []), node.get("choices", [])
    description = node["description_localizations"][locale] if locale else node["description"]
    names = [choice.get("name_localizations", {}).get(locale, choice["name"]) for choice in choices]
    values = [str(choice["value"]) for choice in choices]
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
    assert node.get("name_localizations", {}) == ({"ko": "바둑이"} if node["name"] == "badugi" else {})
    assert (1 if locale else 3) < len(description) <= 100, node["name"]
    assert not any(text.endswith("…") for text in (description, *names)), "it was cut to fit"
    assert len(options) <= 25
    assert len(choices) <= 25
    assert all(len(text) <= 100 for text in (*names, *values))
    required = [option.get("required", False) for option in options]
    assert required == sorted(required, reverse=True)
    own = "".join([node["name"], description, *names, *values])
    return len(own) + sum(characters(option, locale) for option in options)


IN_SERVERS = 0
IN_DMS = 1
ALSO_IN_DMS = {
    "puzzle",
    "habits",
    "stats",
    "practice",
    "help",
    "privacy",
    "drill",
    "odds",
    "compare",
    "review",
}.union(game.command for game in GAMES)


async def test_every_command_is_described_and_within_the_limits_in_each_language(server):
    tree, translator = server.bot.tree, CommandTranslator()
    await translator.load()
    commands = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    assert [command["name"] for command in commands[:3]] == ["badugi", "razz", "baseball"]
    assert len(commands) <= 100
    for command in commands:
        for locale in (None, "ko", "es-ES", "es-419"):
            assert characters(command, locale) <= 8000
        assert command["contexts"] == (
            [IN_SERVERS, IN_DMS] if command["name"] in ALSO_IN_DMS else [IN_SERVERS]
        )
    for command in commands:
        assert f"/{command['name']}" in guides.commands_frame().text or command["name"] == "help"


def test_the_calendar_and_a_seasons_end_fit_at_their_largest(language):
    longest = sorted(VARIANTS.values(), key=lambda variant: -len(variant.name))[:3]
    setup = NightSetup(tuple(map(offer, longest)), Options("10m/20m", buy_in=MAX_CHIPS, level_hands=100))
    zone = "America/Argentina/ComodRivadavia"
    night = ScheduledNight(
        10**9, SNOWFLAKE, SNOWFLAKE, 1, setup.dump(), zone, True, 2 * 10**9, 2 * 10**9, Stage.OPEN, 0
    )._replace(trouble=Trouble.FORBIDDEN, message_id=SNOWFLAKE, cohost_id=2)
    full = [night._replace(id=night.id + number) for number in range(NIGHTS_A_SERVER)]
    level = Board((BoardLine(1, 1, 10**6, 10**6, 10**6),) * 10, None, 1, 1)
    for frame in (
        lists.list_frame(full, PEOPLE),
        lists.edit_frame(full, PEOPLE),
        lists.cancel_frame(full, PEOPLE),
        standings.season_frame(10**5, level, PEOPLE),
    ):
        assert_fits(frame)
