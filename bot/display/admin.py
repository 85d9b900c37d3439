"""What a server's managers see."""

from collections.abc import Sequence

from bot.display.frame import Frame
from bot.display.words import countdown, safe_name
from bot.storage.admin import Deed
from bot.storage.players import Person
from bot.storage.servers import Server
from bot.tables.table import name_of


def server_settings_text(server: Server) -> str:
    channels = " ".join(f"<#{channel}>" for channel in server.channels) or "any channel"
    return (
        f"New players start with **{server.starting_chips:,}** chips, "
        f"and /daily pays **{server.daily_chips:,}**. "
        f"Tables open in {channels}. This is season {server.season}."
    )


def admin_log_frame(deeds: Sequence[Deed], people: dict[int, Person]) -> Frame:
    def name(player: int | None) -> str:
        return f"**{safe_name(name_of(player, people))}**" if player else ""

    lines = [f"{countdown(at)} {name(admin)} {text} {name(player)}" for admin, text, player, at in deeds]
    return Frame(title="Admin log", text="\n".join(lines) or "Nothing has been done yet.")
