"""What the host, a co-host or a member with Manage Server, may do."""

from typing import NamedTuple

from bot.ids import PlayerId
from bot.person import Person
from bot.storage.admin import AdminAction, LogEntry
from bot.tables.errors import NotAllowed, TableError
from bot.tables.rules import dealing
from bot.tables.rules.step import Step
from bot.tables.state.news import AnswerKind, NewsKind
from bot.tables.state.seat import Departure
from games.language import Phrase


class Caller(NamedTuple):
    """Who is asking. `player` is None for somebody who has never been at the table."""

    player: PlayerId | None
    is_manager: bool = False


def pause(step: Step, caller: Caller) -> None:
    """Stop the clocks. A pause is bounded and takes no turn away, so it cannot win a pot."""
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can pause."))
    if not step.table.has_started:
        raise TableError("Play has not started yet.")
    step.rules.pause()


def resume(step: Step, caller: Caller) -> None:
    step.rules.resume(caller.player, _is_host(step, caller))


def kick(step: Step, caller: Caller, player: PlayerId | None) -> None:
    table = step.table
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can kick a player."))
    if table.are_seats_fixed:
        raise TableError("Nobody can be kicked from a running tournament. An absent player is blinded off.")
    seat = table.find_seat(player)
    if seat is None:
        raise TableError("They are not at this table.")
    if player == caller.player:
        raise TableError("Use /table leave to go yourself.")
    seat.departure = seat.departure or Departure.REMOVED
    if seat.player not in step.room.kicked:
        step.room.kicked += (seat.player,)
    step.room.drop_cohost(seat.player)
    step.answer(AnswerKind.KICKED_AFTER_HAND if table.is_in_hand(player) else AnswerKind.KICKED)


def readmit(step: Step, caller: Caller, player: PlayerId | None) -> None:
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can undo a kick."))
    if player not in step.room.kicked:
        raise TableError("They have not been kicked from this game.")
    step.room.kicked = tuple(other for other in step.room.kicked if other != player)
    seat = step.at_seat_of(player).table.find_seat(player)
    if seat and seat.departure is Departure.REMOVED:
        seat.departure = None
    step.answer(AnswerKind.READMITTED)


def sit_out(step: Step, caller: Caller, player: PlayerId | None) -> None:
    """It takes no turn away from a hand in progress, so it cannot win a pot."""
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can sit a player out."))
    if step.table.tournament:
        raise TableError("In a tournament, a player sits out by themselves after two missed turns.")
    seat = step.table.find_seat(player)
    if seat is None or seat.is_computer:
        raise TableError("They are not at this table.")
    if seat.is_out or seat.position is None:
        raise TableError("They are already out of the next hand.")
    seat.out_since = step.now
    step.announce(NewsKind.SAT_OUT, player)
    step.answer(AnswerKind.SAT_OUT)


def hand_over(step: Step, caller: Caller, player: PlayerId | None) -> None:
    require_host(
        step, caller, Phrase("Only the host, or a member with Manage Server, can hand the table over.")
    )
    if player is None or player not in _people_in_play(step):
        raise TableError("The new host must be at this table.")
    step.room.set_host(player)
    step.announce_everywhere(NewsKind.NEW_HOST, player)
    step.answer(AnswerKind.HANDED_OVER)


def set_cohost(step: Step, caller: Caller, player: PlayerId | None, is_cohost: bool) -> None:
    room = step.room
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can name co-hosts."))
    if not is_cohost:
        if player is None or player not in room.cohosts:
            raise TableError("They are not a co-host.")
        room.drop_cohost(player)
        step.answer(AnswerKind.COHOST_REMOVED)
        return
    if player in (room.host, *room.cohosts):
        raise TableError("They can already do all that the host can.")
    if player is None or player not in _people_in_play(step):
        raise TableError("They are not at this table.")
    room.cohosts += (player,)
    step.announce_everywhere(NewsKind.NEW_COHOST, player)
    step.answer(AnswerKind.COHOST_ADDED)


def _people_in_play(step: Step) -> set[PlayerId]:
    seats = step.seats if step.table.are_seats_fixed else step.table.seats
    return {seat.player for seat in seats if not seat.is_computer}


def last_orbit(step: Step, caller: Caller) -> None:
    require_host(
        step, caller, Phrase("Only the host, or a member with Manage Server, can call the last orbit.")
    )
    step.rules.last_orbit()
    _log_end_of_league_night(step, caller)


def end(step: Step, caller: Caller, is_confirmed: bool = False) -> None:
    require_host(step, caller, Phrase("Only the host, or a member with Manage Server, can end the table."))
    step.rules.end(caller.player, caller.is_manager, is_confirmed)
    _log_end_of_league_night(step, caller)


def _log_end_of_league_night(step: Step, caller: Caller) -> None:
    """Somebody has to end a cash night, and may be ahead in it. So managers can see who did, and when."""
    table = step.table
    is_league_night = step.room.league.status.scores and not step.room.is_practice
    if is_league_night and table.last_hand and caller.player is not None:
        step.effects.log_entry = LogEntry(
            caller.player,
            int(step.now),
            AdminAction.END_LEAGUE_NIGHT,
            table.last_hand,
            channel_id=table.channel_id,
        )


def void_stuck_hand(step: Step, admin: Person) -> None:
    table = step.table
    if not table.playing:
        raise TableError("No hand is being played here.")
    if table.is_in_hand(admin.id):
        raise NotAllowed("You cannot void a hand that you were dealt into. Ask another manager.")
    if table.tournament and admin.id in table.tournament.entries:
        raise NotAllowed("You entered this tournament, so you cannot void its hands. Ask another manager.")
    dealing.void_hand(step, NewsKind.VOID_BY_MANAGER)
    step.effects.log_entry = LogEntry(
        admin.id, int(step.now), AdminAction.VOID_HAND, table.hand_number, channel_id=table.channel_id
    )
    step.answer(AnswerKind.VOIDED)


def _is_host(step: Step, caller: Caller) -> bool:
    return caller.is_manager or step.room.may_host(caller.player)


def require_host(step: Step, caller: Caller, refusal: Phrase) -> None:
    if not _is_host(step, caller):
        raise NotAllowed(refusal)
