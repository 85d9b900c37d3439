"""Players with no judgement, as yardsticks."""

from random import Random

from games.actions import Action, Move, draw, raise_to
from games.view import View


def random_player(view: View, rng: Random) -> Action:
    """Picks uniformly among the legal moves, and then among their amounts or discards."""
    move = rng.choice(view.legal.moves)
    if move is Move.DRAW:
        return draw(tuple(rng.sample(view.cards, rng.randint(0, 4))))
    return raise_to(rng.choice(view.legal.raise_to)) if move is Move.RAISE else Action(move)


def caller(view: View, rng: Random) -> Action:
    return view.legal.passive
