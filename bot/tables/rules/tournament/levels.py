"""The level and the game. All of a tournament's tables share them, and the fastest table changes them."""

from bot.tables.rules.step import Step
from bot.tables.state.formats import TableProgress
from bot.tables.state.news import NewsKind
from bot.tables.state.table import Orbit


def next_orbit(step: Step, players: int) -> Orbit | None:
    table, tournament = step.table, step.tournament
    hands = tournament.progress_at(table.id).hands
    if hands >= tournament.game_until:
        is_first_orbit = tournament.game_until == 0
        if not is_first_orbit:
            tournament.game = table.terms.game_after(tournament.game)
        tournament.game_until = hands + players
    return Orbit(tournament.game) if tournament.game != table.orbit.game else None


def count_hand(step: Step) -> None:
    table, tournament = step.table, step.tournament
    tournament.run_clock(step.now)
    level, hands = tournament.progress_at(table.id)
    # A table where everyone is away must not hurry the others' levels.
    if hands < tournament.hands or any(not seat.is_out for seat in table.seats):
        hands += 1
    tournament.hands = max(tournament.hands, hands)
    if tournament.level > level:
        level = tournament.level
        step.announce(NewsKind.NEW_LEVEL, level=level + 1)
    tournament.set_progress(table.id, TableProgress(level, hands))


def keep_pace(step: Step) -> None:
    """After a table breaks the levels go on from where they were, even if it was the fastest."""
    tournament = step.tournament
    fastest = max(tournament.progress_at(table.id).hands for table in step.card_tables)
    for table in step.card_tables:
        level, hands = tournament.progress_at(table.id)
        tournament.set_progress(table.id, TableProgress(level, hands + tournament.hands - fastest))
