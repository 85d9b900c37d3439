"""A table before its first hand."""

from bot.display.names import table_names
from bot.display.table.page import Page
from bot.display.words import counted, duration, lines, ordinal, small_print, stakes_text
from bot.tables.state.formats import prizes
from bot.tables.view import TableView
from games.variant import Limit


def lobby_page(table: TableView) -> Page:
    name, about = _games(table)
    terms, names = table.terms, table_names(table)
    seats = [
        f"• {names[seat.player]} {seat.stack:,}"
        + (" (host)" if seat.player == table.host else f" ({seat.strategy})" if seat.strategy else "")
        + " · sitting out" * seat.is_out
        for seat in table.seated
    ]
    facts = small_print(
        "Free stacks" if table.is_practice else f"Buy-in {terms.buy_in:,}",
        stakes_text(table.stakes),
        f"{len(table.seated)} of {terms.seats} seats",
        f"{duration(terms.clock)} a turn",
    )
    body = lines(*about, *_tournament_facts(table), *seats, facts)
    return Page(f"### {name} tournament" if table.tournament else f"### {name}", body)


def _games(table: TableView) -> tuple[str, tuple[str, ...]]:
    if table.terms.dealers_choice:
        return "Dealer's choice", ("The player on the button picks the game for each orbit.",)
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
    levels = counted(tournament.level_hands, "hand")
    facts = [f"Stacks of {tournament.starting_stack:,}; the stakes rise every {levels}."]
    if not table.is_practice:
        entrants = max(2, len(table.seats))
        places = enumerate(prizes(entrants, table.terms.buy_in), start=1)
        payouts = ", ".join(f"{ordinal(place)} {prize:,}" for place, prize in places)
        facts.append(f"Prizes with {entrants} players: {payouts}.")
    return facts
