"""The two reports that have a chart: a player's statistics, and the recap of a night."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from bot.display.cards import CardArt
from bot.display.frame import GOLD, Frame
from bot.display.names import listed_names, safe_name
from bot.display.pictures.chart import INKS, line_chart
from bot.display.study import with_cards
from bot.display.words import counted, lines, signed
from bot.storage.hands import BestHand, Night
from bot.storage.person import Person
from bot.storage.practice import PracticeWeek
from bot.storage.totals import ALL, TOURNAMENT, Tally
from bot.tables.state.formats import Cash
from bot.tables.view import TableView
from games.cards import spell
from games.variants import GAMES

_RECAP_PLAYERS = 15


def stats_frame(
    person: Person, tallies: Mapping[str, Tally], results: Sequence[int], weeks: Sequence[PracticeWeek] = ()
) -> Frame:
    if not tallies and not weeks:
        return Frame(f"{safe_name(person.name)} has not played for chips in this server yet.")
    names = {ALL: "All games"} | {game.command: game.name for game in GAMES}
    figures = [f"**{name}** · {_figures(tallies[game])}" for game, name in names.items() if game in tallies]
    if entered := tallies.get(TOURNAMENT):
        figures.append(f"**Tournaments** · won {entered.wins} of {entered.hands} · **{signed(entered.net)}**")
    if weeks:
        figures += ["\n**Practice**, which no board counts", *map(_practice, weeks)]
    if results:
        figures.append(f"\n{next(iter(INKS))} Winnings over the last {counted(len(results), 'hand')}")
    return Frame(
        content=f"Statistics for **{safe_name(person.name)}**",
        text=lines(*figures),
        footer="BB/100 is big bets won per 100 hands." * bool(tallies),
        picture=line_chart([[0, *accumulate(results)]]) if results else None,
    )


def recap_frame(table: TableView, night: Night, art: CardArt) -> Frame:
    results, bought = list(night.nets.items()), table.format.bought if isinstance(table.format, Cash) else {}
    names = listed_names([*night.nets, *table.people], table.people)
    listed = [player for player, _ in results[:_RECAP_PLAYERS]]
    charted = sorted(listed, key=lambda player: -abs(night.nets[player]))[: len(INKS)]
    squares = dict(zip(sorted(charted, key=listed.index), INKS, strict=False))
    standings = [
        f"{squares.get(player, '▪️')} {names[player]} · bought {bought.get(player, 0):,} · **{signed(net)}**"
        for player, net in results[:_RECAP_PLAYERS]
    ]
    if others := results[_RECAP_PLAYERS:]:
        standings.append(f"{counted(len(others), 'other')} · **{signed(sum(net for _, net in others))}**")
    pot, number, winner = night.biggest_pot
    standings.append(f"\n**Biggest pot** {pot:,}, to {names[winner]} in hand {number}")
    best = [_best_hand(hand, names[hand.player]) for hand in night.best_hands]
    practice = " Practice table: no wallet was touched." * table.is_practice
    frame = Frame(
        title=f"The night's recap · {counted(len({number for number, *_ in night.stacks}), 'hand')}",
        footer=f"The chart has each player's winnings, hand by hand.{practice}",
        colour=GOLD,
        picture=line_chart(_winnings(night, player) for player in squares),
    )
    return with_cards(frame, standings + best, art)


def _practice(week: PracticeWeek) -> str:
    hands = f" · {counted(week.hands, 'hand')}, **{signed(week.net)}**" * bool(week.hands)
    drills = (
        f" · {counted(week.drills, 'drill')}, **{week.right / week.drills:.0%}** right" if week.drills else ""
    )
    return f"Week of {week.monday.day} {week.monday:%b}{hands}{drills}"


def _best_hand(hand: BestHand, name: str) -> str:
    variant, _, cards, board = hand
    shared = f" on {spell(board)}" if board else ""
    return f"**Best {variant.name}** {name}: {variant.rankings[0].rank(cards, board)}\n{spell(cards)}{shared}"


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


def _winnings(night: Night, player: int) -> list[int | None]:
    """Their running total, and not their stack, in which a rebuy would look like a win."""
    line: list[int | None] = [None] * (max(number for number, *_ in night.stacks) + 1)
    total = 0
    for number, who, before, after in night.stacks:
        if who == player:
            line[number - 1] = total
            line[number] = total = total + after - before
    return line
