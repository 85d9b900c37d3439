"""A table before its first hand."""

from itertools import islice

from bot.display.names import table_names
from bot.display.table.page import Detail, Page
from bot.display.table.tournament import prize_list, structure_lines, tournament_name
from bot.display.words import duration, lines, small_print, stakes_text
from bot.tables.state.formats import prizes
from bot.tables.view import TableView
from games.variant import Limit

_LISTED = 10  # A larger field shares a line.
_LISTED_IF_SHORT_OF_ROOM = 20


def lobby_page(table: TableView, detail: Detail) -> Page:
    name, about = _games(table)
    terms, is_field = table.terms, table.capacity > table.terms.seats
    facts = small_print(
        "Free stacks" if table.is_practice else f"Buy-in {terms.buy_in:,}",
        stakes_text(table.stakes),
        f"{len(table.seated)} entered, {terms.seats} a table" * is_field
        or f"{len(table.seated)} of {terms.seats} seats",
        f"{duration(terms.clock)} a turn",
    )
    body = lines(*about, *_tournament_facts(table), *_seats(table, detail), facts)
    return Page(f"### {tournament_name(table) if table.tournament else name}", body)


def _seats(table: TableView, detail: Detail) -> list[str]:
    names = table_names(table)
    if len(table.seated) > _LISTED:
        shown = table.seated if detail is Detail.FULL else table.seated[:_LISTED_IF_SHORT_OF_ROOM]
        more = len(table.seated) - len(shown)
        return [
            f"\n**In:** {', '.join(names[seat.player] for seat in shown)}" + f" and {more} more" * bool(more)
        ]
    return [
        f"• {names[seat.player]} {seat.stack:,}"
        + (" (host)" if seat.player == table.host else f" ({seat.strategy})" if seat.strategy else "")
        + " · sitting out" * seat.is_out
        for seat in table.seated
    ]


def _games(table: TableView) -> tuple[str, tuple[str, ...]]:
    if table.terms.dealers_choice:
        own = (game.variant.full_name for game in table.terms.lineup if game.house_rules)
        return "Dealer's choice", (
            "The player on the button picks the game for each orbit.",
            *(f"Here it is {name}." for name in islice(own, 1)),
        )
    if not table.terms.is_mixed:
        return table.game.variant.name, table.game.variant.reminder
    games = [
        game.variant.full_name if game.limit is Limit.FIXED else f"{game.limit} {game.variant.full_name}"
        for game in table.terms.lineup
    ]
    return "Mixed games", (f"An orbit each of {', '.join(games)}.",)


def _tournament_facts(table: TableView) -> list[str]:
    if not (tournament := table.tournament):
        return []
    facts = [f"\nStacks of {tournament.starting_stack:,}. {' '.join(structure_lines(tournament.structure))}"]
    if not table.is_practice:
        entrants = max(2, len(table.seats))
        payouts = prize_list(prizes(entrants, entrants * table.terms.buy_in))
        facts.append(f"Prizes with {entrants} players: {payouts}.")
    return facts
