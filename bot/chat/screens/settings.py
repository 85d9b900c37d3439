"""A player's own settings, in words."""

from bot.chat.screens.markup import lines, small_print
from bot.languages import for_locale
from bot.person import CardStyle, Person, PingTime, SeatPlace
from games.language import Phrase, tr

PINGS = {
    PingTime.SOON: Phrase("after 10 seconds"),
    PingTime.AT_ONCE: Phrase("at once"),
    PingTime.NEVER: Phrase("never"),
}
CARDS = {CardStyle.EMOJI: Phrase("emoji"), CardStyle.TEXT: Phrase("text")}
SEATS = {
    SeatPlace.CHANNEL: Phrase("in the channel"),
    SeatPlace.DM: Phrase("in my DMs"),
    SeatPlace.TABLE: Phrase("none, I use the table's buttons"),
}
FOLLOW_MY_DISCORD = Phrase("follow my Discord")


def settings_text(person: Person) -> str:
    return lines(
        tr("DMs: **on**") if person.dms else tr("DMs: **off**"),
        tr("Hints: **on**") if person.hints else tr("Hints: **off**"),
        # Translators: A ping is the notification that it is your turn.
        tr("Ping: **{when}**", when=PINGS[person.ping]),
        tr("Cards: **{style}**", style=CARDS[person.cards]),
        tr("Seat: **{place}**", place=SEATS[person.seat]),
        tr(
            "Language: **{language}**",
            language=for_locale(person.language).name if person.language else FOLLOW_MY_DISCORD,
        ),
        small_print(tr("The options of `/settings` change these.")),
    )
