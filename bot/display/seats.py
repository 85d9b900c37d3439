"""The players of a table, a line each."""

from bot.display.names import hand_names, player_name
from bot.display.showdown import spell_marked
from bot.display.story import action_words
from bot.display.words import code_cards
from bot.tables.view import SeatView, TableView
from games.cards import known
from games.events import DECISIONS, Event, Kind
from games.view import View


def hand_lines(table: TableView, view: View) -> list[str]:
    """Everyone in the hand, from the public view."""
    latest: dict[int, Event] = {}
    draws: dict[int, list[str]] = {}
    for event in view.log:
        if event.kind is Kind.STREET and event.amount:
            latest.clear()
        elif event.kind is Kind.DRAW:
            draws.setdefault(event.seat, []).append(str(len(event.cards) or "pat"))
        elif event.kind in DECISIONS:
            latest[event.seat] = event
    lines = []
    for seat, name in enumerate(hand_names(table)):
        button = " Ⓓ" if seat == len(view.stacks) - 1 and not view.variant.bring_in else ""
        if seat not in view.live:
            lines.append(f"~~{name}~~{button} · {view.stacks[seat]:,} · folded")
            continue
        player = f"▶️ **{name}**{button}" if seat == view.actor else f"{name}{button}"
        upcards = known(view.exposed[seat])
        between = code_cards(spell_marked(view, upcards)) if upcards else "·"
        stack = f"{view.stacks[seat]:,}" if view.stacks[seat] else "all in"
        parts = [f"{player} {between} {stack}"]
        if view.bets[seat]:
            parts.append(f"**bet {view.bets[seat]:,}**")
        elif seat in latest:
            parts.append(action_words(latest[seat]))
        if seat in draws:
            parts.append(f"draws: {', '.join(draws[seat])}")
        lines.append(" · ".join(parts))
    return lines


def seat_lines(table: TableView) -> list[str]:
    """Everyone seated, between hands. Under a result they share a line, to leave it the room."""
    seated = [
        f"{player_name(table, seat.player)} {seat.stack:,}{_standing(table, seat)}" for seat in table.seated
    ]
    return [f"**Stacks** {' · '.join(seated)}"] if table.hand_number else seated


def rail_lines(table: TableView) -> list[str]:
    """Those who are at the table but not in play."""
    groups = {"Waiting list": list(table.waiting)}
    if table.playing:
        groups["Next hand"] = [
            seat for seat in table.seated if not (seat.player in table.players or seat.is_out)
        ]
        groups["Sitting out"] = [seat for seat in table.seated if seat.is_out]
    return [
        f"{title}: {', '.join(player_name(table, seat.player) for seat in seats)}"
        for title, seats in groups.items()
        if seats
    ]


def _standing(table: TableView, seat: SeatView) -> str:
    marks = ["host"] if seat.player == table.host else [seat.strategy] if seat.strategy else []
    if seat.is_out:
        marks.append("sitting out" if seat.stack else "out of chips")
    return f" ({', '.join(marks)})" if marks else ""
