"""What a server's managers see."""

from collections.abc import Mapping, Sequence

from bot.display.frame import Frame
from bot.display.names import name_of, safe_name
from bot.display.words import channel_links, countdown
from bot.storage.admin import AdminAction, LogEntry
from bot.storage.person import Person
from bot.storage.servers import Server
from games.variant import Variant

ADMIN_ACTIONS = {
    AdminAction.GRANT: "granted {number:,} chips to",
    AdminAction.TAKE: "took {number:,} chips from",
    AdminAction.STARTING_CHIPS: "set starting chips to {number:,}",
    AdminAction.DAILY_CHIPS: "set daily chips to {number:,}",
    AdminAction.SEASON: "set season to {number:,}",
    AdminAction.ALLOW_ALL_CHANNELS: "allowed tables in every channel",
    AdminAction.ALLOW_CHANNEL: "allowed tables in <#{channel_id}>",
    AdminAction.STOP_CHANNEL: "stopped tables in <#{channel_id}>",
    AdminAction.EMOJI_CARDS: "set cards to emoji",
    AdminAction.TEXT_CARDS: "set cards to text",
    AdminAction.VOID_HAND: "voided hand {number} in <#{channel_id}>",
    AdminAction.REFUND_TOURNAMENT: "refunded a tournament of {number} in <#{channel_id}>",
    AdminAction.ZONE: "set the time zone to `{zone}`",
    AdminAction.HOUSE_RULES: "changed the house rules",
    AdminAction.OFF_BOARDS: "took off the boards:",
    AdminAction.ON_BOARDS: "put back on the boards:",
    AdminAction.CANCEL_NIGHT: "cancelled a night in <#{channel_id}>, hosted by",
}


def server_settings_text(server: Server) -> str:
    channels = channel_links(server.channels) or "any channel"
    return (
        f"New players start with **{server.starting_chips:,}** chips, "
        f"and /daily pays **{server.daily_chips:,}**. "
        f"Tables open in {channels}. Cards are {server.cards}. The time zone is `{server.zone}`. "
        f"This is season {server.season}."
    )


def house_rules_text(variant: Variant) -> str:
    return (
        f"This server plays **{variant.full_name}**. {variant.reminder[0]}\n"
        "-# It holds for tables opened from now on, with mixes, tournaments and scheduled nights."
    )


def admin_log_frame(entries: Sequence[LogEntry], people: Mapping[int, Person]) -> Frame:
    def name(player: int | None) -> str:
        return f"**{safe_name(name_of(player, people))}**" if player else ""

    lines = [
        f"{countdown(entry.at)} {name(entry.admin_id)} "
        f"{ADMIN_ACTIONS[entry.action].format_map(entry._asdict())} {name(entry.player_id)}"
        for entry in entries
    ]
    return Frame(title="Admin log", text="\n".join(lines) or "Nothing has been done yet.")
