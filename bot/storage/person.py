"""Who a player id stands for."""

from typing import NamedTuple


class Person(NamedTuple):
    """A member of one server, with their settings there."""

    id: int
    server_id: int
    user_id: int
    name: str
    dms: bool = True
    hints: bool = True
    dm_channel_id: int | None = None
