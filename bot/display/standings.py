"""Who is ahead: leaderboards, a player's statistics, and the recap of a night."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import accumulate

from bot.display.frame import GOLD, Button, Frame, rows
from bot.display.names import name_of, player_name
from bot.display.pictures import line_chart
from bot.display.words import code_cards, counted, ordinal, safe_name, signed
from bot.storage.hands import Night
from bot.storage.person import Person
from bot.storage.totals import ALL, TOURNAMENT, Board, Standing, Tally
from bot.storage.unranked import Unranked
from bot.tables.state.formats import Cash
from bot.tables.view import TableView
from games.cards import spell
from games.variants import GAMES

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_HOW_POINTS_ARE_WON = "A night or tournament earns a point, and one more for each player you beat."
_WHY_UNRANKED: dict[Unranked | None, str] = {
    Unranked.RETURNED: "You erased your record this season, so you are on no board until the next.",
    Unranked.BY_MANAGER: "A manager has taken you off the boards.",
}
_RECAP_PLAYERS = 15
_CHART_PLAYERS = 10


class BoardKind(StrEnum):
    """What a leaderboard ranks."""

    WINNINGS = "winnings"
    BALANCE = "balance"
    TOURNAMENTS = "tournaments"
    LEAGUE = "league"


def board_frame(
    title: str, kind: BoardKind, board: Board, people: Mapping[int, Person], paging: list[Button]
) -> Frame:
    is_league = kind is BoardKind.LEAGUE
    lines = [_board_line(kind, standing, people) for standing in board.standings] or [
        f"Nobody is on this board yet. Try {'/night schedule' if is_league else '/badugi start'}."
    ]
    if board.own:
        lines += ["", f"Your place: {_board_line(kind, board.own, people)}"]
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
    champions = [
        f"**{safe_name(name_of(standing.player_id, people))}**"
        for standing in league.standings
        if standing.place == 1
    ]
    lines = ["Nobody scored league points, so it has no champion."]
    if champions:
        verdict = "is the champion" if len(champions) == 1 else "share the title"
        lines = [f"🏆 {' and '.join(champions)} {verdict}!", ""]
        lines += [_board_line(BoardKind.LEAGUE, standing, people) for standing in league.standings]
    return Frame(
        title=f"Season {season} is over",
        text="\n".join(lines),
        footer=f"Season {season + 1} has begun. /leaderboard season:{season} keeps this one's boards.",
        colour=GOLD,
    )


def _board_line(kind: BoardKind, standing: Standing, people: Mapping[int, Person]) -> str:
    place, player, chips, hands, wins = standing
    figures = {
        BoardKind.WINNINGS: f"**{signed(chips)}** · {counted(hands, 'hand')}",
        BoardKind.BALANCE: f"**{chips:,}**",
        BoardKind.TOURNAMENTS: f"**{signed(chips)}** · won {wins} of {hands}",
        BoardKind.LEAGUE: f"**{counted(chips, 'point')}** · won {wins} of {hands}",
    }
    return f"{_MEDALS.get(place, ordinal(place))} {safe_name(name_of(player, people))} · {figures[kind]}"


def stats_frame(person: Person, tallies: Mapping[str, Tally], results: Sequence[int]) -> Frame:
    if not tallies:
        return Frame(f"{safe_name(person.name)} has not played for chips in this server yet.")
    names = {ALL: "All games"} | {game.command: game.name for game in GAMES}
    lines = [f"**{name}** · {_figures(tallies[game])}" for game, name in names.items() if game in tallies]
    if entered := tallies.get(TOURNAMENT):
        lines.append(f"**Tournaments** · won {entered.wins} of {entered.hands} · **{signed(entered.net)}**")
    chart = line_chart(
        f"Winnings over the last {counted(len(results), 'hand')}",
        {person.name: [0, *accumulate(results)]},
        "hands",
    )
    return Frame(
        content=f"Statistics for **{safe_name(person.name)}**",
        text="\n".join(lines),
        footer="BB/100 is big bets won per 100 hands. Practice hands do not count.",
        picture=chart if results else None,
    )


def recap_frame(table: TableView, night: Night) -> Frame:
    results, bought = list(night.nets.items()), table.format.bought if isinstance(table.format, Cash) else {}
    lines = [
        f"{player_name(table, player)} · bought {bought.get(player, 0):,} · **{signed(net)}**"
        for player, net in results[:_RECAP_PLAYERS]
    ]
    if others := results[_RECAP_PLAYERS:]:
        lines.append(f"{counted(len(others), 'other')} · **{signed(sum(net for _, net in others))}**")
    pot, number, winner = night.biggest_pot
    lines += ["", f"**Biggest pot** {pot:,}, to {player_name(table, winner)} in hand {number}"]
    lines += [
        code_cards(
            f"**Best {variant.name}** {player_name(table, player)}: "
            f"{variant.rankings[0].rank(cards, board)} ({spell(cards)})"
        )
        for variant, player, cards, board in night.best_hands
    ]
    hands = len({number for number, *_ in night.stacks})
    return Frame(
        title=f"The night's recap · {counted(hands, 'hand')}",
        text="\n".join(lines),
        footer="Practice table: no wallet was touched." if table.is_practice else "",
        colour=GOLD,
        picture=line_chart("Stacks", _stack_series(table, night), "hands"),
    )


def _figures(tally: Tally) -> str:
    showdowns = (
        f"wins {tally.wins / tally.showdowns:.0%} of {counted(tally.showdowns, 'showdown')}"
        if tally.showdowns
        else "no showdowns"
    )
    return (
        f"{counted(tally.hands, 'hand')} · **{signed(tally.net)}**\n"
        f"↳ {signed(round(100 * tally.big_bets / tally.hands))} BB/100 · "
        f"plays {tally.played / tally.hands:.0%} · {showdowns}"
    )


def _stack_series(table: TableView, night: Night) -> dict[str, list[int | None]]:
    swings = sorted(night.nets, key=lambda player: -abs(night.nets[player]))[:_CHART_PLAYERS]
    stacks: dict[int, list[int | None]] = {player: [None] * (table.hand_number + 1) for player in swings}
    for number, player, before, after in night.stacks:
        if player in stacks:
            if stacks[player][number - 1] is None:
                stacks[player][number - 1] = before
            stacks[player][number] = after
    series: dict[str, list[int | None]] = {}
    for player, line in stacks.items():
        name = name_of(player, table.people)
        series[f"{name} {len(series) + 1}" if name in series else name] = line
    return series
