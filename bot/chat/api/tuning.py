"""Work that discord.py would do for nothing. These parts are not public, so its minor version is pinned."""

from typing import Any, NamedTuple

import discord
from discord.http import Ratelimit

from bot.scheduler import Scheduler

_SWEEP_SECONDS = 10
_PRIVATE = discord.MessageFlags(ephemeral=True).value


class Clicked(NamedTuple):
    """The message that a tap, or the form that a tap opened, came from."""

    id: int
    is_private: bool


def clicked_message(interaction: discord.Interaction[Any]) -> Clicked | None:
    """In place of `interaction.message`, which a tuned client leaves empty."""
    data: Any = interaction.data
    clicked: Clicked | None = data.get("clicked")
    return clicked


def tune(client: discord.Client, scheduler: Scheduler) -> None:
    _skip_tapped_messages(client)
    _skip_unheard_events(client)
    _sweep_limits(client, scheduler)


def _skip_tapped_messages(client: discord.Client) -> None:
    """A tap comes with its whole message, and only the message's id and flags are read."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_less(data: dict[str, Any]) -> None:
        if message := data.pop("message", None):
            data["data"]["clicked"] = Clicked(int(message["id"]), bool(message.get("flags", 0) & _PRIVATE))
        parse(data)

    parsers["INTERACTION_CREATE"] = parse_less


def _skip_unheard_events(client: discord.Client) -> None:
    """No intent turns off Discord's echo of each edit, or the library's own event for every other event."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda event: None
    dispatch = client.dispatch

    def dispatch_less(event: str, /, *args: Any, **kwargs: Any) -> None:
        if event != "socket_event_type":
            dispatch(event, *args, **kwargs)

    client.dispatch = dispatch_less  # type: ignore[method-assign]


def _sweep_limits(client: discord.Client, scheduler: Scheduler) -> None:
    """The library goes through the rate limits of all channels whenever it meets a new one, such as a DM.

    It also keeps each for five minutes. Once its window has passed, only its size is worth keeping:
    a limit of unknown size lets one call through at a time, so a slow one would hold back the rest.
    """
    http, limits, due = client.http, client.http._buckets, 0.0
    sizes: dict[str, int] = {}  # By route, which is the key without its channel.

    def get_ratelimit(key: str) -> Ratelimit:
        nonlocal due
        if key not in limits:
            if (now := scheduler.monotonic()) >= due:
                due = now + _SWEEP_SECONDS
                for spent in [other for other, limit in limits.items() if _is_spent(limit)]:
                    sizes[spent.rpartition(":")[0]] = limits.pop(spent).limit
            limits[key] = limit = Ratelimit(http.max_ratelimit_timeout)
            limit.limit = limit.remaining = sizes.get(key.rpartition(":")[0], 1)
        return limits[key]

    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]


def _is_spent(limit: Ratelimit) -> bool:
    return limit.is_inactive() or (limit.is_expired() and not (limit.outgoing or limit._pending_requests))
