"""The player that looks up heads-up fixed-limit Badugi and Razz in tables that were trained beforehand."""

from random import Random

from games.actions import Action
from games.players.trained.badugi import lookup as badugi_lookup
from games.players.trained.badugi import tables as badugi_tables
from games.players.trained.fitting import is_turn_in_fitting_hand
from games.players.trained.razz import lookup as razz_lookup
from games.players.trained.razz import tables as razz_tables
from games.variants.razz import RAZZ
from games.view import View

TRAINED_GAMES = (*badugi_tables.TRAINED, RAZZ)


def badugi_strategy(view: View) -> dict[Action, float] | None:
    """Says how often a Badugi table takes each action on the viewer's turn, or None where none fits.

    Actions that it never takes are left out. Advice is made from this, so it leaves out the Razz table, which
    chooses almost by chance between plays of nearly equal worth.
    """
    spot = badugi_lookup.find_spot(view)
    if spot is None:
        return None
    return badugi_lookup.table_strategy(badugi_tables.load_table(view.variant), spot, view)


def razz_strategy(view: View) -> dict[Action, float] | None:
    """Does the same for the Razz table."""
    if view.variant != RAZZ or not is_turn_in_fitting_hand(view):
        return None
    return razz_lookup.table_strategy(razz_tables.load_table(), view)


def trained_action(view: View, rng: Random) -> Action | None:
    """Picks one of the table's actions. Where no table fits, it returns None and leaves `rng` alone."""
    strategy = badugi_strategy(view) or razz_strategy(view)
    return None if strategy is None else rng.choices(list(strategy), list(strategy.values()))[0]
