"""The facts about a night that several of its screens give."""

from collections.abc import Mapping
from datetime import datetime

from babel.dates import format_date, format_time

from bot.chat.screens.markup import bold
from bot.chat.screens.names import safe_name
from bot.ids import PlayerId
from bot.nights.schedule import MAX_EMPTY_WEEKS
from bot.nights.setup import NightSetup
from bot.nights.zones import clock_of
from bot.person import Person
from bot.storage.league.scoring import LeagueTerms
from bot.storage.nights import ScheduledNight, Trouble
from bot.tables.lineup import rotation_of
from bot.words.league.status import prospect
from bot.words.names import name_of
from bot.words.phrases import stakes_text
from bot.words.structure import structure_lines
from games.language import Phrase, current_language, listed, tr
from games.variant import HouseRules

_GAMES_NAMED = 3
TROUBLES = {
    # Translators: This and the next six are the {reason}, after a colon, why a scheduled night failed.
    Trouble.CHANNEL_GONE: Phrase("its channel was deleted or locked"),
    Trouble.FORBIDDEN: Phrase("I need View Channel, Send Messages and Embed Links in its channel"),
    Trouble.NOT_ALLOWED: Phrase("this server no longer allows tables in its channel"),
    Trouble.BUSY: Phrase("another table stayed open in its channel"),
    Trouble.OFFLINE: Phrase("I was offline, or could not reach Discord"),
    Trouble.REFUSED: Phrase("its host or this server has too many tables open"),
    Trouble.EMPTY: Phrase("nobody has played it for {weeks} weeks running", weeks=MAX_EMPTY_WEEKS),
}


def title(night: ScheduledNight) -> str:
    setup = NightSetup.load(night.setup)
    if setup.options.is_tournament:
        return tr("{game} tournament", game=_games_name(setup))
    return tr("{game} night", game=_games_name(setup))


def setup_lines(night: ScheduledNight, server_rules: HouseRules, league: LeagueTerms) -> list[str]:
    """Say what it costs, how a tournament is built, and whether it will count."""
    setup = NightSetup.load(night.setup)
    lines = [_terms_line(setup), *_house_rule_lines(setup, server_rules)]
    if tournament := setup.tournament:
        lines += structure_lines(setup.terms(), tournament)
    return [*lines, prospect(league, is_practice=setup.options.computers > 0)]


def night_name(night: ScheduledNight) -> str:
    return bold(title(night))


def _games_name(setup: NightSetup) -> str:
    if setup.lineup is None:
        return tr("Dealer's choice")
    if rotation := rotation_of(setup.lineup):
        return tr(rotation)
    if len(setup.lineup) > _GAMES_NAMED:
        return tr("{games}-game mix", games=len(setup.lineup))
    return ", ".join(tr(game.variant.name) for game in setup.lineup)


def hosted_line(night: ScheduledNight, people: Mapping[PlayerId, Person]) -> str:
    hosts = [safe_name(name_of(player, people)) for player in night.hosts]
    host = tr("Hosted by {name}", name=listed(hosts))
    return f"{host} · " + tr("every week") if night.is_weekly else host


def channel_link(night: ScheduledNight) -> str:
    return f"<#{night.channel_id}>"


def invitation_link(night: ScheduledNight) -> str:
    return f"https://discord.com/channels/{night.server_id}/{night.channel_id}/{night.message_id}"


def local_time(moment: int, zone: str) -> str:
    """This is for a button, where Discord does not write times."""
    local = datetime.fromtimestamp(moment, clock_of(zone))
    locale = current_language().code
    letters = local.tzname() or ""
    # Translators: Like "Fri 15 Jan, 8:00 pm GMT". The weekday, month and time come in your language: 금, 1월.
    return tr(
        "{weekday} {day} {month}, {time} {zone}",
        weekday=format_date(local, "EEE", locale),
        day=local.day,
        month=format_date(local, "MMM", locale),
        time=" ".join(format_time(local, "short", locale=locale).lower().split()),
        zone=f"UTC{letters}" if letters.startswith(("+", "-")) else letters,
    )


def start_time(night: ScheduledNight) -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{night.starts_at}:F>"


def next_text(following: ScheduledNight) -> str:
    return tr("The next is on {when}.", when=start_time(following))


def zone_note(night: ScheduledNight) -> str:
    note = tr("Time zone: `{zone}`.", zone=night.zone)
    if night.zone == "UTC":
        note += " " + tr("A manager can set the server's own with `/admin settings`.")
    return f"-# {note}"


def _terms_line(setup: NightSetup) -> str:
    terms = setup.terms()
    if terms.is_mixed:
        stakes = tr("stakes {small:,}/{big:,}", small=terms.amounts[0], big=terms.amounts[1])
    else:
        stakes = stakes_text(terms.stakes(terms.lineup[0]))
    if setup.options.computers:
        price = tr("Practice, with computers")
    elif setup.options.is_tournament:
        price = tr("Entry {chips:,}", chips=terms.buy_in)
    else:
        price = tr("Buy-in {chips:,}", chips=terms.buy_in)
    return f"{price} · {stakes}"


def _house_rule_lines(setup: NightSetup, server_rules: HouseRules) -> list[str]:
    variants = dict.fromkeys(game.variant for game in setup.terms(server_rules).lineup if game.house_rules)
    return [tr("House rules: {game}", game=variant.full_name) for variant in variants]
