"""A hand's events as plain sentences."""

from collections.abc import Sequence

from games.cards import known, spell
from games.events import Event, Kind
from games.variant import Variant

_ACTION_WORDS = {
    Kind.ANTE: "antes {amount:,}",
    Kind.BLIND: "posts {amount:,}",
    Kind.DEAL: "is dealt {cards}",
    Kind.EXTRA: "earns an extra card, {cards}",
    Kind.BRING_IN: "brings in for {amount:,}",
    Kind.PAY: "pays {amount:,} to stay in",
    Kind.BUY: "buys a card for {amount:,}",
    Kind.DECLINE: "buys no card",
    Kind.FOLD: "folds",
    Kind.CHECK: "checks",
    Kind.CALL: "calls {amount:,}",
    Kind.BET: "bets {amount:,}",
    Kind.COMPLETE: "completes to {amount:,}",
    Kind.RAISE: "raises to {amount:,}",
    Kind.SHOW: "shows {cards}",
    Kind.MUCK: "mucks",
    Kind.REFUND: "takes back {amount:,} uncalled",
    Kind.WIN: "wins {amount:,}",
}


def tell(event: Event, names: Sequence[str], variant: Variant) -> str:
    if event.kind is Kind.STREET:
        return f"{variant.streets[event.amount].name.capitalize()}."
    if event.kind is Kind.BOARD:
        return f"The board gets {spell(event.cards)}."
    return f"{names[event.seat]} {action_words(event)}."


def action_words(event: Event) -> str:
    """What a player did, without their name."""
    if event.kind is Kind.DRAW:
        thrown = f", throwing {spell(event.cards)}" if known(event.cards) else ""
        return f"draws {len(event.cards)}{thrown}" if event.cards else "stands pat"
    words = _ACTION_WORDS[event.kind].format(amount=event.amount, cards=spell(event.cards))
    return f"{words} and is all in" if event.all_in else words
