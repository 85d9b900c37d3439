"""Setting a night up, or changing one, in a private draft with buttons and forms."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from typing import assert_never

from msgspec.structs import replace

from bot.chat.api.permissions import what_threads_need
from bot.chat.calendar.visibility import can_see
from bot.chat.interactions.nights import forms, hosts
from bot.chat.interactions.opening import check_channel
from bot.chat.interactions.request import Request
from bot.chat.screens import buttons
from bot.chat.screens.frame import Frame
from bot.chat.screens.nights.draft import draft_frame, question_frame, saved_text, scheduled_text
from bot.chat.screens.nights.notices import one_table_text
from bot.nights import schedule
from bot.nights.choices import Form, Repeat
from bot.nights.fields import filled_in
from bot.nights.moments import AmbiguousTime, weekly_after
from bot.nights.setup import NightSetup
from bot.nights.typed import read_when
from bot.nights.zones import clock_of
from bot.storage import night_drafts, nights
from bot.storage.admin import AdminAction
from bot.storage.league.settings import terms_for
from bot.storage.night_drafts import NO_TIME, Draft, DraftGone
from bot.storage.nights import LastNight, NightError, ScheduledNight, Stage
from bot.storage.people import players
from bot.tables.lineup import offer
from bot.tables.terms import Options
from games.errors import PokerError
from games.variants import VARIANTS


async def handle(request: Request, command: buttons.night.DraftTap) -> None:
    author = await request.find_person()
    if author is None:
        raise DraftGone
    draft = await night_drafts.load(request.database, command.draft, author.id)
    match command:
        case buttons.night.OpenForm():
            if command.form is Form.PEOPLE:
                hosts.require_right_to_name(request, draft)
            people = await players.people(request.database, draft.night.hosts)
            await request.reply.ask(forms.form_of(draft, command.form, people))
        case buttons.night.SubmitForm():
            await _submit(request, draft, command.form)
        case buttons.night.ChooseTime():
            await _update(request, draft, draft.night._replace(starts_at=command.moment))
        case buttons.night.SetFormat():
            setup = NightSetup.load(draft.night.setup).in_format(command.format)
            await _update(request, draft, draft.night._replace(setup=setup.dump()))
        case buttons.night.ConfirmDraft():
            await request.reply.replace(Frame(await _confirm(request, draft, command.moves_once)))
        case _:
            assert_never(command)


async def plan(request: Request) -> None:
    """Open a draft for somebody who has typed nothing."""
    setup = NightSetup.drafted((offer(VARIANTS["badugi"]),), Options())
    await schedule_night(request, setup, None, None, None)


async def schedule_night(
    request: Request, setup: NightSetup, day: str | None, time: str | None, repeat: Repeat | None
) -> None:
    night, question = await _timed(request, await _new_night(request, setup), day, time, repeat)
    draft = await night_drafts.begin(request.database, Draft(night.host_id, night))
    await request.reply.show(await _frame(request, draft, question))


async def schedule_again(request: Request, day: str | None, time: str | None, repeat: Repeat | None) -> None:
    """What is not given is as it was last time. A new time is in the server's zone, unless it names one."""
    last = await nights.last_night(request.database, request.server_id)
    if last is None or not await _may_repeat(request, last):
        raise NightError("This server has not scheduled a night yet. Try /night schedule.")
    night = await _new_night(request, NightSetup.load(last.setup))
    night = night._replace(zone=night.zone if time else last.zone, is_weekly=repeat is Repeat.WEEKLY)
    night = night._replace(starts_at=await _next_free(request, night, last))
    night, question = await _timed(request, night, day, time, repeat)
    draft = await night_drafts.begin(request.database, Draft(night.host_id, night))
    if question:
        await request.reply.show(question_frame(draft, question))
    else:
        await request.reply.say(await _confirm(request, draft, moves_once=False))


async def begin_edit(request: Request, night: ScheduledNight) -> Frame:
    await hosts.may_change(request, [night])
    draft = Draft((await request.enrol()).id, night, before=night)
    return await _frame(request, await night_drafts.begin(request.database, draft))


async def _new_night(request: Request, setup: NightSetup) -> ScheduledNight:
    """Refuse now whatever the start command would refuse on the night."""
    await check_channel(request)
    setup.terms()
    return ScheduledNight(
        id=0,
        server_id=request.server_id,
        channel_id=request.channel_id,
        host_id=(await request.enrol()).id,
        setup=setup.dump(),
        zone=(await request.server()).zone,
        is_weekly=False,
        first_at=NO_TIME,
        starts_at=NO_TIME,
        stage=Stage.INVITE,
        due_at=NO_TIME,
        is_by_manager=request.is_manager,
    )


async def _timed(
    request: Request, night: ScheduledNight, day: str | None, time: str | None, repeat: Repeat | None
) -> tuple[ScheduledNight, AmbiguousTime | None]:
    """What is not given stays as it is. So does the start, while there is a question about it."""
    if repeat:
        night = night._replace(is_weekly=repeat is Repeat.WEEKLY)
    if not day and not time:
        return night, None
    usual = None
    if night.starts_at != NO_TIME:
        usual = datetime.fromtimestamp(night.starts_at, clock_of(night.zone))
    when = await asyncio.to_thread(read_when, day, time, night.zone, request.now, usual)
    if when.says_weekly and repeat is Repeat.ONCE:
        raise NightError("That day comes every week, but `repeat` is once. Name one day, like `friday`.")
    night = night._replace(zone=when.zone, is_weekly=night.is_weekly or when.says_weekly)
    if isinstance(when.start, AmbiguousTime):
        return night, when.start
    return night._replace(starts_at=when.start), None


async def _submit(request: Request, draft: Draft, form: Form) -> None:
    typed = forms.submitted(request.interaction)
    try:
        night, question = await _filled_in(request, draft, form, typed)
    except PokerError:
        await night_drafts.save(request.database, replace(draft, refused=typed))
        raise
    await _update(request, draft, night, question)


async def _filled_in(
    request: Request, draft: Draft, form: Form, typed: Mapping[str, str]
) -> tuple[ScheduledNight, AmbiguousTime | None]:
    night = draft.night
    if form is Form.WHEN:
        repeat = Repeat(typed["repeat"])
        # A menu that was left at "once" does not contradict "every friday".
        is_untouched = repeat is Repeat.ONCE and not night.is_weekly
        day = typed["day"].strip()
        time = typed["time"].strip()
        return await _timed(request, night, day, time, None if is_untouched else repeat)
    if form is Form.PEOPLE:
        return await hosts.with_people(request, draft, typed), None
    return night._replace(setup=filled_in(NightSetup.load(night.setup), form, typed).dump()), None


async def _update(
    request: Request, draft: Draft, night: ScheduledNight, question: AmbiguousTime | None = None
) -> None:
    draft = replace(draft, night=night, refused={})
    await night_drafts.save(request.database, draft)
    await request.reply.replace(await _frame(request, draft, question))


async def _frame(request: Request, draft: Draft, question: AmbiguousTime | None = None) -> Frame:
    if question:
        return question_frame(draft, question)
    people = await players.people(request.database, draft.night.hosts)
    league = await terms_for(request.database, draft.night)
    return draft_frame(draft, (await request.server()).house_rules, league, people)


async def _confirm(request: Request, draft: Draft, moves_once: bool) -> str:
    """Return what to tell its author."""
    if draft.night.starts_at <= request.now and (draft.before is None or draft.is_move):
        raise NightError("That time has passed. Tap “When” to choose another.")
    setup = NightSetup.load(draft.night.setup)
    setup = NightSetup.from_typed(setup.lineup, setup.options)
    night = draft.night._replace(setup=setup.dump())
    if before := draft.before:
        if setup == NightSetup.load(before.setup):  # An earlier release wrote the same set-up otherwise.
            night = night._replace(setup=before.setup)
        await hosts.may_change(request, [before])
        entry = await hosts.log_entry(request, before, AdminAction.EDIT_NIGHT)
        night = await request.calendar.edit(replace(draft, night=night), before, entry, moves_once=moves_once)
        return saved_text(night, request.now)
    await check_channel(request)
    night = schedule.booked(night._replace(is_by_manager=request.is_manager), night.starts_at, request.now)
    night = await night_drafts.book(request.database, draft, night, schedule.require_room)
    request.calendar.wake()
    return scheduled_text(night) + one_table_text(night, what_threads_need(request.interaction))


async def _may_repeat(request: Request, last: LastNight) -> bool:
    """The time and the games of a private channel's night are not given away."""
    return last.channel_id is None or await can_see(request.interaction, last.channel_id)


async def _next_free(request: Request, night: ScheduledNight, last: LastNight) -> int:
    """Find the next time that the last night's weekday and hour come round, past those that are taken."""
    others = await nights.in_server(request.database, request.server_id)
    moments = [weekly_after(last.first_at, last.zone, request.now)]
    for _ in others:
        moments.append(weekly_after(last.first_at, last.zone, moments[-1]))
    free = (one for one in moments if not schedule.clashes(schedule.booked(night, one, request.now), others))
    return next(free, moments[0])
