"""A drill's spot in plain English, without markup."""

from games.advice.drills import DrillKind, Topic
from games.cards import UNKNOWN, known, spell
from games.events import Event, Kind
from games.variants import VARIANTS
from games.view import View

_TOPICS = {
    Topic.START: "starting hands",
    Topic.DRAW: "what to throw",
    Topic.BREAK: "standing pat or breaking",
    Topic.CALL: "facing a bet",
    Topic.BET: "betting or checking",
}
_DID = {
    Kind.BLIND: "posted {}",
    Kind.BRING_IN: "brought in for {}",
    Kind.FOLD: "folded",
    Kind.CHECK: "checked",
    Kind.CALL: "called",
    Kind.BET: "bet {}",
    Kind.COMPLETE: "completed to {}",
    Kind.RAISE: "raised to {}",
}


def say_kind(kind: DrillKind) -> str:
    return f"{VARIANTS[kind.game].name}: {_TOPICS[kind.topic]}"


def say_spot(view: View) -> list[str]:
    """The table, the hand so far, the cards and the price, a line each."""
    assert view.seat is not None
    stakes, variant = view.setup.stakes, view.variant
    lines = [
        f"{len(view.stacks)} players, fixed limit {stakes.small_bet}/{stakes.big_bet}. "
        f"You are P{view.seat + 1}."
    ]
    streets: list[list[str]] = [[] for _ in range(view.street + 1)]
    street = 0
    for event in view.log:
        if event.kind is Kind.STREET:
            street = event.amount
        elif did := _say_event(event):
            streets[street].append(f"{'you' if event.seat == view.seat else f'P{event.seat + 1}'} {did}")
    for dealt, events in zip(variant.streets, streets, strict=False):
        lines.append(f"{dealt.name.capitalize()}: {', '.join(events) or 'you are first'}.")
    for seat, cards in enumerate(view.exposed):
        if seat != view.seat and known(cards):
            lines.append(f"P{seat + 1} {'shows' if seat in view.live else 'folded'} {spell(known(cards))}.")
    showing = known(view.exposed[view.seat])
    hidden = [card for card, face in zip(view.cards, view.exposed[view.seat], strict=True) if face == UNKNOWN]
    lines.append(f"You hold {spell(hidden)}" + (f" and show {spell(showing)}." if showing else "."))
    return [
        *lines,
        f"The pot is {view.pot}" + (f", and it is {view.legal.cost} to call." if view.legal.cost else "."),
    ]


def _say_event(event: Event) -> str:
    if event.kind is Kind.DRAW:
        return f"drew {len(event.cards)}" if event.cards else "stood pat"
    return _DID.get(event.kind, "").format(event.amount)
