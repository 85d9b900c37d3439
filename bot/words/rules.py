"""How a game is played, in the reader's language."""

from typing import NamedTuple

from games.language import tr
from games.variant import Variant
from games.variants import game_of


class RulesText(NamedTuple):
    """The parts of a page of rules."""

    title: str
    goal: str
    deal: str
    points: list[str]
    other_forms: list[str]
    rulings: list[str]
    players: str
    limits: str


def rules_of(variant: Variant) -> RulesText:
    game = game_of(variant)
    goal, deal = variant.reminder
    return RulesText(
        title=tr("{game} rules", game=variant.full_name),
        goal=tr(goal),
        deal=tr(deal),
        points=[tr(rule) for rule in game.rules_for(variant)],
        other_forms=[tr(other.name) for other in game.variants.values() if other.key != variant.key],
        rulings=[tr(ruling) for ruling in game.rulings_for(variant)],
        players=tr("2-{most} players", most=variant.max_seats),
        limits=", ".join(tr(limit.label) for limit in variant.limits),
    )
