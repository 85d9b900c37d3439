"""Who is ahead: leaderboards, and the end of a season."""

from collections.abc import Mapping
from enum import StrEnum

from bot.display.frame import GOLD, Button, Frame, rows
from bot.display.names import listed_names
from bot.display.words import counted, ordinal, signed
from bot.storage.person import Person
from bot.storage.totals import Board, Standing
from bot.storage.unranked import Unranked

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_HOW_POINTS_ARE_WON = (
    "A night or tournament earns a point, and one more for each player you beat. "
    "It needs as many hands as players."
)
_WHY_UNRANKED: dict[Unranked | None, str] = {
    Unranked.RETURNED: "You erased your record this season, so you are on no board until the next.",
    Unranked.BY_MANAGER: "A manager has taken you off the boards.",
}


class BoardKind(StrEnum):
    """What a leaderboard ranks."""

    WINNINGS = "winnings"
    BALANCE = "balance"
    TOURNAMENTS = "tournaments"
    LEAGUE = "league"


def board_frame(
    title: str, kind: BoardKind, board: Board, people: Mapping[int, Person], paging: list[Button]
) -> Frame:
    is_league, names = kind is BoardKind.LEAGUE, _names(board, people)
    lines = [_board_line(kind, standing, names) for standing in board.standings] or [
        f"Nobody is on this board yet. Try {'/night schedule' if is_league else '/badugi start'}."
    ]
    if board.own:
        lines += ["", f"Your place: {_board_line(kind, board.own, names)}"]
    elif board.standings or board.unranked:
        lines += ["", _WHY_UNRANKED.get(board.unranked, "You are not on this board yet.")]
    return Frame(
        title=title,
        text="\n".join(lines),
        footer=f"Page {board.page} of {board.pages}" + f" · {_HOW_POINTS_ARE_WON}" * is_league,
        colour=GOLD,
        rows=rows(paging),
    )


def season_frame(season: int, league: Board, people: Mapping[int, Person]) -> Frame:
    """The final standings of a season that has just closed."""
    names = _names(league, people)
    champions = [f"**{names[standing.player_id]}**" for standing in league.standings if standing.place == 1]
    lines = ["Nobody scored league points, so it has no champion."]
    if champions:
        verdict = "is the champion" if len(champions) == 1 else "share the title"
        lines = [f"🏆 {' and '.join(champions)} {verdict}!", ""]
        lines += [_board_line(BoardKind.LEAGUE, standing, names) for standing in league.standings]
    return Frame(
        title=f"Season {season} is over",
        text="\n".join(lines),
        footer=f"Season {season + 1} has begun. /leaderboard season:{season} keeps this one's boards.",
        colour=GOLD,
    )


def _board_line(kind: BoardKind, standing: Standing, names: Mapping[int, str]) -> str:
    place, player, chips, hands, wins = standing
    figures = {
        BoardKind.WINNINGS: f"**{signed(chips)}** · {counted(hands, 'hand')}",
        BoardKind.BALANCE: f"**{chips:,}**",
        BoardKind.TOURNAMENTS: f"**{signed(chips)}** · won {wins} of {hands}",
        BoardKind.LEAGUE: f"**{counted(chips, 'point')}** · won {wins} of {hands}",
    }
    return f"{_MEDALS.get(place, ordinal(place))} {names[player]} · {figures[kind]}"


def _names(board: Board, people: Mapping[int, Person]) -> Mapping[int, str]:
    return listed_names(
        (standing.player_id for standing in (*board.standings, board.own) if standing), people
    )
