"""A table before its first hand."""

from itertools import islice

from bot.chat.screens.markup import lines, small_print
from bot.chat.screens.names import table_names
from bot.chat.screens.table.page import Detail, Page
from bot.chat.screens.table.tournament import tournament_name
from bot.tables.lineup import rotation_of
from bot.tables.state.formats import prizes
from bot.tables.view import PlayerView, SeatView
from bot.words.league.status import prospect
from bot.words.phrases import STRATEGY_NAMES, duration, game_in_a_mix, stakes_text
from bot.words.structure import prize_list, structure_lines
from games.language import number, tr, tr_context, tr_plural

_LISTED = 10  # A larger field shares a line.
_LISTED_IF_SHORT_OF_ROOM = 20


def lobby_page(table: PlayerView, detail: Detail) -> Page:
    name, about = _games(table)
    terms = table.terms
    is_field = table.capacity > table.terms.seats
    facts = small_print(
        _price(table),
        stakes_text(table.stakes),
        tr_plural(
            "{count} entered, {seats} a table",
            "{count} entered, {seats} a table",
            len(table.seated),
            seats=terms.seats,
        )
        if is_field
        else tr("{count} of {seats} seats", count=len(table.seated), seats=terms.seats),
        tr("{time} a turn", time=duration(terms.clock)),
    )
    league = small_print(prospect(table.league, is_practice=table.is_practice))
    body = lines(*about, *_tournament_facts(table), *_seats(table, detail), facts, league)
    return Page(f"### {tournament_name(table) if table.tournament else name}", body)


def _seats(table: PlayerView, detail: Detail) -> list[str]:
    names = table_names(table)
    if len(table.seated) > _LISTED:
        shown = table.seated if detail is Detail.FULL else table.seated[:_LISTED_IF_SHORT_OF_ROOM]
        more = len(table.seated) - len(shown)
        entrants = ", ".join(names[seat.player] for seat in shown)
        if more:
            entrants = tr("{names} and {count} more", names=entrants, count=more)
        # Translators: those who have entered a tournament.
        return ["\n" + tr("**In:** {names}", names=entrants)]
    return [_seat_line(table, seat, names[seat.player]) for seat in table.seated]


def _seat_line(table: PlayerView, seat: SeatView, name: str) -> str:
    line = f"• {name} {number(seat.stack)}"
    if role := _role(table, seat):
        line += f" ({role})"
    if seat.is_out:
        line += " · " + tr("sitting out")
    return line


def _role(table: PlayerView, seat: SeatView) -> str:
    if seat.player == table.host:
        return tr_context("beside a name", "host")
    if seat.player in table.cohosts:
        return tr_context("beside a name", "co-host")
    return tr(STRATEGY_NAMES.get(seat.strategy, seat.strategy)) if seat.strategy else ""


def _price(table: PlayerView) -> str:
    if table.is_practice:
        return tr("Free stacks")
    if table.tournament:
        return tr("Entry {chips:,}", chips=table.terms.buy_in)
    return tr("Buy-in {chips:,}", chips=table.terms.buy_in)


def _games(table: PlayerView) -> tuple[str, tuple[str, ...]]:
    if table.terms.dealers_choice:
        own = (game.variant.full_name for game in table.terms.lineup if game.house_rules)
        return tr("Dealer's choice"), (
            tr("The player on the button picks the game for each orbit."),
            *(tr("Here it is {game}.", game=name) for name in islice(own, 1)),
        )
    if not table.terms.is_mixed:
        return tr(table.game.variant.name), tuple(map(tr, table.game.variant.reminder))
    games = [game_in_a_mix(game.variant, game.limit) for game in table.terms.lineup]
    rotation = rotation_of(table.terms.lineup)
    title = tr(rotation) if rotation else tr("Mixed games")
    return title, (tr("An orbit each of {games}.", games=", ".join(games)),)


def _tournament_facts(table: PlayerView) -> list[str]:
    if not (tournament := table.tournament):
        return []
    first, *details = structure_lines(table.terms, tournament)
    facts = ["\n" + first, *map(small_print, details)]
    if not table.is_practice:
        entrants = max(2, len(table.seats))
        payouts = prize_list(prizes(entrants, entrants * table.terms.buy_in, tournament.shares))
        facts.append(tr("Prizes with {count} players: {prizes}.", count=entrants, prizes=payouts))
    return facts
