"""A player's own settings, in words."""

from bot.storage.person import CardStyle, Person, PingTime, SeatPlace

PINGS = {PingTime.SOON: "after 10 seconds", PingTime.AT_ONCE: "at once", PingTime.NEVER: "never"}
CARDS = {CardStyle.EMOJI: "emoji", CardStyle.TEXT: "text"}
SEATS = {
    SeatPlace.CHANNEL: "in the channel",
    SeatPlace.DM: "in my DMs",
    SeatPlace.TABLE: "none, I use the table's buttons",
}


def settings_text(person: Person) -> str:
    return (
        f"DMs are **{'on' if person.dms else 'off'}** and hints are **{'on' if person.hints else 'off'}**.\n"
        f"Ping: **{PINGS[person.ping]}**\nCards: **{CARDS[person.cards]}**\nSeat: **{SEATS[person.seat]}**"
    )
