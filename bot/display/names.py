"""What each player is called."""

from collections.abc import Mapping

from bot.display.words import safe_name
from bot.storage.person import Person
from bot.tables.state.seat import is_computer
from bot.tables.view import TableView

_COMPUTER_NAMES = ("Abacus", "Bolt", "Cog", "Dynamo", "Echo", "Flux", "Gizmo", "Hertz", "Ion")


def name_of(player: int, people: Mapping[int, Person]) -> str:
    if is_computer(player):
        return f"{_COMPUTER_NAMES[-player - 1]} (computer)"
    return people[player].name if player in people else "Erased player"


def player_name(table: TableView, player: int) -> str:
    return safe_name(name_of(player, table.people))


def hand_names(table: TableView) -> list[str]:
    return [player_name(table, player) for player in table.players]


def mention(table: TableView, player: int) -> str:
    person = table.people.get(player)
    return f"<@{person.user_id}>" if person else player_name(table, player)
