"""Who is ahead: leaderboards, and the end of a season."""

from collections.abc import Mapping

from bot.chat.screens.buttons.league import ExportSeason, ListCorrections, ListResults
from bot.chat.screens.buttons.report import BoardKind
from bot.chat.screens.frame import GOLD, Button, Frame, button, rows
from bot.chat.screens.markup import lines
from bot.chat.screens.names import listed_names
from bot.ids import PlayerId
from bot.person import Person
from bot.storage.boards.period import Period
from bot.storage.boards.totals import Board, BoardLine
from bot.storage.boards.unranked import Unranked
from bot.words.league.results import points_text, scoring_text
from bot.words.phrases import signed
from games.language import Phrase, listed, number, ordinal, tr, tr_context, tr_plural

PERIOD_NAMES = {
    Period.ALL_TIME: Phrase("all time"),
    Period.SEASON: Phrase("this season"),
    Period.MONTH: Phrase("this month"),
    Period.WEEK: Phrase("this week"),
    Period.DAY: Phrase("today"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NOT_YET_RANKED = Phrase("You are not on this board yet.")
_WHY_UNRANKED: dict[Unranked | None, Phrase] = {
    # Translators: A board is a leaderboard.
    Unranked.RETURNED: Phrase("You erased your record this season, so you are on no board until the next."),
    Unranked.BY_MANAGER: Phrase("A manager has taken you off the boards."),
}


def board_frame(
    title: str, kind: BoardKind, board: Board, people: Mapping[PlayerId, Person], paging: list[Button]
) -> Frame:
    is_league = kind is BoardKind.LEAGUE
    names = _names(board, people)
    listing = [_board_line(kind, standing, names) for standing in board.standings] or [
        tr(
            "Nobody is on this board yet. Try {command}.",
            command="/night schedule" if is_league else "/badugi start",
        )
    ]
    if board.own and board.own not in board.standings:
        listing += ["", tr("Your place: {standing}", standing=_board_line(kind, board.own, names))]
    elif not board.own and (board.standings or board.unranked):
        listing += ["", tr(_WHY_UNRANKED.get(board.unranked, _NOT_YET_RANKED))]
    return Frame(
        title=title,
        text="\n".join(listing),
        footer=tr("Page {page} of {pages}", page=board.page, pages=board.pages) if board.pages > 1 else "",
        colour=GOLD,
        rows=rows(paging),
    )


def with_league_extras(board: Frame, season: int, best_nights: int | None) -> Frame:
    """The league's board also says how points are won, and leads to the rest of the league."""
    links = [
        button(tr_context("button", "Nights"), ListResults(0, is_other_games=False)),
        button(tr_context("button", "Corrections"), ListCorrections(0)),
        button(tr_context("button", "CSV"), ExportSeason(season)),
    ]
    return board._replace(
        footer=lines(board.footer, scoring_text(best_nights)), rows=board.rows + rows(links)
    )


def season_frame(season: int, league: Board, people: Mapping[PlayerId, Person]) -> Frame:
    names = _names(league, people)
    champions = [f"**{names[standing.player_id]}**" for standing in league.standings if standing.place == 1]
    listing = [tr("Nobody scored league points, so it has no champion.")]
    if champions:
        verdict = (
            tr("{name} is the champion!", name=champions[0])
            if len(champions) == 1
            else tr("{names} share the title!", names=listed(champions))
        )
        listing = [f"🏆 {verdict}", ""]
        listing += [_board_line(BoardKind.LEAGUE, standing, names) for standing in league.standings]
    return Frame(
        title=tr("Season {season} is over", season=season),
        text="\n".join(listing),
        footer=tr(
            "Season {next} has begun. /leaderboard season:{season} keeps this one's boards.",
            next=season + 1,
            season=season,
        ),
        colour=GOLD,
    )


def place_mark(place: int) -> str:
    return _MEDALS.get(place, ordinal(place))


def hands_text(hands: int) -> str:
    return tr_plural("{count:,} hand", "{count:,} hands", hands)


def won_of(wins: int, entered: int) -> str:
    # Translators: Of the tournaments or nights that a player entered.
    return tr("won {wins} of {entered}", wins=wins, entered=entered)


def _board_line(kind: BoardKind, standing: BoardLine, names: Mapping[PlayerId, str]) -> str:
    place, player, chips, hands, wins = standing
    record = f" · {won_of(wins, hands)}" if hands else ""  # A manager's points come with no nights.
    figures = {
        BoardKind.WINNINGS: f"**{signed(chips)}** · {hands_text(hands)}",
        BoardKind.BALANCE: f"**{number(chips)}**",
        BoardKind.TOURNAMENTS: f"**{signed(chips)}**{record}",
        BoardKind.LEAGUE: f"**{points_text(chips)}**{record}",
    }
    return f"{place_mark(place)} {names[player]} · {figures[kind]}"


def _names(board: Board, people: Mapping[PlayerId, Person]) -> Mapping[PlayerId, str]:
    return listed_names(
        (standing.player_id for standing in (*board.standings, board.own) if standing), people
    )
