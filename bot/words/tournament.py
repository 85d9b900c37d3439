"""How a tournament stands, in plain sentences."""

from collections.abc import Callable
from typing import NamedTuple

from bot.tables.state.formats import CALL_BACK_SECONDS, PauseKind, Tournament
from bot.tables.view import PlayerView
from bot.words.phrases import bets_text, stakes_text
from bot.words.structure import prize_list
from games.language import Phrase, capitalised, ordinal, tr, tr_plural

WriteTime = Callable[[float], str]  # Only a front end knows the reader's time zone.

_PAUSES = {
    PauseKind.HOST: (Phrase("Paused."), Phrase("The host, or half of the players, can tap “Play on”.")),
    PauseKind.EMPTY: (
        Phrase("Paused, as everyone is away."),
        Phrase("It takes the host or most players to tap “Play on”."),
    ),
    PauseKind.UNSEEN: (
        Phrase("Paused, as I cannot show a table."),
        Phrase("I need Create Public Threads and Send Messages in Threads. Then the host can tap “Play on”."),
    ),
}


class Announcement(NamedTuple):
    """A front end makes the headline stand out."""

    headline: str
    detail: str = ""


def announcements(table: PlayerView, tournament: Tournament, write_time: WriteTime) -> list[Announcement]:
    """Says why play is stopped or slowed, and then what is on offer."""
    said = []
    if tournament.pause is PauseKind.BREAK:
        time = write_time((table.paused_until or 0) + CALL_BACK_SECONDS)
        said.append(Announcement(tr("Break."), tr("Play goes on at {time}.", time=time)))
    elif tournament.pause is PauseKind.CALL_BACK:
        said.append(Announcement(tr("Take your seats."), tr("Play goes on within a minute.")))
    elif tournament.pause:
        headline, detail = _PAUSES[tournament.pause]
        said.append(Announcement(tr(headline), tr(detail)))
    elif tournament.ending:
        said.append(Announcement(tr("The tournament ends once the hands in progress are over.")))
    elif len(tournament.standings) == 1:
        said.append(Announcement(tr("Waiting for those who said “In”.")))
    elif tournament.is_break_due:
        said.append(Announcement(tr("A break begins once the hands in progress are over.")))
    elif tournament.hand_for_hand is not None:
        said.append(Announcement(tr("Hand for hand:"), tr("each table waits for the others.")))
    if tournament.chop and not tournament.ending:
        count = tr(
            "{count} of {players} accept.", count=len(tournament.chop), players=len(tournament.standings)
        )
        said.append(Announcement(tr("A chop is on offer:"), count))
    return said


def level(table: PlayerView, tournament: Tournament) -> Announcement:
    game = table.terms.lineup[tournament.game]
    stakes = stakes_text(table.terms.stakes(game, tournament.ladder[tournament.level]))
    if table.terms.is_mixed and not table.terms.dealers_choice:
        stakes = f"{tr(game.variant.name)}, {stakes}"
    return Announcement(tr("Level {level}", level=tournament.level + 1), stakes)


def players_left(tournament: Tournament) -> Announcement:
    standings = tournament.standings
    average = sum(standing.stack for standing in standings.values()) // len(standings)
    return Announcement(
        tr("{left} of {entries} left", left=len(standings), entries=len(tournament.entries)),
        tr("average {chips:,}", chips=average),
    )


def outlook(table: PlayerView, tournament: Tournament, write_time: WriteTime) -> list[str]:
    """The next level, the next break and how long entry stays open, as short phrases."""
    phrases = [_next_level(table, tournament, write_time), _next_break(tournament, write_time)]
    if tournament.takes_entries:
        phrases.append(tr("entry is open through level {level}", level=tournament.structure.late_levels))
    return [capitalised(phrase) for phrase in phrases if phrase]


def prizes_line(table: PlayerView, tournament: Tournament) -> str:
    return "" if table.is_practice else tr("Prizes: {prizes}", prizes=prize_list(tournament.prizes))


def own_finish(table: PlayerView) -> list[str]:
    """Tells a viewer who is out of a tournament where they came, and what they win."""
    said = []
    for finish in table.tournament.finishes if table.tournament else ():
        if finish.player == table.viewer:
            said.append(tr("You finished {place}.", place=ordinal(finish.place)))
            if finish.prize:
                said.append(tr("You win {prize:,}.", prize=finish.prize))
    return said


def _next_level(table: PlayerView, tournament: Tournament, write_time: WriteTime) -> str:
    structure = tournament.structure
    coming = tournament.level + 1
    if coming == len(tournament.ladder):
        return ""
    if tournament.pause:
        when = tr("Level {level}", level=coming + 1)
    elif structure.level_minutes:
        due = _moment_of(tournament, 60 * structure.level_minutes * coming)
        when = tr("Level {level} at {time}", level=coming + 1, time=write_time(due))
    else:
        when = tr_plural(
            "Level {level} after {count:,} hand",
            "Level {level} after {count:,} hands",
            structure.level_hands * coming - max(tournament.hands - 1, 0),  # The latest hand still counts.
            level=coming + 1,
        )
    stakes = table.terms.stakes(table.terms.lineup[tournament.game], tournament.ladder[coming])
    return f"{when}: {bets_text(stakes)}"


def _next_break(tournament: Tournament, write_time: WriteTime) -> str:
    minutes_apart = tournament.structure.break_every
    if not minutes_apart or tournament.pause or tournament.is_break_due:
        return ""
    due = _moment_of(tournament, 60 * minutes_apart * (tournament.breaks + 1))
    return tr("Break at {time}", time=write_time(due))


def _moment_of(tournament: Tournament, played: float) -> float:
    """When this many seconds will have been played, if nothing stops the clock."""
    return tournament.clock_at + played - tournament.played
