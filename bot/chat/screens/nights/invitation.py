"""A night's invitation, and its answers."""

from collections.abc import Mapping

from bot.chat.screens import buttons
from bot.chat.screens.frame import FELT, SLATE, Frame, Style, button, rows
from bot.chat.screens.markup import countdown
from bot.chat.screens.names import safe_name
from bot.chat.screens.nights.details import (
    hosted_line,
    setup_lines,
    start_time,
    title,
)
from bot.ids import PlayerId
from bot.person import Person
from bot.storage.attendance import Attendance
from bot.storage.league.scoring import LeagueTerms
from bot.storage.nights import Answers, EndedInvitation, Outcome, ScheduledNight
from bot.words.names import name_of
from games.language import Phrase, tr, tr_context, tr_plural
from games.variant import HouseRules

_LIST_LENGTH = 1_000  # Of each answer's names. An embed holds 4,096 characters.
_ANSWER_STYLES: dict[Attendance, Style] = {
    Attendance.IN: "success",
    Attendance.MAYBE: "primary",
    Attendance.OUT: "secondary",
}
_WHAT_ANSWERS_DO = Phrase(
    "“In” holds your place. “In” and “Maybe” get a reminder. Nobody pays until they sit down."
)
_OUTCOMES = {
    Outcome.OPENED: Phrase("The table has opened."),
    Outcome.CANCELLED: Phrase("Cancelled."),
    Outcome.MISSED: Phrase("This night could not be held."),
}


def invitation_frame(
    night: ScheduledNight,
    server_rules: HouseRules,
    league: LeagueTerms,
    answers: Answers,
    people: Mapping[PlayerId, Person],
    outcome: Outcome | None = None,
) -> Frame:
    lines = [
        f"**{start_time(night)}**",
        # Translators: Discord writes the countdown, like "in 2 hours".
        f"**{tr(_OUTCOMES[outcome])}**"
        if outcome
        else tr("Starts {countdown}", countdown=countdown(night.starts_at)),
        hosted_line(night, people),
        *setup_lines(night, server_rules, league),
        "",
    ]
    choices = []
    for attendance, style in _ANSWER_STYLES.items():
        label = _answer_label(attendance)
        names = [
            safe_name(name_of(player, people)) for player, given in answers.items() if given is attendance
        ]
        lines.append(f"**{label} ({len(names)})** {_shortened(names)}".strip())
        choices.append(button(label, buttons.night.Attend(night.id, night.starts_at, attendance), style))
    weekly = []
    if night.is_weekly:
        weekly.append(button(tr("In every week"), buttons.night.AttendEveryWeek(night.id, night.starts_at)))
    return Frame(
        content=f"<@&{night.role_id}>" if night.role_id else "",
        title=title(night),
        text="\n".join(lines),
        footer="" if outcome else tr(_WHAT_ANSWERS_DO),
        colour=SLATE if outcome else FELT,
        rows=() if outcome else rows(choices, weekly),
    )


def every_week_text(is_always_in: bool) -> str:
    if is_always_in:
        return tr("You are In every week. Tap **Out** to miss one, or **In every week** again to stop.")
    return tr("You are no longer In every week. Your answer for this week stands.")


def ended_frame(ended: EndedInvitation) -> Frame:
    """This is all that is known of a night once its answers are gone."""
    return Frame(
        title=tr("Poker night"),
        text=f"**<t:{ended.starts_at}:F>**\n**{tr(_OUTCOMES[ended.outcome])}**",
        colour=SLATE,
    )


def _answer_label(attendance: Attendance) -> str:
    return {
        Attendance.IN: tr_context("answer to an invitation", "In"),
        Attendance.MAYBE: tr_context("answer to an invitation", "Maybe"),
        Attendance.OUT: tr_context("answer to an invitation", "Out"),
    }[attendance]


def _shortened(names: list[str]) -> str:
    text = ""
    for shown, name in enumerate(names):
        if len(text) + len(name) > _LIST_LENGTH:
            return tr_plural(
                "{names} and {count} more", "{names} and {count} more", len(names) - shown, names=text
            )
        text += f", {name}" if shown else name
    return text
