"""What a host sees while they set a night up or change it."""

from collections.abc import Mapping

from bot.chat.screens import buttons
from bot.chat.screens.frame import SLATE, Button, Frame, Style, button, rows
from bot.chat.screens.markup import bold, lines, small_print
from bot.chat.screens.nights.details import (
    hosted_line,
    local_time,
    next_text,
    night_name,
    setup_lines,
    start_time,
    title,
    zone_note,
)
from bot.ids import PlayerId
from bot.nights import schedule
from bot.nights.choices import Form, NightFormat
from bot.nights.fields import FORM_TITLES
from bot.nights.moments import AmbiguousTime, Unclear
from bot.nights.setup import NightSetup
from bot.person import Person
from bot.storage.league.scoring import LeagueStatus, LeagueTerms
from bot.storage.night_drafts import Draft
from bot.storage.nights import ScheduledNight
from bot.words.phrases import duration
from games.language import Phrase, tr
from games.variant import HouseRules

_QUESTIONS = {
    Unclear.AMBIGUOUS: Phrase("That can be read in more than one way. Which do you mean?"),
    Unclear.PAST: Phrase("That time has passed. Do you mean a later day?"),
    Unclear.SKIPPED: Phrase("The clocks go forward that night and skip that time. Which do you mean?"),
    Unclear.REPEATED: Phrase("The clocks go back that night, so that time comes twice. Which do you mean?"),
}


def draft_frame(
    draft: Draft, server_rules: HouseRules, league: LeagueTerms, people: Mapping[PlayerId, Person]
) -> Frame:
    night = draft.night
    facts = [*_time_lines(draft), hosted_line(night, people), *setup_lines(night, server_rules, league)]
    if league.status is LeagueStatus.NOT_BY_LEAGUE_HOST:
        facts.append(small_print(tr("Managers name league hosts in `/league settings`.")))
    facts.append(_table_line(NightSetup.load(night.setup)))
    if night.role_id:
        facts.append(tr("The invitation mentions {role}.", role=f"<@&{night.role_id}>"))
    return Frame(
        content=lines(_heading(draft), zone_note(night)),
        title=title(night),
        text=lines(*facts),
        colour=SLATE,
        rows=rows(*_setup_buttons(draft), _final_buttons(draft)),
    )


def question_frame(draft: Draft, question: AmbiguousTime) -> Frame:
    night = draft.night
    choices = [
        button(local_time(moment, night.zone), buttons.night.ChooseTime(draft.id, moment), "primary")
        for moment in question.choices
    ]
    another = button(tr("Another time"), buttons.night.OpenForm(draft.id, Form.WHEN))
    return Frame(f"{tr(_QUESTIONS[question.why])}\n{zone_note(night)}", rows=rows(choices, [another]))


def scheduled_text(night: ScheduledNight) -> str:
    if night.is_weekly:
        booked = tr("Scheduled for {when}, and every week after.", when=start_time(night))
    else:
        booked = tr("Scheduled for {when}.", when=start_time(night))
    advice = tr("Tap **In** on the invitation to be reminded.")
    return f"{booked} {advice} {tr('`/night edit` changes it.')}\n{zone_note(night)}"


def saved_text(night: ScheduledNight, now: float) -> str:
    text = tr("Saved: {night} is on {when}.", night=night_name(night), when=start_time(night))
    following = schedule.next_week(night, now)
    return f"{text} {next_text(following)}" if following else text


def _heading(draft: Draft) -> str:
    if draft.before is None:
        return tr("This is a draft. Nobody sees it until you post it.")
    if draft.before.is_weekly:
        return tr("Nothing changes until you save. The answers are kept, and a new set-up holds every week.")
    return tr("Nothing changes until you save. The answers are kept.")


def _time_lines(draft: Draft) -> list[str]:
    if not draft.has_time:
        return [tr("Tap **When** to choose a time.")]
    if draft.before and draft.is_move:
        return [f"~~{start_time(draft.before)}~~", bold(start_time(draft.night))]
    return [bold(start_time(draft.night))]


def _table_line(setup: NightSetup) -> str:
    terms = setup.terms()
    return tr("Tables of {seats}, with {time} a turn.", seats=terms.seats, time=duration(terms.clock))


def _setup_buttons(draft: Draft) -> list[list[Button]]:
    """A row has at most two, so that none wraps on a phone."""

    def opens(form: Form) -> Button:
        is_needed = form is Form.WHEN and not draft.has_time
        style: Style = "primary" if is_needed else "secondary"
        return button(tr(FORM_TITLES[form]), buttons.night.OpenForm(draft.id, form), style)

    common = [[opens(Form.WHEN), opens(Form.GAMES)], [opens(Form.TABLE), opens(Form.PEOPLE)]]
    if NightSetup.load(draft.night.setup).options.is_tournament:
        to_cash = button(tr("Make it a cash game"), buttons.night.SetFormat(draft.id, NightFormat.CASH))
        return [*common, [opens(Form.LENGTH), opens(Form.ENTRY)], [to_cash]]
    to_tournament = button(
        tr("Make it a tournament"), buttons.night.SetFormat(draft.id, NightFormat.TOURNAMENT)
    )
    return [*common, [to_tournament]]


def _final_buttons(draft: Draft) -> list[Button]:
    confirm = buttons.night.ConfirmDraft(draft.id, moves_once=False)
    if draft.before is None:
        return [button(tr("Post the invitation"), confirm, "success")] if draft.has_time else []
    if draft.night.choices == draft.before.choices:
        repost = buttons.night.RepostInvitation(draft.before.id, draft.before.starts_at)
        return [button(tr("Post the invitation again"), repost)]
    if draft.is_move and draft.before.is_weekly and draft.night.is_weekly:
        return [
            button(tr("Move this week"), buttons.night.ConfirmDraft(draft.id, moves_once=True), "success"),
            button(tr("Move every week"), confirm, "primary"),
        ]
    return [button(tr("Save the changes"), confirm, "success")]
