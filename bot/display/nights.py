"""Scheduled nights: the invitation, the calls to the table, and what their hosts are told."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import Enum
from zoneinfo import ZoneInfo

from bot.display import buttons
from bot.display.frame import FELT, SLATE, Button, Frame, Style, button, rows
from bot.display.names import name_of, safe_name
from bot.display.table.tournament import one_table_only, structure_lines
from bot.display.words import countdown, stakes_text
from bot.nights.moments import Question, Unclear
from bot.nights.schedule import MAX_EMPTY_WEEKS, MAX_MISSES
from bot.nights.setup import NightSetup
from bot.storage.attendance import Attendance
from bot.storage.nights import Answers, ScheduledNight, Trouble
from bot.storage.person import Person
from bot.tables.lineup import parse_lineup
from games.variants.nicknames import ROTATIONS

_LIST_LENGTH = 1_000  # Of each answer's names. An embed holds 4,096 characters.
_GAMES_NAMED = 3
_ANSWERS: dict[Attendance, tuple[str, Style]] = {
    Attendance.IN: ("In", "success"),
    Attendance.MAYBE: ("Maybe", "primary"),
    Attendance.OUT: ("Out", "secondary"),
}
_QUESTIONS = {
    Unclear.AMBIGUOUS: "That can be read in more than one way. Which do you mean?",
    Unclear.PAST: "That time has passed. Do you mean a later day?",
    Unclear.SKIPPED: "The clocks go forward that night and skip that time. Which do you mean?",
    Unclear.REPEATED: "The clocks go back that night, so that time comes twice. Which do you mean?",
}
_TROUBLES = {
    Trouble.CHANNEL_GONE: "its channel was deleted or locked",
    Trouble.FORBIDDEN: "I need View Channel, Send Messages and Embed Links in its channel",
    Trouble.NOT_ALLOWED: "this server no longer allows tables in its channel",
    Trouble.BUSY: "another table stayed open in its channel",
    Trouble.OFFLINE: "I was offline, or could not reach Discord",
    Trouble.REFUSED: "its host or this server has too many tables open",
    Trouble.EMPTY: f"nobody has played it for {MAX_EMPTY_WEEKS} weeks running",
}


class Outcome(Enum):
    """How a night's invitation ended, with the words that it is left with."""

    OPENED = "The table has opened."
    CANCELLED = "Cancelled."
    MISSED = "This night could not be held."


def invitation_frame(
    night: ScheduledNight, answers: Answers, people: Mapping[int, Person], outcome: Outcome | None = None
) -> Frame:
    setup = NightSetup.load(night.setup)
    lines = [
        f"**{_when(night)}**",
        f"**{outcome.value}**" if outcome else f"Starts {countdown(night.starts_at)}",
        _hosted(night, people),
        _terms_line(setup),
        *(structure_lines(structure) if (structure := setup.options.structure) else ()),
        "",
    ]
    choices = []
    for attendance, (label, style) in _ANSWERS.items():
        names = [
            safe_name(name_of(player, people)) for player, given in answers.items() if given is attendance
        ]
        lines.append(f"**{label} ({len(names)})** {_shortened(names)}".strip())
        choices.append(button(label, buttons.Attend(night.id, night.starts_at, attendance), style))
    return Frame(
        title=f"{'Tournament' if setup.is_tournament else 'Poker night'} · {_games(setup)}",
        text="\n".join(lines),
        footer="" if outcome else "In and Maybe get a reminder. Nobody is bought in until they tap Sit.",
        colour=SLATE if outcome else FELT,
        rows=() if outcome else rows(choices),
    )


def question_frame(draft: ScheduledNight, question: Question) -> Frame:
    def choice(moment: int) -> Button:
        local = datetime.fromtimestamp(moment, ZoneInfo(draft.zone))
        clock = f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'}"
        label = f"{local:%a} {local.day} {local:%b}, {clock} {local:%Z}"
        return button(label, buttons.ChooseTime(draft.id, moment), "primary")

    return Frame(
        f"{_QUESTIONS[question.why]}\n{_zone_note(draft)}", rows=rows(list(map(choice, question.choices)))
    )


def scheduled_text(night: ScheduledNight) -> str:
    return (
        f"Scheduled for {_when(night)}{', and every week after' * night.is_weekly}. "
        f"Tap **In** on the invitation to be reminded.\n{_zone_note(night)}"
    )


def one_table_text(night: ScheduledNight, lack: str | None) -> str:
    """A line to add if this is a tournament and `lack` says why it could open no threads."""
    setup = NightSetup.load(night.setup)
    seats = setup.terms().seats
    return f"\n⚠️ {one_table_only(seats, lack)}" if lack and setup.is_tournament and seats > 2 else ""


def list_frame(nights: Sequence[ScheduledNight], people: Mapping[int, Person]) -> Frame:
    text = "\n\n".join(_entry(night, people) for night in nights)
    return Frame(title="Scheduled nights", text=text or "Nothing is scheduled. Try `/night schedule`.")


def cancel_frame(nights: Sequence[ScheduledNight], people: Mapping[int, Person]) -> Frame:
    entries, choices = [], []
    for number, night in enumerate(nights, start=1):
        which = f"#{number}" if len(nights) > 1 else "it"
        entries.append(f"**{which}** · " * (len(nights) > 1) + _entry(night, people))
        if night.is_weekly:
            choices.append(
                button(f"Skip {which} for a week", buttons.CancelNight(night.id, night.starts_at, True))
            )
        label = f"Cancel {which}{' for good' * night.is_weekly}"
        choices.append(button(label, buttons.CancelNight(night.id, night.starts_at, False), "danger"))
    return Frame(title="Cancel a night", text="\n\n".join(entries), rows=rows(choices))


def reminder_text(night: ScheduledNight) -> str:
    return f"{_name(night)} starts here at <t:{night.starts_at}:t> ({countdown(night.starts_at)})."


def opening_text(night: ScheduledNight) -> str:
    return f"{_name(night)} is starting. Tap **Sit** on the table below to play."


def waiting_text(night: ScheduledNight) -> str:
    return (
        f"{_name(night)} is due, but this channel has a table. "
        "It opens if that one closes within the hour. That table's host can use `/table end`."
    )


def cancelled_text(night: ScheduledNight, following: ScheduledNight | None) -> str:
    return f"{_name(night)} on {_when(night)} is cancelled." + (_next_text(following) if following else "")


def unannounced_text(night: ScheduledNight, trouble: Trouble) -> str:
    return (
        f"{_name(night)} in <#{night.channel_id}> on {_when(night)} could not be announced: "
        f"{_TROUBLES[trouble]}. I will still try to open it on time."
    )


def missed_text(night: ScheduledNight, trouble: Trouble, following: ScheduledNight) -> str:
    text = f"{_name(night)} in <#{night.channel_id}> on {_when(night)} is off: {_TROUBLES[trouble]}."
    if following.is_coming:
        return text + _next_text(following)
    if following.misses >= MAX_MISSES:
        text += f" That makes {MAX_MISSES} weeks running, so it will not repeat."
    return f"{text} `/night again` or `/night schedule` sets a new one."


def unattended_text(night: ScheduledNight) -> str:
    return (
        f"The weekly {_name(night)} in <#{night.channel_id}> has stopped: {_TROUBLES[Trouble.EMPTY]}. "
        "`/night again` or `/night schedule` sets a new one."
    )


def _entry(night: ScheduledNight, people: Mapping[int, Person]) -> str:
    place = f"<#{night.channel_id}>"
    if night.message_id and night.is_coming:
        link = f"https://discord.com/channels/{night.server_id}/{night.channel_id}/{night.message_id}"
        place += f" · [Invitation]({link})"
    lines = [_name(night), _when(night), _hosted(night, people), place]
    if night.trouble:
        lines.append(f"⚠️ {'Last try' if night.is_coming else 'Off'}: {_TROUBLES[night.trouble]}.")
    return "\n".join(lines)


def _name(night: ScheduledNight) -> str:
    setup = NightSetup.load(night.setup)
    return f"**{_games(setup)} {'tournament' if setup.is_tournament else 'night'}**"


def _games(setup: NightSetup) -> str:
    if setup.lineup is None:
        return "Dealer's choice"
    names = [game.variant.name for game in setup.lineup]
    rotation = next((name for name in ROTATIONS if parse_lineup(name) == setup.lineup), None)
    return rotation or (", ".join(names) if len(names) <= _GAMES_NAMED else f"{len(names)}-game mix")


def _terms_line(setup: NightSetup) -> str:
    terms = setup.terms()
    small, big = terms.amounts
    stakes = f"stakes {small:,}/{big:,}" if terms.is_mixed else stakes_text(terms.stakes(terms.lineup[0]))
    if setup.options.computers:
        return f"Practice, with computers · {stakes}"
    return f"{'Entry' if setup.is_tournament else 'Buy-in'} {terms.buy_in:,} · {stakes}"


def _hosted(night: ScheduledNight, people: Mapping[int, Person]) -> str:
    return f"Hosted by {safe_name(name_of(night.host_id, people))}{' · every week' * night.is_weekly}"


def _when(night: ScheduledNight) -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{night.starts_at}:F>"


def _next_text(following: ScheduledNight) -> str:
    return f" The next is on {_when(following)}."


def _zone_note(night: ScheduledNight) -> str:
    advice = " A manager can set the server's own with `/admin settings`." * (night.zone == "UTC")
    return f"-# Time zone: `{night.zone}`.{advice}"


def _shortened(names: list[str]) -> str:
    text = ""
    for shown, name in enumerate(names):
        if len(text) + len(name) > _LIST_LENGTH:
            return f"{text} and {len(names) - shown} more"
        text += f"{', ' * bool(shown)}{name}"
    return text
