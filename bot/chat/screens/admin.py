"""What a server's managers see."""

from collections.abc import Mapping, Sequence

from bot.chat.screens.frame import Frame
from bot.chat.screens.markup import channel_links, countdown, lines
from bot.chat.screens.names import safe_name
from bot.ids import PlayerId
from bot.languages import for_locale
from bot.person import CardStyle, Person
from bot.storage.admin import AdminAction, LogEntry
from bot.storage.servers import Server
from bot.words.names import name_of
from games.language import Phrase, tr, tr_plural
from games.variant import Variant

ADMIN_ACTIONS = {
    AdminAction.GRANT: Phrase("{manager} granted {number:,} chips to {player}"),
    AdminAction.TAKE: Phrase("{manager} took {number:,} chips from {player}"),
    AdminAction.STARTING_CHIPS: Phrase("{manager} set starting chips to {number:,}"),
    AdminAction.DAILY_CHIPS: Phrase("{manager} set daily chips to {number:,}"),
    AdminAction.SEASON: Phrase("{manager} began season {number:,}"),
    AdminAction.ALLOW_ALL_CHANNELS: Phrase("{manager} allowed tables in every channel"),
    AdminAction.ALLOW_CHANNEL: Phrase("{manager} allowed tables in {channel}"),
    AdminAction.STOP_CHANNEL: Phrase("{manager} stopped tables in {channel}"),
    AdminAction.EMOJI_CARDS: Phrase("{manager} set cards to emoji"),
    AdminAction.TEXT_CARDS: Phrase("{manager} set cards to text"),
    AdminAction.VOID_HAND: Phrase("{manager} voided hand {number} in {channel}"),
    # Translators: The number is how many entries it had.
    AdminAction.REFUND_TOURNAMENT: Phrase("{manager} refunded a tournament of {number} in {channel}"),
    AdminAction.END_TOURNAMENT: Phrase("{manager} ended a tournament of {number} in {channel}"),
    # Translators: {manager} is here the player who offered to end it.
    AdminAction.AGREE_TO_END: Phrase(
        "{manager} offered to end a tournament in {channel}, and {number} agreed"
    ),
    AdminAction.END_LEAGUE_NIGHT: Phrase("{manager} ended a league night in {channel} after hand {number}"),
    AdminAction.ZONE: Phrase("{manager} set the time zone to `{zone}`"),
    AdminAction.LANGUAGE: Phrase("{manager} set the language to {language}"),
    AdminAction.DISCORD_LANGUAGE: Phrase("{manager} set the language to follow the server's Discord setting"),
    AdminAction.HOUSE_RULES: Phrase("{manager} changed the house rules"),
    AdminAction.OFF_BOARDS: Phrase("{manager} took off the boards: {player}"),
    AdminAction.ON_BOARDS: Phrase("{manager} put back on the boards: {player}"),
    AdminAction.CANCEL_NIGHT: Phrase("{manager} cancelled a night in {channel}, hosted by {player}"),
    AdminAction.EDIT_NIGHT: Phrase("{manager} changed a night in {channel}, hosted by {player}"),
    AdminAction.LEAST_FIELD: Phrase("{manager} set the fewest players of a league night to {number}"),
    AdminAction.BEST_NIGHTS: Phrase("{manager} set the league to count each player's best {number}"),
    AdminAction.ALL_NIGHTS: Phrase("{manager} set the league to count every night"),
    AdminAction.OPEN_SEASONS: Phrase("{manager} set seasons to last until a manager ends them"),
    AdminAction.MONTHLY_SEASONS: Phrase("{manager} set seasons to end each month"),
    AdminAction.QUARTERLY_SEASONS: Phrase("{manager} set seasons to end each quarter"),
    AdminAction.ADD_LEAGUE_HOST: Phrase("{manager} added a league host: {player}"),
    AdminAction.REMOVE_LEAGUE_HOST: Phrase("{manager} removed a league host: {player}"),
    AdminAction.COUNT_GAME: Phrase("{manager} counted game #{number} for the league"),
    AdminAction.STRIKE_GAME: Phrase("{manager} struck game #{number} from the league"),
    AdminAction.LEAGUE_POINTS: Phrase("{manager} changed the league points of {player} by {number:+,}"),
    AdminAction.UNDO_CORRECTION: Phrase("{manager} undid league correction {number}"),
}


def adjusted_text(person: Person, chips: int, is_grant: bool) -> str:
    name = safe_name(person.name)
    if is_grant:
        return tr_plural(
            "Granted {count:,} chips to {name}.", "Granted {count:,} chips to {name}.", chips, name=name
        )
    return tr_plural(
        "Took {count:,} chips from the wallet of {name}.",
        "Took {count:,} chips from the wallet of {name}.",
        chips,
        name=name,
    )


def ranked_text(person: Person, is_ranked: bool, is_change: bool) -> str:
    name = safe_name(person.name)
    if is_ranked and is_change:
        return tr("**{name}** is back on the boards.", name=name)
    if is_ranked:
        return tr("**{name}** had not been taken off the boards.", name=name)
    if is_change:
        return tr("**{name}** is off the boards. Their chips and results are kept.", name=name)
    return tr("**{name}** is already off the boards.", name=name)


def server_settings_text(server: Server) -> str:
    channels = channel_links(server.channels)
    sentences = [
        tr_plural(
            "New players start with **{count:,}** chips, and /daily pays **{daily:,}**.",
            "New players start with **{count:,}** chips, and /daily pays **{daily:,}**.",
            server.starting_chips,
            daily=server.daily_chips,
        ),
        tr("Tables open in {channels}.", channels=channels)
        if channels
        else tr("Tables open in any channel."),
        tr("Cards are text.") if server.cards is CardStyle.TEXT else tr("Cards are emoji."),
        tr("The time zone is `{zone}`.", zone=server.zone),
        tr("The language is {language}.", language=for_locale(server.language).name)
        if server.language
        else tr("The language follows the server's Discord setting."),
        tr("This is season {season}.", season=server.season),
    ]
    return lines(*sentences)


def house_rules_text(variant: Variant) -> str:
    played = tr("This server plays **{game}**.", game=variant.full_name)
    scope = tr("It holds for tables opened from now on, with mixes, tournaments and scheduled nights.")
    return f"{played} {tr(variant.reminder[0])}\n-# {scope}"


def admin_log_frame(entries: Sequence[LogEntry], people: Mapping[PlayerId, Person]) -> Frame:
    def name(player: PlayerId | None) -> str:
        return f"**{safe_name(name_of(player, people))}**" if player else ""

    def line(entry: LogEntry) -> str:
        done = tr(
            ADMIN_ACTIONS[entry.action],
            manager=name(entry.admin_id),
            player=name(entry.player_id),
            number=entry.number,
            channel=f"<#{entry.channel_id}>",
            zone=entry.zone,
            language=for_locale(entry.language).name,
        )
        return f"{countdown(entry.at)} {done}"

    return Frame(
        title=tr("Admin log"), text="\n".join(map(line, entries)) or tr("Nothing has been done yet.")
    )
