"""Hands as JSON values. This is stored data: change it only with a migration."""

from random import Random
from typing import Any

from games.actions import Action, Move
from games.cards import decode, encode
from games.deck import Deck
from games.events import Event, Kind, Secrets
from games.hand import RULES_VERSION, Hand
from games.stakes import Setup, Stakes
from games.variant import Limit
from games.variants import VARIANTS

Json = dict[str, Any]


def dump_hand(hand: Hand, timeouts: tuple[int, ...]) -> Json:
    """`timeouts` are the places of the actions that the clock took."""
    setup = hand.setup
    return {
        "rules": RULES_VERSION,
        "variant": setup.variant.key,
        "stakes": setup.stakes._asdict(),
        "stacks": setup.stacks,
        "antes": setup.antes,
        "blinds": setup.blinds,
        "posts": setup.posts,
        "deck": encode(hand.deck.order),
        "reshuffles": [encode(cards) for cards in hand.deck.reshuffles],
        "actions": [(move, amount, encode(cards) if cards else "") for move, amount, cards in hand.actions],
        "timeouts": timeouts,
    }


def load_setup(record: Json) -> Setup:
    stakes = Stakes(**record["stakes"] | {"limit": Limit(record["stakes"]["limit"])})
    stacks, antes, blinds, posts = (tuple(record[field]) for field in ("stacks", "antes", "blinds", "posts"))
    return Setup(VARIANTS[record["variant"]], stakes, stacks, antes, blinds, posts)


def load_play(record: Json, rng: Random) -> tuple[Setup, Deck, list[Action]] | None:
    """What it takes to deal the hand again, or None if it was dealt under other rules."""
    if record["rules"] != RULES_VERSION:
        return None
    deck = Deck(decode(record["deck"]), rng, map(decode, record["reshuffles"]))
    actions = [Action(Move(move), amount, decode(cards)) for move, amount, cards in record["actions"]]
    return load_setup(record), deck, actions


def dump_log(log: tuple[Event, ...]) -> list[Any]:
    return [(kind, seat, amount, encode(cards), int(all_in)) for kind, seat, amount, cards, all_in in log]


def load_log(log: list[Any]) -> tuple[Event, ...]:
    return tuple(
        Event(Kind(kind), seat, amount, decode(cards), bool(all_in))
        for kind, seat, amount, cards, all_in in log
    )


def dump_secrets(secrets: Secrets) -> list[Any]:
    return [(place, encode(cards)) for place, cards in secrets]


def load_secrets(secrets: list[Any]) -> Secrets:
    return tuple((place, decode(cards)) for place, cards in secrets)
