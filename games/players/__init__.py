"""Computer players. Each gets its own seat's view and a seeded generator, and nothing else."""

from collections.abc import Callable
from random import Random

from games.actions import Action
from games.players.casual import casual
from games.players.simple import caller, random_player
from games.players.strong import strong
from games.view import View

Player = Callable[[View, Random], Action]

PLAYERS: dict[str, Player] = {"random": random_player, "caller": caller, "casual": casual, "strong": strong}
