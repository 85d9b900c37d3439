"""What is said of a tournament as a whole: the channel's live message, its pauses and its results."""

from bot.chat.screens import buttons
from bot.chat.screens.buttons.table import Tool
from bot.chat.screens.frame import Frame, button, rows
from bot.chat.screens.markup import bold, countdown, lines, small_print, time_of_day
from bot.chat.screens.names import table_names
from bot.chat.screens.news import news_lines, notice_lines, table_link
from bot.chat.screens.table.page import Detail, Page
from bot.ids import PlayerId, TableId
from bot.tables.lineup import rotation_of
from bot.tables.state.formats import Tournament
from bot.tables.view import PlayerView
from bot.words.structure import prize_list
from bot.words.tournament import Announcement, announcements, level, outlook, players_left, prizes_line
from games.language import number, ordinal, tr, tr_context, tr_plural

_LEADERS = 5
_PLACES_LISTED = 10
_SHARES_LISTED = 12


def overview_page(table: PlayerView, tournament: Tournament) -> Page:
    names = table_names(table)
    standings = tournament.standings
    ranked = sorted(standings, key=lambda player: -standings[player].stack)
    leaders = [f"• {names[player]} {number(standings[player].stack)}" for player in ranked[:_LEADERS]]
    tables = sorted({standing.table for standing in standings.values()})
    body = lines(
        *status_lines(table, tournament),
        *notice_lines(table),
        _figure(level(table, tournament)),
        small_print(*outlook(table, tournament, time_of_day)),
        "\n" + _figure(players_left(tournament)),
        *leaders,
        "" if table.is_practice else "\n" + tr("**Prizes** {prizes}", prizes=prize_list(tournament.prizes)),
        " ".join(link_to(table, other) for other in tables),
        small_print(" ".join(news_lines(table))),
    )
    return Page(f"### {tournament_name(table)}", body)


def outlook_line(table: PlayerView) -> str:
    """This goes under each table that a tournament is played at."""
    tournament = table.tournament
    if tournament is None or not table.has_started:
        return ""
    return small_print(*outlook(table, tournament, time_of_day), prizes_line(table, tournament))


def winner_frame(table: PlayerView, tournament: Tournament) -> Frame:
    """An edit notifies nobody, so the end of a tournament of several tables gets a message of its own."""
    names = table_names(table)
    winners = [names[finish.player] for finish in tournament.finishes if finish.place == 1]
    if len(winners) == 1:
        headline = tr("{name} wins the tournament!", name=winners[0])
    else:
        headline = tr("The tournament is over.")
    return Frame(lines(f"### 🏆 {headline}", *place_lines(table, tournament, Detail.CARDS_ONLY)))


def _figure(figure: Announcement) -> str:
    return f"{bold(figure.headline)} · {figure.detail}"


def tournament_name(table: PlayerView) -> str:
    terms = table.terms
    if terms.dealers_choice:
        return tr("Dealer's choice tournament")
    if rotation := rotation_of(terms.lineup):
        return tr("{game} tournament", game=tr(rotation))
    if terms.is_mixed:
        return tr("Mixed games tournament")
    return tr("{game} tournament", game=table.game.variant.name)


def one_table_only(seats: int, why: str) -> str:
    return tr("As it is, this tournament can be dealt for up to {seats}.", seats=seats) + f" {why}"


def link_to(table: PlayerView, table_id: TableId) -> str:
    """Link to another table of the room."""
    return table_link(table.room.table_number(table_id), table.room.channels[table_id])


def status_lines(table: PlayerView, tournament: Tournament) -> list[str]:
    said = announcements(table, tournament, time_of_day)
    status = [f"{bold(headline)} {detail}".strip() for headline, detail in said]
    if tournament.pause and not tournament.pause.is_timed:
        when = countdown(table.paused_until or 0)
        # Translators: {when} is a countdown, such as "in 7 days".
        status[0] += " " + tr("Otherwise it is paid out by the stacks {when}.", when=when)
    return status


def place_lines(table: PlayerView, tournament: Tournament, detail: Detail) -> list[str]:
    """The first table lists everyone if there is room. The others list the first few."""
    names = table_names(table)
    finishes = tournament.finishes[::-1]
    listed = [
        f"{ordinal(place)} {names[player]}" + (" · " + tr("wins {prize:,}", prize=prize) if prize else "")
        for player, place, prize in finishes
    ]
    others = listed[_PLACES_LISTED:]
    if others and (detail < Detail.FULL or table.id != table.room.first_table):
        others = [tr_plural("and {count:,} other", "and {count:,} others", len(others))]
    return [*listed[:_PLACES_LISTED], small_print(*others)]


def payout_frame(
    table: PlayerView, shares: dict[PlayerId, int], tool: Tool, viewer: PlayerId | None
) -> Frame:
    """Asks before an early end or a chop. `shares` has those who are left, largest stack first."""
    assert table.tournament
    names = table_names(table)
    standings = table.tournament.standings
    listed = [player for rank, player in enumerate(shares) if rank < _SHARES_LISTED or player == viewer]
    rest = [share for player, share in shares.items() if player not in listed]
    if tool is Tool.END_NOW:
        question = tr("End the tournament for everyone?")
        choices = [
            button(tr_context("button", "End and pay"), buttons.table.UseTool(table.id, tool), "danger")
        ]
    else:
        question = tr("Chop the prizes, if everyone accepts?")
        choices = [
            button(tr_context("button", "Accept the chop"), buttons.table.UseTool(table.id, tool)),
            button(tr_context("button", "Refuse"), buttons.table.UseTool(table.id, Tool.REFUSE_CHOP)),
        ]
    text = lines(
        f"**{question}** " + tr("As the stacks stand, that pays:"),
        *(
            f"{names[player]} · {number(standings[player].stack)} → **{number(shares[player])}**"
            for player in listed
        ),
        _rest_line(rest),
        small_print(
            tr(
                "Each share is what that stack would win on average (ICM). "
                "Hands in progress are played first."
            )
        ),
    )
    return Frame(f"**{question}**" if table.is_practice else text, rows=rows(choices))


def _rest_line(shares: list[int]) -> str:
    if not shares:
        return ""
    return tr_plural("{count:,} other", "{count:,} others", len(shares)) + f" → **{number(sum(shares))}**"


def refund_frame(table: PlayerView) -> Frame:
    assert table.tournament
    text = tr(
        "**Refund the tournament?** All {count} entrants get back what they paid, "
        "including those who are out. Nobody wins a prize or league points, and it goes in `/admin log`.",
        count=len(table.tournament.entries),
    )
    return Frame(
        text,
        rows=rows(
            [
                button(
                    tr_context("button", "Refund everyone"),
                    buttons.table.UseTool(table.id, Tool.REFUND),
                    "danger",
                )
            ]
        ),
    )
