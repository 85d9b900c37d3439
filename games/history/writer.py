"""Hands as PHH text, from their events alone."""

from collections.abc import Iterable

import tomli_w

from games.cards import encode
from games.events import WAGERS, Event, Kind
from games.history.amounts import UNKNOWN_STACK, Unit
from games.history.fields import swap_if_heads_up
from games.history.lines import Code
from games.history.occasion import occasion_fields
from games.history.proof import proof_fields
from games.history.record import History, sort_shows
from games.stakes import Setup
from games.variant import Limit

_PLAYER_CODES = {
    Kind.BRING_IN: Code.BRING_IN,
    Kind.FOLD: Code.FOLD,
    Kind.CHECK: Code.CALL,
    Kind.CALL: Code.CALL,
    Kind.DRAW: Code.DRAW,
    Kind.SHOW: Code.SHOW,
    Kind.MUCK: Code.SHOW,
    Kind.PAY: Code.PAY,
    Kind.BUY: Code.BUY,
    Kind.DECLINE: Code.DECLINE,
    Kind.TURN: Code.TURN,
}


def write_phh(history: History) -> str:
    """Writes one hand, for a .phh file."""
    fields = _setup_fields(history.setup, history.unit)
    fields["actions"] = _actions(sort_shows(history).events, history.unit)
    fields |= occasion_fields(history.occasion)
    if history.players:
        fields["players"] = list(history.players)
    if history.finishing_stacks is not None:
        fields["finishing_stacks"] = history.finishing_stacks
    if history.proof:
        fields |= proof_fields(history.proof)
    return "".join(_field(name, value) for name, value in fields.items())


def write_phhs(histories: Iterable[History], first: int = 1) -> str:
    """Writes any number of hands, for a .phhs file, numbered from `first`."""
    return "\n".join(f"[{number}]\n{write_phh(history)}" for number, history in enumerate(histories, first))


def _field(name: str, value: object) -> str:
    if isinstance(value, tuple):  # A number for each seat, which reads best on one line.
        return f"{name} = [{', '.join(map(str, value))}]\n"
    if isinstance(value, dict):  # Inline, since a [heading] would end the hand.
        return f"{name} = {{ {', '.join(tomli_w.dumps(value).splitlines())} }}\n"
    return tomli_w.dumps({name: value})


def _setup_fields(setup: Setup, unit: Unit) -> dict[str, object]:
    stakes = setup.stakes
    amount = unit.amount
    fields: dict[str, object] = {"variant": setup.variant.codes[stakes.limit]}
    if setup.variant.house_rules:
        fields["_house_rules"] = dict(setup.variant.house_rules)
    fields["ante_trimming_status"] = not setup.dead_antes
    fields["antes"] = tuple(map(amount, swap_if_heads_up(setup.antes)))
    if setup.variant.bring_in:
        fields["bring_in"] = amount(stakes.bring_in)
    elif not setup.variant.turning:
        # A negative blind is posted out of turn, and does not move the first turn.
        blinds = [-stakes.small_bet if seat in setup.posts else due for seat, due in enumerate(setup.blinds)]
        fields["blinds_or_straddles"] = tuple(map(amount, swap_if_heads_up(blinds)))
    if stakes.limit is Limit.FIXED:
        fields |= {"small_bet": amount(stakes.small_bet), "big_bet": amount(stakes.big_bet)}
        if stakes.cap is not None:
            fields["_raise_cap"] = stakes.cap
    else:
        fields["min_bet"] = amount(stakes.small_bet)
    stacks = tuple("inf" if stack == UNKNOWN_STACK else amount(stack) for stack in setup.stacks)
    return fields | {"starting_stacks": stacks}


def _actions(events: Iterable[Event], unit: Unit) -> list[str]:
    actions: list[str] = []
    # PHH has everyone discard before anyone is dealt their replacements.
    replacements: list[str] = []
    previous = None
    for event in events:
        if event.kind is Kind.DEAL and previous is Kind.DRAW:
            replacements.append(_action(event, unit))
        else:
            if event.kind is not Kind.DRAW:
                actions += replacements
                replacements.clear()
            if action := _action(event, unit):
                actions.append(action)
        previous = event.kind
    return actions + replacements


def _action(event: Event, unit: Unit) -> str:
    """This is empty for what PHH leaves implied: forced bets, streets, refunds and payouts."""
    player = f"p{event.seat + 1}"
    cards = encode(event.cards)
    if event.kind in (Kind.DEAL, Kind.EXTRA):
        return f"d {Code.DEAL} {player} {cards}"
    if event.kind is Kind.BOARD:
        return f"d {Code.BOARD} {cards}"
    if event.kind in WAGERS:
        return f"{player} {Code.RAISE} {unit.amount(event.amount)}"
    if event.kind in _PLAYER_CODES:
        return f"{player} {_PLAYER_CODES[event.kind]} {cards}".rstrip()
    return ""
