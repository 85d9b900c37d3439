"""The two reports that have a chart: a player's statistics, and the recap of a night."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from bot.chat.screens import buttons
from bot.chat.screens.card_embed import with_cards
from bot.chat.screens.cards import CardArt
from bot.chat.screens.frame import GOLD, Frame, button, first_that_fits, rows
from bot.chat.screens.markup import lines
from bot.chat.screens.names import names_of, safe_name
from bot.chat.screens.pictures.chart import INKS, line_chart
from bot.chat.screens.reports.standings import hands_text, won_of
from bot.chat.screens.table.public_buttons import habits_button
from bot.ids import PlayerId
from bot.person import Person
from bot.storage.boards.totals import ALL, TOURNAMENT, Tally
from bot.storage.hands import BestHand, Night
from bot.storage.people.practice import PracticeWeek
from bot.tables.state.formats import Cash
from bot.tables.view import PlayerView
from bot.words.phrases import day_and_month, signed
from games.cards import spell
from games.language import tr, tr_context, tr_plural
from games.variants import GAMES

_RECAP_PLAYERS = 15


def stats_frame(
    person: Person, tallies: Mapping[str, Tally], results: Sequence[int], weeks: Sequence[PracticeWeek] = ()
) -> Frame:
    if not tallies and not weeks:
        return Frame(tr("{name} has not played for chips in this server yet.", name=safe_name(person.name)))
    played = {game.command: tr(game.name) for game in GAMES if game.command in tallies}
    names = {ALL: tr("All games"), **played} if len(played) > 1 else played
    figures = [f"**{name}** · {_figures(tallies[game])}" for game, name in names.items()]
    if entered := tallies.get(TOURNAMENT):
        figures.append(
            " · ".join(
                [tr("**Tournaments**"), won_of(entered.wins, entered.hands), f"**{signed(entered.net)}**"]
            )
        )
    if weeks:
        # Translators: A board is a leaderboard.
        figures += ["\n" + tr("**Practice**, which no leaderboard counts"), *map(_practice, weeks)]
    if results:
        legend = tr_plural(
            "Winnings over the last {count:,} hand", "Winnings over the last {count:,} hands", len(results)
        )
        figures.append(f"\n{next(iter(INKS))} {legend}")
    return Frame(
        content=tr("Statistics for **{name}**", name=safe_name(person.name)),
        text=lines(*figures),
        footer=tr("BB/100 is big bets won per 100 hands.") if tallies else "",
        picture=line_chart([[0, *accumulate(results)]]) if results else None,
    )


def recap_frame(table: PlayerView, night: Night, art: CardArt) -> Frame:
    results = list(night.nets.items())
    bought = table.format.bought if isinstance(table.format, Cash) else {}
    names = names_of([*night.nets, *table.names], table.names)
    listed = [player for player, _ in results[:_RECAP_PLAYERS]]
    charted = sorted(listed, key=lambda player: -abs(night.nets[player]))[: len(INKS)]
    squares = dict(zip(sorted(charted, key=listed.index), INKS, strict=False))
    standings = []
    for player, net in results[:_RECAP_PLAYERS]:
        # Translators: The chips that a player bought in for, in all.
        paid = tr("bought {chips:,}", chips=bought.get(player, 0))
        standings.append(f"{squares.get(player, '▪️')} {names[player]} · {paid} · **{signed(net)}**")
    if others := results[_RECAP_PLAYERS:]:
        # Translators: The players who are not listed.
        rest = tr_plural("{count:,} other", "{count:,} others", len(others))
        standings.append(f"{rest} · **{signed(sum(net for _, net in others))}**")
    pot, number, winner = night.biggest_pot
    standings.append(
        "\n"
        + tr(
            "**Biggest pot** {pot:,}, to {name} in hand {number}", pot=pot, name=names[winner], number=number
        )
    )
    best = [_best_hand(hand, names[hand.player]) for hand in night.best_hands]
    footer = tr("The chart has each player's winnings, hand by hand.")
    if table.is_practice:
        footer += " " + tr("Practice table: no wallet was touched.")
    frame = Frame(
        title=tr("The night's recap") + " · " + hands_text(len({number for number, *_ in night.stacks})),
        footer=footer,
        colour=GOLD,
        picture=line_chart(_winnings(night, player) for player in squares),
        rows=rows(
            [
                button(tr_context("button", "Play again"), buttons.welcome.PlayAgain(table.id), "primary"),
                habits_button(),
            ]
        ),
    )
    return first_that_fits(
        with_cards(frame, standings + best[:kept], art) for kept in range(len(best), -1, -1)
    )


def _practice(week: PracticeWeek) -> str:
    parts = [tr("Week of {day}", day=day_and_month(week.monday))]
    if week.hands:
        parts.append(f"{hands_text(week.hands)}, **{signed(week.net)}**")
    if week.drills:
        parts.append(
            tr_plural(
                "{count:,} drill, **{part:.0%}** right",
                "{count:,} drills, **{part:.0%}** right",
                week.drills,
                part=week.right / week.drills,
            )
        )
    return " · ".join(parts)


def _best_hand(hand: BestHand, name: str) -> str:
    variant, _, cards, board = hand
    rank = str(variant.rankings[0].rank(cards, board))
    # Translators: The night's best hand in one game, and who had it.
    title = tr("**Best {game} hand** · {name}", game=tr(variant.name), name=name)
    held = tr("{cards} on {board}", cards=spell(cards), board=spell(board)) if board else spell(cards)
    return lines(title, held, f"↳ {rank}")


def _figures(tally: Tally) -> str:
    showdowns = (
        tr_plural(
            "wins {part:.0%} of {count:,} showdown",
            "wins {part:.0%} of {count:,} showdowns",
            tally.showdowns,
            part=tally.wins / tally.showdowns,
        )
        if tally.showdowns
        else tr("no showdowns")
    )
    rate = tr("{big_bets} BB/100", big_bets=signed(round(100 * tally.big_bets / tally.hands)))
    # Translators: The part of their hands in which a player chose to put chips in.
    plays = tr("plays {part:.0%}", part=tally.played / tally.hands)
    return f"{hands_text(tally.hands)} · **{signed(tally.net)}**\n↳ {rate} · {plays} · {showdowns}"


def _winnings(night: Night, player: PlayerId) -> list[int | None]:
    """Returns their running total and not their stack, in which a rebuy would look like a win."""
    line: list[int | None] = [None] * (max(number for number, *_ in night.stacks) + 1)
    total = 0
    for number, who, before, after in night.stacks:
        if who == player:
            line[number - 1] = total
            total += after - before
            line[number] = total
    return line
