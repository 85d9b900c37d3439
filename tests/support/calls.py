"""Counts the calls to Discord that a six-handed Badugi hand makes."""

from random import Random
from typing import NamedTuple

from bot.display.choices import label
from games.actions import Move
from games.players import PLAYERS

NAMES = ("Ace", "Kicker", "River", "Deuce", "Snow", "Wheel")


class Calls(NamedTuple):
    """For each action."""

    total: float
    globally_limited: float
    uploads: float


def count(requests, actions):
    limited = [request for request in requests if not request.path.startswith(("/interactions", "/webhooks"))]
    bodies = [(request.json or {}).get("data", request.json) or {} for request in requests]
    uploads = [body for body in bodies if body.get("attachments")]
    return Calls(len(requests) / actions, len(limited) / actions, len(uploads) / actions)


async def checked_down(server):
    """A first hand, so with its DMs to open, standing pat with one panel open, up to the next deal."""
    await server.start("badugi", *NAMES, deal=False)
    before = len(server.env.http_requests)
    await server.click("Ace", "Deal")
    await server.click("Ace", "My cards")
    await server.check_down()
    actions = server.bot.manager.tables[0].turn.decision
    await server.next_hand()
    return count(server.env.http_requests[before:], actions), actions


async def ordinary_play(server, hands):
    """Every panel open and played from, deciding as the casual computer does and tapping each discard."""
    await server.start("badugi", *NAMES, buy_in=2_000)
    for name in NAMES:
        await server.click(name, "My cards")
    before, actions, rng = len(server.env.http_requests), 0, Random(1)
    for _ in range(hands):
        while name := server.to_act():
            [table] = server.bot.manager.tables
            view = table.view(table.actor.player)
            action = PLAYERS["casual"](view, rng)
            taps = (
                [*map(str, action.cards), "Draw"]
                if action.move is Move.DRAW and action.cards
                else [label(action, view.legal)]
            )
            for tap in taps:
                await server.click(name, tap, server.panel(name))
            actions += 1
        await server.next_hand()
    return count(server.env.http_requests[before:], actions), actions
