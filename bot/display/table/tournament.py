"""What is said of a tournament as a whole: the channel's live message, its pauses and its results."""

from collections.abc import Sequence

from bot.display import buttons
from bot.display.buttons import Tool
from bot.display.frame import Frame, button, rows
from bot.display.names import table_names
from bot.display.news import news_lines, table_link
from bot.display.table.page import Detail, Page
from bot.display.words import countdown, counted, lines, ordinal, small_print, stakes_text, time_of_day
from bot.tables.state.formats import CALL_BACK_SECONDS, LEVELS, PauseKind, Tournament
from bot.tables.structure import Structure
from bot.tables.view import TableView

_LEADERS = 5
_PLACES_LISTED = 10
_SHARES_LISTED = 12
_PAUSES = {
    PauseKind.HOST: "**Paused.** The host, or half of the players, can tap **Play on**.",
    PauseKind.EMPTY: "**Paused, as everyone is away.** It takes the host or most players to **Play on**.",
    PauseKind.UNSEEN: (
        "**Paused, as I cannot show a table.** I need **Create Public Threads** and **Send Messages in "
        "Threads** here. Then the host can tap **Play on**."
    ),
}


def overview_page(table: TableView, tournament: Tournament) -> Page:
    names, standings = table_names(table), tournament.standings
    ranked = sorted(standings, key=lambda player: -standings[player].stack)
    leaders = [f"• {names[player]} {standings[player].stack:,}" for player in ranked[:_LEADERS]]
    tables = sorted({standing.table for standing in standings.values()})
    game = table.terms.lineup[tournament.game]
    is_rotation = table.terms.is_mixed and not table.terms.dealers_choice
    stakes = stakes_text(table.terms.stakes(game, LEVELS[tournament.level]))
    average = sum(standing.stack for standing in standings.values()) // len(standings)
    body = lines(
        *status_lines(table, tournament),
        f"**Level {tournament.level + 1}** · {f'{game.variant.name}, ' * is_rotation}{stakes}",
        small_print(_next_level(tournament)),
        f"\n**{len(standings)} of {len(tournament.entries)} left** · average {average:,}",
        *leaders,
        "" if table.is_practice else f"\n**Prizes** {prize_list(tournament.prizes)}",
        " ".join(link_to(table, other) for other in tables),
        small_print(" ".join(news_lines(table))),
    )
    return Page(f"### {tournament_name(table)}", body)


def tournament_name(table: TableView) -> str:
    terms = table.terms
    name = "Dealer's choice" if terms.dealers_choice else "Mixed games" if terms.is_mixed else None
    return f"{name or table.game.variant.name} tournament"


def structure_lines(structure: Structure) -> list[str]:
    hands, minutes, late_levels, reentries, break_every, break_minutes = structure
    facts = [f"The stakes rise every {counted(minutes, 'minute') if minutes else counted(hands, 'hand')}."]
    if late_levels:
        again = f", with {reentries} {'re-entry' if reentries == 1 else 're-entries'} each" * bool(reentries)
        facts.append(f"Entry is open through level {late_levels}{again}.")
    if break_every:
        facts.append(f"A break of {break_minutes} minutes every {break_every}.")
    return facts


def one_table_only(seats: int, why: str) -> str:
    return f"As it is, this tournament can be dealt for up to {seats}. {why}"


def link_to(table: TableView, table_id: int) -> str:
    """To another table of the room."""
    return table_link(table.format.table_number(table_id), table.format.channels[table_id])


def prize_list(prizes: Sequence[int]) -> str:
    return ", ".join(f"{ordinal(place)} {prize:,}" for place, prize in enumerate(prizes, start=1))


def status_lines(table: TableView, tournament: Tournament) -> list[str]:
    """Why play is stopped or slowed, and what is on offer."""
    status, until = [], table.paused_until or 0
    if tournament.pause is PauseKind.BREAK:
        status.append(f"**Break.** Play goes on at {time_of_day(until + CALL_BACK_SECONDS)}.")
    elif tournament.pause is PauseKind.CALL_BACK:
        status.append("**Take your seats.** Play goes on within a minute.")
    elif tournament.pause:
        status.append(
            f"{_PAUSES[tournament.pause]} Otherwise it is paid out by the stacks {countdown(until)}."
        )
    elif tournament.ending:
        status.append("**The tournament ends** once the hands in progress are over.")
    elif tournament.is_break_due:
        status.append("**A break** begins once the hands in progress are over.")
    elif tournament.hand_for_hand is not None:
        status.append("**Hand for hand:** each table waits for the others.")
    if tournament.chop and not tournament.ending:
        status.append(
            f"**A chop is on offer:** {len(tournament.chop)} of {len(tournament.standings)} accept."
        )
    return status


def place_lines(table: TableView, tournament: Tournament, detail: Detail) -> list[str]:
    """The first table lists everyone if there is room. The others list the first few."""
    names, finishes = table_names(table), tournament.finishes[::-1]
    listed = [
        f"{ordinal(place)} {names[player]}" + (f" · wins {prize:,}" if prize else "")
        for player, place, prize in finishes
    ]
    others = listed[_PLACES_LISTED:]
    if others and (detail < Detail.FULL or table.id != tournament.id):
        others = [f"and {counted(len(others), 'other')}"]
    return [*listed[:_PLACES_LISTED], small_print(*others)]


def payout_frame(table: TableView, shares: dict[int, int], tool: Tool, viewer: int | None) -> Frame:
    """Asks before an early end or a chop. `shares` has those who are left, largest stack first."""
    assert table.tournament
    names, standings = table_names(table), table.tournament.standings
    listed = [player for rank, player in enumerate(shares) if rank < _SHARES_LISTED or player == viewer]
    rest = [share for player, share in shares.items() if player not in listed]
    offered: list[tuple[str, Tool]]
    if tool is Tool.END_NOW:
        question, offered = "End the tournament for everyone?", [("End and pay", tool)]
    else:
        question = "Chop the prizes, if everyone accepts?"
        offered = [("Accept the chop", tool), ("Refuse", Tool.REFUSE_CHOP)]
    text = lines(
        f"**{question}** As the stacks stand, that pays:",
        *(f"{names[player]} · {standings[player].stack:,} → **{shares[player]:,}**" for player in listed),
        f"{counted(len(rest), 'other')} → **{sum(rest):,}**" * bool(rest),
        small_print(
            "Each share is what that stack would win on average (ICM). Hands in progress are played first."
        ),
    )
    choices = [
        button(label, buttons.UseTool(table.id, which), "danger" if which is Tool.END_NOW else "secondary")
        for label, which in offered
    ]
    return Frame(f"**{question}**" if table.is_practice else text, rows=rows(choices))


def refund_frame(table: TableView) -> Frame:
    assert table.tournament
    text = (
        f"**Refund the tournament?** All {len(table.tournament.entries)} entrants get back what they paid, "
        "including those who are out. Nobody wins a prize or league points, and it goes in `/admin log`."
    )
    return Frame(
        text, rows=rows([button("Refund everyone", buttons.UseTool(table.id, Tool.REFUND), "danger")])
    )


def _next_level(tournament: Tournament) -> str:
    structure, level = tournament.structure, tournament.level + 1
    if level == len(LEVELS) or tournament.pause:
        change = ""
    elif structure.level_minutes:
        due = tournament.clock_at + 60 * structure.level_minutes * level - tournament.played
        change = f"Level {level + 1} at {time_of_day(due)}"
    else:
        change = (
            f"Level {level + 1} after {counted(structure.level_hands * level - tournament.hands + 1, 'hand')}"
        )
    entry = f"entry is open through level {structure.late_levels}" * tournament.takes_entries
    return " · ".join(filter(None, (change, entry if change else entry.capitalize())))
